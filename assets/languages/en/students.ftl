## Algorithm

cannot-step = These dice can't be stepped.
cannot-step-advice = The stepper runs the textbook problem: fair dice with up to { $sides } faces, and nothing else. It takes up to { $most } d{ $faces }. Press Space to step { $dice }.
progress = step { $step } of { $steps }
cells-in-memory = { $count } { $count ->
    [one] cell
   *[other] cells
    }
calls-made = { $calls } { $count ->
    [one] call
   *[other] calls
    }
calls-plain = plain calls
calls-memo = with a memo
mistakes-title = Make a mistake
no-mistake-name = none
no-mistake = the right program
run-exact = The answer is exact, and passes the checks that need no answer key.
run-given-up = Given up after { $made } of its { $all } calls. It needs a memo.
role-wrong = wrong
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
method-name = { $method ->
    [recursion] Plain recursion
    [memo] Recursion with a memo
    [full-table] Full table
    [two-rows] Two rolling rows
    [one-row] One row, backwards
    [push] Two rows, pushing
   *[probabilities] Map of probabilities
}
mistake-does = { $mistake ->
    [forwards] filled forwards
    [stale] reads stale cells
    [wrong-total] divides by { $sides }^(n-1)
    [no-offset] forgets the offset n
    [int32] 32-bit integers
    [int64] 64-bit integers
    [uncleared] never clears its rows
    [wrong-row] reads the other row
    [saturated-total] casts { $sides }^n to an int
    [five-faces] stops one face short
    [integer-division] divides as integers
    [flat] takes all sums as equally likely
   *[no-reset] never resets a cell to 0
}
mistake-unseen = The mistake doesn't show with these dice. Press ↑ for more.
first-wrong = First wrong: { $place } is { $found }, not { $expected }
float-error = Largest relative error in row, against exact: { $error }
step-start = With no dice there is one outcome, and its sum is 0.
step-start-one-die = One die has one way to each of its faces.
step-next-die = Die { $dice } joins in: i = { $dice }.
step-clear = Count the ways to { $sum }, starting from none.
step-add = The last die shows { $face }, so for { $sum } the others make { $rest }.
step-push = Each roll that makes { $rest } makes { $sum }, if one more die shows { $face }.
step-swap = The new row becomes the old one. Nothing else is kept.
step-swap-uncleared = The rows change places. The new one still holds earlier counts.
step-total = All the outcomes. Dividing comes once, at the end.
step-answer = The chance of { $sum } goes to index { $index }.
step-define = ways(i, s) is the number of ways for i dice to add up to s.
call-first = To make { $sum }, try each face of die { $dice }. The other dice must make the rest.
call-repeated = This was worked out before, but not kept. So all its calls are made again.
call-remembered = This was worked out before. The memo has it, so it makes no calls.
call-out-of-reach = { $dice ->
    [one] One die can't make { $sum }.
   *[other] { $dice } dice can't make { $sum }.
    }
call-no-dice = No dice are left, so the sum can't be { $sum }.
return-lost = Its calls are added up, one for each face. The result is not kept.
return-kept = Its calls are added up, one for each face. The result goes into the memo.
role-written = written
role-read = read
role-stale = stale
role-repeated = repeated
role-remembered = from the memo

## How to mend each mistake

mistake-fix = { $mistake ->
    [forwards] The one row is filled from the left, so it reads cells that it has just overwritten: loop over s from { $sides }i down to i.
    [stale] Cells below i-1 are left over from fewer dice: add ways[s-face] only if s-face ≥ i-1.
    [wrong-total] The total has one factor too few: n dice have { $sides }^n outcomes.
    [no-offset] The answer is indexed by the sum, so it starts with n zeros: write the chance of s at index s-n.
    [int32] The counts or their total overflow a 32-bit int: keep them in doubles, or in big integers.
    [int64] The counts or their total overflow even 64 bits: keep them in doubles, or in big integers.
    [uncleared] The two rows are swapped but never cleared, so new counts are added to old: fill the new row with zeros before each die.
    [wrong-row] The answer comes from the row for n-1 dice: read the row that was filled last, minding the final swap.
    [saturated-total] { $sides }^n is cast to a 32-bit int, which can't hold it: keep the total in a double.
    [five-faces] The loop over the faces never reaches { $sides }: write face <= { $sides }, or in Python range(1, { $past }), as range leaves out its end.
    [integer-division] Dividing two integers drops the fraction: make one of them a double first, or in Python write / in place of //.
    [flat] The sums are not equally likely, only the rolls are: count the ways to each sum, and divide by { $sides }^n.
   *[no-reset] Each cell of the one row still holds its count for one die fewer, and the new count is added to that: set ways[s] = 0 before adding.
}

