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
review-counts = { side }: { $counts }
review-no-slips = { side }: no slips
review-count-blunder = { $count } { $count ->
    [one] blunder
   *[other] blunders
}
review-count-mistake = { $count } { $count ->
    [one] mistake
   *[other] mistakes
}
review-count-inaccuracy = { $count } { $count ->
    [one] inaccuracy
   *[other] inaccuracies
}
review-invitation = Step through the game, or go to the next mistake.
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
review-effort = { $effort ->
    [quick] Quick
    [deep] Deep
   *[normal] Normal
}
review-deepening = Looking deeper…
review-turning-point = Turning point: { $mv }

## The lesson of a game

takeaway-yours = Your lesson: { $lesson }
takeaway-of-side = { coach-sides } lesson: { $lesson }
takeaway-none = { coach-side } made no slips.
habit-keep-pieces = before you move, check what your opponent can take.
habit-see-threats = after each of your opponent’s moves, ask what it threatens.
habit-see-shots = before you move, check what your opponent could give you in order to take more.
habit-take-chances = on every move, look for your own captures and combinations first.
habit-guard-back-rank = watch the enemy men that are near your back rank, and don’t open the way for them.
habit-count-moves = count both sides’ safe moves, since whoever runs out first loses a piece.
habit-finish-wins = when you are winning, slow down and work the line out to the end.
habit-compare-moves = in a quiet position, compare two or three moves before you choose one.
habit-follow-captures = before you give a piece, follow the captures to the end: see what you will be made to take.
