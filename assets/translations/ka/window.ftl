# Model-made translation. Corrections are welcome: see docs/translating.md.

## Menus and commands

menu = მენიუ
menu-game = პარტია
menu-edit = ჩასწორება
menu-view = ხედი
menu-help = ცნობარი
screen-board = დაფა
screen-library = არქივი
screen-learn = სწავლა
command-new-game = ახალი პარტია…
command-play-from-here = აქედან თამაში…
command-set-up = პოზიციის აწყობა
command-open = გახსნა…
command-save = შენახვა
command-save-as = შენახვა როგორც…
command-save-pdn = შენახვა PDN-ად…
command-save-diagram = დიაგრამის შენახვა…
command-import = არქივში იმპორტი…
command-details = მოთამაშეები, ტურნირი, ტეგები…
command-quit = გასვლა
command-redo = გამეორება
command-copy-game = პარტიის კოპირება
command-copy-position = პოზიციის კოპირება
command-paste = პარტიის ან პოზიციის ჩასმა
command-type-move = სვლის აკრეფა
command-play-best = ძრავას სვლის გაკეთება
command-flip = დაფის შემობრუნება
command-lines = ძრავას ვარიანტები
command-threat = რა მუქარაა?
command-explorer = დებიუტების ბაზა
command-notes = შენიშვნები
command-review = პარტიის გარჩევა
command-find-position = ამ პოზიციის ძებნა არქივში
command-settings = პარამეტრები…
command-larger = ტექსტის გადიდება
command-smaller = ტექსტის შემცირება
command-rules = თამაშის წესები

## Buttons

undo = დაბრუნება
cancel = გაუქმება
close = დახურვა
dismiss = დამალვა
done = მზადაა
new-game = ახალი პარტია
take-back = სვლის დაბრუნება
hint = მინიშნება
offer-draw = ყაიმი?
agree-draw = ყაიმი
resign = დანებება
rematch = რევანში
review-game = პარტიის გარჩევა
pause = პაუზა
pause-tip = პაუზის დროს კომპიუტერი იცდის, საათები კი გაჩერებულია.
continue = გაგრძელება
back-to-game = მიმდინარე პარტია
play-from-here = აქედან თამაში
stop-here = აქ გაჩერება
step-first = დასაწყისში
step-back = წინა სვლა
step-forward = შემდეგი სვლა
step-last = ბოლოში
tool-engine = ძრავა
tool-explorer = ბაზა
tool-notes = შენიშვნები
tool-review = გარჩევა

## Players

you = თქვენ
computer = კომპიუტერი
computer-at-level = კომპიუტერი, დონე { $level }
level-named = დონე { $level }, { $name }
level-1 = პირველი ნაბიჯები
level-2 = დამწყები
level-3 = მოსწავლე
level-4 = მოყვარული
level-5 = გაწაფული
level-6 = კლუბის წევრი
level-7 = ძლიერი
level-8 = ექსპერტი
level-9 = ოსტატი
level-10 = სრული ძალა
took = აყვანილია { $count }
clock-of = { $side ->
    [white] თეთრების
   *[black] შავების
} საათი: { $time }
empty-square = ცარიელი
square-chosen = არჩეულია
square-target = აქ სვლა შესაძლებელია

## What is going on

to-move = { $side ->
    [white] თეთრების
   *[black] შავების
} სვლაა
last-move = ბოლო სვლა: { $mv }.
status-your-move = თქვენი სვლაა
status-thinking = კომპიუტერი ფიქრობს…
status-how-to-move = დააწკაპუნეთ ქვაზე, შემდეგ მონიშნულ უჯრაზე, ან ქვა მაუსით გადაიტანეთ.
status-must-capture = აყვანა სავალდებულოა. შემოხაზულია ქვები, რომლებითაც აყვანა შეიძლება.
status-paused = პაუზა
status-paused-body = შეგიძლიათ ორივე მხარის სვლები გააკეთოთ.
status-looking-back = აქ გაკეთებული სვლა ახალ ვარიანტს დაიწყებს.
status-variation = ეს ვარიანტია. ორივე მხარის სვლებს თქვენ აკეთებთ.
status-not-saved = ეს პარტია არ ინახება. სხვაგან შესანახად აირჩიეთ „პარტია“, „შენახვა როგორც“.
entry-go-on = განაგრძეთ აყვანა: დააწკაპუნეთ შემდეგ უჯრაზე. Esc სვლას თავიდან იწყებს.
entry-may-stop = განაგრძეთ აყვანა ან აქ გაჩერდით.
entry-choose-route = ამ უჯრამდე აყვანის რამდენიმე გზა მიდის. დააწკაპუნეთ სასურველი გზის შემდეგ უჯრაზე.
remark-wait = ჯერ თქვენი სვლა არ არის.
repeated-twice = ეს პოზიცია უკვე ორჯერ შეიქმნა; მესამედ ყაიმი იქნება.
move-box = სვლის აკრეფა კლავიატურით
move-box-hint = აკრიფეთ სვლა ({ $step }) და Enter
draw-declined = კომპიუტერი ყაიმს არ თანხმდება: თავისი პოზიცია მოსწონს.
draw-too-early = კომპიუტერი ყაიმს არ თანხმდება: პარტია ახლახან დაიწყო.

