# Model-made translation. Corrections are welcome: see docs/translating.md.

## Sides, pieces and rule sets

side = { $side ->
    [white] Белые
   *[black] Чёрные
}
piece = { $side ->
    [white] белая
   *[black] чёрная
} { $kind ->
    [king] дамка
    [queen] королева
   *[man] простая
}
rules-russian = Русские шашки
rules-russian-tournament = Русские шашки, турнирные правила
rules-sukkah = Сукка
rules-sukkah-forced = Сукка, бить обязательно
rules-giveaway = Поддавки
rules-brazilian = Бразильские шашки
rules-english = Английские шашки
rules-international = Международные шашки
about-russian = Дальнобойные дамки, простые бьют и назад.
about-sukkah = Ход по диагонали, бой по прямой.
about-giveaway = Побеждает тот, кто отдаст все шашки.
about-brazilian = Бить нужно наибольшее число шашек.
about-english = Чекерс: короткие дамки, начинают чёрные.
about-international = 100 клеток и по двадцать шашек.

## Why the rules end a game

end-no-moves = Игроку нечем ходить.
end-repetition = Одна и та же позиция возникла три раза.
end-three-kings = Дамки не поймали одинокую дамку за 15 ходов.
end-three-pieces = Три шашки не поймали одинокую дамку за 16 ходов.
end-main-road = Одинокая дамка удержала большак в течение 5 ходов.
end-material = Шашек осталось так мало, что никто не может выиграть.
end-no-progress = Слишком долго не было ни взятий, ни ходов простыми.
countdown = Ничья через { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
}, если { $end ->
    [three-kings] одинокую дамку не поймают
    [main-road] одинокая дамка не уйдёт с большака
    [material] не будет взятия или новой дамки
   *[no-progress] не будет взятия или хода простой
}

## Why a move is refused

refusal-empty-square = На поле { $square } нет шашки.
refusal-not-your-piece = { $side ->
    [white] Сейчас ход белых: выберите белую шашку.
   *[black] Сейчас ход чёрных: выберите чёрную шашку.
}
refusal-immobile = Шашка на { $square } заперта и не может ходить.
refusal-must-capture = Бить обязательно: есть взятие шашкой { $square }.
refusal-must-continue = С поля { $square } можно бить дальше, поэтому останавливаться нельзя.
refusal-must-land = Дамка должна встать на поле, с которого можно бить дальше.
refusal-already-over = Взятие заканчивается, не доходя до этого поля.
refusal-occupied = На поле { $square } уже стоит шашка.
refusal-not-diagonal = Шашки ходят и бьют только по диагонали.
refusal-backward-step = Простая шашка не ходит назад.
refusal-too-far = { $kind ->
    [king] В этой игре дамка ходит на одно поле или прыгает через соседнюю шашку соперника.
    [queen] Королева ходит только на одно поле.
   *[man] Простая ходит на одно поле или прыгает через соседнюю шашку соперника.
}
refusal-own-piece = Через свою шашку прыгать нельзя.
refusal-two-pieces = За один прыжок можно побить только одну шашку.
refusal-jumped-twice = Эта шашка уже побита и до конца хода загораживает путь.
refusal-capture-direction = { $kind ->
    [queen] Королева бьёт вперёд или вбок, но не назад.
   *[man] Простая бьёт только прямо вперёд.
}
refusal-captures-straight = В Сукке ходят по диагонали, а по прямой только прыгают через соседнюю шашку соперника.
refusal-must-take-most = Бить нужно наибольшее число шашек: здесь { $count ->
    [2] две
    [3] три
    [4] четыре
    [5] пять
   *[other] { $count }
}.
refusal-backward-capture = В английских шашках простая бьёт только вперёд.

## Why a position is not valid

invalid-unused-square = { $side ->
    [white] Белые шашки не могут стоять на { $square }: это поле другого цвета.
   *[black] Чёрные шашки не могут стоять на { $square }: это поле другого цвета.
}
invalid-shared-square = На поле { $square } стоят сразу две шашки.
invalid-man-on-far-rank = Простая не может стоять на { $square }: в последнем ряду она превращается.
invalid-queen-on-back-rank = Королева не может стоять на { $square }: в своём первом ряду она становится дамкой.
invalid-foreign-kind = На { $square } стоит королева, а королевы бывают только в Сукке.
invalid-too-many = { $side ->
    [white] У белых больше { $count } шашек.
   *[black] У чёрных больше { $count } шашек.
}
invalid-empty = Доска пуста.

## Why a text is not a position or a move

fen-no-turn = FEN начинается с очереди хода: «W:» или «B:».
fen-missing-side = { $side ->
    [white] В FEN нет списка белых шашек («:W…»).
   *[black] В FEN нет списка чёрных шашек («:B…»).
}
fen-bad-section = «{ $text }» — не список шашек, или этот список уже был.
fen-bad-piece = «{ $text }» не обозначает шашку на поле.
move-unreadable = Это не похоже на запись хода. Примеры: { $step }, { $capture }.
move-no-such = Такого хода по правилам здесь нет.
move-ambiguous = Подходит несколько ходов: { $moves }.
