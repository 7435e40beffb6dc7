## Charts

chart-title = { $count ->
        [1] The sum of
       *[other] Sums compared:
    } { $dice }
chance-at-least = chance of at least this sum
chance-at-most = chance of at most this sum
log-scale = log scale
sums-per-bar = { $count } sums to a bar
legend = { $dice }: mean { $mean }, σ { $sd }
normal-curve = normal curve with the same mean and σ
no-bell = No bell: the sum never varies.

