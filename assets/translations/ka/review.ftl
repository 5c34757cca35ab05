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
review-counts = { side }: { $blunders } უხეში შეცდომა, { $mistakes } შეცდომა, { $inaccuracies } უზუსტობა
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
