## Roll and Tally

title-simulated = { $rolls } simulated { $rolls ->
        [1] roll
       *[other] rolls
    }
title-real = { $rolls } real { $rolls ->
        [1] roll
       *[other] rolls
    }
title-mystery = { $rolls } mystery { $rolls ->
        [1] roll
       *[other] rolls
    }
title-group = { $name } ({ $number }/{ $count }): { $rolls }
title-adding = { $rolls }, { $number } of { $count } groups
title-together = { $rolls }, { $count } groups together
group-numbered = Group { $number }
all-groups = Together
seed = seed { $seed }
named-sum = { $counted ->
        [heads] { $sum } { $sum ->
            [1] head
           *[other] heads
        }
       *[other] { $sum }
    }
roll-invitation = Press r to roll, or Space to keep rolling.
rolled-asked = { $hits } of { $rolls } fit the question: { $share }
verdict-waiting = Testing…
verdict-after-column = The dice are tested when this column is finished.
stray-you = your χ²
mystery-heading = Mystery { $count ->
        [1] die
       *[other] dice
    }, tested against a fair { $dice }
mystery-was = It was { $dice }
mystery-was-fair = It was a fair { $dice } all along
mystery-needs = A mystery needs a few fair or loaded dice, such as d6 or 2d{"{"}1..5,6:2{"}"}.
mystery-was-loaded = It was loaded: face { $face } has a chance of { $chance }, not { $fair }
mystery-chances = its true chances
group-picture = What is drawn
choice-pile = The rolls, piled up
choice-running = Their running average
choice-running-share = The question's running relative frequency
group-rolled = What is rolled
choice-own-dice = These dice
choice-mystery = A mystery die
choice-reveal-mystery = Reveal the mystery die
class-invitation = Press e to type counts, r to call out rolls, o to open a file, or paste.
class-kept = { title-real } of { $dice } kept
class-unsaved = not saved
class-undone = Undone: { title-real } now.
class-nothing-to-undo = There is nothing to undo.
class-cleared = Cleared for the next class. The file stays, and Backspace brings the rolls back.
hint-no-reading = cancel
key-no-reading = Take nothing
hint-take-reading = take
key-take-reading = Take these rolls
hint-other-reading = another reading
key-other-reading = Another reading
hint-role = what it holds
key-role = What the column holds
hint-column = column
key-column = Another column
roles-needed = It takes { sum-plural }, or counts beside one column of { sum-plural }, or a column for each die.
role-skip = left out
role-total = totals
role-group = groups
role-die = a die
role-count = counts
role-sum = { sum-plural }
open-none = This folder has no csv, tsv, txt, xlsx or ods file.
open-which-sheet = Which sheet?
key-open-file = Open a file
class-pasted = The paste
class-many-groups = There can be at most { $limit } groups.
entry-prompt = { $counted ->
        [sum] Sum thrown
        [face] Face thrown
       *[other] The { sum-noun }
    }
entry-prompt-for = Thrown by { $name }
entry-invitation = Type each roll and Enter. For counts, press e.
entry-recent = last: { $sums }
entry-refused = not counted: { $lines }
entry-block = A table of { $count } { $count ->
        [1] line
       *[other] lines
    }: Enter reads it.
tally-flag-alone = --roles, --layout, --column, --last-line and --sheet say how to read a file; give one with --tally
tally-give-dice = It was read as rolls of { $dice }. For other dice, give them first: dicescope d6 { $file }
hint-add-roll = add
key-stop-typing = Stop typing
hint-stop-typing = done
key-undo = Undo
hint-undo = undo
hint-group = group
key-add-up = Add the groups up
hint-add-up = add up
tally = Tally
sheet-total = total
sheet-all = all
cells-invitation = How many times did { $sum } come up?
cells-were-totals = The last row only had the totals, and was left out.
cells-were-sums = A column that only had the { sum-plural }, or the totals, was left out.
class-saved-in = saved in { $path }
class-saved-elsewhere = This folder can't be written ({ $cause }), so the rolls are saved in { $path }
class-not-saved = The rolls can't be saved in any folder ({ $cause }). They are printed when you quit.
class-moved = The rolls go on in { $new }, because { $old } has been changed.
rolls-are-in = The real rolls are in { $path }
rolls-follow = The real rolls could not be saved ({ $cause }), so here they are:
key-type-counts = Type a group's counts
hint-type-counts = type counts
key-call-rolls = Call out rolls
hint-call-rolls = call out
key-other-group = Another group
hint-next-sum = down
hint-next-group = across
hint-cell = move
hint-read-block = read it
choice-new-group = Start a new group
choice-next-class = Clear for the next class
group-groups = The groups
choice-together = Together
choice-one-by-one = One by one
choice-side-by-side = Side by side

## The test of fit

