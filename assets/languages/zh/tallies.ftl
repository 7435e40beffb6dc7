### Simplified Chinese, model-translated from the English catalogue.

## Roll and Tally

title-simulated = 模拟 { $rolls } 次
title-real = 实掷 { $rolls } 次
title-mystery = 神秘骰子 { $rolls } 次
title-group = { $name }（{ $number }/{ $count }）：{ $rolls }
title-adding = { $rolls }，{ $count } 组中的 { $number } 组
title-together = { $rolls }，{ $count } 组合计
group-numbered = 第 { $number } 组
all-groups = 合计
seed = 种子 { $seed }
named-sum = { $counted ->
        [heads] { $sum } 个正面
       *[other] { $sum }
    }
roll-invitation = 按 r 掷一次，按空格连续投掷。
rolled-asked = { $rolls } 次中有 { $hits } 次符合问题：{ $share }
verdict-waiting = 正在检验…
verdict-after-column = 填完这一列后再检验。
stray-you = 你的 χ²
mystery-heading = 神秘骰子，与公平的 { $dice } 对照
mystery-was = 谜底：{ $dice }
mystery-was-fair = 谜底：正是公平的 { $dice }
mystery-needs = 神秘骰子需要少量普通或加权的骰子，例如 d6 或 2d{"{"}1..5,6:2{"}"}。
mystery-was-loaded = 谜底：不公平，掷出 { $face } 的概率是 { $chance }，而不是 { $fair }
mystery-chances = 它真正的概率
group-picture = 画什么
choice-pile = 各结果出现的次数
choice-running = 平均值随次数的变化
choice-running-share = 问题的频率随次数的变化
group-rolled = 掷什么
choice-own-dice = 当前的骰子
choice-mystery = 神秘骰子
choice-reveal-mystery = 揭晓神秘骰子
class-invitation = 按 e 输入次数，按 r 逐次输入，按 o 打开文件，或直接粘贴。
class-kept = 已保留 { $dice } 的{ title-real }
class-unsaved = 未保存
class-undone = 已撤销，现为{ title-real }。
class-nothing-to-undo = 没有可撤销的操作。
class-cleared = 已清空，可供下一个班使用。文件仍在，按 Backspace 可恢复。
hint-no-reading = 取消
key-no-reading = 取消
hint-take-reading = 采用
key-take-reading = 采用这种读法
hint-other-reading = 换读法
key-other-reading = 换一种读法
hint-role = 改内容
key-role = 这一列的内容
hint-column = 换列
key-column = 换一列
roles-needed = 需要{ sum }列，或次数列加一列{ sum }，或每个骰子一列。
role-skip = 不计
role-total = 合计
role-group = 小组
role-die = 骰子
role-count = 次数
role-sum = { sum }
open-none = 当前文件夹里没有 csv、tsv、txt、xlsx 或 ods 文件。
open-which-sheet = 哪一张工作表？
key-open-file = 打开文件
class-pasted = 粘贴的内容
class-many-groups = 最多只能有 { $limit } 个小组。
entry-prompt = 掷出的{ sum }
entry-prompt-for = { $name } 掷出
entry-invitation = 每掷一次，输入后按 Enter。填写次数请按 e。
entry-recent = 最近：{ $sums }
entry-refused = 未计入：{ $lines }
entry-block = { $count } 行的表格：按 Enter 读取。
tally-flag-alone = --roles、--layout、--column、--last-line 和 --sheet 用于说明文件的读法；请用 --tally 给出文件
tally-give-dice = 这是按 { $dice } 读取的。如果是别的骰子，请先写出骰子：dicescope d6 { $file }
hint-add-roll = 计入
key-stop-typing = 结束输入
hint-stop-typing = 完成
key-undo = 撤销
hint-undo = 撤销
hint-group = 小组
key-add-up = 逐组累加
hint-add-up = 累加
tally = 统计
sheet-total = 合计
sheet-all = 全班
cells-invitation = { $sum } 出现了几次？
cells-were-totals = 最后一行只是合计，没有计入。
cells-were-sums = 只写着{ sum }或合计的那一列没有计入。
class-saved-in = 已存入 { $path }
class-saved-elsewhere = 无法写入当前文件夹（{ $cause }），所以记录存在 { $path }
class-not-saved = 哪个文件夹都无法保存记录（{ $cause }）。退出时会把它们打印出来。
class-moved = { $old } 已被改动，记录改存到 { $new }。
rolls-are-in = 实掷记录存在 { $path }
rolls-follow = 无法保存实掷记录（{ $cause }），内容如下：
key-type-counts = 填写一组的次数
hint-type-counts = 填次数
key-call-rolls = 逐次输入结果
hint-call-rolls = 逐次输入
key-other-group = 换一组
hint-next-sum = 向下
hint-next-group = 向右
hint-cell = 移动
hint-read-block = 读取
choice-new-group = 新建小组
choice-next-class = 清空，供下一个班使用
group-groups = 各小组
choice-together = 合在一起
choice-one-by-one = 逐组查看
choice-side-by-side = 并排显示