## Results

result-draw = ყაიმი
result-you-win = თქვენ მოიგეთ!
result-computer-wins = კომპიუტერმა მოიგო
result-wins = { $side ->
    [white] თეთრებმა
   *[black] შავებმა
} მოიგეს
reason-resignation = { side } დანებდნენ.
reason-time = { $side ->
    [white] თეთრებს
   *[black] შავებს
} დრო ამოეწურათ.
reason-agreement = მოთამაშეები ყაიმზე შეთანხმდნენ.
reason-no-pieces = { $side ->
    [white] თეთრებს
   *[black] შავებს
} ქვა აღარ დარჩათ.
reason-blocked = { side } ჩაკეტილი არიან და სვლა არ აქვთ.
reason-gave-all = { $side ->
    [white] თეთრებმა
   *[black] შავებმა
} ყველა ქვა დათმეს.
reason-blocked-wins = { side } ჩაკეტილი არიან, დათმობანაში კი ეს მოგებაა.
reason-recorded = ეს ჩანაწერში მითითებული შედეგია.

## The move list and notes

moves-empty = სვლები აქ ჩაიწერება.
text-too-long = ეს ტექსტი აქ რედაქტირებისთვის მეტისმეტად გრძელია, მაგრამ სრულად ინახება.
text-copy = ტექსტის კოპირება
text-remove = ტექსტის წაშლა
fold-line = ვარიანტის ჩაკეცვა
unfold-line = ვარიანტის გაშლა
annotate = კომენტარი ან შეფასება
promote-line = ვარიანტის ზემოთ ატანა
delete-from-here = აქედან წაშლა
clear-shapes = ისრებისა და წრეების წაშლა
notes-intro = ტექსტი ამ სვლამდე
notes-comment = ამ სვლის კომენტარი
notes-comment-start = საწყისი პოზიციის კომენტარი
notes-shapes = დაფაზე მაუსის მარჯვენა ღილაკით გადატარება ისარს ხატავს, დაწკაპუნება კი წრეს.
mark-1 = კარგი სვლა
mark-2 = შეცდომა
mark-3 = ბრწყინვალე სვლა
mark-4 = უხეში შეცდომა
mark-5 = საინტერესო სვლა
mark-6 = საეჭვო სვლა

## Analysis

searching = ითვლის…
evaluation = შეფასება თეთრებისთვის: { $score }
engine-depth = სიღრმე { $depth }
engine-threat = მუქარა
engine-tables = ენდშპილის ცხრილები
engine-line-tip = დააწკაპუნეთ და ეს ვარიანტი დაფაზე ნახეთ
lines-fewer = ნაკლები ვარიანტი
lines-more = მეტი ვარიანტი
tables-wins = { side } { $moves } სვლაში იგებენ
tables-draw = სწორი თამაშით ყაიმია
tables-too-long = მაგრამ სვლების ლიმიტი მოგებამდე ამოიწურება და ყაიმი იქნება.
tables-move-wins = იგებს { $moves } სვლაში
tables-move-draws = ყაიმი
tables-move-loses = აგებს { $moves } სვლაში
tables-result-wins = სწორი თამაშით { side } იგებენ
tables-result-move-wins = იგებს
tables-result-move-loses = აგებს
tables-ready = ენდშპილის დიდი ცხრილები მზადაა.
explorer-book = კომპიუტერის სადებიუტო წიგნი, ჯერ საუკეთესო სვლები
explorer-main-lines = კომპიუტერის მთავარი ვარიანტები
explorer-book-tip = { $score } თეთრებისთვის წიგნის საუკეთესო ვარიანტის ბოლოს
explorer-library = სვლები არქივიდან
explorer-empty = არქივის არც ერთი პარტია აქედან არ გრძელდება. შემოიტანეთ პარტიები და ნახეთ, როგორ თამაშობენ სხვები.
explorer-row = { $mv }: { $games } პარტია; თეთრების მოგება { $white }, ყაიმი { $draws }, შავების მოგება { $black }

