# Model-made translation. Corrections are welcome: see docs/translating.md.

## Commands and files

command-scoresheet = პარტიის შეყვანა ბლანკიდან…
command-print = დასაბეჭდად შენახვა…
command-back-up = სარეზერვო ასლის შექმნა…
command-restore = ასლიდან აღდგენა…
command-repertoire-white = ვარიანტის დამატება თეთრების რეპერტუარში
command-repertoire-black = ვარიანტის დამატება შავების რეპერტუარში
command-homework = პოზიციის დამატება საშინაო დავალებაში
command-next-game = სიის შემდეგი პარტია
command-previous-game = სიის წინა პარტია
command-find-fragment = ძებნა ფრაგმენტით ან მასალით…
obstacle-serious = სერიოზულ პარტიაში ეს არ შეიძლება.
obstacle-end-of-list = სიაში მეტი პარტია არ არის.
obstacle-set-up-start = ეს პარტია ჩვეულებრივი საწყისი პოზიციიდან არ იწყება.
pick-print = დასაბეჭდად შენახვა: PDF ან ვებგვერდი
pick-homework = საშინაო დავალების ან შედეგების გახსნა
pick-save-homework = საშინაო დავალების შენახვა მოსწავლეებისთვის
pick-save-results = შედეგების შენახვა
pick-back-up = ყველა მონაცემის სარეზერვო ასლის შექმნა
pick-restore = სარეზერვო ასლიდან აღდგენა
name-backup = Shashki-ს სარეზერვო ასლი
name-of-thing = სახელი
rename = გადარქმევა…
move-up = ზემოთ ატანა
move-down = ქვემოთ ჩატანა
progress-reviewing = გარჩეულია { $done } / { $count }
progress-restoring = აღდგენა: { $file }
backup-restored = მონაცემები აღდგა. ასლში { $games } პარტიაა, მათგან ახალია { $added }.

## Why a backup or homework is refused. Each follows the file's name and a colon.

refused-no-backup = ეს Shashki-ს სარეზერვო ასლი არ არის, ან ფაილს ბოლო აკლია. არაფერი შეცვლილა.
refused-no-homework = ეს საშინაო დავალების ფაილი არ არის.
refused-foreign = მასში უცხო ფაილია: { $part }. არაფერი შეცვლილა.
refused-damaged-part = მისი ნაწილი ({ $part }) დაზიანებული ან დაკარგულია. არაფერი შეცვლილა.
refused-too-large = გაშლის შემდეგ ის { $megabytes } მბ-ზე მეტს დაიკავებდა. არაფერი შეცვლილა.
refused-too-many-exercises = მასში { $most }-ზე მეტი დავალებაა.
refused-bad-exercise = დავალება { $number } დაზიანებულია.

## The scoresheet

column-site = ადგილი
column-round = ტური
column-opening = დებიუტი
details-next = ტურნირის შემდეგი პარტია
details-next-tip = ინახავს ამ პარტიას და იწყებს ახალს იმავე ტურნირით, ადგილით, ტურითა და თარიღით (Ctrl+Enter)
details-tags = სხვა ტეგები
details-new-tag = ტეგის სახელი
details-add-tag = ტეგის დამატება
details-remove-tag = ტეგის წაშლა: { $name }
moves-add = სვლების დამატება
moves-add-about = ისინი { $mv }-ის შემდეგ ჩაიწერება.
moves-replace = სვლის შეცვლა
moves-replace-about = აკრიფეთ, რა ითამაშეს { $mv }-ის ნაცვლად. მომდევნო სვლები პირველ დაუშვებელ სვლამდე შენარჩუნდება.
moves-insert = სვლების ჩამატება
moves-insert-about = აკრიფეთ, რა ითამაშეს { $mv }-მდე: ორივე მხარის თითო სვლა.
moves-hint = აკრიფეთ ან ჩასვით: { $moves }
moves-none = ამ პოზიციაში არც ერთი ეს სვლა არ შეიძლება.
moves-read = ბოლო წაკითხული სვლა: { $last }.
moves-rest-as-comment = შეასწორეთ ან დააჭირეთ „მზადაა“-ს და დანარჩენი კომენტარად შეინახება.
moves-all-kept = ყველა მომდევნო სვლა კვლავ დასაშვებია.
moves-some-kept = მომდევნო სვლებიდან კვლავ დასაშვებია { $kept } / { $later }. ძველი გაგრძელება ვარიანტად დარჩება.
mark-10 = წონასწორობაა
mark-13 = გაურკვეველი პოზიციაა
mark-14 = თეთრებს მცირე უპირატესობა აქვთ
mark-15 = შავებს მცირე უპირატესობა აქვთ
mark-16 = თეთრებს აშკარა უპირატესობა აქვთ
mark-17 = შავებს აშკარა უპირატესობა აქვთ
mark-18 = თეთრები იგებენ
mark-19 = შავები იგებენ
mark-201 = აქ დიაგრამის დაბეჭდვა

