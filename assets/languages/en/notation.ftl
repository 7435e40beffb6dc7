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
face-heads = H
face-tails = T
spinners = { $count } { $count ->
        [1] spinner
       *[other] spinners
    } numbered { $faces }
weighted-spinners = { $count } weighted { $count ->
        [1] spinner
       *[other] spinners
    } with { $faces }
trials = { $count } { $count ->
        [1] trial that succeeds
       *[other] trials that each succeed
    } with chance { $chance }
coins = { $count } { $count ->
        [1] coin, where heads counts 1
       *[other] coins, counting the heads
    }
faces-list = { $count ->
        [1] the one face { $faces }
       *[other] faces { $faces }
    }
faces-range = faces { $low } to { $high }
faces-spread = { $count } faces from { $low } to { $high }
keep-highest = { $dice }, keep the highest { $kept }
keep-lowest = { $dice }, keep the lowest { $kept }
keep-middle = { $dice }, keep the middle { $kept }
drop-both = { $dice }, drop the lowest { $low } and the highest { $high }
face-or-less = { $face } or less
face-or-more = { $face } or more
rerolling-once = { $dice }, rerolling { $faces } once
rerolling = { $dice }, rerolling { $faces } every time
raising = { $dice }, raising lower faces to { $faces }
lowering = { $dice }, lowering higher faces to { $faces }
exploding = { $dice }, exploding on { $faces }
compounding = { $dice }, exploding on { $faces } into one die
up-to-depth = { $dice } { $depth ->
        [1] at most once
       *[other] up to { $depth } times
    }
counting-face = { $dice }, counting those that show { $face }
counting-faces = { $dice }, counting those of { $faces }
doubled = { $words }, the result doubled
multiplied = { $words }, multiplied by { $next }
halved = { $words }, halved and rounded down
divided = { $words }, divided by { $next } and rounded down
highest-of = the { $count ->
        [1] higher
       *[other] highest
    } of { $others } and { $last }
lowest-of = the { $count ->
        [1] lower
       *[other] lowest
    } of { $others } and { $last }
listed = ,{" "}
difference-between = the difference between { $first } and { $second }
without-sign = the absolute value of { $words }
bracketed = ({ $words })
added = { $words }, added
negated = minus { $next }
plus = { $words }, plus { $next }
minus = { $words }, minus { $next }
many-terms = { $count } { dice-noun } in { $terms } terms

## Pools side by side

