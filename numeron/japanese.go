package numeron

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/numeron/internal/cluetext"
)

// japanese uses the TV show's words: a secret is a ナンバー, a call is a コール, and the items are in katakana.
type japanese struct{}

var katakanaItems = byItem{"コール", "ダブル", "ターゲット", "ハイ&ロー", "スラッシュ", "シャッフル", "チェンジ"}

func (japanese) item(i item) string { return katakanaItems[i] }

func (ja japanese) move(e event) string {
	who, other := "相手", "あなた"
	if e.mine {
		who, other = other, who
	}
	uses := fmt.Sprintf("%sの%s！ ", who, ja.item(e.item))
	newSecret := ""
	if e.secret != "" {
		newSecret = fmt.Sprintf("新しいナンバーは%sです。", e.secret)
	}
	switch c := e.clue.(type) {
	case Call:
		return fmt.Sprintf("%sのコールは%s。%dイート%dバイトです。", who, c.Number, c.Eat, c.Bite)
	case Double:
		return fmt.Sprintf("%sのカードのうち、左から%d枚目を公開します。数字は%dです。", other, c.Position+1, c.Digit)
	case Target:
		if c.Found {
			return fmt.Sprintf("%s%dは、%sのナンバーの左から%d枚目にあります。", uses, c.Digit, other, c.Position+1)
		}
		return fmt.Sprintf("%s%dは、%sのナンバーにはありません。", uses, c.Digit, other)
	case HighLow:
		halves := strings.TrimSuffix(strings.NewReplacer("H", "ハイ・", "L", "ロー・").Replace(string(c)), "・")
		return fmt.Sprintf("%s%sのカードは左から%sです（ローは0〜4、ハイは5〜9）。", uses, other, halves)
	case Slash:
		return fmt.Sprintf("%s%sのナンバーの最大の数字と最小の数字の差は%dです。", uses, other, int(c))
	case Shuffle:
		return uses + "カードを並べ直しました。" + newSecret
	case Change:
		half := "ロー（0〜4）"
		if c.High {
			half = "ハイ（5〜9）"
		}
		return fmt.Sprintf("%s左から%d枚目を、同じ%sの別のカードに交換しました。%s", uses, c.Position+1, half, newSecret)
	}
	if e.item == doubleItem {
		return uses + "カードを1枚公開する代わりに、2回続けてコールします。"
	}
	return who + "は防御アイテムを使いませんでした。"
}

func (japanese) outcome(won bool) string {
	if won {
		return "相手のナンバーを当てました。あなたの勝ちです！"
	}
	return "ナンバーを当てられました。相手の勝ちです。"
}

func (japanese) waiting() string { return "相手の番です。" }

func (japanese) reveal(secret Number) string {
	return fmt.Sprintf("相手のナンバーは%sでした。", secret)
}

func (japanese) prompt(v View) string {
	offers := strings.Join(v.usable().words(byItem{
		doubleItem: "「ダブル」", targetItem: "「ターゲット 数字」", highLowItem: "「ハイロー」", slashItem: "「スラッシュ」",
		shuffleItem: "「シャッフル 新しいナンバー」", changeItem: "「チェンジ 新しいナンバー」",
	}), "")
	switch {
	case v.Stage == Defend:
		secret := ""
		if v.Secret != "" {
			secret = fmt.Sprintf("あなたのナンバーは%sです。", v.Secret)
		}
		return fmt.Sprintf("次は相手の攻撃です。%s守るなら%s、そのままなら「パス」と入力してください。", secret, offers)
	case v.Stage == Show:
		return fmt.Sprintf("相手のカードを1枚見られます。左から何枚目にしますか？（1〜%d）", v.Known.Digits())
	case offers != "":
		return fmt.Sprintf("%d桁の数字をコールしてください。先に%sを使うこともできます。", v.Known.Digits(), offers)
	case v.Calls == 2:
		return fmt.Sprintf("%d桁の数字をコールしてください（2回のうちの1回目）。", v.Known.Digits())
	}
	return fmt.Sprintf("%d桁の数字をコールしてください。", v.Known.Digits())
}

func (ja japanese) secretPrompt(r Rules) string {
	return fmt.Sprintf("あなたのナンバーを決めてください（%s）。", ja.numbers(r))
}

// numbers describes the legal numbers.
func (japanese) numbers(r Rules) string {
	text := fmt.Sprintf("%sの数字で%d桁、重複なし", cmp.Or(r.Cards, "0〜9"), r.Digits)
	if r.Repeats {
		text = fmt.Sprintf("%sの数字で%d桁、重複あり", cmp.Or(r.Cards, "0〜9"), r.Digits)
	}
	if r.NoLeadingZero {
		text += "、先頭は0以外"
	}
	return text
}

