## Commands and files

command-scoresheet = Enter a scoresheet…
command-print = Save for printing…
command-back-up = Back up everything…
command-restore = Restore a backup…
command-repertoire-white = Add this line to my White repertoire
command-repertoire-black = Add this line to my Black repertoire
command-homework = Add this position to the homework
command-next-game = Next game of the list
command-previous-game = Previous game of the list
command-find-fragment = Find a fragment or material…
obstacle-serious = Not in a serious game.
obstacle-end-of-list = There is no further game in the list.
obstacle-set-up-start = This game does not start from the usual position.
pick-print = Save for printing, as PDF or a web page
pick-homework = Open homework or results
pick-save-homework = Save the homework for the pupils
pick-save-results = Save the results
pick-back-up = Back up everything
pick-restore = Restore a backup
name-backup = Shashki backup
name-of-thing = Name
rename = Rename…
move-up = Move up
move-down = Move down
progress-reviewing = Reviewed: { $done } of { $count }
progress-restoring = Restoring { $file }
backup-restored = The backup is restored. Games in it: { $games }; new here: { $added }.

## Why a backup or homework is refused. Each follows the file's name and a colon.

refused-no-backup = it is not a backup of Shashki, or its end is missing. Nothing was changed.
refused-no-homework = it is not a file of homework.
refused-foreign = it holds { $part }, which is no file of Shashki. Nothing was changed.
refused-damaged-part = its part { $part } is damaged or missing. Nothing was changed.
refused-too-large = it would unpack to more than { $megabytes } MB. Nothing was changed.
refused-too-many-exercises = it holds more than { $most } exercises.
refused-bad-exercise = exercise { $number } is damaged.

## The scoresheet

column-site = Place
column-round = Round
column-opening = Opening
details-next = Next game of this event
details-next-tip = Keeps this game, and starts an empty one with the same event, place, round and date (Ctrl+Enter)
details-tags = Other tags
details-new-tag = A tag’s name, such as Annotator
details-add-tag = Add the tag
details-remove-tag = Remove the tag { $name }
moves-add = Add moves
moves-add-about = They go after { $mv }.
moves-replace = Replace the move
moves-replace-about = Type what was played instead of { $mv }. The later moves are kept as far as they are still legal.
moves-insert = Insert moves
moves-insert-about = Type what was played before { $mv }: a move for each side.
moves-hint = Type or paste, such as { $moves }
moves-none = No move here can be played in this position.
moves-read = Read up to { $last }.
moves-rest-as-comment = Correct it, or press Done to keep the rest as a comment.
moves-all-kept = All the later moves are still legal.
moves-some-kept = Later moves that are still legal: { $kept } of { $later }. The old line will stay as a variation.
mark-10 = The position is level
mark-13 = The position is unclear
mark-14 = White is a little better
mark-15 = Black is a little better
mark-16 = White is clearly better
mark-17 = Black is clearly better
mark-18 = White is winning
mark-19 = Black is winning
mark-201 = Print a diagram here

## The library's pages

page-games = Games
page-players = Players
page-events = Events
page-repertoire = Repertoire
page-homework = Homework
source-all = All games
source-tip = All games, or one collection
file-listed = These games are not in your library. One that you change is kept there.
file-add = Add them to the library
library-print = Print
library-pages = The games, with their notes…
library-add-to = Add to
library-explore-tip = See on the board which moves were played in these games
library-too-many = That takes at most { $most } games at a time. Select fewer.
library-erase = Erase for good
library-erase-warning = { $count ->
    [one] This game and its review will be erased from the disk. That can’t be undone.
   *[other] These { $count } games and their reviews will be erased from the disk. That can’t be undone.
}
library-erased = { $count ->
    [one] { $count } game was erased.
   *[other] { $count } games were erased.
}
add-to-collection = Collection: { $name }
add-to-repertoire = My { side } repertoire
add-to-homework = Homework: { $title }
add-to-new-homework = A new set of homework
explorer-all = Count all games again
openings-unnamed = Other openings

## Collections

