### Simplified Chinese, model-translated from the English catalogue.

## Charts

chart-title = { $dice } 的点数和
chance-at-least = 至少为该点数和的概率
chance-at-most = 至多为该点数和的概率
log-scale = 对数刻度
sums-per-bar = 每柱 { $count } 个点数和
legend = { $dice }：均值 { $mean }，σ { $sd }
normal-curve = 均值和 σ 相同的正态分布
no-bell = 没有正态曲线：点数和是定值。

