## Menus and commands

menu = Menu
menu-game = Game
menu-edit = Edit
menu-view = View
menu-help = Help
screen-board = Board
screen-library = Library
screen-learn = Learn
command-new-game = New game…
command-play-from-here = Play from here…
command-set-up = Set up a position
command-open = Open…
command-save = Save
command-save-as = Save as…
command-save-pdn = Save as PDN…
command-save-diagram = Save a diagram…
command-import = Import into the library…
command-details = Players, event and tags…
command-quit = Quit
command-redo = Redo
command-copy-game = Copy the game
command-copy-position = Copy the position
command-paste = Paste a game or position
command-type-move = Type a move
command-play-best = Play the engine’s move
command-flip = Flip the board
command-lines = Engine lines
command-threat = What is the threat?
command-explorer = Opening explorer
command-notes = Comments and marks
command-review = Review the game
command-find-position = Find this position in the library
command-settings = Settings…
command-larger = Larger text
command-smaller = Smaller text
command-rules = Rules of the game

## Buttons

undo = Undo
cancel = Cancel
close = Close
dismiss = Dismiss
done = Done
new-game = New game
take-back = Take back
hint = Hint
offer-draw = Offer draw
agree-draw = Agree draw
resign = Resign
rematch = Rematch
review-game = Review the game
pause = Pause
pause-tip = While the game is paused, the computer waits and the clocks stand still.
continue = Continue
back-to-game = Back to the game
play-from-here = Play from here
stop-here = Stop here
step-first = To the start
step-back = One move back
step-forward = One move forward
step-last = To the end
tool-engine = Engine
tool-explorer = Explorer
tool-notes = Notes
tool-review = Review

## Players

you = You
computer = Computer
computer-at-level = Computer, level { $level }
level-named = Level { $level }, { $name }
level-1 = First steps
level-2 = Beginner
level-3 = Learner
level-4 = Casual
level-5 = Keen
level-6 = Club player
level-7 = Strong
level-8 = Expert
level-9 = Master
level-10 = Full strength
took = captured: { $count }
clock-of = { side }’s clock: { $time }
empty-square = empty
square-chosen = chosen
square-target = the chosen piece can go here

## What is going on

to-move = { side } to move
last-move = Last move: { $mv }.
status-your-move = Your move
status-thinking = The computer is thinking…
status-how-to-move = Click a piece and then a marked square, or drag it there.
status-must-capture = Capturing is compulsory. The pieces that may capture are ringed.
status-paused = Paused
status-paused-body = You can move for both sides.
status-looking-back = A move made here starts a variation.
status-variation = This is a variation. You move for both sides.
status-not-saved = This game is not being saved. Use Game, Save as, to keep it elsewhere.
entry-go-on = Keep capturing: click the next landing square. Esc starts again.
entry-may-stop = You can capture again, or stop here.
entry-choose-route = More than one capture ends there. Click the next landing square of the one that you mean.
remark-wait = It is not your turn yet.
repeated-twice = This position has come up twice; a third time is a draw.
move-box = Your move, typed
move-box-hint = Type a move, such as { $step }, and press Enter
draw-declined = The computer declines the draw: it likes its position.
draw-too-early = The computer declines the draw: the game has hardly begun.

## Results

result-draw = Draw
result-you-win = You win!
result-computer-wins = The computer wins
result-wins = { side } wins
reason-resignation = { side } resigned.
reason-time = { side } ran out of time.
reason-agreement = The players agreed on a draw.
reason-no-pieces = { side } has no pieces left.
reason-blocked = { side } is blocked and has no move.
reason-gave-all = { side } gave away every piece.
reason-blocked-wins = { side } is blocked, and in give-away that wins.
reason-recorded = That is the recorded result.

## The move list and notes

moves-empty = The moves will be listed here.
text-too-long = This text is too long to edit here, but it is kept whole.
text-copy = Copy the text
text-remove = Remove the text
fold-line = Fold this line
unfold-line = Unfold this line
annotate = Comment or mark
promote-line = Promote this line
delete-from-here = Delete from here
clear-shapes = Rub out arrows and circles
notes-intro = Text before this move
notes-comment = Comment on this move
notes-comment-start = Comment on the start position
notes-shapes = Right-drag on the board for an arrow; right-click for a circle.
mark-1 = Good move
mark-2 = Mistake
mark-3 = Brilliant move
mark-4 = Blunder
mark-5 = Interesting move
mark-6 = Dubious move

## Analysis

