## Algorithm

cannot-step = These dice can't be stepped.
cannot-step-advice = The stepper runs the textbook problem: fair dice with up to { $sides } faces, and nothing else. It takes up to { $most } d{ $faces }. Press Space to step { $dice }.
progress = step { $step } of { $steps }
cells-in-memory = { $count } { $count ->
    [one] cell
   *[other] cells
    }
mistakes-title = Make a mistake
no-mistake-name = none
no-mistake = the right program
run-exact = The answer is exact, and passes the checks that need no answer key.
role-wrong = wrong
self-adds-to-one = adds up to 1
bars-row = the row for { $count } { $count ->
    [one] die
   *[other] dice
    }
bars-undrawn = { $count } below 0 or NaN
your-output = Your output
key-play-program = Play the program
key-to-program = Show the program
key-to-output = Show your output
hint-play-program = play the program
hint-to-program = program
hint-to-output = your output
open-needs-terminal = --open needs a terminal, so only the report is printed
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

## How to mend each mistake

fix-forwards = The one row is filled from the left, so it reads cells that it has just overwritten: loop over s from { $sides }i down to i.
fix-stale = Cells below i-1 are left over from fewer dice: add f[s-d] only if s-d ≥ i-1.
fix-wrong-total = The total has one factor too few: n dice have { $sides }^n outcomes.
fix-no-offset = The answer is indexed by the sum, so it starts with n zeros: write the chance of s at index s-n.
fix-int32 = The counts or their total overflow a 32-bit int: keep them in doubles, or in big integers.
fix-int64 = The counts or their total overflow even 64 bits: keep them in doubles, or in big integers.
fix-uncleared = The two rows are swapped but never cleared, so new counts are added to old: fill the new row with zeros before each die.
fix-wrong-row = The answer comes from the row for n-1 dice: read the row that was filled last, minding the final swap.
fix-saturated-total = { $sides }^n is cast to a 32-bit int, which can't hold it: keep the total in a double.
fix-five-faces = The loop over the faces never reaches { $sides }: in Python write range(1, { $past }), as range leaves out its end, and write d <= { $sides } in Java and C++.
fix-integer-division = Dividing two integers drops the fraction: make one of them a double first, or in Python write / in place of //.
fix-flat = The sums are not equally likely, only the rolls are: count the ways to each sum, and divide by { $sides }^n.

## check

verdict-counts = ✓ Right: { $count ->
    [one] the count is
   *[other] all { $count } counts are
    } exact.
verdict-fractions = ✓ Right: { $count ->
    [one] the chance is
   *[other] all { $count } chances are
    } exact.
verdict-chances = ✓ Right: { $count ->
    [one] the chance agrees
   *[other] all { $count } chances agree
    } with the exact answer.
verdict-wrong = ✗ Wrong at { $wrong } of { $count } { $count ->
    [one] sum
   *[other] sums
    }.
verdict-extra = ✗ Wrong: there are entries for sums that can't be rolled.
first-wrong-sum = First wrong entry: sum { $sum }
first-wrong-index = First wrong entry: sum { $sum }, at index { $index }
entry-printed = printed
entry-right = right
entry-missing = nothing
entry-impossible = nothing: this sum can't be rolled
self-checks = Self-checks
self-length = length
self-total = total
self-symmetry = symmetry
self-ends = ends
self-symmetric = the same from both ends
self-lopsided = not the same from both ends
self-both = { $low } and { $high }
self-failed = { $found }, not { $right }
mistake-likely = Likely mistake: { $mistake } ({ $name }).
mistakes-alike = { $count } known mistakes print this same output. More dice may tell them apart.
mistake-unknown = None of the known mistakes prints this output.
mistakes-not-run = No mistake is named: the known ones are run only for fair dice whose highest sum is at most { $limit }.

## Output that can't be read

output-paste = paste the output, then press Enter and Ctrl-D
output-paste-windows = paste the output, then press Enter, Ctrl-Z and Enter
output-unreadable = can't read { $path }: { $cause }
check-dice-first = say which dice the output is for, as in: dicescope check 3 { $path }
output-too-long = the output is past the limit of { $limit } MiB
output-many-numbers = the output is past the limit of { $limit } numbers
output-long-number = line { $line } has a number past the limit of { $limit } digits
output-empty = the output is empty; the program must print its answer
output-no-numbers = the output has no numbers; print a chance or a count for each sum
output-no-list = the output has no list of numbers; print a chance or a count for each sum
output-error = line { $line } is an error message, not an answer: { $text }
output-address = line { $line } is the address of an array; in Java, print Arrays.toString(answer)
output-shortened = the list on line { $line } was shortened with "...", as in "... 6 more items"; print all of it, with JSON.stringify(answer) in Node or answer.tolist() in NumPy
output-unclosed = the bracket on line { $line } is never closed, so the output seems to be cut off
output-several = lines { $line } and { $other } each hold a list; print only the answer
output-odd-line = line { $line } is unlike the lines around it; print only the answer, with every sum in the same way
output-irregular = the numbers on line { $line } are not one regular list; print only the answer, with every sum in the same way
output-comma = "{ $text }" on line { $line } could be one number or two; print decimals with a point, and no commas inside numbers
output-no-sums = the output has { $count } numbers in each entry, and none is clearly the sum; print a sum and its chance on each line
output-repeated = { $sum } comes twice as a sum; print one answer, with each sum once

## judge

judging = Judging
judge-right = ✓ Right for n = 1{ $last ->
    [one] {""}
   *[other] {" "}to { $last }
    }.
judge-fails = ✗ Fails at n = { $n }.
judge-crash = The program crashed ({ $status }).
judge-hang = The program was stopped after { $seconds } s: it hangs, or is far too slow. Look for a loop that never ends.
judge-slow = The program was stopped after { $seconds } s: it is too slow. Brute force tries all 6^{ $n } rolls, six times as many with each die. Build the counts for n dice from those for n-1 instead, as "dicescope code python" does.
judge-endless = The program was stopped after { $limit } MiB of output. Look for an endless loop that prints.
judge-unreadable = with n = { $n }, { $cause }
judge-cannot-run = can't run { $program }: { $cause }. No shell is used, so give the program and its arguments as separate words, as in: dicescope judge -- python3 dice.py
judge-bad-to = write a number of dice from 1 to the limit of { $limit }
