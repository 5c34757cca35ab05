# Model-made translation. Corrections are welcome: see docs/translating.md.

## The first minute

welcome = Добро пожаловать!
welcome-body = Расскажите, как вы играете, и компьютер подстроится. Или просто сделайте ход.
welcome-new = Я новичок
welcome-rules = Я знаю правила
welcome-club = Я играю в клубе
first-lesson = Пройти первый урок

## Meeting Sukkah

sukkah-in-brief = Сукка — другая игра на той же доске. Простая ходит по диагонали, а бьёт прямо вперёд.
sukkah-try = Попробовать
sukkah-known = Уже знаю
sukkah-try-1 = Простая ходит по диагонали вперёд. Пойдите на c5.
sukkah-try-2 = Бьёт она прямо вперёд. Перепрыгните через шашку перед ней.
sukkah-try-3 = В последнем ряду она станет королевой. Пойдите туда.
sukkah-try-done = Это и есть Сукка. Королева, которая вернётся домой, станет дамкой.

## Two people at one board

new-white-name = Кто играет белыми
new-black-name = Кто играет чёрными
setting-turn-board = При игре вдвоём поворачивать доску после хода
obstacle-people-playing = Когда двое играют друг с другом, движок за них не ходит.
status-awaits-move = Партия продолжится, как только вы сделаете ход.

## The end of a game

confirm-resign = Сдаться?
confirm-resign-to-computer = Победа достанется компьютеру.
confirm-resign-body = { side } сейчас ходят, и поражение будет засчитано им.
confirm-draw = Согласны на ничью?
confirm-draw-body = Партия закончится, и каждый получит по пол-очка.
confirm-play-on = Продолжить партию
result-name-wins = Побеждает { $name }!
finale-helped = Победы с подсказками, с ходами назад или из расставленной позиции считаются отдельно.
finale-score = Счёт: { $white } { $score } { $black }
finale-best-move = Лучший ход: { $mv }
finale-turning-point = Перелом: { $mv }
finale-level = На уровень { $level }
