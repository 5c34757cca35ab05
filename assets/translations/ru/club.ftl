# Model-made translation. Corrections are welcome: see docs/translating.md.

## Commands and files

command-scoresheet = Ввести партию с бланка…
command-print = Сохранить для печати…
command-back-up = Создать резервную копию…
command-restore = Восстановить из копии…
command-repertoire-white = Добавить вариант в репертуар за белых
command-repertoire-black = Добавить вариант в репертуар за чёрных
command-homework = Добавить позицию в домашнее задание
command-next-game = Следующая партия в списке
command-previous-game = Предыдущая партия в списке
command-find-fragment = Поиск по фрагменту или материалу…
obstacle-serious = В серьёзной партии это запрещено.
obstacle-end-of-list = Дальше в списке партий нет.
obstacle-set-up-start = Эта партия начата не с начальной позиции.
pick-print = Сохранить для печати: PDF или веб-страница
pick-homework = Открыть домашнее задание или результаты
pick-save-homework = Сохранить домашнее задание для учеников
pick-save-results = Сохранить результаты
pick-back-up = Создать резервную копию всех данных
pick-restore = Восстановить из резервной копии
name-backup = Резервная копия Shashki
name-of-thing = Название
rename = Переименовать…
move-up = Выше
move-down = Ниже
progress-reviewing = Разобрано: { $done } из { $count }
progress-restoring = Восстановление: { $file }
backup-restored = Данные восстановлены. Партий в копии: { $games }, из них новых: { $added }.

## Why a backup or homework is refused. Each follows the file's name and a colon.

refused-no-backup = это не резервная копия Shashki, или файл обрезан. Ничего не изменено.
refused-no-homework = это не файл домашнего задания.
refused-foreign = внутри есть посторонний файл { $part }. Ничего не изменено.
refused-damaged-part = его часть { $part } повреждена или отсутствует. Ничего не изменено.
refused-too-large = после распаковки он занял бы больше { $megabytes } МБ. Ничего не изменено.
refused-too-many-exercises = заданий в нём больше, чем { $most }.
refused-bad-exercise = задание { $number } повреждено.

## The scoresheet

column-site = Место
column-round = Тур
column-opening = Дебют
details-next = Следующая партия турнира
details-next-tip = Сохранить эту партию и начать чистый бланк с тем же турниром, местом, туром и датой (Ctrl+Enter)
details-tags = Другие теги
details-new-tag = Имя тега, например Annotator
details-add-tag = Добавить тег
details-remove-tag = Удалить тег { $name }
moves-add = Добавить ходы
moves-add-about = Они будут записаны после { $mv }.
moves-replace = Заменить ход
moves-replace-about = Введите, что было сыграно вместо { $mv }. Дальнейшие ходы сохранятся до первого невозможного.
moves-insert = Вставить ходы
moves-insert-about = Введите, что было сыграно перед { $mv }: по ходу за каждую сторону.
moves-hint = Введите или вставьте: { $moves }
moves-none = Ни один из этих ходов в этой позиции невозможен.
moves-read = Прочитано по ход { $last }.
moves-rest-as-comment = Исправьте запись или нажмите «Готово», и остальное сохранится как комментарий.
moves-all-kept = Все дальнейшие ходы по-прежнему возможны.
moves-some-kept = Дальнейших ходов сохранится: { $kept } из { $later }. Прежнее продолжение останется как вариант.
mark-10 = Равенство
mark-13 = Неясная позиция
mark-14 = У белых небольшой перевес
mark-15 = У чёрных небольшой перевес
mark-16 = У белых явный перевес
mark-17 = У чёрных явный перевес
mark-18 = У белых выиграно
mark-19 = У чёрных выиграно
mark-201 = Напечатать здесь диаграмму

## The library's pages