## check

verdict-counts = ✓ Right: { $count ->
    [one] the count is
   *[other] all { $count } counts are
    } exact.
verdict-rounded-counts = ✓ Right: { $count ->
    [one] the count is
   *[other] all { $count } counts are
    } right to the digits printed.
verdict-fractions = ✓ Right: { $count ->
    [one] the chance is
   *[other] all { $count } chances are
    } exact.
verdict-chances = ✓ Right: { $count ->
    [one] the chance agrees
   *[other] all { $count } chances agree
    } with the exact answer.
verdict-wrong = ✗ Wrong at { $wrong } of { $count } { $count ->
    [one] { sum-noun }
   *[other] { sum-plural }
    }.
verdict-extra = ✗ Wrong: there are entries for { sum-plural } that can't be rolled.
first-wrong-sum = First wrong entry: { sum-noun } { $sum }
first-wrong-index = First wrong entry: { sum-noun } { $sum }, at index { $index }
entry-printed = printed
entry-returned = returned
entry-right = right
entry-missing = nothing
entry-impossible = nothing: this { sum-noun } can't be rolled
self-checks = Self-checks
self-length = length
self-counts-total = counts total
self-chances-total = chances total
self-symmetry = symmetry
self-ends = ends
self-symmetric = the same from both ends
self-lopsided = not the same from both ends
self-both = { $low } and { $high }
self-failed = { $found }, not { $right }
self-first-failed = the first is { $found }, not { $right }
self-last-failed = the last is { $found }, not { $right }

## Where the bug may lie

mistake-matches = - { $name }: { $fix }
mistake-memo-on-sum = - A memo that is keyed on s alone: key it on both the dice and the sum.
mistakes-alike = { $count ->
    [one] This mistake prints the same output, though another bug may too:
   *[other] Each of these mistakes prints the same output, and another bug may too:
    }
pattern-other-n = This is the right answer for n = { $other }, not for n = { $dice }. The program may ignore n: look for a number fixed in the code, or for a loop over the dice that runs the wrong number of times.
pattern-cut-short = The output is right up to the { sum-noun } { $last }, and then stops; it should go on to { $highest }. Look at the length of the answer, and at where each loop over the { sum-plural } ends: the highest one is included.
pattern-blank-end = The output is right up to the { sum-noun } { $last }, and after that nothing was filled in. Look at where each loop over the { sum-plural } ends: the highest one, { $highest }, is included.
pattern-shifted-late = These are the right values, but each comes { $places } { $places ->
    [one] place
   *[other] places
    } too late. Look at how a { sum-noun } becomes an index: the { sum-noun } { $lowest } belongs first, at index 0.
pattern-shifted-early = These are the right values, but each comes { $places } { $places ->
    [one] place
   *[other] places
    } too early. Look at how a { sum-noun } becomes an index: the { sum-noun } { $lowest } belongs first, at index 0.
pattern-scaled = The shape is right, but every entry is { $factor } times what it should be. Look at the value that the table starts from, and at the division: there are { $total } outcomes in all, and in code ^ is not a power.
pattern-scaled-counts = The shape is right, but every count is { $factor } times what it should be. Look at the value that the table starts from, which is 1, and for a stray factor.
pattern-counts = These are the right counts, but chances are asked for: each entry is { $total } times too large. Divide by the number of outcomes.
pattern-chances = These are the right chances, but counts are asked for: each entry is 1/{ $total } of what it should be. Leave out the division.
sums-right = Right at the { $count ->
    [one] { sum-noun }
   *[other] { sum-plural }
    } { $sums }.
