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
event-any = 有骰子的点数{ $test }
event-none = 没有骰子的点数{ $test }
event-all = 每个骰子的点数都{ $test }
event-only-die = 骰子的点数{ $test }
event-both = 两个骰子的点数都{ $test }
event-count-all = { $count } 个骰子的点数都{ $test }
event-count-exactly = 恰有 { $count } { dice-are }{ $test }
event-count-at-least = 至少有 { $count } { dice-are }{ $test }
event-count-at-most = 至多有 { $count } { dice-are }{ $test }
event-count-above = 多于 { $count } { dice-are }{ $test }
event-count-below = 少于 { $count } { dice-are }{ $test }
event-count-between = 有 { $low } 到 { $high } 个骰子的点数{ $test }
dice-are = 个{ several-dice-are }
die-is = 骰子的点数
several-dice-are = 骰子的点数
event-die = { $die }{ die-is }{ $test }
event-one-die = 一个{ die-is }{ $test }
event-other-die = 另一个{ die-is }{ $test }
event-dice-equal = { $left }骰子的点数等于{ $right }
event-dice-unequal = { $left }骰子的点数不等于{ $right }
event-dice-at-least = { $left }骰子的点数不小于{ $right }
event-dice-at-most = { $left }骰子的点数不大于{ $right }
event-dice-above = { $left }骰子的点数大于{ $right }
event-dice-below = { $left }骰子的点数小于{ $right }
event-average = 平均点数{ $test }
event-within = { sum }在均值的 { $sigmas }σ 以内
event-alike = 至少有 { $count } 个骰子点数相同
event-not-alike = 没有 { $count } 个骰子点数相同
event-note-pair = （任意两个相同请问“一对”）
event-note-dropped = （舍弃的骰子也算在内）
event-same = 点数全部相同
event-not-same = 点数不全相同
event-different = 点数互不相同
event-not-different = 有骰子点数相同
test-exactly = 为 { $number }
test-at-least = 至少为 { $number }
test-at-most = 至多为 { $number }
test-above = 大于 { $number }
test-below = 小于 { $number }
test-between = 为 { $low } 到 { $high }
test-not = 不等于 { $number }
test-multiple = 是 { $number } 的倍数
test-factor = 是 { $number } 的约数
test-composite = 是合数
test-square = 是完全平方数
test-even = 是偶数
test-odd = 是奇数
test-prime = 是质数
formula-central = 中间 { $percent }
formula-same = 全部相同
formula-different = 互不相同
formula-any = 任一
formula-all = 全部
formula-first = 第一个
formula-second = 第二个
formula-third = 第三个
formula-average = 平均
formula-within = { $sigmas }σ 以内
formula-pair = 一对
formula-alike = { $count } 个相同
formula-is = { $name }{ $test }

## Mistakes in a question: the cause, then the fix