func (ja japanese) instructions(r Rules, items Items) []string {
	lines := []string{
		fmt.Sprintf("お互いに秘密のナンバー（%s）を決めて、交互にコールします。先に相手のナンバーを当てたほうが勝ちです。", ja.numbers(r)),
		"コールすると、数字も位置も合っている個数（イート）と、数字は合っていて位置が違う個数（バイト）が分かります。",
	}
	if items != (Items{}) {
		lines = append(lines, "アイテムはそれぞれ1回きりで、自分や相手の攻撃の前に1つずつ使えます。")
	}
	return append(lines, items.words(byItem{
		doubleItem:  "・ダブル（攻撃）：2回続けてコールできます。代わりに、相手が選んだ自分のカードを1枚公開します。",
		targetItem:  "・ターゲット（攻撃）：数字を1つ選び、相手のナンバーにあるかどうかと、その位置を調べます。",
		highLowItem: "・ハイ&ロー（攻撃）：相手のカードがそれぞれロー（0〜4）かハイ（5〜9）かを調べます。",
		slashItem:   "・スラッシュ（攻撃）：相手のナンバーの最大の数字と最小の数字の差を調べます。",
		shuffleItem: "・シャッフル（防御）：自分のカードを並べ直します。元の並びのままでもかまいません。",
		changeItem:  "・チェンジ（防御）：自分のカード1枚を、ロー同士かハイ同士で交換します。位置と、ローかハイかは相手に伝わります。",
	})...)
}

func (japanese) status(v View) []string {
	items := func(items Items) string { return cmp.Or(strings.Join(items.words(katakanaItems), "、"), "なし") }
	secret := ""
	if v.Secret != "" {
		secret = fmt.Sprintf("（%s）", v.Secret)
	}
	return []string{
		fmt.Sprintf("あなたのナンバー%sは、相手から見て残り%d通りです。あなたのアイテム：%s", secret, v.Exposed.Count(), items(v.Items)),
		fmt.Sprintf("相手のナンバーは、残り%d通りです。相手のアイテム：%s", v.Known.Count(), items(v.TheirItems)),
	}
}

func (japanese) outlook(percent int) string {
	return fmt.Sprintf("あなたが勝つ確率は、およそ%d%%です。", percent)
}

func (japanese) levels() [Beginner + 1]string {
	return [...]string{Expert: "つよい", Casual: "ふつう", Beginner: "やさしい"}
}