## The position editor

editor-title = პოზიციის აწყობა
editor-valid = პოზიცია სწორია.
editor-help = არჩეული ქვის დასადებად დააწკაპუნეთ უჯრაზე. ქვა შეგიძლიათ მაუსით გადაიტანოთ ან მარჯვენა ღილაკით მოაშოროთ.
editor-eraser = საშლელი
editor-clear = დაცლა
editor-start = საწყისი
editor-fen = პოზიცია FEN-ის სახით
editor-copy = კოპირება
editor-paste = ჩასმა
editor-study = ანალიზი
editor-for-moves = ააწყვეთ პოზიცია, საიდანაც ეს სვლები იწყება:
editor-add-moves = სვლების დამატება
editor-play = თამაში

## A new game

option-russian-tournament = ყაიმის სატურნირო წესები
option-sukkah-forced = სავალდებულო აყვანა
new-start = დაწყება
new-opponent = მოთამაშეები
new-computer = კომპიუტერთან
new-two-people = ორი ადამიანი
new-two-computers = ორი კომპიუტერი
new-side = თქვენი ფერი
new-white = თეთრები
new-black = შავები
new-random = წილისყრა
new-level = დონე
new-level-about = { $level }. რეიტინგი: { $rating }.
new-level-suggested = თქვენს შედეგებს შეეფერება დონე { $level }.
new-clock = საათი
new-no-clock = არა
new-custom = სხვა
new-minutes = { $count } წთ თითოს
new-increment = +{ $count } წმ სვლაზე
new-less-time = ნაკლები დრო
new-more-time = მეტი დრო
new-less-increment = ნაკლები დანამატი
new-more-increment = მეტი დანამატი
new-random-opening = დაწყება შემთხვევითი თანაბარი დებიუტით

## Settings

settings = პარამეტრები
details = პარტიის ბლანკი
setting-language = ენა
setting-system = სისტემური
setting-theme = თემა
setting-light = ნათელი
setting-dark = მუქი
setting-board = დაფა
board-wood = ხე
board-slate = ფიქალი
board-meadow = მდელო
board-high-contrast = კონტრასტული
setting-text-size = ტექსტის ზომა
setting-sound = ხმა
setting-animation = ანიმაცია (გამორთვა მოძრაობას ამცირებს)
setting-coordinates = კოორდინატები დაფაზე
setting-coach = მწვრთნელი უხეშ შეცდომაზე მაფრთხილებს
setting-short-notation = მოკლე ნოტაცია, მაგალითად, cd4
setting-pdn-with-x = PDN-ში აყვანა x-ით, ორწერტილის ნაცვლად
setting-tables = ენდშპილის დიდი ცხრილები
setting-tables-about = მცირე ცხრილები პირველივე საჭიროებისას იქმნება. კიდევ ერთი ქვის დამატებას დაახლოებით ერთი წუთი და 190 მბ-მდე სჭირდება. ექვს ქვას დაახლოებით ათი წუთი და სულ 330 მბ სჭირდება; გაუქმებისას დასრულებული ცხრილები ინახება.
setting-tables-of = { $rules }: { $pieces } ქვა
setting-build = შექმნა
setting-built = მზადაა

## Files

