package cluetext

import (
	"cmp"
	"slices"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Notation says who wrote a text, and so what a bare number means as a position.
type Notation int

// The notations.
const (
	Stored Notation = iota // a program's: positions count from 0
	Clues                  // as Stored, but a position after a Japanese name could be a player's
	Notes                  // a player's: positions count from 1
)

// Clue is a clue as it was written. Its numbers may be out of range.
type Clue struct {
	Item            codespace.Items // 0 for a call
	Number          string
	Eat, Bite       int
	Position, Digit int    // Digit is also Slash's answer
	Halves          string // H or L for each card, or for the one that was changed
	Found           bool   // by a Target
	Bare            bool   // a HighLow or a Slash without its answer
}

func (c Clue) wins() bool { return c.Number != "" && c.Eat == len(c.Number) }

// Line is a line that holds a clue, or has a problem.
type Line struct {
	Number  int // from 1
	Text    string
	Clue    Clue
	Problem phrase.Phrase
}

// Options say how to [Read] a text.
type Options struct {
	Notation  Notation
	Rules     codespace.Rules // if it has a Length, the game's rules, which the text may only repeat
	MostClues int             // reading stops at the clue after so many
}

// reader is what the lines so far have said.
type reader struct {
	Options
	fixed       bool // Rules came from the caller
	hasRules    bool
	looksStored bool
	doubtsOrder bool
	sheet       sheet
	player      *tokens // the name on the clues
	lines       []Line
}

// Read returns a text's rules, with a Length only if one is stated, and its clues. A line with a problem is the last.
func Read(text string, o Options) (codespace.Rules, []Line) {
	r := reader{Options: o, fixed: o.Rules.Length != 0}
	var firstTitle []Line
	number := 0
	for whole := range strings.Lines(typed.Newlines(text)) {
		number++
		line, says := r.read(tidy(strings.TrimSuffix(whole, "\n")))
		if line.Number = number; says {
			if r.lines = append(r.lines, line); line.Problem != nil || len(r.lines) > r.MostClues {
				break
			}
		} else if firstTitle == nil && line.Problem != nil {
			firstTitle = []Line{line}
		}
	}
	if r.lines == nil && !r.hasRules && r.sheet.columns == "" { // titles over nothing are clues in a form that we do not know
		return r.Rules, firstTitle
	}
	return r.Rules, r.lines
}

// read reports whether a line holds a clue or a problem. A title holds neither, and comes with the reason that it is no clue.
func (r *reader) read(whole string) (line Line, says bool) {
	content := r.uncommented(whole)
	f := split(content).undated(r.Rules.Repeats)
	line.Text = strings.TrimSpace(cmp.Or(content, whole))
	switch {
	case strings.ContainsAny(content, "\x00\ufffd"):
		line.Problem = notUTF8
		return line, true
	case len(f) == 0 && r.Notation == Notes && r.lines == nil && len(split(whole)) > 0:
		r.heading(whole) // a table's first column may be named #
		line.Problem = notAClue
		fallthrough
	case len(f) == 0:
		return line, false
	}
	line.Clue, line.Problem = r.clue(content, f)
	if line.Problem != phrase.Phrase(badCall) {
		return line, true
	}
	if r.Notation == Notes && r.lines != nil && r.lines[len(r.lines)-1].Clue.wins() { // nothing is left to learn
		return line, false
	}
	if line.Problem = r.title(content, f); line.Problem != nil {
		return line, true
	}
	line.Problem = notAClue
	return line, false
}

// title takes a line that holds no move as rules, column names or a title, and returns why it is none of those.
func (r *reader) title(line string, f tokens) phrase.Phrase {
	rules, was := r.Rules, r.Rules
	rest, problem := f.cutRules(&rules)
	states := len(rest) < len(f)
	switch {
	case problem != nil:
		return problem
	case !rest.isTitle() && (len(rest.only("#")) > 1 || slices.ContainsFunc(rest, token.isCall)):
		return badCall
	case states && r.lines != nil:
		return lateRule
	case !rest.isTitle() || r.lines != nil:
		return notAClue
	case rules != was && r.fixed, was.Length != 0 && rules.Length != was.Length, was.Without != 0 && rules.Without != was.Without,
		was.Repeats && !rules.Repeats, was.NoLeadingZero && !rules.NoLeadingZero:
		return otherRules
	}
	r.Rules, r.hasRules, r.looksStored = rules, r.hasRules || states, r.looksStored || f.shape() == "1#" && f[0].text == "digits"
	r.heading(line)
	return nil
}

// uncommented cuts a line at its comment. The # of a turn's number, before the move, starts none.
func (r *reader) uncommented(line string) string {
	before, after, _ := strings.Cut(line, "#")
	rest, _, _ := strings.Cut(after, "#")
	holdsMove := func(f tokens) bool {
		_, _, found := f.findCall()
		start, _ := f.pattern()
		return found || start >= 0 || len(f.only(items)) > 0
	}
	if f := split(rest); f.at(0).is("#o") && len(f[0].text) <= 2 && (f[0].gap == "" || r.Notation == Notes) &&
		holdsMove(f[1:]) && !holdsMove(split(before).undated(false)) {
		return before + "#" + rest
	}
	return before
}

// clue reads a line as one move with its answer, made by the same player as the lines before.
func (r *reader) clue(line string, f tokens) (c Clue, problem phrase.Phrase) {
	var label tokens
	row, name := r.sheet.row(line)
	named := slices.IndexFunc(f, func(t token) bool { return t.is(items) })
	switch start, halves := f.pattern(); {
	case row != nil:
		c, _, problem = r.call(row)
	case named >= 0:
		label = f[:named]
		c, problem = r.item(f, named)
	case start >= 0 && !slices.ContainsFunc(f, token.isCall):
		if label, c = f[:start], (Clue{Item: codespace.HighLow, Halves: halves}); halves == "" {
			problem = itemForms[codespace.HighLow]
		}
	default:
		c, label, problem = r.call(f)
	}
	if row == nil {
		name = label.name()
	}
	if problem != nil || len(name) == 0 && c.Item != 0 || c.Item&(codespace.Defences|codespace.Double) != 0 {
		return c, problem
	}
	if r.player == nil {
		r.player = &name
	}
	if name.joined() != r.player.joined() {
		return c, twoPlayers.With(phrase.Facts{"one": r.player.quoted(), "other": name.quoted()})
	}
	return c, nil
}

// quoted returns a name as it was written.
func (f tokens) quoted() phrase.Phrase {
	if len(f) == 0 {
		return noName
	}
	return phrase.Quote(f[0].line[f[0].start:f[len(f)-1].end])
}
