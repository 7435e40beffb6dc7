### Simplified Chinese, model-translated from the English catalogue.

## What a question means

event-given = 已知{ $given }，{ $event }
event-central = { sum }落在中间 { $percent } 的区间内
event-and = {" "}且{" "}
event-or = {" "}或{" "}
event-not = 非（{ $event }）
event-sum = { sum }{ $test }
event-sum-exactly = { sum }恰好为 { $number }
event-sum-listed = { sum }为 { $sums }
event-any = 有{ die-is }{ $test }
event-none = 没有{ die-is }{ $test }
event-all = 每个{ die-is }都{ $test }
event-only-die = { die-is }{ $test }
event-both = 两{ dice-are }都{ $test }
event-count-all = { $count } { dice-are }都{ $test }
event-count = { $sign ->
        [equal] 恰有
        [at-least] 至少有
        [at-most] 至多有
        [above] 多于
       *[below] 少于
    } { $count } { dice-are }{ $test }
event-count-between = 有 { $low } 到 { $high } { dice-are }{ $test }
dice-are = { $verb ->
        [coin] 枚
       *[other] 个
    }{ several-dice-are }
die-is = { $verb ->
        [coin] 硬币
       *[other] 骰子的点数
    }
several-dice-are = { die-is }
event-die = { $die }{ die-is }{ $test }
event-one-die = 一个{ die-is }{ $test }
event-other-die = 另一个{ die-is }{ $test }
event-dice-compared = { $sign ->
        [equal] { $left }骰子的点数等于{ $right }
        [unequal] { $left }骰子的点数不等于{ $right }
        [at-least] { $left }骰子的点数不小于{ $right }
        [at-most] { $left }骰子的点数不大于{ $right }
        [above] { $left }骰子的点数大于{ $right }
       *[below] { $left }骰子的点数小于{ $right }
    }
event-average = 平均点数{ $test }
event-deviation = { sum }{ $bound ->
        [at-most] 在均值的 { $sigmas }σ 以内
       *[other] { deviation-side }{ deviation-bound } { $sigmas }σ
    }
deviation-bound = { $bound ->
        [at-least] 至少
        [above] 超过
       *[below] 不到
    }
deviation-side = { $side ->
        [above] 比均值高
        [below] 比均值低
       *[either] 偏离均值
    }
event-alike = 至少有 { $count } 个{ dice-or-coins }相同
event-not-alike = 没有 { $count } 个{ dice-or-coins }相同
event-note-dropped = （舍弃的骰子也算在内）
event-same = { dice-or-coins }全部相同
event-not-same = { dice-or-coins }不全相同
event-different = { dice-or-coins }互不相同
event-not-different = 有{ dice-or-coins }相同
dice-or-coins = { $counted ->
        [heads] 硬币的正反
       *[other] 点数
    }
test-bound = { $sign ->
        [equal] 为 { $number }
        [unequal] 不等于 { $number }
        [at-least] 至少为 { $number }
        [at-most] 至多为 { $number }
        [above] 大于 { $number }
       *[below] 小于 { $number }
    }
test-between = 为 { $low } 到 { $high }
test-multiple = 是 { $number } 的倍数
test-factor = 是 { $number } 的约数
test-property = { $name ->
        [composite] 是合数
        [square] 是完全平方数
        [heads] 正面朝上
        [tails] 反面朝上
        [even] 是偶数
        [odd] 是奇数
       *[prime] 是质数
    }
formula-central = 中间 { $percent }
formula-same = 全部相同
formula-different = 互不相同
formula-any = 任一
formula-all = 全部
formula-position = { $position ->
        [first] 第一个
        [second] 第二个
       *[third] 第三个
    }
formula-average = 平均
formula-deviation = { $bound ->
        [at-most] { $sigmas }σ 以内
       *[other] { deviation-side }{ deviation-bound } { $sigmas }σ
    }
formula-pair = 一对
formula-alike = { $count } 个相同
formula-is = { $name }{ $test }

## Mistakes in a question: the cause, then the fix

