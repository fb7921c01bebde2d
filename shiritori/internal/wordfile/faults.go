package wordfile

import "github.com/asobi/asobi/internal/phrase"

// A Fault says why a row, or the whole file, cannot be used.
type Fault struct {
	Line    int // counted from 1
	Kind    Kind
	Says    phrase.Phrase // for Unclear and TooLarge
	Advice  *phrase.Text
	Entry   Entry    // for Unreadable
	Columns []string // the header or the first row, if the columns are in doubt
	Missing string   // the caller's column that is not there
	IsFatal bool     // whether the other rows cannot be trusted either
}

// A Kind is what a caller may want to tell apart.
type Kind int

const (
	Unclear Kind = iota
	Unreadable
	TooLarge
	NotText
	ColumnsInDoubt
)

func (r row) faultOf(says phrase.Text, cell string) *Fault {
	return &Fault{Line: r.line, Says: says.With(phrase.Facts{"cell": phrase.Quote(cell)})}
}

var (
	longLine = phrase.Text{En: "the line has more than {most} MB", Ja: "1行の長さが上限の{most}MBを超えています"}.
			With(phrase.Facts{"most": phrase.Int(MaxRowBytes >> 20)})
	emptyCell = phrase.Text{En: "the row has nothing in the word's column", Ja: "単語の列が空です"}
	badQuotes = phrase.Text{
		En: "a quote is out of place: put quotes right around a cell, and double any inside it",
		Ja: `引用符（"）の位置がおかしいので、セル全体を囲み、セルの中では「""」と2つ重ねてください`,
	}
	severalLines = phrase.Text{
		En: "a word spans several lines: give each word a line of its own, and check the quotes",
		Ja: "言葉の途中に改行があるので、1行に1語ずつにして、引用符を確かめてください",
	}
	severalReadings = phrase.Text{
		En: "{cell} may be several readings: put a / between them, or write one reading with no comma or space",
		Ja: "{cell}は読みが複数あるように見えるので、複数なら「/」で区切り、1つなら区切らずに書いてください",
	}
	notOneWord = phrase.Text{
		En: "{cell} may not be one word: start a heading with #, give each word a line of its own, or put one word in quotes",
		Ja: `{cell}は1つの言葉に見えないので、見出しなら「#」で始め、複数なら1行に1語ずつにし、1語なら引用符（"）で囲んでください`,
	}
	numberedRows = phrase.Text{
		En: `{cell} may be a row's number: add a header, "no,name" if it is or "name,reading" if it is a word`,
		Ja: "{cell}は通し番号のようなので、番号なら「番号,単語」、単語なら「単語,読み」という見出し行を付けてください",
	}
	maybeTranslation = phrase.Text{
		En: `{cell} may be a translation: add a header, "meaning,name" if it is or "name,reading" if it is a word`,
		Ja: "{cell}は訳語のようなので、訳なら「意味,単語」、単語なら「単語,読み」という見出し行を付けてください",
	}
	otherWord = phrase.Text{
		En: `what follows {cell} is not its reading: give each word a line of its own, or label the columns in a header such as "name,reading"`,
		Ja: "{cell}の後ろがその読みではないようなので、1行に1語ずつにするか、「単語,読み」のような見出し行を付けてください",
	}
	maybeComment = phrase.Text{
		En: "{cell} may start a comment or a word: start a comment with # and a space, or put the name in quotes",
		Ja: "{cell}がコメントか単語か分からないので、コメントなら「#」と空白で始め、単語なら引用符で囲んでください",
	}
	maybeHeader = phrase.Text{
		En: `{cell} may start a header or a word: make the first line a header with both "name" and "reading"`,
		Ja: "{cell}が見出しか単語か分からないので、1行目を「単語」と「読み」のある見出し行にしてください",
	}
	aboveHeader = phrase.Text{
		En: "{cell} stands above the header: move a word below it, and start a title with #",
		Ja: "{cell}は見出し行より上にあるので、単語なら下に移し、タイトルなら「#」で始めてください",
	}

	markTheParts = phrase.Text{
		En: "put a comma or tab before a reading, and a # before a title",
		Ja: "読みの前にはカンマかタブを、タイトルの前には「#」を入れてください",
	}
	labelTheColumns = phrase.Text{
		En: `in a table, a header should call the columns "name" and "reading"`,
		Ja: "表なら、見出し行で列の名前を「単語」「読み」としてください",
	}
)
