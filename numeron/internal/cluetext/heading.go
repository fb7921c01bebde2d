package cluetext

import (
	"encoding/csv"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// cutRules takes the rules that a line states out of it, and sets them. It fails on a rule's word in any other form.
func (f tokens) cutRules(rules *codespace.Rules) (rest tokens, ok bool) {
	if f.shape() == "a#" {
		rules.Without = codespace.AllDigits
		for _, card := range f[1].text {
			rules.Without &^= 1 << (card - '0')
		}
		return nil, len(f[1].text) == rules.CardCount()
	}
	// An English "no" denies the rule straight after it. Any other denies the rule before it.
	deniesNext := func(i int) bool {
		return f.at(i).kind == no && f[i].text[0] < utf8.RuneSelf && f.at(i+1).is("sz") && strings.Trim(f[i+1].gap, " -") == ""
	}
	for i := 0; i < len(f); i++ {
		t, before, after := f[i], f.at(i-1), f.at(i+1)
		switch isOn := !deniesNext(i-1) && (after.kind != no || deniesNext(i+1)); {
		case t.kind == number && after.kind == digits && isLength(t.value()) && strings.Trim(after.gap, " -") == "":
			rules.Length, i = t.value(), i+1
		case t.kind == digits && after.kind == number && isLength(after.value()):
			rules.Length, i = after.value(), i+1
		case t.kind == digits && (i == 0 || before.kind == number), t.kind == cards && after.kind == number && len(after.text) > 1,
			t.is("sz") && isOn && after.kind != yes && f.text() != "repeats":
			return nil, false
		case t.kind == repeats:
			rules.Repeats = isOn
		case t.kind == leadingZero:
			rules.NoLeadingZero = !isOn
		default:
			rest = append(rest, t)
		}
	}
	return rest, !rest.has("np") || !rest.has("0") && rest.only("#").text() != "0" // "no zeros" is a rule too
}

// Shuffle and Slash are marked as clues by their names alone, so a word that starts or ends as they do may be one, mistyped.
var nearShuffle = regexp.MustCompile(`^(s[hu]+f|シ[ャヤァ]?[ッツ]?フ|シャッ.?ル?$)|^.?huff?le$`)
var nearSlash = regexp.MustCompile(`^(sl.{0,4}|.{1,4}sh|スラ.{0,4}|.{1,3}ッシュ)$`)

// isTitle reports whether a line has no part of a clue in it, since a clue lost in silence would spoil the whole game.
func (f tokens) isTitle() bool {
	for i, t := range f {
		after, isYear := f.at(i+1), len(t.text) == 4 && strings.HasPrefix(t.text, "20")
		isCount := after.is(countNames) && (after.gap == "" || len(after.text) > 1 || f.at(i+2).kind == number)
		isPlainPair := t.text+after.text == "09" || after.gap == "/" && len(f.only("#")) == 2 // 0-9, or a day such as 12/31
		if t.isCall() && !isYear || t.kind == number && (isCount || after.is("#ohln") && !isPlainPair) ||
			nearShuffle.MatchString(t.text) || after.kind == number && nearSlash.MatchString(t.text) {
			return false
		}
	}
	return true
}

// A sheet is what a row of column names says about the rows below it.
type sheet struct {
	comma   string // "" for spaces
	columns string // the kind of word that names each
}

var commas = regexp.MustCompile("[\t,;|│┃、]")

func (s sheet) cells(line string) (cells []tokens) {
	texts := strings.Fields(line)
	if s.comma != "" {
		row := csv.NewReader(strings.NewReader(strings.TrimRight(line, s.comma+" ")))
		row.Comma, row.LazyQuotes, row.TrimLeadingSpace = []rune(s.comma)[0], true, s.comma != "\t"
		texts, _ = row.Read()
	}
	for _, text := range texts {
		cells = append(cells, split(text))
	}
	return cells
}

// noteColumns takes a heading that names both counts as the columns. Counts then need their names under one that
// puts Bite first or, in notes, under one that may be columns in words that we do not know.
func (r *reader) noteColumns(line string) {
	s := sheet{comma: commas.FindString(line)}
	for _, cell := range s.cells(line) {
		if words := cell.only("eibgr"); len(words) == 1 && (len(cell) == 1 || len(words[0].text) > 1) {
			s.columns += words.shape()
		} else {
			s.columns += (cell.only("P").shape() + "w")[:1]
		}
	}
	has := func(kind string) bool { return strings.Contains(s.columns, kind) }
	s.columns = strings.Replace(s.columns, "b", map[bool]string{true: "i", false: "e"}[has("e")], 1)
	names := split(line).only(countNames).shape()
	switch eatFirst := strings.Contains(names, "ei") || names == "eb" || names == "bi"; {
	case strings.Count(s.columns, "e") == 1 && strings.Count(s.columns, "i") == 1 && (has("g") || s.comma != ""):
		r.sheet, r.doubtsOrder = s, !strings.HasSuffix(s.columns, "ei")
	case len(s.columns) == 3 && (s.comma != "" && (s.columns[1] == bite || s.columns[2] == eat) || s.columns[1:] == "ie"),
		r.Notation == Notes && (names == "ie" || names == "ib" || names == "be"),
		r.Notation == Notes && len(s.columns) >= 3 && !eatFirst && !has("r") && !strings.ContainsAny(line, "0123456789"):
		r.doubtsOrder = true
	}
}

// row returns a row's call, and the cell that names its player. A line that does not fit the columns, or names an item, is no row.
func (s sheet) row(line string) (call Clue, name tokens, ok bool) {
	if s.columns == "" {
		return Clue{}, nil, false
	}
	calls, counts := tokens{}, map[byte]int{}
	for i, cell := range s.cells(line) {
		if i >= len(s.columns) || cell.withHighLow().has(items) {
			return Clue{}, nil, false
		}
		start, end, found := cell.findCall()
		switch kind := s.columns[i]; {
		case (kind == eat || kind == bite) && cell.shape() == "#":
			counts[kind] = cell[0].value()
		case kind == 'P' || len(cell) == 1 && cell.has(players):
			name = cell
		case found && end-start == len(cell) && (kind == guess || !strings.Contains(s.columns, "g")):
			calls = append(calls, token{text: cell.text()})
		}
	}
	return Clue{Number: calls.text(), Eat: counts[eat], Bite: counts[bite]}, name, len(calls) == 1 && len(counts) == 2
}
