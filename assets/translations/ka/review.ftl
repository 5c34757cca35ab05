# Model-made translation. Corrections are welcome: see docs/translating.md.

## The review, hints and the coach in the window

show-me = მაჩვენეთ
try-again = ხელახლა
preview-end = უკან
preview-keep = ვარიანტად შენახვა
coach-take-back = დაბრუნება
coach-play-on = გაგრძელება
accuracy = სიზუსტე { $percent }%
status-preview = ვარიანტის ნახვა
hint-piece = შეხედეთ ფიგურას { $square }-ზე
hint-again = სვლის სანახავად კიდევ ითხოვეთ რჩევა.
hint-move = სცადეთ { $mv }
review-running = მიმდინარეობს გარჩევა…
review-next = შემდეგი შეცდომა
review-graph = თეთრების შანსები პარტიის განმავლობაში
review-counts = { side }: { $counts }
review-no-slips = { side }: შეცდომების გარეშე
review-count-blunder = { $count } უხეში შეცდომა
review-count-mistake = { $count } შეცდომა
review-count-inaccuracy = { $count } უზუსტობა
review-invitation = გაჰყევით პარტიას ან გადადით შემდეგ შეცდომაზე.
verdict = { $mv } { $verdict ->
    [book] თეორიული სვლაა
    [forced] იძულებითია
    [best] საუკეთესოა
    [inaccuracy] უზუსტობაა
    [mistake] შეცდომაა
    [blunder] უხეში შეცდომაა
   *[good] კარგი სვლაა
}
verdict-better = ძრავას აზრით, ოდნავ სჯობს { $best }.
review-effort = { $effort ->
    [quick] სწრაფი
    [deep] ღრმა
   *[normal] საშუალო
}
review-deepening = ზუსტდება…
review-turning-point = გარდატეხა: { $mv }

## The lesson of a game

takeaway-yours = თქვენი გაკვეთილი: { $lesson }
takeaway-of-side = { coach-sides } გაკვეთილი: { $lesson }
takeaway-none = { coach-side } უშეცდომოდ თამაშობდნენ.
habit-keep-pieces = სვლამდე შეამოწმეთ, რისი აყვანა შეუძლია მეტოქეს.
habit-see-threats = მეტოქის ყოველი სვლის შემდეგ დაფიქრდით, რით გემუქრებათ.
habit-see-shots = სვლამდე შეამოწმეთ, ხომ არ შეუძლია მეტოქეს ფიგურა დათმოს და მეტი აიყვანოს.
habit-take-chances = ყოველ სვლაზე ჯერ საკუთარი აყვანები და კომბინაციები ეძებეთ.
habit-guard-back-rank = თვალი ადევნეთ მეტოქის ქვებს თქვენს პირველ რიგთან და გზას ნუ გაუხსნით.
habit-count-moves = დათვალეთ ორივე მხარის უსაფრთხო სვლები. ვისაც ადრე ამოეწურება, ფიგურას კარგავს.
habit-finish-wins = მოგებულ პოზიციაში ნუ იჩქარებთ და ვარიანტი ბოლომდე დათვალეთ.
habit-compare-moves = მშვიდ პოზიციაში არჩევამდე ორი-სამი სვლა შეადარეთ.
