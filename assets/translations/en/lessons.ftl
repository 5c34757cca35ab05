course-rules = The rules
course-rules-about = Learn Russian draughts from the very first move.

lesson-step = Your first move
lesson-step-1-task = Your white piece is called a man. Click it, then click a square that an arrow points to.
lesson-step-1-wrong = Click the man on c3, then click b4 or d4.
lesson-step-1-done = A man steps one square diagonally forward, so it always stays on the dark squares. White moves first, and then you take turns.
lesson-step-2-task = A square is named by its letter and its number, shown at the board’s edge. Move the man on g3 to f4.
lesson-step-2-wrong = That move is allowed, but it is not the one we want. Find g3, on the right, and step up and to the left.
lesson-step-2-done = That move is written g3-f4: first where the man stood, then where it went.
lesson-step-3-task = A man never steps back, so plan your way. Walk from c1 to d4 in three moves.
lesson-step-3-wrong = That way you cannot reach d4 in three moves. Find d4 first, then choose a step that leads to it.
lesson-step-3-done = You made it! A man that walks all the way to the far row becomes a king.

lesson-capture = Capturing
lesson-capture-1-task = To capture, jump diagonally over an enemy piece next to you, onto the empty square just beyond. Jump from c3 to e5.
lesson-capture-1-done = The man you jumped leaves the board, and the move is written c3:e5. Capture all the enemy pieces and you win.
lesson-capture-2-task = If you can capture, you must. Find the man that can capture, and make the jump.
lesson-capture-2-wrong = Look for a black man next to one of yours, with an empty square beyond it.
lesson-capture-2-done = Yes! Before every move, check whether you have a capture.
lesson-capture-3-task = Black must capture too. Offer a man on d4, then capture in return.
lesson-capture-3-done = One man for one man: that is called a trade. Because capturing is a must, you can choose Black’s move for them.

lesson-backward = Capturing backward
lesson-backward-1-task = A man only steps forward, but it captures backward as well. Capture the black man behind you.
lesson-backward-1-done = Slipping past a man does not make you safe from it. Men capture in all four diagonal directions.
lesson-backward-2-task = Your man can capture forward or backward here. Make the backward capture, towards your own side of the board.
lesson-backward-2-wrong = That is the forward capture. Look behind your man, at e3.
lesson-backward-2-done = Good. Always look behind your men as well as in front of them.

lesson-chains = Chains of captures
lesson-chains-1-task = If your man can capture again, it must go on. Click your man, then e3, then c5.
lesson-chains-1-done = Two men in one move! A chain goes on until there is nothing more to jump.
lesson-chains-2-task = A chain can turn corners and go backward. Capture four men, clicking each square where you land.
lesson-chains-2-wrong = Start over b4, and look for the next jump each time you land.
lesson-chains-2-done = Four at once! In a game, a chain that can go only one way is finished for you.
lesson-chains-3-task = When you have several captures, you need not take the most. Choose the one that takes just one man.
lesson-chains-3-wrong = That is allowed, but it takes two men. Try your man on g1.
lesson-chains-3-done = You may pick any capture you like. But once you start a chain, you must finish it.

lesson-crowning = Crowning a king
lesson-crowning-1-task = A man that reaches the far row, at Black’s end of the board, is crowned: it becomes a king. Crown a man now.
lesson-crowning-1-wrong = That man is still a long way off. The man on c7 needs only one step.
lesson-crowning-1-done = You have a king! It moves backward as well as forward, and as far as the way is clear.
lesson-crowning-2-task = A man that jumps onto the far row is a king at once, and must capture on if it can. Jump to d8, then over f6.
lesson-crowning-2-done = Your piece began the move as a man and finished it as a king.
lesson-crowning-3-task = You have two captures to choose from. Find the one that crowns your man and takes two pieces.
lesson-crowning-3-wrong = That takes one man and wins no crown. Jump towards the far row, then look along the diagonal.
lesson-crowning-3-done = Crowned on d8, and straight on over b6. Look out for this whenever a jump lands on the far row.

lesson-flying-king = The flying king
lesson-flying-king-1-task = A king flies along a diagonal, forward or backward, over any number of empty squares. Fly from c1 to h6 in one move.
lesson-flying-king-1-done = Five squares in one move. That is why a king is so much stronger than a man.
lesson-flying-king-2-task = A king captures from any distance, and may land on any empty square beyond the piece it jumps. Capture the man on d4.
lesson-flying-king-2-wrong = Fly over d4 and land on e5, f6, g7 or h8.
lesson-flying-king-2-done = You had four landing squares to choose from. In a game, pick one where your king is safe.
lesson-flying-king-3-task = A king must land where it can capture again, if there is such a square. Capture both marked men.
lesson-flying-king-3-wrong = After c3, land on the square that shares a diagonal with g5.
lesson-flying-king-3-done = Only f6 let the chain go on, so you had to land there. If several squares let it go on, you may choose among them.

lesson-diagonals = Roads of the board
lesson-diagonals-1-task = The longest diagonal, from a1 to h8, is the main road. Put your king on it.
lesson-diagonals-1-done = The main road cuts the board in half. It has eight squares.
lesson-diagonals-2-task = These two roads side by side are the double diagonal. Put your king on either one.
lesson-diagonals-2-wrong = That square is not on a blue arrow. Try e3 or f4.
lesson-diagonals-2-done = Each road of the double diagonal has seven squares.
lesson-diagonals-3-task = These roads make the triple diagonal. Put your king on it.
lesson-diagonals-3-wrong = That square is not on a blue arrow. Try f4 or d6.
lesson-diagonals-3-done = Now you know three roads by name. You will need them when you play with kings.

lesson-turkish-stroke = The Turkish stroke
lesson-turkish-stroke-1-task = Jumped pieces stay on the board until the move ends. Jump d4, g5 and g3, and finish on e1.
lesson-turkish-stroke-1-done = You could not take e3 too, because the jumped man on d4 still stood behind it. No piece is jumped twice.
lesson-turkish-stroke-2-task = Now use that rule as a trap. Offer a man on c5, and capture the king where it gets stuck.
lesson-turkish-stroke-2-done = The jumped man on c5 barred the way to b6, so the king had to stop beside your man. This trick is called the Turkish stroke.

