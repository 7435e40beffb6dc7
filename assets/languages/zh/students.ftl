### Simplified Chinese, model-translated from the English catalogue.

## Algorithm

cannot-step = 这些骰子无法单步执行。
cannot-step-advice = 单步执行针对课本上的原题：只有均匀骰子，最多 { $sides } 面。d{ $faces } 最多 { $most } 个。按空格改用 { $dice }。
progress = 第 { $step }/{ $steps } 步
cells-in-memory = { $count } 个格子
calls-made = { $calls } 次调用
calls-plain = 直接递归调用
calls-memo = 记忆化后
mistakes-title = 选一种错误
no-mistake-name = 无
no-mistake = 正确的程序
run-exact = 答案完全准确，也通过了不需要标准答案的自查。
run-given-up = 一共需要 { $all } 次调用，在 { $made } 次后放弃。它需要记忆化。
role-wrong = 错误
bars-row = { $count } 个骰子的那一行
bars-undrawn = { $count } 项为负或 NaN
your-output = 你的输出
key-play-program = 播放程序
key-to-program = 查看程序
key-to-output = 查看你的输出
hint-play-program = 播放程序
hint-to-program = 程序
hint-to-output = 你的输出
open-needs-terminal = --open 需要终端，所以只打印了报告
method-name = { $method ->
    [recursion] 直接递归
    [memo] 记忆化递归
    [full-table] 完整表格
    [two-rows] 滚动数组
    [one-row] 单行倒序
    [push] 正向递推（刷表）
   *[probabilities] 概率映射
}
mistake-does = { $mistake ->
    [forwards] 正序遍历
    [stale] 读到旧值
    [wrong-total] 除以 { $sides }^(n-1)
    [no-offset] 忘了偏移量 n
    [int32] 32 位整数
    [int64] 64 位整数
    [uncleared] 滚动数组没有清零
    [wrong-row] 读错了行
    [saturated-total] 把 { $sides }^n 强转为 int
    [five-faces] 少循环了一个面
    [integer-division] 用了整数除法
    [flat] 以为各点数和等可能
   *[no-reset] 累加前没有置零
}
mistake-unseen = 这些骰子还暴露不出错误。按 ↑ 增加骰子。
first-wrong = 第一个错误：{ $place } 是 { $found }，应为 { $expected }
float-error = row 与精确值的最大相对误差：{ $error }
step-start = 没有骰子时只有一种结果，点数和为 0。
step-start-one-die = 一个骰子的每个点数各有一种方案。
step-next-die = 加入第 { $dice } 个骰子：i = { $dice }。
step-clear = 从零开始，统计点数和为 { $sum } 的方案数。
step-add = 最后一个骰子是 { $face }，要凑成 { $sum }，其余骰子须凑出 { $rest }。
step-push = 每一种凑出 { $rest } 的掷法，再加一个点数为 { $face } 的骰子，就凑出 { $sum }。
step-swap = 新行成为旧行，其余都不必保留。
step-swap-uncleared = 两行互换，新行里还留着之前的方案数。
step-total = 全部结果数。最后才做一次除法。
step-answer = 点数和 { $sum } 的概率放在下标 { $index }。
step-define = ways(i, s) 是 i 个骰子点数和为 s 的方案数。
call-first = 要凑出 { $sum }，就枚举第 { $dice } 个骰子的点数，剩下的由其余骰子来凑。
call-repeated = 之前算过，但没有存下来，所以它下面的调用要全部重来。
call-remembered = 之前算过。memo 里已经有了，不必再往下调用。
call-out-of-reach = { $dice } 个骰子凑不出 { $sum }。
call-no-dice = 骰子已经用完，凑不出 { $sum }。
return-lost = 每个点数对应一次调用，把它们加起来。结果没有存下来。
return-kept = 每个点数对应一次调用，把它们加起来。结果存入 memo。
role-written = 写入
role-read = 读取
role-stale = 旧值
role-repeated = 重复计算
role-remembered = 取自 memo