clipboard = გაცვლის ბუფერი
pick-open = პარტიის გახსნა
pick-save = პარტიის შენახვა
pick-diagram = დიაგრამის შენახვა
pick-import = პარტიების იმპორტი
pick-export = პარტიების ექსპორტი
pick-sheet = დასაბეჭდი ფურცლის შენახვა
pick-set = დავალებების კრებულის გახსნა
name-game = პარტია
name-games = პარტიები
name-diagram = დიაგრამა
name-sheet = დავალებები
path-label = ფაილის მისამართი
path-help = აკრიფეთ ფაილის სრული მისამართი ({ $extensions }).
path-open = გახსნა
path-replace = ჩანაცვლება
path-exists = ამ სახელის ფაილი უკვე არსებობს.
notice-saved = შენახულია: { $file }
notice-saved-parts = პარტიები ერთ ფაილში ვერ ეტევა, ამიტომ რამდენიმეში შეინახა: { $files }
notice-nothing-written = გაუქმებულია. არც ერთი ფაილი არ შეცვლილა.
notice-edit-refused = ეს ცვლილება არ შესრულდა, რადგან მასთან ერთად პარტია ვერ შეინახებოდა: { $problem }
notice-text-too-long = ტექსტი მეტისმეტად გრძელია. ზღვარი { $most } სიმბოლოა.
changed-title = ფაილი შეიცვალა
changed-advice = შეინახეთ პარტია სხვა სახელით ან ჩაანაცვლეთ ფაილი. ჩანაცვლებისას მეორე ვერსია არქივში დარჩება.
progress-opening = იხსნება { $file }
progress-importing = იმპორტი: { $file }
progress-importing-many = იმპორტი: { $count } ფაილი
progress-exporting = ექსპორტი: { $file }
reading-broken = პარტია ბოლომდე არ იკითხება
reading-rest = დანარჩენი ტექსტი კომენტარშია შენახული.
reading-doubts = შეამოწმეთ წაკითხული ტექსტი
reading-show-all = ყველას ჩვენება: { $count }
reading-set-up = პოზიციის აწყობა
reading-change-position = პოზიციის შეცვლა
encoding-title = ფაილის კოდირება
encoding-read-as = კოდირება: { $encoding }
encoding-change = ასოები არასწორია?
encoding-help = აირჩიეთ სტრიქონი, რომელიც სწორად იკითხება, და { $file } ხელახლა ჩაიტვირთება.
notice-copied-game = პარტია დაკოპირდა PDN-ის სახით.
notice-copied-position = პოზიცია დაკოპირდა FEN-ის სახით.
notice-autosave-failed = პარტიის ავტომატურად შენახვა ვერ მოხერხდა. { $cause } შეგიძლიათ თამაში განაგრძოთ და პარტია სხვაგან შეინახოთ: „პარტია“, „შენახვა როგორც“.
notice-panic = ფონურ რეჟიმში შეცდომა მოხდა, ამიტომ პარტია შეჩერდა. არაფერი დაკარგულა.

## The library

library-search = სახელი, ტურნირი, ტეგი, კომენტარი
filter-any = ყველა
filter-white-won = თეთრების მოგება
filter-drawn = ყაიმი
filter-black-won = შავების მოგება
filter-unfinished = დაუსრულებელი
filter-position = ეს პოზიცია
filter-earlier-position = წინა პოზიცია
filter-position-tip = მხოლოდ პარტიები, რომლებშიც დაფაზე არსებული პოზიცია გვხვდება
filter-deleted = წაშლილი
library-import = იმპორტი
library-import-tip = პარტიების დამატება PDN ან RON ფაილებიდან
library-export = ექსპორტი
library-export-tip = მონიშნული პარტიების ან მთელი სიის შენახვა ერთ PDN ან RON ფაილად
library-sheet = დავალებების ფურცელი…
library-delete = წაშლა
library-restore = აღდგენა
library-count = { $count } პარტია
library-selected = მონიშნულია { $count }
library-select = მონიშვნა: { $game }
library-select-all = ყველას მონიშვნა
library-deleted-notice = წაიშალა { $count } პარტია.
library-empty = პარტიები ჯერ არ არის
library-empty-advice = აქ თქვენი ყველა პარტია ინახება. შეგიძლიათ PDN ფაილებიც შემოიტანოთ ღილაკით „იმპორტი“ ან მაუსით ამ ფანჯარაში გადმოიტანოთ.
library-no-match = პარტია ვერ მოიძებნა
library-no-match-advice = სცადეთ ნაკლები სიტყვა ან გამორთეთ ფილტრი.
column-white = თეთრები
column-black = შავები
column-result = შედეგი
column-event = ტურნირი
column-date = თარიღი
column-moves = სვლა
import-summary = დაემატა { $added } პარტია{ $duplicates ->
    [0] .
   *[other] ; არქივში უკვე იყო: { $duplicates }.
}
import-problems = ყველაფრის წაკითხვა ვერ მოხერხდა
import-report = როგორ არის წაკითხული ტექსტი
import-details = დაწვრილებით
import-stopped = იმპორტი გაუქმდა.
import-renewed = უფრო ზუსტადაა წაკითხული და განახლებულია: { $count }.
import-deleted = ადრე წაიშალა და წაშლილებში რჩება: { $count }.
import-doubts = საეჭვო ადგილები ({ $count }):
import-open-part = გახსნა ამ ადგილამდე
import-guesses = ამ ფაილების კოდირება ავტომატურად დადგინდა:
library-copy = სხვა ვერსია
import-failed = აღმოჩნდა { $count } პრობლემა:
import-copy = სიის კოპირება
import-more = … და კიდევ { $count }. ყველას სანახავად სია დააკოპირეთ.
sheet-solutions = ამოხსნები
sheet-too-many = ერთ ჯერზე მაქსიმუმ { $most } პარტია იბეჭდება. მონიშნეთ ნაკლები.

