package wordfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// habits are what most rows of a file do. A space or a sign in one cell may or may not belong to its word,
// and the other rows tell which.
type habits struct {
	partsReadings bool // as a roster parts the family name from the given one
	partsLines    bool // so the mark may be the file's separator, as in りんご ごりら
	marksLines    bool // so the sign is a bullet, and does not make a heading
}

func findHabits(rows Scanner, l layout) habits {
	const enough = 100 // rows; to tell a half from a few needs fewer than a survey
	if l.isByRow {
		l.name, l.reading = 0, 1
	}
	var seen, readings, parted, marked int
	for row, err := range rows.All() {
		if err != nil || row.HasHash {
			continue
		}
		e, _, _ := entryOf(row, cellAt(row.Cells, l.name), cellAt(row.Cells, l.reading))
		if n, isEachWhole := partsOf(e); n > 1 && !isEachWhole {
			readings++
		}
		if isParted(row.first()) && row.filled() == 1 {
			parted++
		}
		if isMarked(row.first()) {
			marked++
		}
		if seen++; seen == enough {
			break
		}
	}
	return habits{partsReadings: 2*readings >= seen, partsLines: 2*parted > seen, marksLines: 2*marked > seen}
}

// Commas and partings stand between things. Dots stand within names too.
const commas, partings, dots = ",，、､", "|｜:：=＝<>→⇒", "・･"

func isGap(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(commas+partings+dots, r) }

// inside returns text from its first letter to its last.
func inside(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

// partsOf returns how many parts a reading has, and whether each is long enough to read the whole name.
func partsOf(e Entry) (n int, isEachWhole bool) {
	parts := strings.FieldsFunc(inside(e.Reading), isGap)
	length := utf8.RuneCountInString(e.Name)
	return len(parts), !slices.ContainsFunc(parts, func(part string) bool { return utf8.RuneCountInString(part) < length })
}

// mayBeSeveral reports whether a reading is parted and its name gives no reason for that. A name that is parted
// too is a reason. For a space or a dot, so is a part too short to be the whole reading, as in やまだ たろう for 山田太郎.
func (h habits) mayBeSeveral(e Entry) bool {
	reading := inside(cmp.Or(e.Reading, e.Name))
	switch {
	case spelling.IsReading(reading):
		return false
	case strings.ContainsAny(reading, commas):
		return !strings.ContainsAny(e.Name, commas) || isKana(e.Name)
	case strings.ContainsAny(reading, partings+"「『") || strings.Contains(reading, " - "):
		return !strings.ContainsAny(e.Name, partings+dots+"「『-゠")
	}
	n, isEachWhole := partsOf(e)
	return n > 1 && isEachWhole && !h.partsReadings && !strings.ContainsFunc(e.Name, isGap)
}

// checkLoneName refuses a name that has a line to itself and may not be one word. Quotes say that it is.
func (h habits) checkLoneName(row Row) *Fault {
	switch name := row.first(); {
	case row.filled() > 1, strings.HasPrefix(strings.TrimSpace(row.Text), `"`):
	case h.partsLines && isParted(name):
		return faultAt(row, SeveralWords, name)
	case !h.marksLines && isMarked(name):
		return faultAt(row, MaybeComment, name)
	}
	return nil
}

// isParted reports whether a space or a parting stands between the letters of a cell, its notes aside.
func isParted(cell string) bool {
	word, _ := spelling.Written(withoutComment(cell))
	return strings.ContainsFunc(inside(word), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(partings, r) })
}

// isMarked reports whether a cell is set off as a heading is: 【どうぶつ】, ■どうぶつ, // どうぶつ or どうぶつ:.
func isMarked(cell string) bool {
	first, _ := utf8.DecodeRuneInString(cell)
	return spelling.IsNote(cell) || strings.ContainsRune("■□◆◇●○▼▽※*＊=＝/／", first) || strings.HasPrefix(cell, "--") ||
		strings.TrimRight(cell, ":：") != cell
}

// isSaidTwice reports whether a cell is a kana name and then its reading, as in ネコ ねこ, and not one word.
func isSaidTwice(cell string) bool {
	parts := strings.FieldsFunc(cell, isGap)
	return len(parts) == 2 && parts[0] != parts[1] && spelling.Of(parts[0]) == spelling.Of(parts[1])
}