## How to mend each mistake

mistake-fix = { $mistake ->
    [forwards] 单行数组正序遍历，会读到刚被覆盖的格子：改为倒序遍历，让 s 从 { $sides }i 减到 i。
    [stale] i-1 以下的格子是更少骰子时留下的旧值：只在 s-face ≥ i-1 时才加 ways[s-face]。
    [wrong-total] 总数少乘了一次：n 个骰子共有 { $sides }^n 种结果。
    [no-offset] 直接用点数和作下标，答案开头多了 n 个零：把 s 的概率放在下标 s-n。
    [int32] 方案数或总数超出了 32 位 int：改用 double 或大整数。
    [int64] 方案数或总数连 64 位也放不下：改用 double 或大整数。
    [uncleared] 两行互换后没有清零，新的方案数加在了旧值上：每加一个骰子之前，先把新行全部置零。
    [wrong-row] 答案取自 n-1 个骰子的那一行：应读最后填写的一行，注意最后一次互换。
    [saturated-total] { $sides }^n 被强转为 32 位 int，而 int 放不下它：总数改用 double。
    [five-faces] 点数的循环没有取到 { $sides }：应写 face <= { $sides }；Python 写 range(1, { $past })。
    [integer-division] 两个整数相除会丢掉小数部分：先把其中一个转为 double；Python 中用 / 而不是 //。
    [flat] 等可能的是每一种掷法，而不是每个点数和：先数出每个点数和的方案数，再除以 { $sides }^n。
   *[no-reset] 单行数组的格子里还留着少一个骰子时的方案数，新的方案数加在了它上面：累加之前先令 ways[s] = 0。
}

## check

verdict-counts = ✓ 正确：{ $count } 个方案数全部准确。
verdict-rounded-counts = ✓ 正确：{ $count } 个方案数在输出的位数内全部准确。
verdict-fractions = ✓ 正确：{ $count } 个概率全部准确。
verdict-chances = ✓ 正确：{ $count } 个概率都与精确答案相符。
verdict-wrong = ✗ 错误：共 { $count } 项，错了 { $wrong } 项。
verdict-extra = ✗ 错误：多出了掷不出的{ sum }。
first-wrong-sum = 第一个错误项：{ sum } { $sum }
first-wrong-index = 第一个错误项：{ sum } { $sum }，下标 { $index }
entry-printed = 输出
entry-returned = 返回
entry-right = 应为
entry-missing = 缺少此项
entry-impossible = 没有此项：掷不出这个{ sum }
self-checks = 自查
self-length = 长度
self-counts-total = 方案数合计
self-chances-total = 概率合计
self-symmetry = 对称
self-ends = 两端
self-symmetric = 正读反读相同
self-lopsided = 正读反读不同
self-both = { $low } 和 { $high }
self-failed = { $found }，应为 { $right }
self-first-failed = 第一项是 { $found }，应为 { $right }
self-last-failed = 最后一项是 { $found }，应为 { $right }

## Where the bug may lie

mistake-matches = - { $name }：{ $fix }
mistake-memo-on-sum = - 记忆化只用 s 作键：应同时用骰子数和点数和作键。
mistakes-alike = { $count ->
    [1] 下面这种错误会给出同样的输出，不过别的错误也有可能：
   *[other] 下面每一种错误都会给出同样的输出，别的错误也有可能：
    }
