package wordfile

import "github.com/asobi/asobi/internal/phrase"

// What can be wrong with a line or a file, and advice that goes with it. {1} and {2} are a [Fault]'s facts.
var (
	NumberedRows = phrase.Text{
		En: `the name is a number: add a header, "no,name" if the rows are numbered or "name,reading" if these are the words`,
		Ja: "単語の列が数字なので、通し番号なら「番号,単語」、数字が単語なら「単語,読み」という見出し行を付けてください",
	}
	LongLine = phrase.Text{
		En: "the line has more than {1} MB",
		Ja: "1行の長さが上限の{1}MBを超えています",
	}
	ManyCells = phrase.Text{
		En: "the line has more than {1} columns",
		Ja: "列の数が上限の{1}列を超えています",
	}
	UnclosedQuote = phrase.Text{
		En: "a quote is never closed",
		Ja: `引用符（"）が閉じられていません`,
	}
	AfterQuote = phrase.Text{
		En: `"{1}" follows a closing quote: double any quote inside a quoted cell`,
		Ja: `引用符を閉じた後に「{1}」が続いているので、セルの中の引用符は「""」と2つ重ねてください`,
	}
	EmptyCell = phrase.Text{
		En: "the row has nothing in the word's column",
		Ja: "単語の列が空です",
	}
	SeveralLines = phrase.Text{
		En: "a word spans several lines: give each word a line of its own, and check the quotes",
		Ja: "言葉の途中に改行があるので、1行に1語ずつにして、引用符を確かめてください",
	}
	SeveralReadings = phrase.Text{
		En: `"{1}" may be several readings: put a / between them, or write one reading with no comma or space`,
		Ja: "「{1}」は読みが複数あるように見えるので、複数なら「/」で区切り、1つなら区切らずに書いてください",
	}
	SeveralWords = phrase.Text{
		En: `"{1}" may be several words: give each a line of its own, or add the header "name" if each line is one word`,
		Ja: "「{1}」は言葉が複数あるように見えるので、複数なら1行に1語ずつにし、1語なら「単語」という見出し行を付けてください",
	}
	SaidTwice = phrase.Text{
		En: `"{1}" may be a name and its reading: put a comma or tab between them`,
		Ja: "「{1}」は単語と読みが並んでいるように見えるので、カンマかタブで区切ってください",
	}
	OtherWord = phrase.Text{
		En: `"{1}" is not how "{2}" is read: give each word a line of its own, or name the columns in a header`,
		Ja: "「{1}」は「{2}」の読みではないようなので、1行に1語ずつにするか、見出し行を付けてください",
	}
	MaybeComment = phrase.Text{
		En: `"{1}" may start a comment or a word: start a comment with # and a space, or put the name in quotes`,
		Ja: "「{1}」がコメントか単語か分からないので、コメントなら「#」と空白で始め、単語なら引用符で囲んでください",
	}
	MaybeHeader = phrase.Text{
		En: `"{1}" may start a header or a word: make the first line the header "name,reading"`,
		Ja: "「{1}」が見出しか単語か分からないので、1行目を「単語,読み」という見出し行にしてください",
	}
	AboveHeader = phrase.Text{
		En: `"{1}" stands above the header, so it is taken for a title`,
		Ja: "「{1}」は見出し行より上にあるので、タイトルとして読み飛ばしました",
	}
	Unreadable     = phrase.Text{En: "{1} cannot be read as {2}", Ja: "{1}は{2}と読めません"}
	ColumnsInDoubt = phrase.Text{
		En: "it is not clear which columns hold the words and their readings: choose among {1}",
		Ja: "どの列が単語でどの列が読みか分からないので、{1}の中から指定してください",
	}
	NoSuchColumn = phrase.Text{
		En: `the file has no column "{1}": choose among {2}`,
		Ja: "「{1}」という列はないので、{2}の中から指定してください",
	}
	PartTheReading = phrase.Text{
		En: "put a comma or tab before a reading, and a # before a title",
		Ja: "読みの前にはカンマかタブを、タイトルの前には「#」を入れてください",
	}
	MarkTheTitle = phrase.Text{
		En: `start a title with #, and call a header's columns "name" and "reading"`,
		Ja: "タイトルなら「#」で始め、見出し行なら「単語,読み」としてください",
	}
	LabelTheReading = phrase.Text{
		En: `no column called "reading" or 読み is in use`,
		Ja: "読みの列があれば、見出しを「読み」にしてください",
	}
	FineIfAHeader = phrase.Text{
		En: "if this line is a title or a header, nothing is lost",
		Ja: "タイトルや見出しの行なら、そのままで問題ありません",
	}
)