func (ja japanese) refusal(r *refusal) string {
	text := typed.Excerpt(r.text)
	switch r.reason {
	case digitsOutOfRange:
		return fmt.Sprintf("%d桁では遊べないので、3〜5桁から選んでください。", r.value)
	case cardNotADigit:
		return fmt.Sprintf("「%c」はカードにできないので、使う数字を「123456」のように並べてください。", r.char)
	case cardListedTwice:
		return fmt.Sprintf("カードに%cが2回あるので、どの数字も1回だけ書いてください。", r.char)
	case tooFewCards:
		return fmt.Sprintf("カードが「%s」だけでは、%d桁のナンバーを作れません。", text, r.digits)
	case notADigit:
		return fmt.Sprintf("「%c」は使えないので、0〜9の数字だけで入力してください。", r.char)
	case lengthOutOfRange, wrongLength:
		length := "3〜5"
		if r.digits != 0 {
			length = fmt.Sprint(r.digits)
		}
		if text == "" {
			return fmt.Sprintf("%s桁の数字を入力してください。", length)
		}
		return fmt.Sprintf("「%s」は%d桁なので、%s桁で入力してください。", text, len(r.text), length)
	case repeatedDigit:
		return fmt.Sprintf("「%s」は%cが重複しているので、すべて違う数字にしてください。", text, r.char)
	case notACard:
		return fmt.Sprintf("このゲームで使える数字は%sだけなので、「%s」の%cは使えません。", r.cards, text, r.char)
	case leadingZero:
		return fmt.Sprintf("このゲームでは、「%s」のように0から始まる数字は使えません。", text)
	case impossibleResult:
		return fmt.Sprintf("%d桁では、%dイート%dバイトになることはありません。", r.digits, r.result.Eat, r.result.Bite)
	case impossibleSlash:
		return fmt.Sprintf("%d桁のスラッシュは%d〜9なので、%dになることはありません。", r.digits, r.digits-1, r.value)
	case impossibleClue:
		return "このゲームのルールでは、どのナンバーでもその答えにはなりません。"
	case positionOutOfRange:
		return fmt.Sprintf("カードは、左から1〜%d枚目の中から選んでください。", r.digits)
	case digitOutOfRange:
		return fmt.Sprintf("%dは選べないので、0〜9の数字を選んでください。", r.value)
	case digitNotInPlay:
		return fmt.Sprintf("このゲームで使える数字は%sだけなので、%dは選べません。", r.cards, r.value)
	case notHighOrLow:
		return fmt.Sprintf("「%c」は使えないので、カードごとにH（5〜9）かL（0〜4）で書いてください。", r.char)
	case wrongHighLowLength:
		return fmt.Sprintf("「%s」は%d枚分なので、HかLを%d枚分書いてください。", text, utf8.RuneCountInString(r.text), r.digits)
	case itemWithRepeats:
		return "数字の重複があるルールでは、アイテムは使えません。"
	case noSpareCard:
		return fmt.Sprintf("左から%d枚目は、交換できるカードが残っていないのでチェンジできません。", r.value+1)
	case matchOver:
		return "この対戦はもう終わっています。"
	case notMyMove:
		return "まだあなたの番ではありません。"
	case wrongStage:
		return [...]string{
			Defend:  "次は相手の攻撃なので、今できるのはパス、シャッフル、チェンジだけです。",
			Attack:  "今はあなたの攻撃なので、コールするか攻撃アイテムを使ってください。",
			Show:    "先に、公開させる相手のカードが左から何枚目かを選んでください。",
			Calling: "このターンはもうアイテムを使ったので、コールしてください。",
		}[r.stage]
	case itemNotHeld:
		return ja.item(r.item) + "は手元にありません。"
	case noTargetDigit:
		return "「ターゲット 5」のように、調べたい数字を1つ続けてください。"
	case noNewSecret:
		return ja.item(r.item) + "のあとに、新しいナンバーを全桁続けて入力してください。"
	case strayNewSecret:
		return "ナンバーを変えられるのは、シャッフルとチェンジだけです。"
	case notAShuffle:
		return fmt.Sprintf("シャッフルは今のカードを並べ替えるだけなので、「%s」にはできません。", text)
	case notAChange:
		return fmt.Sprintf("チェンジは1枚だけをロー（0〜4）同士かハイ（5〜9）同士で交換するので、「%s」にはできません。", text)
	case viewNoSecret:
		return "先に、あなたのナンバーを入力してください。"
	case viewRulesDiffer:
		return "あなたと相手の記録で、桁数かルールが違っています。"
	case viewSecretRuledOut:
		return fmt.Sprintf("あなたのナンバー「%s」が、これまでに相手へ伝えた答えと合いません。", text)
	case viewCalls:
		return fmt.Sprintf("残りのコールはダブルの直後なら2回、それ以外は1回なので、この場面で%d回にはなりません。", r.value)
	case viewNoDefence:
		return "守る側にシャッフルもチェンジもないので、このターンは攻撃から始まります。"
	case viewDoubleUnused:
		return "ダブルの途中なのに、攻撃側がダブルを使ったことになっていません。"
	case textTooLong:
		return "テキストが長すぎて読み込めません。"
	case tooManyClues:
		return fmt.Sprintf("1回のゲームで記録できる手がかりは%d個までです。", MaxClues)
	case unreadableLine:
		return ja.problem(r.problem)
	case otherRules:
		return "このゲームのルールと違っています。"
	case notAMove:
		return fmt.Sprintf("「%s」は読み取れないので、%sを入力してください。", text, [...]string{
			Defend: "「パス」か、アイテムの名前と新しいナンバー", Attack: "コールする数字か、アイテムの名前",
			Show: "左から何枚目かを表す数字", Calling: "コールする数字"}[r.stage])
	case unknownName:
		if r.names != nil {
			return fmt.Sprintf("「%s」は選べないので、%sの中から選んでください。", text, strings.Join(r.names, "、"))
		}
	case notOneClue:
		return fmt.Sprintf("手がかりが%d個ありますが、ここには1つだけ書いてください。", r.value)
	case otherKindOfClue:
		return fmt.Sprintf("「%s」は、ここで必要な手がかりとは種類が違います。", text)
	case badJSON, falseAnswer:
		return "保存データが壊れているため、読み込めません。"
	case noMatch:
		return "対戦がまだ始まっていません。"
	case negativeMaxCalls:
		return fmt.Sprintf("コール回数の上限を%dにはできません。", r.value)
	case mixedSecrets:
		return fmt.Sprintf("「%s」だけ桁数が違うので、すべて%d桁にそろえてください。", text, r.digits)
	}
	return "プログラムの不具合で処理できませんでした（入力の誤りではありません）。"
}