lesson-blocking = Winning by blocking
lesson-blocking-1-task = A player who cannot move loses. Make a move that keeps the black man stuck on h2.
lesson-blocking-1-wrong = That opens g1 and lets the black man through. Move your other man.
lesson-blocking-1-done = Black has no move, so you win, without capturing anything.
lesson-blocking-2-task = Block the black man so that it can neither step nor jump. Win in one move.
lesson-blocking-2-wrong = Black can still move. Fill g3, and keep a man on f2 so that Black cannot jump.
lesson-blocking-2-done = Black cannot step to g3, and cannot jump it because f2 is taken. You win!
lesson-blocking-3-task = One black man is already stuck. Block the other one too, and win in one move.
lesson-blocking-3-wrong = Black can still move. You need a man on b2, with c1 and g1 staying where they are.
lesson-blocking-3-done = Both men are blocked, so you win. A man at the edge has only one way forward, which makes it easy to block.

lesson-draws = Draws
lesson-draws-1-task = When the same position comes up three times, it is a draw. Move your king to d2 and back, twice.
lesson-draws-1-done = Three times with the same player to move, so nobody wins. Players may also agree to a draw.
lesson-draws-2-task = One king against one or two is a draw after 5 moves each. Move your king where it cannot be captured.
lesson-draws-2-wrong = The king on h2 can capture you there. Leave its diagonal.
lesson-draws-2-done = A piece on the edge cannot be jumped, because there is no square beyond it. Last for 5 moves each and it is a draw.
lesson-draws-3-task = Three kings have 15 moves to catch one, or it is a draw. Take shelter on the main road.
lesson-draws-3-done = Keep to the main road and watch for traps. If Black has not won by their 15th move, it is a draw.

course-tactics = First tactics
course-tactics-about = Keep your men safe, and win your first ones.

lesson-safe-step = Look before you step
lesson-safe-step-1-task = On d4, Black would capture your man. Step the other way.
lesson-safe-step-1-done = Your man is safe. Before each move, ask whether it can be jumped there.
lesson-safe-step-2-task = You have four moves, and three of them give a man away. Find the safe one.
lesson-safe-step-2-wrong = Black can jump your man there. Look at the right edge.
lesson-safe-step-2-done = Yes! A man on the edge cannot be jumped.

lesson-pairs = Advance in pairs
lesson-pairs-1-task = Black wants to jump b4 and land on c3. Fill that square with a partner.
lesson-pairs-1-done = Now Black has nowhere to land. Men that stay together protect each other.
lesson-pairs-2-task = Put a man on d4 so that its partner stands behind it and Black cannot jump.
lesson-pairs-2-wrong = You need a man on d4 and its partner on c3, where Black would land. Try the man on e3.
lesson-pairs-2-done = The man on c3 protects d4, and now you threaten to capture. Before you advance, check who is behind you.

lesson-defend = Save your man
lesson-defend-1-task = Black is about to jump your man on d4. Run away!
lesson-defend-1-done = Saved! After every enemy move, ask what it attacks.
lesson-defend-2-task = This time e5 is not safe. Save the man on d4 in another way.
lesson-defend-2-wrong = Black can still capture. Fill the square where Black would land.
lesson-defend-2-done = Now you know two defences: run away, or fill the square behind.

lesson-threat = Make a threat
lesson-threat-1-task = A threat is a move that gets ready to win something. Attack e5, then capture that man.
lesson-threat-1-done = The man ran, but straight into your other man. The best threats leave no escape.
lesson-threat-2-task = Attack the man on d6 from behind, and win it.
lesson-threat-2-done = Your new king made the threat, and your man did the rest.

lesson-exchange = One for one
lesson-exchange-1-task = In a trade, you give a man and take a man. Offer one on e5, then capture back.
lesson-exchange-1-done = That was a forward trade. Your man has moved up the board.
lesson-exchange-2-task = Now make a trade in which you capture backward.
lesson-exchange-2-wrong = That is not a trade. Offer a man on c5.
lesson-exchange-2-done = A backward trade brings your man closer to home.

lesson-choose-capture = Choose your capture
lesson-choose-capture-1-task = Both your men can capture b2. Use the one that takes three.
lesson-choose-capture-1-done = Do not grab the first capture you see. Look at them all.
lesson-choose-capture-2-task = The biggest capture is not always the best. Which one wins here?
lesson-choose-capture-2-done = You took just one man, but you got a king.

lesson-two-for-one = Two for one
lesson-two-for-one-1-task = Black must capture whatever you offer. Give away one man so that you can capture two straight back.
lesson-two-for-one-1-done = You gave one and took two. Your gift pulled the black man onto just the square you needed.
lesson-two-for-one-2-task = Here is another. Offer one man, let Black take it, then capture two.
lesson-two-for-one-2-done = Two for one again. A plan that gives something away to win more is called a shot.

lesson-stepping-between = Stepping between
lesson-stepping-between-1-task = Step between the two black men. Then capture the one that stays.
lesson-stepping-between-1-done = You attacked two men at once, and only one could run. This is called stepping between.
lesson-stepping-between-2-task = Find the gap between two black men, and win one of them.
lesson-stepping-between-2-done = Neither man could jump you, because each stood in the other’s way.

lesson-three-ahead = Look three moves ahead
lesson-three-ahead-1-task = Think in threes: my move, their reply, my move. Which gift takes two men, e5 or g5?
lesson-three-ahead-1-done = You saw it coming! Captures are a must, so they are the easiest replies to foresee.
lesson-three-ahead-2-task = Picture the board after your move and Black’s reply. Find the gift that lets you capture three men and get a king.
lesson-three-ahead-2-done = Your gift emptied f6 and opened the way. When you look ahead, notice the squares that pieces leave as well as where they land.

