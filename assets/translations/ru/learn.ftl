# Model-made translation. Corrections are welcome: see docs/translating.md.

## The Learn screen

player-guest = Гость
player-tip = У каждого игрока свои уроки, рейтинг и результаты.
player-new = Новый игрок…
player-new-title = Новый игрок
player-name = Имя
player-add = Добавить
learn-puzzles = Задачи
learn-solve = Решать
learn-rating = Ваш рейтинг: { $rating }; решено: { $solved }.
learn-mistakes = Ваши ошибки
learn-mistakes-count = { $count ->
    [0] Разберите свою партию, и ваши ошибки появятся здесь.
   *[other] Осталось исправить: { $count }.
}
learn-set = Задания тренера
learn-set-about = Файл PDN или RON с позициями и решениями.
learn-drills = Тренировка окончаний
learn-drills-about = Против безошибочной защиты, каждый раз с новой позиции.
learn-drills-waiting = Строятся таблицы окончаний; это займёт несколько секунд…
learn-results = Против компьютера
learn-results-empty = Доиграйте партию, и здесь появятся ваши результаты и совет, какой уровень выбрать.
learn-result = { $level }: побед { $wins }, ничьих { $draws }, поражений { $losses }
learn-suggested = Попробовать уровень { $level }
set-empty = В файле { $file } нет партий с ходами, поэтому нет и заданий.

## Drills

drill-win-with-men = Выигрыш простыми
drill-win-with-men-task = Вы играете белыми, и это окончание выиграно. Найдите путь к победе: соперник защищается без ошибок.
drill-hold-with-men = Ничья простыми
drill-hold-with-men-task = Вы играете белыми, и при точной игре здесь ничья. Продержитесь десять ходов.
drill-main-road = На большой дороге
drill-main-road-task = Ваша одинокая дамка стоит на большой дороге, от a1 до h8. Берегите её, пока не наступит ничья по счёту ходов.
drill-three-kings = Три дамки против одной
drill-three-kings-task = Поймайте одинокую дамку за 15 ходов. Держите большую дорогу и стройте ловушку.
drill-sukkah-hunt = Сукка: ловля шашки
drill-sukkah-hunt-task = Вы играете белыми, и это окончание выиграно. Поймайте последнюю шашку чёрных.

## An exercise

practice-back = К обучению
practice-back-to-review = Назад к разбору
practice-puzzle = Задача
practice-exercise = Задание
practice-step = { $step } из { $steps }
practice-solution = Решение
practice-again = Заново
practice-skip = Пропуск
practice-next = Далее
practice-next-lesson = Новый урок
practice-finish = Готово
practice-study = Изучить
practice-try-it = Теперь сами
task-puzzle = { side } начинают и выигрывают. Найдите единственный путь.
task-mistake = { side } сыграли здесь { $played }. Найдите ход получше.
task-set = { $side ->
    [white] Ход белых.
   *[black] Ход чёрных.
}
feedback-right = Верно. Продолжайте.
feedback-holds = Хорошо: этот ход ничего не упускает.
feedback-wrong = Не то; попробуйте другой ход.
feedback-step-done = Верно!
feedback-lesson-done = Урок пройден!
feedback-solved = Решено!
feedback-also-good = Это тоже хороший ход.
feedback-won = Победа!
feedback-held = Вы добились ничьей!
rating-change = Ваш рейтинг: { $rating } ({ $change })

## The tiles

learn-begin = Начать
learn-course-done = { $course } · пройдено уроков: { $done } из { $lessons }
learn-done = Пройдено
learn-steps = { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[other] { $count } шагов
}
learn-puzzles-about = Найдите лучший ход. Чем лучше вы решаете, тем труднее задачи.
learn-drill-win = Игра на выигрыш
learn-drill-hold = Игра на ничью
