# Model-made translation. Corrections are welcome: see docs/translating.md.

## The pages of Learn

learn-course = გაკვეთილები
learn-progress = წინსვლა
learn-stage-done = გავლილია { $done } / { $lessons }

## Ways to solve

puzzles-rated = ამოცანების ამოხსნა
puzzles-daily = დღის ამოცანა
puzzles-daily-about = ყოველდღე ახალი. ზედიზედ დღეები: { $days }.
puzzles-daily-done = დღეს ამოხსნილია. ზედიზედ დღეები: { $days }.
puzzles-streak = სერია
puzzles-streak-about = პირველ შეცდომამდე. რეკორდი: { $best }.
puzzles-rush = სპრინტი
puzzles-rush-about = სამი წუთი, სამ შეცდომამდე. რეკორდი: { $best }.
puzzles-browse = ყველა ამოცანა
puzzles-browse-about = აირჩიეთ დიაგრამით. სულ: { $count }.
puzzles-themes = თემების მიხედვით
puzzles-themes-about = ივარჯიშეთ ერთ ხერხზე, თქვენს დონეზე.
puzzles-solved-of = ამოხსნილია { $solved } / { $count }
puzzles-any-theme = ყველა თემა
puzzles-rating = რეიტინგი { $rating }
pages-far-back = ათი გვერდით უკან
pages-back = წინა გვერდი
pages-on = შემდეგი გვერდი
pages-far-on = ათი გვერდით წინ

## A streak or a rush

run-solved = ამოხსნილია: { $count }
run-misses-left = დარჩენილი ცდები: { $count }
run-new-best = ეს თქვენი ახალი რეკორდია!
run-over = დასრულდა. თქვენი რეკორდია { $best }.
run-again = კიდევ ერთხელ
obstacle-no-help = სერიასა და სპრინტში მინიშნებები არ არის.
feedback-missed = ეს ის სვლა არ არის.

## An exercise

task-draw = { side } იწყებენ და ყაიმს აღწევენ. იპოვეთ ერთადერთი გზა.
practice-on-your-own = ახლა დამოუკიდებლად
practice-why-it-fails = რატომ არ ვარგა ეს სვლა
practice-more-puzzles = სხვა ამოცანები
practice-next-key = ან დააჭირეთ Enter-ს
feedback-follow-arrow = მიჰყევით მწვანე ისარს.
feedback-flawed = ეს ამოხსნაა, თუმცა არა პირველი ცდით.
feedback-comes-back = ეს ამოხსნაა. მეორე ცდა ან დახმარება დაგჭირდათ, ამიტომ ეს პოზიცია კიდევ შეგხვდებათ.
feedback-now-drawn = ახლა ზუსტი თამაშით ყაიმია.
quiz-safe-task = წადით იქ, სადაც ვერ აგიყვანენ.
quiz-safe-wrong = იქ შავები აგიყვანენ. სცადეთ სხვა უჯრა.
quiz-take-most-task = ერთი სვლით რაც შეიძლება მეტი ქვა აიყვანეთ.
quiz-take-most-wrong = მეტის აყვანაც შეიძლება.
quiz-king-takes-most-task = დამკით რაც შეიძლება მეტი ქვა აიყვანეთ.
quiz-king-takes-most-wrong = სხვა გზით დამკა მეტს აიყვანს.
quiz-crown-task = ერთი სვლით ბოლო რიგამდე მიდით.
quiz-crown-wrong = ასე ბოლო რიგამდე ვერ მიხვალთ.
quiz-take-task = თქვენს ერთ ქვას აყვანა შეუძლია. იპოვეთ ის და აიყვანეთ.
quiz-take-wrong = მოძებნეთ მეტოქის ქვა, რომლის უკანაც ცარიელი უჯრაა.
quiz-take-backward-task = თქვენს ერთ ქვას უკან აყვანა შეუძლია. იპოვეთ ის და აიყვანეთ.
quiz-take-backward-wrong = ნახეთ, რა დგას თქვენი ქვების უკან.
quiz-block-task = ჩაკეტეთ შავები და ერთ სვლაში მოიგეთ.
quiz-block-wrong = შავებს ჯერ კიდევ შეუძლიათ სვლა ან აყვანა.
drill-win-with-men-done = თქვენი ყოველი სვლა მოგებას ინარჩუნებდა. ასეთ ენდშპილში უსაფრთხო სვლები დათვალეთ: ვისაც ადრე ამოეწურება, ის თმობს.
drill-hold-with-men-done = არც ერთმა თქვენმა სვლამ მეტოქეს მოგების საშუალება არ მისცა. ასეთ ენდშპილს ხშირად დამკაში გასვლა არჩენს.
drill-main-road-done = სამი დამკა ვერ დაიჭერს დამკას, რომელიც დიდ გზას ინარჩუნებს და მახეებს ერიდება.
drill-three-kings-done = დამკა სვლების ამოწურვამდე დაიჭირეთ. ჯერ დიდი გზა დაიკავეთ, მერე მახე დააგეთ.
drill-sukkah-hunt-done = ბოლო ქვას უსაფრთხო უჯრა აღარ დაუტოვეთ. უდარაჯეთ ყველა უჯრას, სადაც წასვლა შეუძლია, და დაელოდეთ.

## The names of the squares

squares = უჯრების სახელები
squares-about = ისწავლეთ უჯრის ერთი შეხედვით პოვნა.
squares-task = დააწკაპუნეთ ამ უჯრაზე:
squares-wrong = ეს არის { $square }. ჯერ ასო იპოვეთ, მერე ციფრამდე ადით.
squares-wrong-number = ეს არის { $square }. ნომრები რიგებს მიჰყვება, ზედა მარცხენა კუთხიდან.
squares-done = პირველივე ცდაზე იპოვეთ { $found } / { $count }. თქვენი რეკორდია { $best }.

## Progress

progress-rating = ამოცანების რეიტინგი: { $rating }
progress-rating-empty = ამოხსენით რამდენიმე ამოცანა და აქ რეიტინგის გრაფიკი გამოჩნდება.
progress-graph = თქვენი რეიტინგი იყო { $from }, ახლა არის { $to }.
progress-bests = ამოხსნილია: { $solved }. საუკეთესო სერია: { $streak }. საუკეთესო სპრინტი: { $rush }.
progress-weakest = გასაუმჯობესებელი თემები
progress-weakest-empty = აქ გამოჩნდება თემები, რომლებიც გიჭირთ.
progress-theme = { $theme }: პირველი ცდით { $solved } / { $tried }
progress-train = ვარჯიში
progress-helped-wins = { $results }; დახმარებით მოგება { $count }

## More themes of puzzles

theme-quiet-first-move = წყნარი პირველი სვლა
theme-saving-draw = ყაიმის გადარჩენა
theme-give-all = ყველაფრის დათმობა
theme-most-pieces = უმრავლესობის წესი
theme-self-block = თვითჩაკეტვა
theme-opening = დებიუტში
theme-turkish-stroke = თურქული დარტყმა
theme-petrov-triangle = პეტროვის სამკუთხედი
theme-loop = მარყუჟი
theme-stand-off = გაშეშება
theme-stepping-between = შუაში ჩადგომა
theme-free-move = თავისუფალი სვლა
theme-opposition = ოპოზიცია
theme-clamp = მარწუხები
theme-bind = შებოჭვა
theme-cut-off = გზის მოჭრა
theme-spare-move = სათადარიგო სვლა
theme-zugzwang = ცუგცვანგი
theme-removal = მოცილება
theme-sieve = ცხავი
theme-combination = კომბინაცია
theme-sacrifice = შეწირვა
