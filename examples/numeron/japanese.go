package main

// japanese translates the program's own texts. The package words the match itself, and every refusal.
var japanese = map[string]string{
	// The match.
	"Numeron against the CPU (%s)": "ヌメロン　CPU（%s）と対戦",
	commands:                       "自分の番では「勝率」「状況」「履歴」「ヘルプ」「終了」と入力できます。",
	"No calls yet.":                "まだコールしていません。",

	// The assistant.
	help: `「456 1E1B」のようにコールと答えを入力するか、次の操作を選んでください。
  アイテム (0, i)  使われたアイテムを入力する
  質問　　 (1, q)  自分のコールと、その答えを入力する
  考える　 (2, t)  残りの候補と、次の一手を見る
  終了　　 (3, f)  終了する（「終了」は入力の途中でも使えます）
  取り消し (u)     最後の入力を取り消す
  ヘルプ　 (h)     この一覧を見る
入力の途中で「戻る」と入力すると、ここに戻ります。`,
	"Numeron, %d digits: %d possibilities.\n%s":                                                     "ヌメロン（%d桁）：候補は%d通りです。\n%s",
	"%q is not an action. Type item to enter an item, or help for the list.":                        "「%s」という操作はありません。「ヘルプ」で操作の一覧を見られます。",
	"Enter the card that your opponent showed for their Double. Your own Double tells you nothing.": "相手がダブルで公開したカードを入力してください。自分のダブルでは、相手のカードは分かりません。",

	"action":                       "操作",
	"your call":                    "コール",
	"its answer, such as 0E1B":     "答え（例：0E1B）",
	"item":                         "アイテム",
	"card shown":                   "公開されたカード",
	"its digit":                    "その数字",
	"H or L for each card":         "カードごとにHかL",
	"largest digit minus smallest": "最大の数字と最小の数字の差",
	"card changed":                 "交換されたカード",
	"its half":                     "ローかハイか",
	"digit asked for":              "調べた数字",
	"was it there":                 "ありましたか",
	"its card":                     "そのカード",
	"%s, from the left":            "%sは左から何枚目",
	"%s (%d to %d)":                "%s（%d〜%d）",
	"Type one of %s.":              "%sのどれかを入力してください。",
	"Type a number from %d to %d.": "%d〜%dの数字を入力してください。",

	"You win: the secret is %s.":                                       "当たりです！ ナンバーは%sでした。",
	"Possibilities: %d":                                                "候補：%d通り",
	"Not entered: %s contradicts the earlier entries.":                 "「%s」はこれまでの入力と矛盾するので、記録しませんでした。",
	"No one earlier entry explains that, so check this one.":           "前の入力を1つ直すだけでは説明がつかないので、今の入力を確かめてください。",
	"If it is right, one of these is wrong (undo takes entries back):": "今の入力が正しければ、次のどれかが間違っています（「取り消し」で戻せます）。",
	"  entry %d: %s":                                                   "  %d番目：%s",
	"Nothing to undo.":                                                 "取り消せる入力がありません。",
	"Took back %s. Possibilities: %d":                                  "「%s」を取り消しました。候補：%d通り",
	"Best call: %s\nA random possibility: %s":                          "おすすめのコール：%s\n候補からランダムに1つ：%s",
	"Likeliest: %s, at %.1f%%":                                         "いちばん有力な候補：%s（%.1f%%）",
	"Best item: %s, which leaves %.1f on average":                      "おすすめのアイテム：%s（候補が平均%.1f通りになります）",

	"double (card %d is %d)": "ダブル（%d枚目は%d）",
	"target (card %d is %d)": "ターゲット（%d枚目は%d）",
	"target (no card is %d)": "ターゲット（%dはなし）",
	"change (card %d, high)": "チェンジ（%d枚目、ハイ）",
	"change (card %d, low)":  "チェンジ（%d枚目、ロー）",
	"target on the digit %d": "ターゲット %d",

	// The choices.
	"%s (%s)": "%s（%s）",
	", ":      "、",
	"double":  "ダブル",
	"target":  "ターゲット",
	"highlow": "ハイロー",
	"slash":   "スラッシュ",
	"shuffle": "シャッフル",
	"change":  "チェンジ",
	"low":     "ロー",
	"high":    "ハイ",
	"no":      "いいえ",
	"yes":     "はい",
}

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
	"戻る": "back", "もどる": "back",
}
