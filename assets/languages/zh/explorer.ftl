### Simplified Chinese, model-translated from the English catalogue.

## The views

shape = 形状
outcomes = 结果
recurrence = 状态转移
algorithm = 算法
roll = 投掷
trend = 趋势

## Around every view

counting = 计算中…
counting-dice = 计算中… { $dice }
page-of = 第 { $page }/{ $pages } 页
last-page = 这是最后一页。按 L 查看其他课程。
lesson-leave-title = 要离开课程吗？
lesson-stay = 留在这一页
lesson-leave = 离开课程
peak = 峰值
statistics-of = { sum }：{ $first }
statistics-given = 已知 { $condition }：{ $first }
no-answer = 无答案
every-digit = 按 w 查看每一位数字
hidden-status = 答案已隐藏：按 v 揭晓
hidden-headline = 精确答案已隐藏。
hidden-advice = 按 5 掷骰子猜一猜，或按 v 揭晓。
reveal-first = 这会泄露答案。请先按 v 揭晓。
sums-too-large = 点数和会超出范围。
cannot-change = 那样骰子会无休止地爆炸或重掷，或者点数和会超出范围。
over-budget = 加上已固定和正在显示的骰子，计数将超过 { $limit } GiB 的上限。请取消固定，或减少骰子。
use-the-editor = 这是自定义骰子：请在“形状”视图中按 e 编辑。
saving = 正在保存… { $percent }%
large-table = 表格约有 { $size } MB
save-both = 保存图表和表格
save-chart-only = 只保存图表
nothing-to-save = 还没有可保存的内容。
saved-in = 已将 { $files } 保存到 { $folder }
still-saving = 上一次保存还没有完成。
more-below = ↓ 还有 { $count } 行
more-right = 更多 →
sums-apart = 可能的{ sum }每隔 { $step } 一个

## Fields, menus and whole numbers

dice-field = 骰子
help-title = 按键
lessons-title = 课程
whole-ways = { $event } 的方案数
whole-fraction = P({ $event }) 的最简分数
whole-total = 全部结果数
whole-condition = 满足条件的方案数
whole-roll = 掷出 { $roll } 的方案数
copied = 已发送到剪贴板（需要终端支持）。

## Shape

title-exactly = 各{ sum }的概率
title-at-least = 至少为该{ sum }的概率
title-at-most = 至多为该{ sum }的概率
title-log = 对数刻度
bar-is-mean = 每根柱子：{ $count } 个{ sum }的平均
bar-is-several = 每根柱子 { $count } 个{ sum }
residual = 精确值 − 正态（已放大）：最大 { $largest }
residual-possible = 可能的{ sum }处，精确值 − 正态：最大 { $largest }
title-density = 概率密度
table-given = 已知 { $condition }
bars-before-condition = 未加条件
title-editor = 一个骰子
axis-full = 完整范围
axis-fixed = 固定坐标轴
axis-standardised = 标准化（单位 σ）
axis-average = 每个骰子的平均点数
no-standardised = 没有 σ：{ sum }不变
no-average = 没有平均点数：这些骰子不只是相加
normal-name = 正态曲线
largest-gap = 与正态的{ corrected-gap }
cursor-aside = 光标处：{ $event }，占 { $chance }
within-sigma = ±1σ 内
pinned = { $dice }（已固定）
odds-wins = 胜
odds-average-wins = 平均点数 { odds-wins }
odds-ties = 平
odds-loses = 负
comparing = 比较中…
cannot-compare = 比较{ $cause }
too-many-faces = 编辑器最多容纳 { $limit } 个面。更大的骰子请按 Enter 输入。
preset-fair = 均匀
preset-coin = 硬币
preset-loaded = 灌铅
preset-skewed = 偏斜
preset-u-shaped = U 形

## Outcomes

title-grid = { $pairs } 对点数中有 { $count } 对得到 { $sum }
title-grid-hidden = 每一对点数的结果是多少？
title-grid-asked = { $pairs } 对点数中有 { $count } 对：{ $event }
title-grid-given = 剩下的 { $pairs } 对中有 { $count } 对：{ $event }
grid-in-view = 屏幕上只能显示 { $count } 对
grid-caption = 纵向是第一个骰子，横向是第二个。
grid-caption-any = 纵向是第一个，横向是第二个。
grid-weighted = 每对点数按权重（×）之积计数：{ $terms } = { $ways }。
grid-chances = 每一对的概率是两个概率之积：{ $terms } = { $ways }。
title-rolls = 有 { $count } 种组合凑成 { $sum }
title-rolls-many = 凑成 { $sum } 的组合
no-rolls = 无法列出这些点数组合。
no-rolls-advice = 列表适用于相加的骰子，方格适用于任意两个不爆炸的骰子。按 5 可以看这些骰子实际投掷。
rolls-caption = 每种组合有几种排列，就算几种方案。
rolls-weighted = 每种组合的方案数是排列数乘以各面的权重。
so-many-heads = { $sum } 枚正面
rolls-chances = 每种组合的概率是排列数乘以一种排列的概率。
orderings-times-weight = = { $orderings } × 权重 { $weight }
rolls-end = 共 { $ways }
way-count = { $ways } 种方案
rolls-go-on = 第 { $first }–{ $last } 种，后面还有。共 { $ways }
rolls-gave-up = 其余的点数组合太难找了。共 { $ways }