## The library's pages

page-games = პარტიები
page-players = მოთამაშეები
page-events = ტურნირები
page-repertoire = რეპერტუარი
page-homework = დავალებები
source-all = ყველა პარტია
source-tip = ყველა პარტია ან ერთი კრებული
file-listed = ეს პარტიები თქვენს არქივში არ არის. შეცვლილი პარტია იქ შეინახება.
file-add = არქივში დამატება
library-print = ბეჭდვა
library-pages = პარტიები შენიშვნებით…
library-add-to = დამატება
library-explore-tip = ნახეთ დაფაზე, რა სვლები ითამაშეს ამ პარტიებში
library-too-many = ერთ ჯერზე არაუმეტეს { $most } პარტიისა შეიძლება. მონიშნეთ ნაკლები.
library-erase = სამუდამოდ წაშლა
library-erase-warning = { $count ->
    [1] ეს პარტია და მისი გარჩევა დისკიდან წაიშლება.
   *[other] ეს { $count } პარტია და მათი გარჩევები დისკიდან წაიშლება.
} აღდგენა შეუძლებელი იქნება.
library-erased = სამუდამოდ წაიშალა { $count } პარტია.
add-to-collection = კრებულში „{ $name }“
add-to-repertoire = { $side ->
    [white] თეთრების
   *[black] შავების
} რეპერტუარში
add-to-homework = საშინაო დავალებაში „{ $title }“
add-to-new-homework = ახალ საშინაო დავალებაში
explorer-all = ისევ ყველა პარტიის ჩათვლა
openings-unnamed = სხვა დებიუტები

## Collections

collection-new = ახალი კრებული…
collection-new-title = ახალი კრებული
collection-menu = ეს კრებული
collection-up = სიაში ზემოთ ატანა
collection-down = სიაში ქვემოთ ჩატანა
collection-delete = კრებულის წაშლა
collection-deleted = კრებული „{ $name }“ წაიშალა. მისი პარტიები არქივში რჩება.
collection-added = კრებულს „{ $name }“ დაემატა { $count } პარტია.
collection-removed = { $count } პარტია კრებულიდან ამოღებულია, მაგრამ არქივში რჩება.
collection-remove = ამოღება
collection-keep-order = ამ რიგის შენახვა
collection-empty = ეს კრებული ცარიელია
collection-empty-advice = გახსენით „ყველა პარტია“, მონიშნეთ სასურველი პარტიები და დააჭირეთ ღილაკს „დამატება“.

## Filters

