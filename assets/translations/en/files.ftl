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
in-file-and-game = { $file }: game { $game }, { $warning }
in-file-guessed-rules = { $file }: { $count } games with no GameType tag were read as { $rules }, which fits them best. The first is game { $game }.

## Whole files

store-no-such-game = { $file } does not hold that game.
store-extension = The name of { $file } must end in one of these: { $known }.
store-holds-many = { $file } holds many games, and saving fewer there would lose them. Choose another name.
store-holds-unreadable = { $file } holds something that can’t be read, so it is not overwritten. Choose another name.
store-set-aside = { $file } is damaged, so it was kept as { $aside } and a new one was started. The cause: { $problem }
store-deleted-unknown = Deleted games are shown in the library again. { $cause }
store-changed = { $file } has been changed elsewhere since you opened or saved it.
store-past-limit = { $file } could not be read again with the game { $players } in it, so that game is not written: { $problem }
store-stopped = Cancelled.
