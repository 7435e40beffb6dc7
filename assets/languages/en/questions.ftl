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
event-count-exactly = exactly { $count } { dice-are } { $test }
event-count-at-least = at least { $count } { dice-are } { $test }
event-count-at-most = at most { $count } { dice-are } { $test }
event-count-above = more than { $count } { dice-are } { $test }
event-count-below = fewer than { $count } { dice-are } { $test }
event-count-between = { $low } to { $high } { several-dice-are } { $test }
dice-are = { $count ->
        [1] { die-is }
       *[other] { several-dice-are }
    }
die-is = die { $verb ->
        [show] shows
       *[be] is
    }
several-dice-are = dice { $verb ->
        [show] show
       *[be] are
    }
event-die = the { $die } { die-is } { $test }
event-one-die = one { die-is } { $test }
event-other-die = the other { die-is } { $test }
event-dice-equal = the { $left } die equals the { $right }
event-dice-unequal = the { $left } die differs from the { $right }
event-dice-at-least = the { $left } die is at least the { $right }
event-dice-at-most = the { $left } die is at most the { $right }
event-dice-above = the { $left } die is above the { $right }
event-dice-below = the { $left } die is below the { $right }
event-average = the average is { $test }
event-within = the { sum-noun } is within { $sigmas }σ of the mean
event-alike = at least { $count } dice match
event-not-alike = no { $count } dice match
event-note-pair = {" "}(for any two alike, ask ‘pair’)
event-note-dropped = {" "}(dropped dice count too)
event-same = all the dice match
event-not-same = some dice differ
event-different = no two dice match
event-not-different = some dice match
test-exactly = { $number }
test-at-least = at least { $number }
test-at-most = at most { $number }
test-above = above { $number }
test-below = below { $number }
test-between = from { $low } to { $high }
test-not = other than { $number }
test-multiple = a multiple of { $number }
test-factor = a factor of { $number }
test-composite = composite
test-square = a square number
test-even = even
test-odd = odd
test-prime = prime
formula-central = central { $percent }
formula-same = all match
formula-different = all differ
formula-any = any
formula-all = all
formula-first = first
formula-second = second
formula-third = third
formula-average = average
formula-within = within { $sigmas }σ
formula-pair = pair
formula-alike = { $count } of a kind
formula-is = { $name } { $test }

## Mistakes in a question: the cause, then the fix

question-samples = 7, >=10, 5..9, even, doubles, 7 given any 6, or 95%
question-expected = a sum, a range or a word is missing here; questions look like { question-samples }
question-unknown = ‘{ $word }’ is not understood in a question; questions look like { question-samples }
question-digits = ‘{ $word }’ is not understood here; write sums and faces in digits
question-other = ‘the other’ is understood only in questions like one even and the other odd
question-nearest = ‘{ $word }’ is not understood in a question; did you mean ‘{ $nearest }’?
question-formula = ‘{ $word }’ belongs in the dice, as in abs(d6-d6) or 2d6kl1; then ask about the result, as in even or >=4
question-ends = books disagree on whether this includes the ends; write ‘{ $with }’ for inclusive, or ‘{ $without }’ for exclusive
question-average-or-sum = this could be the average or the sum; write ‘{ $face }’ or ‘{ $sum }’
question-average-form = an average is compared with a number, as in average > 3.7 or average 3.4..3.6
question-places = a number in a question has at most { $places } decimals
question-how-many = how many dice? Say so first, as in exactly one 6, at least two sixes or no sixes
question-which-dice = which dice? Write all, any or sum, as in all even, any 6 or sum 7
question-reaches-back = the number before this could belong to it, or be a sum; write a range, as in 1..2 sixes or first 5..6, or put sum before that number
question-comma = this comma has two readings; write ‘{ $both }’ or ‘{ $either }’
question-not-or = not could cover one number or all of them; use brackets, as in not (7 or 11)
question-one-divisor = the next number could be a divisor or a sum; say each in full, as in multiple of 2 or multiple of 3
question-count-failing = count the dice that pass a test, not those that fail it, as in exactly one prime
question-alike = dice that match are asked for as in doubles, pair, three of a kind or different
question-number = a whole number is missing here, as in >=10, 5..9 or at least 8
question-whole = sums and faces are whole numbers, as in >=8; decimals are for an average, as in average > 3.7, and a central interval ends in %, as in 95%
question-too-large = a number in a question is past the limit of ±10^{ $power }
question-join = a word is missing between two parts; join them as in 7 or 11, odd and >=9, or 7 given any 6
question-one-condition = a question has one condition; join its parts with and, as in 7 given odd and any 6
question-not-opened = this bracket was never opened; brackets group events, as in not (7 or 11)
question-not-closed = a closing bracket is missing here; brackets group events, as in not (7 or 11)
question-chain = no whole number lies between these bounds, or their signs differ; write it as in 5<x<9
question-multiple = a multiple or a factor is of a number above 0, as in multiple of 3
question-percent = a central interval is one percentage on its own, as in 95% or 99.7%: above 0, at most 100, and with at most { $places } decimals
question-grouped = this could be one number or several; write ‘{ $one }’ for one, or ‘{ $several }’ for several
question-face-or-sum = this could be a face or a sum; write ‘{ $face }’ for a face, or ‘{ $sum }’ for the sum
question-other-or-sum = this could be the other die or the sum; write a range for the die, as in 5..6, or ‘{ $sum }’ for the sum
question-count-or-sum = { question-face-or-sum }; for a mix of faces, give a range, as in 5..6
question-too-long = the question is longer than the limit of { $limit } KiB; write neighbouring sums as a range, as in 5..9
question-too-deep = brackets and nots are nested past the limit of { $limit }

## Questions that have no answer

question-impossible = the condition can't happen with these dice, so nothing has a chance given it
question-not-counted = these dice don't give the { sum-noun }; write it in the dice, as in d6*d6, abs(d6-d6), 2d6kh1 or 5d10cs>=8
question-no-average = only dice that are added up have an average; ask about the result instead, as in >=4
question-no-such-die = there is no { $die } die; throw more dice
question-not-two-dice = that speaks of two dice; for any other number, say how many pass each test, as in exactly one 6 and at least one odd
question-bare-count = with this many dice, that could be read in several ways; write ‘{ $exactly }’, ‘{ $at_least }’ or ‘{ $all }’
question-explodes = exploding dice have no fixed number of faces to look at; ask about the sum, or leave out the !
question-would-fit = with these dice the question is { $cause }; { $dice } would fit
question-ask-less = with these dice the question is { $cause }; ask about fewer faces, or use smaller dice
bell-needs-range = --bell approximates one range of { sum-plural }, such as 5..9, >=10 or 95%; ask for one, or leave --bell out
bell-needs-spread = the { sum-noun } never varies, so there is no normal curve; leave --bell out

## Answers

interval = interval
ways-of-condition = { $ways } of the { $total } that the condition leaves
bell-exact = exact
bell-normal = normal
bell-corrected = corrected
