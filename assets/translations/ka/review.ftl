# Model-made translation. Corrections are welcome: see docs/translating.md.

## The review, hints and the coach in the window

show-me = მაჩვენეთ
try-again = ხელახლა
preview-end = უკან
preview-keep = ვარიანტად შენახვა
coach-take-back = სვლის დაბრუნება
coach-play-on = გაგრძელება
accuracy = სიზუსტე { $percent }%
status-preview = ვარიანტის ნახვა
hint-piece = დააკვირდით ქვას { $square }-ზე
hint-again = კიდევ ერთი მინიშნება სვლას გაჩვენებთ.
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

takeaway-yours = რჩევა სამომავლოდ: { $lesson }
takeaway-of-side = დასკვნა { coach-sides }თვის: { $lesson }
takeaway-none = { coach-side } უშეცდომოდ თამაშობდნენ.
habit-keep-pieces = სვლამდე შეამოწმეთ, რისი აყვანა შეუძლია მეტოქეს.
habit-see-threats = მეტოქის ყოველი სვლის შემდეგ დაფიქრდით, რით გემუქრებათ.
habit-see-shots = სვლამდე შეამოწმეთ, ხომ არ შეუძლია მეტოქეს ქვა დათმოს და მეტი აიყვანოს.
habit-take-chances = ყოველ სვლაზე ჯერ შეამოწმეთ, ხომ არ გაქვთ დარტყმა ან კომბინაცია.
habit-guard-back-rank = თვალი ადევნეთ მეტოქის უბრალო ქვებს თქვენს უკანა რიგთან და გზას ნუ გაუხსნით.
habit-count-moves = დათვალეთ ორივე მხარის უსაფრთხო სვლები. ვისაც ადრე ამოეწურება, ქვას კარგავს.
habit-finish-wins = მოგებულ პოზიციაში ნუ იჩქარებთ და ვარიანტი ბოლომდე დათვალეთ.
habit-compare-moves = მშვიდ პოზიციაში ჯერ ორი-სამი სვლა შეადარეთ და მერე აირჩიეთ.
habit-follow-captures = ქვის დათმობამდე აყვანები ბოლომდე დათვალეთ და ნახეთ, რის აყვანას გაიძულებენ.