lesson-three-for-one = Three for one
lesson-three-for-one-1-task = One gift can win three men. Offer a man on e3, then jump as far as you can.
lesson-three-for-one-1-done = The black man landed next to yours and became your first jump.
lesson-three-for-one-2-task = Pull a black man onto d4, then capture three.
lesson-three-for-one-2-done = Black had to capture backward, and so did you. Shots work in every direction.

lesson-king-shot = A shot with a king
lesson-king-shot-1-task = Your king can strike from far away. Give a man to pull Black onto its diagonal.
lesson-king-shot-1-done = Your king took all three. Always look along its diagonals, right to the end.
lesson-king-shot-2-task = Give a man, so that your king can capture both black pieces.
lesson-king-shot-2-done = One man bought you a man and a king.

course-endings = Simple endings
course-endings-about = How to win when only a few pieces are left.

lesson-opposition = The opposition
lesson-opposition-1-task = Stand face to face with the black man, on d4. Then capture it when it steps.
lesson-opposition-1-done = Both of Black’s steps lost the man. Facing an enemy who has to move first is called having the opposition.
lesson-opposition-2-task = The opposition works from far away too. Step onto the black man’s letter, and do not let it slip past.
lesson-opposition-2-done = Black ran out of safe steps. In an ending, it matters a great deal whose turn it is.

lesson-two-against-two = Two against two
lesson-two-against-two-1-task = Your man on c5 already holds a7. Stop the other black man too.
lesson-two-against-two-1-done = Each of your men held one enemy, so Black had no safe step.
lesson-two-against-two-2-task = Stop both black men with one move. Then capture the one that steps.
lesson-two-against-two-2-done = In an ending, give each of your men an enemy to watch.

lesson-trade = Trade when ahead
lesson-trade-1-task = When you have more men, trades help you. You have three against two, so make a trade.
lesson-trade-1-done = Two against one is easier to win than three against two. Here the last black man has no way past.
lesson-trade-2-task = You are a man ahead again. Find the trade: make Black capture, then capture back.
lesson-trade-2-done = The trade was the only way to win here. When you are ahead, look for trades.

lesson-main-road = The main road
lesson-main-road-1-task = These black men must cross the main road to be crowned. Put your king on it.
lesson-main-road-1-done = From here your king watches the whole road. This was the only move that wins.
lesson-main-road-2-task = Now keep the main road and wait. Move along it, but keep off the red squares.
lesson-main-road-2-done = Your king can wait, but Black must keep walking forward. Sooner or later the men run out of safe steps.

lesson-race = The race to crown
lesson-race-1-task = Your man on h6 is two steps from a crown. Run, and leave the other man on guard.
lesson-race-1-done = You got there first. In a race, count the steps for both sides.
lesson-race-2-task = You can crown on two squares, but only one wins. Which?
lesson-race-2-done = From h8 your king holds the main road, and the black man cannot cross it.

lesson-cut-off = The cut-off
lesson-cut-off-1-task = Both black men must cross one diagonal. Guard it with your king, and capture the first to try.
lesson-cut-off-1-done = A king that bars the way like this is called a cut-off.
lesson-cut-off-2-task = Other diagonals can cut men off too. Put your king on the marked one.
lesson-cut-off-2-done = That was the only winning move. Find the line that the men must cross, and get there first.

lesson-king-fork = One king stops two men
lesson-king-fork-1-task = The black men are coming down both sides. From e1 your king watches them both.
lesson-king-fork-1-done = One king held two men on two diagonals. That is a fork.
lesson-king-fork-2-task = Find a square from which your king sees both b4 and g3. Then capture the man that steps.
lesson-king-fork-2-done = A fork works from behind too.

lesson-lock = Lock the last man
lesson-lock-1-task = Guard f2, so that the black man goes to the edge. Then shut the door.
lesson-lock-1-done = Black has a man but no move, so you win.
lesson-lock-2-task = The man on h2 is about to be crowned. Lock it in, then capture the other.
lesson-lock-2-done = One man is captured and the other is locked in. You win!

lesson-stand-off = The stand-off
lesson-stand-off-1-task = The black king has only one road. Wait in the far corner, where it cannot jump you.
lesson-stand-off-1-done = Wherever the king went, you could capture it. That is a stand-off.
lesson-stand-off-2-task = One of the black king’s roads is shut. Make a stand-off on the other, then capture it.
lesson-stand-off-2-done = Black had to move, and every square was under your attack.

lesson-loop = The loop
lesson-loop-1-task = Give your king away on c3. The black king will land right next to your man.
lesson-loop-1-done = The king had to capture, and had nowhere safe to land. That is a loop.
lesson-loop-2-task = Make the black king land on g3, and capture it.
lesson-loop-2-done = A man on the edge is a good helper for a loop.

course-combinations = Combinations
course-combinations-about = Give pieces away to win more.

lesson-sacrifice = The sacrifice
lesson-sacrifice-1-task = Black is about to crown. Give a man to pull Black back, then crown on b8.
lesson-sacrifice-1-done = You gave a man and took none, yet you are winning. That is a sacrifice.
lesson-sacrifice-2-task = Stop the man on d2, even if it costs two men. Then crown on the main road.
lesson-sacrifice-2-done = Your one king is stronger than Black’s two men here.

lesson-sieve = The sieve
lesson-sieve-1-task = Black’s men have holes between them, like a sieve. Give a man, then jump through the holes.
lesson-sieve-1-done = Four men for one! When you see a sieve, look for a way in.
lesson-sieve-2-task = Here is another sieve. Give one man and capture three.
lesson-sieve-2-done = Watch for holes between your own men too.

lesson-removal = Removal
lesson-removal-1-task = Your king could jump e5 if f4 were empty. Make that man leave.
lesson-removal-1-done = You made the man in your way capture, and the road opened. That is a removal.
lesson-removal-2-task = The man on e5 is in your king’s way. Remove it, then capture two.
lesson-removal-2-done = First find the capture you wish for. Then ask what is in its way.

