# Model-made translation. Corrections are welcome: see docs/translating.md.

## Menus and commands

menu = Меню
menu-game = Партия
menu-edit = Правка
menu-view = Вид
menu-help = Справка
screen-board = Доска
screen-library = Архив
screen-learn = Обучение
command-new-game = Новая партия…
command-play-from-here = Играть отсюда…
command-set-up = Расставить позицию
command-open = Открыть…
command-save = Сохранить
command-save-as = Сохранить как…
command-save-pdn = Сохранить в PDN…
command-save-diagram = Сохранить диаграмму…
command-import = Импорт в архив…
command-details = Игроки, турнир и теги…
command-quit = Выход
command-redo = Повторить
command-copy-game = Копировать партию
command-copy-position = Копировать позицию
command-paste = Вставить партию или позицию
command-type-move = Ввести ход
command-play-best = Сделать ход движка
command-flip = Перевернуть доску
command-lines = Варианты движка
command-threat = В чём угроза?
command-explorer = База дебютов
command-notes = Комментарии и знаки
command-review = Разобрать партию
command-find-position = Найти эту позицию в архиве
command-settings = Настройки…
command-larger = Увеличить текст
command-smaller = Уменьшить текст
command-rules = Правила игры

## Buttons

undo = Отменить
cancel = Отмена
close = Закрыть
dismiss = Скрыть
done = Готово
new-game = Новая партия
take-back = Ход назад
hint = Подсказка
offer-draw = Ничья?
agree-draw = Ничья
resign = Сдаться
rematch = Реванш
review-game = Разбор партии
pause = Пауза
pause-tip = Во время паузы компьютер ждёт, а часы стоят.
continue = Продолжить
back-to-game = Назад к партии
play-from-here = Играть отсюда
stop-here = Стоп
step-first = В начало
step-back = Предыдущий ход
step-forward = Следующий ход
step-last = В конец
tool-engine = Движок
tool-explorer = Дебюты
tool-notes = Заметки
tool-review = Разбор

## Players

you = Вы
computer = Компьютер
computer-at-level = Компьютер, уровень { $level }
level-named = Уровень { $level }, { $name }
level-1 = Первые шаги
level-2 = Новичок
level-3 = Ученик
level-4 = Любитель
level-5 = Опытный
level-6 = Клубный игрок
level-7 = Сильный
level-8 = Эксперт
level-9 = Мастер
level-10 = Полная сила
took = побито: { $count }
clock-of = Часы { $side ->
    [white] белых
   *[black] чёрных
}: { $time }
empty-square = пусто
square-chosen = выбрано
square-target = сюда можно пойти

## What is going on

to-move = { $side ->
    [white] Ход белых
   *[black] Ход чёрных
}
last-move = Последний ход: { $mv }.
status-your-move = Ваш ход
status-thinking = Компьютер думает…
status-how-to-move = Нажмите на шашку, а затем на отмеченное поле, или перетащите её туда.
status-must-capture = Бить обязательно. Шашки, которыми можно бить, обведены.
status-paused = Пауза
status-paused-body = Можно ходить за обе стороны.
status-looking-back = Если сделать здесь ход, начнётся новый вариант.
status-variation = Это вариант. Вы ходите за обе стороны.
status-not-saved = Эта партия не сохраняется. Чтобы записать её в другое место, выберите «Партия», «Сохранить как».
entry-go-on = Бейте дальше: нажмите на следующее поле. Esc — начать заново.
entry-may-stop = Бейте дальше или остановитесь здесь.
entry-choose-route = На это поле ведёт несколько взятий. Нажмите на следующее поле того пути, который вам нужен.
remark-wait = Сейчас не ваш ход.
repeated-twice = Эта позиция возникла во второй раз; на третий будет ничья.
move-box = Ввод хода с клавиатуры
move-box-hint = Введите ход ({ $step }) и нажмите Enter
draw-declined = Компьютер отказывается от ничьей: он доволен своей позицией.
draw-too-early = Компьютер отказывается от ничьей: партия только началась.

## Results

result-draw = Ничья
result-you-win = Вы победили!
result-computer-wins = Победил компьютер
result-wins = { side } победили
reason-resignation = { side } сдались.
reason-time = { side } просрочили время.
reason-agreement = Игроки согласились на ничью.
reason-no-pieces = У { $side ->
    [white] белых
   *[black] чёрных
} не осталось шашек.
reason-blocked = { side } заперты и не могут ходить.
reason-gave-all = { side } отдали все шашки.
reason-blocked-wins = { side } заперты, а в поддавках это победа.
reason-recorded = Такой результат указан в записи.

