# Model-made translation. Corrections are welcome: see docs/translating.md.

## Sides, pieces and rule sets

side = { $side ->
    [white] თეთრები
   *[black] შავები
}
piece = { $side ->
    [white] თეთრი
   *[black] შავი
} { $kind ->
    [king] დამკა
    [queen] დედოფალი
   *[man] უბრალო ქვა
}
rules-russian = რუსული შაში
rules-russian-tournament = რუსული შაში, სატურნირო წესები
rules-sukkah = სუქა
rules-sukkah-forced = სუქა, სავალდებულო აყვანა
rules-giveaway = დათმობანა
rules-brazilian = ბრაზილიური შაში
rules-english = ინგლისური შაში
rules-international = საერთაშორისო შაში
about-russian = დამკა შორს დადის, აყვანა უკანაც შეიძლება.
about-sukkah = სვლა დიაგონალზე, აყვანა პირდაპირ.
about-giveaway = იგებს ის, ვინც ყველა ქვას დათმობს.
about-brazilian = ყველაზე მეტი ქვა უნდა აიყვანოთ.
about-english = ჩეკერსი: მოკლე დამკები, იწყებენ შავები.
about-international = 100 უჯრა და ოც-ოცი ქვა.

## Why the rules end a game

end-no-moves = მხარეს, რომლის ჯერიცაა, სვლა აღარ აქვს.
end-repetition = ერთი და იგივე პოზიცია სამჯერ შეიქმნა.
end-three-kings = დამკებმა მარტოხელა დამკა 15 სვლაში ვერ დაიჭირეს.
end-three-pieces = სამმა ქვამ მარტოხელა დამკა 16 სვლაში ვერ დაიჭირა.
end-main-road = მარტოხელა დამკამ დიდი გზა 5 სვლის განმავლობაში შეინარჩუნა.
end-material = იმდენად ცოტა ქვა დარჩა, რომ ვერავინ მოიგებს.
end-no-progress = დიდი ხანია, არც აყვანა ყოფილა და არც უბრალო ქვით სვლა.
countdown = { $moves } სვლაში ყაიმია, თუ { $end ->
    [three-kings] მარტოხელა დამკას არ დაიჭერენ
    [main-road] მარტოხელა დამკა დიდ გზას არ დატოვებს
    [material] არც აყვანა იქნება და არც დამკაში გასვლა
   *[no-progress] არც აყვანა იქნება და არც უბრალო ქვით სვლა
}

## Why a move is refused

refusal-empty-square = { $square }-ზე ქვა არ დგას.
refusal-not-your-piece = { $side ->
    [white] თეთრების სვლაა: აირჩიეთ თეთრი ქვა.
   *[black] შავების სვლაა: აირჩიეთ შავი ქვა.
}
refusal-immobile = { $square }-ზე მდგომი ქვა ჩაკეტილია და სვლა არ აქვს.
refusal-must-capture = აყვანა სავალდებულოა, { $square }-ზე მდგომ ქვას კი აყვანა შეუძლია.
refusal-must-continue = ქვას { $square }-დან კიდევ შეუძლია აყვანა, ამიტომ უნდა გააგრძელოს.
refusal-must-land = დამკა ისეთ უჯრაზე უნდა დადგეს, საიდანაც აყვანას გააგრძელებს.
refusal-already-over = აყვანა ამ უჯრამდე მისვლამდე მთავრდება.
refusal-occupied = { $square }-ზე უკვე დგას ქვა.
refusal-not-diagonal = სვლაც და აყვანაც მხოლოდ დიაგონალზე შეიძლება.
refusal-backward-step = უბრალო ქვა უკან არ დადის.
refusal-too-far = { $kind ->
    [king] ამ თამაშში დამკა ერთი უჯრით დადის ან მეტოქის მეზობელ ქვას ახტება.
    [queen] დედოფალი მხოლოდ ერთი უჯრით დადის.
   *[man] უბრალო ქვა ერთი უჯრით დადის ან მეტოქის მეზობელ ქვას ახტება.
}
refusal-own-piece = საკუთარ ქვაზე გადახტომა არ შეიძლება.
refusal-two-pieces = ერთი ნახტომით მხოლოდ ერთ ქვას გადაახტებით.
refusal-jumped-twice = ამ ქვას უკვე გადაახტით და სვლის ბოლომდე ის გზას კეტავს.
refusal-capture-direction = { $kind ->
    [queen] დედოფალს აყვანა წინ ან გვერდზე შეუძლია, უკან კი არა.
   *[man] უბრალო ქვას აყვანა მხოლოდ პირდაპირ წინ შეუძლია.
}
refusal-captures-straight = სუქაში ქვა დიაგონალზე დადის, პირდაპირ კი მხოლოდ მეტოქის მეზობელ ქვას ახტება.
refusal-must-take-most = ყველაზე მეტი ქვა უნდა აიყვანოთ: აქ { $count ->
    [2] ორი
    [3] სამი
    [4] ოთხი
    [5] ხუთი
   *[other] { $count }
}.
refusal-backward-capture = ინგლისურ შაშში უბრალო ქვას აყვანა მხოლოდ წინ შეუძლია.

## Why a position is not valid

invalid-unused-square = { $side ->
    [white] თეთრი ქვა { $square }-ზე ვერ დადგება: ეს სხვა ფერის უჯრაა.
   *[black] შავი ქვა { $square }-ზე ვერ დადგება: ეს სხვა ფერის უჯრაა.
}
invalid-shared-square = { $square }-ზე ორი ქვა დგას.
invalid-man-on-far-rank = უბრალო ქვა { $square }-ზე ვერ იდგება: ბოლო რიგში ის უბრალო აღარ რჩება.
invalid-queen-on-back-rank = დედოფალი { $square }-ზე, თავის უკანა რიგში დგას, სადაც დამკა უნდა გამხდარიყო.
invalid-foreign-kind = { $square }-ზე დედოფალი დგას, დედოფალი კი მხოლოდ სუქაშია.
invalid-too-many = { $side ->
    [white] თეთრებს { $count }-ზე მეტი ქვა აქვთ.
   *[black] შავებს { $count }-ზე მეტი ქვა აქვთ.
}
invalid-empty = დაფა ცარიელია.

## Why a text is not a position or a move

fen-no-turn = FEN იწყება იმ მხარით, რომლის სვლაცაა: „W:“ ან „B:“.
fen-missing-side = { $side ->
    [white] FEN-ში თეთრი ქვების სია არ არის („:W…“).
   *[black] FEN-ში შავი ქვების სია არ არის („:B…“).
}
fen-bad-section = „{ $text }“ ერთი მხარის ქვების სია არ არის, ან ასეთ სიას იმეორებს.
fen-bad-piece = „{ $text }“ უჯრაზე მდგომ ქვას არ აღნიშნავს.
move-unreadable = ეს სვლის ჩანაწერს არ ჰგავს. მაგალითად: { $step } ან { $capture }.
move-no-such = ასეთი დასაშვები სვლა არ არის.
move-ambiguous = ეს რამდენიმე სვლას შეესაბამება: { $moves }.
