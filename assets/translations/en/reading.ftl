## Why a file, or a game in it, can’t be read

at-line = line { $line }: { $problem }
in-game = game { $game }, line { $line }: { $problem }
file-empty = it is empty.
file-binary = it is not a text file, so it holds no games.
file-wrong-kind = it holds no games, in PDN or as a Shashki save.
file-newer = it was written by a newer version of Shashki (format version { $version }). Please update the program.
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
