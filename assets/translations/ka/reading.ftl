# Model-made translation. Corrections are welcome: see docs/translating.md.

## Why a file, or a game in it, can’t be read

at-line = სტრიქონი { $line }: { $problem }
in-game = პარტია { $game }, სტრიქონი { $line }: { $problem }
file-empty = ფაილი ცარიელია.
file-binary = ეს ტექსტური ფაილი არ არის, ამიტომ პარტიებს არ შეიცავს.
file-wrong-kind = მასში პარტიები არც PDN-ის ფორმატითაა და არც Shashki-ს ფორმატით.
file-newer = ის Shashki-ს უფრო ახალი ვერსიითაა ჩაწერილი (ფორმატის ვერსია { $version }). გთხოვთ, განაახლოთ პროგრამა.
problem-move = სვლა { $place } ვერ სრულდება. { $cause }
problem-move-or-kind = სვლა { $place } ვერ სრულდება. { $cause } პარტიას GameType ტეგი არ აქვს, მისი სვლები კი სხვა სახის შაშს ჰგავს.
problem-fen = საწყისი პოზიცია არასწორია. { $cause }
problem-other-game = ეს არის { $kind ->
    [n0] ჭადრაკი
    [n22] იტალიური შაში
    [n23] ამერიკული პულ-ჩეკერსი
    [n24] ესპანური შაში
    [n27] კანადური შაში
    [n28] პორტუგალიური შაში
    [n29] ჩეხური შაში
    [n30] თურქული შაში
    [n31] ტაილანდური შაში
    [n40] ფრიზიული შაში
    [n41] სპანცირეტის შაში
   *[other] სხვა თამაში
} (GameType { $number }), ეს თამაში კი პროგრამაში არ არის.
problem-bad-value = { $name } ვერ იქნება „{ $value }“.
problem-unknown-field = ველი სახელად „{ $name }“ არ არსებობს.
problem-missing-field = აკლია ველი „{ $name }“.
problem-syntax = ტექსტი დაზიანებულია (სვეტი { $column }).
problem-truncated = ფაილი ნაადრევად მთავრდება; როგორც ჩანს, ბოლო აკლია.
problem-unclosed-comment = კომენტარი იწყება ნიშნით „{"{"}“ და აღარ მთავრდება.
problem-unmatched-bracket = ვარიანტის ფრჩხილს წყვილი არ აქვს.
problem-stray-variation = ვარიანტის წინ არ არის სვლა, რომელსაც ის ჩაანაცვლებდა.
problem-too-long = პარტიაში სვლების რაოდენობა ზღვარს ({ $limit }) აღემატება.
problem-too-deep = ერთმანეთში ჩასმული ვარიანტების სიღრმე ზღვარს ({ $limit }) აღემატება.
file-wrong-encoding = ეს ტექსტი { $name } კოდირებით არ არის.
problem-move-or-position = სვლა { $place } ვერ სრულდება. { $cause } ტექსტში საწყისი პოზიცია არ არის. თუ ის დიაგრამაზე იყო, ააწყვეთ და სვლები ჩასვით.
problem-long-comment = კომენტარში სიმბოლოების რაოდენობა ზღვარს ({ $limit }) აღემატება.
problem-too-many-tags = პარტიაში ტეგების რაოდენობა ზღვარს ({ $limit }) აღემატება.
problem-other-position = აქ მითითებული პოზიცია არ ემთხვევა იმას, რომელიც სვლებით მიიღება.
problem-miscounted = { $side ->
    [white] თეთრების
   *[black] შავების
} ქვების რაოდენობად მითითებულია { $count }, მაგრამ სიაში სხვა რაოდენობაა.
problem-missing-move = ამ ადგილის წინ გამოტოვებულია სვლა { $place }

## What the reader repaired, guessed or set aside

doubt-repaired = „{ $text }“ წაკითხულია როგორც { $meant }.
doubt-supplied = იძულებითი პასუხი { $reply } ჩაწერილი არ არის და დაემატა.
doubt-misnumbered = „{ $text }“ წაკითხულია როგორც { $side ->
    [white] თეთრების
   *[black] შავების
} სვლა ნომრით { $number }. ან ნომერია არასწორი, ან სვლებია გამოტოვებული.
doubt-starts-late = სვლები იწყება ნომრით { $number }, მაგრამ პოზიცია მითითებული არ არის, ამიტომ ისინი საწყისი პოზიციიდან გათამაშდა. თუ პოზიცია დიაგრამაზე იყო, ააწყვეთ და სვლები ჩასვით.
doubt-bad-variation = ვარიანტი კომენტარად შეინახა: { $problem }
doubt-unplaced = „{ $text }“ სვლებს ჰგავს, მაგრამ კომენტარად შეინახა.
doubt-skipped = „{ $text }“ სვლებს ან პოზიციას ჰგავს, მაგრამ არც ერთ პარტიას არ ეკუთვნის და გამოტოვებულია.
doubt-placed-by-number = ვარიანტი „{ $text }“ იქ ჩაისვა, სადაც მისი ნომერი მიუთითებს.
doubt-unsure = ამ ადგილიდან ტექსტი სხვაგვარადაც იკითხება: „{ $text }“. გთხოვთ, შეამოწმოთ სვლები.
doubt-columns = სვლები რამდენიმე სვეტადაა ჩაწერილი და ნომრების რიგითაა წაკითხული.
doubt-flight = „{ $text }“ წაკითხულია როგორც „მფრინავი ქვების“ წილისყრა; პარტია მიღებული პოზიციიდან იწყება.
doubt-only-in-brackets = ყველა სვლა ფრჩხილებშია, ამიტომ პირველი მათგანი პარტიადაა წაკითხული.
doubt-unread-position = „{ $text }“ პოზიციას ჰგავს, მაგრამ ვერ გაირჩა. სვლები საწყისი პოზიციიდან გათამაშდა.
doubt-guessed-rules = პარტიას GameType ტეგი არ აქვს. მას ყველაზე მეტად ეს თამაში შეესაბამება: { $rules }.