pattern-other-n = 这是 n = { $other } 时的正确答案，而现在 n = { $dice }。程序可能没有用到 n：请检查代码里是否写死了骰子数，以及枚举骰子的循环次数是否正确。
pattern-cut-short = 输出到{ sum } { $last } 为止都正确，之后就没有了；应当一直到 { $highest }。请检查答案数组的长度，以及各个{ sum }循环的终点：最大的{ sum }也要包括在内。
pattern-blank-end = 输出到{ sum } { $last } 为止都正确，之后的项没有被填写。请检查各个{ sum }循环的终点：最大的{ sum } { $highest } 也要包括在内。
pattern-shifted-late = 数值都对，但整体向后错了 { $places } 位。请检查{ sum }到下标的换算：{ sum } { $lowest } 应在最前面，下标为 0。
pattern-shifted-early = 数值都对，但整体向前错了 { $places } 位。请检查{ sum }到下标的换算：{ sum } { $lowest } 应在最前面，下标为 0。
pattern-scaled = 形状正确，但每一项都是正确值的 { $factor } 倍。请检查表格的初始值和最后的除法：一共有 { $total } 种结果；注意代码里的 ^ 不是乘方。
pattern-scaled-counts = 形状正确，但每个方案数都是正确值的 { $factor } 倍。请检查表格的初始值（应为 1），以及是否多乘了什么。
pattern-counts = 这些是正确的方案数，但题目要的是概率：每一项都是正确值的 { $total } 倍。请除以结果总数。
pattern-chances = 这些是正确的概率，但题目要的是方案数：每一项都只有正确值的 1/{ $total }。请去掉除法。
sums-right = 正确的{ sum }：{ $sums }。
sums-right-none = 没有一项是正确的。
cells-lead = 点数和 { $sum } 的方案数由上一行的这些格子相加得到，每个点数对应一格：
cells-lead-modulo = 点数和 { $sum } 的方案数由上一行的这些格子相加得到，每个点数对应一格，都对 { $modulus } 取模：
symptom-all-zeros = 每一项都是 0，说明最后一行没有被填写，或者是由全零的一行推出来的。请检查表格的初始值、枚举骰子的循环终点，以及每个格子读的是哪一行。
symptom-reordered = 数值都对，但顺序不对。应按{ sum }从 { $lowest } 到 { $highest } 排列：不要按大小排序，也不要依赖哈希表的遍历顺序。
symptom-missing = 有些{ sum }缺少对应的项。请检查答案数组的长度和填写它的循环：{ sum }从 { $lowest } 到 { $highest }。
symptom-extra = 多出了掷不出的{ sum }。请检查答案数组的长度和填写它的循环：{ sum }从 { $lowest } 到 { $highest }。
symptom-not-a-number = 某一项不是数字，通常是因为格子没有赋初值、下标越界或除以零。请先把每一行填满 0，并且只在 s-face ≥ 0 时才读 ways[s-face]。
symptom-negative = 出现负数，通常是因为整数溢出，或者某个格子里还留着 -1 之类的标记。
symptom-fractional = 方案数必须是整数。请检查是否多做了除法。
symptom-imprecise = 各项都很接近，说明损失了精度。不要在中途取整，也不要把概率写成很短的小数。float 约有 7 位有效数字，double 约有 15 位；更大的方案数要用大整数。
symptom-other-dice = 请手算第一个出错的{ sum }的方案数，再与程序的结果对比。
symptom-one-die = 只有一个骰子时，起作用的基本只有第一行和最后的除法。请检查表格的初始值、答案取的是哪些格子，以及除数。
symptom-too-small = 第一个错误项偏小，多半是漏加了其中某些格子。请检查 s 和 face 的循环边界、对 s-face 的判断条件，是否把 += 写成了 =，以及记忆化是否只用了 s 作键。
symptom-too-large = 第一个错误项偏大，多半是重复加了某个格子，或加了不该加的格子。请检查 face 的循环边界、某一行是否没有清零或与别的行共用同一个数组，以及是否出现负下标（Python 会从末尾取值）。

## Output that can't be read

