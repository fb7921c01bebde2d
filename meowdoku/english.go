package meowdoku

import (
	"fmt"
	"strings"
)

type english struct{}

func (english) fits(sentence string) bool { return len(strings.Fields(sentence)) <= 45 }

func (en english) reason(s Step, names regionNames, d detail) string {
	return sentence(en.why(s, names, d))
}

func (en english) why(s Step, names regionNames, d detail) string {
	unit := func(i int) string { return en.unit(s.Units[i], names) }
	inner, outer := s.halves()
	switch s.Technique {
	case LastCell:
		return fmt.Sprintf("%s has only one cell left, so its cat goes at %s", unit(0), en.place(s.Cats[0]))
	case CatRulesOut:
		return fmt.Sprintf("the cat at %s rules out the rest of its row, its column and %s, and the cells that touch it", en.place(s.Because[0]), unit(2))
	case RegionInLine:
		return fmt.Sprintf("%s has cells left only in %s, so cross out the other regions' cells in that %s", unit(0), unit(1), en.noun(outer[0]))
	case LineInRegion:
		return fmt.Sprintf("%s has cells left only in %s, so cross out that region's cells in other %ss", unit(0), unit(1), en.noun(inner[0]))
	case Blocking:
		return fmt.Sprintf("a cat %s would rule out every cell left in %s, so %s", en.onAny(s.Crosses, d), unit(0), en.crossOut(s))
	case RegionsInLines:
		return fmt.Sprintf("%s have cells left only in %s, and need %s, so cross out the other regions' cells in those %ss",
			en.units(inner, names, d), en.units(outer, names, d), en.all(outer), en.noun(outer[0]))
	case LinesInRegions:
		return fmt.Sprintf("%s have cells left only in %s, and need %s, so cross out those regions' cells in other %ss",
			en.units(inner, names, d), en.units(outer, names, d), en.all(outer), en.noun(inner[0]))
	case TwoUnits:
		return fmt.Sprintf("a cat %s would leave %s and %s only cells that rule each other out, so %s", en.onAny(s.Crosses, d), unit(0), unit(1), en.crossOut(s))
	case Contradiction:
		return fmt.Sprintf("suppose a cat at %s: %s later %s has no cell left, so cross out %[1]s",
			en.place(s.Because[0]), count(len(s.Chain), "step"), unit(len(s.Units)-1))
	}
	return fmt.Sprintf("no short reasoning helps here, so take this from the solution: a cat goes at %s", en.place(s.Cats[0]))
}

func (en english) instruction(s Step, d detail) string { return sentence(en.what(s, d)) }

func (en english) what(s Step, d detail) string {
	cats, crosses := count(len(s.Cats), "cat"), count(len(s.Crosses), "cell")
	if d == inFull {
		cats, crosses = "a cat at "+en.places(s.Cats, "and"), en.places(s.Crosses, "and")
	}
	switch {
	case len(s.Cats) > 0 && len(s.Crosses) > 0:
		return fmt.Sprintf("place %s, and cross out %s", cats, crosses)
	case len(s.Cats) > 0:
		return fmt.Sprintf("place %s", cats)
	case len(s.Crosses) > 0:
		return fmt.Sprintf("cross out %s", crosses)
	}
	return "there is nothing to mark"
}

func (english) noun(u Unit) string { return strings.ToLower(u.Kind.String()) }

func (en english) unit(u Unit, names regionNames) string {
	if name := names.of(u); name != "" {
		return "the " + name + " region"
	}
	return en.noun(u) + " " + u.label()
}

// units names several of one kind: "rows 1 to 3 and 6", "the pink and blue regions".
func (en english) units(units []Unit, names regionNames, d detail) string {
	noun := en.noun(units[0])
	switch regions := units[0].Kind == Region; {
	case d == countLines || d == countLists && regions:
		return count(len(units), noun)
	case !regions:
		return noun + "s " + en.list(lineLabels(units, " to "), "and")
	}
	labels, named := names.labels(units)
	if named {
		return "the " + en.list(labels, "and") + " regions"
	}
	return "regions " + en.list(labels, "and")
}

func (english) all(units []Unit) string {
	if len(units) == 2 {
		return "both"
	}
	return fmt.Sprintf("all %d", len(units))
}

func (english) crossOut(s Step) string {
	if len(s.Crosses) == 1 {
		return "cross out that cell"
	}
	return "cross out those cells"
}

func (en english) onAny(cells []Cell, d detail) string {
	if d == inFull || len(cells) == 1 {
		return "at " + en.places(cells, "or")
	}
	return fmt.Sprintf("on any of the %d cells shown", len(cells))
}

func (en english) place(c Cell) string { return en.places([]Cell{c}, "") }

// places names cells a row at a time: "row 1 column 2 or 4, or row 3 column 2".
func (en english) places(cells []Cell, conjunction string) string {
	var phrases []string
	for _, r := range byRow(cells) {
		phrases = append(phrases, fmt.Sprintf("row %d column %s", r.row, en.list(r.columns, conjunction)))
	}
	if len(phrases) < len(cells) {
		return strings.Join(phrases, ", "+conjunction+" ")
	}
	return en.list(phrases, conjunction)
}

// list joins items: "a, b and c".
func (english) list(items []string, conjunction string) string {
	last := len(items) - 1
	if last <= 0 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// count writes a number with its noun: "1 cell", "2 cells".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// sentence adds the capital letter and the full stop.
func sentence(clause string) string { return strings.ToUpper(clause[:1]) + clause[1:] + "." }
