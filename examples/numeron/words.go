package main

import "strings"

// text is one of the program's own sentences, as a format in each language. The package words the rest.
type text struct{ en, ja string }

// starts reports whether a line starts with the text, in either language.
func (t text) starts(line string) bool {
	return strings.HasPrefix(line, t.en) || strings.HasPrefix(line, t.ja)
}

// The match.
var (
	matchTitle = text{"Numeron against the CPU (%s)", "ヌメロン　CPU（%s）と対戦"}
	commands   = text{"At any of your moves, type chance, status, history, help or quit.", "自分の番では「勝率」「状況」「履歴」「ヘルプ」「終了」と入力できます。"}
	noCallsYet = text{"No calls yet.", "まだコールしていません。"}
	askReview  = text{"Review your calls?", "あなたのコールを振り返りますか？"}
)

// The review. Its heading is spaced for a terminal, where a Japanese character takes two columns.
var (
	reviewHeading = text{
		"  #  call        possibilities    best    loss              luck",
		" 手  コール             候補      最善    損                運"}
	reviewKey = text{
		"Loss and luck are counted in calls: a loss of 1.00 is one call wasted.",
		"損と運の単位は手です。損が1.00なら、ちょうど1手を無駄にしたことになります。"}
	estimateKey  = text{"~ marks an estimate.", "~ は概算です。"}
	numberedCall = text{"Call %d: %s", "%d手目：%s"}
	numberedLine = text{"Line %d: %s", "%d行目：%s"}
)

// The assistant.
var (
	assistantTitle = text{"Numeron, %d digits: %d possibilities.", "ヌメロン（%d桁）：候補は%d通りです。"}
	help           = text{`Type a call and its answer, such as 456 1E1B, or an action.
Actions:
  item      (0, i)  enter an item that was used
  question  (1, q)  enter a call that you made, and its answer
  think     (2, t)  show what is left, and what to do next
  finish    (3, f)  end the program, as quit does at any prompt
  undo      (u)     take back the last entry
  review    (r)     go over your calls so far
  help      (h)     show this list
Type "back" at any question to return here.`, `「456 1E1B」のようにコールと答えを入力するか、次の操作を選んでください。
  アイテム (0, i)  使われたアイテムを入力する
  質問　　 (1, q)  自分のコールと、その答えを入力する
  考える　 (2, t)  残りの候補と、次の一手を見る
  終了　　 (3, f)  終了する（「終了」は入力の途中でも使えます）
  取り消し (u)     最後の入力を取り消す
  振り返り (r)     ここまでのコールを振り返る
  ヘルプ　 (h)     この一覧を見る
入力の途中で「戻る」と入力すると、ここに戻ります。`}

	notAnAction = text{"That is not an action. Type item to enter an item, or help for the list.", "その操作はありません。「ヘルプ」で操作の一覧を見られます。"}
	whoseDouble = text{"Enter the card that your opponent showed for their Double. Your own Double tells you nothing.",
		"相手がダブルで公開したカードを入力してください。自分のダブルでは、相手のカードは分かりません。"}
	youWin        = text{"You win: the secret is %s.", "当たりです！ ナンバーは%sでした。"}
	possibilities = text{"Possibilities: %d", "候補：%d通り"}
	notEntered    = text{"It was not entered. Type undo to take earlier entries back.", "今の入力は記録していません。前の入力は「取り消し」で戻せます。"}
	nothingToUndo = text{"Nothing to undo.", "取り消せる入力がありません。"}
	tookBack      = text{"Took back %s.", "%sを取り消しました。"}
	bestCall      = text{"Best call: %s", "おすすめのコール：%s"}
	randomCall    = text{"A random possibility: %s", "候補からランダムに1つ：%s"}
	likeliest     = text{"Likeliest: %s, at %.1f%%", "いちばん有力な候補：%s（%.1f%%）"}
	bestItem      = text{"Best item: %s, which leaves about %.1f possibilities", "おすすめのアイテム：%s（候補が%.1f通りほどになります）"}
	targetOn      = text{"target on the digit %d", "ターゲット %d"}
)

// Questions.
var (
	askAction  = text{"action", "操作"}
	askCall    = text{"your call", "コール"}
	askAnswer  = text{"its answer, such as 0E1B", "答え（例：0E1B）"}
	askItem    = text{"item", "アイテム"}
	askShown   = text{"card shown, from the left", "公開されたカードは左から何枚目"}
	askDigit   = text{"its digit", "その数字"}
	askHalves  = text{"H or L for each card", "カードごとにHかL"}
	askSpread  = text{"largest digit minus smallest", "最大の数字と最小の数字の差"}
	askChanged = text{"card changed, from the left", "交換されたカードは左から何枚目"}
	askHalf    = text{"its half", "ローかハイか"}
	askTarget  = text{"digit asked for", "調べた数字"}
	askFound   = text{"was it there", "ありましたか"}
	askWhere   = text{"its card, from the left", "そのカードは左から何枚目"}

	withRange   = text{"%s (%d to %d)", "%s（%d〜%d）"}
	withChoices = text{"%s (%s)", "%s（%s）"}
	comma       = text{", ", "、"}
	typeOneOf   = text{"Type one of %s.", "次から選んで入力してください：%s"}
	typeANumber = text{"Type a number from %d to %d.", "%d〜%dの数字を入力してください。"}
)

// Choices, which a player may type in either language.
var (
	double  = text{"double", "ダブル"}
	target  = text{"target", "ターゲット"}
	highLow = text{"highlow", "ハイロー"}
	slash   = text{"slash", "スラッシュ"}
	shuffle = text{"shuffle", "シャッフル"}
	change  = text{"change", "チェンジ"}
	items   = []text{double, target, highLow, slash, shuffle, change}

	low  = text{"low", "ロー"}
	high = text{"high", "ハイ"}
	yes  = text{"yes", "はい"}
	no   = text{"no", "いいえ"}
)

// japaneseCommands gives the English for each command, also as it stands before it is converted to kanji.
var japaneseCommands = map[string]string{
	"ヘルプ": "help", "へるぷ": "help",
	"終了": "quit", "しゅうりょう": "quit", "やめる": "quit", "終わり": "quit", "おわり": "quit",
	"勝率": "chance", "しょうりつ": "chance",
	"状況": "status", "じょうきょう": "status",
	"履歴": "history", "りれき": "history",
	"アイテム": "item", "あいてむ": "item",
	"質問": "question", "しつもん": "question",
	"考える": "think", "かんがえる": "think",
	"取り消し": "undo", "とりけし": "undo",
	"振り返り": "review", "ふりかえり": "review",
	"戻る": "back", "もどる": "back",
}
