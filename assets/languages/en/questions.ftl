## What a question means

event-given = { $event }, given that { $given }
event-central = the { sum-noun } is in the central { $percent }
event-and = {" "}and{" "}
event-or = {" "}or{" "}
event-not = not ({ $event })
event-sum = the { sum-noun } is { $test }
event-sum-exactly = the { sum-noun } is exactly { $number }
event-sum-listed = the { sum-noun } is { $sums }
event-any = some { die-is } { $test }
event-none = no { die-is } { $test }
event-all = every { die-is } { $test }
event-only-die = the { die-is } { $test }
event-both = both { several-dice-are } { $test }
event-count-all = all { $count } { several-dice-are } { $test }
event-count = { $sign ->
        [equal] exactly
        [at-least] at least
        [at-most] at most
        [above] more than
       *[below] fewer than
    } { $count } { dice-are } { $test }
event-count-between = { $low } to { $high } { several-dice-are } { $test }
dice-are = { $count ->
        [1] { die-is }
       *[other] { several-dice-are }
    }
die-is = { $verb ->
        [coin] coin shows
        [show] die shows
       *[be] die is
    }
several-dice-are = { $verb ->
        [coin] coins show
        [show] dice show
       *[be] dice are
    }
event-die = the { $die } { die-is } { $test }
event-one-die = one { die-is } { $test }
event-other-die = the other { die-is } { $test }
event-dice-compared = { $sign ->
        [equal] the { $left } die equals the { $right }
        [unequal] the { $left } die differs from the { $right }
        [at-least] the { $left } die is at least the { $right }
        [at-most] the { $left } die is at most the { $right }
        [above] the { $left } die is above the { $right }
       *[below] the { $left } die is below the { $right }
    }
event-average = the average is { $test }
event-deviation = the { sum-noun } is { $bound ->
        [at-most] within { $sigmas }σ of
       *[other] { deviation-bound } { $sigmas }σ { deviation-side }
    } the mean
deviation-bound = { $bound ->
        [at-least] at least
        [above] more than
       *[below] less than
    }
deviation-side = { $side ->
        [above] above
        [below] below
       *[either] from
    }
event-alike = at least { $count } { dice-or-coins } match
event-not-alike = no { $count } { dice-or-coins } match
event-note-dropped = {" "}(dropped dice count too)
event-same = all the { dice-or-coins } match
event-not-same = some { dice-or-coins } differ
event-different = no two { dice-or-coins } match
event-not-different = some { dice-or-coins } match
dice-or-coins = { $counted ->
        [heads] coins
       *[other] dice
    }
test-bound = { $sign ->
        [equal] { $number }
        [unequal] other than { $number }
        [at-least] at least { $number }
        [at-most] at most { $number }
        [above] above { $number }
       *[below] below { $number }
    }
test-between = from { $low } to { $high }
test-multiple = a multiple of { $number }
test-factor = a factor of { $number }
test-property = { $name ->
        [composite] composite
        [square] a square number
        [heads] heads
        [tails] tails
        [even] even
        [odd] odd
       *[prime] prime
    }
formula-central = central { $percent }
formula-same = all match
formula-different = all differ
formula-any = any
formula-all = all
formula-position = { $position ->
        [first] first
        [second] second
       *[third] third
    }
formula-average = average
formula-deviation = { $bound ->
        [at-most] within { $sigmas }σ
       *[other] { deviation-bound } { $sigmas }σ { deviation-side } mean
    }
formula-pair = pair
formula-alike = { $count } of a kind
formula-is = { $name } { $test }

## Mistakes in a question: the cause, then the fix

