// Package wordfile finds the words in a file, by the rule that shiritori.WordFile states.
//
// A row is a line split into cells (rows.go). A layout says which cells hold the name and its reading. The caller
// (stated.go) or the header (header.go) states it, and otherwise each row has the name first. Those cells give an entry (entry.go).
//
// Nothing but the header bears on how a row is read. A row that could be read in two ways is a [Fault] (faults.go).
package wordfile

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/asobi/asobi/internal/phrase"
)

// An Entry is a word as a file has it. Its Reading is "" if the name is read as written.
type Entry struct{ Name, Reading string }

// Entries yields each word of a text in order, or the fault of each row that has none.
// The columns are each a header, a number from 1, or "".
func Entries(text, nameColumn, readingColumn string) iter.Seq2[Entry, *Fault] {
	return func(yield func(Entry, *Fault) bool) {
		l, fault := findLayout(text, nameColumn, readingColumn)
		if fault != nil {
			yield(Entry{}, fault)
			return
		}
		hasTitle, hasWords := false, false
		for r := range rows(text, l.separators) {
			entry, fault := l.entry(r)
			switch {
			case r.fault == nil && slices.Equal(r.cells, l.header.cells): // it comes again in files that were joined
				continue
			case r.mayBeComment && (fault != nil || r.isLone()):
				continue
			case r.mayBeComment:
				fault = r.faultOf(maybeComment, r.first())
			case r.line < l.header.line && (fault != nil || !hasTitle && r.isLone()):
				hasTitle = true
				continue
			case r.line < l.header.line:
				fault = r.faultOf(aboveHeader, r.first())
			case !hasWords && l.header.cells == nil && mayBeHeader(r):
				fault = l.explain(r.faultOf(maybeHeader, r.first()), r, true)
			case fault != nil:
				fault = l.explain(fault, r, !hasWords)
			default:
				hasWords = true
			}
			if !yield(entry, fault) {
				return
			}
		}
	}
}

// explain adds the likely cause to a row's fault. One that comes before any word may show that the whole file is misunderstood.
func (l layout) explain(f *Fault, r row, beforeWords bool) *Fault {
	var advice *phrase.Text
	switch {
	case f.Kind == NotText:
		f.IsFatal = beforeWords
	case l.isStated:
	case r.isLone():
		if l.header.cells == nil && (beforeWords || strings.ContainsFunc(r.first(), unicode.IsSpace)) {
			advice = &markTheParts
		}
	case beforeWords && l.reading == none:
		f.IsFatal, f.Columns, advice = true, l.columns(r), &labelTheColumns
	}
	if f.Kind == Unreadable {
		f.Advice = advice
	}
	return f
}
