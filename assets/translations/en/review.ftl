## The review, hints and the coach in the window

show-me = Show me
try-again = Try again
preview-end = Back
preview-keep = Keep as a variation
coach-take-back = Take it back
coach-play-on = Play on
accuracy = accuracy { $percent }%
status-preview = Looking at a line
hint-piece = Look at the piece on { $square }
hint-again = Ask again to see the move.
hint-move = Try { $mv }
review-running = Reviewing the game…
review-next = Next mistake
review-graph = White’s chances through the game
review-counts = { side }: { $blunders ->
    [one] { $blunders } blunder
   *[other] { $blunders } blunders
}, { $mistakes ->
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
}, { $inaccuracies ->
    [one] { $inaccuracies } inaccuracy
   *[other] { $inaccuracies } inaccuracies
}
verdict = { $mv } { $verdict ->
    [book] is a book move
    [forced] is forced
    [best] is best
    [inaccuracy] is an inaccuracy
    [mistake] is a mistake
    [blunder] is a blunder
   *[good] is good
}
verdict-better = The engine slightly prefers { $best }.