pools-needed = compare takes 2 to { $most } pools and got { $count }; quote each one, as in compare '2d6 + 1' 'd{"{"}1,5,9{"}"}'
pools-unquoted = a sign stands alone; quote a pool that has spaces, as in compare '2d6 + 1' d12
limit-pools = together, these pools are { $cause }; compare fewer or smaller ones
who-beats-whom = ‘> A’ is the chance that a row's { sum-noun } is greater than A's; a tie is not a win.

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
chances-total = these chances total { $total }, not 1; mend them, or write { $weights } if they are only in proportion
weight-negative = weights can't be negative; 0 leaves a face out
weight-missing = a weight is missing; write one as 2, 0.4 or 1/3
weight-form = percentages and exponents are not read; write a weight as 2, 0.4 or 1/3
weight-over-zero = a weight can't be divided by 0
weight-too-long = the weights are past the limit of { $limit } digits each, once scaled to whole numbers; round them
keep-none = at least one die must be kept, as in kh1
keep-too-many = { $kept } can't be kept of { $count } { dice-noun }; keep at most { $count }
drop-too-many = dropping { $dropped } of { $count } { dice-noun } leaves none; roll more or drop fewer
braces-expanded = the shell may have expanded braces, so quote the dice, as in '3d{"{"}1,2,3{"}"}'; to add terms, put + between them
unknown-character = { $character } is not understood here; dice look like 2d6+3, and questions (/ in the explorer) like >=10
keep-which = keep which dice? Write kh for the highest or kl for the lowest
drop-which = drop which dice? Write dl for the lowest or dh for the highest, or put + between two terms
two-keeps = a term can keep or drop at most twice, as in 3d20dl1dh1
keep-across = keeping across different dice is not supported: kh and kl choose among the dice of one term, and max(d6,d8) takes the better of two
braces-are-faces = braces list the faces of a die; group terms with ( and )
bracket-not-closed = the bracket is not closed; add )
bracket-not-opened = this bracket was never opened
too-nested = that is past the limit of { $limit } brackets within each other, or changes of one die
times-missing = a sign is missing before the bracket: +, - or *
factor-negative = a negative factor goes in brackets, as in d6*(-2)
divisor-form = dice can be divided only by a whole number above 0, as in 8d6/2
divisor-zero = nothing can be divided by 0
choice-form = max and min choose among two or more pools in brackets, as in max(d6,d8)
abs-form = abs takes one pool in brackets, as in abs(d6-d6)
count-is-a-number = the number of dice and of their sides are plain numbers, as in 3d6; put + between two terms
suffix-misplaced = this is not read here; straight after a die come ro, rr, min, max and !, then keeps, then cs, as in 4d6ro1kh3cs>=5
test-missing = which faces? Write a number, alone or after =, <= or >=, as in 2d6ro1 or 5d10cs>=8
bound-missing = min and max after a die need a face, as in 8d6min2
depth-form = depth follows an explosion and is a whole number, as in d6!depth2
binomial-chance = a chance is from 0 to 1, as in B(10,0.3) or B(10,1/6)
binomial-form = B takes a number of trials, 1 or more, and their chance, as in B(10,0.3) or B(10,1/6)
spinner-form = a spinner lists its numbers in brackets, as in spinner(1,2,2,5)
coins-unchanged = coins and trials are only counted; to keep, reroll or explode them, write them as dice, as in 3d{"{"}0,1{"}"}kh2
then-form = then stands between two rerolls, as in 2d6ro1 then ro2
bare-reroll = tools disagree on a bare r; write ro (once) or rr (until), with =, <= or >=
bare-comparison = tools disagree on < and >; write =, <= or >=
no-comparisons = a comparison is not part of the dice; ask about the sum with prob (/ in the explorer), or count successes with cs
not-equal = != explodes on a face, and this die has no { $face }; to ask for any other sum, use prob --question '!={ $face }' (/ in the explorer)
no-commands = ‘{ $command }’ is a command, and no part of the dice; write only the dice, as in 2d6+3
no-x = tools disagree on x; write ! to explode, or * to multiply
explode-and-keep = tools disagree on ! with keep; write !! to add each die's rolls into one
explode-and-count = cs counts each roll of a ! singly, so ! must be the last change; or write !! to add each die's rolls into one
explodes-for-ever = every face explodes, so this die would explode for ever
endless-too-large = these dice can't be followed far enough for every digit to be true; give each explosion a depth, as in d6!>=2depth9
no-outcomes = these dice can explode for ever, so they have no number of ways; give each explosion a depth, as in d6!depth9
no-last-sum = these dice can explode for ever, so there is no last { sum-noun }; ask for a little less than all the rolls, such as 99.9%
too-rare-to-draw = this is too rare for a picture of these dice; dicescope prob can answer it
too-far-out = the explosions can't be followed that far within the limits; ask about nearer { sum-plural }, for fewer digits, or give each explosion a depth
endless-twice = a die that explodes twice over needs a depth for each explosion, as in d6!!depth2!>=18depth1
rerolled-for-ever = every face is rerolled, so this die would be rerolled for ever
always-rerolled = every face is rerolled, so the first roll would never count
changes-too-deep = this die's outcomes are past the limit of { $limit } digits; use a smaller depth or fewer changes
changes-too-large = these changes make too many different faces to work out; use smaller dice, fewer exploding faces or a smaller depth

## What to write instead. Each suggestion is made from what was typed; "none" leaves one out.

write-keep = keep which dice? Write { $highest } for the highest or { $lowest } for the lowest
write-drop = drop which dice? Write { $lowest } for the lowest or { $highest } for the highest, or put + between two terms
write-dropped = -L and -H are not read; write { $dice }
write-compound = tools disagree on what ! does here; write { $dice } to add each die's rolls into one
write-times = write { $dice } to multiply
write-unlabelled = labels are not read; write { $dice }
write-once = { $repeats }# repeats a roll, and each repeat has the same chances; write { $dice }
write-without-command = ‘{ $command }’ is a command, and no part of the dice; write { $dice }
write-dice = dice are written with a d and their sides; write { $dice } if they are six-sided
write-added = these are several pools; write { $dice } to add them, or set them side by side with compare
write-failures = f is not read; write { $dice }, where a failure is -1 and a success is 1
write-reroll = tools disagree on a bare r; write ro (once) or rr (until), with =, <= or >=: { $once } or { $until }{ $roll20 ->
        [none] {""}
       *[other] ; Roll20 reads it as { $roll20 }
    }
write-test = tools disagree on < and >; write { $strict }{ $roll20 ->
        [none] {""}
       *[other] , or { $roll20 } as Roll20 reads it
    }
write-explode = write { $dice } to explode{ $times ->
        [none] {""}
       *[other] , or { $times } to multiply
    }
write-d = k is not read for d; write { $dice }{ $kept ->
        [none] {""}
       *[other] , or { $kept } for roll and keep
    }
write-question = a comparison is not part of the dice; ask a question about { $dice } with prob { $flag } (/ in the explorer){ $successes ->
        [none] {""}
       *[other] , or count successes with { $successes }
    }{ $roll20 ->
        [none] {""}
       *[other] {" "}(or { $roll20 }, as Roll20 reads it)
    }