filter-more = სხვა ფილტრები…
filter-title = ფილტრები
filter-take-off = ამ ფილტრის მოხსნა
filter-as = { $side ->
    [white] თეთრებით
   *[black] შავებით
}
filter-either-side = ორივე ფერით
filter-since = თარიღიდან
filter-until = თარიღამდე
filter-since-chip = { $date }-დან
filter-until-chip = { $date }-ის ჩათვლით
filter-date-hint = 1998 ან 1998.05.20
filter-bad-date = წელი სრულად უნდა ეწეროს, მაგალითად, 1998. ეს თარიღი ძებნაში არ ჩაითვლება.
filter-any-opening = ნებისმიერი დებიუტი
filter-game = შაშის სახეობა
filter-any-game = ნებისმიერი სახეობა
filter-idea = პოზიცია
filter-pattern-chip = ფრაგმენტი ან მასალა
filter-either-colour = შეცვლილი ფერებითაც
filter-in-variations = ვარიანტებშიც
filter-clear = ყველა ფილტრის მოხსნა
filter-show = { $count } პარტიის ჩვენება
pattern-title = იდეის ძებნა
pattern-help = დააწკაპუნეთ უჯრაზე და დადეთ ქვა, რომელიც იქ უნდა იდგეს, ან ჯვარი, თუ უჯრა ცარიელი უნდა იყოს. მოსაშორებლად კიდევ დააწკაპუნეთ. დანარჩენ უჯრებს მნიშვნელობა არ აქვს.
pattern-empty = ცარიელი უნდა იყოს
pattern-anything = ნებისმიერი
pattern-from-board = დაფიდან აღება
pattern-material = მასალა მთელ დაფაზე
pattern-any-number = ნებისმიერი
pattern-search = ძებნა

## Players and events

players-search = მოთამაშის ძებნა
players-all = ყველა მოთამაშე
events-search = ტურნირის ძებნა
events-all = ყველა ტურნირი
directory-empty = ამ პარტიებში ისინი მითითებული არ არის. შემოიტანეთ პარტიები ან შეიყვანეთ პარტია ბლანკიდან.
directory-no-match = ასეთი სახელი ვერ მოიძებნა.
merge = გაერთიანება…
merge-title = სახელების გაერთიანება
merge-about = გასაერთიანებლად მონიშნეთ ერთი მოთამაშის სხვადასხვაგვარად დაწერილი სახელები.
merge-choose = რომელი გამოჩნდეს? თვით პარტიებში სახელები არ შეიცვლება, ამიტომ მათ განცალკევებას ისევ შეძლებთ.
merge-also = ასეც იწერება:
merge-separate = ისევ ცალკე მოთამაშედ ჩათვლა
crosstable-points = ქულა
crosstable-games = პარტია
crosstable-tie-break = ბერგერი
crosstable-more = … და კიდევ { $count }.
player-remove = წაშლა…
player-remove-title = მოთამაშის წაშლა
player-remove-warning = ამ მოთამაშის ({ $name }) გავლილი გაკვეთილები, რეიტინგები, შედეგები და რეპერტუარი წაიშლება. აღდგენა შეუძლებელი იქნება. მისი პარტიები და საშინაო დავალებები დარჩება.
player-name-taken = მოთამაშე სახელით { $name } უკვე არსებობს.

## Reviewing many games

batch-tip = მონიშნული პარტიების ან მთელი სიის გარჩევა. უკვე გარჩეული პარტიები გამოიტოვება.
batch-quick = სწრაფად: ერთი-ორი წამი პარტიაზე
batch-normal = გულდასმით: ათიოდე წამი პარტიაზე
batch-done = { $count ->
    [1] პარტია გარჩეულია.
   *[other] გარჩეულია ყველა პარტია: { $count }.
}
batch-stopped = ჯერჯერობით გარჩეულია { $done } / { $count }. ხელახლა გაუშვით და გარჩევა აქედან გაგრძელდება.
report-title = სად იკარგება ქულები
report-about = კომპიუტერი ამ პარტიებს ფონურ რეჟიმში გაარჩევს და დაითვლის, რა დაუჯდა მოთამაშეს შეცდომები.
report-make = გარჩევა და შეჯამება
report-totals = გარჩეულია { $games } პარტია. სიზუსტე: { $accuracy } / 100. შეცდომების გამო ქულების მოსალოდნელი დანაკარგი: { $points }.
report-exercises = დავალებები მძიმე შეცდომებიდან: { $count }
report-no-exercises = უფრო ღრმა ანალიზმა არც ერთი შეცდომა არ დაადასტურა, ამიტომ სავარჯიშოები არ შეიქმნა.
report-openings = დებიუტების მიხედვით
report-phases = სტადიების მიხედვით
report-themes = თემების მიხედვით
report-loss = { $points } ქულა { $slips } შეცდომაზე
phase-opening = დებიუტი
phase-middlegame = მიტელშპილი
phase-ending = ენდშპილი
cause-gift = ნაჩუქარი ქვა
cause-other = ტაქტიკური თემის გარეშე
theme-exchange = გაცვლა
theme-threat = მუქარა
theme-main-road = დიდი გზა

