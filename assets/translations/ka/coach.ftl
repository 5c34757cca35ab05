# Model-made translation. Corrections are welcome: see docs/translating.md.

## The sides, as they stand inside a sentence. A sentence gets its first capital by itself.

coach-side = { $side ->
    [white] თეთრები
   *[black] შავები
}
coach-other = { $side ->
    [white] შავები
   *[black] თეთრები
}
coach-sides = { $side ->
    [white] თეთრების
   *[black] შავების
}
coach-others = { $side ->
    [white] შავების
   *[black] თეთრების
}

## What a line wins. The facts are joined into a clause with no subject.

coach-pieces = { $count ->
    [1] ერთ
    [2] ორ
    [3] სამ
    [4] ოთხ
   *[other] { $count }
} ქვას
coach-moves = { $moves } სვლაში
gain-takes = { coach-pieces } აიყვანენ
gain-gives = { coach-pieces } დათმობენ
gain-net = { coach-pieces } მოიგებენ
gain-exchange = { $gives ->
    [1] ერთი
    [2] ორი
    [3] სამი
   *[other] { $gives }
} ქვის სანაცვლოდ { $takes ->
    [1] ერთს
    [2] ორს
    [3] სამს
    [4] ოთხს
    [5] ხუთს
    [6] ექვსს
   *[other] { $takes }-ს
} აიყვანენ
gain-wins = პარტიას მოიგებენ
gain-gets = { $kind ->
    [queen] დედოფალს
   *[king] დამკას
} მიიღებენ
gain-catches = { $kind ->
    [queen] დედოფალს
   *[king] დამკას
} დაიჭერენ
gain-among = { $first }, მათ შორის { $kind ->
    [queen] დედოფალს
   *[king] დამკას
}
gain-two-facts = { $first } და { $second }
gain-exchange-then = { $first } და { $second }
gain-sentence = { coach-side } { $facts }.

## First, what changed

change-loses = ეს სვლა პარტიას აგებს.
change-loses-proved = ეს სვლა პარტიას აგებს: { coach-others } მოგება ახლა დამტკიცებულია.
change-won-lost = მოგებული პოზიცია წაგებულად იქცა.
change-won-lost-proved = მოგებული პოზიცია წაგებულად იქცა და ეს დამტკიცებულია.
change-won-worse = მოგება ხელიდან გაშვებულია და ახლა { coach-side } უარესად დგანან.
change-won-level = ეს სვლა მოგებას ხელიდან უშვებს.
change-won-level-proved = ეს სვლა მოგებას ხელიდან უშვებს: ახლა ყაიმი დამტკიცებულია.
change-won-better = მოგება ახლა საეჭვოა, თუმცა { coach-side } ჯერ კიდევ უკეთ დგანან.
change-won-won = მოგება შენარჩუნებულია, მაგრამ უფრო მარტივი გზაც იყო.
change-better-worse = ახლა უპირატესობა უკვე { coach-others } მხარესაა.
change-better-level = ამ სვლით უპირატესობა იკარგება.
change-better-better = ამ სვლით უპირატესობის ნაწილი იკარგება.
change-level-worse = ახლა { coach-side } უარესად დგანან.
change-level-level = წონასწორობა შენარჩუნებულია, მაგრამ უფრო ზუსტი სვლაც იყო.
change-worse-worse = ეს სვლა ისედაც მძიმე დაცვას ართულებს.
change-lost-lost = წაგებული პოზიცია კიდევ უფრო გაუარესდა.
praise-only-win = ეს ერთადერთი სვლაა, რომელიც იგებს.
praise-only-defence = ეს ერთადერთი სვლაა, რომელიც არ აგებს.
praise-winning-sacrifice = ეს შეწირვა პარტიას იგებს.
praise-sacrifice = ეს სწორი შეწირვაა.
coach-only-move = ეს ერთადერთი შესაძლო სვლაა.

## Then why. $facts is a clause such as “gives one and takes three”, $first is the first move of the side that
## gains, and $moves is 2 or more. With the pace “now”, that one move does it all.

why-gift = სვლით { $first } { coach-side } { coach-pieces } უსასყიდლოდ აიყვანენ.
why-gift-crowned = სვლით { $first } { coach-side } { $kind ->
    [queen] დედოფალს
   *[king] დამკას
} უსასყიდლოდ აიყვანენ.
why-allows = { $pace ->
    [combination] ამას მოჰყვება კომბინაცია, რომელიც იწყება სვლით { $first }: { coach-side } { $facts }.
    [now] სვლით { $first } { coach-side } { $facts }.
    [soon] { coach-side } უპასუხებენ სვლით { $first } და { coach-moves } { $facts }.
   *[later] { coach-side } უპასუხებენ სვლით { $first } და მთავარ ვარიანტში { coach-moves } { $facts }.
}
why-takes-but = { coach-other } { coach-pieces } აიყვანენ, მაგრამ შემდეგ { $rest }
why-takes-but-allows = { $pace ->
    [combination] სვლით { $first } იწყება კომბინაცია: { coach-side } { $facts }.
    [now] { coach-side } სვლით { $first } { $facts }.
    [soon] { coach-side } უპასუხებენ სვლით { $first } და { coach-moves } { $facts }.
   *[later] { coach-side } უპასუხებენ სვლით { $first } და მთავარ ვარიანტში { coach-moves } { $facts }.
}
why-overlooks = { $pace ->
    [combination] შეუმჩნეველი დარჩა კომბინაცია, რომელიც იწყება სვლით { $first }: { coach-side } { $facts }.
    [now] შეუმჩნეველი დარჩა მუქარა { $first }: { coach-side } { $facts }.
    [soon] შეუმჩნეველი დარჩა მუქარა { $first }: { coach-side } { coach-moves } { $facts }.
   *[later] შეუმჩნეველი დარჩა მუქარა { $first }: მთავარ ვარიანტში { coach-side } { coach-moves } { $facts }.
}
why-misses = { $pace ->
    [combination] ხელიდან გაშვებულია კომბინაცია, რომელიც იწყება სვლით { $first }: { coach-side } { $facts }.
    [now] სწორი იყო { $first }: { coach-side } { $facts }.
    [soon] სწორი იყო { $first }: { coach-side } { coach-moves } { $facts }.
   *[later] სწორი იყო { $first }: მთავარ ვარიანტში { coach-side } { coach-moves } { $facts }.
}
why-achieves = { $pace ->
    [combination] მოჰყვება კომბინაცია: { coach-side } { $facts }.
    [now] ამ სვლით { coach-side } { $facts }.
    [soon] { coach-side } { coach-moves } { $facts }.
   *[later] მთავარ ვარიანტში { coach-side } { coach-moves } { $facts }.
}
why-main-road = სვლით { $first } მარტოხელა დამკა დიდ გზას იკავებს.
why-meets-threat = ეს სვლა იგერიებს მუქარას: { $first }.

