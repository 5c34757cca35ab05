# Model-made translation. Corrections are welcome: see docs/translating.md.

## The review, hints and the coach in the window

show-me = Показать
try-again = Ещё раз
preview-end = Назад
preview-keep = Записать вариант
coach-take-back = Вернуть ход
coach-play-on = Играть
accuracy = точность { $percent }%
status-preview = Просмотр варианта
hint-piece = Посмотрите на шашку { $square }
hint-again = Спросите ещё раз, чтобы увидеть ход.
hint-move = Попробуйте { $mv }
review-running = Идёт разбор партии…
review-next = След. ошибка
review-graph = Шансы белых по ходу партии
review-counts = { side }: { $blunders ->
    [one] { $blunders } зевок
    [few] { $blunders } зевка
    [many] { $blunders } зевков
   *[other] { $blunders } зевка
}, { $mistakes ->
    [one] { $mistakes } ошибка
    [few] { $mistakes } ошибки
    [many] { $mistakes } ошибок
   *[other] { $mistakes } ошибки
}, { $inaccuracies ->
    [one] { $inaccuracies } неточность
    [few] { $inaccuracies } неточности
    [many] { $inaccuracies } неточностей
   *[other] { $inaccuracies } неточности
}
verdict = { $mv } — { $verdict ->
    [book] ход по теории
    [forced] вынужденный ход
    [best] лучший ход
    [inaccuracy] неточность
    [mistake] ошибка
    [blunder] зевок
   *[good] хороший ход
}
verdict-better = Движок считает, что чуть лучше { $best }.
