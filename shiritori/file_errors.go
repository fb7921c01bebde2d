package shiritori

import (
	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/shiritori/internal/wordfile"
)

const maxFileBytes = 64 << 20

// ErrNotUTF8 reports a file that cannot be taken as text.
var ErrNotUTF8 = fail(nil, phrase.Text{
	En: `the file is not UTF-8 text: save it as "CSV UTF-8", or decode Shift_JIS with japanese.ShiftJIS of golang.org/x/text`,
	Ja: "UTF-8のテキストではないので、「CSV UTF-8」形式で保存し直してください",
})

var (
	cannotRead     = phrase.Text{En: "reading the word list failed: {cause}", Ja: "単語リストのファイルを読み込めませんでした（{cause}）"}
	fileTooLarge   = phrase.Text{En: "the file has more than {most} MB", Ja: "ファイルの大きさが上限の{most}MBを超えています"}
	fileHasNoWords = phrase.Text{En: "the file has no words that can be read", Ja: "ファイルに読める言葉が1つもありません"}
	atLine         = phrase.Text{En: "line {line}: {fault}", Ja: "{line}行目：{fault}"}
	withAdvice     = phrase.Text{En: "{fault} ({advice})", Ja: "{fault}（{advice}）"}
	oneColumn      = phrase.Text{En: "{number} {cell}", Ja: "{number}列目{cell}"}
	noSuchColumn   = phrase.Text{
		En: "the file has no column {column}: choose among {columns}",
		Ja: "{column}という列はないので、{columns}の中から指定してください",
	}
	columnsInDoubt = phrase.Text{
		En: "it is not clear which columns hold the words and their readings: choose among {columns}",
		Ja: "どの列が単語でどの列が読みか分からないので、{columns}の中から指定してください",
	}
	moreColumns = phrase.Text{En: "{columns} and others", Ja: "{columns}など"}
)

// A LineError says where [ReadWords] stopped, or what [WordFile.Read] skipped.
type LineError struct {
	Line int   // counted from 1, as an editor shows it
	Err  error // wraps a *WordError if a word is at fault
}

func (e *LineError) Error() string { return phrase.ErrorText(pkg, e.says()) }

func (e *LineError) says() phrase.Phrase {
	if e == nil {
		return isNilPhrase("*LineError")
	}
	return atLine.With(phrase.Facts{"line": phrase.Int(e.Line), "fault": saying(e.Err)})
}

// Unwrap returns e.Err.
func (e *LineError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.Err
}

// A ColumnError says that it is not clear which columns of a file hold the words, or that one that
// a [WordFile] names is not there.
type ColumnError struct {
	Columns []string // the cells of the header, or else of the first row
	Missing string   // the column that is not there, if that is the fault
}

func (e *ColumnError) Error() string { return phrase.ErrorText(pkg, e.says()) }

func (e *ColumnError) says() phrase.Phrase {
	if e == nil {
		return isNilPhrase("*ColumnError")
	}
	const mostShown = 20
	var shown []phrase.Phrase
	for i, cell := range e.Columns[:min(len(e.Columns), mostShown)] {
		shown = append(shown, oneColumn.With(phrase.Facts{"number": phrase.Int(i + 1), "cell": phrase.Quote(cell)}))
	}
	var columns phrase.Phrase = phrase.Commas(shown...)
	if len(e.Columns) > mostShown {
		columns = moreColumns.With(phrase.Facts{"columns": columns})
	}
	if e.Missing != "" {
		return noSuchColumn.With(phrase.Facts{"column": phrase.Quote(e.Missing), "columns": columns})
	}
	return columnsInDoubt.With(phrase.Facts{"columns": columns})
}

func lineError(f *wordfile.Fault) *LineError {
	var err error
	switch f.Kind {
	case wordfile.Unreadable:
		_, unreadable := Word(f.Entry).filled()
		err = unreadable.inList()
	case wordfile.ColumnsInDoubt:
		err = &ColumnError{f.Columns, f.Missing}
	case wordfile.NotText:
		return &LineError{f.Line, ErrNotUTF8}
	case wordfile.TooLarge:
		err = fail(ErrTooLarge, f.Says)
	default:
		err = fail(nil, f.Says)
	}
	if f.Advice != nil {
		err = fail(err, withAdvice.With(phrase.Facts{"fault": saying(err), "advice": f.Advice}))
	}
	return &LineError{f.Line, err}
}
