## Names of quantities

# What the dice count: alone, as over a column; in a sentence; and in the plural.
sum = { $counted ->
       *[sum] sum
        [heads] heads
        [product] product
        [difference] difference
        [successes] successes
        [highest] highest
        [result] result
        [average] average
    }
sum-noun = { $counted ->
        [heads] number of heads
        [successes] number of successes
        [highest] highest roll
       *[other] { sum }
    }
sum-plural = { $counted ->
        [heads] results
        [successes] results
       *[other] { sum-noun }s
    }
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
corrected-gap = corrected gap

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
no-ends = no lowest and no highest
and-down = { $high } and down
and-up = { $low } and up
sums-between = { $first }, …, { $high } ({ $count } in all)
ways-of = { $ways } of { $total }
chance-that = The chance that { $event }:
first-sum-is = The chance that the first { sum-noun } is:
reaching = Rolling again and again, the running total hits exactly { $target }:
no-spread = none: the { sum-noun } never varies
corrected-gap-is = Corrected gap: the normal curve's worst cumulative error, at the bars' edges.
whole-in-json = Long numbers are shortened here; --format json has every digit.
rolled-with-seed = { $times } { $times ->
        [1] roll
       *[other] rolls
    }; repeat with --seed { $seed }
never-rolled = Lower and higher { sum-plural } were never rolled.
distance-is = Distance: { $distance } of the rolls would have to change for observed to equal expected.

