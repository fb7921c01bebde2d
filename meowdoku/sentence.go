package meowdoku

import (
	"fmt"
	"strconv"
	"strings"
)

// String returns the step as one sentence for a player. Rows and columns count
// from 1, and regions have the letters of [Board.String].
// The wording may improve in later releases.
func (s Step) String() string {
	sentence := s.reason()
	if sentence == "" {
		sentence = s.instruction()
	}
	return strings.ToUpper(sentence[:1]) + sentence[1:] + "."
}

// reason words a step that has the fields its technique documents, and returns "" for any other.
func (s Step) reason() string {
	units, crosses := len(s.Units), len(s.Crosses)
	inner, outer := s.Units[:units/2], s.Units[units/2:]
	switch t := s.Technique; {
	case t == LastCell && units == 1 && len(s.Cats) == 1:
		return fmt.Sprintf("%v has only one cell left, so its cat goes at %s", s.Units[0], place(s.Cats[0]))

	case t == CatRulesOut && units == 3 && len(s.Because) == 1:
		return fmt.Sprintf("the cat at %s rules out the rest of its row, its column and %v, and the cells that touch it",
			place(s.Because[0]), s.Units[2])

	case t == RegionInLine && units == 2:
		return fmt.Sprintf("%v has cells left only in %v, so cross out the other regions' cells in that %s",
			inner[0], outer[0], outer[0].Kind.noun())

	case t == LineInRegion && units == 2:
		return fmt.Sprintf("%v has cells left only in %v, so cross out that region's cells in other %ss",
			inner[0], outer[0], inner[0].Kind.noun())

	case t == Blocking && units == 1 && crosses > 0:
		return fmt.Sprintf("a cat at %s would rule out every cell left in %v, so %s", places(s.Crosses, "or"), s.Units[0], s.crossOut())

	case t == RegionsInLines && units >= 4:
		return fmt.Sprintf("%s have cells left only in %s, and need %s, so cross out the other regions' cells in those %ss",
			plural(inner), plural(outer), all(outer), outer[0].Kind.noun())

	case t == LinesInRegions && units >= 4:
		return fmt.Sprintf("%s have cells left only in %s, and need %s, so cross out those regions' cells in other %ss",
			plural(inner), plural(outer), all(outer), inner[0].Kind.noun())

	case t == TwoUnits && units == 2 && crosses > 0:
		return fmt.Sprintf("a cat at %s would leave no way to give both %v and %v a cat, so %s",
			places(s.Crosses, "or"), inner[0], outer[0], s.crossOut())

	case t == Contradiction && units >= 2 && len(s.Because) == units:
		return s.supposition()

	case t == Reveal && len(s.Cats) == 1:
		return fmt.Sprintf("no short reasoning helps here, so take this from the solution: a cat goes at %s", place(s.Cats[0]))
	}
	return ""
}

func (s Step) supposition() string {
	last := len(s.Units) - 1
	var events []string
	for i, u := range s.Units[:last] {
		if s.Because[i+1] == s.Because[i] {
			events = append(events, fmt.Sprintf("any cell whose cat would empty %v is out", u))
		} else {
			events = append(events, fmt.Sprintf("%v must take %s", u, place(s.Because[i+1])))
		}
	}
	return fmt.Sprintf("suppose a cat at %s: then %s, and %v has no cell left, so cross out %[1]s",
		place(s.Because[0]), strings.Join(events, ", then "), s.Units[last])
}

func (s Step) crossOut() string {
	if len(s.Crosses) == 1 {
		return "cross out that cell"
	}
	return "cross out those cells"
}

// instruction says what to mark, without the reason.
func (s Step) instruction() string {
	var orders []string
	if len(s.Cats) > 0 {
		orders = append(orders, "place a cat at "+places(s.Cats, "and"))
	}
	if len(s.Crosses) > 0 {
		orders = append(orders, "cross out "+places(s.Crosses, "and"))
	}
	if len(orders) == 0 {
		return "there is nothing to mark"
	}
	return strings.Join(orders, ", and ")
}

// place names a cell for a player, counting from 1.
func place(c Cell) string { return fmt.Sprintf("row %d column %d", c.Row+1, c.Col+1) }

// places names one or more cells, a row at a time: "row 1 column 2 or 4, or row 3 column 2".
func places(cells []Cell, conjunction string) string {
	var rows [][]string
	for i, c := range cells {
		if i > 0 && c.Row == cells[i-1].Row {
			rows[len(rows)-1] = append(rows[len(rows)-1], strconv.Itoa(c.Col+1))
		} else {
			rows = append(rows, []string{place(c)})
		}
	}
	phrases := make([]string, len(rows))
	for i, row := range rows {
		phrases[i] = list(row, conjunction)
	}
	if len(rows) < len(cells) {
		return strings.Join(phrases, ", "+conjunction+" ")
	}
	return list(phrases, conjunction)
}

func all(units []Unit) string {
	if len(units) == 2 {
		return "both"
	}
	return fmt.Sprintf("all %d", len(units))
}

// plural names units of one kind: "rows 1, 2 and 4".
func plural(units []Unit) string {
	var labels []string
	for _, u := range units {
		labels = append(labels, u.label())
	}
	return units[0].Kind.noun() + "s " + list(labels, "and")
}

// list joins one or more items: "a, b and c".
func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
