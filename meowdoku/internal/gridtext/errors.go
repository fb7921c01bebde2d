package gridtext

import (
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/phrase"
)

func refuse(says phrase.Phrase) error { return &phrase.Error{Package: "meowdoku", Says: says} }

// refuse returns the error for a fault of r.
func (r row) refuse(fault phrase.Text, facts phrase.Facts) error {
	if strings.ContainsRune(r.text, utf8.RuneError) {
		return refuse(notUTF8.With(phrase.Facts{"line": phrase.Int(r.line)}))
	}
	return refuse(inLine.With(phrase.Facts{"line": phrase.Int(r.line), "text": phrase.Quote(r.text), "fault": fault.With(facts)}))
}

var (
	noGrid = phrase.Text{
		En: "the text has no board in it",
		Ja: "テキストの中に盤面がありません",
	}
	tooManyBytes = phrase.Text{
		En: "the text has {got} bytes, and a board may have {most}",
		Ja: "テキストが{got}バイトと長すぎるので、{most}バイトまでにしてください",
	}
	tooManyCells = phrase.Text{
		En: "the text has over {most} cells and words, far more than a board",
		Ja: "テキストが{most}マス分より長いので、盤面を1つだけ入力してください",
	}
	zeroBytes = phrase.Text{
		En: "the text has zero bytes in it, as UTF-16 and pictures do: a board is UTF-8 text",
		Ja: "テキストとして読めないので、文字コードをUTF-8にして保存してください",
	}
	notUTF8 = phrase.Text{
		En: "line {line} is not UTF-8 text",
		Ja: "{line}行目が読めないので、文字コードをUTF-8にして保存してください",
	}
	openBracket = phrase.Text{
		En: "line {line} has a [ that is never closed",
		Ja: "{line}行目の「[」が閉じられていません",
	}
	notSquare = phrase.Text{
		En: "the board that starts on line {line} is {width} wide and {height} high, and must be square",
		Ja: "{line}行目から始まる盤面は横{width}マス・縦{height}マスで、正方形になっていません",
	}
)

// The faults of one line.
var (
	inLine = phrase.Text{
		En: "line {line}, {text}: {fault}",
		Ja: "{line}行目の{text}{fault}",
	}
	badLabel = phrase.Text{
		En: "{cell} is not one letter, a whole number or a coloured square; start a note with #",
		Ja: "にある{cell}はマスとして読めません。マスは英字1文字・整数・色の絵文字で書き、メモの行は先頭に#を付けてください",
	}
	wrongWidth = phrase.Text{
		En: "it is {got} wide, and the last row, {last}, is {size}: the text must end with a square board",
		Ja: "は{got}マスですが、最後の行{last}は{size}マスです。正方形の盤面で終わるように書いてください",
	}
	extraRow = phrase.Text{
		En: "it may be a row, and the board below it already has {size}: start a title, or a note under the board, with #",
		Ja: "を入れると盤面が{size}行より多くなります。タイトルや盤面の下のメモには、先頭に#を付けてください",
	}
	anotherGrid = phrase.Text{
		En: "a board starts here, and other rows follow it: give one board, and start a note under it with #",
		Ja: "から始まる盤面のあとに、別の行が続いています。盤面は1つだけにして、メモの行は先頭に#を付けてください",
	}
	wrongSize = phrase.Text{
		En: "it gives the size as {got}, and the rows are {size} wide: if it is a title, start it with #",
		Ja: "では大きさが{got}ですが、盤面の幅は{size}マスです。タイトルなら、先頭に#を付けてください",
	}
	otherStars = phrase.Text{
		En: "another line gives the number of stars as {stars}",
		Ja: "は、ほかの行にある星の数（{stars}）と合いません",
	}
	noStars = phrase.Text{
		En: "a board has one star at least: if it is a title, start it with #",
		Ja: "では星の数が0ですが、星は1つ以上必要です。タイトルなら、先頭に#を付けてください",
	}
	otherLink = phrase.Text{
		En: "it is not a link to a Star Battle puzzle",
		Ja: "は、スターバトルの問題のリンクではありません",
	}
	damagedLink = phrase.Text{
		En: "the link is cut short, or holds more than a board's borders: copy all of it again",
		Ja: "は、リンクが途中で切れているか、余分な文字が付いています。もう一度全体をコピーしてください",
	}
)
