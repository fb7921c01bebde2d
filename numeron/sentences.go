package numeron

import (
	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// What a [Language] says in a match. Japanese uses the TV show's words: a secret is a ナンバー, and a call is a コール.

// itemWords gives each item its name, what a player types for it, and what it does.
var itemWords = map[codespace.Items]struct{ name, command, help phrase.Text }{
	codespace.Double: {
		phrase.Text{En: "Double", Ja: "ダブル"}, phrase.Text{En: `"double"`, Ja: "「ダブル」"},
		phrase.Text{En: "- Double (attack): call twice in a row, but show the card of yours that your opponent picks.",
			Ja: "・ダブル（攻撃）：2回続けてコールできます。代わりに、自分のカードのうち相手が選んだ1枚を公開します。"}},
	codespace.Target: {
		phrase.Text{En: "Target", Ja: "ターゲット"}, phrase.Text{En: `"target" with a digit`, Ja: "「ターゲット 数字」"},
		phrase.Text{En: "- Target (attack): ask whether their number has a digit, and where.",
			Ja: "・ターゲット（攻撃）：数字を1つ選び、相手のナンバーにあるかどうかと、その位置を調べます。"}},
	codespace.HighLow: {
		phrase.Text{En: "HighLow", Ja: "ハイ&ロー"}, phrase.Text{En: `"highlow"`, Ja: "「ハイ&ロー」"},
		phrase.Text{En: "- HighLow (attack): learn which of their cards are low (0 to 4) and which are high (5 to 9).",
			Ja: "・ハイ&ロー（攻撃）：相手のカードがそれぞれロー（0〜4）かハイ（5〜9）かを調べます。"}},
	codespace.Slash: {
		phrase.Text{En: "Slash", Ja: "スラッシュ"}, phrase.Text{En: `"slash"`, Ja: "「スラッシュ」"},
		phrase.Text{En: "- Slash (attack): learn their largest digit minus their smallest.",
			Ja: "・スラッシュ（攻撃）：相手のナンバーの、いちばん大きい数字といちばん小さい数字の差を調べます。"}},
	codespace.Shuffle: {
		phrase.Text{En: "Shuffle", Ja: "シャッフル"}, phrase.Text{En: `"shuffle"`, Ja: "「シャッフル 新しいナンバー」"},
		phrase.Text{En: "- Shuffle (defence): put your cards in any order, even the same one.",
			Ja: "・シャッフル（防御）：自分のカードを並べ直します。元の並びのままでもかまいません。"}},
	codespace.Change: {
		phrase.Text{En: "Change", Ja: "チェンジ"}, phrase.Text{En: `"change"`, Ja: "「チェンジ 新しいナンバー」"},
		phrase.Text{En: "- Change (defence): swap one card, low for low or high for high. They learn its place, and whether it is low or high.",
			Ja: "・チェンジ（防御）：自分のカード1枚を、ロー同士かハイ同士で交換します。位置と、ローかハイかは相手に伝わります。"}},
}

// The parts of sentences.
var (
	you      = phrase.Text{En: "you", Ja: "あなた"}
	opponent = phrase.Text{En: "your opponent", Ja: "相手"}
	yours    = phrase.Text{En: "your", Ja: "あなたの"}
	theirs   = phrase.Text{En: "their", Ja: "相手の"}

	halfNames = map[bool]phrase.Text{true: {En: "high", Ja: "ハイ"}, false: {En: "low", Ja: "ロー"}}
	halfCards = map[bool]phrase.Text{true: {En: "high one (5 to 9)", Ja: "ハイ（5〜9）"}, false: {En: "low one (0 to 4)", Ja: "ロー（0〜4）"}}
	cardNames = [codespace.MaxLen]phrase.Text{{En: "1st", Ja: "1枚目"}, {En: "2nd", Ja: "2枚目"}, {En: "3rd", Ja: "3枚目"}, {En: "4th", Ja: "4枚目"}, {En: "5th", Ja: "5枚目"}}

	callWritten = phrase.Text{En: "{number} {eat}E{bite}B", Ja: "「{number} {eat}イート{bite}バイト」"}

	anyLength       = phrase.Text{En: "3, 4 or 5", Ja: "3〜5"}
	allCards        = phrase.Text{En: "0 to 9", Ja: "0〜9"}
	differentDigits = phrase.Text{En: "{digits} different digits from {cards}", Ja: "{cards}の数字で{digits}桁、重複なし"}
	repeatingDigits = phrase.Text{En: "{digits} digits from {cards}, which may repeat", Ja: "{cards}の数字で{digits}桁、重複あり"}
	notZeroFirst    = phrase.Text{En: "not starting with 0", Ja: "先頭は0以外"}

	noItems    = phrase.Text{En: "no items", Ja: "なし"}
	levelWords = [...]phrase.Text{Expert: {En: "Expert", Ja: "つよい"}, Casual: {En: "Casual", Ja: "ふつう"}, Beginner: {En: "Beginner", Ja: "やさしい"}}
)

// Moves. The mover is {who}, whose cards are {own}, and {verb} makes a verb agree. The other player's cards are {other}.
var (
	passes   = phrase.Text{En: "{who} {verb|uses|use} no defence", Ja: "{who}は防御アイテムを使いませんでした"}
	resigns  = phrase.Text{En: "{who} {verb|resigns|resign}", Ja: "{who}は降参しました"}
	calls    = phrase.Text{En: "{who} {verb|calls|call} {number}: {eat} Eat, {bite} Bite", Ja: "{who}は{number}をコールしました。{eat}イート{bite}バイトです"}
	picks    = phrase.Text{En: "{who} {verb|picks|pick} {other} {card} card: it is {digit}", Ja: "{who}は、{other}カードの左から{card}を選びました。数字は{digit}です"}
	usesItem = phrase.Text{En: "{who} {verb|uses|use} {item}: {outcome}", Ja: "{who}は「{item}」を使いました。{outcome}"}

	doubled      = phrase.Text{En: "two calls this turn, at the price of showing one of {own} cards", Ja: "{own}カード1枚の公開と引き換えに、コールが2回になります"}
	targetFound  = phrase.Text{En: "{digit} is {other} {card} card", Ja: "{digit}は、{other}ナンバーの左から{card}にあります"}
	targetMissed = phrase.Text{En: "{digit} is not in {other} number", Ja: "{digit}は、{other}ナンバーにはありません"}
	halvesTold   = phrase.Text{En: "{other} cards are {halves} (low is 0 to 4, high is 5 to 9)", Ja: "{other}カードは、左から{halves}です（ローは0〜4、ハイは5〜9）"}
	slashTold    = phrase.Text{En: "{other} largest digit minus {other} smallest is {slash}", Ja: "{other}ナンバーの、いちばん大きい数字といちばん小さい数字の差は{slash}です"}
	shuffled     = phrase.Text{En: "{own} cards may now be in any order", Ja: "{own}カードが並べ直されました"}
	changed      = phrase.Text{En: "{own} {card} card is swapped for another {half}", Ja: "{own}カードの左から{card}が、別の{half}のカードに替わりました"}
)

// Prompts.
var (
	askSecret  = phrase.Text{En: "choose your secret number: {numbers}", Ja: "あなたのナンバーを決めてください（{numbers}）"}
	askDefence = phrase.Text{En: `your opponent is about to attack. Type "pass", or defend with {items} and your new number`,
		Ja: "次は相手の攻撃です。守るなら{items}、そのままなら「パス」と入力してください"}
	askCard       = phrase.Text{En: "which of their cards do you want to see? Type 1 to {digits}, counting from the left", Ja: "相手のカードを1枚見られます。左から何枚目にするか、1〜{digits}で答えてください"}
	askCallOrItem = phrase.Text{En: "call a {digits}-digit number, or first use an item: {items}", Ja: "{digits}桁の数字をコールしてください。先にアイテムを使うなら、{items}と入力してください"}
	askFirstCall  = phrase.Text{En: "call a {digits}-digit number, the first of two", Ja: "{digits}桁の数字をコールしてください（2回のうちの1回目）"}
	askCall       = phrase.Text{En: "call a {digits}-digit number", Ja: "{digits}桁の数字をコールしてください"}
	waiting       = phrase.Text{En: "it is your opponent's move", Ja: "相手の番です"}

	youFound     = phrase.Text{En: "you found their number. You win!", Ja: "相手のナンバーを当てました。あなたの勝ちです！"}
	theyFound    = phrase.Text{En: "your opponent found your number. You lose", Ja: "ナンバーを当てられました。相手の勝ちです"}
	youResigned  = phrase.Text{En: "you lose by resignation", Ja: "あなたの降参で、相手の勝ちです"}
	theyResigned = phrase.Text{En: "you win by resignation!", Ja: "相手の降参で、あなたの勝ちです！"}
)

// How to play, and how things stand.
var (
	howToWin = phrase.Text{En: "each player hides a number: {numbers}. Take turns to call a guess, and be the first to call the other's",
		Ja: "お互いに秘密のナンバー（{numbers}）を決めて、交互にコールします。先に相手のナンバーを当てたほうが勝ちです"}
	howToRead = phrase.Text{En: "Each call is answered with Eat, the digits in the right place, and Bite, the digits that belong in another place.",
		Ja: "コールすると、数字も位置も合っている個数（イート）と、数字は合っていて位置が違う個数（バイト）が分かります。"}
	howToResign = phrase.Text{En: `To give up, type "resign" on your move.`, Ja: "あきらめるときは、自分の番に「降参」と入力してください。"}
	howItemsGo  = phrase.Text{En: "Each item works once, and you can use one before each attack, yours or theirs:",
		Ja: "アイテムはそれぞれ1回きりで、自分や相手の攻撃の前に1つずつ使えます。"}

	yourStatus = phrase.Text{En: "your number has {count} {count|possibility|possibilities} for your opponent. You hold {items}",
		Ja: "あなたのナンバーは、相手から見て残り{count}通りです。あなたのアイテム：{items}"}
	theirStatus = phrase.Text{En: "their number has {count} {count|possibility|possibilities} for you. They hold {items}",
		Ja: "相手のナンバーは、残り{count}通りです。相手のアイテム：{items}"}
	yourSecret  = phrase.Text{En: "your number is {number}", Ja: "あなたのナンバーは{number}です"}
	theirSecret = phrase.Text{En: "their number was {number}", Ja: "相手のナンバーは{number}でした"}

	chanceToWin = phrase.Text{En: "your chance to win is about {percent}%", Ja: "あなたが勝つ確率は、およそ{percent}%です"}
	sureToWin   = phrase.Text{En: "the match is yours", Ja: "あなたの勝ちが決まりました"}
	sureToLose  = phrase.Text{En: "the match is your opponent's", Ja: "相手の勝ちが決まりました"}
)