lesson-free-move = The free move
lesson-free-move-1-task = Black must capture b6 next, so you have a move to use as you like. Get a shot ready!
lesson-free-move-1-done = You knew where Black would land, and waited there. That is a free move.
lesson-free-move-2-task = The black king is about to capture f4. Use your free move to catch it.
lesson-free-move-2-done = When you are attacked, look for a shot before you run.

lesson-breakthrough = The breakthrough
lesson-breakthrough-1-task = The man on f6 guards the way to a crown. Pull it aside with a gift, then run.
lesson-breakthrough-1-done = You paid one man for a king. That is a breakthrough.
lesson-breakthrough-2-task = Lure the guard away from f8. Then break through and crown a man.
lesson-breakthrough-2-done = With the guard gone, nothing could stop your man.

lesson-crowning-shot = A shot that crowns
lesson-crowning-shot-1-task = Give a man, then jump all the way to the far row. Keep going as a king!
lesson-crowning-shot-1-done = Four men and a king, all in one move.
lesson-crowning-shot-2-task = Even a king can be the gift. Give yours away, and crown a new one on h8.
lesson-crowning-shot-2-done = You have a king again, and Black has two men fewer.

lesson-king-trap = Trap a king
lesson-king-trap-1-task = Even men can catch a king. Step aside to h6, and let the king jump.
lesson-king-trap-1-done = You opened one square for the king, and it had to land there.
lesson-king-trap-2-task = Open a square for the black king, and capture it there.
lesson-king-trap-2-done = A king must capture too, even when it sees the trap.

lesson-two-gifts = Give two, take three
lesson-two-gifts-1-task = A combination can have several steps. Here Black must capture twice, and you strike last.
lesson-two-gifts-1-done = Your trade opened c5, so Black had to capture again. You gave two and took three.
lesson-two-gifts-2-task = Pull a black man onto e3, and capture two. Then be ready for Black’s answer.
lesson-two-gifts-2-done = Always count on until nobody can capture any more.

lesson-quiet-move = The quiet move
lesson-quiet-move-1-task = Not every win starts with a gift. Make a quiet move that takes away Black’s good squares.
lesson-quiet-move-1-done = A quiet move takes nothing and offers nothing, so it is easy to miss.
lesson-quiet-move-2-task = Black can step to three squares. Guard them all with one quiet move, and win a man.
lesson-quiet-move-2-done = When there is no shot, look at where the enemy can go.

course-position = Good positions
course-position-about = Where your men belong, and how to leave the enemy no good move.

lesson-centre = Take the centre
lesson-centre-1-task = The centre is the four dark squares d4, f4, c5 and e5. Move a man into the centre.
lesson-centre-1-done = From d4 your man guards both c5 and e5. A man at the edge has one way forward, but a man in the centre has two.
lesson-centre-2-task = You have one man in the centre, on f4. Leave it there, and bring the other man into the centre too.
lesson-centre-2-wrong = Keep the man on f4 where it is. Your man on e3 is one step from the centre.
lesson-centre-2-done = Side by side, your two men guard c5, e5 and g5.

lesson-back-row = Guard your back row
lesson-back-row-1-task = Your man on a1 guards the row where Black is crowned. Move the other man, then capture whatever comes close.
lesson-back-row-1-done = Your guard caught the man one step from its crown. A man on the back row can never be jumped.
lesson-back-row-2-task = Black’s men are coming, and your two guards are holding them off. Make a move that keeps your back row as it is.
lesson-back-row-2-done = Your guards are still at home. They need not stay for ever, but move them only when you have a reason.

lesson-backward-man = Leave no man behind
lesson-backward-man-1-task = The man on a1 has been left behind, and helps nobody. Bring it into play.
lesson-backward-man-1-done = Such a man is called a backward man. Bring it out early.
lesson-backward-man-2-task = Your men in the centre need help. Find the backward man, and move it.
lesson-backward-man-2-wrong = That man is already in play. Look at the right edge.
lesson-backward-man-2-done = Now all your men work together. The ones most often forgotten stand on a1 and h2.

lesson-outpost = A man on the stake
lesson-outpost-1-task = A white man planted on c5 is called a stake. Get one there with a trade.
lesson-outpost-1-done = Your stake watches b6 and d6, and gets in Black’s way.
lesson-outpost-2-task = Black attacks your stake. Protect it.
lesson-outpost-2-wrong = Black wants to land on d4. Fill that square.
lesson-outpost-2-done = A stake needs friends nearby. Count them before you plant it.

lesson-zugzwang = No good move: zugzwang
lesson-zugzwang-1-task = Nobody may skip a turn. Take away Black’s last safe square, and wait.
lesson-zugzwang-1-done = Black had to move, and every move was bad. That is zugzwang.
lesson-zugzwang-2-task = Put Black in zugzwang, and win a man.
lesson-zugzwang-2-done = One man on c3 held two black men at once.

lesson-spare-move = A spare move
lesson-spare-move-1-task = Hold the black men with two of yours. Keep the man on f2 for a spare move.
lesson-spare-move-1-done = You had one harmless move left, and Black had none.
lesson-spare-move-2-task = Black would hate to be the one to move. Find a spare move that spoils nothing, and win a man.
lesson-spare-move-2-done = Save your spare moves, because the side that runs out must give way.

lesson-bind = The bind
lesson-bind-1-task = Your men in the centre tie down three black men. Close Black’s last way out.
lesson-bind-1-done = When a few men hold a whole group still, that is a bind.
lesson-bind-2-task = Save your man on f4, and keep the black men in a bind. Then win one.
lesson-bind-2-done = Your men held the black group from both sides.

