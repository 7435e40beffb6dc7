### Simplified Chinese, model-translated from the English catalogue.

## What notation means

plain-dice = { $count } 个{ $name ->
        [d4] 四
        [d6] 六
        [d8] 八
        [d10] 十
        [d12] 十二
        [d20] 二十
       *[other] {" "}{ $sides }{" "}
    }面骰子
dice-noun = 骰子
custom-dice = { $count } 个{ dice-noun }（{ $faces }）
loaded-dice = { $count } 个不均匀{ dice-noun }（{ $faces }）
faces-list = 点数为 { $faces }
faces-range = 点数为 { $low } 到 { $high }
faces-spread = { $low } 到 { $high } 之间的 { $count } 种点数
keep-highest = { $dice }，保留最大的 { $kept } 个
keep-lowest = { $dice }，保留最小的 { $kept } 个
added = { $words }，点数相加
negated = 减去 { $next }
plus = { $words }，加 { $next }
minus = { $words }，减 { $next }
many-terms = { $count } 个骰子，共 { $terms } 项
is-exactly = 点数和恰好为 { $sum }
is-at-least = 点数和至少为 { $sum }
is-at-most = 点数和至多为 { $sum }
is-above = 点数和大于 { $sum }
is-below = 点数和小于 { $sum }
is-between = 点数和在 { $low } 到 { $high } 之间

## Mistakes in notation: the cause, then the fix

too-long = 表达式超过了 { $limit } KiB 的上限；相同的骰子请合并，如 100d6
dice-needed = 请输入骰子，例如 2d6
one-die-needed = 至少需要一个骰子，例如 1d6
far-too-many = 骰子个数远超上限；最多可以计算几万个
out-of-range = 点数和超出范围：上限是 ±10^{ $power }；请减少骰子或缩小数字
whole-count = 骰子个数和常数都必须是整数，如 2d6+3
whole-value = 点数与点数和必须是整数；可以按比例放大，如用 d{"{"}5,15{"}"} 表示 0.5 和 1.5
term-missing = 这里缺少一项；请补上骰子或数字，如 2d6+3
sign-missing = 两项之间缺少 + 或 -，如 2d6+3
d-missing = 点数列表前缺少 d，如 2d{"{"}1,2,3{"}"}
faces-missing = d 后面缺少面数，如 3d6 或 3d{"{"}1,2,4{"}"}
face-needed = 骰子至少要有一个面，如 d6 或 d{"{"}1,2{"}"}
face-missing = 这里缺少一个点数；请列出整数，如 d{"{"}1,2,4{"}"}
comma-missing = 点数之间缺少逗号，如 d{"{"}1,2,4{"}"}
not-closed = 括号没有闭合；请补上 { $close }
range-backwards = 范围写反了；应写成 { $low }..{ $high }
range-dots = 点数范围用两个点表示，如 d{"{"}1..6{"}"}
weight-needed = 至少要有一个面的权重大于 0
weight-negative = 权重不能为负；写 0 可以去掉这个面
weight-missing = 缺少权重；可以写成 2、0.4 或 1/3
weight-form = 不支持百分号和指数；权重可以写成 2、0.4 或 1/3
weight-over-zero = 权重的分母不能为 0
weight-too-long = 权重化为整数后超过了 { $limit } 位的上限；请取近似值
keep-which = 保留哪些骰子？保留最大的写 kh{ $n }，保留最小的写 kl{ $n }
drop-which = 去掉哪些骰子？去掉最小的写 dl{ $n }，去掉最大的写 dh{ $n }；若是两项，请用 + 连接
keep-none = 至少要保留一个骰子，如 kh1
keep-too-many = 无法从 { $count } 个骰子中保留 { $kept } 个；最多保留 { $count } 个
drop-too-many = 从 { $count } 个骰子中去掉 { $dropped } 个就不剩了；请多掷或少去掉一些
one-suffix = 每一项只能保留或去掉一次；两项之间请用 + 或 - 连接
no-rerolls = 重掷请用点数列表表示：遇 1 重掷的 d6 是 d{"{"}2..6{"}"}，只重掷一次则是 d{"{"}1,2..6:7{"}"}
no-exploding = 不支持爆炸骰，因为它的点数和没有上界；可以列出截断后的点数
no-division = 不支持除法；请列出相除后的点数，如 d{"{"}0,1,1,2,2,3{"}"}
no-parentheses = 不支持圆括号；请把各项展开，如 2d6-1d4-1
no-times = 不支持乘法；两个骰子写 2d6，一个骰子的点数加倍写 d{"{"}2,4,6,8,10,12{"}"}
times-which = 乘法有歧义；多掷几个写 { $more }，每个点数乘以 { $factor } 写 { $scaled }
no-comparisons = 比较不是骰子表达式的一部分；询问点数和请用 prob { $flag }（界面中按 /），统计成功次数请用 { $dice }
braces-expanded = 花括号可能被 shell 展开了，请加引号，如 '3d{"{"}1,2,3{"}"}'；若要相加，请用 + 连接
unknown-character = 无法理解这里的 { $character }；骰子形如 2d6+3，问题（在界面中按 /）形如 >=10
question-form = 问题是一个点数和或一个范围：7、<300、>=10 或 5..9

