## What notation means

plain-dice = { $count } { $name ->
        [d2] two-sided { dice-noun }
        [d3] three-sided { dice-noun }
        [d4] four-sided { dice-noun }
        [d6] six-sided { dice-noun }
        [d8] eight-sided { dice-noun }
        [d10] ten-sided { dice-noun }
        [d12] twelve-sided { dice-noun }
        [d20] twenty-sided { dice-noun }
        [d1] one-sided { dice-noun }
       *[other] { dice-noun } with { $sides } sides
    }
dice-noun = { $count ->
        [1] die
       *[other] dice
    }
custom-dice = { $count } { dice-noun } with { $faces }
loaded-dice = { $count } loaded { dice-noun } with { $faces }
faces-list = { $count ->
        [1] the one face { $faces }
       *[other] faces { $faces }
    }
faces-range = faces { $low } to { $high }
faces-spread = { $count } faces from { $low } to { $high }
keep-highest = { $dice }, keep the highest { $kept }
keep-lowest = { $dice }, keep the lowest { $kept }
added = { $words }, added
negated = minus { $next }
plus = { $words }, plus { $next }
minus = { $words }, minus { $next }
many-terms = { $count } { dice-noun } in { $terms } terms
is-exactly = the sum is exactly { $sum }
is-at-least = the sum is at least { $sum }
is-at-most = the sum is at most { $sum }
is-above = the sum is above { $sum }
is-below = the sum is below { $sum }
is-between = the sum is from { $low } to { $high }

## Mistakes in notation: the cause, then the fix

too-long = the notation is longer than the limit of { $limit } KiB; write repeated dice once, as in 100d6
dice-needed = dice are needed, for example 2d6
one-die-needed = at least one die is needed, for example 1d6
far-too-many = that many dice are far past the limit; tens of thousands can be counted
out-of-range = the sums are out of range: the limit is ±10^{ $power }; use fewer dice or smaller numbers
whole-count = the number of dice, like any constant, must be a whole number, as in 2d6+3
whole-value = faces and sums must be whole numbers; scale them up, as in d{"{"}5,15{"}"} for 0.5 and 1.5
term-missing = a term is missing here; add dice or a number, as in 2d6+3
sign-missing = + or - is missing between the terms, as in 2d6+3
d-missing = the d is missing before the faces, as in 2d{"{"}1,2,3{"}"}
faces-missing = the faces are missing after d, as in 3d6 or 3d{"{"}1,2,4{"}"}
face-needed = a die needs at least one face, as in d6 or d{"{"}1,2{"}"}
face-missing = a face is missing here; list whole numbers, as in d{"{"}1,2,4{"}"}
comma-missing = a comma is missing between the faces, as in d{"{"}1,2,4{"}"}
not-closed = the brace is not closed; add { $close }
range-backwards = the range runs backwards; write { $low }..{ $high }
range-dots = a range of faces is written with two dots, as in d{"{"}1..6{"}"}
weight-needed = some face needs a weight above 0
weight-negative = weights can't be negative; 0 leaves a face out
weight-missing = a weight is missing; write one as 2, 0.4 or 1/3
weight-form = percentages and exponents are not read; write a weight as 2, 0.4 or 1/3
weight-over-zero = a weight can't be divided by 0
weight-too-long = the weights are past the limit of { $limit } digits each, once scaled to whole numbers; round them
keep-which = keep which dice? Write kh{ $n } for the highest or kl{ $n } for the lowest
drop-which = drop which dice? Write dl{ $n } for the lowest or dh{ $n } for the highest, or put + between two terms
keep-none = at least one die must be kept, as in kh1
keep-too-many = { $kept } can't be kept of { $count } { dice-noun }; keep at most { $count }
drop-too-many = dropping { $dropped } of { $count } { dice-noun } leaves none; roll more or drop fewer
one-suffix = a term can keep or drop only once; put + or - between terms
no-rerolls = rerolls are written as faces: a d6 that rerolls 1s is d{"{"}2..6{"}"}, or d{"{"}1,2..6:7{"}"} if it rerolls only once
no-exploding = exploding dice are not supported, because their sums have no end; list the faces up to a cut-off instead
no-division = division is not supported; list the divided faces, as in d{"{"}0,1,1,2,2,3{"}"}
no-parentheses = parentheses are not supported; write the terms out, as in 2d6-1d4-1
no-times = multiplication is not supported; write 2d6 for two dice, or d{"{"}2,4,6,8,10,12{"}"} for one doubled
times-which = multiplying is ambiguous; write { $more } for more dice, or { $scaled } for each face times { $factor }
no-comparisons = a comparison is not part of the dice; ask about the sum with prob { $flag } (/ in the explorer), or count successes with { $dice }
braces-expanded = the shell may have expanded braces, so quote the dice, as in '3d{"{"}1,2,3{"}"}'; to add terms, put + between them
unknown-character = { $character } is not understood here; dice look like 2d6+3, and questions (/ in the explorer) like >=10
question-form = a question is a sum or a range: 7, <300, >=10 or 5..9

