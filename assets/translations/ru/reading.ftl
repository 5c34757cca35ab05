# Model-made translation. Corrections are welcome: see docs/translating.md.

## Why a file, or a game in it, can’t be read

at-line = строка { $line }: { $problem }
in-game = партия { $game }, строка { $line }: { $problem }
file-empty = здесь пусто.
file-binary = это не текстовый файл, поэтому партий в нём нет.
file-wrong-kind = здесь нет партий ни в формате PDN, ни в формате Shashki.
file-newer = это запись из более новой версии Shashki (версия формата { $version }). Пожалуйста, обновите программу.
problem-move = ход { $place } невозможен. { $cause }
problem-move-or-kind = ход { $place } невозможен. { $cause } У партии нет тега GameType, а по ходам это другие шашки.
problem-fen = начальная позиция недопустима. { $cause }
problem-other-game = это { $kind ->
    [n0] шахматы
    [n22] итальянские шашки
    [n23] американские шашки пул
    [n24] испанские шашки
    [n27] канадские шашки
    [n28] португальские шашки
    [n29] чешские шашки
    [n30] турецкие шашки
    [n31] тайские шашки
    [n40] фризские шашки
    [n41] шашки Спанцирети
   *[other] другая игра
} (GameType { $number }), а этой игры в программе нет.
problem-bad-value = { $name } не может иметь значение «{ $value }».
problem-unknown-field = поля с именем «{ $name }» не существует.
problem-missing-field = не хватает поля «{ $name }».
problem-syntax = текст повреждён в столбце { $column }.
problem-truncated = файл неожиданно обрывается; похоже, он неполный.
problem-unclosed-comment = комментарий открыт знаком «{"{"}», но не закрыт.
problem-unmatched-bracket = у скобки варианта нет пары.
problem-stray-variation = перед вариантом нет хода, который он мог бы заменить.
problem-too-long = число ходов в партии превышает предел ({ $limit }).
problem-too-deep = глубина вложения вариантов превышает предел ({ $limit }).
file-wrong-encoding = это не текст в кодировке { $name }.
problem-move-or-position = ход { $place } невозможен. { $cause } В тексте нет начальной позиции. Если она была на диаграмме, расставьте её и вставьте ходы.
problem-long-comment = число знаков в комментарии превышает предел ({ $limit }).
problem-too-many-tags = число тегов в партии превышает предел ({ $limit }).
problem-other-position = указанная здесь позиция не совпадает с той, к которой ведут ходы.
problem-miscounted = число шашек у { $side ->
    [white] белых
   *[black] чёрных
} указано как { $count }, но со списком оно не сходится.
problem-missing-move = перед этим местом пропущен ход { $place }

## What the reader repaired, guessed or set aside

doubt-repaired = запись «{ $text }» прочитана как { $meant }.
doubt-supplied = вынужденный ответ { $reply } пропущен в записи и добавлен.
doubt-misnumbered = запись «{ $text }» прочитана как { $number }-й ход { $side ->
    [white] белых
   *[black] чёрных
}. Либо номер неверен, либо пропущены ходы.
doubt-starts-late = ходы начинаются с номера { $number }, но позиция не указана, поэтому они сыграны из начальной. Если позиция была на диаграмме, расставьте её и вставьте ходы.
doubt-bad-variation = вариант сохранён как комментарий: { $problem }
doubt-unplaced = запись «{ $text }» похожа на ходы, но сохранена как комментарий.
doubt-skipped = запись «{ $text }» похожа на ходы или позицию, но не относится ни к одной партии и пропущена.
doubt-placed-by-number = вариант «{ $text }» поставлен туда, куда указывает его номер.
doubt-unsure = начиная с «{ $text }» текст можно прочитать и иначе. Пожалуйста, проверьте ходы.
doubt-columns = ходы записаны в несколько столбцов и прочитаны по порядку номеров.
doubt-flight = запись «{ $text }» прочитана как жеребьёвка «летающие шашки»; партия начинается с получившейся позиции.
doubt-only-in-brackets = все ходы стоят в скобках, поэтому первые из них прочитаны как партия.
doubt-unread-position = запись «{ $text }» похожа на позицию, но разобрать её не удалось. Ходы сыграны из начальной позиции.
doubt-guessed-rules = у партии нет тега GameType. Лучше всего к ней подходит эта игра: { $rules }.