## Recurrence

no-recurrence = 这些骰子没有“上一行”。
no-recurrence-advice = 骰子被保留、舍弃或代入算式时，新骰子的作用取决于其他骰子各自的点数，而不只是它们的和。按 Enter 试试 4d6。
no-dice = 没有骰子
window-recipe = 把骰子翻转后滑动，上下两根柱子相乘，再全部加起来
pascal = 杨辉三角
last-die = { $counted ->
        [heads] 硬币
       *[other] 骰子
    }

## Hints in the footer

hint-page = 翻页
hint-dice = { $counted ->
        [heads] 硬币数
       *[other] 骰子数
    }
hint-trials = 试验次数
hint-type-dice = 输入骰子
hint-ask = 提问
hint-lessons = 课程
hint-faces = 面数
hint-save = 保存
hint-help = 帮助
hint-choices = 更多
hint-drop-question = 取消问题
hint-plain = 还原图形
hint-unpin = 取消固定
hint-restore-page = 还原本页
hint-quit = 退出
hint-apply = 确定
hint-cancel = 取消
hint-earlier = 之前的骰子
hint-examples = 示例
hint-choose = 选择
hint-go = 执行
hint-close = 关闭
hint-number = 换一个数
hint-scroll = 滚动
hint-copy = 复制
hint-axis = 坐标轴
hint-bell = 正态曲线
hint-pin = 固定
hint-edit = 编辑骰子
hint-face = 选面
hint-weight = 权重
hint-preset = 预设
hint-done = 完成
hint-scroll-rolls = 滚动
hint-slide = 滑动窗口
hint-stack = 堆叠副本
hint-take-offer = 播放建议的骰子
hint-play = 播放
hint-step = 单步
hint-row = 整行
hint-ends = 开头/结尾
hint-roll-1 = 掷一次
hint-run = 连续

## Lines of the help

key-next-page = 下一页
key-previous-page = 上一页
key-dice = 增减一个骰子
key-ten-dice = 增减十个骰子
key-cursor = 移动光标
key-cursor-ends = 最小或最大{ sum }
key-select = 加方向键：选择范围
key-choices = 本视图的选项
key-type-dice = 输入任意骰子
key-ask = 提问
key-lessons = 课程列表
key-more-faces = 多一个面
key-fewer-faces = 少一个面
key-whole = 查看每一位数字
key-save = 保存当前内容
key-hide = 隐藏或揭晓答案
key-language = 切换到英文 English
key-view = 切换到某个视图
key-next-view = 下一个视图
key-back = 退回一步
key-suspend = 挂起
key-help = 本帮助
key-quit = 退出
group-dice = 骰子
group-sums = 点数和
group-class = 课堂
group-program = 导航
key-axis = 切换五种坐标轴
key-bell = 正态曲线
key-pin = 固定分布以便比较
key-edit = 编辑骰子
key-face = 选择一个面
key-heavier = 增加这一面的权重
key-lighter = 减少这一面的权重
key-preset = 预设的骰子
key-edit-done = 关闭编辑器
key-earlier-rolls = 前面的组合
key-later-rolls = 后面的组合
key-slide = 滑动窗口
key-stack = 堆叠副本
key-take-offer = 播放建议的骰子
key-play = 播放
key-steps = 后退或前进一步
key-run-ends = 跳到开头或结尾
key-row = 完成这一行
key-row-back = 后退一行
key-roll-1 = 掷 1 次
key-roll-many = 掷 { $count } 次
key-run = 连续投掷
key-clear = 清空并换一个种子


## The lists of choices

group-bars = 柱子表示
group-axis = 坐标轴
group-switches = 开关
group-numbers = 数字表示
group-method = 方法
group-mistake = 错误
choice-axis-fitted = 适应常见的{ sum }
choice-axis-full = 所有可能的{ sum }
choice-axis-fixed = 固定：看山丘平移
choice-axis-standardised = 标准化：看形状稳定下来
choice-axis-average = 每个骰子的平均：看它变窄
choice-log = 对数刻度
choice-fractions = 分布列：分数、E(X) 和 Var(X)
choice-copies = 副本堆叠
choice-window = 滑动窗口
choice-ways = 方案数
choice-chances = 概率
choice-qq = 与正态对照的 Q–Q 图
choice-hide = 隐藏答案
choice-mistake = 选择一种错误