output-paste = 请粘贴程序的输出，然后按回车和 Ctrl-D
output-paste-windows = 请粘贴程序的输出，然后依次按回车、Ctrl-Z、回车
output-unreadable = 无法读取 { $path }：{ $cause }
check-dice-first = 请先写出这份输出对应的骰子，如：dicescope check 3 { $path }
output-too-long = 输出超过了 { $limit } MiB 的上限
output-many-numbers = 输出超过了 { $limit } 个数的上限
output-long-number = 第 { $line } 行有一个数超过了 { $limit } 位的上限
output-empty = 输出是空的；程序需要把答案打印出来
output-no-numbers = 输出里没有数字；请为每个{ sum }打印一个概率或方案数
output-one-number = 输出只有一个数，而每个{ sum }都需要一个概率或方案数；只想看某一个{ sum }，请运行：dicescope prob { $dice } --exactly { $sum }
output-no-list = 输出里没有数字列表；请为每个{ sum }打印一个概率或方案数
output-error = 第 { $line } 行是报错信息，不是答案：{ $text }
output-address = 第 { $line } 行是数组的地址；在 Java 中请打印 Arrays.toString(answer)
output-shortened = 第 { $line } 行的列表被“...”省略了一部分（如“... 6 more items”）；请完整打印：Node 用 JSON.stringify(answer)，NumPy 用 answer.tolist()
output-unclosed = 第 { $line } 行的括号没有闭合，输出似乎被截断了
output-several = 第 { $line } 行和第 { $other } 行各有一个列表；请只打印答案
output-odd-line = 第 { $line } 行与前后各行的格式不同；请只打印答案，每个{ sum }用同一种格式
output-irregular = 第 { $line } 行的数字不是一个整齐的列表；请只打印答案，每个{ sum }用同一种格式
output-comma = 第 { $line } 行的“{ $text }”可能是一个数，也可能是两个；小数请用小数点，数字内部不要加逗号
output-no-sums = 输出的每一项有 { $count } 个数，看不出哪个是{ sum }；请每行打印一个{ sum }及其概率
output-repeated = { sum } { $sum } 出现了两次；请只打印一份答案，每个{ sum }一次

## judge

judging = 正在评测
judge-right = ✓ { $last ->
    [one] n = 1 时答案正确
   *[other] n 从 1 到 { $last }，答案全部正确
    }。
