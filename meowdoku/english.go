package meowdoku

import (
	"fmt"
	"strings"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/meowdoku/internal/generator"
	"github.com/asobi/asobi/meowdoku/internal/gridtext"
	"github.com/asobi/asobi/meowdoku/internal/shade"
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
			en.place(s.Because[0]), count(len(s.Units)-1, "step"), unit(len(s.Units)-1))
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

func (english) difficulties() [Expert + 1]string {
	return [...]string{Any: "Any", Easy: "Easy", Medium: "Medium", Hard: "Hard", Expert: "Expert"}
}

func (english) withLetter(color, letter string) string { return color + " (" + letter + ")" }

func (english) colors() *shade.Vocabulary { return &englishColors }

var englishColors = shade.Vocabulary{Light: "light ", Dark: "dark ", Shades: [shade.Count]shade.Words{
	shade.Red:       {"red", "red"},
	shade.Coral:     {"red", "coral"},
	shade.Wine:      {"red", "wine red"},
	shade.Pink:      {"pink", "pink"},
	shade.Salmon:    {"pink", "salmon pink"},
	shade.Rose:      {"pink", "rose"},
	shade.Magenta:   {"pink", "magenta"},
	shade.Orange:    {"orange", "orange"},
	shade.Peach:     {"orange", "peach"},
	shade.Yellow:    {"yellow", "yellow"},
	shade.Lemon:     {"yellow", "lemon yellow"},
	shade.Mustard:   {"yellow", "mustard"},
	shade.Lime:      {"lime", "lime"},
	shade.Green:     {"green", "green"},
	shade.Mint:      {"green", "mint"},
	shade.Olive:     {"olive", "olive"},
	shade.Teal:      {"teal", "teal"},
	shade.Turquoise: {"turquoise", "turquoise"},
	shade.Blue:      {"blue", "blue"},
	shade.Sky:       {"blue", "sky blue"},
	shade.GreyBlue:  {"blue", "grey-blue"},
	shade.SeaBlue:   {"blue", "sea blue"},
	shade.Navy:      {"blue", "navy"},
	shade.Purple:    {"purple", "purple"},
	shade.Lavender:  {"purple", "lavender"},
	shade.Brown:     {"brown", "brown"},
	shade.Beige:     {"beige", "beige"},
	shade.Taupe:     {"beige", "taupe"},
	shade.Grey:      {"grey", "grey"},
	shade.White:     {"white", "white"},
	shade.Black:     {"black", "black"},
}}

func (en english) message(err error) string {
	switch err {
	case ErrSolved:
		return "Every cat is in place: the puzzle is solved."
	case ErrNoSolution:
		return "This board has no solution, so check that each cell is in the right region."
	case errWrongGivens:
		return "No solution fits the cats and crosses on this board, so take some back."
	case ErrTooHard:
		return "This board is too hard to work out in a reasonable time."
	case ErrNoBoard:
		return "No board was found in this picture: use one that shows the whole board, upright and in focus."
	case ErrTooLarge:
		return "This picture is too large, so use a smaller one, such as a screenshot."
	case errFileTooLong:
		return fmt.Sprintf("This file is over %d MB, so use a smaller one, such as a screenshot.", maxFileBytes/1_000_000)
	case errTooManyScans:
		return "This JPEG would take too long to open, so save it again or take a screenshot of it."
	case errEmptyFile:
		return "This file is empty, so choose another."
	case errUnknownFormat:
		return "This file is not a PNG, JPEG, WebP, GIF or BMP picture: if it is a photo, take a screenshot of it."
	}
	switch e := err.(type) {
	case *MistakeError:
		return sentence(en.mistake(e))
	case *AmbiguousError:
		return "This board has more than one solution, so check its regions, or choose a cat yourself."
	case *RegionCountError:
		if e == nil {
			return "This board has the wrong number of regions."
		}
		return fmt.Sprintf("This board has %s, and a %d×%[2]d puzzle needs %[2]d, so check which cells belong together.", count(e.Got, "region"), e.Want)
	case *tooManyPixelsError:
		return fmt.Sprintf("This picture is %d×%d, which is over %d megapixels, so use a smaller one.", e.width, e.height, maxPixels/1_000_000)
	case *damagedFileError:
		return fmt.Sprintf("This %s file is damaged or not supported, so save it again or take a screenshot of it.", e.formatName())
	case *readFailedError:
		return "The picture could not be read to its end, so try again."
	case *gridtext.Error:
		return sentence(e.Error())
	case boardSizeError:
		return fmt.Sprintf("A board has %d to %d rows, and this one has %d.", MinSize, MaxSize, int(e))
	case tooManyRegionsError:
		return fmt.Sprintf("A board has at most %d regions, and this one has %d.", MaxSize, int(e))
	case rowLengthError:
		return fmt.Sprintf("Row %d has %s, and needs %d.", e.row+1, count(e.got, "cell"), e.want)
	case paintRegionError:
		return fmt.Sprintf("There is no such region: a board has at most %d.", MaxSize)
	case offBoardError:
		return sentence(fmt.Sprintf("%s is off the %d×%[2]d board", en.place(e.cell), e.size))
	case cellTextError:
		return fmt.Sprintf("%q is not a cell: write its row and column, such as 1,2.", string(e))
	case generateSizeError:
		return fmt.Sprintf("A new puzzle can have %d to %d rows, not %d.", MinSize, generator.MaxSize, int(e))
	case generateGradeError:
		return fmt.Sprintf("No %d×%[1]d puzzle is %v, so choose an easier grade or a larger size.", MinSize, Difficulty(e))
	case misuseError:
		return sentence("the program made a mistake: " + string(e))
	case *enum.Error:
		if e.Package == "meowdoku" && e.Names != nil {
			return fmt.Sprintf("%q is not a choice here: use %s.", e.Value, en.list(e.Names, "or"))
		} else if e.Package == "meowdoku" {
			return en.message(misuseError("unknown " + e.Type + " " + e.Value))
		}
	}
	return ""
}

func (en english) mistake(e *MistakeError) string {
	switch {
	case e == nil || len(e.Cells) == 0:
		return "a mark is wrong"
	case len(e.Cells) == 1:
		return fmt.Sprintf("the mark at %s is wrong", en.place(e.Cells[0]))
	case len(e.Cells) > mostMistakesListed:
		return fmt.Sprintf("%d marks are wrong, the first at %s", len(e.Cells), en.place(e.Cells[0]))
	}
	return fmt.Sprintf("the marks at %s are wrong", en.places(e.Cells, "and"))
}