collection-new = New collection…
collection-new-title = New collection
collection-menu = This collection
collection-up = Move it up the list
collection-down = Move it down the list
collection-delete = Delete the collection
collection-deleted = The collection “{ $name }” is deleted. Its games stay in the library.
collection-added = { $count ->
    [one] The game is in “{ $name }” now.
   *[other] { $count } games are in “{ $name }” now.
}
collection-removed = { $count ->
    [one] { $count } game was taken out. It stays in the library.
   *[other] { $count } games were taken out. They stay in the library.
}
collection-remove = Take out
collection-keep-order = Keep this order
collection-empty = This collection is empty
collection-empty-advice = Go to All games, tick some, and press Add to.

## Filters

filter-more = More filters…
filter-title = Filters
filter-take-off = Take this filter off
filter-as = As { side }
filter-either-side = Either side
filter-since = From
filter-until = To
filter-since-chip = From { $date }
filter-until-chip = To { $date }
filter-date-hint = 1998 or 1998.05.20
filter-bad-date = A date needs a whole year, such as 1998. This one is ignored.
filter-any-opening = Any opening
filter-game = Kind of draughts
filter-any-game = Any kind
filter-idea = Position
filter-pattern-chip = A fragment or material
filter-either-colour = With colours swapped too
filter-in-variations = In variations too
filter-clear = Take all filters off
filter-show = { $count ->
    [one] Show { $count } game
   *[other] Show { $count } games
}
pattern-title = Find an idea
pattern-help = Click to put a piece that must stand there, or a cross for a square that must be empty. Click again to take it off. Anything may be on the other squares.
pattern-empty = must be empty
pattern-anything = anything
pattern-from-board = Copy the board
pattern-material = Material on the whole board
pattern-any-number = any number
pattern-search = Search

## Players and events

players-search = Find a player
players-all = All players
events-search = Find an event
events-all = All events
directory-empty = No game here names any. Import some games, or enter a scoresheet.
directory-no-match = No name fits.
merge = Merge…
merge-title = Merge the spellings
merge-about = Tick the spellings of one player’s name to merge them.
merge-choose = Which is to be shown? The games keep their own spellings, so you can part them again.
merge-also = Also spelled:
merge-separate = Make this a player of its own again
crosstable-points = Points
crosstable-games = Games
crosstable-tie-break = Berger
crosstable-more = … and { $count } more.
player-remove = Remove…
player-remove-title = Remove the player
player-remove-warning = The lessons, ratings, results and repertoire of { $name } will be erased. That can’t be undone. Their games and homework stay.
player-name-taken = There is a player called { $name } already.

## Reviewing many games

batch-tip = Review the selected games, or all that are listed. Those that have a review are skipped.
batch-quick = Quickly: a second or two a game
batch-normal = Thoroughly: some ten seconds a game
batch-done = { $count ->
    [one] The game is reviewed.
   *[other] All { $count } games are reviewed.
}
batch-stopped = Reviewed so far: { $done } of { $count }. Start again to go on from there.
report-title = Where the points go
report-about = The computer reviews these games in the background, and adds up what the player’s slips cost.
report-make = Review and report
report-totals = Games reviewed: { $games }. Accuracy: { $accuracy } out of 100. Points that the slips are expected to cost: { $points }.
report-exercises = Make exercises of the worst mistakes: { $count }
report-no-exercises = No mistake was confirmed by a deeper search, so no exercises were made.
report-openings = By opening
report-phases = By phase
report-themes = By theme
report-loss = { $slips ->
    [one] { $points } in { $slips } slip
   *[other] { $points } in { $slips } slips
}
phase-opening = The opening
phase-middlegame = The middlegame
phase-ending = The ending
cause-gift = A piece given away
cause-other = No tactical theme
theme-exchange = Exchange
theme-threat = Threat
theme-main-road = The main road

## The repertoire

