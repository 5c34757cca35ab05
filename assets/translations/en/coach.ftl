## The sides, as they stand inside a sentence. A sentence gets its first capital by itself.

coach-side = { $side ->
    [white] White
   *[black] Black
}
coach-other = { $side ->
    [white] Black
   *[black] White
}
coach-sides = { $side ->
    [white] White’s
   *[black] Black’s
}
coach-others = { $side ->
    [white] Black’s
   *[black] White’s
}

## What a line wins. The facts are joined into a clause with no subject.

coach-pieces = { $count ->
    [1] a piece
    [2] two pieces
    [3] three pieces
    [4] four pieces
    [5] five pieces
    [6] six pieces
   *[other] { $count } pieces
}
coach-moves = { $moves } moves
gain-takes = takes { coach-pieces }
gain-gives = gives up { coach-pieces }
gain-net = wins { coach-pieces }
gain-exchange = gives { $gives ->
    [1] one
    [2] two
    [3] three
   *[other] { $gives }
} and takes { $takes ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
   *[other] { $takes }
}
gain-wins = wins the game
gain-gets = gets a { $kind ->
    [queen] queen
   *[king] king
}
gain-catches = catches a { $kind ->
    [queen] queen
   *[king] king
}
gain-among = { $first }, a { $kind ->
    [queen] queen
   *[king] king
} among them
gain-two-facts = { $first } and { $second }
gain-exchange-then = { $first }, and { $second }
gain-sentence = { coach-side } { $facts }.

## First, what changed

change-loses = This loses the game.
change-loses-proved = This loses the game: { coach-others } win is now proved.
change-won-lost = This turns a win into a loss.
change-won-lost-proved = This turns a win into a proved loss.
change-won-worse = This throws away the win, and leaves { coach-side } worse.
change-won-level = This throws away the win.
change-won-level-proved = This throws away the win: the position is now a proved draw.
change-won-better = This puts the win in doubt, though { coach-side } is still better.
change-won-won = This still wins, but there was an easier way.
change-better-worse = This hands the advantage to { coach-other }.
change-better-level = This gives up the advantage.
change-better-better = This gives up part of the advantage.
change-level-worse = This leaves { coach-side } worse.
change-level-level = The game stays level, but this is not the best move.
change-worse-worse = This makes a difficult defence harder.
change-lost-lost = This makes a lost game worse.
praise-only-win = This is the only move that wins.
praise-only-defence = This is the only move that does not lose.
praise-winning-sacrifice = This sacrifice wins.
praise-sacrifice = This is a sound sacrifice.
coach-only-move = It is the only legal move.

## Then why. $facts is a clause such as “gives one and takes three”, $first is the first move of the side that
## gains, and $moves is 2 or more. With the pace “now”, that one move does it all.

