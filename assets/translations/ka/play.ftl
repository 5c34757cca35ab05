# Model-made translation. Corrections are welcome: see docs/translating.md.

## The first minute

welcome = მოგესალმებით!
welcome-body = გვითხარით, როგორ თამაშობთ, და კომპიუტერი მოგერგებათ. ან უბრალოდ გააკეთეთ სვლა.
welcome-new = დამწყები ვარ
welcome-rules = წესები ვიცი
welcome-club = კლუბში ვთამაშობ
first-lesson = პირველი გაკვეთილი

## Meeting Sukkah

sukkah-in-brief = სუქა სხვა თამაშია იმავე დაფაზე. ქვა დიაგონალზე დადის, აყვანით კი პირდაპირ წინ იყვანს.
sukkah-try = ვცადოთ
sukkah-known = უკვე ვიცი
sukkah-try-1 = ქვა დიაგონალზე წინ დადის. წადით c5-ზე.
sukkah-try-2 = აყვანით პირდაპირ წინ იყვანს. გადაახტით წინ მდგომ ქვას.
sukkah-try-3 = ბოლო რიგში ის დედოფალი გახდება. წადით იქ.
sukkah-try-done = ეს არის სუქა. შინ დაბრუნებული დედოფალი დამკა ხდება.

## Two people at one board

new-white-name = ვინ თამაშობს თეთრებით
new-black-name = ვინ თამაშობს შავებით
setting-turn-board = ორის თამაშისას დაფის შემობრუნება ყოველ სვლაზე
obstacle-people-playing = როცა ორი ადამიანი თამაშობს, ძრავა მათ ნაცვლად სვლას არ აკეთებს.
status-awaits-move = პარტია თქვენი სვლისთანავე გაგრძელდება.

## The end of a game

confirm-resign = ნებდებით?
confirm-resign-to-computer = ამ პარტიას კომპიუტერი მოიგებს.
confirm-resign-body = ახლა { side } დადიან და ამ პარტიას ისინი წააგებენ.
confirm-draw = ყაიმზე თანხმდებით?
confirm-draw-body = პარტია დასრულდება და თითოეული ნახევარ ქულას მიიღებს.
confirm-play-on = პარტიის გაგრძელება
result-name-wins = იგებს { $name }!
finale-helped = მინიშნებით, სვლის დაბრუნებით ან აწყობილი პოზიციიდან მოგება ცალკე ითვლება.
finale-score = ანგარიში: { $white } { $score } { $black }
finale-best-move = საუკეთესო: { $mv }
finale-turning-point = გარდატეხა: { $mv }
finale-level = დონე { $level }
