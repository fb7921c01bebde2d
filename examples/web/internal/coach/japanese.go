package coach

import "github.com/asobi/asobi/meowdoku"

var japanese = words{
	Labels: Labels{
		Tag:           "ja",
		Title:         "Meowdoku コーチ",
		OtherLanguage: "English",
		Rules:         "どの行・列・色にも、ネコを1匹ずつ。ネコどうしは、ななめでも隣り合えません。",
		Private:       "画像は端末の中で読み取り、どこにも送りません。",
		Working:       "考え中…",
		Broken:        "ページが動かなくなりました。再読み込みしてください。",

		Choose:        "スクショを選ぶ",
		ChooseAnother: "画像",
		OrPaste:       "貼り付けやドロップでも開けます。",
		Sample:        "サンプルで試す",
		NewPuzzle:     "新しい問題",
		Size:          "大きさ",
		Grade:         "難易度",

		Board:      "盤面",
		Back:       "前へ",
		Close:      "閉じる",
		Undo:       "元に戻す",
		Solution:   "答えを見る",
		Original:   "元の画像を見る",
		Brushes:    "ペン",
		CrossBrush: "バツ",
		Letters:    "エリアに文字を付ける",
		Recolor:    "見分けやすい色にする",
		Keys:       "キー操作：矢印で移動、スペースでタップ、Shift+矢印でなぞる、Hでヒント、Bで前へ、Ctrl+Zで元に戻す",
	},

	hint:     "ヒント",
	next:     "次へ",
	placeCat: "ネコを置く",
	erase:    "間違いを消す",
	putDown:  "ペンをしまう",
	trust:    "このままでOK",

	welcome:     "行き詰まったら、盤面を見せてください。答えはばらさず、次の1匹までの考え方を案内します。",
	ready:       "「ヒント」を押すと、次の1匹までの考え方を1手ずつ案内します。",
	doubts:      "白黒の枠のマスは、はっきり読み取れませんでした。元の画像と見比べて、違っていたら直してください。",
	conflicts:   "赤い枠のマスがルール違反です。ネコはどの行・列・色にも1匹ずつで、隣り合えません。",
	twoStars:    "星を2つずつ置くパズルには対応していません。",
	repainting:  "マスの色を塗り替えました（元に戻せます）。なぞって×を付けるには、「バツ」のペンを選んでください。",
	solution:    "これが答えです。盤面をタップすると、続きに戻ります。",
	oneSolution: "答えの一例",
	original:    "読み取った画像です。タップすると、盤面に戻ります。",
	solved:      "クリア！",

	progress: "ヒント %d / %d",
	supposes: "　確かめてみましょう",
	follows:  "　もしそうなら…",
	refutes:  "　行き止まり！",

	tapOrDrag: "タップで×、もう一度でネコ。マスからなぞると、その色を塗り広げます。下のペンも使えます。",
	sweep:     "なぞると×を付け、×からなぞると消します。",
	paint:     "タップするかなぞると、選んだ色で塗ります。",

	regionCount: "エリア %d / %d",
	cell:        "%d行%d列、%s",
	marks:       map[meowdoku.Mark]string{meowdoku.Cross: "、バツ", meowdoku.Cat: "、ネコ"},
	doubtful:    "、要確認",
}