## The repertoire

repertoire-empty = რეპერტუარი ის დებიუტებია, რომელთა თამაშსაც აპირებთ. დაამატეთ ვარიანტები დაფაზე, დებიუტების წიგნიდან ან პარტიებიდან ღილაკით „დამატება“.
repertoire-about = მეტოქის სვლებს პროგრამა აკეთებს. ნასწავლი ვარიანტი 1, 3, 7, 21, 60 და 180 დღის შემდეგ მეორდება.
repertoire-from-board = დაფაზე დამატება
repertoire-from-book = წიგნიდან დამატება
repertoire-from-book-tip = თითო პასუხი დებიუტების წიგნის ყოველ სვლაზე, პირველი ოთხი სვლისთვის. თქვენი არჩეული სვლები შენარჩუნდება.
repertoire-train = { $count ->
    [0] დღეს გასამეორებელი არაფერია
   *[other] გამეორება: { $count }
}
repertoire-train-one = ამ ვარიანტის გამეორება
repertoire-remove = ამ ვარიანტის წაშლა
repertoire-lines = { $count } ვარიანტი
repertoire-due = ვადა: { $days ->
    [0] დღეს
    [1] ხვალ
   *[other] { $days } დღეში
}
repertoire-added = თქვენს { $side ->
    [white] თეთრების
   *[black] შავების
} რეპერტუარს დაემატა { $count } ვარიანტი.
repertoire-removed = წაიშალა { $count } ვარიანტი.
repertoire-nothing-new = დასამატებელი ახალი ვარიანტი არ არის.
repertoire-gaps = ხარვეზები
repertoire-gaps-about = ეს სვლები არქივის პარტიებში გვხვდება, თქვენ კი პასუხი არ გაქვთ. დასამატებლად სვლაზე დააწკაპუნეთ.
repertoire-no-gaps = არქივის პარტიების ყველა სვლაზე პასუხი გაქვთ.
repertoire-departures = გადახვევები თქვენს პარტიებში
repertoire-no-departures = თქვენს პარტიებში რეპერტუარიდან გადახვევა არ ყოფილა. თქვენად ითვლება თქვენი სახელით ნათამაშები პარტიები.
repertoire-you-left = თქვენ ითამაშეთ { $played } და არა { $prepared }
repertoire-they-left = მეტოქემ ითამაშა { $played }
repertoire-task = { $side ->
    [white] თეთრებით
   *[black] შავებით
} თამაშობთ. გააკეთეთ თქვენი რეპერტუარის სვლები.
repertoire-other-move = ეს სვლაც თქვენს რეპერტუარშია, მაგრამ ახლა სხვა ვარიანტს ვიმეორებთ.
repertoire-wrong = ეს სვლა თქვენს რეპერტუარში არ არის. სცადეთ ხელახლა ან გამოიყენეთ მინიშნება.
repertoire-known = ეს ვარიანტი იცით.
repertoire-again = ვარიანტი გავლილია. დღეს ის კიდევ შეგხვდებათ.

## Tournament play

terms = წილისყრა, ფორა, სერიოზული პარტია
terms-start = სატურნირო პირობებით დაწყება
terms-draw = დებიუტი
terms-no-ballot = უწილისყროდ
terms-table-idf = IDF-ის სრული ცხრილი
terms-table-idf-basic = IDF-ის საბაზო ცხრილი
terms-no-opening = თავისუფალი დებიუტი
terms-number = წილისყრისთვის ცარიელი დატოვეთ ან აკრიფეთ ნომერი: { $example }
terms-no-such-ballot = ამ ცხრილში ასეთი ნომერი არ არის.
terms-ballot = წილისყრა { $number }: { $moves }
terms-micro-match = მიკრომატჩი: ორი პარტია ფერების შეცვლით
terms-serious = სერიოზული პარტია: მინიშნების, ძრავასა და სვლის დაბრუნების გარეშე
terms-is-serious = სერიოზული პარტია
terms-with-odds = ფორით
terms-odds-men = ფორა ქვებით
terms-odds-time = ფორის მიმცემის დროის წილი
terms-all-time = სრული
terms-computer-gives = ფორას კომპიუტერი იძლევა
terms-you-give = ფორას მე ვიძლევი
terms-white-gives = ფორას თეთრები იძლევიან
terms-black-gives = ფორას შავები იძლევიან
terms-leg = პარტია { $number } / 2
terms-second-game = მეორე პარტია
terms-new-micro-match = ახალი მიკრომატჩი
terms-micro-match-won = მიკრომატჩის გამარჯვებული: { $name }.
terms-micro-match-drawn = მიკრომატჩი ყაიმით დასრულდა.

