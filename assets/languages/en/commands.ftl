## The command line

error = error
note = note
did-you-mean = ‘{ $word }’ is neither dice nor a command; did you mean { $command }?
dice-before-command = ‘{ $dice }’ stands before the command; put the dice after it, as in dicescope table 2d6
empty-range = --at-least { $low } is above --at-most { $high }, so no sum is asked about; swap them
flag-before-command = before the command, --{ $flag } is the explorer's; dicescope { $command } --help lists what may follow { $command }
digits-zero = this format counts significant digits, so --digits must be at least 1
reach-arguments = reach takes a die and a target, as in reach d6 10; quote braces, as in 'd{"{"}1,2{"}"}'
reach-one-die = reach takes one die and nothing else, as in reach d6 10
reach-positive = reach needs a die whose faces are all above 0, or the total might never pass the target
reach-target = the target must be a whole number, 0 or more, and not ‘{ $target }’
chart-ending = can't tell the kind of picture from ‘{ $path }’; end the name with .svg or .png
split-pool = each argument is a pool of its own; quote one that has spaces, as in '2d6 + 3'
too-many-series = a chart holds at most { $limit } pools, and got { $count }; quote a pool that has spaces or braces, or use --panels
cannot-write = can't write { $path }: { $cause }
file-not-ours = { $path } is there already, and dicescope didn't write what it holds; choose another name, or add --force to replace it
file-exists = { $path } is there already; choose another name, or add --force to replace it
standard-output = the output
saved = Saved { $path }
no-chinese-font = no installed font has Chinese, so the labels are in English; an SVG keeps them
dumb-terminal = TERM=dumb can't show the explorer, so here is the table
terminal-failed = the terminal can't be used: { $cause }; dicescope table DICE works without one
progress-rows = Writing
progress-rolls = Rolling
not-utf-8 = Chinese is written only in UTF-8, and the locale is { $locale }; use zh_CN.UTF-8, or --lang zh if the terminal shows UTF-8
lost-letters = letters outside ASCII were written as ?; to keep them, use a UTF-8 locale, such as LC_ALL=C.UTF-8, without --ascii

## Help, and arguments that are refused

help-usage = Usage:
help-examples = Examples:
help-default = [default: { $value }]
usage-values = [possible values: { $values }]
usage-similar = tip: did you mean '{ $similar }'?
usage-more = For more information, try '--help'.
usage-no-value = '{ $arg }' needs a value
usage-invalid = invalid value '{ $value }' for '{ $arg }'
usage-invalid-for = invalid value '{ $value }' for '{ $arg }': { $why }
usage-unexpected = unexpected argument '{ $arg }' found
usage-twice = the argument '{ $arg }' cannot be used multiple times
usage-conflict = the argument '{ $arg }' cannot be used with '{ $other }'
usage-missing = the following required arguments were not provided:
usage-not-utf-8 = an argument is not valid UTF-8
usage-other = the arguments don't fit this command
bad-language = write en for English or zh for Chinese
bad-seed = a seed is a whole number from 0 to { $limit }
bad-digits = write a whole number up to the limit of { $limit }
bad-sum = a sum is a whole number of at most 18 digits
bad-modulus = the modulus is a whole number, 1 or more, such as 97 or 1e9+7 (with an exponent up to { $limit })
bad-times = write a whole number, 1 or more

## Several questions

column-is-chance = { $name } is the chance that { $event }.
sweep-chart-of-one = a chart follows one question; give --question once, or leave out --output
