package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/asobi/asobi/meowdoku"
)

func tourMeowdoku(_ context.Context, out io.Writer) error {
	fmt.Fprintln(out, "Meowdoku: one cat in each row, column and colour, and no two touching.")
	file, err := phoneScreenshot()
	if err != nil {
		return err
	}
	img, err := meowdoku.Decode(file)
	if err != nil {
		return err
	}
	reading, err := meowdoku.Read(img)
	if err != nil {
		return err
	}
	cats, err := meowdoku.Solve(reading.Board)
	if err != nil {
		return err
	}
	steps, err := meowdoku.NextCat(reading.Board, reading.Marks)
	if err != nil {
		return err
	}

	fmt.Fprintf(out, "  Read from a %d×%d screenshot, and solved:\n", img.Bounds().Dx(), img.Bounds().Dy())
	for row, letters := range strings.Fields(reading.Board.String()) {
		solved := strings.Split(strings.Repeat(".", len(letters)), "")
		solved[cats[row].Col] = "@"
		fmt.Fprintf(out, "    %s    %s\n", strings.Join(strings.Split(letters, ""), " "), strings.Join(solved, " "))
	}
	fmt.Fprintln(out, "  The way to the next cat:")
	for _, step := range steps {
		for _, language := range []meowdoku.Language{meowdoku.English, meowdoku.Japanese} {
			fmt.Fprintln(out, "   ", language.Sentence(step, language.ColorNames(reading.Colors)))
		}
	}
	return nil
}
