## Sweeps

sweep-n = n
sweep-dice = dice
sweep-sd = σ
sweep-excluded = Where there is no chance, the condition can't happen.
half-rises = The chance first passes a half at n = { $n }, with { $chance }.
half-falls = The chance first falls below a half at n = { $n }, with { $chance }.
progress-sweep = Counting
bad-dice-count = a number of dice is a whole number, 1 or more
sweep-too-few = these dice keep or drop some, so they need n to be { $fewest } or more
sweep-backwards = --from { $from } is above --to { $to }, so there is no n to count; swap them
sweep-would-fit = this sweep is { $cause }; --to { $to } would fit
sweep-past-sums = past the limit on the size of a sum
sweep-out-of-range = so many dice are { sweep-past-sums }

## The chart

trend-heading = From { $from } to { $to }
trend-asked = The question: { $event }
trend-axis = number of { hint-dice }, n
trend-width = width
trend-title-width = width of the { $interval }
trend-title-mean = mean of the { sum-noun }
trend-title-sd = σ of the { sum-noun }
trend-title-gap = { largest-gap }
trend-half = a half
trend-every = one n in every { $count }

## The view

trend-title-ridges = The shape for each n, all on one scale
trend-title-settling = The shape for each n, standardised: in σ from its mean
trend-invite = Ask a question with / to plot its chance against n: try any 6, or 95%.
trend-invite-sums = Ask a question with / to plot its chance against n: try >=3, or 95%.
trend-invite-short = Ask with / to plot a chance.
half-never = The chance stays on one side of a half up to n = { $n }.
key-bar = Choose n
key-bar-ends = First or last n
choice-ridges = The shape for each n
choice-chance = The answer to the question
choice-mean = The mean
choice-sd = The spread, σ
choice-gap = The { corrected-gap } from normal
choice-skewness = The skewness
choice-kurtosis = The excess kurtosis
choice-settling = The shapes, standardised