searching = Searching…
evaluation = Evaluation for White: { $score }
engine-depth = depth { $depth }
engine-threat = The threat
engine-tables = Endgame tables
engine-line-tip = Click to see this line on the board
lines-fewer = Fewer lines
lines-more = More lines
tables-wins = { side } wins in { $moves }
tables-draw = A draw with best play
tables-too-long = But a draw count runs out before the shortest win.
tables-move-wins = wins in { $moves }
tables-move-draws = draws
tables-move-loses = loses in { $moves }
tables-result-wins = { side } wins with best play
tables-result-move-wins = wins
tables-result-move-loses = loses
tables-ready = The larger endgame tables are ready.
explorer-book = The computer’s book, best first
explorer-main-lines = The computer’s main lines
explorer-book-tip = { $score } for White at the end of the book’s best line
explorer-library = Played in the library
explorer-empty = No game in the library goes on from here. Import some games to see what others play.
explorer-row = { $mv }: { $games ->
    [one] { $games } game
   *[other] { $games } games
}; White won { $white }, drawn { $draws }, Black won { $black }

## The position editor

editor-title = Set up a position
editor-valid = The position is valid.
editor-help = Click a square to place the chosen piece. Drag a piece to move it; right-click to remove it.
editor-eraser = Eraser
editor-clear = Clear
editor-start = Start position
editor-fen = The position as FEN
editor-copy = Copy FEN
editor-paste = Paste FEN
editor-study = Study
editor-for-moves = Set up the position that these moves start from:
editor-add-moves = Add the moves
editor-play = Play

## A new game

option-russian-tournament = Tournament draw rules
option-sukkah-forced = Compulsory captures
new-start = Start
new-opponent = Players
new-computer = Against the computer
new-two-people = Two people
new-two-computers = Two computers
new-side = Your side
new-white = White
new-black = Black
new-random = Either
new-level = Level
new-level-about = { $level }. Rated { $rating }.
new-level-suggested = Your results suggest level { $level }.
new-clock = Clock
new-no-clock = None
new-custom = Custom
new-minutes = { $count } min each
new-increment = +{ $count } s a move
new-less-time = Less time
new-more-time = More time
new-less-increment = Smaller increment
new-more-increment = Larger increment
new-random-opening = Start from a random balanced opening

## Settings

settings = Settings
details = The scoresheet
setting-language = Language
setting-system = System
setting-theme = Theme
setting-light = Light
setting-dark = Dark
setting-board = Board
board-wood = Wood
board-slate = Slate
board-meadow = Meadow
board-high-contrast = High contrast
setting-text-size = Text size
setting-sound = Sound
setting-animation = Animation (switch off for reduced motion)
setting-coordinates = Coordinates on the board
setting-coach = The coach warns me after a blunder
setting-short-notation = Short notation, such as cd4
setting-pdn-with-x = Write PDN captures with x instead of a colon
setting-tables = Larger endgame tables
setting-tables-about = Small tables are built when they are first needed. One piece more takes about a minute and up to 190 MB. Six pieces take about ten minutes and 330 MB in all; if you cancel, each table that is finished is kept.
setting-tables-of = { $rules }: { $pieces } pieces
setting-build = Build
setting-built = Built

## Files

clipboard = The clipboard
pick-open = Open a game
pick-save = Save the game
pick-diagram = Save a diagram
pick-import = Import games
pick-export = Export games
pick-sheet = Save a printable sheet
pick-set = Open an exercise set
name-game = game
name-games = games
name-diagram = diagram
name-sheet = Exercises
path-label = The file’s path
path-help = Type the whole path of the file ({ $extensions }).
path-open = Open
path-replace = Replace
path-exists = A file of that name exists already.
notice-saved = Saved { $file }
notice-saved-parts = The games are too many for one file, so they were saved in several: { $files }
notice-nothing-written = Cancelled. No file was changed.
notice-edit-refused = That change is not made, since the game could not be saved with it: { $problem }
notice-text-too-long = That text is too long. The limit is { $most } characters.
changed-title = The file has changed
changed-advice = Save your game under another name, or replace the file. If you replace it, the other version is kept in the library.
progress-opening = Opening { $file }
progress-importing = Importing { $file }
progress-importing-many = Importing { $count } files
progress-exporting = Exporting { $file }
reading-broken = Only part of the game could be read
reading-rest = The rest of the text is kept in a comment.
reading-doubts = Check how the text was read
reading-show-all = Show all: { $count }
reading-set-up = Set up the position
reading-change-position = Change the position
encoding-title = The file’s encoding
encoding-read-as = Read as { $encoding }
encoding-change = Wrong letters?
encoding-help = Choose the line that reads correctly, and { $file } will be read again.
notice-copied-game = The game is copied, as PDN.
notice-copied-position = The position is copied, as FEN.
notice-autosave-failed = The game could not be saved automatically. { $cause } You can play on, and keep it elsewhere with Game, Save as.
notice-panic = Something went wrong in the background, so the game is paused. Nothing is lost.

## The library

library-search = Search names, events, tags and comments
filter-any = All
filter-white-won = White won
filter-drawn = Drawn
filter-black-won = Black won
filter-unfinished = Unfinished
filter-position = This position
filter-earlier-position = An earlier position
filter-position-tip = Only games that reach the position on the board
filter-deleted = Deleted
library-import = Import
library-import-tip = Add the games of PDN or RON files
library-export = Export
library-export-tip = Save the selected games, or all that are listed, as one PDN or RON file
library-sheet = A sheet of exercises…
library-delete = Delete
library-restore = Restore
library-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
library-selected = { $count } selected
library-select = Select { $game }
library-select-all = Select all
library-deleted-notice = { $count ->
    [one] { $count } game deleted.
   *[other] { $count } games deleted.
}
library-empty = No games yet
library-empty-advice = Every game that you play is kept here. You can also import PDN files, or drop them on this window.
library-no-match = No game fits
library-no-match-advice = Try fewer words, or switch a filter off.
column-white = White
column-black = Black
column-result = Result
column-event = Event
column-date = Date
column-moves = Moves
import-summary = { $added ->
    [one] { $added } game was added
   *[other] { $added } games were added
}{ $duplicates ->
    [0] .
   *[other] ; already in the library: { $duplicates }.
}
import-problems = Not everything could be read
import-report = How the text was read
import-details = Details
import-stopped = The import was cancelled.
import-renewed = Now read better than before, and updated: { $count }.
import-deleted = Deleted earlier, and still under Deleted: { $count }.
import-doubts = { $count ->
    [one] { $count } place was in doubt:
   *[other] { $count } places were in doubt:
}
import-open-part = Open up to there
import-guesses = The encoding of these files was guessed:
library-copy = Another version
import-failed = { $count ->
    [one] There was { $count } problem:
   *[other] There were { $count } problems:
}
import-copy = Copy this list
import-more = … and { $count } more. Copy the list to see them all.
sheet-solutions = Solutions
sheet-too-many = At most { $most } games are printed at a time. Select fewer.

## Tabs

command-new-tab = New tab
command-close-tab = Close the tab
command-next-tab = Next tab
command-previous-tab = Previous tab
tab-close = Close { $game }
library-open-in-tab = Open in a new tab

## Around the board

turn-to-move = To move
turn-thinking = Thinking…
divider = Drag to resize
tool-close = Close { $tool }
tool-engine-about = The computer’s best moves, and who stands better.
tool-explorer-about = The book’s moves, and what was played here in the library’s games.
tool-notes-about = Comments and marks on the moves.
tool-review-about = The game’s mistakes, and what was better.

## Why a command can’t be done now

obstacle-no-game = Go back to the game’s board first.
obstacle-no-board = No board is on show.
obstacle-nothing-to-undo = There is nothing to undo.
obstacle-nothing-to-redo = There is nothing to redo.
obstacle-not-your-move = You can’t move just now.
obstacle-no-moves-yet = No move has been made yet.
obstacle-game-over = The game is over.
obstacle-not-playing = You are not playing in this game.
obstacle-only-tab = Only one game is open.
obstacle-too-many-tabs = Close a tab first.
notice-no-room-for-tab = No more tabs can be opened. Close one, and try again.

## Long analysis, and compositions

command-solve = Check as a composition
engine-options = More ways to analyse
engine-endless = Keep thinking, with no time limit
engine-every-move = Score every move
engine-only-moves = Search only these moves:
engine-speed = { $thousands } thousand positions a second
engine-resting = Resting at depth { $depth }.
engine-go-on = Keep thinking
engine-composition = Composition
composition-checking = Checking. This takes up to ten seconds…
composition-proved = { side } wins, and that is proved.
composition-likely = { side } is winning, but that is not proved.
composition-drawn = It is a proved draw.
composition-open = No win was found for either side.
composition-sound = No second solution was found.
composition-sound-so-far = Up to move { $number } no second solution was found.
composition-likely-duals = These seem to win too, but that is not proved:
composition-duals = These moves win too:
setting-analysis = Analysis
setting-threads = Processor cores to use
setting-fewer-threads = Fewer cores
setting-more-threads = More cores
setting-hash = Memory, in MB. More helps only when the engine thinks for minutes.
notice-no-memory-for-hash = There is not that much free memory, so the engine goes on with less.