question-samples = 7、至少10、5..9、偶数、相同、7 已知 有6 或 95%
question-expected = 这里缺少点数和、范围或关键词；问题形如 { question-samples }
question-unknown = 问题中的“{ $word }”无法识别；问题形如 { question-samples }
question-digits = 这里的“{ $word }”无法识别；点数请用阿拉伯数字书写
question-other = “另一个”只能用在“一个是奇数，另一个是偶数”这样的问题里
question-nearest = 问题中的“{ $word }”无法识别；是想写“{ $nearest }”吗？
question-formula = “{ $word }”要写在骰子里，如 abs(d6-d6) 或 2d6kl1；再对结果提问，如 偶数 或 >=4
question-ends = 是否包含端点，各教材说法不一；包含请写“{ $with }”，不包含请写“{ $without }”
question-average-or-sum = 这可能指平均数，也可能指点数和；请写“{ $face }”或“{ $sum }”
question-average-form = 平均数要与一个数比较，如 平均 > 3.7 或 平均 3.4..3.6
question-places = 问题中的数至多有 { $places } 位小数
question-how-many = 几个骰子？请先写个数，如 恰有一个6、至少两个6 或 没有6
question-which-dice = 指哪些骰子？请写“全部”“有”或“点数和”，如 全部偶数、有6 或 点数和7
question-reaches-back = 前一个数可能属于这里，也可能指点数和；请写成范围，如 1到2个6 或 第一个5..6，或在那个数前写“点数和”
question-comma = 这个逗号可能指“且”，也可能指“或”；请写“{ $both }”或“{ $either }”
question-not-or = “不”可能只管一个数，也可能管所有的数；请加括号，如 非(7 或 11)
question-one-divisor = 后一个数可能是除数，也可能是点数和；请分别写全，如 2的倍数 或 3的倍数
question-count-failing = 请数满足条件的骰子，而不是不满足的，如 恰有一个质数
question-alike = 点数相同的问法如 相同、一对、三个相同 或 不同
question-number = 这里缺少一个整数，如 >=10、5..9 或 至少8
question-whole = 点数与点数和都是整数，如 >=8；小数用于平均数，如 平均 > 3.7；中间区间以 % 结尾，如 95%
question-too-large = 问题中的数超过了 ±10^{ $power } 的上限
question-join = 两部分之间缺少连接词；请写成“7 或 11”“奇数 且 >=9”或“7 已知 有6”
question-one-condition = 问题只能有一个条件；请用“且”连接，如 7 已知 奇数 且 有6
question-not-opened = 这个右括号没有对应的左括号；括号用来组合事件，如 非(7 或 11)
question-not-closed = 这里缺少右括号；括号用来组合事件，如 非(7 或 11)
question-chain = 这两个界限之间没有整数，或不等号方向不一致；请写成 5<x<9 的形式
question-multiple = 倍数或约数的基数必须大于 0，如 3的倍数
question-percent = 中间区间是单独的一个百分数，如 95% 或 99.7%：大于 0，不超过 100，至多 { $places } 位小数
question-grouped = 这可能是一个数，也可能是几个数；一个数请写“{ $one }”，几个数请写“{ $several }”
question-face-or-sum = 这可能指单个骰子的点数，也可能指点数和；前者请写“{ $face }”，后者请写“{ $sum }”
question-other-or-sum = 这可能指另一个骰子，也可能指点数和；指骰子请写范围，如 5..6，指点数和请写“{ $sum }”
question-count-or-sum = { question-face-or-sum }；几种点数混合出现请用范围，如 5..6
question-too-long = 问题超过了 { $limit } KiB 的上限；相邻的点数和请写成范围，如 5..9
question-too-deep = 括号和“非”的嵌套超过了 { $limit } 层的上限

## Questions that have no answer

question-impossible = 这些骰子不可能满足该条件，条件概率没有定义
question-not-counted = 这些骰子算的不是{ sum-noun }；请把它写在骰子里，如 d6*d6、abs(d6-d6)、2d6kh1 或 5d10cs>=8
question-no-average = 只有相加的骰子才有平均数；请改问结果，如 >=4
question-no-such-die = 没有{ $die }骰子；请多掷几个
question-not-two-dice = 这句话说的是两个骰子；骰子数不同时，请说明各有几个，如“恰有一个6且至少有一个奇数”
question-bare-count = 对这么多骰子，这句话有几种理解；请写“{ $exactly }”“{ $at_least }”或“{ $all }”
question-explodes = 爆炸骰掷出的骰子个数不固定，无法询问各个点数；请改问点数和，或去掉 !
question-would-fit = 对这些骰子，这个问题{ $cause }；{ $dice } 可以计算
question-ask-less = 对这些骰子，这个问题{ $cause }；请少问几种点数，或减少面数
bell-needs-range = --bell 只能近似一个{ sum }范围，如 5..9、>=10 或 95%；请改问范围，或去掉 --bell
bell-needs-spread = { sum }是定值，没有正态曲线；请去掉 --bell

## Answers

interval = 区间
ways-of-condition = { $ways }（满足条件的共 { $total }）
bell-exact = 精确值
bell-normal = 正态近似
bell-corrected = 连续性校正
