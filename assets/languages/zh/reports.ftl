### Simplified Chinese, model-translated from the English catalogue.

## Names of quantities

sum = { $counted ->
       *[sum] 点数和
        [face] 点数
        [heads] 正面数
        [product] 乘积
        [difference] 点数差
        [successes] 成功数
        [highest] 最大点数
        [result] 结果
        [average] 平均点数
    }
sum-noun = { sum }
sum-plural = { sum }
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
corrected-gap = 校正差距

## Text output

heading = { $dice }：{ $words }
outcome-count = 共 { $count } 种结果
digit-count = （{ $digits } 位）
sum-range = { $low } 到 { $high }
no-ends = 上下都没有界限
and-down = { $high } 及以下
and-up = { $low } 及以上
sums-between = { $first }, …, { $high }（共 { $count } 个）
ways-of = { $ways }（共 { $total }）
chance-that = 事件“{ $event }”：
first-sum-is = 前者的{ sum }与后者相比：
reaching = 反复投掷，累计点数恰好达到 { $target }：
no-spread = 无：{ sum }是定值
corrected-gap-is = 校正差距：在各柱子的边缘处，正态曲线的累积概率与精确值的最大差距。
whole-in-json = 过长的数字已缩写；--format json 会给出每一位。
rolled-with-seed = 掷了 { $times } 次；用 --seed { $seed } 可以重现
never-rolled = 更小和更大的{ sum }没有掷出过。
distance-is = 距离：需要改变 { $distance } 的投掷，频数才会等于期望频数。