lesson-clamp = The clamp
lesson-clamp-1-task = Three black men are pressed against the right edge. Make a trade on the left, so that Black runs out of moves.
lesson-clamp-1-done = A bind against the edge is called a clamp.
lesson-clamp-2-task = Your man on f4 is attacked. Move it so that the marked men stay clamped, and win one.
lesson-clamp-2-done = Two of your men held three. Do not crowd your own men at the edge.

lesson-self-block = In their own way
lesson-self-block-1-task = Black’s king and man are in each other’s way. Wait on a7, then capture the king and land on g1.
lesson-self-block-1-done = Black’s own man shut the king’s way out. That is a self-block.
lesson-self-block-2-task = Give two men to bring the black king to g1. Then win as you did before.
lesson-self-block-2-done = You made Black’s pieces block each other.

course-king-endings = King endings
course-king-endings-about = Catch a king, or save your own.

lesson-king-and-man = A king and a man
lesson-king-and-man-1-task = Your man on a7 is waiting to make a loop. First make a quiet move, then give up your king.
lesson-king-and-man-1-done = Do not always hurry to crown. Here the man was just right on a7.
lesson-king-and-man-2-task = The black king is on your man’s diagonal. Catch it!
lesson-king-and-man-2-done = Your last man wins the game.

lesson-two-kings = Two kings against one
lesson-two-kings-1-task = Two kings catch one only if it stands badly. This one is stuck in the corner, so follow the arrows.
lesson-two-kings-1-done = The black king had to capture, and landed in front of your other king.
lesson-two-kings-2-task = Give one king, and capture with the other.
lesson-two-kings-2-done = When you have the lone king, keep off the diagonals of the enemy kings.

lesson-three-kings = Three kings against one
lesson-three-kings-1-task = With three kings, you can afford to give two. Pull the black king to e1, then to g3.
lesson-three-kings-1-done = The first gift pulled the king off the main road. The second made a loop.
lesson-three-kings-2-task = Now do it yourself. Pull the king to d8, then to b6.
lesson-three-kings-2-done = The same trap works on the other side of the board.

lesson-petrov = Petrov’s triangle
lesson-petrov-1-task = Kings on c3, e3 and d6 make Petrov’s triangle, a net for a lone king. Finish the triangle.
lesson-petrov-1-done = That is Petrov’s triangle. One king holds the main road, and together they leave the lone king very few safe squares.
lesson-petrov-2-task = The black king has come to e1, and wants to jump c3. Set the trap: protect c3 by bringing a king to b4.
lesson-petrov-2-done = The black king had to back away. Your trap is ready.
lesson-petrov-3-task = Spring the trap! Give two kings away, and capture with the third.
lesson-petrov-3-done = You gave two kings and won the game. In a real game you have only 15 moves for this, so build the triangle early.

lesson-lone-king = One king against three
lesson-lone-king-1-task = You have one king against three. Take the main road before Black does.
lesson-lone-king-1-done = With care, you can hold a draw here. Before each move, check what Black could give you.
lesson-lone-king-2-task = Only one move saves your king. Find it.
lesson-lone-king-2-done = One small step, and the main road is yours.

lesson-draw-counts = Count to a draw
lesson-draw-counts-1-task = With one king each, the game stops after 5 moves each. Keep off the black king’s road, and count.
lesson-draw-counts-1-done = Five moves each, so it is a draw. Two kings against one get five moves too, and three kings get 15.
lesson-draw-counts-2-task = Now last five moves against two kings. Follow the arrows along the main road.
lesson-draw-counts-2-done = A draw! With more pieces, it is a draw after 30 moves each with only kings moving and no capture.

lesson-saving-draw = Save the game
lesson-saving-draw-1-task = Black has a king and you have none, but do not give up. Trade a man for that king.
lesson-saving-draw-1-done = The king is gone, and you can hold a draw. Every other move lost.
lesson-saving-draw-2-task = Black is about to get a second king. Catch the first one, and save the game.
lesson-saving-draw-2-done = A combination can save a game as well as win one.

course-openings = First openings
course-openings-about = Well-known ways to start a game, and traps to watch for.

lesson-stake = The Stake
lesson-stake-1-task = The first moves of a game are its opening. In the Stake, White trades to plant a man on c5.
lesson-stake-1-done = That is the Stake. Next, bring up men to support c5.
lesson-stake-2-task = This game began c3-b4 b6-a5. Reach the Stake with a trade.
lesson-stake-2-wrong = That move is not part of this opening. Look at the marks and try again.
lesson-stake-2-done = Different moves led to the same position.

lesson-city-game = The City Game
lesson-city-game-1-task = In the City Game, White takes the centre and Black plays on the sides. Follow the arrows.
lesson-city-game-1-done = You hold d4, while Black’s men on c5 and h4 try to surround it.
lesson-city-game-2-task = Now play the City Game as Black. Go from d6 to c5, then from f6 to g5.
lesson-city-game-2-wrong = That move is not part of this opening. Look at the marks and try again.
lesson-city-game-2-done = Learn each opening from both sides of the board.

lesson-play-back = The Play-Back
lesson-play-back-1-task = In the Play-Back, Black gives a man and wins it straight back. Follow the arrows.
lesson-play-back-1-done = Each side has taken one man, and the board is more open.
lesson-play-back-2-task = Now you are Black. Step to a5, then win your man back by landing on c7.
lesson-play-back-2-wrong = That move is not part of this opening. Look at the marks and try again.
lesson-play-back-2-done = You won the man back, and that gives the opening its name.

lesson-crossroads = The Crossroads
lesson-crossroads-1-task = In the Crossroads, both sides head for the centre. Follow the arrows.
lesson-crossroads-1-done = Your men on d4 and f4 stand on both sides of e5. With men so close, check every capture.
lesson-crossroads-2-task = Now you are Black. Go from d6 to e5, then fill d6 from e7.
lesson-crossroads-2-wrong = That move is not part of this opening. Look at the marks and try again.
lesson-crossroads-2-done = Your man on e5 has a partner behind it on each side.

