## The rules of Russian draughts

help-goal = The aim
help-goal-text = Each side has twelve men, on the dark squares. White moves first. You win when the other side has no move: all its pieces are captured, or blocked.
help-step = Moving
help-step-text = A man steps one square diagonally forward, onto an empty square.
help-capture = Capturing
help-capture-text = A man captures forward or backward: it jumps an enemy piece next to it, onto the empty square just beyond. If you can capture, you must. If there are several captures you may choose any, not only the longest.
help-chain = Chains
help-chain-text = A piece that can capture again must go on, in the same move. Jumped pieces stay on the board until the move ends: they block the way, and none is jumped twice.
help-crown = Crowning
help-crown-text = A man that reaches the far row becomes a king at once. If it gets there by a capture and can capture on as a king, it must.
help-king = The king
help-king-text = A king slides any distance along a diagonal. It captures a piece at any distance, and lands on any empty square beyond it. If it can capture again from some of those squares, it must land on one of them.
help-draws = Draws
help-draws-text =
    A game is drawn by agreement; when the same position comes up three times; when three kings fail to catch one in 15 moves; after 5 moves each with one or two kings against one; or after 30 moves each in which only kings moved and nothing was captured.

    Tournament rules shorten that last count to 15 moves. They also draw when a lone king holds the long diagonal against three pieces for 5 moves, and when both sides have a king and nothing is captured or crowned for 5, 30 or 60 moves, with up to 3, 5 or 7 pieces on the board.

## The rules of Sukkah

help-sukkah-goal = The aim
help-sukkah-goal-text = White stands on the dark squares and Black on the light ones. Pieces move diagonally and capture straight, so none ever changes colour. You win when the other side has no move.
help-sukkah-man = The man
help-sukkah-man-text = A man steps one square diagonally forward. It captures straight forward, over an enemy piece next to it, and may jump again from where it lands. Capturing is optional, and a chain may stop at any landing square, unless you chose compulsory captures.
help-sukkah-queen = The queen
help-sukkah-queen-text = A man that ends its move on the far row becomes a queen, marked with a diamond. She steps one square diagonally in any direction, and captures forward or sideways.
help-sukkah-king = The king
help-sukkah-king-text = A queen that comes home to her own back row becomes a king. A king slides any distance along a diagonal, and captures a piece next to it in all four straight directions.
help-sukkah-draws = Draws
help-sukkah-draws-text = The game’s description names no draws, so these are ours, as is the option of compulsory captures: agreement; the same position three times; or 40 moves each with no capture, no move of a man and no promotion.

## Rules: give-away, Brazilian, English and International

help-giveaway-goal = The aim
help-giveaway-goal-text = You win when you have no pieces left. The men start as in Russian draughts, and White moves first.
help-giveaway-moves = Moving and capturing
help-giveaway-moves-text = Every move is as in Russian draughts. Capturing is compulsory, so you can make the other side take your pieces. A king captures from afar, which makes it easy to feed.
help-giveaway-blocked = Blocked
help-giveaway-blocked-text = You also win if it is your turn and your pieces have no move.
help-giveaway-draws = Draws
help-giveaway-draws-text = We know of no official draws for give-away, so these are ours: agreement; the same position three times; or 30 moves each in which only kings moved and nothing was captured.
help-most = Take the most
help-most-text = A man captures forward or backward. If you can capture, you must, and you must choose a capture that takes the most pieces. A king counts as one piece.
help-late-crown = Crowning
help-late-crown-text = A man becomes a king only if its move ends on the far row. If it can capture on from there as a man, it must, and it stays a man.
help-brazilian-draws = Draws
help-brazilian-draws-text = A game is drawn by agreement; when the same position comes up three times; when three kings fail to catch one in 15 moves; when a lone king holds the long diagonal against three pieces for 5 moves; after 15 moves each in which only kings moved and nothing was captured; or when both sides have a king and nothing is captured or crowned for 5, 30 or 60 moves, with up to 3, 5 or 7 pieces on the board.
help-english-goal = The aim
help-english-goal-text = Each side has twelve men, on dark squares that are numbered from 1 to 32. Black moves first. You win when the other side has no move.
help-english-capture = Capturing
help-english-capture-text = A man captures forward only. If you can capture, you must, and a piece that can capture again must go on. If there are several captures you may choose any.
help-english-crown = Crowning
help-english-crown-text = A man that reaches the far row becomes a king, and its move ends there, even if the king could capture on.
help-english-king = The king
help-english-king-text = A king steps one square, and jumps a piece right next to it, as a man does. But it may go backward too.
help-english-draws = Draws
help-english-draws-text = A game is drawn by agreement; when the same position comes up three times; or after 40 moves each in which only kings moved and nothing was captured. Over the board a player must claim such a draw; here it comes by itself.
help-international-goal = The aim
help-international-goal-text = Each side has twenty men, on dark squares that are numbered from 1 to 50. White moves first. You win when the other side has no move.
help-international-draws = Draws
help-international-draws-text = A game is drawn by agreement; when the same position comes up three times; or after 25 moves each in which only kings moved and nothing was captured. A lone king draws after 16 moves against three pieces, and after 5 against one or two, once a king is among them.

## Keys

help-keys = Keys
keys-step = ← →, wheel, Home, End
keys-step-text = Step through the game, or go to either end
keys-variation = ↑ ↓
keys-variation-text = Choose a variation
keys-escape = Esc
keys-escape-text = Start a move again, or leave a control
keys-board = Tab
keys-board-text = Go from control to control. On the board, the arrows choose a square, Enter clicks it, and A draws a circle there, or an arrow from the chosen piece
keys-shapes = Right-drag, right-click
keys-shapes-text = Draw an arrow or a circle; hold Shift, Alt or Ctrl for other colours

## About

help-about = About
about-program = Shashki { $version } is free software under the MIT licence, for playing and studying Russian draughts, Sukkah and four more kinds of draughts.
about-files = Your games, settings and progress are kept in { $folder }
about-credits = The fonts are Inter and Noto Sans Georgian (SIL Open Font License), and the icons are Phosphor (MIT). The tables of ballots are the International Draughts Federation’s, from pydraughts (MIT). The translations are model-made; corrections are welcome.
about-copy-folder = Copy the path
