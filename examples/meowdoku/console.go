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
	language meowdoku.Language
	words    words
	game     meowdoku.Reading
	names    []string // of the regions' colours; a board from text goes by its letters
	picture  meowdoku.RenderOptions
}

func newConsole(out io.Writer, language meowdoku.Language, game meowdoku.Reading) *console {
	names := language.ColorNames(game.Colors)
	lettered := len(names) < game.Board.RegionCount() || strings.ContainsAny(strings.Join(names, ""), "(（")
	return &console{out, language, wordsIn[language], game, names, meowdoku.RenderOptions{
		Colors: game.Colors, Marks: game.Marks, Highlight: slices.Concat(game.Doubtful, game.DoubtfulMarks), Letters: lettered,
	}}
}

func (c *console) showBoard() {
	for row := range strings.Lines(c.game.Board.String()) {
		fmt.Fprintln(c.out, c.inColor(strings.TrimSpace(row)))
	}
	fmt.Fprintln(c.out)
	if len(c.names) > 0 {
		var key []string
		for region, name := range c.names {
			key = append(key, c.inColor(string(rune('A'+region)))+" "+name)
		}
		fmt.Fprintf(c.out, "%s\n\n", strings.Join(key, ", "))
	}
	if len(c.game.Doubtful) > 0 {
		fmt.Fprintf(c.out, c.words.checkCells+"\n\n", c.game.Doubtful)
	}
}

// inColor puts each region's letter on its colour, if the output is a terminal.
func (c *console) inColor(letters string) string {
	if len(c.game.Colors) == 0 || !showsColor(c.out) {
		return letters
	}
	var cells strings.Builder
	for _, letter := range letters {
		fill := color.RGBA{R: 255, G: 255, B: 255} // for a region that -paint has added
		if region := int(letter - 'A'); region < len(c.game.Colors) {
			fill = c.game.Colors[region]
		}
		fmt.Fprintf(&cells, "\x1b[30;48;2;%d;%d;%dm%c \x1b[0m", fill.R, fill.G, fill.B, letter)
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
		c.showSteps(step.Chain, indent+"     ")
	}
}

// offer says how to come back to a new puzzle, and gives nothing away.
func (c *console) offer(seed uint64) error {
	grade, err := meowdoku.Grade(c.game.Board)
	if err == nil {
		fmt.Fprintf(c.out, c.words.again+"\n", c.language.DifficultyName(grade), seed)
	}
	return err
}

func (c *console) hint() error {
	if len(c.game.DoubtfulMarks) > 0 {
		fmt.Fprintf(c.out, c.words.checkMarks+"\n\n", c.game.DoubtfulMarks)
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
		fmt.Fprintln(c.out, c.words.hint)
		c.showSteps(steps, "")
		c.picture.Step = steps[0]
	}
	return nil
}

func (c *console) solve(explain bool) error {
	board := c.game.Board
	grade, err := meowdoku.Grade(board)
	if _, several := errors.AsType[*meowdoku.AmbiguousError](err); several && !explain {
		return c.showSolution(c.words.solvedFromMarks, c.game.Marks)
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
	return c.showSolution(fmt.Sprintf(c.words.solved, c.language.DifficultyName(grade)), nil)
}

func (c *console) showSolution(heading string, givens meowdoku.Marks) error {
	board := c.game.Board
	solution, err := meowdoku.SolveFrom(board, givens)
	if err != nil {
		return err
	}
	fmt.Fprintln(c.out, heading)
	for _, cat := range solution {
		fmt.Fprintf(c.out, "%s%c%s\n", strings.Repeat(". ", cat.Col), 'A'+board.Region(cat), strings.Repeat(" .", board.Size()-1-cat.Col))
	}
	c.picture.Marks = solution.Marks()
	return nil
}
