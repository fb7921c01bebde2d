package cluetext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Clue is a clue as it was written. Its numbers may be out of range.
type Clue struct {
	Item            codespace.Items // 0 for a call
	Number          string
	Eat, Bite       int
	Position, Digit int    // Digit is also Slash's answer
	Halves          string // H or L for each card, or for the one that was changed
	Found, Bare     bool   // by a Target; a HighLow or a Slash without its answer
}

func (c Clue) wins() bool { return c.Number != "" && c.Eat == len(c.Number) }

// findCall returns where a line's call is: its first number of 3 to 5 digits, written together or evenly apart.
func (f tokens) findCall() (start, end int, found bool) {
	for i, t := range f {
		if t.isCall() {
			return i, i + 1, true
		}
		if end = i + f[i:].digitRun(); end-i >= codespace.MinLen && !strings.HasSuffix(t.gap, "#") {
			if name := f.at(end); name.is(countNames) && (name.gap == "" || name.gap == " " && len(f[end:].only("#")) < len(f[end:].only(countNames))) {
				end-- // the last digit of "1 2 3 0 eat 1 bite" is a count
			}
			// A digit just before is a turn's number only if a mark says so, as in "1: 2 3 4", and not in "1  2 3 4".
			return i, end, isLength(end-i) && (end-i == codespace.MinLen || f[i+1].gap == f[i+2].gap) && (!f.at(i-1).isDigit() || strings.ContainsAny(t.gap, ":.|()[]"))
		}
	}
	return 0, 0, false
}

var (
	// The ways to write counts and their names. The first name goes with the first count.
	answers     = regexp.MustCompile(`^(#[eib]#[eib]|[eib]#[eib]#|[eib]{2}##?|##([eib]{2})?|#[eib]|[eib]#)$`)
	wholeAnswer = regexp.MustCompile(`^[^#eib]*[#eib]{4}`) // all in one piece, with any words before it
	anyAnswer   = regexp.MustCompile(`#[eib]|[eib]#|###`)
	lastName    = regexp.MustCompile(`[PM]#?$`) // a player that ends the line, as "(CPU)" does
)

// separators may part two counts that have no names. Any other symbol may be a name, as a black or white dot is.
const separators = " \t,;:|│┃/-‐–—−ー、・。=>→&`\"'()[]「」"

// call reads a call and its answer, and returns the label that may name its player.
func (r *reader) call(f tokens) (c Clue, label tokens, problem phrase.Phrase) {
	start, end, found := f.findCall()
	slip := func(t token, gap string) bool { return t.is("wl") && len(t.text) == 1 && gap == "" } // as the letter O is in O123
	if !found || slip(f.at(start-1), f[start].gap) || slip(f.at(end), f.at(end).gap) {
		return c, nil, badCall
	}
	label = f[:start]
	answer, rest := f[end:].without("?rcq").cutAnswer()
	counts, names := answer.only("#"), answer.only(countNames)
	if len(names) == 2 && len(counts) == 1 && len(counts[0].text) == 2 { // "bulls and cows? 12"
		counts = tokens{{text: counts[0].text[:1]}, {text: counts[0].text[1:]}}
	}
	c = Clue{Number: f[start:end].text(), Eat: counts.at(0).value(), Bite: counts.at(1).value()}
	if names.at(0).kind == bite || names.at(1).kind == eat {
		c.Eat, c.Bite = c.Bite, c.Eat
	}
	switch shape := names.shape(); {
	case !answers.MatchString(answer.shape()), len(names) == 2 && (len(counts) != 2 || shape[0] == shape[1]):
		return c, nil, badCall
	case r.mayStartWithTurn(label, f[start:end]):
		return c, nil, turnOrDigit
	case len(names) == 2, shape == "e" && c.wins():
	case shape == "b":
		return c, nil, loneB
	case len(rest) > 0, len(names) == 1 && (r.Notation == Stored || label.has(countNames) && label.has("#")),
		len(names) == 0 && strings.Trim(counts[1].gap, separators) != "":
		return c, nil, unnamedCounts
	case len(names) == 0 && (r.doubtsOrder || len(label.only(countNames).text()) > 1):
		return c, nil, unknownOrder
	}
	return c, slices.Concat(label, rest[len(rest)-len(lastName.FindString(rest.shape())):]), nil
}