func (japanese) problem(p cluetext.Problem) string {
	switch p {
	case cluetext.NotUTF8:
		return "文字コードが違うので、UTF-8で保存し直してください。"
	case cluetext.BadCall:
		return "「123 0E1B」のように、コールした数字とその答えを書いてください。"
	case cluetext.MoreAfterAnswer:
		return "答えのあとに余分なものがあるので、手がかりは1行に1つにして、メモは#のあとに書いてください。"
	case cluetext.LoneB:
		return "Bだけではバイトかブルか分からないので、「0E1B」のように両方の数を書いてください。"
	case cluetext.UnevenDigits:
		return "行番号は付けず、「123 0E1B」のように数字を続けて書いてください。"
	case cluetext.SwappedColumns:
		return "列は、コールした数字、イート（ヒット）、バイト（ブロー）の順に並べ、タイトルなら#で始めてください。"
	case cluetext.BadDouble:
		return "「ダブル 1 7」のように、位置（左端が0）と数字を書いてください。"
	case cluetext.BadTarget:
		return "「ターゲット 7 1」のように数字と位置（左端が0）を書くか、「ターゲット 7 なし」と書いてください。"
	case cluetext.BadHighLow:
		return "「ハイロー HLH」のように、カードごとにHかLを書いてください。"
	case cluetext.BadSlash:
		return "「スラッシュ 7」のように、最大の数字と最小の数字の差を書いてください。"
	case cluetext.BadShuffle:
		return "「シャッフル」とだけ書いてください。"
	case cluetext.BadChange:
		return "「チェンジ 0 ロー」のように、位置（左端が0）と、ハイかローかを書いてください。"
	case cluetext.BadSetting:
		return "ルールは「digits 4」「cards 123456」「no leading zero」「repeats」の形で、1行に1つずつ書き、タイトルなら#で始めてください。"
	case cluetext.LateSetting:
		return "桁数などのルールは、手がかりより前に書いてください。"
	case cluetext.DigitsDiffer, cluetext.CardsDiffer:
		return "前の行に書かれたルールと食い違っています。"
	}
	return "手がかりは「123 0E1B」や「スラッシュ 7」のように書き、タイトルやメモは#で始めてください。"
}

func (japanese) kind(err error) string {
	switch err {
	case ErrContradiction:
		return "これまでの手がかりと矛盾するので、どこかの答えが間違っています。"
	case ErrLength:
		return "桁数が違います。"
	case ErrRepeatedDigit:
		return "同じ数字は2回使えません。"
	case ErrCard:
		return "その数字は、このゲームでは使えません。"
	case ErrLeadingZero:
		return "このゲームでは、0から始まる数字は使えません。"
	case ErrImpossibleAnswer:
		return "どのナンバーでも、その答えにはなりません。"
	case ErrNotAMove:
		return "コールやアイテムとして読み取れません。"
	case ErrNotNow:
		return "今は、その操作はできません。"
	case ErrNoItem:
		return "そのアイテムは手元にありません。"
	case ErrNewSecret:
		return "その操作では、そのナンバーには変えられません。"
	}
	return "その値は、ここでは使えません。"
}

func (ja japanese) contradiction(clue Clue) string {
	what := "この" + ja.item(itemOf(clue)) + "の結果"
	if call, ok := clue.(Call); ok {
		what = fmt.Sprintf("「%s %dイート%dバイト」", call.Number, call.Eat, call.Bite)
	}
	return what + "は" + ja.kind(ErrContradiction)
}

func (japanese) inLine(e *LineError, cause string) string {
	return fmt.Sprintf("%d行目の「%s」：%s", e.Line, typed.Excerpt(e.Text), cause)
}

func (japanese) textPositions(digits int) string {
	return fmt.Sprintf("手がかりの位置は左端を0と数えるので、0〜%dで書いてください。", digits-1)
}

func (japanese) damagedMatch(move int) string {
	if move == 0 {
		return "保存された対戦が壊れているため、再開できません。"
	}
	return fmt.Sprintf("保存された対戦の%d手目が壊れているため、再開できません。", move)
}

func (japanese) strategyFailed() string {
	return "戦略から正しいコールが得られなかったため、シミュレーションを中止しました。"
}
