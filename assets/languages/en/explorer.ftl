## The views

shape = Shape
outcomes = Outcomes
recurrence = Recurrence
algorithm = Algorithm
roll = Roll
trend = Trend

## Around every view

counting = counting…
counting-dice = counting… { $dice }
page-of = page { $page } of { $pages }
last-page = That was the last page. L lists the other lessons.
lesson-leave-title = Leave the lesson?
lesson-stay = Stay on this page
lesson-leave = Leave the lesson
peak = peak
statistics-of = { sum }: { $first }
statistics-given = given { $condition }: { $first }
no-answer = no answer
every-digit = w shows every digit
hidden-status = answer hidden: v reveals it
hidden-headline = The exact answer is hidden.
hidden-advice = Press 5 to roll the dice and guess, or v to reveal it.
reveal-first = That would give the answer away. Press v to reveal it first.
sums-too-large = The sums would be out of range.
cannot-change = Then the dice would explode or be rerolled for ever, or the sums would be out of range.
over-budget = Together with what is pinned or on screen, these dice are past the limit of { $limit } GiB of counts. Drop the pin, or use fewer dice.
use-the-editor = This die has its own faces: press e in the Shape view to edit them.
saving = saving… { $percent }%
large-table = The table takes about { $size } MB
save-both = Save the chart and the table
save-chart-only = Save only the chart
nothing-to-save = There is nothing to save yet.
saved-in = Saved { $files } in { $folder }
still-saving = The last save is still being written.
more-below = ↓ { $count } more
more-right = more →
sums-apart = { sum-plural } come in steps of { $step }

## Fields, menus and whole numbers

dice-field = Dice
help-title = Keys
lessons-title = Lessons
whole-ways = Ways for { $event }
whole-fraction = P({ $event }) in lowest terms
whole-total = All outcomes
whole-condition = Ways that meet the condition
whole-roll = Ways to roll { $roll }
copied = Sent to the clipboard, if this terminal allows it.

## Shape

title-exactly = Chance of each { sum-noun }
title-at-least = Chance of at least each { sum-noun }
title-at-most = Chance of at most each { sum-noun }
title-log = log scale
bar-is-mean = each bar: mean of { $count } { sum-plural }
bar-is-several = { $count } { sum-plural } to a bar
residual = exact − normal, magnified: up to { $largest }
residual-possible = exact − normal at possible { sum-plural }: up to { $largest }
title-density = Density
table-given = given { $condition }
bars-before-condition = before the condition
title-editor = One die
axis-full = full range
axis-fixed = fixed axis
axis-standardised = standardised, in σ
axis-average = average per die
no-standardised = no σ: the { sum-noun } never varies
no-average = no average: these dice are not just added
normal-name = normal curve
largest-gap = { corrected-gap } from normal
cursor-aside = at the cursor: { $event } has { $chance }
within-sigma = within ±1σ
pinned = { $dice }, pinned
odds-wins = wins
odds-average-wins = average wins
odds-ties = ties
odds-loses = loses
comparing = comparing…
cannot-compare = comparing is { $cause }
too-many-faces = The editor holds up to { $limit } faces. Press Enter to type a larger die.
preset-fair = fair
preset-coin = coin
preset-loaded = loaded
preset-skewed = skewed
preset-u-shaped = U-shaped

## Outcomes

title-grid = { $count } of the { $pairs } { $pairs ->
        [1] pair
       *[other] pairs
    } { $count ->
        [1] makes
       *[other] make
    } { $sum }
title-grid-hidden = What does each pair make?
title-grid-asked = { $count } of the { $pairs } pairs: { $event }
title-grid-given = { $count } of the { $pairs } left: { $event }
grid-in-view = only { $count } pairs fit on screen
grid-caption = First die down, second across.
grid-caption-any = First down, second across.
grid-weighted = A pair counts its weights (×) multiplied: { $terms } = { $ways }.
grid-chances = A pair's chance is the product of its two: { $terms } = { $ways }.
title-rolls = { $count } { $count ->
        [1] roll makes
       *[other] different rolls make
    } { $sum }
title-rolls-many = The rolls that make { $sum }
no-rolls = These rolls can't be listed.
no-rolls-advice = The list is for dice that are added, and the grid for any two dice that do not explode. Press 5 to see these thrown.
rolls-caption = Each counts once for every order of its { hint-dice }.
rolls-weighted = Each counts its orderings times its weights.
so-many-heads = { $sum } { $sum ->
        [1] head
       *[other] heads
    }