## The test of fit

verdict-fair = 用{ fair-dice }，{ $classes }会偏离这么远。
fair-dice = { $counted ->
        [heads] 公平的硬币
       *[other] 公平的骰子
    }
verdict-weighted = 骰子的概率果真如此时，{ $classes }会偏离这么远。
classes-percent = 有 { $percent } 的班级
classes-one-in = 每 { $count } 个班级中有 1 个
classes-fewer = 每 { $count } 个班级中不到 1 个
classes-nearly-all = 超过 99% 的班级
classes-all = 每个班级都
advice-ordinary = 这很平常，但仍可能藏着微小的偏差。
advice-too-close = 真实的投掷很少这么接近。这些都是掷出来的吗？
advice-unusual = 这不太寻常。再多掷一些，看偏差是否还在。
advice-extreme = 很难用运气解释：骰子或记录可能有问题。
advice-loaded = 很难用运气解释：骰子可能有问题。
advice-one-sum = 这些骰子只有一个{ sum }，无从检验。
statistics-curve = χ² = { $chi }，自由度 = { $df }，p { $p }
statistics-simulated = χ² = { $chi }，自由度 = { $df }，p { $p }（模拟）
method-pooled = 为使两端的期望次数不少于 { $least }，已合并：{ $sums }。
method-simulation = 有些{ sum }的期望次数少于 { $least }，所以 p 来自 { $samples } 个模拟样本，种子固定，不作合并。
relative-frequency = 频率
relative-frequency-short = 频率
moments-own = 掷出的结果：平均数 { $mean }，σ { $sd }。
moments-fair = { fair-dice }：期望 { $mean }，σ { $sd }。
moments-exact = 精确值：期望 { $mean }，σ { $sd }。
if-fair = 若公平：{ $what }
hint-reveal-mystery = 揭晓
rolls-of = { $dice }，{ read-rolls }
stray-close = 近
stray-far = 远
stray-here = 本班
fit-arguments = 请先写骰子，再写记录文件或 --counts（二选一），例如：dicescope fit 2d6 class.csv
fit-bad-count = “{ $count }”不是次数；请写不小于 0 的整数，用逗号隔开
fit-too-costly = 这些投掷分散在太多的{ sum }上，无法模拟：{ $cause }。请减少投掷次数，或换用{ sum }较少的骰子

## How a file was read

read-as = 读取方式：{ $account }
read-rolls = 共 { $rolls } 次
read-down = 每个{ sum }一个次数，{ sum }竖排，{ read-rolls }。
read-across = 每个{ sum }一个次数，{ sum }横排，{ read-rolls }。
read-in-order = 从小到大，每个可能的{ sum }一个次数，{ read-rolls }。
read-sums = 逐次记录的{ sum }，{ read-rolls }。
read-faces = 每个骰子一列，{ read-rolls }。
read-faces-and-sum = 每个骰子一列，已与{ sum }核对，{ read-rolls }。
read-line = 取自第 { $first } 行。
read-lines = 取自第 { $first } 至 { $last } 行。
read-sheet = 工作表为“{ $name }”。
read-hidden-rows = 隐藏的行未计入：{ $lines }。
read-hidden-columns = 隐藏的列未计入：{ $names }。
read-groups = { $count } 个小组：{ $names }。
read-totals = 合计核对无误。
read-left-out = 未计入的列：{ $names }。
read-rows-left-out = 未计入的行：{ $names }。
read-skipped = 当作标题或备注而未计入的行：{ $names }。
read-no-further = 第 { $line } 行之后的内容未读取。
read-bad-letters = 有些表头无法读出；把文件另存为 UTF-8 即可保留。

## Why a file was not read

