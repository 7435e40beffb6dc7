### Simplified Chinese, model-translated from the English catalogue.

## Finding a lesson

lessons-open-with = 打开一课：dicescope lesson 名称
lessons-your-own = 打开自己写的课程：dicescope lesson 文件
lesson-unknown = 没有名为 ‘{ $name }’ 的课程或文件；现有课程：{ $names }

## Mistakes in a lesson file: the cause, then the fix

lesson-unreadable = 无法读取文件：{ $cause }
lesson-too-large = 文件超过了 { $limit } KiB 的上限；请拆成几课
lesson-encoding = 文件不是 UTF-8 或 UTF-16 文本；请以 UTF-8 编码重新保存
lesson-not-plain = 这是文字处理软件的文档或压缩包；请另存为纯文本
lesson-no-format = 缺少格式版本；请在第一行写 format = { $version }
lesson-other-format = 这个版本的 dicescope 只能读格式 { $version }，不能读 { $found }；请升级，或写 format = { $version }
lesson-toml = TOML 有误（{ $cause }）；每行写成 名称 = "值"，每页以 [[page]] 开头
lesson-name = 名称有误，请从列出的名称中选择（{ $cause }）
lesson-typography = TOML 不接受 { $character }；请改用半角的 " = [ ] 或空格
lesson-no-pages = 这一课没有页面；请加上 [[page]]，并在下面写 dice 和 text
lesson-too-many-pages = 这一课超过了 { $limit } 页的上限；请拆开
lesson-too-costly = 这一课的骰子合起来耗时或内存过多；请用小一些的骰子，或拆成几课
lesson-no-words = 这里没有文字；请在引号之间写上内容
lesson-control = 文字中含有控制字符 { $character }；请删除
lesson-text-too-long = 文字占 { $width } 列，超过了 { $limit } 列的上限；请缩短或分页
lesson-view = 没有这个视图；可以写 { $views }
lesson-cursor = 这些骰子掷不出 { $sum }；最接近的点数和是 { $nearest }
lesson-rolls = 每页最多掷 { $limit } 次
lesson-mistake = 那种方法不会犯这个错误；请去掉 method
lesson-blank-open = 这个空没有闭合；请以 {"}}"} 结尾
lesson-blank-unknown = 没有这种空；可以写 { $names }
lesson-blank-question = 这个空需要一个问题，而本页没有；请写上，如 {"{{"}chance 7{"}}"}
lesson-blank-argument = { $name } 不带参数；要问别的骰子，请写 {"{{"}{ $name } of 3d6{"}}"}
lesson-blank-number = 这个空需要一个不超过 { $limit } 的整数，如 {"{{"}within 2{"}}"} 或 {"{{"}overflow 32{"}}"}
lesson-blank-rolls = 这样的组合超过了 { $limit } 种；请减少骰子
lesson-blank-never = 这些骰子永远不会溢出；请用面数更多的骰子
lesson-cannot-step = 这些骰子无法单步执行；请用少量均匀骰子，如 3d6