repertoire-empty = A repertoire is the openings that you mean to play. Add lines on the board, from the book, or from games with Add to.
repertoire-about = The program plays the other side. A line that you know comes back after 1, 3, 7, 21, 60 and 180 days.
repertoire-from-board = Add on the board
repertoire-from-book = Add from the book
repertoire-from-book-tip = An answer to each of the book’s moves, for the first four moves. Your own choices are kept.
repertoire-train = { $count ->
    [0] Nothing is due today
   *[other] Train: { $count } due
}
repertoire-train-one = Train this line
repertoire-remove = Remove this line
repertoire-lines = Lines: { $count }
repertoire-due = { $days ->
    [0] due today
    [one] due tomorrow
   *[other] due in { $days } days
}
repertoire-added = { $count ->
    [one] The line is added to your { side } repertoire.
   *[other] { $count } lines are added to your { side } repertoire.
}
repertoire-removed = { $count ->
    [one] The line is removed.
   *[other] { $count } lines are removed.
}
repertoire-nothing-new = There is no new line to add.
repertoire-gaps = Gaps
repertoire-gaps-about = The library’s games have these moves, and you have no answer. Click one to add it.
repertoire-no-gaps = You have an answer to every move in the library’s games.
repertoire-departures = Where your games left it
repertoire-no-departures = No game of yours has left it. Yours are those played under your name.
repertoire-you-left = You played { $played }, and not { $prepared }
repertoire-they-left = The opponent played { $played }
repertoire-task = You have { side }. Play the moves of your repertoire.
repertoire-other-move = That is in your repertoire too, but this line goes another way.
repertoire-wrong = That is not in your repertoire. Try again, or take a hint.
repertoire-known = You know this line.
repertoire-again = That is the line. It will come back today.

## Tournament play

terms = Ballots, odds and serious play
terms-start = Start on tournament terms
terms-draw = The opening
terms-no-ballot = No ballot
terms-table-idf = Full IDF table
terms-table-idf-basic = Basic IDF table
terms-no-opening = No set opening
terms-number = Leave empty to draw, or type a number, such as { $example }
terms-no-such-ballot = This table has no ballot with that number.
terms-ballot = Ballot { $number }: { $moves }
terms-micro-match = Micro-match: this start twice, with both colours
terms-serious = Serious game: no hints, engine or take-back
terms-is-serious = Serious game
terms-with-odds = At odds
terms-odds-men = Men given as odds
terms-odds-time = The giver’s share of the time
terms-all-time = All
terms-computer-gives = The computer gives odds
terms-you-give = I give odds
terms-white-gives = White gives odds
terms-black-gives = Black gives odds
terms-leg = Game { $number } of 2
terms-second-game = Play the second game
terms-new-micro-match = Another micro-match
terms-micro-match-won = Winner of the micro-match: { $name }.
terms-micro-match-drawn = The micro-match is drawn.

## Homework

homework-about = A coach makes a set of exercises and sends it as one file. A pupil opens the file, solves them, and sends the results back as one file.
homework-new = New set…
homework-new-title = New set of homework
homework-untitled = Homework { $number }
homework-open = Open homework or results…
homework-menu = This set
homework-delete = Delete the set
homework-deleted = The set “{ $title }” is deleted, with its results.
homework-for-solver = For the pupil
homework-for-coach = For the coach
homework-progress = Solved: { $solved } of { $count }.
homework-save-results = Save my results…
homework-needs-name = Your coach needs to know whose results these are.
homework-give-name = Give my name…
homework-add-puzzles = Add puzzles…
homework-add-about = To add a position, put it on the board with its solution and use the Edit menu. To add games, use Add to under Games.
homework-save = Save for pupils…
homework-print = Print…
homework-puzzles = Add puzzles
homework-theme = Theme
homework-difficulty = Difficulty, as the level that first solves them
homework-count = How many
homework-aim-win = Find the win.
homework-aim-draw = Save the draw.
homework-aim-better = In the game, { $played } was played. Find a better move.
homework-added = { $count ->
    [0] Nothing new was added to “{ $title }”.
    [one] { $count } exercise is added to “{ $title }”.
   *[other] { $count } exercises are added to “{ $title }”.
}
homework-full = A set holds at most { $most } exercises.
homework-needs-solution = Play the solution on the board first, and then go back to the position.
homework-no-exercise = Games left out: { $count }. A game gives an exercise if it starts from a set-up position, or has an arrow or a move marked !, !! or ??.
homework-remove = Remove this exercise
homework-removed = The exercise is removed.
homework-results = Results
homework-save-table = Save as CSV…
homework-player = Player
homework-solved = Solved
homework-legend = Each cell has the tries and the time. ✓ solved, ? finished with a hint or the solution, – not finished.
attempt = { $verdict }; tries: { $tries }; time: { $time }
attempt-solved = Solved
attempt-helped = With help
attempt-unfinished = Not finished
csv-result = Result { $number }
csv-tries = Tries { $number }
csv-seconds = Seconds { $number }

## Print

print-round = Round { $round }
print-after = After { $mv }
print-exercise = No. { $number }:
