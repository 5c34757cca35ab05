## The first minute

welcome = Welcome!
welcome-body = Tell us how you play, and the computer will match you. Or just make a move.
welcome-new = I am new
welcome-rules = I know the rules
welcome-club = I play in a club
first-lesson = Take the first lesson

## Meeting Sukkah

sukkah-in-brief = Sukkah is another game on the same board. A man steps diagonally, but captures straight ahead.
sukkah-try = Try three moves
sukkah-known = I know it
sukkah-try-1 = A man steps diagonally forward. Step to c5.
sukkah-try-2 = It captures straight ahead. Jump over the man in front of it.
sukkah-try-3 = On the far row it becomes a queen. Step there.
sukkah-try-done = That is Sukkah. A queen that gets home again becomes a king.

## Two people at one board

new-white-name = White’s name
new-black-name = Black’s name
setting-turn-board = For two people, turn the board after each move
obstacle-people-playing = The engine does not move for people who are playing each other.
status-awaits-move = The game goes on as soon as you move.

## The end of a game

confirm-resign = Resign the game?
confirm-resign-to-computer = The computer will win this game.
confirm-resign-body = { side } is to move, and will lose this game.
confirm-draw = Agree a draw?
confirm-draw-body = The game will end, with half a point for each player.
confirm-play-on = Keep playing
result-name-wins = { $name } wins!
finale-helped = A win with hints or take-backs, or from a set-up position, is counted apart.
finale-score = Score: { $white } { $score } { $black }
finale-best-move = Best move: { $mv }
finale-turning-point = Turning point: { $mv }
finale-level = Play level { $level }