question-samples = 7, >=10, 5..9, even, doubles, 7 given any 6, or 95%
question-unfinished = the question stops short; questions look like { question-samples }
question-unknown = ‘{ $word }’ is not understood in a question; questions look like { question-samples }
question-misplaced = ‘{ $word }’ is not understood after the words before it; questions look like { question-samples }
question-nearest = ‘{ $word }’ is not understood here; did you mean ‘{ $nearest }’?
question-no-meaning = these words don't make a question together; questions look like { question-samples }
question-join = ‘{ $word }’ is not understood after the words before it; if it begins another part, put and, or or given first
question-other = the other die is understood only in questions like one even and the other odd
question-some-dice = the sum of only some of the dice can't be asked about; throw just those, or keep them as in 3d6kh2
question-formula = this belongs in the dice, as in abs(d6-d6) or 2d6kl1; then ask about the result, as in even or >=4
question-average-form = an average is compared with a number, as in average > 3.7 or average 3.4..3.6
question-deviation = a distance from the mean is asked for as in within 2 sd, at least 2 sd from the mean or more than 1 sd above the mean
question-how-many = how many dice? Say so first, as in exactly one 6, at least two sixes or no sixes
question-which-dice = which dice? Write all, any or sum, as in all even, any 6 or sum 7
question-alike = dice that match are asked for as in doubles, pair, three of a kind or different
question-whole = sums and faces are whole numbers, as in >=8; decimals are for an average, as in average > 3.7, and a central interval ends in %, as in 95%
question-places = a number in a question has at most { $places } decimals
question-too-large = a number in a question is past the limit of ±10^{ $power }
question-one-condition = a question has one condition; join its parts with and, as in 7 given odd and any 6
question-not-opened = this bracket was never opened; brackets group events, as in not (7 or 11)
question-not-closed = a closing bracket is missing here; brackets group events, as in not (7 or 11)
question-chain = no whole number lies between these bounds, or their signs differ; write it as in 5<x<9
question-multiple = a multiple or a factor is of a number above 0, as in multiple of 3
question-percent = a central interval is one percentage on its own, as in 95% or 99.7%: above 0, at most 100, and with at most { $places } decimals
question-too-long = the question is longer than the limit of { $limit } KiB; write neighbouring sums as a range, as in 5..9
question-too-deep = brackets are nested past the limit of { $limit }
question-too-many-readings = this has too many parts or readings to go through; use brackets and ranges, and name what each test is about

## Questions that may mean something else

question-several = this can be read in several ways
question-very-many = this can be read in more ways than are listed
question-contradiction = these parts contradict each other, so the chance would be 0
question-no-such-face = no die has the face { $face }
question-other-number = this speaks of { $count } { $count ->
        [1] die
       *[other] dice
    }, but another number is thrown; change the dice, or leave their number out
question-other-matches = this may forbid the other dice to match each other, which can't be asked; to allow that, write { $count } of a kind and not { $more } of a kind
question-offers = { $cause }; { $count ->
        [1] if you mean this, write it so:
       *[other] write the one that you mean:
    }
question-offer = ‘{ $spelling }’: { $words }
question-vague = now ambiguous; ask { $spellings }

## Questions that have no answer

question-impossible = the condition can't happen with these dice, so nothing has a chance given it
question-not-counted = these dice don't give the { sum-noun }; write it in the dice, as in d6*d6, abs(d6-d6), 2d6kh1 or 5d10cs>=8
question-no-coins = only coins have heads and tails; throw some, as in 3 coins or coin+d6
question-coin-or-die = this takes a coin for a die, or a die for a coin; ask about each, as in first heads and second even
question-no-average = only dice that are added up have an average; ask about the result instead, as in >=4
question-no-such-die = there is no { $die } die; throw more dice
question-not-two-dice = that speaks of two dice; for any other number, say how many pass each test, as in exactly one 6 and at least one odd
question-not-added = these dice are not added up, so they have no sum; ask about the result, as in result 5, or throw { $dice }
question-explodes = exploding dice have no fixed number of faces to look at; ask about the sum, or leave out the !
question-would-fit = with these dice the question is { $cause }; { $dice } would fit
question-ask-less = with these dice the question is { $cause }; ask about fewer faces, or use smaller dice
bell-needs-spread = the { sum-noun } never varies, so there is no normal curve; leave --bell out

## Ways to go on, under the field

question-field = Ask a question
question-invitation = Type one, or choose with ↓. Leave it empty to drop the question.
question-choose = { $cause }: choose with ↓
go-on-given = …, given that { $words }
go-on-and-given = …, and given that { $words }
go-on-and = … and { $words }
go-on-or = … or { $words }
go-on-more = ↓ more

## Answers

interval = interval
ways-of-condition = { $ways } of the { $total } that the condition leaves

## Other distributions, to hold an answer against

yardstick-exact = exact
yardstick-normal = normal
yardstick-corrected = corrected
yardstick-chebyshev = Chebyshev
yardstick-poisson = Poisson
yardstick-separator = ,{" "}
yardstick-needs-range = { $flag } approximates one range of { sum-plural } or its two tails, such as 5..9, within 2 sd or 95%; ask for one, or leave { $flag } out
no-poisson = a Poisson distribution suits only { sum-plural } from 0 up, with a mean above 0 and at most 10^{ $power }
legend-no-poisson = no Poisson distribution suits these dice
legend-poisson = Poisson distribution with the same mean
choice-poisson = Poisson with the same mean
lesson-blank-sd = this blank needs a distance from the mean, as in at least 2 sd from the mean