## Tabs

command-new-tab = ახალი ჩანართი
command-close-tab = ჩანართის დახურვა
command-next-tab = შემდეგი ჩანართი
command-previous-tab = წინა ჩანართი
tab-close = დახურვა: { $game }
library-open-in-tab = ახალ ჩანართში გახსნა

## Around the board

turn-to-move = სვლა
turn-thinking = ფიქრობს…
divider = ზომის შესაცვლელად გადასწიეთ
tool-close = დახურვა: { $tool }
tool-engine-about = კომპიუტერის საუკეთესო სვლები და პოზიციის შეფასება.
tool-explorer-about = სვლები სადებიუტო წიგნიდან და არქივის პარტიებიდან.
tool-notes-about = სვლების კომენტარები და შეფასებები.
tool-review-about = პარტიის შეცდომები და უკეთესი სვლები.

## Why a command can’t be done now

obstacle-no-game = ჯერ პარტიის დაფას დაუბრუნდით.
obstacle-no-board = ეკრანზე დაფა არ არის.
obstacle-nothing-to-undo = დასაბრუნებელი არაფერია.
obstacle-nothing-to-redo = გასამეორებელი არაფერია.
obstacle-not-your-move = ახლა სვლას ვერ გააკეთებთ.
obstacle-no-moves-yet = ჯერ არც ერთი სვლა არ გაკეთებულა.
obstacle-game-over = პარტია დასრულებულია.
obstacle-not-playing = ამ პარტიაში თქვენ არ თამაშობთ.
obstacle-only-tab = მხოლოდ ერთი პარტიაა გახსნილი.
obstacle-too-many-tabs = ჯერ რომელიმე ჩანართი დახურეთ.
notice-no-room-for-tab = მეტი ჩანართის გახსნა შეუძლებელია. დახურეთ ერთ-ერთი და სცადეთ ხელახლა.

## Long analysis, and compositions

command-solve = კომპოზიციად შემოწმება
engine-options = ანალიზის სხვა ხერხები
engine-endless = ფიქრი დროის შეუზღუდავად
engine-every-move = ყველა სვლის შეფასება
engine-only-moves = მხოლოდ ამ სვლების დათვლა:
engine-speed = წამში { $thousands } ათასი პოზიცია
engine-resting = ძრავა ისვენებს, სიღრმე { $depth }.
engine-go-on = ფიქრის გაგრძელება
engine-composition = კომპოზიცია
composition-checking = მოწმდება. ამას ათ წამამდე სჭირდება…
composition-proved = { side } იგებენ და ეს დამტკიცებულია.
composition-likely = { side } უნდა იგებდნენ, მაგრამ ეს დამტკიცებული არ არის.
composition-drawn = აქ დამტკიცებული ყაიმია.
composition-open = მოგება ვერც ერთ მხარეს ვერ მოეძებნა.
composition-sound = მეორე ამოხსნა ვერ მოიძებნა.
composition-sound-so-far = { $number } სვლის ჩათვლით მეორე ამოხსნა ვერ მოიძებნა.
composition-likely-duals = როგორც ჩანს, ეს სვლებიც იგებს, მაგრამ ეს დამტკიცებული არ არის:
composition-duals = ეს სვლებიც იგებს:
setting-analysis = ანალიზი
setting-threads = პროცესორის ბირთვები
setting-fewer-threads = ნაკლები ბირთვი
setting-more-threads = მეტი ბირთვი
setting-hash = მეხსიერება, მბ. მეტი მხოლოდ მაშინ შველის, როცა ძრავა წუთობით ფიქრობს.
notice-no-memory-for-hash = ამდენი თავისუფალი მეხსიერება არ არის, ამიტომ ძრავა ნაკლებით იმუშავებს.
