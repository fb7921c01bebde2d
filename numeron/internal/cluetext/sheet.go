package cluetext

import (
	"encoding/csv"
	"slices"
	"strings"
)

// A sheet is what a row of column names says about the rows below it.
type sheet struct {
	comma   rune   // 0 for spaces
	columns string // the kind of word that names each
}

func (s sheet) cells(line string) (cells []tokens) {
	texts := strings.Fields(line)
	if s.comma != 0 {
		row := csv.NewReader(strings.NewReader(line))
		row.Comma, row.LazyQuotes, row.TrimLeadingSpace = s.comma, true, s.comma != '\t'
		texts, _ = row.Read()
	}
	for _, text := range texts {
		cells = append(cells, split(text))
	}
	for len(cells) > 0 && len(cells[len(cells)-1]) == 0 {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// heading notes what a title says about columns, and whether it casts doubt on the order of counts that have no names.
func (r *reader) heading(line string) {
	var s sheet
	if i := strings.IndexAny(line, "\t,;|│┃、"); i >= 0 {
		s.comma = []rune(line[i:])[0]
	}
	var kinds []byte
	for _, cell := range s.cells(line) {
		kind := byte(unknown)
		if names := cell.only(countNames); len(names) > 0 && strings.Trim(names.shape(), names.shape()[:1]) == "" && (len(cell) == 1 || len(names[0].text) > 1) {
			kind = names[0].kind
		} else if words := cell.without("P"); len(cell) > 0 && len(words) <= 1 {
			kind = append(words, cell[0])[0].kind
		}
		kinds = append(kinds, kind)
	}
	s.columns = strings.Replace(string(kinds), "b", map[bool]string{true: "i", false: "e"}[slices.Contains(kinds, eat)], 1)
	count := func(kind string) int { return strings.Count(s.columns, kind) }
	names := split(line).only(countNames).shape()
	switch {
	case count("e") == 1 && count("i") == 1 && (count("g") > 0 || s.comma != 0 || holdsAny(s.columns[1:], "ei", "ie") && len(kinds) == 3):
		r.sheet, r.doubtsOrder = s, !strings.HasSuffix(s.columns, "ei")
	case count("g") > 0 && count("r") == 1 && count("e")+count("i") == 0:
		r.sheet = s
	case s.comma != 0 && len(kinds) == 3 && (kinds[1] == bite || kinds[2] == eat),
		r.Notation == Notes && (holdsAny(names, "ie", "ib", "be") || count("g") > 0 && len(kinds) >= 3 && len(names) < 2):
		r.doubtsOrder = true
	}
}

// row returns a row as the line "call answer", with the cell that names its player. It returns nil for a line
// that does not fit the columns, or that names an item.
func (s sheet) row(line string) (f, name tokens) {
	cells := s.cells(line)
	if len(cells) > len(s.columns) || len(cells) <= strings.LastIndexAny(s.columns, "ei") {
		return nil, nil
	}
	var calls []tokens
	var answer tokens
	for i, cell := range cells {
		switch kind := s.columns[i]; {
		case len(cell.only(items)) > 0, (kind == eat || kind == bite) && cell.shape() != "#":
			return nil, nil
		case kind == eat || kind == bite:
			answer = append(answer, token{kind: number, text: cell[0].text, gap: " "}, token{kind: kind})
		case kind == result && !strings.Contains(s.columns, "e"):
			answer = cell
		case kind == player || cell.shape() == "P":
			name = cell
		case kind == guess || !strings.Contains(s.columns, "g"):
			if start, end, found := cell.findCall(); found && end-start == len(cell) {
				calls = append(calls, cell)
			}
		}
	}
	if len(calls) != 1 {
		return nil, nil
	}
	return append(tokens{{kind: number, text: calls[0].joined()}}, answer...), name
}