judge-right-cases = ✓ { $count } 个用例全部正确，最后一个是 { $case }。
judge-right-before = ✓ 前 { $count } 个用例正确。
judge-right-alone = ✓ { $case } 作为进程里的第一次调用时，答案正确。
judge-fails = ✗ { $case } 时出错。
judge-fails-after = ✗ 在同一个进程里紧接着 { $case } 调用时出错。
judge-leftover-state = 在线评测会在同一个进程里多次调用函数，而之前的调用留下了东西：请检查是否有从不清空的全局或静态的表格、列表、记忆化缓存，或者 Python 的默认参数。请改为在函数内部创建。数组没有初始化，或者用了随机数，也会有同样的表现。
judge-prints = 程序输出的是{ $accepted }。
judge-returns = { $function } 返回的是{ $accepted }。
accepted-counts = 方案数，完全准确
accepted-remainders = 方案数对 { $modulus } 取模的结果，完全准确
accepted-rounded-counts = 方案数，精确到所给的 { $figures } 位有效数字
accepted-fractions = 分数形式的概率，完全准确
accepted-chances = 概率，精确到小数点后 { $places } 位
form-chances = 一个列表，依次是点数和 n 到 6n 的概率
form-counts = 一个列表，依次是点数和 n 到 6n 的方案数
form-pairs = 一个列表，每个点数和一项，每项是点数和及其概率
form-integer = 一个整数，而不是 1e9+7 这样的浮点数
judge-returned = { $function } 应返回{ $form }。实际返回的是：
judge-never-returned = { $function } 应返回{ $form }。但它还没有返回，程序就结束了。
target-unreduced = 方案数是对的，但题目要的是非负的余数。每次加法后都对 { $modulus } 取模，减法之后要先加上模数。
target-overflow = 更小的用例都正确，所以多半是数值超出了类型的范围。每次加法后都要对 { $modulus } 取模：三个余数相加就会超出 32 位 int，double 超过 2^53 会丢失精度。也请核对模数的位数。
target-out-of-reach = 这些骰子的点数和最小是 { $lowest }，最大是 { $highest }，所以方案数是 0。请检查边界条件：没有骰子时，点数和为 0 有一种方案，其余都没有。也请检查是否读到了骰子更少时留下的旧值，以及点数是否取到了 0 或超过了 k。
target-too-small = 方案数偏小，多半是漏加了其中某些格子。请检查边界条件 f(0,0) = 1、点数的循环（从 1 到 k）、对 s-face 的判断条件，以及是否把 += 写成了 =。
target-too-large = 方案数偏大，多半是重复加了某个格子，或加了不该加的格子。请检查点数的循环（从 1 到 k）、某一行是否没有清零或与别的行共用同一个数组、记忆化是否只用了点数和作键，以及 Python 中是否出现负下标。
judge-compile = ✗ 编译错误。
judge-slow-build = ✗ 编译器被终止：它不停地输出或占用内存，或者超过了 { $seconds } 秒的时限。
judge-slow = 程序运行 { $seconds } 秒后被终止：太慢了。暴力枚举或没有记忆化的递归可能要试遍 { $k }^{ $n } 种掷法，每多一个骰子就是原来的 { $k } 倍。请让每个 f(n,s) 只算一次（结果为 0 的也一样），可参考“dicescope code python --method memo”。
judge-crash = 程序崩溃了（{ $status }）。
judge-index = 程序崩溃了：数组下标越界。请检查每一行的大小，以及 s-face 是否可能为负。
judge-deep = 程序崩溃了：调用层数太深。请检查递归是否漏掉了边界条件。
judge-no-memory = 程序用完了内存。请检查是否有无限增长的列表，或者存下了每一种掷法：每个点数和只需要一个方案数。
judge-memory = 程序占用的内存超过 { $limit } MiB，已被终止。请检查是否有无限增长的列表，或者存下了每一种掷法：每个点数和只需要一个方案数。
judge-hang = 程序运行 { $seconds } 秒后被终止：它卡住了，或者太慢。请检查是否有死循环。
judge-endless = 程序输出 { $limit } MiB 后被终止。请检查是否在死循环里打印。
judge-unreadable = n = { $n } 时，{ $cause }
judge-no-function = { $path } 中没有 judge 能调用的函数，所以把它当作完整的程序运行。能调用的函数是 { $known }
judge-other-functions = { $path } 中有 { $defined }，但没有 judge 能调用的函数，所以把它当作完整的程序运行。请改用下列名称和参数之一：{ $known }
judge-odd-spaces = { $path } 中有不换行空格或其他特殊空格（最早在第 { $line } 行），从网页复制的代码常会这样。评测时已把它们换成普通空格；提交前请自行替换。
judge-several-classes = 有多个类（{ $classes }）都定义了 { $function }；请把要评测的那个命名为 Solution
judge-no-tool = 评测 { $path } 需要 { $tool }，但在 PATH 中没有找到；请安装后重试
judge-old-tool = 评测 { $path } 需要 { $needs } 或更新的版本，但 PATH 中的 { $tool } 连空程序也无法运行（{ $error }）；你的文件没有被评测
judge-unknown-ending = 它不是可执行程序，judge 也不会编译 .{ $ending } 文件
judge-no-folder = 无法写入临时文件夹：{ $cause }
judge-long-source = { $path } 超过了源文件 { $limit } MiB 的上限
judge-cannot-run = 无法运行 { $program }：{ $cause }。请给出一个 .py、.java、.cpp、.go 或 .js 文件，例如：dicescope judge solution.py。也可以在 -- 之后给出命令；这里不经过 shell，程序和参数要分开写，例如：dicescope judge -- ruby dice.rb '{"{"}n{"}"}'
judge-bad-to = 请写一个骰子数，从 1 到上限 { $limit }
