### Simplified Chinese, model-translated from the English catalogue.

## Algorithm

cannot-step = 这些骰子无法单步执行。
cannot-step-advice = 单步执行针对课本上的原题：只有均匀骰子，最多 { $sides } 面。d{ $faces } 最多 { $most } 个。按空格改用 { $dice }。
progress = 第 { $step }/{ $steps } 步
cells-in-memory = { $count } 个格子
mistakes-title = 选一种错误
no-mistake-name = 无
no-mistake = 正确的程序
run-exact = 答案完全准确，也通过了不需要标准答案的自查。
role-wrong = 错误
self-adds-to-one = 概率之和为 1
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
method-full-table = 完整表格
method-two-rows = 滚动数组
method-one-row = 单行倒序
method-probabilities = 概率映射
mistake-forwards = 正序填写
mistake-stale = 读到旧值
mistake-wrong-total = 除以 { $sides }^(n-1)
mistake-no-offset = 忘了偏移量 n
mistake-int32 = 32 位整数
mistake-int64 = 64 位整数
mistake-uncleared = 滚动数组没有清零
mistake-wrong-row = 读错了行
mistake-saturated-total = 把 { $sides }^n 强转为 int
mistake-five-faces = 少循环了一个面
mistake-integer-division = 用了整数除法
mistake-flat = 以为各点数和等可能
mistake-unseen = 这些骰子还暴露不出错误。按 ↑ 增加骰子。
first-wrong = 第一个错误：{ $place } 是 { $found }，应为 { $expected }
float-error = old 与精确值的最大相对误差：{ $error }
step-start = 没有骰子时只有一种结果，点数和为 0。
step-start-one-die = 一个骰子的每个点数各有一种方案。
step-next-die = 加入第 { $dice } 个骰子：i = { $dice }。
step-clear = 从零开始，统计点数和为 { $sum } 的方案。
step-add = 最后一个骰子是 { $face }，要凑成 { $sum }，其余骰子须凑出 { $rest }。
step-swap = 新行成为旧行，其余都不必保留。
step-swap-uncleared = 两行互换，新行里还留着之前的方案数。
step-total = 全部结果数。最后才做一次除法。
step-answer = 点数和 { $sum } 的概率放在下标 { $index }。
check-total = 方案数合计为 { $power }
check-total-failed = 合计 { $found }，不是 { $power }
check-symmetric = 这一行是对称的
check-symmetric-failed = 这一行不对称
check-length = ans 有 { $step }n+1 = { $length } 项
check-length-failed = ans 不是 { $step }n+1 = { $length } 项
check-ends = 两端都是 1/{ $power }
check-ends-failed = 两端不都是 1/{ $power }
check-adds-to-one = 各项之和为 1
check-adds-to-one-failed = 各项之和不是 1
role-written = 写入
role-read = 读取
role-stale = 旧值

## How to mend each mistake

fix-forwards = 单行数组从左往右填，会读到刚被覆盖的格子：让 s 从 { $sides }i 倒着循环到 i。
fix-stale = i-1 以下的格子是更少骰子时留下的旧值：只在 s-d ≥ i-1 时才加 f[s-d]。
fix-wrong-total = 总数少乘了一次：n 个骰子共有 { $sides }^n 种结果。
fix-no-offset = 直接用点数和作下标，答案开头多了 n 个零：把 s 的概率放在下标 s-n。
fix-int32 = 方案数或总数超出了 32 位 int：改用 double 或大整数。
fix-int64 = 方案数或总数连 64 位也放不下：改用 double 或大整数。
fix-uncleared = 两行互换后没有清零，新的方案数加在了旧值上：每加一个骰子之前，先把新行全部置零。
fix-wrong-row = 答案取自 n-1 个骰子的那一行：应读最后填写的一行，注意最后一次互换。
fix-saturated-total = { $sides }^n 被强转为 32 位 int，而 int 放不下它：总数改用 double。
fix-five-faces = 点数的循环没有取到 { $sides }：Python 写 range(1, { $past })，Java 和 C++ 写 d <= { $sides }。
fix-integer-division = 两个整数相除会丢掉小数部分：先把其中一个转为 double；Python 中用 / 而不是 //。
fix-flat = 等可能的是每一种掷法，而不是每个点数和：先数出每个点数和的方案数，再除以 { $sides }^n。

## check

