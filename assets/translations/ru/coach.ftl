# Model-made translation. Corrections are welcome: see docs/translating.md.

## The sides, as they stand inside a sentence. A sentence gets its first capital by itself.

coach-side = { $side ->
    [white] белые
   *[black] чёрные
}
coach-other = { $side ->
    [white] чёрные
   *[black] белые
}
coach-sides = { $side ->
    [white] белых
   *[black] чёрных
}
coach-others = { $side ->
    [white] чёрных
   *[black] белых
}

## What a line wins. The facts are joined into a clause with no subject.

coach-pieces = { $count ->
    [1] шашку
    [2] две шашки
    [3] три шашки
    [4] четыре шашки
    [5] пять шашек
    [6] шесть шашек
   *[other] { $count } шашек
}
coach-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}
gain-takes = забирают { coach-pieces }
gain-gives = отдают { coach-pieces }
gain-net = выигрывают { coach-pieces }
gain-exchange = отдают { $gives ->
    [1] одну шашку
    [2] две шашки
    [3] три шашки
   *[other] { $gives }
}, а забирают { $takes ->
    [1] одну
    [2] две
    [3] три
    [4] четыре
    [5] пять
    [6] шесть
   *[other] { $takes }
}
gain-wins = выигрывают партию
gain-gets = { $kind ->
    [queen] получают королеву
   *[king] проходят в дамки
}
gain-catches = ловят { $kind ->
    [queen] королеву
   *[king] дамку
}
gain-among = { $first }, в том числе { $kind ->
    [queen] королеву
   *[king] дамку
}
gain-two-facts = { $first } и { $second }
gain-exchange-then = { $first } и { $second }
gain-sentence = { coach-side } { $facts }.

## First, what changed

change-loses = Этот ход проигрывает.
change-loses-proved = Этот ход проигрывает: теперь выигрыш { coach-others } доказан.
change-won-lost = Выигранная позиция стала проигранной.
change-won-lost-proved = Выигранная позиция стала проигранной, и это доказано.
change-won-worse = Выигрыш упущен, и теперь { coach-side } стоят хуже.
change-won-level = Этот ход упускает выигрыш.
change-won-level-proved = Этот ход упускает выигрыш: теперь ничья доказана.
change-won-better = Теперь выигрыш под вопросом, хотя { coach-side } всё ещё стоят лучше.
change-won-won = Выигрыш не упущен, но был путь проще.
change-better-worse = Теперь перевес уже у { coach-others }.
change-better-level = Этот ход упускает перевес.
change-better-better = Этот ход упускает часть перевеса.
change-level-worse = Теперь { coach-side } стоят хуже.
change-level-level = Игра остаётся равной, но можно было сыграть точнее.
change-worse-worse = Этот ход осложняет и без того трудную защиту.
change-lost-lost = Проигранная позиция стала ещё хуже.
praise-only-win = Это единственный путь к выигрышу.
praise-only-defence = Это единственная защита: остальные ходы проигрывают.
praise-winning-sacrifice = Эта жертва ведёт к выигрышу.
praise-sacrifice = Это корректная жертва.
coach-only-move = Это единственный возможный ход.

## Then why. $facts is a clause such as “gives one and takes three”, $first is the first move of the side that
## gains, and $moves is 2 or more. With the pace “now”, that one move does it all.

why-gift = { coach-side } бьют { $first } и даром забирают { coach-pieces }.
why-gift-crowned = { coach-side } бьют { $first } и даром забирают { $kind ->
    [queen] королеву
   *[king] дамку
}.
why-allows = { $pace ->
    [combination] Следует комбинация: начиная с { $first }, { coach-side } { $facts }.
    [now] Ходом { $first } { coach-side } { $facts }.
    [soon] { coach-side } отвечают { $first } и за { coach-moves } { $facts }.
   *[later] { coach-side } отвечают { $first } и в главном варианте за { coach-moves } { $facts }.
}
why-takes-but = { coach-other } забирают { coach-pieces }, но затем { $rest }
why-takes-but-allows = { $pace ->
    [combination] следует комбинация: начиная с { $first }, { coach-side } { $facts }.
    [now] { coach-side } ходом { $first } { $facts }.
    [soon] { coach-side } отвечают { $first } и за { coach-moves } { $facts }.
   *[later] { coach-side } отвечают { $first } и в главном варианте за { coach-moves } { $facts }.
}
why-overlooks = { $pace ->
    [combination] Не замечена угроза комбинации: начиная с { $first }, { coach-side } { $facts }.
    [now] Не замечена угроза { $first }: { coach-side } { $facts }.
    [soon] Не замечена угроза { $first }: за { coach-moves } { coach-side } { $facts }.
   *[later] Не замечена угроза { $first }: в главном варианте за { coach-moves } { coach-side } { $facts }.
}
why-misses = { $pace ->
    [combination] Упущена комбинация: начиная с { $first }, { coach-side } { $facts }.
    [now] Надо было играть { $first }: { coach-side } { $facts }.
    [soon] Надо было играть { $first }: за { coach-moves } { coach-side } { $facts }.
   *[later] Надо было играть { $first }: в главном варианте за { coach-moves } { coach-side } { $facts }.
}
why-achieves = { $pace ->
    [combination] Следует комбинация: { coach-side } { $facts }.
    [now] Так { coach-side } { $facts }.
    [soon] За { coach-moves } { coach-side } { $facts }.
   *[later] В главном варианте за { coach-moves } { coach-side } { $facts }.
}
why-main-road = Ходом { $first } одинокая дамка занимает большак.
why-meets-threat = Этот ход отражает угрозу { $first }.

