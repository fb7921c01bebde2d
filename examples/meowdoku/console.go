package main

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/asobi/asobi/meowdoku"
)

// A console tells a player about one game, and keeps a picture of what it told.
type console struct {
	out      io.Writer
	inColor  bool
	language meowdoku.Language
	game     meowdoku.Reading
	names    []string // of the regions' colours; a board from text goes by its letters
	picture  meowdoku.RenderOptions
}

func newConsole(out io.Writer, language meowdoku.Language, game meowdoku.Reading) *console {
	doubts := game.Doubtful
	if !isBlurred(game) {
		doubts = slices.Concat(doubts, game.DoubtfulMarks)
	}
	return &console{out, len(game.Colors) > 0 && showsColor(out), language, game, language.ColorNames(game.Colors), meowdoku.RenderOptions{
		Colors: game.Colors, Marks: game.Marks, Highlight: doubts,
		Letters: len(game.Colors) < game.Board.RegionCount(), Coordinates: true,
	}}
}

// isBlurred reports whether most marks are in doubt, and so too many to point at.
func isBlurred(game meowdoku.Reading) bool {
	return 2*len(game.DoubtfulMarks) > game.Board.Size()*game.Board.Size()
}

func (c *console) say(what saying, facts ...any) {
	fmt.Fprintf(c.out, words[what][c.language]+"\n", facts...)
}

// showBoard prints the board as text that this program can read again or, on a terminal, in colour and numbered.
func (c *console) showBoard() {
	lines, size := strings.Split(c.game.Board.String(), "\n"), c.game.Board.Size()
	if c.inColor {
		top := len(lines) - size // below the number of stars
		columns := "   "
		for i := range size {
			columns += fmt.Sprintf("%2d ", i+1)
			lines[top+i] = fmt.Sprintf("%2d %s", i+1, c.colored(lines[top+i]))
		}
		lines = slices.Insert(lines, top, columns)
	}
	fmt.Fprintf(c.out, "%s\n\n", strings.Join(lines, "\n"))
	if len(c.names) > 0 {
		var key []string
		for region, name := range c.names {
			key = append(key, c.colored(string(rune('A'+region)))+" "+name)
		}
		fmt.Fprintf(c.out, "%s\n\n", strings.Join(key, ", "))
	}
	if len(c.game.Doubtful) > 0 {
		c.say(checkCells, c.game.Doubtful)
		fmt.Fprintln(c.out)
	}
}

// colored puts each region's letter on its colour, if the output is a terminal.
func (c *console) colored(letters string) string {
	if !c.inColor {
		return letters
	}
	var cells strings.Builder
	for _, letter := range letters {
		fill := color.RGBA{R: 255, G: 255, B: 255} // for a region that -paint has added
		if region := int(letter - 'A'); region < len(c.game.Colors) {
			fill = c.game.Colors[region]
		}
		fmt.Fprintf(&cells, "\x1b[30;48;2;%d;%d;%dm %c \x1b[0m", fill.R, fill.G, fill.B, letter)
	}
	return cells.String()
}

func showsColor(out io.Writer) bool {
	file, ok := out.(*os.File)
	if !ok || os.Getenv("NO_COLOR") != "" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// showSteps numbers the steps, and sets each chain in under its Contradiction.
func (c *console) showSteps(steps []meowdoku.Step, indent string) {
	for i, step := range steps {
		fmt.Fprintf(c.out, "%s%3d. %s\n", indent, i+1, c.language.Sentence(step, c.names))
		c.showCrosses(step, indent+"     ")
		c.showSteps(step.Chain, indent+"     ")
	}
}

// showCrosses lists three crosses or more. A sentence leaves those to the picture, and a console has none.
func (c *console) showCrosses(step meowdoku.Step, indent string) {
	if len(step.Crosses) < 3 {
		return
	}
	var cells []string
	for _, cell := range step.Crosses {
		cells = append(cells, fmt.Sprintf(words[cellName][c.language], cell.Row+1, cell.Col+1))
	}
	heading := redCrosses
	if step.Supposed {
		heading = blueCrosses
	}
	fmt.Fprint(c.out, indent)
	c.say(heading, strings.Join(cells, " "))
}

// offer says how to come back to a new puzzle, and gives nothing away.
func (c *console) offer(seed uint64) error {
	grade, err := meowdoku.Grade(c.game.Board)
	if err == nil {
		c.say(again, c.language.DifficultyName(grade), seed)
	}
	return err
}

func (c *console) hint() error {
	if isBlurred(c.game) {
		c.say(blurred)
		fmt.Fprintln(c.out)
	} else if len(c.game.DoubtfulMarks) > 0 {
		c.say(checkMarks, c.game.DoubtfulMarks)
		fmt.Fprintln(c.out)
	}
	steps, err := meowdoku.NextCat(c.game.Board, c.game.Marks)
	switch mistake, mistaken := errors.AsType[*meowdoku.MistakeError](err); {
	case mistaken:
		fmt.Fprintln(c.out, c.language.Message(err))
		c.picture.Highlight = mistake.Cells
	case errors.Is(err, meowdoku.ErrSolved):
		fmt.Fprintln(c.out, c.language.Message(err))
	case err != nil:
		return err
	default:
		c.say(hintHeading)
		c.showSteps(steps, "")
		c.picture.Step = steps[0]
	}
	return nil
}

func (c *console) solve(explain bool) error {
	board := c.game.Board
	grade, err := meowdoku.Grade(board)
	_, otherStars := errors.AsType[*meowdoku.StarsError](err)
	if _, several := errors.AsType[*meowdoku.AmbiguousError](err); several && !otherStars && !explain {
		return c.showSolution(c.game.Marks, solvedFromMarks)
	} else if err != nil {
		return err
	}
	if explain {
		steps, err := meowdoku.Explain(board)
		if err != nil {
			return err
		}
		c.showSteps(steps, "")
		fmt.Fprintln(c.out)
	}
	return c.showSolution(nil, solvedHeading, c.language.DifficultyName(grade))
}

func (c *console) showSolution(givens meowdoku.Marks, heading saying, facts ...any) error {
	board := c.game.Board
	solution, err := meowdoku.SolveFrom(board, givens)
	if err != nil {
		return err
	}
	c.say(heading, facts...)
	for cats := range slices.Chunk(solution, board.Stars()) { // a row's
		row := slices.Repeat([]string{"."}, board.Size())
		for _, cat := range cats {
			row[cat.Col] = string(rune('A' + board.Region(cat)))
		}
		fmt.Fprintln(c.out, strings.Join(row, " "))
	}
	c.picture.Marks = solution.Marks()
	return nil
}

func (c *console) showLink() {
	if link := c.game.Board.Link(); link != "" {
		fmt.Fprintln(c.out, link)
	} else {
		c.say(splitRegion)
	}
}