sums-right-none = No { sum-noun } is right.
cells-lead = The ways to { $sum } come from these cells of the row before, one for each face:
cells-lead-modulo = The ways to { $sum } come from these cells of the row before, one for each face, all modulo { $modulus }:
symptom-all-zeros = Every entry is 0, so the last row is never filled, or is filled from an empty one. Look at the value that the table starts from, at where the loop over the dice ends, and at which row each cell reads.
symptom-reordered = These are the right values in the wrong order. They must go by { sum-noun }, from { $lowest } to { $highest }: don't sort them by size, or take them in the order of a hash map.
symptom-missing = Some { sum-plural } have no entry. Look at the length of the answer, and at the loop that fills it: the { sum-plural } run from { $lowest } to { $highest }.
symptom-extra = There is an entry for a { sum-noun } that can't be rolled. Look at the length of the answer, and at the loop that fills it: the { sum-plural } run from { $lowest } to { $highest }.
symptom-not-a-number = An entry that is no number comes from a cell that was never set, an index outside the array, or a division by zero. Fill each row with zeros first, and read ways[s-face] only if s-face ≥ 0.
symptom-negative = A negative entry usually comes from an integer that overflowed, or from a cell that still holds a marker such as -1.
symptom-fractional = A count must be a whole number. Look for a division that doesn't belong.
symptom-imprecise = The entries are close, so digits are being lost. Don't round on the way, or write a chance as a short decimal. A float keeps about 7 digits and a double 15; larger counts need big integers.
symptom-other-dice = Count the ways to the first wrong { sum-noun } by hand, and compare them with the program's.
symptom-one-die = With one die, little but the first row and the final division is run. Look at the values that the table starts from, at which cells go into the answer, and at what they are divided by.
symptom-too-small = The first wrong entry is too small, so some of these cells are probably left out. Look at the bounds of the loops over s and face, at the test that guards s-face, for = in place of +=, and for a memo keyed on s alone.
symptom-too-large = The first wrong entry is too large, so a cell is probably added twice, or one that doesn't belong. Look at the bounds of the loop over the faces, for a row that is not cleared or is shared with another, and for a negative index, which in Python reads from the end.

## Output that can't be read

output-paste = paste the output, then press Enter and Ctrl-D
output-paste-windows = paste the output, then press Enter, Ctrl-Z and Enter
output-unreadable = can't read { $path }: { $cause }
check-dice-first = say which dice the output is for, as in: dicescope check 3 { $path }
output-too-long = the output is past the limit of { $limit } MiB
output-many-numbers = the output is past the limit of { $limit } numbers
output-long-number = line { $line } has a number past the limit of { $limit } digits
output-empty = the output is empty; the program must print its answer
output-no-numbers = the output has no numbers; print a chance or a count for each { sum-noun }
output-one-number = the output is a single number, but a chance or a count is needed for every { sum-noun }; to see one { sum-noun }'s, run: dicescope prob { $dice } --exactly { $sum }
output-no-list = the output has no list of numbers; print a chance or a count for each { sum-noun }
output-error = line { $line } is an error message, not an answer: { $text }
output-address = line { $line } is the address of an array; in Java, print Arrays.toString(answer)
output-shortened = the list on line { $line } was shortened with "...", as in "... 6 more items"; print all of it, with JSON.stringify(answer) in Node or answer.tolist() in NumPy
output-unclosed = the bracket on line { $line } is never closed, so the output seems to be cut off
output-several = lines { $line } and { $other } each hold a list; print only the answer
output-odd-line = line { $line } is unlike the lines around it; print only the answer, with every { sum-noun } in the same way
output-irregular = the numbers on line { $line } are not one regular list; print only the answer, with every { sum-noun } in the same way
output-comma = "{ $text }" on line { $line } could be one number or two; print decimals with a point, and no commas inside numbers
output-no-sums = the output has { $count } numbers in each entry, and none is clearly the { sum-noun }; print a { sum-noun } and its chance on each line
output-repeated = { $sum } comes twice as a { sum-noun }; print one answer, with each { sum-noun } once

## judge

judging = Judging
judge-right = ✓ Right for n = 1{ $last ->
    [one] {""}
   *[other] {" "}to { $last }
    }.
judge-right-cases = ✓ Right in all { $count } cases, up to { $case }.
judge-right-before = ✓ Right in the first { $count ->
    [one] case
   *[other] { $count } cases
    }.
