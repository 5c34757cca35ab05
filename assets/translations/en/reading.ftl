## Why a file, or a game in it, can’t be read

at-line = line { $line }: { $problem }
in-game = game { $game }, line { $line }: { $problem }
file-empty = it is empty.
file-binary = it is not a text file, so it holds no games.
file-wrong-kind = it holds no games, in PDN or as a Shashki save.
file-newer = it was written by a newer version of Shashki (format version { $version }). Please update the program.
problem-move = move { $place } can’t be played. { $cause }
problem-move-or-kind = move { $place } can’t be played. { $cause } The game has no GameType tag, and its moves look like those of another kind of draughts.
problem-fen = the start position is not valid. { $cause }
problem-other-game = this is { $kind ->
    [n0] chess
    [n22] Italian draughts
    [n23] American pool checkers
    [n24] Spanish draughts
    [n27] Canadian draughts
    [n28] Portuguese draughts
    [n29] Czech draughts
    [n30] Turkish draughts
    [n31] Thai draughts
    [n40] Frisian draughts
    [n41] Spantsiretti
   *[other] another game
} (GameType { $number }), which Shashki does not play.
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
file-wrong-encoding = it is not in the encoding { $name }.
problem-move-or-position = move { $place } can’t be played. { $cause } The text gives no start position. If that was a picture, set it up and paste the moves onto it.
problem-long-comment = a comment has more than the limit of { $limit } characters.
problem-too-many-tags = the game has more than the limit of { $limit } tags.
problem-other-position = the position given here is not the one that the moves lead to.
problem-miscounted = the number of { $side ->
    [white] White’s
   *[black] Black’s
} pieces is given as { $count }, but the list has another number.
problem-missing-move = move { $place } is missing before this.

## What the reader repaired, guessed or set aside

doubt-repaired = “{ $text }” was read as { $meant }.
doubt-supplied = the forced reply { $reply } is not written, and was put in.
doubt-misnumbered = “{ $text }” was read as { $side ->
    [white] White’s
   *[black] Black’s
} move { $number }. A number is wrong, or moves are missing.
doubt-starts-late = the moves begin at number { $number }, but no position is given, so they were played from the usual start. If the position was a picture, set it up and paste the moves onto it.
doubt-bad-variation = a variation was kept as a comment: { $problem }
doubt-unplaced = “{ $text }” looks like moves, but was kept as a comment.
doubt-skipped = “{ $text }” looks like moves or a position, but belongs to no game and was left out.
doubt-placed-by-number = the variation “{ $text }” was put where its number says.
doubt-unsure = from “{ $text }” on, the text can also be read another way. Please check the moves.
doubt-columns = the moves stand in columns, and were read in the order of their numbers.
doubt-flight = “{ $text }” was read as a flying start, and the game begins from the position that it sets up.
doubt-only-in-brackets = all the moves stand in brackets, so the first of them were read as the game.
doubt-unread-position = “{ $text }” may be a position, but was not understood. The moves were played from the usual start.
doubt-guessed-rules = the game has no GameType tag. It was read as { $rules }, which fits it best.
