## The Learn screen

player-guest = Guest
player-tip = Each player has their own lessons, rating and results.
player-new = New player…
player-new-title = New player
player-name = Name
player-add = Add
learn-puzzles = Puzzles
learn-solve = Solve
learn-rating = Your rating is { $rating }; solved: { $solved }.
learn-mistakes = Your own mistakes
learn-mistakes-count = { $count ->
    [0] Review one of your games, and your mistakes come here.
   *[other] Waiting to be put right: { $count }.
}
learn-set = A coach’s exercises
learn-set-about = Open your homework, or a file of positions with solutions.
learn-drills = Endgame drills
learn-drills-about = Against perfect defence, from a new position each time.
learn-drills-waiting = Working out the endgame tables; this takes a few seconds…
learn-results = Against the computer
learn-results-empty = Finish a game, and your results and the level to try next will be here.
learn-result = { $level }: won { $wins }, drawn { $draws }, lost { $losses }
learn-suggested = Try level { $level } next
set-empty = { $file } has no game with moves, so it holds no exercises.

## Drills

drill-win-with-men = Win with men
drill-win-with-men-task = You are White, and this ending is won. Find the way: the other side defends perfectly.
drill-hold-with-men = Hold with men
drill-hold-with-men-task = You are White, and this ending is a draw if you are careful. Hold it for ten moves.
drill-main-road = Hold the main road
drill-main-road-task = Your lone king stands on the long diagonal, a1 to h8. Stay safe until the count runs out.
drill-three-kings = Three kings against one
drill-three-kings-task = Catch the lone king within 15 moves. Take the main road, a1 to h8, and build a trap.
drill-sukkah-hunt = Sukkah: catch the man
drill-sukkah-hunt-task = You are White, and this ending is won. Trap Black’s last piece.

## An exercise

practice-back = Back to Learn
practice-back-to-review = Back to the review
practice-puzzle = Puzzle
practice-exercise = Exercise
practice-step = { $step } of { $steps }
practice-solution = Solution
practice-again = Restart
practice-skip = Skip
practice-next = Next
practice-next-lesson = Next lesson
practice-finish = Finish
practice-study = Study it
practice-try-it = Now try it
task-puzzle = { side } to move and win. Find the only way.
task-mistake = { side } played { $played } here. Find a better move.
task-set = { side } to move.
feedback-right = Right. Keep going.
feedback-holds = Good: that keeps the result.
feedback-wrong = That is not it; try another move.
feedback-step-done = Right!
feedback-lesson-done = Lesson complete!
feedback-stage-done = The stage’s last lesson is complete!
feedback-go-and-play = Try what you have learned in a game, or go on with the course.
feedback-solved = Solved!
feedback-also-good = That is a good move too.
feedback-won = Won!
feedback-held = You held the draw!
rating-change = Your rating: { $rating } ({ $change })

## The tiles

learn-begin = Begin
learn-course-done = { $course } · { $done } of { $lessons } lessons done
learn-done = Done
learn-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
learn-puzzles-about = Find the best move. The puzzles get harder as you improve.
learn-drill-win = Play for a win
learn-drill-hold = Play for a draw
