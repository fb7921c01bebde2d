// Shiritori plays the word-chain game against the CPU, with Pokémon names or any word list.
//
//	go run ./examples/shiritori -lang ja -level easy
//	go run ./examples/shiritori -level master -start り -ignore-dakuten
//	go run ./examples/shiritori -open -lenient -words stations.csv -name-column 駅名 -reading-column 読み
//	go run ./examples/shiritori -words nouns.csv -longest
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"github.com/asobi/asobi/shiritori"
)

func main() {
	err := run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	switch {
	case errors.Is(err, errUsage):
		os.Exit(2)
	case err != nil:
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// errUsage stands for a mistake that the flag package has already explained.
var errUsage = errors.New("usage")

type options struct {
	say     *wording
	cpu     shiritori.CPU
	rules   shiritori.Rules
	file    string
	columns shiritori.WordFile
	start   string

	open, cpuFirst, longest bool
}

func run(ctx context.Context, args []string, in io.Reader, out, errOut io.Writer) error {
	o, err := parseFlags(args, errOut)
	if errors.Is(err, flag.ErrHelp) {
		return nil
	} else if err != nil {
		return err
	}
	game, err := o.newGame(errOut)
	switch {
	case err != nil:
	case o.longest:
		err = printLongest(ctx, game, o.say, out)
	default:
		m := match{say: o.say, cpu: o.cpu, open: o.open, out: out, game: game, cpuToMove: o.cpuFirst}
		err = m.play(ctx, in)
	}
	return o.say.explain(err)
}

func parseFlags(args []string, errOut io.Writer) (options, error) {
	o := options{say: &english, cpu: shiritori.CPU{Randomness: shiritori.ClassicRandomness}}
	flags := flag.NewFlagSet("shiritori", flag.ContinueOnError)
	flags.SetOutput(errOut)
	flags.Func("lang", "the `language`: en or ja (default en)", func(tag string) (err error) {
		o.say, err = wordingFor(tag)
		return err
	})
	flags.Func("level", "the CPU's `level`: "+levelNames+" (default classic)", func(name string) (err error) {
		o.cpu, err = opponent(name)
		return err
	})
	randomness := flags.Float64("randomness", 0, fmt.Sprintf("the `chance` that the CPU strays (default %v, and 0 for master)", shiritori.ClassicRandomness))
	vocabulary := flags.Float64("vocabulary", 0, "the `share` of the list that the CPU knows, up to 1 (default by level)")
	seed := flags.Uint64("seed", 0, "the `number` that decides the CPU's draws (default a new one each game)")
	flags.BoolVar(&o.rules.LongVowel, "long-vowel", false, "a final ー counts as its vowel: ルビー ends on イ")
	flags.BoolVar(&o.rules.Digraphs, "digraphs", false, "a small kana stays with its neighbour: カイシャ ends on シャ")
	flags.BoolVar(&o.rules.IgnoreDakuten, "ignore-dakuten", false, "バ and パ count as ハ")
	flags.BoolVar(&o.rules.Homophones, "homophones", false, "ヂ ヅ ヲ ヰ ヱ count as ジ ズ オ イ エ")
	flags.BoolVar(&o.rules.Lenient, "lenient", false, "a word may follow if it would with or without any of -long-vowel, -digraphs, -ignore-dakuten and -homophones")
	flags.BoolVar(&o.rules.SkipN, "skip-n", false, "a final ン is skipped: ミカン ends on カ")
	flags.IntVar(&o.rules.MinLength, "min-length", 0, "the least `number` of kana in a word")
	flags.IntVar(&o.rules.MaxLength, "max-length", 0, "the greatest `number` of kana in a word")
	flags.BoolVar(&o.open, "open", false, "you may play any word, and the list is only what the CPU knows")
	flags.StringVar(&o.file, "words", "", "a `file` with a name and its reading on each line (default the Pokémon names)")
	flags.StringVar(&o.columns.Name, "name-column", "", "the `column` of -words that has the names: its header, or its number from 1")
	flags.StringVar(&o.columns.Reading, "reading-column", "", "the `column` of -words that has the readings")
	flags.StringVar(&o.start, "start", "", "the `kana` that the first word must start with")
	flags.BoolVar(&o.cpuFirst, "cpu-first", false, "let the CPU open")
	flags.BoolVar(&o.longest, "longest", false, "print the longest chain instead of playing")
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return o, err
	case err != nil:
		return o, errUsage
	case flags.NArg() > 0:
		return o, fmt.Errorf(o.say.strayArgument, flags.Arg(0))
	case o.file == "" && o.columns != shiritori.WordFile{}:
		return o, errors.New(o.say.columnsNeedFile)
	case !(0 <= *randomness && *randomness <= 1): // said now, and not after the player's first word
		return o, fmt.Errorf(o.say.notAShare, "-randomness", *randomness)
	case !(0 <= *vocabulary && *vocabulary <= 1):
		return o, fmt.Errorf(o.say.notAShare, "-vocabulary", *vocabulary)
	}

	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	for _, name := range []string{"level", "randomness", "vocabulary", "seed", "cpu-first"} {
		if o.longest && given[name] {
			return o, fmt.Errorf(o.say.idleWithLongest, name)
		}
	}
	if given["randomness"] {
		o.cpu.Randomness = *randomness
	}
	if given["vocabulary"] {
		o.cpu.Vocabulary = *vocabulary
	}
	if o.cpu.Seed = *seed; !given["seed"] {
		o.cpu.Seed = rand.Uint64()
	}
	return o, nil
}

func (o options) newGame(errOut io.Writer) (shiritori.Game, error) {
	words, err := o.loadWords(errOut)
	if err != nil {
		return shiritori.Game{}, err
	}
	game, err := shiritori.NewGame(words, o.rules)
	if err != nil {
		return game, err
	}
	if o.open {
		game = game.Open()
	}
	return game.StartAt(shiritori.Kana(o.start))
}

// loadWords takes a plain list as it stands, and from any other file the lines that it can use.
func (o options) loadWords(errOut io.Writer) ([]shiritori.Word, error) {
	if o.file == "" {
		return shiritori.Pokemon(), nil
	}
	f, err := os.Open(o.file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var seen bytes.Buffer // a pipe cannot be read twice
	if o.columns == (shiritori.WordFile{}) {
		if words, err := shiritori.ReadWords(io.TeeReader(f, &seen)); err == nil {
			return words, nil
		}
	}
	words, skipped, err := o.columns.Read(io.MultiReader(&seen, f))
	const mostShown = 5
	for _, line := range skipped[:min(len(skipped), mostShown)] {
		fmt.Fprintln(errOut, o.say.Message(line))
	}
	if err == nil && len(skipped) > 0 {
		fmt.Fprintf(errOut, o.say.skipped+"\n", o.say.count(len(words)), len(skipped))
	}
	return words, err
}

func printLongest(ctx context.Context, game shiritori.Game, say *wording, out io.Writer) error {
	chain, err := shiritori.Longest(ctx, game)
	if err != nil {
		return err
	}
	for _, w := range chain.Words {
		fmt.Fprintln(out, say.Word(w))
	}
	fmt.Fprintf(out, say.longest+"\n", say.count(len(chain.Words)))
	return nil
}
