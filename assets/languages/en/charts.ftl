## Charts

chart-title = { $count ->
        [1] The { sum-noun } of
       *[other] { $counted ->
           *[sum] Sums
            [heads] Heads
            [product] Products
            [difference] Differences
            [successes] Successes
            [highest] Highest rolls
            [result] Results
            [average] Averages
        } compared:
    } { $dice }
legend = { $dice }: mean { $mean }, σ { $sd }
chart-remark = { $dice }: { $remark }
normal-curve = normal curve with the same mean and σ
normal-curves = normal curves with the same mean and σ
legend-strong = Strong colour: { $event }
legend-shaded = Shaded: { $event }
legend-half-steps = continuity correction
legend-excluded = ruled out by the condition
ratio = exact ÷ normal, log scale: { $least } to { $greatest }
zigzag-greatest = likeliest in each bar
zigzag = { $count } { sum-plural } to a bar zigzag: solid to the rarest
legend-ways = Above each bar: its number of ways
legend-both = both
no-bell = No bell: the { sum-noun } never varies.

## Writing a picture

too-many-panels = a sheet holds at most { $limit } panels, and got { $count }; quote a pool that has spaces or braces
label-each-pool = give --label once for each pool, in their order (pools: { $pools }, labels: { $labels })
bad-size = write the width and height in pixels, each from { $least } to { $most }, as in 1920x1080
chart-too-small = { $size } is too small for this chart to be read; --size { $larger } would fit
no-font-has = no installed font can draw { $characters }, so a box stands in its place; an SVG keeps every character
no-shaping = a PNG sets letters one by one from left to right, which spoils Arabic, Hebrew and Indic text; an SVG keeps it right

## The running average

running-average = Average of the { sum-plural } so far
running-share = Relative frequency so far: { $event }
running-rolls = number of rolls, n (log scale)
running-rolls-given = rolls that met the condition, n (log scale)
running-average-now = average { $average } after { $rolls } { $rolls ->
        [1] roll
       *[other] rolls
    }
running-share-now = { $hits } of { $rolls }: { $share }
running-mean = exact mean { $mean }
running-chance = exact chance { $chance }
running-exact = exact value
running-funnel = ±2σ/√n
qq-normal = quantile of the normal distribution, in σ
qq-exact = Q–Q: each { sum-noun }, in σ from the mean
qq-diagonal = a normal distribution
qq-marks = the dice
bar-is-one-of = each bar: one { sum-noun } in { $count }
so-many-dice = { $count } { $count ->
        [one] die
       *[other] dice
    }
copies-title = { $dice } as copies of { $before }
copies-recipe = a copy for each face, shifted and stacked, makes { $dice }
copies-scaled = a copy for each face, shifted, scaled and stacked, makes { $dice }
copies-grouped = a copy for each face, shown in groups, stacks up to { $dice }
copy-from = from
window-die = × die
window-products = products
