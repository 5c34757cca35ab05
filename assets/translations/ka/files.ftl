# Model-made translation. Corrections are welcome: see docs/translating.md.

## The disk

disk-cannot-read = { $file } ვერ იკითხება: { $cause }.
disk-cannot-write = { $file } ვერ ჩაიწერა: { $cause }.
disk-no-file = ასეთი ფაილი არ არსებობს
disk-no-folder = მისი საქაღალდე არ არსებობს
disk-read-only = ფაილი ან დისკი მხოლოდ წასაკითხია
disk-denied = წვდომა აკრძალულია
disk-full = დისკი სავსეა
disk-not-a-file = ეს ჩვეულებრივი ფაილი არ არის
disk-too-large = მისი ზომა ზღვარს ({ $megabytes } მბ) აღემატება
tables-damaged = ენდშპილის ცხრილები ({ $file }) დაზიანებული ან მოძველებულია, ამიტომ ხელახლა უნდა შეიქმნას.

## Where a problem is

in-file = { $file }: { $problem }
in-file-and-game = { $file }: პარტია { $game }, { $warning }
in-file-guessed-rules = { $file }: GameType ტეგის არმქონე { $count } პარტიას ყველაზე მეტად ეს თამაში შეესაბამება: { $rules }. პირველია პარტია { $game }.

## Whole files

store-no-such-game = { $file } ამ პარტიას არ შეიცავს.
store-extension = ფაილს ({ $file }) ერთ-ერთი ეს გაფართოება უნდა ჰქონდეს: { $known }.
store-holds-many = ფაილში { $file } ბევრი პარტიაა; მასში ნაკლების შენახვით ისინი დაიკარგება. აირჩიეთ სხვა სახელი.
store-holds-unreadable = { $file } შეიცავს მონაცემებს, რომლებიც ვერ იკითხება, ამიტომ ის არ ჩანაცვლდება. აირჩიეთ სხვა სახელი.
store-set-aside = { $file } დაზიანებულია, ამიტომ შენახულია სახელით { $aside } და შეიქმნა ახალი ფაილი. მიზეზი: { $problem }
store-deleted-unknown = წაშლილი პარტიები ისევ ჩანს არქივში. { $cause }
store-changed = მას შემდეგ, რაც ფაილი { $file } გახსენით ან შეინახეთ, ის სხვაგან შეიცვალა.
store-past-limit = ფაილი { $file } ამ პარტიით ({ $players }) ვეღარ წაიკითხებოდა, ამიტომ პარტია არ ჩაიწერა: { $problem }
store-stopped = გაუქმებულია.