## The move list and notes

moves-empty = Здесь появится запись ходов.
text-too-long = Этот текст слишком длинный, чтобы править его здесь, но он хранится целиком.
text-copy = Копировать текст
text-remove = Удалить текст
fold-line = Свернуть вариант
unfold-line = Развернуть вариант
annotate = Комментарий или знак
promote-line = Повысить вариант
delete-from-here = Удалить с этого хода
clear-shapes = Стереть стрелки и кружки
notes-intro = Текст перед ходом
notes-comment = Комментарий к ходу
notes-comment-start = Комментарий к начальной позиции
notes-shapes = Проведите по доске с нажатой правой кнопкой мыши — получится стрелка, щёлкните ею — кружок.
mark-1 = Хороший ход
mark-2 = Ошибка
mark-3 = Отличный ход
mark-4 = Грубая ошибка
mark-5 = Интересный ход
mark-6 = Сомнительный ход

## Analysis

searching = Расчёт…
evaluation = Оценка за белых: { $score }
engine-depth = глубина { $depth }
engine-threat = Угроза
engine-tables = Таблицы окончаний
engine-line-tip = Нажмите, чтобы увидеть вариант на доске
lines-fewer = Меньше вариантов
lines-more = Больше вариантов
tables-wins = { side } выигрывают за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
}
tables-draw = При лучшей игре — ничья
tables-too-long = Но лимит ходов истечёт раньше, чем удастся выиграть, и будет ничья.
tables-move-wins = выигрыш за { $moves }
tables-move-draws = ничья
tables-move-loses = проигрыш за { $moves }
tables-result-wins = { side } выигрывают при лучшей игре
tables-result-move-wins = выигрыш
tables-result-move-loses = проигрыш
tables-ready = Большие таблицы окончаний готовы.
explorer-book = Дебютная книга компьютера, сначала лучшие ходы
explorer-main-lines = Главные варианты компьютера
explorer-book-tip = { $score } для белых в конце лучшего варианта книги
explorer-library = Ходы из архива
explorer-empty = В архиве нет продолжений из этой позиции. Импортируйте партии, чтобы увидеть, как играют другие.
explorer-row = { $mv }: { $games ->
    [one] { $games } партия
    [few] { $games } партии
    [many] { $games } партий
   *[other] { $games } партии
}; побед белых: { $white }, ничьих: { $draws }, побед чёрных: { $black }

## The position editor

editor-title = Расстановка позиции
editor-valid = Позиция допустима.
editor-help = Нажмите на поле, чтобы поставить выбранную шашку. Шашку можно перетащить или убрать правой кнопкой мыши.
editor-eraser = Ластик
editor-clear = Очистить
editor-start = Начальная
editor-fen = Позиция в формате FEN
editor-copy = Копировать
editor-paste = Вставить
editor-study = Изучить
editor-for-moves = Расставьте позицию, с которой начинаются эти ходы:
editor-add-moves = Добавить ходы
editor-play = Играть

## A new game

option-russian-tournament = Турнирные правила ничьей
option-sukkah-forced = Бить обязательно
new-start = Начать
new-opponent = Игроки
new-computer = С компьютером
new-two-people = Вдвоём
new-two-computers = Два компьютера
new-side = Ваш цвет
new-white = Белые
new-black = Чёрные
new-random = Любой
new-level = Уровень
new-level-about = { $level }. Рейтинг { $rating }.
new-level-suggested = Судя по результатам, вам подойдёт уровень { $level }.
new-clock = Часы
new-no-clock = Нет
new-custom = Свои
new-minutes = по { $count } мин
new-increment = +{ $count } с на ход
new-less-time = Меньше времени
new-more-time = Больше времени
new-less-increment = Уменьшить добавку
new-more-increment = Увеличить добавку
new-random-opening = Начать со случайного равного дебюта

## Settings

