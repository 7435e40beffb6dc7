### Simplified Chinese, model-translated from the English catalogue.

## Sweeps

sweep-n = n
sweep-dice = 骰子
sweep-sd = σ
sweep-excluded = 没有给出概率的行，条件不可能成立。
half-rises = 概率在 n = { $n } 时首次超过一半，为 { $chance }。
half-falls = 概率在 n = { $n } 时首次低于一半，为 { $chance }。
progress-sweep = 正在计算
bad-dice-count = 骰子个数必须是 1 或更大的整数
sweep-too-few = 这些骰子要保留或去掉几个，所以 n 至少为 { $fewest }
sweep-backwards = --from { $from } 大于 --to { $to }，没有可计算的 n；请交换两者
sweep-would-fit = 这次计算{ $cause }；--to { $to } 是可以的
sweep-past-sums = 超过了点数和大小的上限
sweep-out-of-range = 这么多骰子{ sweep-past-sums }

## The chart

trend-heading = 从 { $from } 到 { $to }
trend-asked = 问题：{ $event }
trend-axis = { $counted ->
        [heads] 硬币枚数 n
       *[other] 骰子个数 n
    }
trend-width = 宽度
trend-title-width = { $interval } 区间的宽度
trend-title-mean = { sum }的均值
trend-title-sd = { sum }的 σ
trend-title-gap = { largest-gap }
trend-half = 一半
trend-every = 每 { $count } 个 n 取一个

## The view

trend-title-ridges = 每个 n 的分布形状，比例相同
trend-title-settling = 每个 n 的分布形状，已标准化：离均值几个 σ
trend-invite = 按 / 提问，就能看到概率随 n 的变化：试试“有6”或 95%。
trend-invite-sums = 按 / 提问，就能看到概率随 n 的变化：试试“至少3”或 95%。
trend-invite-short = 按 / 提问，可画出概率。
half-never = 直到 n = { $n }，概率都没有越过一半。
key-bar = 选择 n
key-bar-ends = 最小或最大的 n
choice-ridges = 每个 n 的分布形状
choice-chance = 问题的答案
choice-mean = 均值
choice-sd = 离散程度 σ
choice-gap = 与正态的{ corrected-gap }
choice-skewness = 偏度
choice-kurtosis = 超额峰度
choice-settling = 标准化后的形状
