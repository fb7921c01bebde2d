package cluetext

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// item reads a line whose token at is an item's name. Its facts, and nothing else, must follow.
func (r *reader) item(f tokens, at int) (c Clue, problem phrase.Phrase) {
	c.Item = f[at].item()
	if _, _, found := f[:at].findCall(); found || len(f[:at].only(countNames)) > 1 {
		return c, twoMoves
	}
	facts := f[at+1:].without("yr")
	if f.at(at-1).kind == no {
		return c, itemForms[c.Item]
	}
	if shape := facts.shape(); c.Item == codespace.Double && shape == "#o" || c.Item == codespace.Target && shape == "o#" {
		slices.Reverse(facts) // an ordinal is the position, wherever it stands
	}
	switch string(f[at].kind) + facts.shape() {
	case "D##", "Do#":
		c.Digit = facts[1].value()
		c.Position, problem = r.position(facts[0], f[at])
	case "T##", "T#o":
		c.Digit, c.Found = facts[0].value(), true
		c.Position, problem = r.position(facts[1], f[at])
	case "T#n", "S#":
		c.Digit = facts[0].value()
	case "H?", "S?":
		c.Bare = true
	case "U":
	default:
		if c.Halves = facts.halves(); c.Item == codespace.HighLow && c.Halves != "" {
			break
		}
		if c.Item != codespace.Change || len(facts) != 2 || !facts[0].is("#o") || len(facts[1:].halves()) != 1 {
			return c, itemForms[c.Item]
		}
		c.Halves = facts[1:].halves()
		c.Position, problem = r.position(facts[0], f[at])
	}
	return c, problem
}

// position returns the card that a number after an item's name stands for, from 0.
func (r *reader) position(t, name token) (int, phrase.Phrase) {
	n, bare := t.value(), t.kind == number
	switch {
	case bare && r.Notation == Notes && r.looksStored, bare && r.Notation == Clues && name.text[0] >= utf8.RuneSelf && n > 0:
		return 0, barePosition
	case bare && r.Notation != Notes:
		return n, nil
	case n == 0:
		return 0, cardZero
	}
	return n - 1, nil
}

// halves returns H or L for each card that f spells, as "HLH" or "high low high" does, or "" if it says anything else.
func (f tokens) halves() string {
	var letters strings.Builder
	for _, t := range f {
		switch {
		case t.is("hl"):
			letters.WriteByte(t.kind)
		case t.text == "ハイロー":
			letters.WriteString("hl")
		case strings.Trim(t.text, "hl") == "":
			letters.WriteString(t.text)
		default:
			return ""
		}
	}
	return strings.ToUpper(letters.String())
}

// pattern reads a HighLow that ends a line and lacks the item's one-word name. It returns where that starts, or -1.
func (f tokens) pattern() (start int, halves string) {
	for start = len(f); start > 0 && f[start-1:start].halves() != ""; {
		start--
	}
	halves = f[start:].halves()
	// The words "high low" are the name if what follows is a whole pattern. Five single words could be either.
	if strings.HasPrefix(f[start:].shape(), "hl") && len(halves) >= codespace.MaxLen {
		if len(halves) == codespace.MaxLen && len(f[start:]) == codespace.MaxLen {
			return start, ""
		}
		halves = halves[2:]
	}
	if len(halves) < codespace.MinLen {
		return -1, ""
	}
	return start, halves
}
