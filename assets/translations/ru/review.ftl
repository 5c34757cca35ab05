# Model-made translation. Corrections are welcome: see docs/translating.md.

## The review, hints and the coach in the window

show-me = Показать
try-again = Найти ход
preview-end = Назад
preview-keep = Записать вариант
coach-take-back = Ход назад
coach-play-on = Продолжить
accuracy = точность { $percent }%
status-preview = Просмотр варианта
hint-piece = Обратите внимание на шашку { $square }
hint-again = Ещё одна подсказка покажет ход.
hint-move = Попробуйте { $mv }
review-running = Идёт разбор партии…
review-next = К ошибке
review-graph = Шансы белых по ходу партии
review-counts = { side }: { $counts }
review-no-slips = { side }: без ошибок
review-count-blunder = { $count } { $count ->
    [one] грубая ошибка
    [few] грубые ошибки
   *[other] грубых ошибок
}
review-count-mistake = { $count } { $count ->
    [one] ошибка
    [few] ошибки
   *[other] ошибок
}
review-count-inaccuracy = { $count } { $count ->
    [one] неточность
    [few] неточности
   *[other] неточностей
}
review-invitation = Листайте партию или перейдите к следующей ошибке.
verdict = { $mv } — { $verdict ->
    [book] ход по теории
    [forced] вынужденный ход
    [best] лучший ход
    [inaccuracy] неточность
    [mistake] ошибка
    [blunder] грубая ошибка
   *[good] хороший ход
}
verdict-better = Движок считает, что чуть лучше { $best }.
review-effort = { $effort ->
    [quick] Быстрый
    [deep] Глубокий
   *[normal] Обычный
}
review-deepening = Уточняем оценки…
review-turning-point = Переломный момент: { $mv }

## The lesson of a game

takeaway-yours = Совет на будущее: { $lesson }
takeaway-of-side = Вывод для { coach-sides }: { $lesson }
takeaway-none = { coach-side } сыграли без ошибок.
habit-keep-pieces = перед ходом проверяйте, не ставите ли шашку под бой.
habit-see-threats = после каждого хода соперника спрашивайте себя, чем он грозит.
habit-see-shots = перед ходом проверяйте, не может ли соперник отдать шашку, чтобы забрать больше.
habit-take-chances = на каждом ходу сначала проверяйте, нет ли у вас удара или комбинации.
habit-guard-back-rank = следите за шашками соперника у вашего первого ряда и не открывайте им дорогу.
habit-count-moves = считайте безопасные ходы обеих сторон. У кого они кончатся раньше, тот теряет шашку.
habit-finish-wins = в выигранной позиции не спешите и считайте вариант до конца.
habit-compare-moves = в спокойной позиции сравните два-три хода и только потом выбирайте.
habit-follow-captures = прежде чем отдать шашку, досчитайте взятия до конца и посмотрите, что заставят бить вас.
