## The disk

disk-cannot-read = Can’t read { $file }: { $cause }.
disk-cannot-write = Can’t write { $file }: { $cause }.
disk-no-file = there is no such file
disk-no-folder = its folder does not exist
disk-read-only = the file or disk is read-only
disk-denied = permission was denied
disk-full = the disk is full
disk-not-a-file = it is not an ordinary file
disk-too-large = it is larger than the limit of { $megabytes } MB
tables-damaged = The endgame tables in { $file } are damaged or out of date, so they must be built again.

## Where a problem is

in-file = { $file }: { $problem }
at-line = line { $line }: { $problem }
in-game = game { $game }, line { $line }: { $problem }

## Whole files

file-empty = it is empty.
file-binary = it is not a text file, so it holds no games.
file-wrong-kind = it holds no games, in PDN or as a Shashki save.
file-newer = it was written by a newer version of Shashki (format version { $version }). Please update the program.
store-no-such-game = { $file } does not hold that game.
store-extension = The name of { $file } must end in one of these: { $known }.
store-holds-many = { $file } holds many games, and saving fewer there would lose them. Choose another name.
store-holds-unreadable = { $file } holds something that can’t be read, so it is not overwritten. Choose another name.
store-set-aside = { $file } is damaged, so it was kept as { $aside } and a new one was started. The cause: { $problem }

## Problems at some place in a file

problem-move = move { $place } can’t be played. { $cause }
problem-move-or-kind = move { $place } can’t be played. { $cause } The game has no GameType tag, so it is likely another kind of draughts, such as English or International.
problem-fen = the start position is not valid. { $cause }
problem-other-game = this is { $kind ->
    [n0] chess
    [n20] International draughts
    [n21] English draughts
    [n22] Italian draughts
    [n23] American pool checkers
    [n24] Spanish draughts
    [n26] Brazilian draughts
    [n27] Canadian draughts
    [n28] Portuguese draughts
    [n29] Czech draughts
    [n30] Turkish draughts
    [n31] Thai draughts
    [n40] Frisian draughts
    [n41] Spantsiretti
   *[other] another game
} (GameType { $number }), not Russian draughts (GameType 25).
problem-bad-value = { $name } can’t be “{ $value }”.
problem-unknown-field = there is no field called “{ $name }”.
problem-missing-field = the field “{ $name }” is missing.
problem-syntax = the text is damaged at column { $column }.
problem-truncated = the file ends too soon; it seems to have been cut short.
problem-unclosed-comment = a comment begins with “{"{"}” and never ends.
problem-unmatched-bracket = a variation’s bracket has no partner.
problem-stray-variation = a variation stands before any move that it could replace.
problem-too-long = the game has more than the limit of { $limit } moves.
problem-too-deep = variations are nested more than the limit of { $limit } deep.