judge-right-alone = ✓ Right for { $case }, as the first call of a process.
judge-fails = ✗ Fails at { $case }.
judge-fails-after = ✗ Fails in a process that has just been called with { $case }.
judge-leftover-state = An online judge calls the function many times in one process, and here something is left over from an earlier call: look for a global or static table, list or memo that is never cleared, or a default argument in Python. Create it inside the function. An array that is never initialised, or the use of random numbers, has the same effect.
judge-prints = It prints { $accepted }.
judge-returns = { $function } returns { $accepted }.
accepted-counts = counts, which are exact
accepted-remainders = counts modulo { $modulus }, which are exact
accepted-rounded-counts = counts, which are right to the { $figures } significant digits shown
accepted-fractions = chances as fractions, which are exact
accepted-chances = chances, which are right to { $places } decimal places
form-chances = a list of the chances of the sums n to 6n
form-counts = a list of the numbers of ways to the sums n to 6n
form-pairs = a list of pairs, one for each sum, of the sum and its chance
form-integer = an integer, which is not the same as a float such as 1e9+7
judge-returned = { $function } must return { $form }. It returned:
judge-never-returned = { $function } must return { $form }. The program ended before it returned.
target-unreduced = The count is right, but its remainder is asked for, from 0 up. Take it modulo { $modulus } after each addition, and add the modulus after a subtraction.
target-overflow = The smaller cases are right, so the numbers have probably outgrown their type. Take each cell modulo { $modulus } after every addition: three remainders overflow a 32-bit int, and a double loses digits past 2^53. Check the digits of the modulus too.
target-out-of-reach = The lowest sum of these dice is { $lowest } and the highest is { $highest }, so the count is 0. Look at the base case: with no dice there is one way to the sum 0, and none to any other. Look too for cells that are left over from fewer dice, and for a face that is 0 or above k.
target-too-small = The count is too small, so some of these cells are probably left out. Look at the base case f(0,0) = 1, at the loop over the faces, which runs from 1 to k, at the test that guards s-face, and for = in place of +=.
target-too-large = The count is too large, so a cell is probably added twice, or one that doesn't belong. Look at the loop over the faces, which runs from 1 to k, for a row that is not cleared or is shared with another, for a memo keyed on the sum alone, and for a negative index in Python.
judge-compile = ✗ The file doesn't compile.
judge-slow-build = ✗ The compiler was stopped: it printed or took memory without end, or ran past the limit of { $seconds } s.
judge-slow = The program was stopped after { $seconds } s: it is too slow. Brute force, or a recursion with no memo, may try all { $k }^{ $n } rolls, { $k } times as many with each die. Work out each f(n,s) once, as "dicescope code python --method memo" does, even if it is 0.
judge-crash = The program crashed ({ $status }).
judge-index = The program crashed, because an index was outside an array. Look at the size of each row, and at s-face, which may be negative.
judge-deep = The program crashed, because its calls went too deep. Look for a recursion that misses its base case.
judge-no-memory = The program ran out of memory. Look for a list that grows without end, or that holds every roll: one count for each sum is enough.
judge-memory = The program was stopped, because it held more than { $limit } MiB of memory. Look for a list that grows without end, or that holds every roll: one count for each sum is enough.
judge-hang = The program was stopped after { $seconds } s: it hangs, or is far too slow. Look for a loop that never ends.
judge-endless = The program was stopped after { $limit } MiB of output. Look for an endless loop that prints.
judge-unreadable = with n = { $n }, { $cause }
judge-no-function = { $path } has none of the functions that judge calls, so it was run as a program. They are { $known }
judge-other-functions = { $path } has { $defined }, but none of the functions that judge calls, so it was run as a program. Give yours one of these names, and its parameters: { $known }
judge-odd-spaces = { $path } has no-break or other unusual spaces, first on line { $line }, as code copied from a web page does. It is judged with plain spaces; replace them before you submit it.
judge-several-classes = { $function } is in several classes ({ $classes }); name the one to judge Solution
judge-no-tool = judging { $path } needs { $tool }, which is not on the path; install it, and try again
judge-old-tool = judging { $path } needs { $needs } or later, but the { $tool } on the path fails even on an empty program ({ $error }); your file was not judged
judge-unknown-ending = it is not a program, and judge doesn't build .{ $ending } files
judge-no-folder = can't write to a temporary folder: { $cause }
judge-long-source = { $path } is past the limit of { $limit } MiB for a source file
judge-cannot-run = can't run { $program }: { $cause }. Give one .py, .java, .cpp, .go or .js file, as in: dicescope judge solution.py. Or give a command after --, as separate words, since no shell is used: dicescope judge -- ruby dice.rb '{"{"}n{"}"}'
judge-bad-to = write a number of dice from 1 to the limit of { $limit }