## Then the device, if the line shows one. $side uses it.

device-turkish-stroke = Это турецкий удар: бой останавливается на { $square }, потому что побитые шашки снимают только в конце хода.
device-petrov-triangle = Три дамки строят треугольник Петрова.
device-loop = Дамка попадает в петлю: она обязана бить и гибнет, где бы ни встала.
device-stand-off = Дамка на { $square } попадает в столбняк: она гибнет, куда бы ни пошла.
device-stepping-between = Это любки: с поля { $square } шашка нападает сразу на две, и одна из них гибнет.
device-free-move = Это роздых: { coach-other } обязаны бить, и { coach-side } успевают сначала пойти на { $square }.
device-opposition = { coach-side } занимают оппозицию: { coach-other } обязаны ходить и теряют шашку.
device-clamp = Шашки { coach-others } попадают в зажим у борта: любой ход ведёт к потере шашки.
device-bind = Шашки { coach-others } попадают в связку: любой ход ведёт к потере шашки.
device-breakthrough = Это прорыв: жертва шашки открывает дорогу на { $square }.
device-blocking = Дело кончается запиранием: { coach-other } остаются без ходов.
device-cut-off = Это застава: с поля { $square } дамка стережёт диагональ, которую простым не миновать.
device-fork = Это вилка: с поля { $square } шашка нападает сразу на две.
device-spare-move = Решает ход в запасе, на { $square }: { coach-other } в цугцванге, и любой ход ведёт к потере шашки.
device-zugzwang = У { coach-others } кончаются безопасные ходы: это цугцванг.
device-removal = Это устранение: шашку { $square } заставляют бить, и она освобождает дорогу.
device-sieve = Шашки стоят решетом, с пустым полем { $square } между ними, и гибнут за один ход.
device-combination = В варианте есть комбинация.
device-sacrifice = В варианте есть жертва на { $square }.

## Last, the better move

better-wins = К выигрышу вёл ход { $best }.
better-keeps-advantage = Перевес сохранял ход { $best }.
better-holds-draw = К ничьей вёл ход { $best }.
better-keeps-level = Равенство сохранял ход { $best }.
better-fights-on = Упорнее было { $best }.
better-plain = Лучше было { $best }.

## Drills

slip-draws = Так выигрыш упущен: ответ { $reply } ведёт к ничьей.
slip-loses = Этот ход проигрывает: после { $reply } соперник выигрывает { $moves ->
    [1] сразу
    [one] за { $moves } ход
    [few] за { $moves } хода
    [many] за { $moves } ходов
   *[other] за { $moves } хода
}.
slip-too-slow = Слишком медленно: для выигрыша { $moves ->
    [one] нужен ещё { $moves } ход
    [few] нужно ещё { $moves } хода
    [many] нужно ещё { $moves } ходов
   *[other] нужно ещё { $moves } хода
}, а лимит ходов истечёт раньше.
slip-repeats = Так позиция может возникнуть в третий раз, а это ничья.

## The themes of puzzles

theme-two-for-one = Две за одну
theme-shot = Удар
theme-long-combination = Длинная комбинация
theme-breakthrough = Прорыв
theme-king-trap = Ловля дамки
theme-block = Запирание
theme-quiet-move = Тихий ход
theme-endgame = Окончание
theme-fork = Вилка
theme-trap = Ловушка
theme-race-home = Наперегонки домой