## Then the device, if the line shows one. $side uses it.

device-turkish-stroke = ეს თურქული დარტყმაა: აყვანა { $square }-ზე ჩერდება, რადგან აყვანილი ქვები დაფაზე სვლის ბოლომდე რჩება.
device-petrov-triangle = სამი დამკა პეტროვის სამკუთხედს ქმნის.
device-loop = დამკა მარყუჟში ებმება: ის ვალდებულია აიყვანოს და, სადაც უნდა გაჩერდეს, იკარგება.
device-stand-off = ეს გაშეშებაა: დამკა { $square }-დან სადაც უნდა წავიდეს, იკარგება.
device-stepping-between = ეს შუაში ჩადგომაა: { $square }-დან ერთი ქვა ორს უტევს და ერთ-ერთი იკარგება.
device-free-move = ეს თავისუფალი სვლაა: { coach-other } ვალდებული არიან აიყვანონ, ამიტომ { coach-side } ჯერ { $square }-ზე სვლას ასწრებენ.
device-opposition = { coach-side } ოპოზიციას იკავებენ: { coach-other } იძულებული არიან იარონ და ქვას კარგავენ.
device-clamp = { coach-others } ქვები კიდესთან მარწუხებში ექცევა: ნებისმიერი სვლით ერთ-ერთი იკარგება.
device-bind = ეს შებოჭვაა: ნებისმიერი სვლით { coach-others } ერთ-ერთი ქვა იკარგება.
device-breakthrough = ეს გარღვევაა: დათმობილი ქვა გზას ხსნის { $square }-ისკენ.
device-blocking = ყველაფერი ჩაკეტვით მთავრდება: { coach-other } სვლის გარეშე რჩებიან.
device-cut-off = ეს გზის მოჭრაა: { $square }-დან დამკა აკონტროლებს დიაგონალს, რომელიც უბრალო ქვებმა უნდა გადაკვეთოს.
device-fork = ეს ჩანგალია: { $square }-დან ერთი ქვა ორს უტევს.
device-spare-move = { $square }-ზე სათადარიგო სვლის შემდეგ { coach-other } ცუგცვანგში არიან: ნებისმიერი სვლით ქვა იკარგება.
device-zugzwang = { coach-other } უსაფრთხო სვლების გარეშე რჩებიან: ეს ცუგცვანგია.
device-removal = ეს მოცილებაა: { $square }-ზე მდგომი ქვა იძულებულია აიყვანოს და გზას ათავისუფლებს.
device-sieve = ცარიელი უჯრა { $square } ცხავს ქმნის: ერთი სვლით რამდენიმე ქვა იკარგება.
device-combination = ვარიანტში კომბინაციაც არის.
device-sacrifice = ვარიანტში { $square }-ზე შეწირვაც არის.

## Last, the better move

better-wins = მოგებას ინარჩუნებდა { $best }.
better-keeps-advantage = უპირატესობას ინარჩუნებდა { $best }.
better-holds-draw = ყაიმს ინარჩუნებდა { $best }.
better-keeps-level = წონასწორობას ინარჩუნებდა { $best }.
better-fights-on = საუკეთესო დაცვა იყო { $best }.
better-plain = სჯობდა { $best }.

## Drills

slip-draws = ასე მოგებას ხელიდან უშვებთ: სვლით { $reply } მეტოქე ყაიმს მიაღწევს.
slip-loses = ასე აგებთ: სვლით { $reply } მეტოქე { $moves ->
    [1] მაშინვე
   *[other] { $moves } სვლაში
} მოიგებს.
slip-too-slow = ეს მეტისმეტად ნელი გზაა: მოგებას კიდევ { $moves } სვლა სჭირდება, სვლების ლიმიტი კი მანამდე ამოიწურება.
slip-repeats = ასე იგივე პოზიცია მესამედ შეიქმნება, ეს კი ყაიმია.

## The themes of puzzles

theme-two-for-one = ორი ერთის ფასად
theme-shot = დარტყმა
theme-long-combination = გრძელი კომბინაცია
theme-breakthrough = გარღვევა
theme-king-trap = დამკის დაჭერა
theme-block = ჩაკეტვა
theme-quiet-move = წყნარი სვლა
theme-endgame = ენდშპილი
theme-fork = ჩანგალი
theme-trap = მახე
theme-race-home = რბოლა შინისკენ