verdict-fair = { fair-dice } stray this far in { $classes }.
fair-dice = Fair { hint-dice }
verdict-weighted = Dice with these chances stray this far in { $classes }.
classes-percent = { $percent } of classes
classes-one-in = 1 class in { $count }
classes-fewer = fewer than 1 class in { $count }
classes-nearly-all = over 99% of classes
classes-all = every class
advice-ordinary = Nothing unusual, though a small bias could still be hiding.
advice-too-close = Real rolls seldom come so close. Were they all thrown?
advice-unusual = That is unusual. Roll more, and see whether it lasts.
advice-extreme = Luck hardly explains it: suspect the dice, or the counting.
advice-loaded = Luck hardly explains it: suspect the dice.
advice-one-sum = These dice make only one { sum-noun }, so there is nothing to test.
statistics-curve = χ² = { $chi }, df = { $df }, p { $p }
statistics-simulated = χ² = { $chi }, df = { $df }, p { $p } by simulation
method-pooled = Pooled, so that each end expects at least { $least } rolls: { $sums }.
method-simulation = Some { sum-plural } expect fewer than { $least } rolls, so p comes from { $samples } simulated samples, with a fixed seed and no pooling.
relative-frequency = relative frequency
relative-frequency-short = rel. freq.
moments-own = The rolls: mean { $mean }, σ { $sd }.
moments-fair = { fair-dice }: mean { $mean }, σ { $sd }.
moments-exact = Exact: mean { $mean }, σ { $sd }.
if-fair = if fair: { $what }
hint-reveal-mystery = reveal
rolls-of = { read-rolls } of { $dice }
stray-close = close
stray-far = far
stray-here = this class
fit-arguments = give the dice and then either a file of rolls or --counts, as in: dicescope fit 2d6 class.csv
fit-bad-count = ‘{ $count }’ is not a count; write whole numbers from 0 up, with commas between them
fit-too-costly = these rolls are spread over too many { sum-plural } to simulate: { $cause }. Test fewer rolls, or dice with fewer { sum-plural }

## How a file was read

read-as = Read as { $account }
read-rolls = { $rolls } { $rolls ->
        [1] roll
       *[other] rolls
    }
read-down = a count for each { sum-noun }, with the { sum-plural } down a column: { read-rolls }.
read-across = a count for each { sum-noun }, with the { sum-plural } across a row: { read-rolls }.
read-in-order = a count for each possible { sum-noun }, from the lowest up: { read-rolls }.
read-sums = a list of { sum-plural }: { read-rolls }.
read-faces = a column for each die: { read-rolls }.
read-faces-and-sum = a column for each die, checked against their { sum-noun }: { read-rolls }.
read-line = From line { $first }.
read-lines = From lines { $first } to { $last }.
read-sheet = On the sheet ‘{ $name }’.
read-hidden-rows = Hidden rows left out: { $lines }.
read-hidden-columns = Hidden columns left out: { $names }.
read-groups = { $count } groups: { $names }.
read-totals = The totals add up.
read-left-out = { $count ->
        [1] Column
       *[other] Columns
    } left out: { $names }.
read-rows-left-out = { $count ->
        [1] Row
       *[other] Rows
    } left out: { $names }.
read-skipped = { $count ->
        [1] Line
       *[other] Lines
    } left out, as titles or remarks: { $names }.
read-no-further = Nothing after line { $line } is read.
read-bad-letters = Some headings could not be read; save the file as UTF-8 to keep them.

## Why a file was not read

tally-standard-input = standard input
tally-fault = { $file }: { $cause }
tally-fault-at = { $file }, line { $line }: { $cause }
tally-unreadable = can't read { $file }: { $cause }
tally-ambiguous = { $file } can be read in several ways; choose one
tally-or-skip = If one of these readings is right, say so:
tally-mend = Correct that line, or say what each column holds with --roles.
tally-either-flag = { $roles } or --layout { $layout }
tally-uncalculated = a formula has no stored value; open the workbook in a spreadsheet, and save it again
tally-no-faces = these dice explode, so a roll has no fixed number of faces; give the sums
roles-number = --roles needs one role for each column, which is { $count } ({ $names }) and not { $given }
roles-unusable = --roles needs columns of sums, or of counts with at most one of sums, or of dice; and at most one group and one total
tally-no-rolls = there are no rolls in it
tally-bad-names = the groups' names can't be read; save the file as ‘CSV UTF-8’
tally-only-shares = it has relative frequencies or other fractions and no counts, so it can't be tested; add a column of how many times each { sum-noun } came up
tally-tails = it speaks of tails, but coins are counted by their heads; list each number of heads, such as 0 and 1, under Heads, with its count beside it
tally-side-by-side = it has tables side by side, each with its own { sum-plural }; put one under the other
tally-no-numbers = there are no numbers in it; write each { sum-noun } or count as a number, in a cell of its own
tally-not-text = this is not UTF-8 text, xlsx or ods; save it as ‘CSV UTF-8’ or as xlsx
tally-large = it is larger than the limit of { $limit } MiB
tally-unpacks-large = unpacked, it is larger than the limit of { $limit } MiB; save the sheet as CSV
tally-bad-workbook = this is not an xlsx or ods workbook that can be opened ({ $cause })
tally-which-sheet = several sheets have numbers; choose one with --sheet: { $names }
tally-no-sheet = there is no sheet ‘{ $name }’; the sheets are { $names }
tally-no-sheets = --sheet is for workbooks, and this is text
tally-no-column = there is no column or group ‘{ $name }’; there are { $names }
tally-no-reading = these columns fit no layout: { $names }. Say what each holds with --roles
tally-dice-columns = a roll has { $count } { $count ->
        [1] die
       *[other] dice
    }, but there are columns for { $columns }; change the dice, or pick one with --column
