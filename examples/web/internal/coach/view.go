package coach

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"github.com/asobi/asobi/meowdoku"
)

// A View is all that the page shows, except the board's picture. Every string is plain text.
type View struct {
	Words map[string]string // by the data-word or data-label of an element in index.html
	Menus map[string]Menu   // by the action that each sends
	On    map[string]bool   // the switches, likewise
	Note  Note

	Shown, Enabled map[string]bool // the buttons that are not always so, by id
	Failed         bool            // the last action did

	Size    int    // 0 until there is a board
	Cells   []Cell // in reading order
	Proper  bool   // whether it has the right number of regions
	Chips   []Chip
	Brush   Brush
	Share   string // what follows the page's address in a link to this puzzle
	Website string // its address at puzz.link, if it can have one
}

// A Menu is a list of numbers to choose from.
type Menu struct {
	Choices []Choice
	Chosen  int
}

func (m *Menu) add(value int, label string) {
	m.Choices = append(m.Choices, Choice{strconv.Itoa(value), label})
}

// A Choice is a line of a menu or of a key, or a button.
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
	g, o := c.game(), c.overlay
	inHint := o.walk != nil
	v := View{
		Words: c.words(), Menus: c.menus(), Note: c.note(), Brush: c.brush, Failed: o.failure != nil,
		On:      map[string]bool{"letters": c.settings.Letters, "recolor": c.settings.Recolor, "solution": o.solution != nil, "original": o.original != nil},
		Shown:   map[string]bool{"undo": !inHint, "redo": !inHint, "back": inHint, "skip": inHint, "close": o.isOpen(), "original": c.hasPicture()},
		Enabled: map[string]bool{"undo": o.isOpen() || c.history.canMove(-1), "redo": !o.isOpen() && c.history.canMove(+1), "back": o.at > 0, "skip": o.at < len(o.walk)-1},
	}
	if !c.hasBoard() {
		return v, &image.RGBA{}, nil
	}
	v.Size, v.Proper = g.board.Size(), g.board.RegionCount() == g.board.Size()
	v.Share, v.Website = fragmentFor(g.board), g.board.Link()
	v.Cells, v.Chips = c.cells(), c.chips()
	if o.original != nil {
		return v, o.original, nil
	}
	picture, err := meowdoku.Render(g.board, c.renderOptions())
	return v, picture, err
}

// words returns the labels, with those that depend on the game.
func (c *Coach) words() map[string]string {
	board := c.game().board
	words := map[string]string{
		"Next":    c.say(c.overlay.nextWord()),
		"Regions": c.say(regionCount, board.RegionCount(), board.Size()),
		"Rules":   c.say(rules, c.cats(board.Stars())),
	}
	for name, label := range labels {
		words[name] = c.say(label)
	}
	return words
}

func (o overlay) nextWord() text {
	switch {
	case o.walk == nil:
		return hint
	case o.at < len(o.walk)-1:
		return next
	case len(o.walk[o.at].told.Cats) > 1:
		return placeAll
	}
	return placeCat
}

func (c *Coach) menus() map[string]Menu {
	stars, sizes, grades := Menu{Chosen: c.game().board.Stars()}, Menu{Chosen: int(cmp.Or(c.settings.Kind, usualKind))}, Menu{Chosen: int(c.settings.Grade)}
	for n := 1; n <= meowdoku.MaxStars; n++ {
		stars.add(n, fmt.Sprint("★", n))
	}
	for _, k := range kinds() {
		o := k.options()
		label := fmt.Sprintf("%d×%[1]d", o.Size)
		if o.Stars > 1 {
			label += fmt.Sprint(" ★", o.Stars)
		}
		sizes.add(int(k), label)
	}
	for d := meowdoku.Any; d <= meowdoku.Expert; d++ {
		grades.add(int(d), c.settings.Language.DifficultyName(d))
	}
	return map[string]Menu{"stars": stars, "kind": sizes, "grade": grades}
}

func (c *Coach) cells() (cells []Cell) {
	board, names, drawn, wrong := c.game().board, c.names(), c.renderOptions(), c.wrongCells()
	var signs map[meowdoku.Cell][]sign
	if o := c.overlay; o.walk != nil {
		signs = signsOf(board, o.walk[o.at])
	}
	for _, cell := range cellsOf(board) {
		label := c.say(cellName, cell.Row+1, cell.Col+1, names[board.Region(cell)]) + c.say(markWords[drawn.Marks[cell]])
		for _, s := range signs[cell] {
			label += c.say(signWords[s].spoken)
		}
		if slices.Contains(drawn.Highlight, cell) {
			label += c.say(doubtful)
		}
		cells = append(cells, Cell{label, slices.Contains(wrong, cell)})
	}
	return cells
}

// wrongCells returns the cells to show in red. Once a hint has said which marks are wrong,
// a right cat that one of them attacks is not among them.
func (c *Coach) wrongCells() []meowdoku.Cell {
	if o := c.overlay; o.hidesGame() || o.mistakes() != nil {
		return o.mistakes()
	}
	conflicts, _ := meowdoku.Conflicts(c.game().board, c.game().marks) // every mark is on the board
	return conflicts
}

func (c *Coach) chips() (chips []Chip) {
	used, names := slices.Concat(c.game().board.Regions()...), c.names()
	for region, rgb := range c.colors() {
		chips = append(chips, Chip{names[region], fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B), !slices.Contains(used, region)})
	}
	return chips
}

func (c *Coach) colors() []color.RGBA {
	colors := c.game().source.Colors
	if c.settings.Recolor {
		return meowdoku.Palette(len(colors))
	}
	return colors
}

func (c *Coach) names() []string { return c.settings.Language.ColorNames(c.colors()) }

func (c *Coach) renderOptions() meowdoku.RenderOptions {
	const smallestCell, largestCell, widest = 16, 256, 1400 // more pixels than that would only slow a drag
	g := c.game()
	o := meowdoku.RenderOptions{
		Colors: c.colors(), Marks: g.marks, Letters: c.settings.Letters,
		CellSize: min(max(min(c.width, widest)/g.board.Size(), smallestCell), largestCell),
	}
	switch shown := c.overlay; {
	case shown.walk != nil:
		o.Marks, o.Step = shown.walk[shown.at].marks, shown.walk[shown.at].drawn()
	case shown.solution != nil:
		o.Marks = shown.solution.Marks()
	case g.blurred():
		o.Highlight = g.doubtfulColors
	default:
		o.Highlight = g.doubts()
	}
	return o
}
