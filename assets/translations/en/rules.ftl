## Sides, pieces and rule sets

side = { $side ->
    [white] White
   *[black] Black
}
piece = { $side ->
    [white] white
   *[black] black
} { $kind ->
    [king] king
    [queen] queen
   *[man] man
}
rules-russian = Russian draughts
rules-russian-tournament = Russian draughts, tournament draws
rules-sukkah = Sukkah
rules-sukkah-forced = Sukkah, compulsory captures
rules-giveaway = Give-away
rules-brazilian = Brazilian draughts
rules-english = English draughts
rules-international = International draughts
about-russian = Flying kings, and men capture backward too.
about-sukkah = Step diagonally, capture straight.
about-giveaway = Lose all your pieces to win.
about-brazilian = You must take the most pieces.
about-english = Checkers: short kings, and Black starts.
about-international = 100 squares and twenty men each.

## Why the rules end a game

end-no-moves = The side to move has no move left.
end-repetition = The same position has come up three times.
end-three-kings = The kings did not catch the lone king in 15 moves.
end-three-pieces = Three pieces did not catch the lone king in 16 moves.
end-main-road = The lone king held the main road for 5 moves.
end-material = So few pieces are left that neither side can win.
end-no-progress = For too long, nothing was captured and no man moved.
countdown = Draw in { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} unless { $end ->
    [three-kings] the lone king is caught
    [main-road] the lone king leaves the main road
    [material] a piece is captured or crowned
   *[no-progress] a man moves or a piece is captured
}

## Why a move is refused

refusal-empty-square = There is no piece on { $square }.
refusal-not-your-piece = { $side ->
    [white] It is White’s turn: choose a white piece.
   *[black] It is Black’s turn: choose a black piece.
}
refusal-immobile = The piece on { $square } is blocked and has no move.
refusal-must-capture = Capturing is compulsory, and the piece on { $square } can capture.
refusal-must-continue = The piece can capture again from { $square }, so it must go on.
refusal-must-land = The king must land on a square from which it can go on capturing.
refusal-already-over = The capture ends before that square.
refusal-occupied = A piece already stands on { $square }.
refusal-not-diagonal = Pieces move and capture only along diagonals.
refusal-backward-step = A man never steps backward.
refusal-too-far = { $kind ->
    [king] In this game a king steps one square, or jumps an enemy piece right next to it.
    [queen] A queen steps one square at a time.
   *[man] A man steps one square, or jumps an enemy piece right next to it.
}
refusal-own-piece = A piece can’t jump over one of its own side.
refusal-two-pieces = Only one piece can be jumped at a time.
refusal-jumped-twice = That piece has been jumped already, and it blocks the way until the move ends.
refusal-capture-direction = { $kind ->
    [queen] A queen captures forward or sideways, never backward.
   *[man] A man captures only straight forward.
}
refusal-captures-straight = In Sukkah pieces step diagonally, and go straight only to jump an enemy piece next to them.
refusal-must-take-most = You must take the most pieces: { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
   *[other] { $count }
} here.
refusal-backward-capture = In English draughts a man captures only forward.

## Why a position is not valid

invalid-unused-square = { $side ->
    [white] White’s pieces never stand on { $square }: it is the wrong colour.
   *[black] Black’s pieces never stand on { $square }: it is the wrong colour.
}
invalid-shared-square = Two pieces share { $square }.
invalid-man-on-far-rank = The man on { $square } stands on its far rank, where it would have been promoted.
invalid-queen-on-back-rank = The queen on { $square } stands on its own back rank, where it would have become a king.
invalid-foreign-kind = The piece on { $square } is a queen, and only Sukkah has queens.
invalid-too-many = { $side ->
    [white] White has more than { $count } pieces.
   *[black] Black has more than { $count } pieces.
}
invalid-empty = The board is empty.

## Why a text is not a position or a move

fen-no-turn = A FEN begins with the side to move, “W:” or “B:”.
fen-missing-side = { $side ->
    [white] The FEN has no list of White’s pieces (“:W…”).
   *[black] The FEN has no list of Black’s pieces (“:B…”).
}
fen-bad-section = “{ $text }” is not a side’s list of pieces, or repeats one.
fen-bad-piece = “{ $text }” is not a piece on a square.
move-unreadable = That is not written like a move, such as { $step } or { $capture }.
move-no-such = No legal move fits that.
move-ambiguous = That fits more than one move: { $moves }.
