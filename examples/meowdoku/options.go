package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/asobi/asobi/meowdoku"
)

const usage = `usage: meowdoku [flags] FILE
       meowdoku [flags] -generate SIZE

FILE is a picture or a board as text, a link to puzz.link or pzv.jp, or - for standard input.
A cell written ROW,COL counts from 0. Sentences count from 1.

`

type options struct {
	file, png            string
	hint, explain, solve bool
	link                 bool
	stars                int // 0 leaves it to the board
	language             meowdoku.Language
	paints               []paint
	marks                meowdoku.Marks
	generate             meowdoku.GenerateOptions
}

type paint struct {
	region int
	cell   meowdoku.Cell
}

func parseOptions(args []string, help io.Writer) (options, error) {
	o := options{language: meowdoku.English, marks: meowdoku.Marks{}}
	flags := flag.NewFlagSet("meowdoku", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&o.png, "png", "", "draw the solution, the hint's first step or the new puzzle in this `file`")
	flags.BoolVar(&o.hint, "hint", false, "give only the way from the player's marks to one more cat")
	flags.BoolVar(&o.explain, "explain", false, "give every step to the solution")
	flags.BoolVar(&o.solve, "solve", false, "for -generate or -link, show the solution too")
	flags.BoolVar(&o.link, "link", false, "give the puzzle's address at puzz.link, to share")
	flags.IntVar(&o.stars, "stars", 0, "the `number` of cats in each row, column and region (default what the board says, or what gives it one solution)")
	flags.Func("lang", "the `language` of hints and messages: en (default) or ja", o.setLanguage)
	flags.Func("paint", "move a cell to a region, as `LETTER=ROW,COL`; may be repeated", o.addPaint)
	flags.Func("cat", "mark a cat at `ROW,COL`; may be repeated", o.addMark(meowdoku.Cat))
	flags.Func("cross", "mark a cross at `ROW,COL`; may be repeated", o.addMark(meowdoku.Cross))
	flags.IntVar(&o.generate.Size, "generate", 0, "make a puzzle of this `size`: 4 to 16, or 9 to 12 for two stars and 13 to 15 for three")
	flags.TextVar(&o.generate.Difficulty, "difficulty", meowdoku.Any, "for -generate, the `grade`: easy, medium, hard or expert")
	flags.Uint64Var(&o.generate.Seed, "seed", 0, "for -generate, which puzzle (default a new one each time)")

	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 { // flags may follow the file too
		o.file = flags.Arg(0)
		err = flags.Parse(flags.Args()[1:])
	}
	seeded := false
	flags.Visit(func(f *flag.Flag) { seeded = seeded || f.Name == "seed" })
	if !seeded && o.file == "" {
		o.generate.Seed = rand.Uint64N(1_000_000) // short enough to type again
	}
	if o.file == "" {
		o.generate.Stars = o.stars
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(help, usage)
		flags.SetOutput(help)
		flags.PrintDefaults()
	case err != nil:
	case flags.NArg() > 0 || (o.file == "") == (o.generate.Size == 0):
		err = errors.New("give either one FILE or -generate SIZE; -help lists the flags")
	case strings.Contains(o.file, "://") && !link.MatchString(o.file):
		err = errors.New("give a link to puzz.link or pzv.jp; nothing is downloaded, so save a picture and give its FILE")
	case o.hint && (o.explain || o.solve):
		err = errors.New("give either -hint or -explain or -solve")
	case len(o.marks) > 0 && !o.hint && (o.explain || o.file == ""):
		err = errors.New("-cat and -cross go with -hint, or settle a FILE that has several solutions")
	case o.file != "" && o.generate != meowdoku.GenerateOptions{}:
		err = errors.New("-difficulty and -seed go with -generate")
	}
	return o, err
}

func (o *options) setLanguage(tag string) error {
	primary, _, _ := strings.Cut(strings.ReplaceAll(tag, "_", "-"), "-") // ja-JP, or ja_JP.UTF-8 from $LANG
	language := meowdoku.Language(strings.ToLower(primary))
	if _, ok := words[again][language]; !ok {
		return errors.New("write en or ja")
	}
	o.language = language
	return nil
}

func (o *options) addPaint(text string) error {
	letter, cell, _ := strings.Cut(strings.ToUpper(text), "=")
	if len(letter) != 1 || letter[0] < 'A' || letter[0] > 'Z' {
		return errors.New("write a region's letter and a cell, such as C=2,4")
	}
	p := paint{region: int(letter[0] - 'A')}
	if err := p.cell.UnmarshalText([]byte(cell)); err != nil {
		return err
	}
	o.paints = append(o.paints, p)
	return nil
}

func (o *options) addMark(mark meowdoku.Mark) func(string) error {
	return func(text string) error {
		var cell meowdoku.Cell
		if err := cell.UnmarshalText([]byte(text)); err != nil {
			return err
		}
		o.marks[cell] = mark
		return nil
	}
}