lesson-jamb = The Jamb
lesson-jamb-1-task = In the Jamb, both sides build slanting rows of men. Follow the arrows.
lesson-jamb-1-done = Nobody has captured yet. Each side presses on one wing.
lesson-jamb-2-task = Now play the Jamb as Black: f6-g5, then g7-f6, then b6-c5.
lesson-jamb-2-wrong = That move is not part of this opening. Look at the marks and try again.
lesson-jamb-2-done = Your men stand just like White’s, seen from the other side.

lesson-reversed-stake = The Reversed Stake
lesson-reversed-stake-1-task = Black can use White’s plans too. Play Black, and plant a stake on f4.
lesson-reversed-stake-1-done = An opening with the colours swapped is called reversed.
lesson-reversed-stake-2-task = You are Black again. Find the trade that plants your stake.
lesson-reversed-stake-2-wrong = That move is not part of this opening. Look at the marks and try again.
lesson-reversed-stake-2-done = Black’s stake on f4 does the same job as White’s on c5.

lesson-reversed-city = The Reversed City Game
lesson-reversed-city-1-task = This time let Black take the centre, and play on the sides yourself. Follow the arrows.
lesson-reversed-city-1-done = Your men on a5 and f4 do what Black’s did in the City Game.
lesson-reversed-city-2-task = Play the first two moves yourself: c3-b4, then e3-f4.
lesson-reversed-city-2-wrong = That move is not part of this opening. Look at the marks and try again.
lesson-reversed-city-2-done = Remember the plan, and the moves will come back to you.

lesson-opening-traps = Traps in the opening
lesson-opening-traps-1-task = After just three moves, Black has left a hole on d6. Give one man and capture three.
lesson-opening-traps-1-done = Shots can happen on a full board too. Look for them from the first move.
lesson-opening-traps-2-task = This time the hole is on f6. Give one man and capture three.
lesson-opening-traps-2-wrong = That does not take three. Pull a black man onto e3.
lesson-opening-traps-2-done = Black’s men ran ahead with no partners behind them.

lesson-early-king = A king in the opening
lesson-early-king-1-task = You are Black, and White has left g1 empty. Give a man, then jump there.
lesson-early-king-1-done = A king on move five! An empty square in the back row is an open door.
lesson-early-king-2-task = You are Black, and now c1 is empty. Give one man, capture three and crown.
lesson-early-king-2-wrong = That does not reach c1. Pull a white man onto d6, then jump from e7.
lesson-early-king-2-done = Before you leave your own back row, check for a shot like this.

course-tournament = At a tournament
course-tournament-about = Read a scoresheet, and start from a ballot.

lesson-scoresheet = Read a scoresheet
lesson-scoresheet-1-task = Each line of a scoresheet has White’s move, then Black’s. Play White’s moves: c3-d4 f6-g5, then g3-f4 g7-f6.
lesson-scoresheet-1-done = At a tournament you move, press the clock, and write the move down.
lesson-scoresheet-2-task = A colon means a capture. Play White’s moves: c3-d4 b6-c5, then d4:b6 a7:c5, then b2-c3.
lesson-scoresheet-2-wrong = A different move is written down. Check its letters and numbers.
lesson-scoresheet-2-done = Keep your scoresheets. Play each game again afterwards, and look for better moves.

lesson-short-notation = Short notation
lesson-short-notation-1-task = To save time, players leave out the first number: c3-d4 becomes cd4. Play cd4.
lesson-short-notation-1-done = The first letter tells you which man moves. The rest is where it goes.
lesson-short-notation-2-task = Two men can go to d4. Play ed4.
lesson-short-notation-2-wrong = A different move is written down. Check its letters and numbers.
lesson-short-notation-2-done = Yes, ed4 is short for e3-d4.
lesson-short-notation-3-task = Play White’s moves: gf4 fe5, then hg3.
lesson-short-notation-3-wrong = A different move is written down. Check its letters and numbers.
lesson-short-notation-3-done = Now you can read the games in draughts books.

lesson-ballot = Starting from a ballot
lesson-ballot-1-task = At some tournaments the first moves are drawn by lot, as a ballot. Yours is ab4 ba5 ba3, so play it.
lesson-ballot-1-done = From here you choose your own moves. You play the same ballot once with each colour, and the two games make a micro-match.
lesson-ballot-2-task = Some ballots put men on new squares before the game, as the arrows show. Look around, then make any move.
lesson-ballot-2-wrong = Step one of your men diagonally forward.
lesson-ballot-2-done = This is called a flying start. Moves learned by heart will not help, so think from move one.

course-sukkah = Sukkah
course-sukkah-about = A different game on the same board: move diagonally, capture straight.
course-giveaway = Give-away
course-giveaway-about = The same moves and the opposite aim: lose all your pieces.
course-brazilian = Brazilian draughts
course-brazilian-about = International rules on the small board.
course-english = English draughts
course-english-about = Checkers: Black starts, and kings take short steps.
course-international = International draughts
course-international-about = The game of 100 squares.

lesson-sukkah-colours = Opposite colours
lesson-sukkah-colours-1-task = In Sukkah, White stands on dark squares and Black on light ones. Step any man diagonally forward.
lesson-sukkah-colours-1-wrong = Step one of your front men diagonally forward.
lesson-sukkah-colours-1-done = Your pieces always stay on dark squares. A man that reaches the far row becomes a queen.
lesson-sukkah-colours-2-task = The two sides never use the same squares, so a black man can never block your step. Walk between the black men: first to d4, then to e5.
lesson-sukkah-colours-2-done = You walked right past. Only your own pieces can stand in the way of your steps.

