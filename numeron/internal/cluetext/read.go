package cluetext

import (
	"cmp"
	"regexp"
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
	Stored Notation = iota // a program's: positions count from 0, and no count is left out
	Clues                  // positions count from 0, but one after a Japanese name could be a player's
	Notes                  // a player's: positions count from 1
)

// Line is a line that holds a clue, or has a problem.
type Line struct {
	Number  int // from 1
	Text    string
	Clue    Clue
	Problem phrase.Phrase
}

// reader is what the lines so far have said.
type reader struct {
	Notation                           Notation
	given, rules                       codespace.Rules
	hasRules, looksStored, doubtsOrder bool
	sheet                              sheet
	caller                             *tokens // the name on the first call
	section                            tokens  // the last name that had a line to itself
	lines                              []Line
	last                               Line
}

// Read returns a text's rules and its clues. It stops at a line with a problem, or at the clue or title after the most.
// If the given rules have a Length, the text may only repeat them. Otherwise the result has one only if it is stated.
func Read(text string, n Notation, given codespace.Rules, most int) (codespace.Rules, []Line) {
	r := reader{Notation: n, given: given, rules: given}
	var titles []Line
	lines := strings.Split(typed.Tidy(typed.Newlines(text))+"\n", "\n")
	for i := 0; i < len(lines)-1 && max(len(r.lines), len(titles)) <= most && r.last.Problem == nil; i++ {
		whole, content := lines[i], r.uncommented(lines[i])
		line := Line{Number: i + 1, Text: strings.TrimSpace(cmp.Or(content, whole))}
		f := split(content)
		for below := 0; n == Notes && below < 2 && r.isAnsweredBy(f, below, lines[i+1]); below++ {
			content, i = content+" "+r.uncommented(lines[i+1]), i+1
			f = split(content)
		}
		if line.Clue, line.Problem = r.read(content, f.withHighLow()); line.Clue != (Clue{}) || line.Problem != nil {
			r.lines, r.last = append(r.lines, line), line
		} else if words := split(whole); words.has(players) && r.isLabel(words) {
			r.section = words.name()
		} else if r.lines == nil && len(whole) <= longestLine && (f != nil || n == Notes && words != nil) {
			r.noteColumns(whole) // in notes even a comment's, since a table's first column may be named #
			titles = append(titles, Line{line.Number, line.Text, Clue{}, notAClue})
		}
	}
	if len(titles) > most || r.lines == nil && !r.hasRules && r.sheet.columns == "" {
		return r.rules, titles // over nothing, they are clues in a form that we do not know
	}
	return r.rules, r.lines
}

var turnMarks = regexp.MustCompile(`^([^#]*)#( *)\d\d?([^#\d][^#]*)`)
var cellErrors = regexp.MustCompile(`#(N/A|DIV/0!|REF!|VALUE!|NUM!|NAME\?)`) // a spreadsheet's

// uncommented cuts a line at its comment. The # of a turn's number before the move, or of a cell's error, starts none.
func (r *reader) uncommented(line string) string {
	line = cellErrors.ReplaceAllString(line, "$1")
	m := turnMarks.FindStringSubmatch(line)
	if m != nil && (m[2] == "" || r.Notation == Notes) && split(m[3]).holdsMove() && !split(m[1]).holdsMove() {
		return m[0]
	}
	before, _, _ := strings.Cut(line, "#")
	return before
}

func (f tokens) holdsMove() bool {
	_, _, found := f.findCall()
	return found || f.withHighLow().has(items)
}

// isLabel reports whether a line of notes only says whose turn it is, or which, as "CPU", "Turn 2" and a sheet's "2,,," do.
func (r *reader) isLabel(f tokens) bool {
	return r.Notation == Notes && (f.has("tkPM") || r.sheet.columns != "") && len(f.without("#otkgrPM")) == 0 && f.isTitle()
}

// isAnsweredBy reports whether f is a call with just so many counts, and the next line gives more, as in a program's transcript.
func (r *reader) isAnsweredBy(f tokens, counts int, line string) bool {
	_, end, found := f.findCall()
	next := split(r.uncommented(line)).without("?rcq")
	return found && len(f[end:].only("#")) == counts && (next.shape() == "##" || anyAnswer.MatchString(next.shape())) && !next.holdsMove()
}

