### Simplified Chinese, model-translated from the English catalogue.

## Names of quantities

sum = 点数和
ways = 方案数
chance = 概率
at-most = 至多
at-least = 至少
fraction = 分数
otherwise = 对立事件
remainder = 余数
ordered-ways = 有序方案数
range = 范围
mean = 均值
variance = 方差
standard-deviation = 标准差
skewness = 偏度
excess-kurtosis = 超额峰度
median = 中位数
modes = 众数
greater = 更大
equal = 相等
less = 更小
observed = 频数
expected = 期望频数
share = 频率

## Text output

heading = { $dice }：{ $words }
outcome-count = 共 { $count } 种结果
digit-count = （{ $digits } 位）
sum-range = { $low } 到 { $high }
sums-between = { $low } 到 { $high } 之间的 { $count } 个
ways-of = { $ways }（共 { $total }）
chance-that = 事件“{ $event }”：
first-sum-is = 前者的点数和与后者相比：
reaching = 反复投掷，累计点数恰好达到 { $target }：
no-spread = 无：点数和是定值
whole-in-json = 过长的数字已缩写；--format json 会给出每一位。
rolled-with-seed = 掷了 { $times } 次；用 --seed { $seed } 可以重现
never-rolled = 更小和更大的点数和没有掷出过。
distance-is = 距离：需要改变 { $distance } 的投掷，频数才会等于期望频数。

## Charts

chart-title = { $dice } 的点数和
chance-at-least = 至少为该点数和的概率
chance-at-most = 至多为该点数和的概率
log-scale = 对数刻度
sums-per-bar = 每柱 { $count } 个点数和
legend = { $dice }：均值 { $mean }，σ { $sd }
normal-curve = 均值和 σ 相同的正态分布
no-bell = 没有正态曲线：点数和是定值。

## Limits

limit-memory = 超过了 { $limit } GiB 内存的上限
limit-time = 超过了 { $limit } 秒计算时间的上限
limit-digits = 超过了方案数 { $limit } 位的上限
limit-no-room = 超过了这台电脑的可用内存
limit-abandoned = 已不再需要
limit-would-fit = 这些骰子{ $cause }；{ $dice } 可以计算
limit-use-fewer = 这些骰子{ $cause }；请减少个数或面数
limit-reach = 这个目标{ $cause }；不超过 { $target } 的目标可以计算
limit-times = 超过了总共掷 { $limit } 个骰子的上限；--times { $times } 是可以的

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

