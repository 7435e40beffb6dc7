## Names of quantities

sum = sum
ways = ways
chance = chance
at-most = at most
at-least = at least
fraction = fraction
otherwise = otherwise
remainder = remainder
ordered-ways = ordered ways
range = range
mean = mean
variance = variance
standard-deviation = standard deviation
skewness = skewness
excess-kurtosis = excess kurtosis
median = median
modes = most likely
greater = greater
equal = equal
less = less
observed = observed
expected = expected
share = share

## Text output

heading = { $dice }: { $words }
outcome-count = { $count } { $count ->
        [1] outcome
       *[other] outcomes
    }
digit-count = {" "}({ $digits } { $digits ->
        [1] digit
       *[other] digits
    })
sum-range = { $low } to { $high }
sums-between = { $count } sums from { $low } to { $high }
ways-of = { $ways } of { $total }
chance-that = The chance that { $event }:
first-sum-is = The chance that the first sum is:
reaching = Rolling again and again, the running total hits exactly { $target }:
no-spread = none: the sum never varies
whole-in-json = Long numbers are shortened here; --format json has every digit.
rolled-with-seed = { $times } { $times ->
        [1] roll
       *[other] rolls
    }; repeat with --seed { $seed }
never-rolled = Lower and higher sums were never rolled.
distance-is = Distance: { $distance } of the rolls would have to change for observed to equal expected.

## Charts

chart-title = { $count ->
        [1] The sum of
       *[other] Sums compared:
    } { $dice }
chance-at-least = chance of at least this sum
chance-at-most = chance of at most this sum
log-scale = log scale
sums-per-bar = { $count } sums to a bar
legend = { $dice }: mean { $mean }, σ { $sd }
normal-curve = normal curve with the same mean and σ
no-bell = No bell: the sum never varies.

## Limits

limit-memory = past the limit of { $limit } GiB of counts
limit-time = past the limit of { $limit } seconds of counting
limit-digits = past the limit of { $limit } digits in a count
limit-no-room = past the memory that this computer has free
limit-abandoned = no longer wanted
limit-would-fit = these dice are { $cause }; { $dice } would fit
limit-use-fewer = these dice are { $cause }; use fewer or smaller dice
limit-reach = this target is { $cause }; targets up to { $target } would fit
limit-times = that is past the limit of { $limit } dice thrown in all; --times { $times } would fit

## The command line

error = error
note = note
did-you-mean = ‘{ $word }’ is neither dice nor a command; did you mean { $command }?
dice-before-command = ‘{ $dice }’ stands before the command; put the dice after it, as in dicescope table 2d6
empty-range = --at-least { $low } is above --at-most { $high }, so no sum is asked about; swap them
digits-zero = this format counts significant digits, so --digits must be at least 1
two-pools = compare takes two pools and got { $count }; quote each one, as in compare '2d6 + 1' 'd{"{"}1,5,9{"}"}'
reach-arguments = reach takes a die and a target, as in reach d6 10; quote braces, as in 'd{"{"}1,2{"}"}'
reach-one-die = reach takes one die and nothing else, as in reach d6 10
reach-positive = reach needs a die whose faces are all above 0, or the total might never pass the target
reach-target = the target must be a whole number, 0 or more, and not ‘{ $target }’
chart-ending = can't tell the kind of picture from ‘{ $path }’; end the name with .svg or .png
split-pool = each argument is a pool of its own; quote one that has spaces, as in '2d6 + 3'
too-many-series = a chart holds at most { $limit } pools, and got { $count }; quote a pool that has spaces or braces
cannot-write = can't write { $path }: { $cause }
standard-output = the output
saved = Saved { $path }
no-chinese-font = no installed font has Chinese, so the labels are in English; an SVG keeps them
no-title-font = no installed font has every character of the title; an SVG keeps them
dumb-terminal = TERM=dumb can't show the explorer, so here is the table
terminal-failed = the terminal can't be used: { $cause }; dicescope table DICE works without one
progress-rows = Writing
progress-rolls = Rolling

