// Meowdoku solves, hints at, explains and makes Meowdoku puzzles.
//
//	go run ./examples/meowdoku screenshot.jpg
//	go run ./examples/meowdoku -paint C=2,4 -png solved.png screenshot.jpg
//	go run ./examples/meowdoku -hint -cat 0,3 board.txt
//	go run ./examples/meowdoku -generate 9 -difficulty hard -seed 7 -explain
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/meowdoku"
)

func main() {
	if err := run(os.Args[1:], os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string, in io.Reader, out io.Writer) error {
	o, err := parseOptions(args, out)
	if errors.Is(err, flag.ErrHelp) {
		return nil
	} else if err != nil {
		return err
	}

	var game meowdoku.Reading
	if o.file == "" {
		game.Board, err = meowdoku.Generate(context.Background(), o.generate)
	} else {
		game, err = load(o.file, in)
	}
	if err != nil {
		return err
	}
	for _, p := range o.paints {
		if game.Board, err = game.Board.Paint(p.region, p.cell); err != nil {
			return err
		}
		game.Doubtful = slices.DeleteFunc(game.Doubtful, func(c meowdoku.Cell) bool { return c == p.cell })
	}
	marks := meowdoku.Marks{}
	maps.Copy(marks, game.Marks)
	maps.Copy(marks, o.marks)

	fmt.Fprintf(out, "%v\n\n", game.Board)
	if len(game.Doubtful) > 0 {
		fmt.Fprintf(out, "Check the cells %v (ROW,COL from 0), and correct any with -paint.\n\n", game.Doubtful)
	}

	// The picture is written for an improper board too: that is how a misread shows.
	picture := meowdoku.RenderOptions{Colors: game.Colors, Marks: marks, Highlight: game.Doubtful}
	if o.hint {
		err = hint(out, game.Board, &picture)
	} else {
		err = solve(out, game.Board, o.explain, &picture)
	}
	if o.png != "" {
		err = errors.Join(err, writePNG(o.png, game.Board, picture))
	}
	return err
}

// load reads a picture or a board's text from a file, or from in if its name is "-".
func load(name string, in io.Reader) (game meowdoku.Reading, err error) {
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return game, err
		}
		defer file.Close()
		in = file
	}
	const pastEveryLimit = 65 << 20 // so that the library says what is too large
	data, err := io.ReadAll(io.LimitReader(in, pastEveryLimit))
	if err != nil {
		return game, err
	}
	if len(data) == 0 {
		return game, fmt.Errorf("%s is empty", name)
	}

	img, pictureErr := meowdoku.Decode(bytes.NewReader(data))
	if pictureErr == nil {
		return meowdoku.Read(img)
	} else if !errors.Is(pictureErr, image.ErrFormat) {
		return game, pictureErr
	}
	// Unlike ParseBoard, this keeps the file's letters, so hints and -paint use them too.
	if err = game.Board.UnmarshalText(data); err != nil && !utf8.Valid(data) {
		err = errors.Join(pictureErr, err)
	}
	return game, err
}

func solve(out io.Writer, board meowdoku.Board, explain bool, picture *meowdoku.RenderOptions) error {
	solution, err := meowdoku.Solve(board)
	if err != nil {
		return err
	}
	grade, err := meowdoku.Grade(board)
	if err != nil {
		return err
	}
	if explain {
		steps, err := meowdoku.Explain(board)
		if err != nil {
			return err
		}
		for i, step := range steps {
			fmt.Fprintf(out, "%3d. %v\n", i+1, step)
		}
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "Solved (%v):\n", grade)
	for _, cat := range solution {
		fmt.Fprintf(out, "%s%c%s\n", strings.Repeat(". ", cat.Col), 'A'+board.Region(cat), strings.Repeat(" .", board.Size()-1-cat.Col))
	}
	picture.Marks = solution.Marks()
	return nil
}

func hint(out io.Writer, board meowdoku.Board, picture *meowdoku.RenderOptions) error {
	step, err := meowdoku.Hint(board, picture.Marks)
	var mistake *meowdoku.MistakeError
	switch {
	case errors.As(err, &mistake):
		fmt.Fprintf(out, "Hint: %s.\n", strings.TrimPrefix(mistake.Error(), "meowdoku: "))
		picture.Highlight = mistake.Cells
	case errors.Is(err, meowdoku.ErrSolved):
		fmt.Fprintln(out, "Every cat is in place.")
	case err != nil:
		return err
	default:
		fmt.Fprintln(out, "Hint:", step)
		picture.Marks, picture.Highlight = picture.Marks.After(step), step.Because
	}
	return nil
}

func writePNG(name string, board meowdoku.Board, o meowdoku.RenderOptions) error {
	img, err := meowdoku.Render(board, o)
	if err != nil {
		return err
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, img), file.Close())
}
