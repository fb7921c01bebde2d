package shiritori

import (
	"context"
	"fmt"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/fault"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

var japanese = phrasebook{
	sentence: func(clause string) string { return clause + "。" },
	refusal:  japaneseRefusal,
	reasons: map[error]string{
		ErrUnreadable:  "読み方が分からないので、ひらがなかカタカナで書いてください",
		ErrUnknownWord: "その言葉は単語リストにありません",
		ErrUsed:        "その言葉はもう使われています",
		ErrWrongHead:   "その言葉は前の言葉につながりません",
		ErrLength:      "その言葉は文字数がルールに合いません",
		ErrGameOver:    "このしりとりはもう終わっています",
		ErrGiveUp:      "もう言葉が思いつかないので、降参します",
		ErrNoWordList:  "単語リストがありません",
		ErrNotUTF8:     "ファイルの文字コードがUTF-8ではありません",
		ErrTooLarge:    "データが大きすぎて扱えません",

		context.Canceled:         "考えている途中で中断しました",
		context.DeadlineExceeded: "時間内に考えがまとまりませんでした",
	},
	faults: map[fault.Kind]string{
		fault.EmptyList:          "単語リストが空なので、言葉を1つ以上入れてください",
		fault.TooManyWords:       "言葉の数が上限の{1}語を超えています",
		fault.BadLengths:         "「{1}文字以上、{2}文字以下」という文字数の設定は使えません",
		fault.LateStart:          "しりとりはもう始まっているので、最初の文字を「{1}」には変えられません",
		fault.LongStart:          "「{1}」はこのルールでは1文字と数えないので、最初の文字にはできません",
		fault.BadRandomness:      "CPUの気まぐれ度は0から1までの数にしてください（今は{1}です）",
		fault.BadVocabulary:      "CPUが知っている言葉の割合は0から1までの数にしてください（今は{1}です）",
		fault.BadName:            "「{2}」という値は使えないので、{3}のどれかにしてください",
		fault.BadNumber:          "{2}という値は設定の範囲外です",
		fault.NilValue:           "必要なデータがプログラムから渡されていません",
		fault.NoListToSearch:     "単語リストがないので、CPUは言葉を探せません",
		fault.NoProofWhenOpen:    "どんな言葉でも使えるしりとりでは、先を読み切れません",
		fault.NoProofWhenLenient: "つなぎ方のゆるいルールでは、先を読み切れません",

		fault.CannotRead:     "単語リストのファイルを読み込めませんでした",
		fault.FileTooLarge:   "ファイルの大きさが上限の{1}MBを超えています",
		fault.HasNUL:         "テキストとして読めないファイルなので、「CSV UTF-8」形式で保存し直してください",
		fault.NotUTF8:        "文字コードがUTF-8ではないので、「CSV UTF-8」形式で保存し直してください",
		fault.NoWords:        "ファイルに読める言葉が1つもありません",
		fault.ColumnsInDoubt: "どの列が単語でどの列が読みか分からないので、{1}の中から指定してください",
		fault.NoSuchColumn:   "「{1}」という列はないので、{2}の中から指定してください",
		fault.NumberedRows:   "単語の列が数字なので、通し番号なら「番号,単語」、数字が単語なら「単語,読み」という見出し行を付けてください",

		fault.Unreadable:      "「{1}」が読めないので、かなで読みを付けてください",
		fault.LongLine:        "1行の長さが上限の{1}MBを超えています",
		fault.ManyCells:       "列の数が上限の{1}列を超えています",
		fault.UnclosedQuote:   `引用符（"）が閉じられていません`,
		fault.AfterQuote:      `引用符を閉じた後に「{1}」が続いているので、セルの中の引用符は「""」と2つ重ねてください`,
		fault.EmptyCell:       "単語の列が空です",
		fault.SeveralLines:    "言葉の途中に改行があるので、1行に1語ずつにして、引用符を確かめてください",
		fault.SeveralReadings: "「{1}」は読みが複数あるように見えるので、複数なら「/」で区切り、1つなら区切らずに書いてください",
		fault.SeveralWords:    "「{1}」は言葉が複数あるように見えるので、複数なら1行に1語ずつにし、1語なら「単語」という見出し行を付けてください",
		fault.SaidTwice:       "「{1}」は単語と読みが並んでいるように見えるので、カンマかタブで区切ってください",
		fault.OtherWord:       "「{1}」は「{2}」の読みではないようなので、1行に1語ずつにするか、見出し行を付けてください",
		fault.MaybeComment:    "「{1}」がコメントか単語か分からないので、コメントなら「#」と空白で始め、単語なら引用符で囲んでください",
		fault.MaybeHeader:     "「{1}」が見出しか単語か分からないので、1行目を「単語,読み」という見出し行にしてください",
		fault.AboveHeader:     "「{1}」は見出し行より上にあるので、タイトルとして読み飛ばしました",

		fault.PartTheReading:  "読みの前にはカンマかタブを、タイトルの前には「#」を入れてください",
		fault.MarkTheTitle:    "タイトルなら「#」で始め、見出し行なら「単語,読み」としてください",
		fault.LabelTheReading: "読みの列があれば、見出しを「読み」にしてください",
		fault.FineIfAHeader:   "タイトルや見出しの行なら、そのままで問題ありません",
	},
	atLine: "%d行目：%s", atIndex: "%d語目：%s", advised: "%s（%s）",
	column: "%d列目「%s」", between: "、", more: "など",

	anyWord:     "好きな言葉から始めてください",
	noOpening:   "文字数のルールに合う言葉が単語リストに1つもありません",
	nextWord:    "次は「%s」で始まる言葉です",
	noWordLeft:  "「%s」で始まる言葉はもう残っていないので、次の番の人の負けです",
	endedOnN:    "「%s」は「ン」で終わるので、言った人の負けです",
	withReading: "%s（%s）",
	advice:      japaneseAdvice,
}

func japaneseAdvice(word string, a Advice) string {
	switch {
	case a.Outcome == Wins && a.Replies == 0:
		return fmt.Sprintf("「%s」なら、相手に返せる言葉がないので勝ちです", word)
	case a.Outcome == Wins:
		return fmt.Sprintf("「%s」なら、この先間違えなければ勝てます（相手が返せる言葉は%d語）", word, a.Replies)
	case a.Outcome == Loses && a.Replies == 0:
		return fmt.Sprintf("「%s」は「ン」で終わるので負けです", word)
	case a.Outcome == Loses:
		return fmt.Sprintf("「%s」だと、相手が間違えない限り負けます（相手が返せる言葉は%d語）", word, a.Replies)
	}
	return fmt.Sprintf("「%s」なら、相手が返せる言葉は%d語です（勝ち負けは読み切れません）", word, a.Replies)
}

func japaneseRefusal(e *WordError) string {
	word := "「" + showable(e.Word) + "」"
	switch e.Err {
	case ErrUnreadable:
		switch e.Char {
		case 0:
			return "言葉が見当たらないので、ひらがなかカタカナで書いてください"
		case utf8.RuneError:
			return word + "は文字化けしていて読めません"
		}
		return word + "の読み方が分からないので、かなで書くか、「林檎(りんご)」のように読みを添えてください"
	case ErrUnknownWord:
		return word + "は単語リストにありません"
	case ErrUsed:
		return word + "はもう使われています"
	case ErrWrongHead:
		if !startsAsWritten(e) {
			return fmt.Sprintf("%sは「%s」で始まっていません", word, e.Want)
		}
		return fmt.Sprintf("%sは「%s」で始まるので、「%s」で始まる言葉にしてください", word, e.Got, e.Want)
	case ErrLength:
		return fmt.Sprintf("%sは%d文字なので、%sの言葉にしてください", word, e.Length, japaneseLength(e))
	case ErrTooLarge:
		return fmt.Sprintf("%sは長すぎるので、%d文字以内にしてください", word, spelling.MaxLength)
	}
	return ""
}

func japaneseLength(e *WordError) string {
	switch {
	case e.MinLength == e.MaxLength:
		return fmt.Sprintf("ちょうど%d文字", e.MinLength)
	case e.Length < e.MinLength:
		return fmt.Sprintf("%d文字以上", e.MinLength)
	}
	return fmt.Sprintf("%d文字以下", e.MaxLength)
}
