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
face-heads = 正
face-tails = 反
spinners = { $count } 个转盘，标有 { $faces }
weighted-spinners = { $count } 个带权重的转盘，{ $faces }
trials = { $count } 次独立试验，每次成功的概率为 { $chance }
coins = { $count } 枚硬币，正面记 1
faces-list = 点数为 { $faces }
faces-range = 点数为 { $low } 到 { $high }
faces-spread = { $low } 到 { $high } 之间的 { $count } 种点数
keep-highest = { $dice }，保留最大的 { $kept } 个
keep-lowest = { $dice }，保留最小的 { $kept } 个
keep-middle = { $dice }，保留中间的 { $kept } 个
drop-both = { $dice }，去掉最小的 { $low } 个和最大的 { $high } 个
face-or-less = { $face } 或以下
face-or-more = { $face } 或以上
rerolling-once = { $dice }，掷出 { $faces } 则重掷一次
rerolling = { $dice }，掷出 { $faces } 则一直重掷
raising = { $dice }，小于 { $faces } 的按 { $faces } 计
lowering = { $dice }，大于 { $faces } 的按 { $faces } 计
exploding = { $dice }，掷出 { $faces } 则加掷一个
compounding = { $dice }，掷出 { $faces } 则加掷并累加为一个骰子
up-to-depth = { $dice }，最多 { $depth } 次
counting-face = { $dice }，统计点数为 { $face } 的个数
counting-faces = { $dice }，统计点数为 { $faces }的个数
doubled = { $words }，结果加倍
multiplied = { $words }，乘以 { $next }
halved = { $words }，减半并向下取整
divided = { $words }，除以 { $next } 并向下取整
highest-of = { $others } 与 { $last } 中的最大值
lowest-of = { $others } 与 { $last } 中的最小值
listed = 、
difference-between = { $first } 与 { $second } 之差的绝对值
without-sign = { $words } 的绝对值
bracketed = （{ $words }）
added = { $words }，点数相加
negated = 减去 { $next }
plus = { $words }，加 { $next }
minus = { $words }，减 { $next }
many-terms = { $count } 个骰子，共 { $terms } 项

## Pools side by side

pools-needed = compare 需要 2 到 { $most } 组骰子，却收到 { $count } 组；请分别加引号，如 compare '2d6 + 1' 'd{"{"}1,5,9{"}"}'
pools-unquoted = 有一个单独的运算符；含空格的骰子请加引号，如 compare '2d6 + 1' d12
limit-pools = 这几组骰子合在一起{ $cause }；请减少组数或骰子
who-beats-whom = “> A”一列是该行的{ sum }大于 A 的概率；平局不计入任何一方。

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
chances-total = 这些概率加起来是 { $total }，不是 1；请改正，如果只是表示比例，请写 { $weights }
weight-negative = 权重不能为负；写 0 可以去掉这个面
weight-missing = 缺少权重；可以写成 2、0.4 或 1/3
weight-form = 不支持百分号和指数；权重可以写成 2、0.4 或 1/3
weight-over-zero = 权重的分母不能为 0
weight-too-long = 权重化为整数后超过了 { $limit } 位的上限；请取近似值
keep-none = 至少要保留一个骰子，如 kh1
keep-too-many = 无法从 { $count } 个骰子中保留 { $kept } 个；最多保留 { $count } 个
drop-too-many = 从 { $count } 个骰子中去掉 { $dropped } 个就不剩了；请多掷或少去掉一些
braces-expanded = 花括号可能被 shell 展开了，请加引号，如 '3d{"{"}1,2,3{"}"}'；若要相加，请用 + 连接
unknown-character = 无法理解这里的 { $character }；骰子形如 2d6+3，问题（在界面中按 /）形如 >=10
keep-which = 保留哪些骰子？保留最大的写 kh，保留最小的写 kl
drop-which = 去掉哪些骰子？去掉最小的写 dl，去掉最大的写 dh；若是两项，请用 + 连接
two-keeps = 每一项最多保留或去掉两次，如 3d20dl1dh1
keep-across = 不支持在不同的骰子之间保留：kh 和 kl 只在同一项的骰子中选择，两者取大可写 max(d6,d8)
braces-are-faces = 花括号用来列出骰子的点数；给各项分组请用 ( 和 )
bracket-not-closed = 圆括号没有闭合；请补上 )
bracket-not-opened = 这个圆括号没有对应的左括号
too-nested = 超过了上限：括号最多嵌套 { $limit } 层，一个骰子的变化次数也以此为限
times-missing = 括号前缺少运算符：+、- 或 *
factor-negative = 负的因数要加括号，如 d6*(-2)
divisor-form = 除数只能是大于 0 的整数，如 8d6/2
divisor-zero = 不能除以 0
choice-form = max 和 min 需要在括号中写两组或更多骰子，如 max(d6,d8)
abs-form = abs 需要在括号中写一组骰子，如 abs(d6-d6)
count-is-a-number = 骰子的个数和面数只能是数字，如 3d6；两项之间请用 + 连接
suffix-misplaced = 这里不能这样写；骰子后面依次是 ro、rr、min、max 和 !，然后是保留，最后是 cs，如 4d6ro1kh3cs>=5
test-missing = 哪些点数？请写一个数，前面可加 =、<= 或 >=，如 2d6ro1 或 5d10cs>=8
bound-missing = 骰子后面的 min 和 max 需要一个点数，如 8d6min2
depth-form = depth 写在爆炸之后，且必须是整数，如 d6!depth2
binomial-chance = 概率在 0 到 1 之间，如 B(10,0.3) 或 B(10,1/6)
binomial-form = B 后面写试验次数（至少为 1）和概率，如 B(10,0.3) 或 B(10,1/6)
spinner-form = 转盘的各个数写在括号里，如 spinner(1,2,2,5)
coins-unchanged = 硬币和试验只能计数；如果要保留、重掷或爆炸，请写成骰子，如 3d{"{"}0,1{"}"}kh2
then-form = then 写在两次重掷之间，如 2d6ro1 then ro2
bare-reroll = 各工具对单独的 r 理解不一；请写 ro（重掷一次）或 rr（一直重掷），并用 =、<= 或 >=
bare-comparison = 各工具对 < 和 > 理解不一；请写 =、<= 或 >=
no-comparisons = 比较不是骰子表达式的一部分；询问点数和请用 prob（界面中按 /），统计成功次数请用 cs
not-equal = != 表示掷出某个点数时爆炸，而这个骰子没有 { $face }；要问点数和不等于它的概率，请用 prob --question '!={ $face }'（界面中按 /）
no-commands = “{ $command }”是指令，不是骰子的一部分；请只写骰子，如 2d6+3
no-x = 各工具对 x 理解不一；爆炸请写 !，乘法请写 *
explode-and-keep = 各工具对 ! 与保留连用理解不一；请写 !!，把每个骰子的各次点数累加为一个
explode-and-count = cs 会逐个统计 ! 加掷的骰子，所以 ! 必须是最后一个变化；或写 !!，把每个骰子的各次点数累加为一个
explodes-for-ever = 每个点数都会爆炸，这个骰子会永远爆炸下去
endless-too-large = 这些骰子的爆炸无法追踪到足以保证每位数字都正确；请给每个爆炸写明深度，如 d6!>=2depth9
no-outcomes = 这些骰子可以一直爆炸，所以没有确定的方案数；请给每个爆炸写明深度，如 d6!depth9
no-last-sum = 这些骰子可以一直爆炸，所以{ sum-noun }没有尽头；请问略少于全部的比例，如 99.9%
too-rare-to-draw = 这种情况太罕见，画不出来；可以用 dicescope prob 求
too-far-out = 在限度之内无法把爆炸追踪到那么远；请问近一些的{ sum-noun }，少要几位数字，或给每个爆炸写明深度
endless-twice = 骰子爆炸两重时，每一重都要写明深度，如 d6!!depth2!>=18depth1
rerolled-for-ever = 每个点数都要重掷，这个骰子会永远重掷下去
always-rerolled = 每个点数都要重掷，第一次掷出的点数永远不算数
changes-too-deep = 这个骰子的结果数超过了 { $limit } 位的上限；请减小 depth 或减少变化
changes-too-large = 这些变化产生的点数太多，无法算出；请用更小的骰子、更少的爆炸点数或更小的 depth