settings = Настройки
details = Бланк партии
setting-language = Язык
setting-system = Авто
setting-theme = Тема
setting-light = Светлая
setting-dark = Тёмная
setting-board = Доска
board-wood = Дерево
board-slate = Камень
board-meadow = Луг
board-high-contrast = Контрастная
setting-text-size = Размер текста
setting-sound = Звук
setting-animation = Анимация (отключите, если мешает)
setting-coordinates = Координаты на доске
setting-coach = Тренер сообщает о грубых ошибках
setting-short-notation = Сокращённая нотация, например cd4
setting-pdn-with-x = Взятия в PDN через x, а не двоеточие
setting-tables = Большие таблицы окончаний
setting-tables-about = Малые таблицы строятся сами, когда понадобятся. Чтобы добавить ещё одну шашку, нужно около минуты и до 190 МБ. На шесть шашек нужно около десяти минут и всего 330 МБ; при отмене готовые таблицы сохраняются.
setting-tables-of = { $rules }: { $pieces ->
    [one] { $pieces } шашка
    [few] { $pieces } шашки
    [many] { $pieces } шашек
   *[other] { $pieces } шашки
}
setting-build = Создать
setting-built = Готово

## Files

clipboard = Буфер обмена
pick-open = Открыть партию
pick-save = Сохранить партию
pick-diagram = Сохранить диаграмму
pick-import = Импорт партий
pick-export = Экспорт партий
pick-sheet = Сохранить лист для печати
pick-set = Открыть набор заданий
name-game = партия
name-games = партии
name-diagram = диаграмма
name-sheet = Задания
path-label = Путь к файлу
path-help = Введите полный путь к файлу ({ $extensions }).
path-open = Открыть
path-replace = Заменить
path-exists = Файл с таким именем уже есть.
notice-saved = Сохранено: { $file }
notice-saved-parts = Партий слишком много для одного файла, поэтому они сохранены в нескольких: { $files }
notice-nothing-written = Отменено. Ни один файл не изменён.
notice-edit-refused = Это изменение не внесено: с ним партию нельзя было бы сохранить. Причина: { $problem }
notice-text-too-long = Текст слишком длинный. Наибольшее число символов: { $most }.
changed-title = Файл изменился
changed-advice = Сохраните партию под другим именем или замените файл. При замене другая версия останется в архиве.
progress-opening = Открывается { $file }
progress-importing = Импорт: { $file }
progress-importing-many = Импорт файлов: { $count }
progress-exporting = Экспорт: { $file }
reading-broken = Партия прочитана не до конца
reading-rest = Остальной текст сохранён в комментарии.
reading-doubts = Проверьте, как прочитан текст
reading-show-all = Показать все: { $count }
reading-set-up = Расставить позицию
reading-change-position = Изменить позицию
encoding-title = Кодировка файла
encoding-read-as = Кодировка: { $encoding }
encoding-change = Не те буквы?
encoding-help = Выберите строку, которая читается правильно, и файл { $file } будет прочитан заново.
notice-copied-game = Партия скопирована в формате PDN.
notice-copied-position = Позиция скопирована в формате FEN.
notice-autosave-failed = Не удалось сохранить партию автоматически. { $cause } Можно играть дальше и записать её в другое место: «Партия», «Сохранить как».
notice-panic = Произошёл внутренний сбой, поэтому партия приостановлена. Ничего не потеряно.

## The library