verdict-counts = ✓ 正确：{ $count } 个方案数全部准确。
verdict-fractions = ✓ 正确：{ $count } 个概率全部准确。
verdict-chances = ✓ 正确：{ $count } 个概率都与精确答案相符。
verdict-wrong = ✗ 错误：{ $count } 个点数和中有 { $wrong } 个不对。
verdict-extra = ✗ 错误：多出了掷不出的点数和。
first-wrong-sum = 第一个错误项：点数和 { $sum }
first-wrong-index = 第一个错误项：点数和 { $sum }，下标 { $index }
entry-printed = 输出
entry-right = 应为
entry-missing = 缺少此项
entry-impossible = 没有此项：掷不出这个点数和
self-checks = 自查
self-length = 长度
self-total = 合计
self-symmetry = 对称
self-ends = 两端
self-symmetric = 正读反读相同
self-lopsided = 正读反读不同
self-both = { $low } 和 { $high }
self-failed = { $found }，应为 { $right }
mistake-likely = 可能的错误：{ $mistake }（{ $name }）。
mistakes-alike = 有 { $count } 种已知错误都会给出这个输出。增加骰子也许能区分它们。
mistake-unknown = 已知的错误都不会给出这个输出。
mistakes-not-run = 无法指出错误：只有均匀骰子、且最大点数和不超过 { $limit } 时，才会运行已知的错误来比对。

## Output that can't be read

output-paste = 请粘贴程序的输出，然后按回车和 Ctrl-D
output-paste-windows = 请粘贴程序的输出，然后依次按回车、Ctrl-Z、回车
output-unreadable = 无法读取 { $path }：{ $cause }
check-dice-first = 请先写出这份输出对应的骰子，如：dicescope check 3 { $path }
output-too-long = 输出超过了 { $limit } MiB 的上限
output-many-numbers = 输出超过了 { $limit } 个数的上限
output-long-number = 第 { $line } 行有一个数超过了 { $limit } 位的上限
output-empty = 输出是空的；程序需要把答案打印出来
output-no-numbers = 输出里没有数字；请为每个点数和打印一个概率或方案数
output-no-list = 输出里没有数字列表；请为每个点数和打印一个概率或方案数
output-error = 第 { $line } 行是报错信息，不是答案：{ $text }
output-address = 第 { $line } 行是数组的地址；在 Java 中请打印 Arrays.toString(answer)
output-shortened = 第 { $line } 行的列表被“...”省略了一部分（如“... 6 more items”）；请完整打印：Node 用 JSON.stringify(answer)，NumPy 用 answer.tolist()
output-unclosed = 第 { $line } 行的括号没有闭合，输出似乎被截断了
output-several = 第 { $line } 行和第 { $other } 行各有一个列表；请只打印答案
output-odd-line = 第 { $line } 行与前后各行的格式不同；请只打印答案，每个点数和用同一种格式
output-irregular = 第 { $line } 行的数字不是一个整齐的列表；请只打印答案，每个点数和用同一种格式
output-comma = 第 { $line } 行的“{ $text }”可能是一个数，也可能是两个；小数请用小数点，数字内部不要加逗号
output-no-sums = 输出的每一项有 { $count } 个数，看不出哪个是点数和；请每行打印一个点数和及其概率
output-repeated = 点数和 { $sum } 出现了两次；请只打印一份答案，每个点数和一次

## judge

judging = 正在评测
judge-right = ✓ n = 1{ $last ->
    [one] {""}
   *[other] {" "}到 { $last }
    } 正确。
judge-fails = ✗ n = { $n } 时出错。
judge-crash = 程序崩溃了（{ $status }）。
judge-hang = 程序运行 { $seconds } 秒后被终止：它卡住了，或者太慢。请检查是否有死循环。
judge-slow = 程序运行 { $seconds } 秒后被终止：太慢了。暴力枚举要试遍 6^{ $n } 种掷法，每多一个骰子就慢六倍。请改为由 n-1 个骰子的方案数递推，可参考“dicescope code python”。
judge-endless = 程序输出 { $limit } MiB 后被终止。请检查是否在死循环里打印。
judge-unreadable = n = { $n } 时，{ $cause }
judge-cannot-run = 无法运行 { $program }：{ $cause }。这里不经过 shell，请把程序和参数分开写，例如：dicescope judge -- python3 dice.py
judge-bad-to = 请写一个骰子数，从 1 到上限 { $limit }