tally-standard-input = 标准输入
tally-fault = { $file }：{ $cause }
tally-fault-at = { $file }，第 { $line } 行：{ $cause }
tally-unreadable = 无法读取 { $file }：{ $cause }
tally-ambiguous = { $file } 有几种读法；请选择一种
tally-or-skip = 如果下面有正确的读法，请指明：
tally-mend = 请改正这一行，或用 --roles 说明每一列的内容。
tally-either-flag = { $roles } 或 --layout { $layout }
tally-uncalculated = 有个公式没有存下计算结果；请用电子表格软件打开工作簿，再保存一次
tally-no-faces = 这些骰子会爆骰，每次的骰子数不固定；请给出点数和
roles-number = --roles 要为每一列写一个角色，应有 { $count } 个（{ $names }），而不是 { $given } 个
roles-unusable = --roles 需要点数和列，或次数列（至多配一列点数和），或骰子列；group 和 total 至多各一列
tally-no-rolls = 其中没有投掷记录
tally-bad-names = 小组的名字无法读出；请把文件另存为“CSV UTF-8”
tally-only-shares = 表中只有频率或其他分数，没有次数，无法检验；请加一列，写明每个{ sum }出现的次数
tally-tails = 表中写的是反面，而硬币是按正面数来记的；请在“正面数”一列写出 0、1 等正面数，旁边写上各自的次数
tally-side-by-side = 有几张表并排放着，各有各的{ sum }；请把它们上下接成一张
tally-no-numbers = 其中没有数字；请把每个{ sum }或次数写成数字，各占一格
tally-not-text = 这不是 UTF-8 文本、xlsx 或 ods；请另存为“CSV UTF-8”或 xlsx
tally-large = 超过了 { $limit } MiB 的上限
tally-unpacks-large = 解压后超过了 { $limit } MiB 的上限；请把工作表另存为 CSV
tally-bad-workbook = 这不是能打开的 xlsx 或 ods 工作簿（{ $cause }）
tally-which-sheet = 有几张工作表含有数字；请用 --sheet 选择一张：{ $names }
tally-no-sheet = 没有工作表“{ $name }”；现有：{ $names }
tally-no-sheets = --sheet 用于工作簿，而这是文本
tally-no-column = 没有名为“{ $name }”的列或小组；现有：{ $names }
tally-no-reading = 这些列不符合任何一种排法：{ $names }。请用 --roles 说明每一列的内容
tally-dice-columns = 每次掷 { $count } 个骰子，但表中有 { $columns } 列骰子；请修改骰子，或用 --column 选一列
tally-long-cell = 引号没有闭合，或单元格超过了 { $limit } 字节的上限
tally-outside = { $cell } 在表格各列之外；请给这一列加上表头，或删去它
tally-short-row = 少了一个次数，仅凭空格看不出是哪一个；没有掷出请写 0
tally-missing = 缺少{ sum }或点数
tally-not-number = “{ $cell }”不是数字
tally-not-whole = { $cell } 不是整数；请只写数字，不带小数点或千位分隔符
tally-negative = 次数不能是负数，这里却是 { $count }
tally-impossible = { $dice } 掷不出 { $sum }
tally-no-face = { $die } 没有 { $face } 这一面
tally-faces-make = { $faces } 和 { $last } 得 { $made }，不是 { $sum }
tally-face-makes = { $last } 得 { $made }，不是 { $sum }
tally-twice = { sum } { $sum } 在第 { $line } 行已有次数
tally-total = 各次数相加得 { $added }，合计却写着 { $total }
tally-hidden-total = “{ $name }”像是合计，但{ sum }为 { $sum } 时它是 { $total }，其余各组之和却是 { $added }；请改正，如果它是一个小组，请用 --roles 写明
tally-one-count-each = { $dice } 需要 { $count } 个次数，从 { $low } 到 { $high } 每个可能的{ sum }各一个
tally-many-groups = 小组数超过了 { $limit } 的上限；请用 --column 选出点数和那一列
tally-many-rolls = 投掷次数超过了 { $limit } 的上限

doubt-column = “{ $name }”里的可能不是投掷记录
doubt-sums = 看不出“{ $name }”列出的是不是各个{ sum }
doubt-numbered = 表头的数字可能是{ sum }，也可能是第几次
doubt-labels = “{ $label }”这样的标签读不出{ sum }；请写成数字
doubt-blank = 空白处可能表示 0 次
doubt-no-sums = 这些数可能是次数，只是旁边没有写{ sum }
doubt-apart = 第 { $line } 行之后的几行与前面不同，可能不是投掷记录
doubt-row = “{ $name }”这一行可能不是投掷记录；如果不是，请删去
doubt-above = 第 { $line } 行与后面隔开；如果它不是投掷记录，请删去
doubt-included = “{ $whole }”的次数可能已包含“{ $part }”的次数

## The race

choice-race = { sum }赛马
race-rule = 每个{ sum }是一匹马，掷出谁，谁走一步。
race-ready = 选一匹马吧！按空格开赛。
race-leads = 掷了 { $rolls } 次，“{ $sum }”领先
race-level = 掷了 { $rolls } 次，“{ $first }”和 “{ $second }”并驾齐驱
race-open = 掷了 { $rolls } 次，难分高下
race-won = 掷了 { $rolls } 次，“{ $sum }”获胜！
race-finish = 终点：{ $steps } 步
race-chance = 获胜概率
race-won-of = { $races } 场中获胜
race-races-won = 获胜场数
race-track = 赛道
race-steps = 步数
race-more = 另有 { $count } 匹：按 ← → 查看
race-with-seed = 模拟 { $count } 场比赛，先走 { $steps } 步者胜，种子 { $seed }
race-run-many = 比 { $count } 场
key-race = 开赛或暂停
hint-race = 开赛
key-race-100 = 比 100 场
hint-race-100 = 比 100 场
key-finish-nearer = 把终点移近
key-finish-further = 把终点移远
hint-finish = 终点
race-refused = 这场比赛无法进行
race-endless = 无限爆骰的马数没有尽头；请限定层数，如 d6!depth2
race-too-long = 比赛太长，无法算出获胜概率；用这些骰子，终点最多可设为 { $steps } 步
race-too-wide = 这些骰子的{ sum }太多，无法比赛；请减少骰子或面数
race-bad-steps = 比赛的步数须是 1 到 { $limit } 的整数
