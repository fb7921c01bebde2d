package wordfile

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

const (
	// A survey reads this far, which tells a column's nature as well as the whole file would.
	surveyRows, surveyCells = 1000, 50_000
	// fewRows is the least that show whether a column repeats itself. 橋, 箸 and 端 share a reading by right.
	fewRows = 8
)

// A survey is the first rows of a file, by which its columns are told apart.
type survey struct {
	rows  []Row
	width int
}

func newSurvey(rows Scanner) (s survey) {
	cells := 0
	for row, err := range rows.All() {
		if err == nil && !row.HasHash {
			s.rows, s.width = append(s.rows, row), max(s.width, len(row.Cells))
		}
		if cells += 1 + len(row.Cells); len(s.rows) == surveyRows || cells >= surveyCells {
			break
		}
	}
	return s
}

// count returns in how many rows a column is filled, and how many of those cells pass a test.
func (s survey) count(column int, test func(cell string) bool) (filled, passed int) {
	for _, row := range s.rows {
		if cell := cellAt(row.Cells, column); cell != "" {
			if filled++; test(cell) {
				passed++
			}
		}
	}
	return filled, passed
}

// mostly reports whether over half of a column's filled cells pass a test.
func (s survey) mostly(column int, test func(cell string) bool) bool {
	filled, passed := s.count(column, test)
	return 2*passed > filled
}

// distinct returns in how many rows a column is filled, and how many different cells of it pass a test.
func (s survey) distinct(column int, test func(cell string) bool) (filled, passed int) {
	seen := map[string]bool{}
	return s.count(column, func(cell string) bool {
		isNew := !seen[cell]
		seen[cell] = true
		return isNew && test(cell)
	})
}

func anyCell(string) bool { return true }

// isFull reports whether a column is filled in at least half of the rows.
func (s survey) isFull(column int) bool {
	filled, _ := s.count(column, anyCell)
	return 2*filled >= len(s.rows)
}

// varies reports whether a column differs from row to row, as words do and their kinds or prefectures do not.
func (s survey) varies(column int) bool {
	seen, rows := map[string]bool{}, map[string]bool{}
	for _, row := range s.rows {
		if cell := cellAt(row.Cells, column); cell != "" {
			seen[cell], rows[row.Text] = true, true // a row that is there twice counts once
		}
	}
	return len(rows) > 0 && (len(rows) < fewRows || 2*len(seen) > len(rows))
}

// A match is what a column of names has to do with a column of readings.
type match int

const (
	unrelated match = iota // its kana are not in the readings, or it is numbers or empty
	foreign                // it may as well be a translation: Latin letters, or kanji beside loanwords
	respelt                // it is the same kana again
	kanji                  // it has only kanji, which might be read so
	spelt                  // it has kanji, and its kana are in the readings
)

// loanKana are in no kanji's own reading. Kanji beside many words that have them may be Chinese.
const loanKana = "ーァィゥェォヴ"

// match compares two columns in the rows that have both.
func (s survey) match(name, reading int) match {
	var rows [spelt + 1]int
	hasKanji, loanwords := false, 0
	for _, row := range s.rows {
		cell, sound := cellAt(row.Cells, name), cellAt(row.Cells, reading)
		if cell == "" || isNumber(cell) {
			continue
		}
		if sound = speltCell(sound); spelling.IsReading(sound) {
			m := matchWord(cell, sound)
			rows[m]++
			hasKanji = hasKanji || m > respelt
			if m == kanji && strings.ContainsAny(sound, loanKana) {
				loanwords++
			}
		}
	}
	// A few names in kanji have kana that are not read as written, as in 霞ヶ関, and a few are loanwords, as 珈琲 is.
	const oddShare = 10
	switch agreed := rows[spelt] + rows[respelt]; {
	case agreed > rows[unrelated] && hasKanji:
		return spelt
	case agreed > rows[unrelated]:
		return respelt
	case rows[kanji] > max(rows[foreign], oddShare*(rows[unrelated]+loanwords)):
		return kanji
	case rows[foreign] > rows[unrelated], loanwords > 0 && rows[kanji] > oddShare*rows[unrelated]:
		return foreign
	}
	return unrelated
}