lesson-sukkah-captures = Straight captures
lesson-sukkah-captures-1-task = In Sukkah you capture straight, not diagonally. Jump forward over the man on c4.
lesson-sukkah-captures-1-done = Move diagonally, capture straight. A man captures only forward, never sideways or backward.
lesson-sukkah-captures-2-task = Black captures the same way, straight down the board. Move your man on c3 to the square where it cannot be captured.
lesson-sukkah-captures-2-wrong = Move the man on c3, but not to d4: there it would stand just in front of a black man, who could jump it.
lesson-sukkah-captures-2-done = Safe! When two men stand face to face, the one whose turn it is gets to jump.
lesson-sukkah-captures-3-task = In Sukkah you do not have to capture. The man on c8 would jump you back, so step aside.
lesson-sukkah-captures-3-wrong = That lands just in front of the man on c8, who can capture you. Take a diagonal step.
lesson-sukkah-captures-3-done = Capturing is your choice, so look where you will land. There is also a way to play Sukkah in which capturing is a must.

lesson-sukkah-chains = Chains and stopping
lesson-sukkah-chains-1-task = After a jump you may jump again. Click your man, then c5, then c7.
lesson-sukkah-chains-1-done = Two in one move. Men in a line, with single gaps between them, can fall to a chain.
lesson-sukkah-chains-2-task = This queen captures sideways too, but e7 is not safe for her. Jump to c7, then press “Stop here”.
lesson-sukkah-chains-2-wrong = Take just one man. Jump to c7, then click the queen again or press “Stop here”.
lesson-sukkah-chains-2-done = You won a man and kept your queen safe. In Sukkah, a chain may stop on any landing square.

lesson-sukkah-queen = The queen
lesson-sukkah-queen-1-task = In Sukkah, a man that ends its move on the far row becomes a queen. Make a queen now.
lesson-sukkah-queen-1-wrong = That man is still far away. The man on c7 needs only one step.
lesson-sukkah-queen-1-done = You have a queen! She steps one square diagonally, backward as well as forward.
lesson-sukkah-queen-2-task = A queen captures forward or sideways, but not backward. Capture the man beside her.
lesson-sukkah-queen-2-done = A man cannot capture sideways, so a queen can stand right beside it without fear of it.
lesson-sukkah-queen-3-task = A queen’s chain can turn corners. Capture three men in one move.
lesson-sukkah-queen-3-wrong = That takes fewer than three. Jump sideways, then forward, then sideways again.
lesson-sukkah-queen-3-done = Sideways, forward, sideways. Each time your queen lands, look left, right and ahead.

lesson-sukkah-king = The journey home
lesson-sukkah-king-1-task = A queen that gets all the way home to your back row, the row nearest you, becomes a king. Bring her home in two moves.
lesson-sukkah-king-1-wrong = That goes away from home. Step down the board, towards row 1.
lesson-sukkah-king-1-done = A king at last! The journey is there and back: a man to the far row, then a queen home again.
lesson-sukkah-king-2-task = A king slides any distance along a free diagonal. Slide from a1 to g7 in one move.
lesson-sukkah-king-2-done = A king crosses the board in one move. But it still captures only a piece right next to it, by a straight jump.
lesson-sukkah-king-3-task = A king captures in all four straight directions, even backward. Capture two men in one move.
lesson-sukkah-king-3-wrong = That takes fewer than two. Jump backward over d5, then sideways.
lesson-sukkah-king-3-done = Backward, then sideways. Only a king can capture backward in Sukkah.

lesson-sukkah-shelter = Safe places
lesson-sukkah-shelter-1-task = On c3 the black queen would jump you sideways. Stand beside her on the edge instead.
lesson-sukkah-shelter-1-done = She cannot jump you, because there is no square beyond.
lesson-sukkah-shelter-2-task = Both your steps end in front of a black man, but one is safe. Look at where Black would land.
lesson-sukkah-shelter-2-wrong = There Black jumps you and lands on b3. Try the other step.
lesson-sukkah-shelter-2-done = Black’s own man fills the landing square. In Sukkah, enemy pieces can be your shield.

lesson-sukkah-tactics = Forks and traps
lesson-sukkah-tactics-1-task = A fork attacks two pieces at once. Step between the black men, then capture the one that stays.
lesson-sukkah-tactics-1-done = Black could save only one man. Look for two enemy men side by side with a gap between them.
lesson-sukkah-tactics-2-task = The black man at the edge has only one step, to b5. Set a trap: wait just in front of that square, then capture the man when it arrives.
lesson-sukkah-tactics-2-wrong = Wait on b4, just below b5. When the black man steps in front of you, jump it.
lesson-sukkah-tactics-2-done = Black had to move, and the only step led into your trap.
lesson-sukkah-tactics-3-task = This black man can step to c4 or e4. Guard both squares, then capture it.
lesson-sukkah-tactics-3-wrong = Keep c3 where it is, and bring your other man just below e4. Then jump the black man when it steps forward.
lesson-sukkah-tactics-3-done = Both steps were guarded, so there was no escape. Two men working together can trap a man in the open.

lesson-sukkah-edge = A queen on the hunt
lesson-sukkah-edge-1-task = The black man’s only step is to g6. Wait beside that square, then jump sideways.
lesson-sukkah-edge-1-done = A man on the edge has only one step, so it is easy to catch.
lesson-sukkah-edge-2-task = This man must step to b3. Get ready for it, and capture it.
lesson-sukkah-edge-2-done = Your queen stepped back so that she could jump forward.

lesson-sukkah-team = Hunting in pairs
lesson-sukkah-team-1-task = One man drives Black to the edge, and the other waits there. Follow the arrows.
lesson-sukkah-team-1-done = First take away the step towards the centre. Then guard the last one.
lesson-sukkah-team-2-task = The black queen has two steps, and you already guard b5. Guard b7 too, and catch her.
lesson-sukkah-team-2-done = Each of your queens guarded one way out.

lesson-sukkah-ambush = Ambush on the back row
lesson-sukkah-ambush-1-task = The black man is about to become a queen. Wait between its two squares.
lesson-sukkah-ambush-1-done = From c1 your king could jump either way.
lesson-sukkah-ambush-2-task = Set the same ambush, and capture the new queen.
lesson-sukkah-ambush-2-done = The man could not jump you, because there is no square behind your back row.

