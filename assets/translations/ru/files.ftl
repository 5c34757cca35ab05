# Model-made translation. Corrections are welcome: see docs/translating.md.

## The disk

disk-cannot-read = Не удалось прочитать { $file }: { $cause }.
disk-cannot-write = Не удалось записать { $file }: { $cause }.
disk-no-file = такого файла нет
disk-no-folder = такой папки нет
disk-read-only = файл или диск доступен только для чтения
disk-denied = нет прав доступа
disk-full = на диске нет места
disk-not-a-file = это не обычный файл
disk-too-large = его размер превышает предел в { $megabytes } МБ
tables-damaged = Таблицы окончаний в { $file } повреждены или устарели, поэтому их нужно построить заново.

## Where a problem is

in-file = { $file }: { $problem }
at-line = строка { $line }: { $problem }
in-game = партия { $game }, строка { $line }: { $problem }

## Whole files

file-empty = здесь пусто.
file-binary = это не текстовый файл, поэтому партий в нём нет.
file-wrong-kind = здесь нет партий ни в формате PDN, ни в формате Shashki.
file-newer = это запись из более новой версии Shashki (версия формата { $version }). Пожалуйста, обновите программу.
store-no-such-game = В файле { $file } нет этой партии.
store-extension = Имя файла { $file } должно иметь одно из расширений: { $known }.
store-holds-many = В файле { $file } много партий: если сохранить туда меньше, они пропадут. Выберите другое имя.
store-holds-unreadable = Содержимое файла { $file } не удаётся прочитать, поэтому он не перезаписан. Выберите другое имя.
store-set-aside = Файл { $file } повреждён, поэтому он сохранён как { $aside }, а вместо него создан новый. Причина: { $problem }

## Problems at some place in a file

problem-move = ход { $place } невозможен. { $cause }
problem-move-or-kind = ход { $place } невозможен. { $cause } У партии нет тега GameType, так что это, вероятно, другие шашки, например английские или международные.
problem-fen = начальная позиция недопустима. { $cause }
problem-other-game = это { $kind ->
    [n0] шахматы
    [n20] международные шашки
    [n21] английские шашки
    [n22] итальянские шашки
    [n23] американские шашки пул
    [n24] испанские шашки
    [n26] бразильские шашки
    [n27] канадские шашки
    [n28] португальские шашки
    [n29] чешские шашки
    [n30] турецкие шашки
    [n31] тайские шашки
    [n40] фризские шашки
    [n41] шашки Спанцирети
   *[other] другая игра
} (GameType { $number }), а не русские шашки (GameType 25).
problem-bad-value = { $name } не может иметь значение «{ $value }».
problem-unknown-field = поля с именем «{ $name }» не существует.
problem-missing-field = не хватает поля «{ $name }».
problem-syntax = текст повреждён в столбце { $column }.
problem-truncated = файл кончается слишком рано; похоже, он обрезан.
problem-unclosed-comment = комментарий открыт знаком «{"{"}», но не закрыт.
problem-unmatched-bracket = у скобки варианта нет пары.
problem-stray-variation = перед вариантом нет хода, который он мог бы заменить.
problem-too-long = число ходов в партии превышает предел ({ $limit }).
problem-too-deep = глубина вложения вариантов превышает предел ({ $limit }).
