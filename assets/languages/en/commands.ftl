## The command line

error = error
note = note
did-you-mean = ‘{ $word }’ is neither dice nor a command; did you mean { $command }?
dice-before-command = ‘{ $dice }’ stands before the command; put the dice after it, as in dicescope table 2d6
empty-range = --at-least { $low } is above --at-most { $high }, so no sum is asked about; swap them
digits-zero = this format counts significant digits, so --digits must be at least 1
two-pools = compare takes two pools and got { $count }; quote each one, as in compare '2d6 + 1' 'd{"{"}1,5,9{"}"}'
reach-arguments = reach takes a die and a target, as in reach d6 10; quote braces, as in 'd{"{"}1,2{"}"}'
reach-one-die = reach takes one die and nothing else, as in reach d6 10
reach-positive = reach needs a die whose faces are all above 0, or the total might never pass the target
reach-target = the target must be a whole number, 0 or more, and not ‘{ $target }’
chart-ending = can't tell the kind of picture from ‘{ $path }’; end the name with .svg or .png
split-pool = each argument is a pool of its own; quote one that has spaces, as in '2d6 + 3'
too-many-series = a chart holds at most { $limit } pools, and got { $count }; quote a pool that has spaces or braces
cannot-write = can't write { $path }: { $cause }
standard-output = the output
saved = Saved { $path }
no-chinese-font = no installed font has Chinese, so the labels are in English; an SVG keeps them
no-title-font = no installed font has every character of the title; an SVG keeps them
dumb-terminal = TERM=dumb can't show the explorer, so here is the table
terminal-failed = the terminal can't be used: { $cause }; dicescope table DICE works without one
progress-rows = Writing
progress-rolls = Rolling

