// Numeron is a console assistant for the game. Tell it each answer and item, and it says what to call next.
//
//	go run ./examples/numeron -digits 4
//	go run ./examples/numeron -simulate Minimax   # play every secret, and show a histogram
//	go run ./examples/numeron -table              # compare all modes
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/asobi/asobi/numeron"
)

func main() {
	err := run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	if errors.Is(err, errUsage) {
		os.Exit(2)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// errUsage stands for a mistake that the flag package has already reported.
var errUsage = errors.New("bad flags")

func run(ctx context.Context, args []string, in io.Reader, out, status io.Writer) error {
	var analyzer numeron.Analyzer
	var first numeron.Number
	flags := flag.NewFlagSet("numeron", flag.ContinueOnError)
	flags.SetOutput(status)
	digits := flags.Int("digits", 3, "length of the secret: 3, 4 or 5")
	flags.TextVar(&analyzer.Mode, "mode", numeron.Auto, fmt.Sprint("`name` of the way to choose calls: ", modes))
	flags.BoolVar(&analyzer.CandidatesOnly, "candidates", false, "make only calls that may be the secret")
	seed := flags.Uint64("seed", 0, "seed for random choices; 0 draws one")
	strategy := flags.String("simulate", "", "play every secret with this `strategy`: a mode's name, or random")
	flags.Func("first", "opening `call` for -simulate", func(s string) (err error) {
		first, err = numeron.ParseNumber(s)
		return err
	})
	table := flags.Bool("table", false, "compare all modes for 3, 4 and 5 digits")
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return nil
	} else if err != nil {
		return errUsage
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: see -help", flags.Arg(0))
	}
	if first != "" && (*strategy == "" || *table) {
		return errors.New("-first goes with -simulate")
	}
	game, err := numeron.NewCalculator(*digits)
	if err != nil {
		return err
	}
	if *seed == 0 {
		*seed = rand.Uint64()
	}
	random := numeron.RandomCandidate(*seed)

	switch {
	case *table:
		return printTable(ctx, out, analyzer.CandidatesOnly, 3, 4, 5)
	case *strategy == "":
		return newConsole(in, out, game, analyzer.Best, random).run(ctx)
	case strings.EqualFold(*strategy, "random"):
		return simulate(ctx, out, status, numeron.Simulator{Strategy: random, First: first}, game)
	}
	if err := analyzer.Mode.UnmarshalText([]byte(*strategy)); err != nil {
		return fmt.Errorf("%w, or random", err)
	}
	return simulate(ctx, out, status, numeron.Simulator{Strategy: analyzer.Best, First: first}, game)
}