lesson-sukkah-king-fork = A fork with a king
lesson-sukkah-king-fork-1-task = A king can make a fork from far away. Slide between the two men, and capture one.
lesson-sukkah-king-fork-1-done = Look for gaps between enemy pieces along your king’s diagonals.
lesson-sukkah-king-fork-2-task = Fork the two black queens, and win one.
lesson-sukkah-king-fork-2-done = Neither queen could jump you, because each stood in the other’s way.

lesson-sukkah-zugzwang = Catch a queen
lesson-sukkah-zugzwang-1-task = A queen cannot capture backward. Stand just behind her, between her two steps.
lesson-sukkah-zugzwang-1-done = She had to move, and both steps lost. That is zugzwang.
lesson-sukkah-zugzwang-2-task = Your queen can do the same. Guard both squares, and catch the black queen.
lesson-sukkah-zugzwang-2-done = A new queen is easiest to catch before she sets off for home.

lesson-sukkah-forced = When you must capture
lesson-sukkah-forced-1-task = Sukkah can also be played with captures as a must. Offer a queen, then capture back.
lesson-sukkah-forced-1-done = With this rule, gifts work just as they do in draughts.
lesson-sukkah-forced-2-task = Black must capture here too. Pull the king onto b7, and catch it.
lesson-sukkah-forced-2-done = You gave a queen and caught a king.

lesson-giveaway-aim = Give everything away
lesson-giveaway-aim-1-task = In give-away you win when you have no pieces left. Put your last man where Black must take it.
lesson-giveaway-aim-1-done = Black had to capture, and you won.
lesson-giveaway-aim-2-task = Now give both men with one move.
lesson-giveaway-aim-2-wrong = Step to d4, next to the black man.
lesson-giveaway-aim-2-done = A capture must go on to its end, so Black took both.

lesson-giveaway-blocked = Blocked is won
lesson-giveaway-blocked-1-task = You also win if you have no move. Your man on h6 is blocked, so give away the other one.
lesson-giveaway-blocked-1-done = You still have a man, but it cannot move. That wins.
lesson-giveaway-blocked-2-task = One of your men is blocked. Get rid of the other.
lesson-giveaway-blocked-2-wrong = Step to f4, where Black must take you.
lesson-giveaway-blocked-2-done = A blocked man is as good as one that is gone, for as long as it stays blocked.

lesson-giveaway-feed = Feed one piece
lesson-giveaway-feed-1-task = Give one man, and then give the next to the same black man.
lesson-giveaway-feed-1-done = Black captured on every move, and never had time to give you anything.
lesson-giveaway-feed-2-task = A king captures from afar. Put your men on its diagonal, one after the other.
lesson-giveaway-feed-2-done = In give-away a king is often a burden: it is easy to feed.

lesson-brazilian-most = Take the most
lesson-brazilian-most-1-task = Both your men can capture. Here you have no choice: you must take the most pieces.
lesson-brazilian-most-1-done = In Russian draughts you could have taken just one.
lesson-brazilian-most-2-task = A king or two men? Make the capture that the rules ask for.
lesson-brazilian-most-2-wrong = Take the two men, on d4 and f6.
lesson-brazilian-most-2-done = A king counts as one piece, so two men are more.

lesson-brazilian-crown = Stop to be crowned
lesson-brazilian-crown-1-task = Capture through the far row, and watch your man.
lesson-brazilian-crown-1-done = It only passed through the far row, so it is still a man.
lesson-brazilian-crown-2-task = This time your move ends on the far row. Capture.
lesson-brazilian-crown-2-wrong = Jump the man on c7.
lesson-brazilian-crown-2-done = Now it is a king, but it captures as one only from its next move.

lesson-brazilian-shot = Make Black take the most
lesson-brazilian-shot-1-task = Black must take the most too. Offer a longer capture, and then strike back.
lesson-brazilian-shot-1-done = Black had a shorter capture, but the rule forbade it.

lesson-english-start = Black starts, and men go forward
lesson-english-start-1-task = Black moves first, and the squares have numbers. Play 11-15, the best-known first move.
lesson-english-start-1-done = The numbers run from 1 on Black’s side to 32 on White’s.
lesson-english-start-2-task = Two white men stand next to yours, but a man captures only forward. Capture.
lesson-english-start-2-wrong = Jump the man on 19.
lesson-english-start-2-done = A piece behind a man is safe from it.

lesson-english-crown = Crowning ends the move
lesson-english-crown-1-task = Capture onto the far row.
lesson-english-crown-1-done = Your man is a king now, and its move is over. It may not jump the man on 27 yet.

lesson-english-king = The short king
lesson-english-king-1-task = A king jumps only pieces right next to it, but it may go backward. Take two.
lesson-english-king-1-done = Going backward is all that a king gains here.
lesson-english-king-2-task = Step between the two men with your king, and win one of them.
lesson-english-king-2-wrong = Step to 18, and then jump the man that stays.
lesson-english-king-2-done = Only one of them could run away.

lesson-international-board = A hundred squares
lesson-international-board-1-task = Each side has twenty men, and the squares have numbers. Play 32-28, the best-known first move.
lesson-international-board-1-done = The numbers run from 1 on Black’s side to 50 on White’s.
lesson-international-board-2-task = A man captures backward, as in Russian draughts. Capture.
lesson-international-board-2-wrong = Jump the man on 33.
lesson-international-board-2-done = That move is written 28x39.

lesson-international-most = Taking and crowning
lesson-international-most-1-task = Both your men can capture, and you must take the most pieces. Find that capture.
lesson-international-most-1-wrong = The man on 32 can take two.
lesson-international-most-1-done = Always count before you capture.
lesson-international-most-2-task = Capture through the far row, and watch your man.
lesson-international-most-2-done = A man is crowned only if its move ends on the far row.

lesson-international-shot = Make Black take the most
lesson-international-shot-1-task = Black must take the most too. Offer a longer capture, and then strike back.
lesson-international-shot-1-done = Black had a shorter capture, but the rule forbade it.