func matchWord(name, reading string) match {
	written := speltCell(name)
	if spelling.IsReading(written) {
		if isOtherWord(name, reading) {
			return unrelated
		}
		return respelt
	}
	m, left := foreign, strings.Map(kana.Sound, reading)
	for _, r := range written {
		var found bool
		switch {
		case unicode.Is(unicode.Han, r):
			m = max(m, kanji)
		case !kana.IsForeign(r) && r != kana.Long:
			if _, left, found = strings.Cut(left, string(kana.Sound(r))); !found {
				return unrelated
			}
			m = spelt
		}
	}
	if m == kanji && utf8.RuneCountInString(written) > utf8.RuneCountInString(reading)+1 { // 百舌鳥 is もず
		return unrelated
	}
	return m
}

// isAttribute reports whether a column has something in it other than the readings of the names.
func (s survey) isAttribute(column, name int) bool {
	filled, _ := s.count(column, anyCell)
	return filled > 0 && (!s.varies(column) || s.match(name, column) == unrelated)
}

var number = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?i:#|no\.? ?)?\d[\d.,-]*$`) })

// isNumber reports whether cell is such as 25, #025, No.25 or 003-1.
func isNumber(cell string) bool {
	last, _ := utf8.DecodeLastRuneInString(cell)
	return (unicode.IsDigit(last) || last == '.') && number().MatchString(typed.Narrow(cell))
}

func isHiragana(cell string) bool {
	return isKana(cell) && !strings.ContainsFunc(cell, func(r rune) bool { return r != 'ヴ' && unicode.Is(unicode.Katakana, r) })
}

var partOfSpeech = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\p{Han}{0,3}[^品]詞|\p{Han}{0,3}[人地]名|固有|[姓名]$|組織$|短縮|顔文字|単漢字|独立語|その他$|サジェスト|ja-JP$)`)
})

// isIMERow reports whether a row is an input method's: a reading in hiragana, a word, and its part of speech.
func isIMERow(row Row) bool {
	c := row.Cells
	return len(c) >= 3 && c[1] != "" && isHiragana(c[0]) && !isHiragana(c[1]) && partOfSpeech().MatchString(c[2])
}

func (s survey) isIME() bool {
	votes := 0
	for _, row := range s.rows {
		if isIMERow(row) {
			votes++
		} else if len(row.Cells) > 1 {
			votes--
		}
	}
	return votes > 0
}

// firstWide returns the first row with several cells, which passes over titles, or else the first row.
func (s survey) firstWide() Row {
	if len(s.rows) == 0 {
		return Row{}
	}
	return s.rows[max(0, slices.IndexFunc(s.rows[:min(len(s.rows), 2*maxTitleRows)], func(row Row) bool { return row.filled() > 1 }))]
}

// maybeHeader returns the line of a first row that is a lone label, or is the odd one out in a column
// of numbers, of kinds, or of one script. Otherwise it returns 0.
func (s survey) maybeHeader() int {
	if len(s.rows) > 0 && len(s.rows[0].Cells) == 1 && isLabel(s.rows[0].Cells[0]) {
		return s.rows[0].Line
	}
	row := s.firstWide()
	if s.width == 1 && len(s.rows) >= fewRows {
		if _, alike := s.count(0, func(cell string) bool { return isHiragana(cell) == isHiragana(row.first()) }); alike == 1 {
			return row.Line
		}
	}
	for column, cell := range row.Cells {
		if filled, numbers := s.count(column, isNumber); numbers > 1 && numbers == filled-1 && strings.ContainsFunc(cell, unicode.IsLetter) && !isNumber(cell) {
			return row.Line
		}
		if len(s.rows) >= fewRows && s.isFull(column) && !s.varies(column) && slices.Equal(s.unrepeated(column), []string{cell}) {
			return row.Line
		}
	}
	return 0
}

// unrepeated returns the cells that stand only once in a column, in any order.
func (s survey) unrepeated(column int) (cells []string) {
	times := map[string]int{}
	for _, row := range s.rows {
		times[cellAt(row.Cells, column)]++
	}
	for cell, n := range times {
		if n == 1 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// columnFault lists the columns by their header, or else by their first cells.
func (s survey) columnFault(header Row, kind phrase.Text, facts ...string) *Fault {
	if header.Cells == nil {
		header = s.firstWide()
	}
	err := faultAt(header, kind, facts...)
	err.Columns = header.Cells
	return err
}
