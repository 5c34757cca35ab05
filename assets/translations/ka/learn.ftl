# Model-made translation. Corrections are welcome: see docs/translating.md.

## The Learn screen

player-guest = სტუმარი
player-tip = ყველა მოთამაშეს თავისი გაკვეთილები, რეიტინგი და შედეგები აქვს.
player-new = ახალი მოთამაშე…
player-new-title = ახალი მოთამაშე
player-name = სახელი
player-add = დამატება
learn-puzzles = ამოცანები
learn-solve = ამოხსნა
learn-rating = თქვენი რეიტინგია { $rating }; ამოხსნილია: { $solved }.
learn-mistakes = თქვენი შეცდომები
learn-mistakes-count = { $count ->
    [0] გაარჩიეთ თქვენი რომელიმე პარტია და შეცდომები აქ გამოჩნდება.
   *[other] გამოსასწორებელია: { $count }.
}
learn-set = მწვრთნელის დავალებები
learn-set-about = გახსენით საშინაო დავალება ან ფაილი პოზიციებითა და ამოხსნებით.
learn-drills = ვარჯიში ენდშპილში
learn-drills-about = უშეცდომო დაცვის წინააღმდეგ, ყოველ ჯერზე ახალი პოზიციიდან.
learn-drills-waiting = ენდშპილის ცხრილები მზადდება; ამას რამდენიმე წამი სჭირდება…
learn-results = კომპიუტერთან
learn-results-empty = დაასრულეთ პარტია და აქ გამოჩნდება თქვენი შედეგები და რჩევა, რომელი დონე სცადოთ.
learn-result = { $level }: მოგება { $wins }, ყაიმი { $draws }, წაგება { $losses }
learn-suggested = ახლა სცადეთ დონე { $level }
set-empty = { $file } სვლებიან პარტიას არ შეიცავს, ამიტომ მასში დავალებები არ არის.

## Drills

drill-win-with-men = მოგება უბრალო ქვებით
drill-win-with-men-task = თეთრებით თამაშობთ და ეს ენდშპილი მოგებულია. იპოვეთ გზა: მეტოქე თავს უშეცდომოდ იცავს.
drill-hold-with-men = ყაიმი უბრალო ქვებით
drill-hold-with-men-task = თეთრებით თამაშობთ და ზუსტი თამაშით აქ ყაიმია. გაუძელით ათ სვლას.
drill-main-road = დიდი გზის შენარჩუნება
drill-main-road-task = თქვენი მარტოხელა დამკა დიდ გზაზე, a1–h8 დიაგონალზე დგას. გაუძელით, სანამ სვლების ლიმიტი ამოიწურება.
drill-three-kings = სამი დამკა ერთთან
drill-three-kings-task = დაიჭირეთ მარტოხელა დამკა 15 სვლაში. დაიკავეთ დიდი გზა, a1–h8 დიაგონალი, და მახე დააგეთ.
drill-sukkah-hunt = სუქა: ქვის დაჭერა
drill-sukkah-hunt-task = თეთრებით თამაშობთ და ეს ენდშპილი მოგებულია. გააბით მახეში შავების ბოლო ქვა.

## An exercise

practice-back = სწავლის გვერდი
practice-back-to-review = პარტიის გარჩევა
practice-puzzle = ამოცანა
practice-exercise = დავალება
practice-step = { $step } / { $steps }
practice-solution = პასუხი
practice-again = თავიდან
practice-skip = გამოტოვება
practice-next = შემდეგი
practice-next-lesson = შემდეგი გაკვეთილი
practice-finish = დასრულება
practice-study = ანალიზი
practice-try-it = ახლა სცადეთ
task-puzzle = { side } იწყებენ და იგებენ. იპოვეთ ერთადერთი გზა.
task-mistake = აქ { $side ->
    [white] თეთრებმა
   *[black] შავებმა
} ითამაშეს { $played }. იპოვეთ უკეთესი სვლა.
task-set = { $side ->
    [white] თეთრების
   *[black] შავების
} სვლაა.
feedback-right = სწორია. განაგრძეთ.
feedback-holds = კარგია: ასე შედეგს ინარჩუნებთ.
feedback-wrong = არასწორია, სცადეთ სხვა სვლა.
feedback-step-done = სწორია!
feedback-lesson-done = გაკვეთილი დასრულდა!
feedback-stage-done = ეტაპის ბოლო გაკვეთილი დასრულდა!
feedback-go-and-play = ნასწავლი პარტიაში გამოსცადეთ ან კურსი განაგრძეთ.
feedback-solved = ამოხსნილია!
feedback-also-good = ესეც კარგი სვლაა.
feedback-won = მოიგეთ!
feedback-held = ყაიმს მიაღწიეთ!
rating-change = თქვენი რეიტინგი: { $rating } ({ $change })

## The tiles

learn-begin = დაწყება
learn-course-done = { $course } · გავლილი გაკვეთილები: { $done } / { $lessons }
learn-done = გავლილია
learn-steps = { $count } ნაბიჯი
learn-puzzles-about = იპოვეთ საუკეთესო სვლა. რაც უკეთ ხსნით, მით უფრო რთულდება ამოცანები.
learn-drill-win = თამაში მოგებაზე
learn-drill-hold = თამაში ყაიმზე