## Homework

homework-about = მწვრთნელი საშინაო დავალებას ადგენს და ერთ ფაილად აგზავნის. მოსწავლე ფაილს ხსნის, დავალებებს ასრულებს და შედეგებსაც ერთ ფაილად უგზავნის.
homework-new = შექმნა…
homework-new-title = ახალი საშინაო დავალება
homework-untitled = საშინაო დავალება { $number }
homework-open = დავალების ან შედეგების გახსნა…
homework-menu = ეს საშინაო დავალება
homework-delete = საშინაო დავალების წაშლა
homework-deleted = საშინაო დავალება „{ $title }“ შედეგებთან ერთად წაიშალა.
homework-for-solver = მოსწავლისთვის
homework-for-coach = მწვრთნელისთვის
homework-progress = ამოხსნილია { $solved } / { $count }.
homework-save-results = შედეგების შენახვა…
homework-needs-name = მწვრთნელმა უნდა იცოდეს, ვისია ეს შედეგები.
homework-give-name = სახელის მითითება…
homework-add-puzzles = ამოცანების დამატება…
homework-add-about = პოზიციის დასამატებლად ააწყვეთ ის დაფაზე, შეიყვანეთ ამოხსნა და გახსენით მენიუ „ჩასწორება“. პარტიების დასამატებლად გვერდზე „პარტიები“ დააჭირეთ ღილაკს „დამატება“.
homework-save = შენახვა მოსწავლეებისთვის…
homework-print = ბეჭდვა…
homework-puzzles = ამოცანების დამატება
homework-theme = თემა
homework-difficulty = სირთულე: რომელი დონიდან ხსნის მათ კომპიუტერი
homework-count = რაოდენობა
homework-aim-win = იპოვეთ მოგება.
homework-aim-draw = მიაღწიეთ ყაიმს.
homework-aim-better = პარტიაში ითამაშეს { $played }. იპოვეთ უკეთესი სვლა.
homework-added = { $count ->
    [0] „{ $title }“: ახალი არაფერი დამატებულა.
   *[other] „{ $title }“: დაემატა { $count } დავალება.
}
homework-full = ერთ საშინაო დავალებაში მაქსიმუმ { $most } დავალება ეტევა.
homework-needs-solution = ჯერ ამოხსნა დაფაზე გაითამაშეთ, მერე კი პოზიციას დაუბრუნდით.
homework-no-exercise = გამოტოვებულია { $count } პარტია. პარტიიდან დავალება მაშინ გამოდის, თუ ის აწყობილი პოზიციიდან იწყება, ან მასში არის ისარი ან სვლა ნიშნით !, !! ან ??.
homework-remove = ამ დავალების წაშლა
homework-removed = დავალება წაიშალა.
homework-results = შედეგები
homework-save-table = შენახვა CSV-დ…
homework-player = მოთამაშე
homework-solved = ამოხსნილია
homework-legend = ყოველ უჯრაში ცდების რაოდენობა და დროა. ✓ ამოხსნილია, ? მინიშნებით ან პასუხის ნახვით, – დაუსრულებელია.
attempt = { $verdict }; ცდები: { $tries }; დრო: { $time }
attempt-solved = ამოხსნილია
attempt-helped = დახმარებით
attempt-unfinished = დაუსრულებელია
csv-result = შედეგი { $number }
csv-tries = ცდები { $number }
csv-seconds = წამები { $number }

## Print

print-round = ტური { $round }
print-after = { $mv }-ის შემდეგ
print-exercise = № { $number }:
