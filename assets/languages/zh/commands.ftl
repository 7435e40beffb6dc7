### Simplified Chinese, model-translated from the English catalogue.

## The command line

error = 错误
note = 提示
did-you-mean = ‘{ $word }’ 既不是骰子也不是命令；你是想用 { $command } 吗？
dice-before-command = ‘{ $dice }’ 写在了命令前面；请把骰子放在命令之后，如 dicescope table 2d6
empty-range = --at-least { $low } 大于 --at-most { $high }，范围是空的；请交换两者
flag-before-command = 写在命令前面的 --{ $flag } 只用于交互界面；dicescope { $command } --help 列出了 { $command } 后面可用的参数
digits-zero = 这种格式按有效数字计，--digits 至少为 1
reach-arguments = reach 需要一个骰子和一个目标，如 reach d6 10；花括号请加引号，如 'd{"{"}1,2{"}"}'
reach-one-die = reach 只接受一个骰子，如 reach d6 10
reach-positive = reach 要求所有点数都大于 0，否则累计点数可能永远超不过目标
reach-target = 目标必须是非负整数，而不是 ‘{ $target }’
chart-ending = 无法从 ‘{ $path }’ 判断图片格式；文件名请以 .svg 或 .png 结尾
split-pool = 每个参数都是单独的一组骰子；含空格的请加引号，如 '2d6 + 3'
too-many-series = 一张图最多画 { $limit } 组骰子，却收到 { $count } 组；含空格或花括号的请加引号，或使用 --panels
cannot-write = 无法写入 { $path }：{ $cause }
file-not-ours = { $path } 已经存在，而且其中的内容不是 dicescope 写的；请换一个名字，或加上 --force 替换它
file-exists = { $path } 已经存在；请换一个名字，或加上 --force 替换它
standard-output = 标准输出
saved = 已保存 { $path }
no-chinese-font = 没有找到中文字体，图中改用英文；SVG 可以保留中文
dumb-terminal = TERM=dumb 无法显示交互界面，改为输出表格
terminal-failed = 无法使用终端：{ $cause }；dicescope table DICE 不需要终端
progress-rows = 正在写入
progress-rolls = 正在投掷
not-utf-8 = 中文只以 UTF-8 输出，而当前区域设置是 { $locale }；请改用 zh_CN.UTF-8，若终端能显示 UTF-8 也可加 --lang zh
lost-letters = ASCII 以外的字符被写成了 ?；要保留它们，请使用 UTF-8 区域设置（如 LC_ALL=C.UTF-8），并去掉 --ascii

## Help, and arguments that are refused

help-usage = 用法：
help-examples = 示例：
help-default = [默认：{ $value }]
usage-values = [可选：{ $values }]
usage-similar = 提示：你是想用 '{ $similar }' 吗？
usage-more = 加上 '--help' 可查看详细说明。
usage-no-value = '{ $arg }' 后面缺少一个值
usage-invalid = '{ $arg }' 不接受 '{ $value }'
usage-invalid-for = '{ $arg }' 不接受 '{ $value }'：{ $why }
usage-unexpected = 无法识别参数 '{ $arg }'
usage-twice = '{ $arg }' 只能用一次
usage-conflict = '{ $arg }' 不能和 '{ $other }' 同时使用
usage-missing = 缺少以下必需的参数：
usage-not-utf-8 = 有参数不是有效的 UTF-8
usage-other = 参数不符合这个命令的用法
bad-language = 英文请写 en，中文请写 zh
bad-seed = 种子是 0 到 { $limit } 之间的整数
bad-digits = 请写一个整数，上限是 { $limit }
bad-sum = 点数和是不超过 18 位的整数
bad-modulus = 模数是不小于 1 的整数，如 97 或 1e9+7（指数最大为 { $limit }）
bad-times = 请写一个不小于 1 的整数

## Several questions

column-is-chance = { $name } 是事件“{ $event }”的概率。
sweep-chart-of-one = 一张图只能画一个问题；请只写一次 --question，或去掉 --output
