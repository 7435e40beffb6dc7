## Finding a lesson

lessons-open-with = Open one with: dicescope lesson NAME
for-school = For school
for-university = For university
for-programming = For programmers
lessons-your-own = Or your own file with: dicescope lesson FILE
lesson-unknown = there is no lesson or file named ‘{ $name }’; the lessons are { $names }
lesson-no-source = ‘{ $name }’ is not a built-in lesson, and --source prints only those: { $names }
lesson-answer = Answer:{" "}

## Mistakes in a lesson file: the cause, then the fix

lesson-unreadable = the file can't be read: { $cause }
lesson-too-large = the file is past the limit of { $limit } KiB; split it into several lessons
lesson-encoding = the file is not UTF-8 or UTF-16 text; save it as plain text, with the encoding UTF-8
lesson-no-format = the format version is missing; make the first line format = { $version }
lesson-other-format = this dicescope reads formats up to { $version }, not { $found }; upgrade it, or write format = { $version }
lesson-format-number = the format is a whole number, with no quotes; write format = { $version }
lesson-needs-format-2 = this came with format 2; make the first line format = 2, where each new line of a text is a line break
lesson-field = there is no such field here; write one of { $names }
lesson-twice = { $name } is given twice; delete one
lesson-missing = { $name } is missing; add the line { $name } = "…"
lesson-page-heading = each page begins with [[page]], in two pairs of brackets
lesson-wants-flag = { $name } is true or false, in small letters with no quotes
lesson-wants-number = { $name } is a whole number, with no quotes, and only a sum can be negative
lesson-wants-text = { $name } is text; write { $name } = "…"
lesson-toml = { $cause }; each line is name = "value", and each page begins with [[page]]
lesson-typography = { $character } is not TOML; retype it as a plain " = [ ] or space
lesson-no-pages = the lesson has no pages; add [[page]], with dice and text under it
lesson-too-many-pages = the lesson is past the limit of { $limit } pages; split it
lesson-too-costly = together, the dice and blanks of this lesson take too long or too much memory; use smaller dice, or split it
lesson-no-words = there are no words here; write some between the quotes
lesson-control = the text holds the control character { $character }; delete it
lesson-text-too-long = the text takes { $width } columns, past the limit of { $limit }; shorten it, or split the page
lesson-choice = there is no such { $name }; write one of { $names }
lesson-cursor = these dice can't make { $sum }; the nearest sum is { $nearest }
lesson-rolls = a page can roll at most { $limit } times
lesson-mistake = this mistake can't be made in that method; leave the method out
lesson-too-many-lines = the text takes { $lines } lines of a small screen, past the limit of { $limit }; shorten it, end a line with \ to join it to the next, or split the page
lesson-needs-roll = tallies are shown only in the Tally view, and a mystery die or a running average only in Roll; leave out view
lesson-real-or-simulated = real rolls are never mixed with simulated ones; put rolls, running and mystery on another page
lesson-races = races needs a race on its page, as in race = 10, and can be up to { $limit }
lesson-race-alone = a race has a page to itself; put rolls, running, mystery and tallies on another
lesson-nothing-to-reveal = this page has no mystery die to reveal; add the line mystery = "…"
lesson-mystery = the mystery die can make { $sum }, and the page's dice can't; give it only sums that they have
lesson-tallies = write a count for each possible sum, as in [8, 12, 9, 11, 7, 13], or a table in quotes, or "class"
lesson-tallies-unclear = this table can be read in more than one way; head its columns sum and count
lesson-blank-open = this blank is not closed; end it with {"}}"}
lesson-blank-unknown = there is no such blank; write one of { $names }
lesson-blank-question = this blank needs a question, and the page has none; write one, as in {"{{"}chance 7{"}}"}
lesson-blank-argument = { $name } takes no argument; for other dice write {"{{"}{ $name } of 3d6{"}}"}
lesson-blank-number = this blank needs a whole number up to { $limit }, as in {"{{"}within 2{"}}"} or {"{{"}overflow 32{"}}"}
lesson-blank-rolls = there are more than { $limit } such rolls; ask about fewer dice
lesson-blank-never = these dice never overflow; use a die with more faces
lesson-cannot-step = these dice can't be stepped; use a few fair dice, such as 3d6
lesson-blank-dice = this blank needs dice, and the page has none; name them, as in {"{{"}mean of 2d6{"}}"}
lesson-blank-range = this blank needs one range of sums, as in 5..9 or <300
lesson-blank-sums = a tally holds only sums; ask about them, with no condition
lesson-blank-tally = this blank is about the page's own tally, and needs tallies, or rolls and a seed
lesson-blank-wins = this blank needs a race on its page, and a sum, as in wins 7
lesson-blank-unlisted = the rolls of these dice can't be listed; use dice that are simply added or kept
lesson-blank-endless = these dice can explode for ever, so there is no such number; ask for a chance, or give each explosion a depth, as in d6!depth9

## Worksheets

worksheet-ending = a worksheet is a web page, which a browser prints; end ‘{ $path }’ with .html
worksheet-too-costly = together, the figures and rolls of this lesson take too long for one worksheet; use fewer dice or rolls, or split it
worksheet-name = Name
worksheet-date = Date
worksheet-key = Answers: { $title }
worksheet-mystery = A mystery die
worksheet-marks = tally
worksheet-count = count
worksheet-index = index
worksheet-answer = answer
worksheet-right = right?