page-games = Партии
page-players = Игроки
page-events = Турниры
page-repertoire = Репертуар
page-homework = Задания
source-all = Все партии
source-tip = Все партии или один сборник
file-listed = Этих партий нет в вашем архиве. Изменённая партия сохранится в нём.
file-add = Добавить в архив
library-print = Печать
library-pages = Партии с комментариями…
library-add-to = Добавить
library-explore-tip = Посмотреть на доске, как играли в этих партиях
library-too-many = За один раз можно взять не больше { $most } { $most ->
    [one] партии
   *[other] партий
}. Выберите меньше.
library-erase = Удалить навсегда
library-erase-warning = { $count ->
    [1] Эта партия и её разбор будут удалены с диска.
    [one] С диска будет удалена { $count } партия вместе с разборами.
    [few] С диска будут удалены { $count } партии вместе с разборами.
   *[other] С диска будет удалено { $count } партий вместе с разборами.
} Отменить это нельзя.
library-erased = { $count ->
    [one] Навсегда удалена { $count } партия.
    [few] Навсегда удалены { $count } партии.
   *[other] Навсегда удалено { $count } партий.
}
add-to-collection = В сборник «{ $name }»
add-to-repertoire = В репертуар за { $side ->
    [white] белых
   *[black] чёрных
}
add-to-homework = В домашнее задание «{ $title }»
add-to-new-homework = В новое домашнее задание
explorer-all = Снова учитывать все партии
openings-unnamed = Другие дебюты

## Collections

collection-new = Новый сборник…
collection-new-title = Новый сборник
collection-menu = Этот сборник
collection-up = Поднять в списке
collection-down = Опустить в списке
collection-delete = Удалить сборник
collection-deleted = Сборник «{ $name }» удалён. Его партии остались в архиве.
collection-added = { $count ->
    [1] Партия теперь в сборнике «{ $name }».
    [one] В сборник «{ $name }» добавлена { $count } партия.
    [few] В сборник «{ $name }» добавлены { $count } партии.
   *[other] В сборник «{ $name }» добавлено { $count } партий.
}
collection-removed = { $count ->
    [1] Партия убрана из сборника, но осталась в архиве.
   *[other] Убрано из сборника партий: { $count }. В архиве они остались.
}
collection-remove = Убрать
collection-keep-order = Закрепить порядок
collection-empty = Этот сборник пуст
collection-empty-advice = Откройте «Все партии», отметьте нужные и нажмите «Добавить».

## Filters

filter-more = Ещё фильтры…
filter-title = Фильтры
filter-take-off = Снять этот фильтр
filter-as = { $side ->
    [white] Белыми
   *[black] Чёрными
}
filter-either-side = Любым цветом
filter-since = Не раньше
filter-until = Не позже
filter-since-chip = С { $date }
filter-until-chip = По { $date }
filter-date-hint = 1998 или 1998.05.20
filter-bad-date = Год нужно писать полностью, например 1998. Эта дата не учитывается.
filter-any-opening = Любой дебют
filter-game = Вид шашек
filter-any-game = Любой вид
filter-idea = Позиция
filter-pattern-chip = Фрагмент или материал
filter-either-colour = Также с переменой цвета
filter-in-variations = Также в вариантах
filter-clear = Снять все фильтры
filter-show = Показать { $count } { $count ->
    [one] партию
    [few] партии
   *[other] партий
}
pattern-title = Поиск идеи
pattern-help = Нажмите на поле, чтобы поставить шашку, которая должна там стоять, или крестик, если поле должно быть пустым. Нажмите ещё раз, чтобы убрать. На остальных полях может стоять что угодно.
pattern-empty = должно быть пусто
pattern-anything = что угодно
pattern-from-board = Взять с доски
pattern-material = Материал на всей доске
pattern-any-number = неважно
pattern-search = Найти

## Players and events

players-search = Поиск игрока
players-all = Все игроки
events-search = Поиск турнира
events-all = Все турниры
directory-empty = В этих партиях они не указаны. Импортируйте партии или введите партию с бланка.
directory-no-match = Ничего не найдено.
merge = Объединить…
merge-title = Объединить написания
merge-about = Отметьте разные написания имени одного игрока, чтобы объединить их.
merge-choose = Какое из них показывать? В самих партиях имена не изменятся, поэтому их можно будет снова разделить.
merge-also = Другие написания:
merge-separate = Снова считать отдельным игроком
crosstable-points = Очки
crosstable-games = Партии
crosstable-tie-break = Бергер
crosstable-more = … и ещё { $count }.
player-remove = Удалить…
player-remove-title = Удалить игрока
player-remove-warning = Пройденные уроки, рейтинги, результаты и репертуар игрока { $name } будут удалены. Отменить это нельзя. Партии и домашние задания останутся.
player-name-taken = Игрок с именем { $name } уже есть.