rolls-chances = Each has its orderings times the chance of one ordering.
orderings-times-weight = = { $orderings } × weight { $weight }
rolls-end = In all: { $ways }
way-count = { $ways } { $ways ->
        [1] way
       *[other] ways
    }
rolls-go-on = Rolls { $first }–{ $last }; the list goes on. In all: { $ways }
rolls-gave-up = More rolls are too hard to find. In all: { $ways }

## Recurrence

no-recurrence = These dice have no row before them.
no-recurrence-advice = When dice are kept, dropped or put in a formula, what a new die does depends on the other faces, and not just on their sum. Press Enter and try 4d6.
no-dice = no dice
window-recipe = Flip the die, slide it along, multiply each pair of bars, and add them up
pascal = Pascal's triangle
last-die = { $counted ->
        [heads] coin
       *[other] die
    }

## Hints in the footer

hint-page = page
hint-dice = { $counted ->
        [heads] coins
       *[other] dice
    }
hint-trials = trials
hint-type-dice = type dice
hint-ask = ask
hint-lessons = lessons
hint-faces = faces
hint-save = save
hint-help = help
hint-choices = more
hint-drop-question = drop question
hint-plain = plain picture
hint-unpin = unpin
hint-restore-page = restore page
hint-quit = quit
hint-apply = apply
hint-cancel = cancel
hint-earlier = earlier dice
hint-examples = examples
hint-choose = choose
hint-go = go
hint-close = close
hint-number = number
hint-scroll = scroll
hint-copy = copy
hint-axis = axis
hint-bell = bell
hint-pin = pin
hint-edit = edit die
hint-face = face
hint-weight = weight
hint-preset = preset
hint-done = done
hint-scroll-rolls = scroll
hint-slide = slide the window
hint-stack = stack the copies
hint-take-offer = play the offered dice
hint-play = play
hint-step = step
hint-row = row
hint-ends = start/end
hint-roll-1 = roll
hint-run = run

## Lines of the help

key-next-page = Next page
key-previous-page = Previous page
key-dice = A die more or fewer
key-ten-dice = Ten more or fewer
key-cursor = Move the cursor
key-cursor-ends = Lowest or highest { sum-noun }
key-select = With arrows: select
key-choices = This view's choices
key-type-dice = Type any dice
key-ask = Ask a question
key-lessons = List the lessons
key-more-faces = One face more
key-fewer-faces = One face fewer
key-whole = Show every digit
key-save = Save what is shown
key-hide = Hide or reveal
key-language = Switch to Chinese
key-view = Go to a view
key-next-view = Next view
key-back = Undo one thing
key-suspend = Suspend
key-help = This help
key-quit = Quit
group-dice = Dice
group-sums = Sums
group-class = In class
group-program = Getting around
key-axis = Next of five axes
key-bell = Normal curve
key-pin = Pin, to compare
key-edit = Edit the die
key-face = Choose a face
key-heavier = Raise the face
key-lighter = Lower the face
key-preset = Ready-made dice
key-edit-done = Close the editor
key-earlier-rolls = Earlier rolls
key-later-rolls = Later rolls
key-slide = Slide the window
key-stack = Stack the copies
key-take-offer = Play the offered dice
key-play = Play
key-steps = Step back or on
key-run-ends = Start or end
key-row = Finish the row
key-row-back = Back a row
key-roll-1 = Roll once
key-roll-many = Roll { $count } times
key-run = Keep rolling
key-clear = Clear, with a new seed


## The lists of choices

group-bars = The bars show
group-axis = The axis
group-switches = On or off
group-numbers = The numbers are
group-method = Method
group-mistake = Mistake
choice-axis-fitted = Fitted to the bulk
choice-axis-full = Every possible { sum-noun }
choice-axis-fixed = Fixed: it drifts
choice-axis-standardised = Standardised: it settles
choice-axis-average = Per die: it narrows
choice-log = Log scale
choice-fractions = Fractions, with E(X) and Var(X)
choice-copies = Copies, stacked
choice-window = A sliding window
choice-ways = Ways
choice-chances = Chances
choice-qq = Q–Q plot against the normal
choice-hide = Hide the answer
choice-mistake = Choose a mistake
