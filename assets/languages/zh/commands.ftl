### Simplified Chinese, model-translated from the English catalogue.

## The command line

error = 错误
note = 提示
did-you-mean = ‘{ $word }’ 既不是骰子也不是命令；你是想用 { $command } 吗？
dice-before-command = ‘{ $dice }’ 写在了命令前面；请把骰子放在命令之后，如 dicescope table 2d6
empty-range = --at-least { $low } 大于 --at-most { $high }，范围是空的；请交换两者
digits-zero = 这种格式按有效数字计，--digits 至少为 1
two-pools = compare 需要两组骰子，却收到 { $count } 组；请分别加引号，如 compare '2d6 + 1' 'd{"{"}1,5,9{"}"}'
reach-arguments = reach 需要一个骰子和一个目标，如 reach d6 10；花括号请加引号，如 'd{"{"}1,2{"}"}'
reach-one-die = reach 只接受一个骰子，如 reach d6 10
reach-positive = reach 要求所有点数都大于 0，否则累计点数可能永远超不过目标
reach-target = 目标必须是非负整数，而不是 ‘{ $target }’
chart-ending = 无法从 ‘{ $path }’ 判断图片格式；文件名请以 .svg 或 .png 结尾
split-pool = 每个参数都是单独的一组骰子；含空格的请加引号，如 '2d6 + 3'
too-many-series = 一张图最多画 { $limit } 组骰子，却收到 { $count } 组；含空格或花括号的请加引号
cannot-write = 无法写入 { $path }：{ $cause }
standard-output = 标准输出
saved = 已保存 { $path }
no-chinese-font = 没有找到中文字体，图中改用英文；SVG 可以保留中文
no-title-font = 没有字体包含标题中的全部字符；SVG 可以保留它们
dumb-terminal = TERM=dumb 无法显示交互界面，改为输出表格
terminal-failed = 无法使用终端：{ $cause }；dicescope table DICE 不需要终端
progress-rows = 正在写入
progress-rolls = 正在投掷

