package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/asobi/asobi/numeron"
)

type parser func(notes string) (numeron.Calculator, error)

// reviewFile reviews the game in a file of notes or, for "-", in the input.
func (t *terminal) reviewFile(ctx context.Context, name string, in io.Reader, parse parser) error {
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		in = file
	}
	notes, err := io.ReadAll(io.LimitReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), numeron.MaxTextBytes+1))
	if err != nil {
		return err
	}
	game, err := parse(string(notes))
	if err != nil {
		return errors.New(t.whyRefused(string(notes), err, parse))
	}
	return t.review(ctx, game)
}

var lineBreaks = regexp.MustCompile(`\r\n?|\n`)

// whyRefused words an error. If a line contradicts those above it, it says which answers to check.
func (t *terminal) whyRefused(notes string, err error, parse parser) string {
	var line *numeron.LineError
	var refused *numeron.ClueError
	if !errors.Is(err, numeron.ErrContradiction) || !errors.As(err, &line) || !errors.As(err, &refused) {
		return t.language.Message(err)
	}
	above, _ := parse(strings.Join(lineBreaks.Split(notes, -1)[:line.Line-1], "\n"))
	if suspects := t.language.Suspects(above, refused.Clue); suspects != "" {
		return t.word(numberedLine, line.Line, suspects)
	}
	return t.language.Message(err) // the lines above do not show the game's length
}

// review prints a table of the calls, what went wrong with those that lost anything, and a closing line.
func (t *terminal) review(ctx context.Context, game numeron.Calculator) error {
	verdicts, err := numeron.Review(ctx, game)
	if err != nil {
		return err
	}
	if len(verdicts) > 0 {
		t.table(game.History(), verdicts)
		for i, v := range verdicts {
			if v.Loss > 0 {
				t.say(numberedCall, i+1, t.language.Verdict(v))
				t.show("")
			}
		}
	}
	t.show(t.language.Summary(verdicts))
	return nil
}

// table has a row for each item too, since items change the possibilities between calls.
func (t *terminal) table(history []numeron.Clue, verdicts []numeron.Verdict) {
	t.say(reviewHeading)
	turn := 0
	for _, clue := range history {
		if _, isCall := clue.(numeron.Call); isCall {
			turn++
			t.show(row(turn, verdicts[turn-1]))
		} else {
			t.show("     " + t.language.Clue(clue))
		}
	}
	t.say(reviewKey)
	if slices.ContainsFunc(verdicts, func(v numeron.Verdict) bool { return !v.Exact }) {
		t.say(estimateKey)
	}
	t.show("")
}

func row(turn int, v numeron.Verdict) string {
	about, luckMark := "~", "+"
	if v.Exact {
		about = " "
	}
	if v.Luck < 0 {
		luckMark = "-"
	}
	luck := math.Round(100*v.Luck)/100 + 0 // never -0.00
	return strings.TrimRight(fmt.Sprintf("%3d  %-10v %6d > %-6d  %-5s  %s%.2f %-10s %s%+.2f %s",
		turn, v.Call, v.Before, v.After, v.Best, about, v.Loss, bar("#", v.Loss), about, luck, bar(luckMark, v.Luck)), " ")
}

// bar has a mark for each tenth of a call, up to one call. It is ASCII, since the width of a block depends on the terminal's language.
func bar(mark string, calls float64) string {
	return strings.Repeat(mark, int(math.Round(10*min(math.Abs(calls), 1))))
}
