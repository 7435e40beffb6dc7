## Algorithm

cannot-step = These dice can't be stepped.
cannot-step-advice = The stepper runs the textbook problem: fair dice with up to { $sides } faces, and nothing else. It takes up to { $most } d{ $faces }. Press Space to step { $dice }.
progress = step { $step } of { $steps } · { $cells } cells
method-full-table = Full table
method-two-rows = Two rolling rows
method-one-row = One row, backwards
method-probabilities = Map of probabilities
mistake-forwards = filled forwards
mistake-stale = reads stale cells
mistake-wrong-total = divides by { $sides }^(n-1)
mistake-no-offset = forgets the offset n
mistake-int32 = 32-bit integers
mistake-int64 = 64-bit integers
mistake-uncleared = never clears its rows
mistake-wrong-row = reads the other row
mistake-saturated-total = casts { $sides }^n to an int
mistake-five-faces = stops one face short
mistake-integer-division = divides as integers
mistake-flat = takes all sums as equally likely
mistake-unseen = The mistake doesn't show with these dice. Press ↑ for more.
first-wrong = First wrong: { $place } is { $found }, not { $expected }
float-error = Largest relative error in old, against exact: { $error }
step-start = With no dice there is one outcome, and its sum is 0.
step-start-one-die = One die has one way to each of its faces.
step-next-die = Die { $dice } joins in: i = { $dice }.
step-clear = Count the ways to { $sum }, starting from none.
step-add = The last die shows { $face }, so for { $sum } the others make { $rest }.
step-swap = The new row becomes the old one. Nothing else is kept.
step-swap-uncleared = The rows change places. The new one still holds earlier counts.
step-total = All the outcomes. Dividing comes once, at the end.
step-answer = The chance of { $sum } goes to index { $index }.
check-total = the counts total { $power }
check-total-failed = counts total { $found }, not { $power }
check-symmetric = the row is symmetric
check-symmetric-failed = the row is not symmetric
check-length = ans has { $step }n+1 = { $length } entries
check-length-failed = ans isn't { $step }n+1 = { $length } long
check-ends = both its ends are 1/{ $power }
check-ends-failed = its ends aren't both 1/{ $power }
check-adds-to-one = it adds up to 1
check-adds-to-one-failed = it doesn't add up to 1
role-written = written
role-read = read
role-stale = stale
answer-length = length { $length }

