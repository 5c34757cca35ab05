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
in-file-and-game = { $file }: партия { $game }, { $warning }
in-file-guessed-rules = { $file }: партий без тега GameType, к которым лучше всего подходит игра «{ $rules }»: { $count }. Первая из них — партия { $game }.

## Whole files

store-no-such-game = В файле { $file } нет этой партии.
store-extension = Имя файла { $file } должно иметь одно из расширений: { $known }.
store-holds-many = В файле { $file } много партий, и при перезаписи они пропадут. Выберите другое имя.
store-holds-unreadable = Содержимое файла { $file } не удаётся прочитать, поэтому он не перезаписан. Выберите другое имя.
store-set-aside = Файл { $file } повреждён, поэтому он сохранён как { $aside }, а вместо него создан новый. Причина: { $problem }
store-deleted-unknown = Удалённые партии снова видны в архиве. { $cause }
store-changed = После того как вы открыли или сохранили файл { $file }, он был изменён извне.
store-past-limit = Файл { $file } с партией { $players } нельзя было бы прочитать, поэтому она не записана: { $problem }
store-stopped = Отменено.
