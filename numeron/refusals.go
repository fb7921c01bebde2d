package numeron

import "github.com/asobi/asobi/internal/phrase"

// What the errors say. Each entry serves both the log and the player, so it counts cards from 1.
// None may quote a secret, or a number that a player meant to make one.

// Of rules and numbers.
var (
	badLength     = phrase.Text{En: "a game has 3, 4 or 5 digits, not {digits}", Ja: "{digits}桁では遊べません。3〜5桁から選んでください"}
	cardNotADigit = phrase.Text{En: `the cards {cards} hold {char}: list each digit, such as "123456"`, Ja: "{cards}の{char}はカードにできません。使う数字を「123456」のように並べてください"}
	cardTwice     = phrase.Text{En: "the cards {cards} list {digit} twice: list it once, and allow repeats if it may come again", Ja: "カード{cards}に{digit}が2回あります。どの数字も1回だけ書いてください"}
	tooFewCards   = phrase.Text{En: "the cards {cards} make no legal number of {digits} digits", Ja: "カードが{cards}だけでは、{digits}桁のナンバーを作れません"}

	notADigit     = phrase.Text{En: "{number} holds {char}, which is not a digit from 0 to 9", Ja: "{number}の{char}は使えません。0〜9の数字だけで入力してください"}
	noNumber      = phrase.Text{En: "give a number of {digits} digits", Ja: "{digits}桁の数字を入力してください"}
	wrongLength   = phrase.Text{En: "{number} has {length} {length|digit|digits}, and the secret has {digits}", Ja: "{number}は{length}桁です。{digits}桁で入力してください"}
	repeatedDigit = phrase.Text{En: "{number} repeats the digit {digit}", Ja: "{number}は{digit}が重複しています。すべて違う数字にしてください"}
	notACard      = phrase.Text{En: "{number} holds {digit}, and the cards in play are {cards}", Ja: "{number}の{digit}は使えません。このゲームで使える数字は{cards}です"}
	leadingZero   = phrase.Text{En: "{number} starts with 0, which these rules forbid", Ja: "このゲームでは、{number}のように0から始まる数字は使えません"}
	illegalSecret = phrase.Text{En: "a secret must be {numbers}", Ja: "そのナンバーは使えません（{numbers}）"}
)

// Of clues.
var (
	contradicts = phrase.Text{En: "{clue} contradicts the earlier clues", Ja: "{clue}は、これまでの手がかりと矛盾します。どこかの答えが間違っています"}
	thatClue    = phrase.Text{En: "the clue", Ja: "この答え"}
	inClue      = phrase.Text{En: "clue {clue}: {cause}", Ja: "手がかり{clue}：{cause}"}
	inLine      = phrase.Text{En: "line {line}, {text}: {cause}", Ja: "{line}行目の{text}：{cause}"}

	impossibleResult = phrase.Text{En: "{eat}E{bite}B cannot happen with {digits} digits", Ja: "{digits}桁では、{eat}イート{bite}バイトになることはありません"}
	impossibleSlash  = phrase.Text{En: "the slash of {digits} digits is from {least} to 9, not {slash}", Ja: "{digits}桁のスラッシュは{least}〜9なので、{slash}になることはありません"}
	impossibleClue   = phrase.Text{En: "no secret that these rules allow gives {clue}", Ja: "このルールでは、どのナンバーでも{clue}にはなりません"}
	noSuchCard       = phrase.Text{En: "a number has {digits} cards, so there is no card {card} from the left", Ja: "カードは{digits}枚なので、左から{card}枚目はありません"}
	noSuchDigit      = phrase.Text{En: "a digit is from 0 to 9, not {digit}", Ja: "{digit}は選べません。0〜9の数字を選んでください"}
	digitNotInPlay   = phrase.Text{En: "the cards in play are {cards}, without {digit}", Ja: "このゲームで使える数字は{cards}だけなので、{digit}は選べません"}
	notHighOrLow     = phrase.Text{En: "{halves} holds {char}, which is neither H nor L", Ja: "{halves}の{char}は使えません。カードごとにH（5〜9）かL（0〜4）で書いてください"}
	wrongHalves      = phrase.Text{En: "{halves} does not have an H or L for each of {digits} digits", Ja: "{halves}では枚数が合いません。HかLを{digits}枚分書いてください"}
	itemWithRepeats  = phrase.Text{En: "a game with repeated digits has no items", Ja: "数字の重複があるルールでは、アイテムは使えません"}
	tooManyClues     = phrase.Text{En: "a game has at most {most} clues", Ja: "1回のゲームで記録できる手がかりは{most}個までです"}
	textTooLong      = phrase.Text{En: "the text has {size} bytes, and the limit is {most}", Ja: "テキストが長すぎます（{size}バイト、上限は{most}バイト）"}
)

