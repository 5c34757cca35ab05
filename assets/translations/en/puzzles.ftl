## The pages of Learn

learn-course = Course
learn-progress = Progress
learn-stage-done = { $done } of { $lessons } lessons done

## Ways to solve

puzzles-rated = Solve puzzles
puzzles-daily = Puzzle of the day
puzzles-daily-about = A new one each day. Days in a row: { $days }.
puzzles-daily-done = Done for today. Days in a row: { $days }.
puzzles-streak = Streak
puzzles-streak-about = Until your first wrong move. Best: { $best }.
puzzles-rush = Rush
puzzles-rush-about = Three minutes, three lives. Best: { $best }.
puzzles-browse = All puzzles
puzzles-browse-about = Pick one by its picture, out of { $count }.
puzzles-themes = By theme
puzzles-themes-about = Practise one idea, at your own level.
puzzles-solved-of = { $solved } of { $count } solved
puzzles-any-theme = All themes
puzzles-rating = Rated { $rating }
pages-far-back = Ten pages back
pages-back = Previous page
pages-on = Next page
pages-far-on = Ten pages on

## A streak or a rush

run-solved = Solved: { $count }
run-misses-left = Lives left: { $count }
run-new-best = That is your new best!
run-over = That is the end. Your best is { $best }.
run-again = Play again
obstacle-no-help = There are no hints in a streak or a rush.
feedback-missed = That is not it.

## An exercise

task-draw = { side } to move and save the draw. Find the only way.
practice-on-your-own = Now on your own
practice-why-it-fails = Why that move fails
practice-more-puzzles = More puzzles
practice-next-key = Or press Enter
feedback-follow-arrow = Follow the green arrow.
feedback-flawed = That is the solution, but not at the first try.
feedback-comes-back = That is the solution. It took a second try or some help, so this one will come back later.
feedback-now-drawn = With care it is now a draw.
quiz-safe-task = Step to the square where you can’t be captured.
quiz-safe-wrong = Black can capture you there. Try the other way.
quiz-take-most-task = Capture as many pieces as you can in one move.
quiz-take-most-wrong = Another way takes more.
quiz-king-takes-most-task = Capture as many pieces as you can with your king.
quiz-king-takes-most-wrong = Your king can take more by another way.
quiz-crown-task = Get a man to the far row in one move.
quiz-crown-wrong = That does not reach the far row.
quiz-take-task = One of your men can capture. Find it, and jump.
quiz-take-wrong = Look for an enemy man with an empty square behind it.
quiz-take-backward-task = One of your men can capture backward. Find it, and jump.
quiz-take-backward-wrong = Look behind your men.
quiz-block-task = Leave Black with no move, and win at once.
quiz-block-wrong = Black can still move or capture.
drill-win-with-men-done = Each of your moves kept the win. In endings of men, count the safe steps: whoever runs out first gives way.
drill-hold-with-men-done = None of your moves let the other side win. A man that gets through to be crowned often saves such an ending.
drill-main-road-done = Three kings can’t catch a king that keeps to the main road and watches for traps.
drill-three-kings-done = You caught the king before the count ran out. Hold the main road first, and then build the trap.
drill-sukkah-hunt-done = You left the last piece nowhere safe to go. Guard each square that it can step to, and then wait.

## The names of the squares

squares = Name the squares
squares-about = Learn to find a square at a glance.
squares-task = Click this square:
squares-wrong = That is { $square }. Find the letter first, and then go up to the number.
squares-wrong-number = That is { $square }. The numbers run along each row, from the top left.
squares-done = You found { $found } of { $count } at the first click. Your best is { $best }.

## Progress

progress-rating = Puzzle rating: { $rating }
progress-rating-empty = Solve a few puzzles, and your rating will be drawn here.
progress-graph = Your rating has gone from { $from } to { $to }.
progress-bests = Solved: { $solved }. Best streak: { $streak }. Best rush: { $rush }.
progress-weakest = Themes to work on
progress-weakest-empty = The themes that give you trouble will be listed here.
progress-theme = { $theme }: { $solved } of { $tried } at the first try
progress-train = Train
progress-helped-wins = { $results }; won with help { $count }

## More themes of puzzles

theme-quiet-first-move = Quiet first move
theme-saving-draw = Saving the draw
theme-give-all = Giving everything
theme-most-pieces = Forced to take the most
theme-self-block = Blocking yourself
theme-opening = In the opening
theme-turkish-stroke = Turkish stroke
theme-petrov-triangle = Petrov’s triangle
theme-loop = Loop
theme-stand-off = Stand-off
theme-stepping-between = Stepping between
theme-free-move = Free move
theme-opposition = Opposition
theme-clamp = Clamp
theme-bind = Bind
theme-cut-off = Cut-off
theme-spare-move = Spare move
theme-zugzwang = Zugzwang
theme-removal = Removal
theme-sieve = Sieve
theme-combination = Combination
theme-sacrifice = Sacrifice
