package cluetext

import (
	"slices"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
)

// findCall returns where a line's call is: its first number of 3 to 5 digits, written together or evenly apart.
func (f tokens) findCall() (start, end int, found bool) {
	for i, t := range f {
		if t.isCall() {
			return i, i + 1, true
		}
		if end = i + f[i:].digitRun(); isLength(end-i) || isLength(end-i-1) {
			// The last digit of "1 2 3 0 eat 1 bite" is a count.
			if name := f.at(end); name.is(countNames) && (name.gap == "" ||
				strings.TrimSpace(name.gap) == "" && len(f[end:].only("#")) < len(f[end:].only(countNames))) {
				end--
			}
			// A digit just before is a turn's number only if a mark says so, as in "1: 2 3 4".
			return i, end, isLength(end-i) && (!f.at(i-1).isDigit() || strings.ContainsAny(t.gap, ":.|()[]"))
		} else if end-i > 2 {
			break
		}
	}
	return 0, 0, false
}

// call reads a line that names no item, and returns the label that may name its player.
func (r *reader) call(f tokens) (c Clue, label tokens, problem phrase.Phrase) {
	start, end, found := f.findCall()
	slip := func(t token, gap string) bool {
		return t.kind != noKind && gap == "" && len(t.text) == 1 && !t.is(countNames+"?#")
	}
	if !found || slip(f.at(start-1), f[start].gap) || slip(f.at(end), f.at(end).gap) { // as the letter O is in O123
		return c, nil, badCall
	}
	c.Number, label = f[start:end].joined(), f[:start]
	tail := f[end:].without("?r")
	answer, rest := tail.answer()
	counts, names := answer.only("#"), answer.only(countNames)
	if len(names) == 2 && len(counts) == 1 && len(counts[0].text) == 2 { // "bulls and cows? 12"
		counts = tokens{{text: counts[0].text[:1]}, {text: counts[0].text[1:]}}
	}
	c.Eat, c.Bite = counts.at(0).value(), counts.at(1).value()
	if names.at(0).kind == bite || names.at(1).kind == eat {
		c.Eat, c.Bite = c.Bite, c.Eat
	}
	switch shape := names.shape(); {
	case len(answer) == 0, len(names) == 2 && (len(counts) != 2 || shape[0] == shape[1]):
		return c, nil, badCall
	case len(names) == 2, shape == "e" && c.wins():
	case shape == "b":
		return c, nil, loneB
	case len(rest) > 0, len(names) == 1 && r.Notation == Stored, len(names) == 0 && strings.Trim(counts[1].gap, separators) != "":
		return c, nil, unnamedCounts
	case len(names) == 0 && (r.doubtsOrder || slices.ContainsFunc(label, func(t token) bool { return t.is(countNames) && len(t.text) > 1 })):
		return c, nil, unknownOrder
	}
	if i := strings.IndexByte(rest.shape(), player); i >= 0 && !c.wins() {
		label = slices.Concat(label, rest[i:min(i+2, len(rest))])
	}
	return c, label, nil
}

// separators may part two counts that have no names. Any other symbol may be a name, as a black or white dot is.
const separators = " \t,;:|│┃/-‐–—−ー、・\"'()[]「」"

// answerShapes are the ways to write counts (#) and their names (N). The first name goes with the first count.
var answerShapes = []string{"#N#N", "N#N#", "NN##", "##NN", "NN#", "#N", "N#", "##"}

var markNames = strings.NewReplacer("e", "N", "i", "N", "b", "N")

// answer parts what follows a call into its counts with their names, and the rest. The answer is nil if it is not clear.
func (f tokens) answer() (answer, rest tokens) {
	const marks = "#" + countNames
	if all := f.only(marks); slices.Contains(answerShapes, markNames.Replace(all.shape())) {
		return all, f.without(marks)
	}
	// Other numbers may follow an answer that is all in one piece, if they stand clear of it and are no second one.
	shape := markNames.Replace(f.shape())
	start := strings.IndexAny(shape, "#N")
	end := start + len(answerShapes[0])
	if start < 0 || end > len(f) || !slices.Contains(answerShapes, shape[start:end]) || holdsAny(shape[end:], "#N", "N#", "###") ||
		f.at(end).kind == number && f[start+1].gap != "" && !strings.ContainsAny(f[end].gap, "([") {
		return nil, nil
	}
	return f[start:end], slices.Concat(f[:start], f[end:])
}

func holdsAny(shape string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(shape, part) })
}

// name returns the tokens of a label that name a player: all but a turn's number, and words such as "guess".
// A number is part of a name that it is tied to, as in "Player 2" and "2P".
func (f tokens) name() (name tokens) {
	isName := func(i int) bool { return f.at(i).kind != noKind && !f[i].is("#o?gtkrn") }
	for i, t := range f {
		if isName(i) || t.kind == ordinal && isName(i+1) || t.kind == number && f.at(i+1).kind != counter &&
			(isName(i-1) && strings.Trim(t.gap, " #_-") == "" || isName(i+1) && f[i+1].gap == "") {
			name = append(name, t)
		}
	}
	return name
}
