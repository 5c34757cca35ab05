# Model-made translation. Corrections are welcome: see docs/translating.md.

## The pages of Learn

learn-course = Уроки
learn-progress = Успехи
learn-stage-done = Пройдено уроков: { $done } из { $lessons }

## Ways to solve

puzzles-rated = Решать комбинации
puzzles-daily = Комбинация дня
puzzles-daily-about = Каждый день новая. Дней подряд: { $days }.
puzzles-daily-done = На сегодня решена. Дней подряд: { $days }.
puzzles-streak = Серия
puzzles-streak-about = До первой ошибки. Рекорд: { $best }.
puzzles-rush = Спринт
puzzles-rush-about = Три минуты, до трёх ошибок. Рекорд: { $best }.
puzzles-browse = Все комбинации
puzzles-browse-about = Выберите по диаграмме. Всего: { $count }.
puzzles-themes = По темам
puzzles-themes-about = Отработайте один приём на своём уровне.
puzzles-solved-of = Решено { $solved } из { $count }
puzzles-any-theme = Все темы
puzzles-rating = Рейтинг { $rating }
pages-far-back = На десять страниц назад
pages-back = Предыдущая страница
pages-on = Следующая страница
pages-far-on = На десять страниц вперёд

## A streak or a rush

run-solved = Решено: { $count }
run-misses-left = Осталось попыток: { $count }
run-new-best = Это ваш новый рекорд!
run-over = На этом всё. Ваш рекорд: { $best }.
run-again = Ещё раз
obstacle-no-help = В серии и спринте подсказок нет.
feedback-missed = Не тот ход.

## An exercise

task-draw = { side } начинают и добиваются ничьей. Найдите единственный путь.
practice-on-your-own = Теперь самостоятельно
practice-why-it-fails = Почему этот ход не годится
practice-more-puzzles = Решать дальше
practice-next-key = Или нажмите Enter
feedback-follow-arrow = Сделайте ход по зелёной стрелке.
feedback-flawed = Это решение, но найдено оно не с первой попытки.
feedback-comes-back = Это решение. Понадобилась вторая попытка или помощь, поэтому позиция встретится вам снова.
feedback-now-drawn = Теперь при точной игре ничья.
quiz-safe-task = Пойдите туда, где вас не побьют.
quiz-safe-wrong = Там чёрные вас побьют. Попробуйте другое поле.
quiz-take-most-task = Побейте за один ход как можно больше шашек.
quiz-take-most-wrong = Можно побить больше.
quiz-king-takes-most-task = Побейте дамкой как можно больше шашек.
quiz-king-takes-most-wrong = Другим путём дамка побьёт больше.
quiz-crown-task = Дойдите до последнего ряда за один ход.
quiz-crown-wrong = Так до последнего ряда не дойти.
quiz-take-task = Одна из ваших шашек может бить. Найдите её и побейте.
quiz-take-wrong = Ищите чужую шашку, за которой свободное поле.
quiz-take-backward-task = Одна из ваших шашек может бить назад. Найдите её и побейте.
quiz-take-backward-wrong = Посмотрите, что стоит позади ваших шашек.
quiz-block-task = Заприте чёрных и выиграйте в один ход.
quiz-block-wrong = Чёрные ещё могут пойти или побить.
drill-win-with-men-done = Каждый ваш ход сохранял выигрыш. В окончаниях простых считайте безопасные ходы: у кого они кончатся раньше, тот уступает.
drill-hold-with-men-done = Ни один ваш ход не дал сопернику выиграть. Такие окончания часто спасает проход в дамки.
drill-main-road-done = Три дамки не поймают одну, если она держит большак и не попадается в ловушки.
drill-three-kings-done = Вы поймали дамку, пока не кончился счёт ходов. Сначала занимайте большак, а потом стройте ловушку.
drill-sukkah-hunt-done = Последней шашке стало некуда идти. Стерегите каждое поле, куда она может пойти, и ждите.

## The names of the squares

squares = Названия полей
squares-about = Научитесь сразу находить нужное поле.
squares-task = Нажмите на это поле:
squares-wrong = Это { $square }. Сначала найдите букву, потом поднимитесь до цифры.
squares-wrong-number = Это { $square }. Номера идут по рядам, начиная с левого верхнего угла.
squares-done = С первого раза найдено { $found } из { $count }. Ваш рекорд: { $best }.

## Progress

progress-rating = Рейтинг в комбинациях: { $rating }
progress-rating-empty = Решите несколько комбинаций, и здесь появится график рейтинга.
progress-graph = Ваш рейтинг изменился с { $from } до { $to }.
progress-bests = Решено: { $solved }. Лучшая серия: { $streak }. Лучший спринт: { $rush }.
progress-weakest = Над чем поработать
progress-weakest-empty = Здесь появятся темы, которые даются вам труднее всего.
progress-theme = { $theme }: { $solved } из { $tried } с первой попытки
progress-train = Решать
progress-helped-wins = { $results }; побед с помощью { $count }

## More themes of puzzles

theme-quiet-first-move = Тихий первый ход
theme-saving-draw = Спасение
theme-give-all = Отдать всё
theme-most-pieces = Правило большинства
theme-self-block = Самозапирание
theme-opening = В дебюте
theme-turkish-stroke = Турецкий удар
theme-petrov-triangle = Треугольник Петрова
theme-loop = Петля
theme-stand-off = Столбняк
theme-stepping-between = Любки
theme-free-move = Роздых
theme-opposition = Оппозиция
theme-clamp = Зажим
theme-bind = Связка
theme-cut-off = Застава
theme-spare-move = Ход в запасе
theme-zugzwang = Цугцванг
theme-removal = Устранение
theme-sieve = Решето
theme-combination = Комбинация
theme-sacrifice = Жертва
