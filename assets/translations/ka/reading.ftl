# Model-made translation. Corrections are welcome: see docs/translating.md.

## Why a file, or a game in it, can’t be read

at-line = სტრიქონი { $line }: { $problem }
in-game = პარტია { $game }, სტრიქონი { $line }: { $problem }
file-empty = ფაილი ცარიელია.
file-binary = ეს ტექსტური ფაილი არ არის, ამიტომ პარტიებს არ შეიცავს.
file-wrong-kind = მასში პარტიები არც PDN-ის ფორმატითაა და არც Shashki-ს ფორმატით.
file-newer = ის Shashki-ს უფრო ახალი ვერსიითაა ჩაწერილი (ფორმატის ვერსია { $version }). გთხოვთ, განაახლოთ პროგრამა.
problem-move = სვლა { $place } ვერ სრულდება. { $cause }
problem-move-or-kind = სვლა { $place } ვერ სრულდება. { $cause } პარტიას GameType ტეგი არ აქვს, ამიტომ ეს, ალბათ, სხვა სახის შაშია, მაგალითად, ინგლისური ან საერთაშორისო.
problem-fen = საწყისი პოზიცია არასწორია. { $cause }
problem-other-game = ეს არის { $kind ->
    [n0] ჭადრაკი
    [n20] საერთაშორისო შაში
    [n21] ინგლისური შაში
    [n22] იტალიური შაში
    [n23] ამერიკული პულ-ჩეკერსი
    [n24] ესპანური შაში
    [n26] ბრაზილიური შაში
    [n27] კანადური შაში
    [n28] პორტუგალიური შაში
    [n29] ჩეხური შაში
    [n30] თურქული შაში
    [n31] ტაილანდური შაში
    [n40] ფრიზიული შაში
    [n41] სპანცირეტის შაში
   *[other] სხვა თამაში
} (GameType { $number }) და არა რუსული შაში (GameType 25).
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