// cutAnswer parts the counts and their names from the rest. A number after a whole answer belongs to the rest
// if it starts no second answer, and stands clear: in brackets, or apart where the answer is close, as in "1H2B 252".
func (f tokens) cutAnswer() (answer, rest tokens) {
	n := len(wholeAnswer.FindString(f.shape()))
	gap, within := f.at(n).gap, f.at(n-3).gap
	isClear := strings.ContainsAny(gap, "([") || strings.TrimSpace(within) == "" && len(gap) > len(within) && !strings.ContainsAny(gap, ":=")
	if n > 0 && !anyAnswer.MatchString(f[n:].shape()) && (f.at(n).kind != number || isClear) {
		return f[n-4 : n], slices.Concat(f[:n-4], f[n:])
	}
	return f.only("#eib"), f.without("#eib")
}

// mayStartWithTurn reports whether the call that would give notes their length could be a turn's number and a shorter call.
func (r *reader) mayStartWithTurn(label, call tokens) bool {
	return r.Notation == Notes && r.rules.Length == 0 && r.caller == nil && len(call) > codespace.MinLen &&
		call[0].value() <= len(r.lines)+1 && !label.has("#o") && !strings.ContainsAny(call[0].gap+call[1].gap, "([-")
}

// item reads the item that name names. Its facts, and nothing else, must follow.
func (r *reader) item(name token, facts tokens) (c Clue, problem phrase.Phrase) {
	c.Item, facts = name.item(), facts.without("yrg")
	if shape := string(name.kind) + facts.shape(); shape == "D#o" || shape == "To#" {
		slices.Reverse(facts) // an ordinal is the position, wherever it stands
	}
	var position token
	switch shape := string(name.kind) + facts.shape(); {
	case shape == "D##", shape == "Do#":
		position, c.Digit = facts[0], facts[1].value()
	case shape == "T##", shape == "T#o":
		c.Digit, position, c.Found = facts[0].value(), facts[1], true
	case shape == "T#n", shape == "S#":
		c.Digit = facts[0].value()
	case shape == "H?", shape == "S?", shape == "U":
		c.Bare = shape != "U"
	case name.kind == 'H' && facts.halves() != "":
		c.Halves = facts.halves()
	case name.kind == 'C' && facts.at(0).is("#o") && len(facts[1:].halves()) == 1:
		position, c.Halves = facts[0], facts[1:].halves()
	default:
		return c, itemForms[name.kind]
	}
	switch c.Position = position.value(); {
	case position.kind == number && (r.Notation == Notes && r.looksStored || r.Notation == Clues && name.text[0] >= utf8.RuneSelf && c.Position > 0):
		return c, barePosition
	case position.kind == ordinal, position.kind == number && r.Notation == Notes:
		c.Position--
	}
	return c, nil
}

var halfLetters = strings.NewReplacer("high", "H", "low", "L", "ハイ", "H", "ロー", "L", "h", "H", "l", "L")

// halves returns H or L for each card that f spells, as "HLH" or "high low high" does, or "" if it says anything else.
func (f tokens) halves() string {
	if letters := halfLetters.Replace(f.text()); strings.Trim(letters, "HL") == "" {
		return letters
	}
	return ""
}

// withHighLow supplies the item's name before a pattern that ends a line, or makes it of "high low" before letters.
func (f tokens) withHighLow() tokens {
	start := len(f)
	for start > 0 && f[start-1:start].halves() != "" {
		start--
	}
	end := start
	if strings.HasPrefix(f[start:].shape(), "hl") && strings.Trim(f[start+2:].text(), "hl") == "" {
		end += 2
	}
	if f.has(items) || end == start && len(f[start:].halves()) < codespace.MinLen {
		return f
	}
	return slices.Concat(f[:start], tokens{{kind: 'H'}}, f[end:])
}

func (f tokens) quoted() phrase.Phrase {
	if f == nil {
		return noName
	}
	written := f.join(func(t token) string { return t.written })
	return phrase.Quote(strings.TrimLeftFunc(written, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }))
}

// name returns the tokens of a label that name a player: all but a turn's number, and words such as "guess".
// A number is part of a name that it is tied to, as in "Player 2", "player=2" and "2P".
func (f tokens) name() (name tokens) {
	isName := func(i int) bool { return 0 <= i && i < len(f) && !f[i].is("#o?gtkrn") }
	for i, t := range f {
		if isName(i) || t.kind == ordinal && isName(i+1) || t.kind == number && f.at(i+1).kind != counter &&
			(f.at(i-1).kind == 'P' && strings.ContainsAny(t.gap, `="`) || isName(i-1) && strings.Trim(t.gap, " #_-") == "" || isName(i+1) && f[i+1].gap == "") {
			name = append(name, t)
		}
	}
	return name
}
