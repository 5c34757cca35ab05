# Model-made translation. Corrections are welcome: see docs/translating.md.

## The Learn screen

player-guest = Гость
player-tip = У каждого игрока свои уроки, рейтинг и результаты.
player-new = Новый игрок…
player-new-title = Новый игрок
player-name = Имя
player-add = Добавить
learn-puzzles = Комбинации
learn-solve = Решать
learn-rating = Ваш рейтинг: { $rating }; решено: { $solved }.
learn-mistakes = Ваши ошибки
learn-mistakes-count = { $count ->
    [0] Разберите свою партию, и ваши ошибки появятся здесь.
   *[other] Осталось исправить: { $count }.
}
learn-set = Задания тренера
learn-set-about = Откройте домашнее задание или файл с позициями и решениями.
learn-drills = Тренировка окончаний
learn-drills-about = Соперник не ошибается, а позиция каждый раз новая.
learn-drills-waiting = Строятся таблицы окончаний; это займёт несколько секунд…
learn-results = Партии с компьютером
learn-results-empty = Доиграйте партию, и здесь появятся ваши результаты и совет, какой уровень выбрать.
learn-result = { $level }: побед { $wins }, ничьих { $draws }, поражений { $losses }
learn-suggested = Попробовать уровень { $level }
set-empty = В файле { $file } нет партий с ходами, поэтому нет и заданий.

## Drills

drill-win-with-men = Выигрыш простыми
drill-win-with-men-task = Вы играете белыми, и это окончание выиграно. Найдите путь к победе: соперник защищается без ошибок.
drill-hold-with-men = Ничья простыми
drill-hold-with-men-task = Вы играете белыми, и при точной игре здесь ничья. Продержитесь десять ходов.
drill-main-road = Дамка на большаке
drill-main-road-task = Ваша одинокая дамка стоит на большаке, диагонали a1–h8. Продержитесь, пока не истечёт лимит ходов.
drill-three-kings = Три дамки против одной
drill-three-kings-task = Поймайте одинокую дамку за 15 ходов. Займите большак, диагональ a1–h8, и постройте ловушку.
drill-sukkah-hunt = Сукка: ловля простой
drill-sukkah-hunt-task = Вы играете белыми, и это окончание выиграно. Поймайте последнюю шашку чёрных.

## An exercise

practice-back = К обучению
practice-back-to-review = Назад к разбору
practice-puzzle = Комбинация
practice-exercise = Задание
practice-step = { $step } из { $steps }
practice-solution = Решение
practice-again = Заново
practice-skip = Пропустить
practice-next = Далее
practice-next-lesson = Следующий урок
practice-finish = Готово
practice-study = Изучить
practice-try-it = Теперь сами
task-puzzle = { side } начинают и выигрывают. Найдите единственный путь.
task-mistake = { side } сыграли здесь { $played }. Найдите ход сильнее.
task-set = { $side ->
    [white] Ход белых.
   *[black] Ход чёрных.
}
feedback-right = Верно. Продолжайте.
feedback-holds = Хорошо: этот ход ничего не упускает.
feedback-wrong = Неверно, попробуйте другой ход.
feedback-step-done = Верно!
feedback-lesson-done = Урок пройден!
feedback-stage-done = Последний урок раздела пройден!
feedback-go-and-play = Проверьте себя в партии или продолжайте курс.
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
learn-puzzles-about = Найдите лучший ход. Чем лучше вы решаете, тем труднее комбинации.
learn-drill-win = Игра на выигрыш
learn-drill-hold = Игра на ничью
