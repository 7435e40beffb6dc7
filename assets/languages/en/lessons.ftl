## Finding a lesson

lessons-open-with = Open one with: dicescope lesson NAME
lessons-your-own = Or your own file with: dicescope lesson FILE
lesson-unknown = there is no lesson or file named ‘{ $name }’; the lessons are { $names }

## Mistakes in a lesson file: the cause, then the fix

lesson-unreadable = the file can't be read: { $cause }
lesson-too-large = the file is past the limit of { $limit } KiB; split it into several lessons
lesson-encoding = the file is not UTF-8 or UTF-16 text; save it again with the encoding UTF-8
lesson-not-plain = this is a word processor's document or an archive; save it as plain text
lesson-no-format = the format version is missing; make the first line format = { $version }
lesson-other-format = this dicescope reads format { $version }, not { $found }; upgrade it, or write format = { $version }
lesson-toml = { $cause }; each line is name = "value", and each page begins with [[page]]
lesson-name = { $cause }
lesson-typography = { $character } is not TOML; retype it as a plain " = [ ] or space
lesson-no-pages = the lesson has no pages; add [[page]], with dice and text under it
lesson-too-many-pages = the lesson is past the limit of { $limit } pages; split it
lesson-too-costly = together, the dice of this lesson take too long or too much memory; use smaller dice, or split it
lesson-no-words = there are no words here; write some between the quotes
lesson-control = the text holds the control character { $character }; delete it
lesson-text-too-long = the text takes { $width } columns, past the limit of { $limit }; shorten it, or split the page
lesson-view = there is no such view; write one of { $views }
lesson-cursor = these dice can't make { $sum }; the nearest sum is { $nearest }
lesson-rolls = a page can roll at most { $limit } times
lesson-mistake = this mistake can't be made in that method; leave the method out
lesson-blank-open = this blank is not closed; end it with {"}}"}
lesson-blank-unknown = there is no such blank; write one of { $names }
lesson-blank-question = this blank needs a question, and the page has none; write one, as in {"{{"}chance 7{"}}"}
lesson-blank-argument = { $name } takes no argument; for other dice write {"{{"}{ $name } of 3d6{"}}"}
lesson-blank-number = this blank needs a whole number up to { $limit }, as in {"{{"}within 2{"}}"} or {"{{"}overflow 32{"}}"}
lesson-blank-rolls = there are more than { $limit } such rolls; ask about fewer dice
lesson-blank-never = these dice never overflow; use a die with more faces
lesson-cannot-step = these dice can't be stepped; use a few fair dice, such as 3d6
