// Numeron plays the game in a console: as your opponent, or as an assistant that is told each answer and item,
// and says what to call next. It also reviews a game from its notes.
//
//	go run ./examples/numeron -play -level casual -lang ja   # a match against the CPU
//	go run ./examples/numeron -review notes.txt              # what each call cost, and how lucky it was
//	go run ./examples/numeron -digits 4                      # the assistant
//	go run ./examples/numeron -digits 4 -cards 123456 -repeats
//	go run ./examples/numeron -simulate Minimax              # play every secret, and show a histogram
//	go run ./examples/numeron -table                         # compare all modes
package main

import (
	"bufio"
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

// options are the program's flags.
type options struct {
	rules    numeron.Rules
	language numeron.Language
	seed     uint64
	analyzer numeron.Analyzer

	play, second, noItems bool
	level                 numeron.Level

	notes string

	strategy string
	first    numeron.Number
	table    bool
}

func (o *options) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("numeron", flag.ContinueOnError)
	flags.IntVar(&o.rules.Digits, "digits", 3, "length of the secret: 3, 4 or 5")
	flags.StringVar(&o.rules.Cards, "cards", "", "the `digits` in play, such as 123456 (default all ten)")
	flags.BoolVar(&o.rules.NoLeadingZero, "no-leading-zero", false, "no number may start with 0")
	flags.BoolVar(&o.rules.Repeats, "repeats", false, "a digit may come more than once; there are no items then")
	flags.Func("lang", "`language` of the match, the assistant or the review: en or ja (default en)", o.setLanguage)
	flags.Uint64Var(&o.seed, "seed", 0, "seed for random choices; 0 draws one")

	flags.BoolVar(&o.play, "play", false, "play a match against the CPU")
	flags.TextVar(&o.level, "level", numeron.Expert, "`name` of the CPU's level for -play: Beginner, Casual or Expert")
	flags.BoolVar(&o.second, "second", false, "with -play, let the CPU attack first")
	flags.BoolVar(&o.noItems, "no-items", false, "with -play, play without items")

	flags.StringVar(&o.notes, "review", "", "review the game in this `file` of notes, or - for the standard input")

	flags.TextVar(&o.analyzer.Mode, "mode", numeron.Auto, fmt.Sprint("`name` of the way to choose calls: ", modes))
	flags.BoolVar(&o.analyzer.CandidatesOnly, "candidates", false, "make only calls that may be the secret")
	flags.StringVar(&o.strategy, "simulate", "", "play every secret with this `strategy`: a mode's name, or random")
	flags.StringVar((*string)(&o.first), "first", "", "opening `call` for -simulate")
	flags.BoolVar(&o.table, "table", false, "compare all modes for 3, 4 and 5 digits")
	return flags
}

// setLanguage takes a tag or a locale, such as ja-JP or en_US.UTF-8.
func (o *options) setLanguage(tag string) error {
	primary, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	if o.language = numeron.Language(primary); o.language != numeron.English && o.language != numeron.Japanese {
		return errors.New("use en or ja")
	}
	return nil
}

// check refuses flags that would be ignored.
func (o *options) check() error {
	switch {
	case o.first != "" && (o.strategy == "" || o.table):
		return errors.New("-first goes with -simulate")
	case !o.play && (o.second || o.noItems || o.level != numeron.Expert):
		return errors.New("-level, -second and -no-items go with -play")
	case o.play && (o.table || o.strategy != "" || o.analyzer != numeron.Analyzer{}):
		return errors.New("-play does not go with -simulate, -table, -mode or -candidates")
	case o.notes != "" && (o.play || o.table || o.strategy != "" || o.analyzer != numeron.Analyzer{}):
		return errors.New("-review does not go with -play, -simulate, -table, -mode or -candidates")
	case o.table && o.rules != numeron.Rules{Digits: o.rules.Digits}:
		return errors.New("-table is for the standard game: use -simulate with other rules")
	}
	_, err := numeron.NewCalculator(o.rules.Digits) // to Rules, 0 would mean 3
	return err
}

func run(ctx context.Context, args []string, in io.Reader, out, status io.Writer) error {
	var o options
	flags := o.flags()
	flags.SetOutput(status)
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return nil
	} else if err != nil {
		return errUsage
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: see -help", flags.Arg(0))
	}
	if err := o.check(); err != nil {
		return err
	}
	game, err := o.rules.NewCalculator()
	if err != nil {
		return err
	}
	if o.seed == 0 {
		o.seed = rand.Uint64()
	}
	player := &terminal{bufio.NewScanner(in), out, o.language}
	switch {
	case o.notes != "":
		return player.reviewFile(ctx, o.notes, in, o.parser(flags))
	case o.play:
		return o.duel(player).run(ctx)
	case o.table:
		return printTable(ctx, out, o.analyzer.CandidatesOnly, 3, 4, 5)
	case o.strategy == "":
		return (&console{player, game, o.analyzer, numeron.RandomCandidate(o.seed)}).run(ctx)
	}
	simulator, err := o.simulator()
	if err != nil {
		return err
	}
	return simulate(ctx, out, status, simulator, game)
}

// parser returns the reader of notes. They give their own length and rules, but for those that a flag states.
func (o *options) parser(flags *flag.FlagSet) parser {
	statesDigits := false
	flags.Visit(func(f *flag.Flag) { statesDigits = statesDigits || f.Name == "digits" })
	switch {
	case statesDigits:
		return o.rules.ParseLog
	case o.rules == numeron.Rules{Digits: o.rules.Digits}:
		return numeron.ParseLog
	}
	return func(notes string) (game numeron.Calculator, err error) {
		for rules := o.rules; rules.Digits <= 5; rules.Digits++ {
			if game, err = rules.ParseLog(notes); !errors.Is(err, numeron.ErrLength) {
				return game, err
			}
		}
		return o.rules.ParseLog(notes)
	}
}

func (o *options) duel(player *terminal) *duel {
	d := &duel{terminal: player, rules: o.rules, cpu: numeron.CPU{Level: o.level, Seed: o.seed}}
	if !o.noItems && !o.rules.Repeats {
		d.items = numeron.AllItems()
	}
	if o.second {
		d.you = numeron.Second
	}
	return d
}

func (o *options) simulator() (s numeron.Simulator, err error) {
	if o.first != "" {
		if s.First, err = o.rules.ParseNumber(string(o.first)); err != nil {
			return s, fmt.Errorf("%w, so it cannot be the first call", err)
		}
	}
	if strings.EqualFold(o.strategy, "random") {
		s.Strategy = numeron.RandomCandidate(o.seed)
		return s, nil
	}
	if err := o.analyzer.Mode.UnmarshalText([]byte(o.strategy)); err != nil {
		return s, fmt.Errorf("%w, or random", err)
	}
	s.Strategy = o.analyzer.Best
	return s, nil
}
