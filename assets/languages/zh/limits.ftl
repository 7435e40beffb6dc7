### Simplified Chinese, model-translated from the English catalogue.

## Limits

limit-memory = 超过了 { $limit } GiB 内存的上限
limit-time = 超过了约一分钟计算量的上限
limit-digits = 超过了方案数 { $limit } 位的上限
limit-no-room = 超过了这台电脑的可用内存
limit-abandoned = 已不再需要
limit-would-fit = 这些骰子{ $cause }；{ $dice } 可以计算
limit-use-fewer = 这些骰子{ $cause }；请减少个数或面数
limit-reach = 这个目标{ $cause }；不超过 { $target } 的目标可以计算
limit-times = 超过了总共掷 { $limit } 个骰子或约一分钟的上限；--times { $times } 是可以的

## Quantiles

quantile = 分位数
quantile-sum = { $sum }（{ $percent }%）
bad-quantile = 请写 0 到 1 之间的概率，如 0.025、2.5% 或 1/40