library-search = Имя, турнир, тег или комментарий
filter-any = Все
filter-white-won = Победа белых
filter-drawn = Ничья
filter-black-won = Победа чёрных
filter-unfinished = Не окончена
filter-position = Эта позиция
filter-earlier-position = Прежняя позиция
filter-position-tip = Только партии, в которых встретилась позиция, стоящая на доске
filter-deleted = Корзина
library-import = Импорт
library-import-tip = Добавить партии из файлов PDN или RON
library-export = Экспорт
library-export-tip = Сохранить выбранные партии или весь список в один файл PDN или RON
library-sheet = Лист с заданиями…
library-delete = Удалить
library-restore = Восстановить
library-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
    [many] { $count } партий
   *[other] { $count } партии
}
library-selected = Выбрано: { $count }
library-select = Выбрать: { $game }
library-select-all = Выбрать все
library-deleted-notice = { $count ->
    [one] Удалена { $count } партия.
    [few] Удалены { $count } партии.
    [many] Удалено { $count } партий.
   *[other] Удалено { $count } партии.
}
library-empty = Партий пока нет
library-empty-advice = Здесь хранятся все ваши партии. Можно также импортировать файлы PDN или перетащить их в это окно.
library-no-match = Подходящих партий нет
library-no-match-advice = Сократите запрос или отключите фильтр.
column-white = Белые
column-black = Чёрные
column-result = Итог
column-event = Турнир
column-date = Дата
column-moves = Ходы
import-summary = { $added ->
    [one] Добавлена { $added } партия
    [few] Добавлены { $added } партии
    [many] Добавлено { $added } партий
   *[other] Добавлено { $added } партии
}{ $duplicates ->
    [0] .
   *[other] ; уже было в архиве: { $duplicates }.
}
import-problems = Не всё удалось прочитать
import-report = Как прочитан текст
import-details = Подробнее
import-stopped = Импорт отменён.
import-renewed = Прочитано точнее, чем раньше, и обновлено: { $count }.
import-deleted = Удалено ранее и осталось в корзине: { $count }.
import-doubts = Сомнительные места ({ $count }):
import-open-part = Открыть до этого места
import-guesses = Кодировка этих файлов определена автоматически:
library-copy = Другая версия
import-failed = { $count ->
    [one] Найдена { $count } ошибка:
    [few] Найдены { $count } ошибки:
    [many] Найдено { $count } ошибок:
   *[other] Найдено { $count } ошибки:
}
import-copy = Копировать список
import-more = … и ещё { $count }. Скопируйте список, чтобы увидеть все.
sheet-solutions = Решения
sheet-too-many = За один раз можно напечатать не больше { $most } { $most ->
    [one] партии
   *[other] партий
}. Выберите меньше.

## Tabs

command-new-tab = Новая вкладка
command-close-tab = Закрыть вкладку
command-next-tab = Следующая вкладка
command-previous-tab = Предыдущая вкладка
tab-close = Закрыть: { $game }
library-open-in-tab = Открыть в новой вкладке

## Around the board

turn-to-move = Ход
turn-thinking = Думает…
divider = Потяните, чтобы изменить размер
tool-close = Закрыть: { $tool }
tool-engine-about = Лучшие ходы и оценка позиции по мнению компьютера.
tool-explorer-about = Ходы из дебютной книги и из партий архива.
tool-notes-about = Комментарии и знаки к ходам.
tool-review-about = Ошибки в партии и как надо было играть.

## Why a command can’t be done now

obstacle-no-game = Сначала вернитесь к доске с партией.
obstacle-no-board = На экране нет доски.
obstacle-nothing-to-undo = Отменять нечего.
obstacle-nothing-to-redo = Повторять нечего.
obstacle-not-your-move = Сейчас ходить нельзя.
obstacle-no-moves-yet = Ещё не сделано ни одного хода.
obstacle-game-over = Партия окончена.
obstacle-not-playing = Вы не играете в этой партии.
obstacle-only-tab = Открыта только одна партия.
obstacle-too-many-tabs = Сначала закройте одну из вкладок.
notice-no-room-for-tab = Больше вкладок открыть нельзя. Закройте одну и попробуйте снова.

## Long analysis, and compositions

command-solve = Проверить как композицию
engine-options = Другие способы анализа
engine-endless = Думать без ограничения времени
engine-every-move = Оценить каждый ход
engine-only-moves = Считать только эти ходы:
engine-speed = { $thousands } тыс. позиций в секунду
engine-resting = Движок остановился на глубине { $depth }.
engine-go-on = Думать дальше
engine-composition = Композиция
composition-checking = Идёт проверка, не дольше десяти секунд…
composition-proved = { side } выигрывают, и это доказано.
composition-likely = { side } должны выиграть, но это не доказано.
composition-drawn = Здесь доказанная ничья.
composition-open = Выигрыш не найден ни за одну из сторон.
composition-sound = Побочных решений не найдено.
composition-sound-so-far = По { $number }-й ход включительно побочных решений не найдено.
composition-likely-duals = Похоже, выигрывают и эти ходы, но это не доказано:
composition-duals = Выигрывают и эти ходы:
setting-analysis = Анализ
setting-threads = Сколько ядер процессора занимать
setting-fewer-threads = Меньше ядер
setting-more-threads = Больше ядер
setting-hash = Память в МБ. Больше нужно, только если движок думает минутами.
notice-no-memory-for-hash = Столько свободной памяти нет, поэтому движок обойдётся меньшим объёмом.