## What to write instead. Each suggestion is made from what was typed; "none" leaves one out.

write-keep = 保留哪些骰子？保留最大的写 { $highest }，保留最小的写 { $lowest }
write-drop = 去掉哪些骰子？去掉最小的写 { $lowest }，去掉最大的写 { $highest }；若是两项，请用 + 连接
write-dropped = 不支持 -L 和 -H；请写 { $dice }
write-compound = 各工具对这里的 ! 理解不一；请写 { $dice }，把每个骰子的各次点数累加为一个
write-times = 乘法请写 { $dice }
write-unlabelled = 不读取标签；请写 { $dice }
write-once = { $repeats }# 表示重复掷骰，每次的概率都一样；请写 { $dice }
write-without-command = “{ $command }”是指令，不是骰子的一部分；请写 { $dice }
write-dice = 骰子要用 d 和面数来写；六面骰请写 { $dice }
write-added = 这是几组骰子；要相加请写 { $dice }，要比较请用 compare
write-failures = 不支持 f；请写 { $dice }，其中失败记 -1，成功记 1
write-reroll = 各工具对单独的 r 理解不一；请写 ro（重掷一次）或 rr（一直重掷），并用 =、<= 或 >=：{ $once } 或 { $until }{ $roll20 ->
        [none] {""}
       *[other] ；Roll20 把它读作 { $roll20 }
    }
write-test = 各工具对 < 和 > 理解不一；请写 { $strict }{ $roll20 ->
        [none] {""}
       *[other] ，按 Roll20 的理解则写 { $roll20 }
    }
write-explode = 爆炸请写 { $dice }{ $times ->
        [none] {""}
       *[other] ，乘法请写 { $times }
    }
write-d = k 不能代替 d；请写 { $dice }{ $kept ->
        [none] {""}
       *[other] ，“掷骰取高”规则请写 { $kept }
    }
write-question = 比较不是骰子表达式的一部分；询问 { $dice } 的点数和请用 prob { $flag }（界面中按 /）{ $successes ->
        [none] {""}
       *[other] ，统计成功次数请写 { $successes }
    }{ $roll20 ->
        [none] {""}
       *[other] （按 Roll20 的理解则是 { $roll20 }）
    }
