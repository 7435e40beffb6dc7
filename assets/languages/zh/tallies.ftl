### Simplified Chinese, model-translated from the English catalogue.

## Roll

title-rolled = { $count } 次投掷的频率
exact-outline = 精确值
seed = 种子 { $seed }
roll-invitation = 按 r 掷一次，按空格连续投掷。
dropped = 去掉
distance-after = 与精确值的距离（按次数）
rolled-asked = 掷出：{ $rolls } 次中有 { $hits } 次 = { $share }

