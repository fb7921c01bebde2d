package shiritori

import (
	"strconv"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/shiritori/internal/wordfile"
)

const maxFileBytes = 64 << 20

// ErrNotUTF8 reports a file that cannot be taken as text.
var ErrNotUTF8 = fail(nil, phrase.Text{
	En: `the text is not UTF-8: save it as "CSV UTF-8", or decode Shift_JIS with japanese.ShiftJIS of golang.org/x/text`,
	Ja: "文字コードがUTF-8ではないので、「CSV UTF-8」形式で保存し直してください",
})

var (
	cannotRead     = phrase.Text{En: "reading the word list failed: {cause}", Ja: "単語リストのファイルを読み込めませんでした（{cause}）"}
	fileTooLarge   = phrase.Text{En: "the file has more than {most} MB", Ja: "ファイルの大きさが上限の{most}MBを超えています"}
	fileHasNoWords = phrase.Text{En: "the file has no words that can be read", Ja: "ファイルに読める言葉が1つもありません"}
	fileHasNUL     = phrase.Text{
		En: `the file is not UTF-8 text, and may be a workbook or UTF-16: save it as "CSV UTF-8"`,
		Ja: "テキストとして読めないファイルなので、「CSV UTF-8」形式で保存し直してください",
	}
	atLine      = phrase.Text{En: "line {line}: {fault}", Ja: "{line}行目：{fault}"}
	withAdvice  = phrase.Text{En: "{fault} ({advice})", Ja: "{fault}（{advice}）"}
	oneColumn   = phrase.Text{En: "{number} {cell}", Ja: "{number}列目{cell}"}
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
		return wordfile.NoSuchColumn.With(phrase.Facts{"1": phrase.Typed(e.Missing), "2": columns})
	}
	return wordfile.ColumnsInDoubt.With(phrase.Facts{"1": columns})
}

func lineError(f *wordfile.Fault) *LineError {
	facts := phrase.Facts{}
	for i, fact := range f.Facts {
		facts[strconv.Itoa(i+1)] = phrase.Typed(fact)
	}
	var err error
	switch f.Kind {
	case wordfile.Unreadable:
		_, unreadable := Word{f.Facts[0], f.Facts[1]}.filled()
		err = unreadable.inList()
	case wordfile.ColumnsInDoubt:
		err = &ColumnError{Columns: f.Columns}
	case wordfile.NoSuchColumn:
		err = &ColumnError{Columns: f.Columns, Missing: f.Facts[0]}
	case wordfile.LongLine, wordfile.ManyCells:
		err = fail(ErrTooLarge, f.Kind.With(facts))
	default:
		err = fail(nil, f.Kind.With(facts))
	}
	if f.Advice != (phrase.Text{}) {
		err = fail(err, withAdvice.With(phrase.Facts{"fault": saying(err), "advice": f.Advice}))
	}
	return &LineError{f.Line, err}
}