## Reviewing many games

batch-tip = Разобрать выбранные партии или весь список. Уже разобранные пропускаются.
batch-quick = Быстро: секунда-две на партию
batch-normal = Тщательно: секунд десять на партию
batch-done = { $count ->
    [1] Партия разобрана.
   *[other] Разобраны все партии: { $count }.
}
batch-stopped = Пока разобрано { $done } из { $count }. Запустите разбор снова, и он продолжится с этого места.
report-title = Где теряются очки
report-about = Компьютер разберёт эти партии в фоновом режиме и подсчитает, во что игроку обошлись ошибки.
report-make = Разобрать и подвести итог
report-totals = Разобрано партий: { $games }. Точность: { $accuracy } из 100. Ожидаемая потеря очков из-за ошибок: { $points }.
report-exercises = Задания из худших ошибок: { $count }
report-no-exercises = Более глубокий анализ не подтвердил ни одной ошибки, поэтому упражнений нет.
report-openings = По дебютам
report-phases = По стадиям партии
report-themes = По темам
report-loss = { $points } очка за { $slips } { $slips ->
    [one] ошибку
    [few] ошибки
   *[other] ошибок
}
phase-opening = Дебют
phase-middlegame = Середина партии
phase-ending = Окончание
cause-gift = Подставленная шашка
cause-other = Без тактической темы
theme-exchange = Размен
theme-threat = Угроза
theme-main-road = Большак

## The repertoire

repertoire-empty = Репертуар — это дебюты, которые вы собираетесь играть. Добавляйте варианты на доске, из дебютной книги или из партий кнопкой «Добавить».
repertoire-about = За соперника играет программа. Выученный вариант повторяется через 1, 3, 7, 21, 60 и 180 дней.
repertoire-from-board = Добавить на доске
repertoire-from-book = Добавить из книги
repertoire-from-book-tip = По одному ответу на каждый ход из дебютной книги, на первые четыре хода. То, что вы выбрали сами, сохранится.
repertoire-train = { $count ->
    [0] Сегодня повторять нечего
   *[other] Повторить: { $count }
}
repertoire-train-one = Повторить этот вариант
repertoire-remove = Удалить этот вариант
repertoire-lines = Вариантов: { $count }
repertoire-due = повторить { $days ->
    [0] сегодня
    [1] завтра
    [one] через { $days } день
    [few] через { $days } дня
   *[other] через { $days } дней
}
repertoire-added = В ваш репертуар за { $side ->
    [white] белых
   *[black] чёрных
} { $count ->
    [1] добавлен вариант
    [one] добавлен { $count } вариант
    [few] добавлены { $count } варианта
   *[other] добавлено { $count } вариантов
}.
repertoire-removed = { $count ->
    [1] Вариант удалён.
   *[other] Удалено вариантов: { $count }.
}
repertoire-nothing-new = Новых вариантов нет.
repertoire-gaps = Пробелы
repertoire-gaps-about = Эти ходы встречаются в партиях из архива, а ответа у вас нет. Нажмите на ход, чтобы добавить его.
repertoire-no-gaps = У вас есть ответ на каждый ход из партий архива.
repertoire-departures = Отклонения в ваших партиях
repertoire-no-departures = В ваших партиях отклонений от репертуара нет. Вашими считаются партии, сыгранные под вашим именем.
repertoire-you-left = Вы сыграли { $played } вместо { $prepared }
repertoire-they-left = Соперник сыграл { $played }
repertoire-task = Вы играете { $side ->
    [white] белыми
   *[black] чёрными
}. Делайте ходы из своего репертуара.
repertoire-other-move = Этот ход тоже есть в вашем репертуаре, но сейчас мы повторяем другой вариант.
repertoire-wrong = Этого хода нет в вашем репертуаре. Попробуйте ещё раз или возьмите подсказку.
repertoire-known = Этот вариант вы знаете.
repertoire-again = Вариант пройден. Сегодня он встретится вам снова.