question-samples = 7、至少10、5..9、偶数、相同、7 已知 有6 或 95%
question-unfinished = 问题没有写完；问题形如 { question-samples }
question-unknown = 问题中的“{ $word }”无法识别；问题形如 { question-samples }
question-misplaced = “{ $word }”接在前面的词之后无法理解；问题形如 { question-samples }
question-nearest = 这里的“{ $word }”无法理解；是想写“{ $nearest }”吗？
question-no-meaning = 这些词合在一起不成问题；问题形如 { question-samples }
question-join = “{ $word }”接在前面的词之后无法理解；如果它是另一部分的开头，请在前面加上 且、或、已知 之一
question-other = “另一个”只能用在“一个是奇数，另一个是偶数”这样的问题里
question-some-dice = 无法询问其中几个骰子的点数和；请只掷那几个，或像 3d6kh2 那样保留它们
question-formula = 这要写在骰子里，如 abs(d6-d6) 或 2d6kl1；再对结果提问，如 偶数 或 >=4
question-average-form = 平均数要与一个数比较，如 平均 > 3.7 或 平均 3.4..3.6
question-deviation = 与均值的距离的问法如 2个标准差以内、偏离均值至少2个标准差 或 比均值高超过1个标准差
question-how-many = 几个骰子？请先写个数，如 恰有一个6、至少两个6 或 没有6
question-which-dice = 指哪些骰子？请写“全部”“有”或“点数和”，如 全部偶数、有6 或 点数和7
question-alike = 点数相同的问法如 相同、一对、三个相同 或 不同
question-whole = 点数与点数和都是整数，如 >=8；小数用于平均数，如 平均 > 3.7；中间区间以 % 结尾，如 95%
question-places = 问题中的数至多有 { $places } 位小数
question-too-large = 问题中的数超过了 ±10^{ $power } 的上限
question-one-condition = 问题只能有一个条件；请用“且”连接，如 7 已知 奇数 且 有6
question-not-opened = 这个右括号没有对应的左括号；括号用来组合事件，如 非(7 或 11)
question-not-closed = 这里缺少右括号；括号用来组合事件，如 非(7 或 11)
question-chain = 这两个界限之间没有整数，或不等号方向不一致；请写成 5<x<9 的形式
question-multiple = 倍数或约数的基数必须大于 0，如 3的倍数
question-percent = 中间区间是单独的一个百分数，如 95% 或 99.7%：大于 0，不超过 100，至多 { $places } 位小数
question-too-long = 问题超过了 { $limit } KiB 的上限；相邻的点数和请写成范围，如 5..9
question-too-deep = 括号的嵌套超过了 { $limit } 层的上限
question-too-many-readings = 这句话的部分或理解方式太多，无法逐一检查；请使用括号和范围，并写明每个条件说的是什么

## Questions that may mean something else

question-several = 这句话有几种理解
question-very-many = 这句话的理解方式比列出的还多
question-contradiction = 这几个部分互相矛盾，概率将是 0
question-no-such-face = 没有哪个骰子有 { $face } 点
question-other-number = 这句话说的是 { $count } 个骰子，但掷的不是这么多；请更改骰子，或不写个数
question-other-matches = 这句话可能还要求其余骰子互不相同，而这无法询问；如果不作此要求，请写 至少{ $count }个相同 且 非 至少{ $more }个相同
question-offers = { $cause }；请按你的意思改写：
question-offer = ‘{ $spelling }’：{ $words }
question-vague = 对这些骰子有歧义；请问 { $spellings }

## Questions that have no answer

question-impossible = 这些骰子不可能满足该条件，条件概率没有定义
question-not-counted = 这些骰子算的不是{ sum-noun }；请把它写在骰子里，如 d6*d6、abs(d6-d6)、2d6kh1 或 5d10cs>=8
question-no-coins = 只有硬币才有正反面；请抛硬币，如 3枚硬币 或 coin+d6
question-coin-or-die = 这句话把硬币和骰子混为一谈；请分别询问，如 第一个正面 且 第二个是偶数
question-no-average = 只有相加的骰子才有平均数；请改问结果，如 >=4
question-no-such-die = 没有{ $die }骰子；请多掷几个
question-not-two-dice = 这句话说的是两个骰子；骰子数不同时，请说明各有几个，如“恰有一个6且至少有一个奇数”
question-not-added = 这些骰子不是相加的，没有点数和；请改问结果，如 结果是5，或改掷 { $dice }
question-explodes = 爆炸骰掷出的骰子个数不固定，无法询问各个点数；请改问点数和，或去掉 !
question-would-fit = 对这些骰子，这个问题{ $cause }；{ $dice } 可以计算
question-ask-less = 对这些骰子，这个问题{ $cause }；请少问几种点数，或减少面数
bell-needs-spread = { sum }是定值，没有正态曲线；请去掉 --bell

## Ways to go on, under the field

question-field = 提问
question-invitation = 输入问题，或按 ↓ 选择。留空则取消问题。
question-choose = { $cause }：按 ↓ 选择
go-on-given = …，已知{ $words }
go-on-and-given = …，又已知{ $words }
go-on-and = … 且{ $words }
go-on-or = … 或{ $words }
go-on-more = ↓ 更多

## Answers

interval = 区间
ways-of-condition = { $ways }（满足条件的共 { $total }）

## Other distributions, to hold an answer against

yardstick-exact = 精确值
yardstick-normal = 正态近似
yardstick-corrected = 连续性校正
yardstick-chebyshev = 切比雪夫
yardstick-poisson = 泊松
yardstick-separator = ，
yardstick-needs-range = { $flag } 只能近似一个{ sum }范围或它两侧的尾部，如 5..9、2个标准差以内 或 95%；请改问范围，或去掉 { $flag }
no-poisson = 泊松分布只适用于不小于 0 的{ sum }，且均值须大于 0、不超过 10^{ $power }
legend-no-poisson = 泊松分布不适用于这些骰子
legend-poisson = 均值相同的泊松分布
choice-poisson = 均值相同的泊松分布
lesson-blank-sd = 这个空需要一个与均值的距离，如 偏离均值至少2个标准差
