### Simplified Chinese, model-translated from the English catalogue.

## Charts

chart-title = { $dice } 的{ sum }
legend = { $dice }：均值 { $mean }，σ { $sd }
chart-remark = { $dice }：{ $remark }
normal-curve = 均值和 σ 相同的正态分布
normal-curves = 均值和 σ 相同的正态曲线
legend-strong = 深色部分：{ $event }
legend-shaded = 阴影部分：{ $event }
legend-half-steps = 连续性校正
legend-excluded = 被条件排除
ratio = 精确值 ÷ 正态（对数刻度）：{ $least } 到 { $greatest }
zigzag-greatest = 每根柱子中的最高者
zigzag = 每根柱子的 { $count } 个{ sum }高低交错：实色画到最低者
legend-ways = 柱子上方的数：方案数
legend-both = 重叠
no-bell = 没有正态曲线：{ sum }是定值。

## Writing a picture

too-many-panels = 一张图最多 { $limit } 个小图，而给了 { $count } 个；含空格或花括号的骰子请加引号
label-each-pool = 请按顺序为每组骰子各写一次 --label（骰子 { $pools } 组，标签 { $labels } 个）
bad-size = 请写宽和高的像素数，各在 { $least } 到 { $most } 之间，如 1920x1080
chart-too-small = { $size } 太小，这张图会看不清；用 --size { $larger } 就放得下
no-font-has = 已安装的字体都画不出 { $characters }，已用方框代替；SVG 会保留所有字符
no-shaping = PNG 从左到右逐个排字，阿拉伯文、希伯来文和印度诸文字会显示错误；SVG 能正确保留

## The running average

running-average = 到目前为止{ sum }的平均值
running-share = 到目前为止的频率：{ $event }
running-rolls = 投掷次数 n（对数刻度）
running-rolls-given = 满足条件的投掷次数 n（对数刻度）
running-average-now = { $rolls } 次后平均 { $average }
running-share-now = { $rolls } 次中 { $hits } 次：{ $share }
running-mean = 精确均值 { $mean }
running-chance = 精确概率 { $chance }
running-exact = 精确值
running-funnel = ±2σ/√n
qq-normal = 正态分布的分位数（单位 σ）
qq-exact = Q–Q 图：各{ sum }离均值几个 σ
qq-diagonal = 正态分布
qq-marks = 骰子
bar-is-one-of = 每根柱子：{ $count } 个{ sum }取一个
so-many-dice = { $count } 个骰子
copies-title = { $dice }：由 { $before } 的副本堆成
copies-recipe = 每一面复制一份，平移后堆起来，就是 { $dice }
copies-scaled = 每一面复制一份，平移、缩放后堆起来，就是 { $dice }
copies-grouped = 每一面复制一份（分组显示），堆起来就是 { $dice }
copy-from = 原来
window-die = × 骰子
window-products = 乘积
