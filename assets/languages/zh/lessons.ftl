### Simplified Chinese, model-translated from the English catalogue.

## Finding a lesson

lessons-open-with = 打开一课：dicescope lesson 名称
for-school = 中小学
for-university = 大学
for-programming = 编程
lessons-your-own = 打开自己写的课程：dicescope lesson 文件
lesson-unknown = 没有名为 ‘{ $name }’ 的课程或文件；现有课程：{ $names }
lesson-no-source = “{ $name }”不是内置课程，而 --source 只能输出内置课程：{ $names }
lesson-answer = 答案：

## Mistakes in a lesson file: the cause, then the fix

lesson-unreadable = 无法读取文件：{ $cause }
lesson-too-large = 文件超过了 { $limit } KiB 的上限；请拆成几课
lesson-encoding = 文件不是 UTF-8 或 UTF-16 文本；请以 UTF-8 编码另存为纯文本
lesson-no-format = 缺少格式版本；请在第一行写 format = { $version }
lesson-other-format = 这个版本的 dicescope 只能读格式 { $version } 及以下，不能读 { $found }；请升级，或写 format = { $version }
lesson-format-number = 格式版本是整数，不加引号；请写 format = { $version }
lesson-needs-format-2 = 这是格式 2 才有的；请把第一行改为 format = 2，注意格式 2 中文字里的每次换行都会保留
lesson-field = 这里没有这个字段；可以写 { $names }
lesson-twice = { $name } 写了两次；请删去一个
lesson-missing = 缺少 { $name }；请加上一行 { $name } = "…"
lesson-page-heading = 每页以 [[page]] 开头，要用两层方括号
lesson-wants-flag = { $name } 只能是 true 或 false，小写，不加引号
lesson-wants-number = { $name } 是整数，不加引号；只有点数和可以是负数
lesson-wants-text = { $name } 是文字；请写 { $name } = "…"
lesson-toml = TOML 有误（{ $cause }）；每行写成 名称 = "值"，每页以 [[page]] 开头
lesson-typography = TOML 不接受 { $character }；请改用半角的 " = [ ] 或空格
lesson-no-pages = 这一课没有页面；请加上 [[page]]，并在下面写 dice 和 text
lesson-too-many-pages = 这一课超过了 { $limit } 页的上限；请拆开
lesson-too-costly = 这一课的骰子和填空合起来耗时或内存过多；请用小一些的骰子，或拆成几课
lesson-no-words = 这里没有文字；请在引号之间写上内容
lesson-control = 文字中含有控制字符 { $character }；请删除
lesson-text-too-long = 文字占 { $width } 列，超过了 { $limit } 列的上限；请缩短或分页
lesson-choice = { $name } 没有这个取值；可以写 { $names }
lesson-cursor = 这些骰子掷不出 { $sum }；最接近的点数和是 { $nearest }
lesson-rolls = 每页最多掷 { $limit } 次
lesson-mistake = 那种方法不会犯这个错误；请去掉 method
lesson-too-many-lines = 文字在小屏幕上占 { $lines } 行，超过了 { $limit } 行的上限；请缩短、在行尾加 \ 与下一行相连，或分页
lesson-needs-roll = 计数表只能在统计视图中显示，神秘骰子和平均值的变化只能在投掷视图中显示；请去掉 view
lesson-real-or-simulated = 真实的投掷不能与模拟的混在一起；请把 rolls、running 和 mystery 放到另一页
lesson-races = races 要与本页的 race 一起用（如 race = 10），且最多为 { $limit }
lesson-race-alone = 赛马要单独占一页；请把 rolls、running、mystery 和 tallies 放到另一页
lesson-nothing-to-reveal = 本页没有可揭晓的神秘骰子；请加上一行 mystery = "…"
lesson-mystery = 神秘骰子能掷出 { $sum }，而本页的骰子掷不出；请只用它们能掷出的点数和
lesson-tallies = 请为每个可能的点数和写一个次数，如 [8, 12, 9, 11, 7, 13]，或在引号中写一张表，或写 "class"
lesson-tallies-unclear = 这张表有不止一种读法；请加上表头“点数和”和“次数”
lesson-blank-open = 这个空没有闭合；请以 {"}}"} 结尾
lesson-blank-unknown = 没有这种空；可以写 { $names }
lesson-blank-question = 这个空需要一个问题，而本页没有；请写上，如 {"{{"}chance 7{"}}"}
lesson-blank-argument = { $name } 不带参数；要问别的骰子，请写 {"{{"}{ $name } of 3d6{"}}"}
lesson-blank-number = 这个空需要一个不超过 { $limit } 的整数，如 {"{{"}within 2{"}}"} 或 {"{{"}overflow 32{"}}"}
lesson-blank-rolls = 这样的组合超过了 { $limit } 种；请减少骰子
lesson-blank-never = 这些骰子永远不会溢出；请用面数更多的骰子
lesson-cannot-step = 这些骰子无法单步执行；请用少量均匀骰子，如 3d6
lesson-blank-dice = 这个空需要骰子，而本页没有；请写明，如 {"{{"}mean of 2d6{"}}"}
lesson-blank-range = 这个空需要一段点数和的范围，如 5..9 或 <300
lesson-blank-sums = 计数表里只有点数和；请只问点数和，不带条件
lesson-blank-tally = 这个空问的是本页自己的计数，需要 tallies，或 rolls 加 seed
lesson-blank-wins = 这个空需要本页有 race，并写明点数和，如 wins 7
lesson-blank-unlisted = 这些骰子的组合无法列出；请用只相加或保留的骰子
lesson-blank-endless = 这些骰子可以一直爆炸，所以没有这个数；请改问概率，或给每个爆炸写明深度，如 d6!depth9

## Worksheets

worksheet-ending = 练习单是网页，用浏览器打印；请让 ‘{ $path }’ 以 .html 结尾
worksheet-too-costly = 这一课的图和投掷合起来耗时过多，做不成一份练习单；请减少骰子或投掷次数，或拆成几课
worksheet-name = 姓名
worksheet-date = 日期
worksheet-key = 答案：{ $title }
worksheet-mystery = 神秘骰子
worksheet-marks = 画“正”
worksheet-count = 次数
worksheet-index = 下标
worksheet-answer = 答案
worksheet-right = 对错
