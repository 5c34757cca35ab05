# Model-made translation. Corrections are welcome: see docs/translating.md.

## Why a file, or a game in it, can’t be read

at-line = строка { $line }: { $problem }
in-game = партия { $game }, строка { $line }: { $problem }
file-empty = здесь пусто.
file-binary = это не текстовый файл, поэтому партий в нём нет.
file-wrong-kind = здесь нет партий ни в формате PDN, ни в формате Shashki.
file-newer = это запись из более новой версии Shashki (версия формата { $version }). Пожалуйста, обновите программу.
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