// Of moves.
var (
	matchOver     = phrase.Text{En: "the match is over", Ja: "この対戦はもう終わっています"}
	notMyMove     = phrase.Text{En: "it is the opponent's move", Ja: "今は相手の番です"}
	itemNotHeld   = phrase.Text{En: "you have no {item} left", Ja: "「{item}」は持っていません"}
	noTargetDigit = phrase.Text{En: `give Target one digit to ask about, such as "target 5"`, Ja: "「ターゲット 5」のように、調べたい数字を1つ付けてください"}
	strayNumber   = phrase.Text{En: "{item} takes no number: type its name alone", Ja: "数字は付けずに、「{item}」とだけ入力してください"}
	noNewSecret   = phrase.Text{En: "{item} needs the new secret, with all of its digits", Ja: "「{item}」のあとに、新しいナンバーを全桁入力してください"}
	straySecret   = phrase.Text{En: "only Shuffle and Change take a new secret", Ja: "ナンバーを変えられるのは、シャッフルとチェンジだけです"}
	notAShuffle   = phrase.Text{En: "the new secret is not the same cards in another order", Ja: "シャッフルでできるのは、今のカードの並べ替えだけです"}
	notAChange    = phrase.Text{En: "Change swaps just one card for another of its half: low (0 to 4) for low, or high (5 to 9) for high", Ja: "チェンジで交換できるのは1枚だけで、ロー（0〜4）同士かハイ（5〜9）同士に限ります"}
	noSpareCard   = phrase.Text{En: "the {card} card cannot be changed, since no other card of its half can take its place", Ja: "左から{card}は、交換できるカードが残っていないのでチェンジできません"}

	notAMove = phrase.Text{En: "{text} is not a move: type {wanted}", Ja: "{text}は読み取れません。{wanted}を入力してください"}
	thatText = phrase.Text{En: "that", Ja: "その入力"}

	// stageWords says, for each stage, why another move is refused, and what to type.
	stageWords = [Over]struct{ refusal, wanted phrase.Text }{
		Defend: {
			phrase.Text{En: "your opponent attacks next, so you can only pass, Shuffle or Change", Ja: "次は相手の攻撃なので、今できるのはパス、シャッフル、チェンジだけです"},
			phrase.Text{En: `"pass", or an item's name and your new number`, Ja: "「パス」か、アイテムの名前と新しいナンバー"}},
		Attack: {
			phrase.Text{En: "it is your attack, so call a number or use an attacking item", Ja: "今はあなたの攻撃です。コールするか、攻撃アイテムを使ってください"},
			phrase.Text{En: "a number, or an item's name", Ja: "コールする数字か、アイテムの名前"}},
		Show: {
			phrase.Text{En: "first pick the card that your opponent must show, by its place from the left", Ja: "先に、相手のカードの左から何枚目を見るか選んでください"},
			phrase.Text{En: "the card's place from the left, as a digit", Ja: "左から何枚目かを表す数字"}},
		Calling: {
			phrase.Text{En: "you have used an item this turn, so now call a number", Ja: "このターンはもうアイテムを使ったので、コールしてください"},
			phrase.Text{En: "a number", Ja: "コールする数字"}},
	}
)

// Of a View that was filled in by hand.
var (
	viewNoSecret    = phrase.Text{En: "the View has no Secret", Ja: "先に、あなたのナンバーを入力してください"}
	viewRulesDiffer = phrase.Text{En: "the View's Known and Exposed have different rules: make both with one Rules.NewCalculator", Ja: "あなたと相手の記録で、桁数かルールが違っています"}
	viewRuledOut    = phrase.Text{En: "the View's Secret does not fit the clues in Exposed", Ja: "あなたのナンバーが、これまでに相手へ伝えた答えと合いません"}
	viewCalls       = phrase.Text{En: "the View has {calls} Calls: it is 2 after Double until the first is made, otherwise 1", Ja: "残りのコールは、ダブルの直後なら2回、それ以外は1回です。この場面で{calls}回にはなりません"}
	viewNoDefence   = phrase.Text{En: "the defender has neither Shuffle nor Change, so the turn starts with the attack", Ja: "守る側にシャッフルもチェンジもないので、このターンは攻撃から始まります"}
	viewDouble      = phrase.Text{En: "a Double is under way that the attacker has not spent", Ja: "ダブルの途中なのに、攻撃側がダブルを使ったことになっていません"}
)

// Of stored data, and of a program's use of the package.
var (
	damagedMatch = phrase.Text{En: "the saved match is damaged: {cause}", Ja: "保存された対戦が壊れていて、再開できません。{cause}"}
	damagedMove  = phrase.Text{En: "move {move} of the saved match is damaged: {cause}", Ja: "保存された対戦の{move}手目が壊れていて、再開できません。{cause}"}
	noMoves      = phrase.Text{En: "it has no list of Moves", Ja: "手の記録がありません"}
	falseAnswer  = phrase.Text{En: "the secret gives another answer", Ja: "記録された答えが、ナンバーと合いません"}
	lateResigner = phrase.Text{En: "a player resigns after the end", Ja: "対戦が終わったあとに、降参が記録されています"}
	damagedClue  = phrase.Text{En: "a saved question or answer is not a clue", Ja: "保存された手を読み取れません"}
	emptyGame    = phrase.Text{En: "the saved game is empty", Ja: "保存されたゲームの中身がありません"}
	notOneClue   = phrase.Text{En: "{text} holds {count} clues, not one", Ja: "{text}には手がかりが{count}個あります。1つだけ書いてください"}
	otherClue    = phrase.Text{En: "{text} is not a {type}", Ja: "{text}は、ここで必要な手がかり（{type}）とは種類が違います"}

	zeroSeed    = phrase.Text{En: "a CPU with no Seed would have the same secret in every match: draw a Seed for each, as with rand.Uint64()", Ja: "CPUのSeedが0のままでは、毎回同じナンバーになります。対戦ごとに乱数を設定してください"}
	noMatch     = phrase.Text{En: "the Match is the zero value: start one with NewMatch", Ja: "対戦がまだ始まっていません"}
	foreignClue = phrase.Text{En: "a clue is a value of one of this package's types, not a {type}", Ja: "プログラムの誤りで、手がかりではない値（{type}）が渡されました"}
	nilContext  = phrase.Text{En: "the context is nil", Ja: "プログラムの誤りで、コンテキストが渡されていません"}
	nilTarget   = phrase.Text{En: "cannot unmarshal into a nil pointer", Ja: "プログラムの誤りで、読み込み先がありません"}
)
