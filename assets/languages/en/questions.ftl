## What a question means

event-given = { $event }, given that { $given }
event-central = the sum is in the central { $percent }
event-and = {" "}and{" "}
event-or = {" "}or{" "}
event-not = not ({ $event })
event-sum = the sum is { $test }
event-sum-exactly = the sum is exactly { $number }
event-sum-listed = the sum is { $sums }
event-any = some die is { $test }
event-none = no die is { $test }
event-all = every die is { $test }
event-first = the first die is { $test }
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
test-even = even
test-odd = odd
test-prime = prime
formula-central = central { $percent }
formula-same = all match
formula-different = all differ
formula-any = any
formula-all = all
formula-first = first
formula-is = { $name } { $test }

## Mistakes in a question: the cause, then the fix

question-samples = 7, >=10, 5..9, even, doubles, 7 given any 6, or 95%
question-expected = a sum, a range or a word is missing here; questions look like { question-samples }
question-unknown = ‘{ $word }’ is not understood in a question; questions look like { question-samples }
question-number = a whole number is missing here, as in >=10, 5..9 or at least 8
question-whole = sums and faces are whole numbers, as in >=8; a central interval ends in %, as in 95%
question-too-large = a number in a question is past the limit of ±10^{ $power }
question-join = a word is missing between two parts; join them as in 7 or 11, odd and >=9, or 7 given any 6
question-one-condition = a question has one condition; join its parts with and, as in 7 given odd and any 6
question-not-opened = this bracket was never opened; brackets group events, as in not (7 or 11)
question-not-closed = a closing bracket is missing here; brackets group events, as in not (7 or 11)
question-chain = no whole number lies between these bounds, or their signs differ; write it as in 5<x<9
question-multiple = a multiple is of a number above 0, as in multiple of 3
question-percent = a central interval is one percentage on its own, as in 95% or 99.7%: above 0, at most 100, and with at most { $places } decimals
question-grouped = this could be one number or several; write ‘{ $one }’ for one, or ‘{ $several }’ for several
question-face-or-sum = this could be a face or a sum; write ‘{ $face }’ for a face, or ‘{ $sum }’ for the sum
question-all-or-sum = { question-face-or-sum }; for a mix of faces, give a range, as in all 5..6
question-too-long = the question is longer than the limit of { $limit } KiB; write neighbouring sums as a range, as in 5..9
question-too-deep = brackets and nots are nested past the limit of { $limit }

## Questions that have no answer

question-impossible = the condition can't happen with these dice, so nothing has a chance given it
question-explodes = exploding dice have no fixed number of faces to look at; ask about the sum, or leave out the !
question-would-fit = with these dice the question is { $cause }; { $dice } would fit
question-ask-less = with these dice the question is { $cause }; ask about fewer faces, or use smaller dice
bell-needs-range = --bell approximates one range of sums, such as 5..9, >=10 or 95%; ask for one, or leave --bell out
bell-needs-spread = the sum never varies, so there is no normal curve; leave --bell out

## Answers

interval = interval
ways-of-condition = { $ways } of the { $total } that the condition leaves
bell-exact = exact
bell-normal = normal
bell-corrected = corrected
