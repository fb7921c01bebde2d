package coach

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/asobi/asobi/meowdoku"
)

// A View is all that the page shows, except the board's picture. Every string is plain text.
type View struct {
	Words  Labels
	Grades []Choice // for a new puzzle

	Size    int    // 0 until there is a board
	Cells   []Cell // in reading order
	Regions string // how many there are, of how many
	Proper  bool   // whether that is the right number
	Chips   []Chip
	Brush   Brush
	Gesture string // what the brush does

	Note Note
	Next string // the label of the button for "next"

	InHint, CanGoBack, CanUndo                bool
	HasOriginal, ShowsOriginal, ShowsSolution bool
}

// A Choice is a line of a menu, or a button.
type Choice struct{ Value, Label string }

// A Cell is one cell as a screen reader says it, and whether it is marked as wrong.
type Cell struct {
	Label string
	Wrong bool
}

// A Chip is a region's colour in the legend.
type Chip struct {
	Name, Color string
	Unused      bool
}

// View returns what to show, and the board's picture, which is empty until there is a board.
func (c *Coach) View() (View, *image.RGBA, error) {
	language, words := c.settings.Language, wordsIn(c.settings.Language)
	v := View{Words: words.Labels, Next: words.hint, Brush: c.brush, Gesture: words.gesture(c.brush)}
	for d := meowdoku.Any; d <= meowdoku.Expert; d++ {
		v.Grades = append(v.Grades, Choice{d.String(), language.DifficultyName(d)})
	}
	if !c.hasBoard() {
		v.Note = c.note(nil, nil)
		return v, &image.RGBA{}, nil
	}

	g, o := c.game, c.overlay
	names := language.ColorNames(c.colors())
	options := c.renderOptions(names)
	conflicts, err := meowdoku.Conflicts(g.board, options.Marks)
	if err != nil {
		return v, nil, err
	}
	v.Size, v.Proper = g.board.Size(), g.board.RegionCount() == g.board.Size()
	v.Regions = fmt.Sprintf(words.regionCount, g.board.RegionCount(), v.Size)
	v.Note = c.note(names, conflicts)
	v.InHint, v.CanGoBack, v.CanUndo = o.walk != nil, o.at > 0, len(c.earlier) > 0
	v.HasOriginal, v.ShowsOriginal, v.ShowsSolution = g.original != nil, o.original, o.solution != nil
	if v.InHint {
		if v.Next = words.next; o.at == len(o.walk)-1 {
			v.Next = words.placeCat
		}
	}
	for region, rgb := range c.colors() {
		v.Chips = append(v.Chips, Chip{names[region], fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B), true})
	}
	wrong := slices.Concat(conflicts, o.mistakes())
	for index := range v.Size * v.Size {
		cell := meowdoku.Cell{Row: index / v.Size, Col: index % v.Size}
		region := g.board.Region(cell)
		label := fmt.Sprintf(words.cell, cell.Row+1, cell.Col+1, names[region]) + words.marks[options.Marks[cell]]
		if slices.Contains(options.Highlight, cell) {
			label += words.doubtful
		}
		v.Cells = append(v.Cells, Cell{label, slices.Contains(wrong, cell) && !o.original})
		v.Chips[region].Unused = false
	}
	if o.original {
		return v, g.original, nil
	}
	picture, err := meowdoku.Render(g.board, options)
	return v, picture, err
}

func (c *Coach) colors() []color.RGBA {
	if c.settings.Recolor {
		return meowdoku.Palette(len(c.game.colors))
	}
	return c.game.colors
}

func (c *Coach) renderOptions(names []string) meowdoku.RenderOptions {
	const smallestCell, largestCell, widest = 16, 256, 1400 // more pixels than that would only slow a drag
	g := c.game
	o := meowdoku.RenderOptions{
		Colors: c.colors(), Marks: g.marks, Letters: c.settings.Letters,
		CellSize: min(max(min(c.settings.Width, widest)/g.board.Size(), smallestCell), largestCell),
	}
	for region, name := range names {
		o.Letters = o.Letters || strings.ContainsRune(name, rune('A'+region)) // as in "white (B)"
	}
	switch shown := c.overlay; {
	case shown.walk != nil:
		o.Marks, o.Step = shown.walk[shown.at].marks, shown.walk[shown.at].drawn
	case shown.solution != nil:
		o.Marks = shown.solution.Marks()
	default:
		o.Highlight = slices.Concat(g.doubtfulColors, g.doubtfulMarks)
	}
	return o
}