tally-long-cell = a quotation mark is never closed, or a cell is longer than the limit of { $limit } bytes
tally-outside = { $cell } lies outside the table's columns; give its column a heading, or remove it
tally-short-row = a count is missing, and spaces don't show which; write 0 for none
tally-missing = a { sum-noun } or a face is missing
tally-not-number = ‘{ $cell }’ is not a number
tally-not-whole = { $cell } is not a whole number; write digits only, with no decimal or thousands mark
tally-negative = a count can't be negative, as { $count } is
tally-impossible = { $dice } cannot make { $sum }
tally-no-face = a { $die } has no face { $face }
tally-faces-make = { $faces } and { $last } make { $made }, not { $sum }
tally-face-makes = { $last } makes { $made }, not { $sum }
tally-twice = the { sum-noun } { $sum } already has a count, on line { $line }
tally-total = the counts add to { $added }, but the total says { $total }
tally-hidden-total = ‘{ $name }’ looks like a total, but for the { sum-noun } { $sum } it says { $total } where the others add to { $added }; correct it, or if it is a group, say so with --roles
tally-one-count-each = { $dice } needs { $count } { $count ->
        [1] count
       *[other] counts
    }, one for each possible { sum-noun } from { $low } to { $high }
tally-many-groups = there are more groups than the limit of { $limit }; pick the column of sums with --column
tally-many-rolls = there are more rolls than the limit of { $limit }

doubt-column = ‘{ $name }’ may hold something other than rolls
doubt-sums = nothing shows whether ‘{ $name }’ lists the { sum-plural }
doubt-numbered = the numbered headings could be { sum-plural } or throws
doubt-labels = labels such as ‘{ $label }’ can't be read as { sum-plural }; write those as numbers
doubt-blank = a blank could be a count of 0
doubt-no-sums = these could be counts with no { sum-plural } beside them
doubt-apart = the rows after line { $line } stand apart, and may not be rolls
doubt-row = the row ‘{ $name }’ may hold no rolls; if so, remove it
doubt-above = line { $line } stands apart; if it holds no rolls, remove it
doubt-included = the counts of ‘{ $whole }’ may include those of ‘{ $part }’

## The race

choice-race = A race of the { sum-plural }
race-rule = Each { sum-noun } is a horse, and moves when it comes up.
race-ready = Pick your horse! Space starts the race.
race-leads = { $sum } leads after { $rolls } { $rolls ->
        [1] roll
       *[other] rolls
    }
race-level = { $first } and { $second } are neck and neck after { $rolls } { $rolls ->
        [1] roll
       *[other] rolls
    }
race-open = It's anyone's race after { $rolls } { $rolls ->
        [1] roll
       *[other] rolls
    }
race-won = { $sum } wins after { $rolls } { $rolls ->
        [1] roll
       *[other] rolls
    }!
race-finish = finish: { $steps } { $steps ->
        [1] step
       *[other] steps
    }
race-chance = chance to win
race-won-of = won, of { $races }
race-races-won = races won
race-track = track
race-steps = steps
race-more = and { $count } more: ← → shows them
race-with-seed = { $count } simulated { $count ->
        [1] race
       *[other] races
    } to { $steps } { $steps ->
        [1] step
       *[other] steps
    }, seed { $seed }
race-run-many = Run { $count } races
key-race = Run a race, or pause it
hint-race = race
key-race-100 = Run 100 races
hint-race-100 = 100 races
key-finish-nearer = Bring the finish nearer
key-finish-further = Move the finish away
hint-finish = finish
race-refused = This race can't be run
race-endless = dice that explode for ever have no last horse; give them a depth, as in d6!depth2
race-too-long = the chances of so long a race are too much to count; with these dice, a finish of up to { $steps } would fit
race-too-wide = these dice have too many { sum-plural } for a race; use fewer dice or faces
race-bad-steps = a race has a whole number of steps, from 1 to { $limit }
