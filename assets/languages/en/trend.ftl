## Sweeps

sweep-n = n
sweep-dice = dice
sweep-sd = σ
sweep-gap = gap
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
