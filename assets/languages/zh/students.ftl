### Simplified Chinese, model-translated from the English catalogue.

## Algorithm

cannot-step = 这些骰子无法单步执行。
cannot-step-advice = 单步执行针对课本上的原题：只有均匀骰子，最多 { $sides } 面。d{ $faces } 最多 { $most } 个。按空格改用 { $dice }。
progress = 第 { $step }/{ $steps } 步 · { $cells } 个格子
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
answer-length = 长度 { $length }