why-gift = It gives { coach-pieces } away for nothing: { coach-side } simply takes with { $first }.
why-gift-crowned = It gives a { $kind ->
    [queen] queen
   *[king] king
} away for nothing: { coach-side } simply takes with { $first }.
why-allows = { $pace ->
    [combination] It allows a combination: starting with { $first }, { coach-side } { $facts }.
    [now] With { $first }, { coach-side } { $facts }.
    [soon] Within { coach-moves }, starting with { $first }, { coach-side } { $facts }.
   *[later] { coach-side } answers { $first }, and in the main line { $facts } within { coach-moves }.
}
why-takes-but = { coach-other } takes { coach-pieces }, but then { $rest }
why-takes-but-allows = { $pace ->
    [combination] { coach-side } has a combination, starting with { $first }, that { $facts }.
    [now] { coach-side } { $facts } with { $first }.
    [soon] within { coach-moves }, starting with { $first }, { coach-side } { $facts }.
   *[later] { coach-side } answers { $first }, and in the main line { $facts } within { coach-moves }.
}
why-overlooks = { $pace ->
    [combination] It overlooks the threat of a combination: starting with { $first }, { coach-side } { $facts }.
    [now] It overlooks the threat of { $first }, with which { coach-side } { $facts }.
    [soon] It overlooks the threat of { $first }: { coach-side } { $facts } within { coach-moves }.
   *[later] It overlooks the threat of { $first }: in the main line { coach-side } { $facts } within { coach-moves }.
}
why-misses = { $pace ->
    [combination] It misses a combination: starting with { $first }, { coach-side } { $facts }.
    [now] It misses { $first }, with which { coach-side } { $facts }.
    [soon] The right move was { $first }: { coach-side } { $facts } within { coach-moves }.
   *[later] The right move was { $first }: in the main line { coach-side } { $facts } within { coach-moves }.
}
why-achieves = { $pace ->
    [combination] A combination follows: { coach-side } { $facts }.
    [now] With it, { coach-side } { $facts }.
    [soon] { coach-side } { $facts } within { coach-moves }.
   *[later] In the main line { coach-side } { $facts } within { coach-moves }.
}
why-main-road = It lets the lone king take the main road with { $first }.
why-meets-threat = It meets the threat of { $first }.

## Then the device, if the line shows one. $side uses it.

device-turkish-stroke = That is a Turkish stroke: the capture has to stop on { $square }, because jumped pieces stay on the board until the move is over.
device-petrov-triangle = The three kings set up Petrov’s triangle.
device-loop = The king is caught in a loop: it must capture, and is taken wherever it lands.
device-stand-off = The king on { $square } ends in a stand-off: it is taken wherever it goes.
device-stepping-between = This is called stepping between: from { $square } one piece attacks two, and one of them falls.
device-free-move = This is called a free move: { coach-other } has a capture due, so { coach-side } has time to go to { $square } first.
device-opposition = { coach-side } gets the opposition: { coach-other } must move, and so loses a man.
device-clamp = { coach-others } men end in a clamp against the edge, where every move loses a piece.
device-bind = { coach-others } men end in a bind, where every move loses a piece.
device-breakthrough = That is a breakthrough: giving a piece opens the way to { $square }.
device-blocking = It ends in blocking: { coach-other } has no move left.
device-cut-off = This is called a cut-off: from { $square } the king guards a diagonal that the men must cross.
device-fork = This is called a fork: from { $square } one piece attacks two.
device-spare-move = After a spare move to { $square }, { coach-other } is in zugzwang: every move loses a piece.
device-zugzwang = { coach-other } runs out of safe moves: that is zugzwang.
device-removal = This is called removal: the piece on { $square } is made to capture, and so clears the way.
device-sieve = The gap on { $square } makes a sieve, so one capture takes several pieces.
device-combination = On the way there is a combination.
device-sacrifice = On the way there is a sacrifice on { $square }.

## Last, the better move

better-wins = Instead, { $best } keeps the win.
better-keeps-advantage = Instead, { $best } keeps the advantage.
better-holds-draw = Instead, { $best } holds the draw.
better-keeps-level = Instead, { $best } keeps the game level.
better-fights-on = The best defence was { $best }.
better-plain = Better was { $best }.

## Drills

slip-draws = That throws the win away: { $reply } would hold the draw.
slip-loses = That loses: { $reply } would win { $moves ->
    [1] at once
   *[other] in { $moves } moves
}.
slip-too-slow = That is too slow: the win would need { $moves ->
    [one] one more move
   *[other] { $moves } more moves
}, and the count runs out first.
slip-repeats = That lets the same position come up a third time, which is a draw.

## The themes of puzzles

theme-two-for-one = Two for one
theme-shot = Shot
theme-long-combination = Long combination
theme-breakthrough = Breakthrough
theme-king-trap = King trap
theme-block = Block
theme-quiet-move = Quiet move
theme-endgame = Endgame
theme-fork = Fork
theme-trap = Trap
theme-race-home = The race home