// read returns a line's clue or its problem, and neither for a line that is to be passed over, as talk after the win is.
func (r *reader) read(line string, f tokens) (Clue, phrase.Phrase) {
	switch clue, problem := r.clue(line, f); {
	case len(line) > longestLine:
		return Clue{}, notAClue
	case strings.ContainsAny(line, "\x00\ufffd"):
		return Clue{}, notUTF8
	case f == nil, r.isLabel(f), clue == Clue{} && r.Notation == Notes && r.last.Clue.wins():
		return Clue{}, nil
	case problem != phrase.Phrase(badCall):
		return clue, problem
	}
	return Clue{}, r.heading(f)
}

// heading takes a line that is no clue as rules or a title, and returns why it is neither.
func (r *reader) heading(f tokens) phrase.Phrase {
	rules, was := r.rules, r.rules
	rest, ok := f.cutRules(&rules)
	switch {
	case !ok:
		return badRule
	case !rest.isTitle() && (len(rest.only("#")) > 1 || rest.holdsMove()):
		return badCall
	case len(rest) < len(f) && r.lines != nil:
		return lateRule
	case !rest.isTitle() || r.lines != nil:
		return notAClue
	case rules != was && r.given.Length != 0, was.Length != 0 && rules.Length != was.Length, was.Without != 0 && rules.Without != was.Without,
		was.Repeats && !rules.Repeats, was.NoLeadingZero && !rules.NoLeadingZero:
		return otherRules
	}
	r.rules, r.hasRules, r.looksStored = rules, r.hasRules || len(rest) < len(f), r.looksStored || f.shape() == "d#" && f[0].text == "digits"
	return nil
}

// clue reads a line as one move with its answer, in the same player's game as the lines before.
func (r *reader) clue(line string, f tokens) (c Clue, problem phrase.Phrase) {
	c, name, isRow := r.sheet.row(line)
	switch at := strings.IndexAny(f.shape(), items); {
	case isRow:
	case at < 0:
		c, name, problem = r.call(f)
		name = name.name()
	case f[:at].holdsMove():
		problem = twoMoves
	case f.at(at-1).kind == no:
		problem = itemForms[f[at].kind]
	default:
		name = f[:at].name()
		c, problem = r.item(f[at], f[at+1:])
	}
	theirs := c.Item&(codespace.Defences|codespace.Double) != 0 // these clues come from the opponent's items
	if name == nil && !theirs {
		name = r.section
	}
	switch caller := *cmp.Or(r.caller, new(tokens)); {
	case problem != nil:
		return Clue{}, problem
	case c.Item != 0 && name == nil:
	case r.caller == nil && !theirs:
		r.caller = &name
	case theirs && (name.text() == caller.text() || caller == nil && name.has(writer)):
		problem = ownItem
	case !theirs && name.text() != caller.text():
		problem = twoPlayers.With(phrase.Facts{"one": caller.quoted(), "other": name.quoted()})
	}
	return c, problem
}

// Said is what a line of chat says: an item, a number, one of each, a pass or a resignation.
type Said struct {
	Item          codespace.Items
	Number        string
	Ordinal       bool // Number is a card's place, as in "2nd"
	Pass, Resigns bool
}

// ReadMove reads a line that holds a move and small talk such as じゃあ or please. Any other word makes it no move.
func ReadMove(text string) (said Said, ok bool) {
	if len(text) > longestLine {
		return Said{}, false
	}
	all := split(typed.Tidy(text))
	f := slices.DeleteFunc(slices.Clone(all), func(t token) bool { return t.is("cq?g") || t.text == "次" || strings.Trim(t.text, "w") == "" }).withHighLow()
	switch last := len(f) - 1; {
	case f.at(0).is(items + "pnx"):
		said.Item, said.Pass, said.Resigns, f = f[0].item(), f[0].is("pn"), f[0].kind == resign, f[1:]
	case f.at(last).is(items): // Japanese order, as in 5をターゲット
		said.Item, f = f[last].item(), f[:last]
	}
	if len(f) == 0 { // "ダブル?" asks, and does not use it. Nor does "降参して" or "降参かな" end a match.
		return said, said != Said{} && !all.has("?") && !(said.Resigns && all.has("q"))
	}
	said.Number, said.Ordinal = f.text(), f[0].kind == ordinal
	return said, !said.Pass && !said.Resigns && (len(f) == 1 && f[0].is("#o") || f.digitRun() == len(f))
}
