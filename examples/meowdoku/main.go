// Meowdoku solves, hints at, explains and makes Meowdoku and Star Battle puzzles.
//
//	go run ./examples/meowdoku screenshot.jpg
//	go run ./examples/meowdoku -hint -lang ja screenshot.jpg
//	go run ./examples/meowdoku -paint C=2,4 -png solved.png screenshot.jpg
//	go run ./examples/meowdoku -hint -cat 0,3 board.txt
//	go run ./examples/meowdoku -generate 9 -difficulty hard -png puzzle.png
//	go run ./examples/meowdoku -generate 10 -stars 2 -link
//	go run ./examples/meowdoku -hint 'https://puzz.link/p?starbattle/…'
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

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
	if err := play(o, in, out); err != nil {
		return errors.New(o.language.Message(err))
	}
	return nil
}

func play(o options, in io.Reader, out io.Writer) error {
	game, err := open(o, in)
	if err != nil {
		return err
	}
	c := newConsole(out, o.language, game)
	c.showBoard()

	// The picture is written for an improper board too: that is how a misread shows.
	switch {
	case o.hint:
		err = c.hint()
	case o.file == "" && !o.explain && !o.solve:
		err = c.offer(o.generate.Seed)
	case !o.link || o.explain || o.solve:
		err = c.solve(o.explain)
	}
	if o.link {
		c.showLink()
	}
	if o.png != "" {
		err = cmp.Or(writePNG(o.png, game.Board, c.picture), err) // not joined, or Message would word only the board's fault
	}
	return err
}

// open returns the game that the options name, with their corrections. A board from text has no Colors.
func open(o options, in io.Reader) (game meowdoku.Reading, err error) {
	if o.file == "" {
		game.Board, err = meowdoku.Generate(context.Background(), o.generate)
		game.Colors = meowdoku.Palette(game.Board.Size())
	} else {
		game, err = load(o.file, in)
	}
	if err == nil && o.stars != 0 {
		game.Board, err = game.Board.WithStars(o.stars)
	}
	if err != nil {
		return game, err
	}
	for _, p := range o.paints {
		if game.Board, err = game.Board.Paint(p.region, p.cell); err != nil {
			return game, err
		}
		game.Doubtful = slices.DeleteFunc(game.Doubtful, func(c meowdoku.Cell) bool { return c == p.cell })
	}
	if o.stars == 0 && game.Board.Stars() == 1 && o.file != "" && !link.MatchString(o.file) { // text may state no number
		_, fault := meowdoku.Solve(game.Board)
		if wrong, ok := errors.AsType[*meowdoku.StarsError](fault); ok {
			game.Board, err = game.Board.WithStars(wrong.Want)
		}
	}
	game.Marks = game.Marks.After(meowdoku.Step{}) // never nil
	maps.Copy(game.Marks, o.marks)
	game.DoubtfulMarks = slices.DeleteFunc(game.DoubtfulMarks, func(c meowdoku.Cell) bool { return o.marks[c] != meowdoku.Empty })
	return game, err
}