## Tournament play

terms = Жеребьёвка, фора, серьёзная партия
terms-start = Начать на турнирных условиях
terms-draw = Дебют
terms-no-ballot = Без жеребьёвки
terms-table-idf = Полная таблица IDF
terms-table-idf-basic = Базовая таблица IDF
terms-no-opening = Дебют не задан
terms-number = Пусто — по жребию, или введите номер, например { $example }
terms-no-such-ballot = В этой таблице нет такого номера.
terms-ballot = Жеребьёвка { $number }: { $moves }
terms-micro-match = Микроматч: две партии с переменой цвета
terms-serious = Серьёзная партия: без подсказок, движка и ходов назад
terms-is-serious = Серьёзная партия
terms-with-odds = С форой
terms-odds-men = Фора в шашках
terms-odds-time = Доля времени у дающего фору
terms-all-time = Всё
terms-computer-gives = Фору даёт компьютер
terms-you-give = Фору даю я
terms-white-gives = Фору дают белые
terms-black-gives = Фору дают чёрные
terms-leg = Партия { $number } из 2
terms-second-game = Вторая партия
terms-new-micro-match = Ещё микроматч
terms-micro-match-won = Победитель микроматча: { $name }.
terms-micro-match-drawn = Микроматч закончился вничью.

## Homework

homework-about = Тренер составляет домашнее задание и отправляет его одним файлом. Ученик открывает файл, решает и отправляет результаты обратно, тоже одним файлом.
homework-new = Создать…
homework-new-title = Новое домашнее задание
homework-untitled = Домашнее задание { $number }
homework-open = Открыть задание или результаты…
homework-menu = Это домашнее задание
homework-delete = Удалить домашнее задание
homework-deleted = Домашнее задание «{ $title }» удалено вместе с результатами.
homework-for-solver = Ученику
homework-for-coach = Тренеру
homework-progress = Решено: { $solved } из { $count }.
homework-save-results = Сохранить результаты…
homework-needs-name = Тренеру нужно знать, чьи это результаты.
homework-give-name = Указать имя…
homework-add-puzzles = Добавить комбинации…
homework-add-about = Чтобы добавить позицию, расставьте её на доске, введите решение и откройте меню «Правка». Чтобы добавить партии, нажмите «Добавить» на странице «Партии».
homework-save = Сохранить для учеников…
homework-print = Печать…
homework-puzzles = Добавить комбинации
homework-theme = Тема
homework-difficulty = Сложность: с какого уровня компьютер их решает
homework-count = Количество
homework-aim-win = Найдите выигрыш.
homework-aim-draw = Добейтесь ничьей.
homework-aim-better = В партии было сыграно { $played }. Найдите ход сильнее.
homework-added = { $count ->
    [0] В «{ $title }» не добавлено ничего нового.
    [one] В «{ $title }» добавлено { $count } задание.
    [few] В «{ $title }» добавлены { $count } задания.
   *[other] В «{ $title }» добавлено { $count } заданий.
}
homework-full = На дом можно задать не больше { $most } { $most ->
    [one] задания
   *[other] заданий
} за раз.
homework-needs-solution = Сначала разыграйте решение на доске, а потом вернитесь к позиции.
homework-no-exercise = Пропущено партий: { $count }. Задание получается из партии, которая начата с расставленной позиции или в которой есть стрелка либо ход со знаком !, !! или ??.
homework-remove = Удалить это задание
homework-removed = Задание удалено.
homework-results = Результаты
homework-save-table = Сохранить в CSV…
homework-player = Игрок
homework-solved = Решено
homework-legend = В каждой клетке — число попыток и время. ✓ решено, ? с подсказкой или с просмотром решения, – не закончено.
attempt = { $verdict }; попыток: { $tries }; время: { $time }
attempt-solved = Решено
attempt-helped = С помощью
attempt-unfinished = Не закончено
csv-result = Результат { $number }
csv-tries = Попытки { $number }
csv-seconds = Секунды { $number }

## Print

print-round = Тур { $round }
print-after = После { $mv }
print-exercise = № { $number }:
