// Shiritori plays the word-chain game against the CPU, with any Japanese noun, the Pokémon names or a word list.
//
//	go run ./examples/shiritori -lang ja -level beginner
//	go run ./examples/shiritori -pokemon -level master -start り -ignore-dakuten
//	go run ./examples/shiritori -open -lenient -words stations.csv -name-column 駅名 -reading-column 読み
//	go run ./examples/shiritori -words nouns.csv -longest
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"github.com/asobi/asobi/shiritori"
	"github.com/asobi/asobi/shiritori/nouns"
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
	say     voice
	cpu     shiritori.CPU
	rules   shiritori.Rules
	file    string
	columns shiritori.WordFile
	start   string

	pokemon, open, cpuFirst, longest bool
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
		m := match{say: o.say, cpu: o.cpu, isClosed: !o.open && !o.isNouns(), out: out, game: game}
		if o.cpuFirst {
			m.person = shiritori.Second
		}
		err = m.play(ctx, in)
	}
	return o.say.explain(err)
}

func parseFlags(args []string, errOut io.Writer) (options, error) {
	o := options{say: voice{shiritori.English}, cpu: shiritori.CPU{Level: shiritori.Casual}}
	flags := flag.NewFlagSet("shiritori", flag.ContinueOnError)
	flags.SetOutput(errOut)
	flags.Func("lang", "the `language`: en or ja (default en)", func(tag string) (err error) {
		o.say, err = voiceFor(tag)
		return err
	})
	flags.Func("level", "the CPU's `level`: "+levelNames+" (default casual)", func(name string) (err error) {
		o.cpu, err = opponent(name)
		return err
	})
	randomness := flags.Float64("randomness", 0, fmt.Sprintf("the `chance` that the CPU strays (default 0, and %v for classic)", shiritori.ClassicRandomness))
	vocabulary := flags.Float64("vocabulary", 0, "the `share` of the list that the CPU knows, up to 1 (default all)")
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
	flags.StringVar(&o.file, "words", "", "a `file` with a name and its reading on each line (default any noun)")
	flags.BoolVar(&o.pokemon, "pokemon", false, "play with the Pokémon names")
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
		return o, errors.New(o.say.text(strayArgument, flags.Arg(0)))
	case o.file == "" && o.columns != shiritori.WordFile{}:
		return o, errors.New(o.say.text(columnsNeedFile))
	case o.file != "" && o.pokemon:
		return o, errors.New(o.say.text(twoLists))
	case !(0 <= *randomness && *randomness <= 1): // said now, and not after the player's first word
		return o, errors.New(o.say.text(notAShare, "-randomness", *randomness))
	case !(0 <= *vocabulary && *vocabulary <= 1):
		return o, errors.New(o.say.text(notAShare, "-vocabulary", *vocabulary))
	}

	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	for _, name := range []string{"level", "randomness", "vocabulary", "seed", "cpu-first"} {
		if o.longest && given[name] {
			return o, errors.New(o.say.text(idleWithLongest, name))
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

func (o options) isNouns() bool { return o.file == "" && !o.pokemon }

func (o options) newGame(errOut io.Writer) (shiritori.Game, error) {
	words, err := o.loadWords(errOut)
	if err != nil {
		return shiritori.Game{}, err
	}
	game, err := shiritori.NewGame(words, o.rules)
	if err != nil {
		return game, err
	}
	if o.isNouns() && !o.longest { // the longest chain is of the everyday words
		game = game.WithDictionary(nouns.Dictionary())
	}
	if o.open {
		game = game.Open()
	}
	return game.StartAt(shiritori.Kana(o.start))
}

// loadWords returns the words that the CPU knows. Of a file, it takes the lines that it can use.
func (o options) loadWords(errOut io.Writer) ([]shiritori.Word, error) {
	switch {
	case o.pokemon:
		return shiritori.Pokemon(), nil
	case o.isNouns():
		return nouns.Everyday(), nil
	}
	f, err := os.Open(o.file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	words, skipped, err := o.columns.Read(f)
	const mostShown = 5
	for _, line := range skipped[:min(len(skipped), mostShown)] {
		fmt.Fprintln(errOut, o.say.Message(line))
	}
	if err == nil && len(skipped) > 0 {
		fmt.Fprintln(errOut, o.say.text(linesSkipped, len(words), len(skipped)))
	}
	return words, err
}

func printLongest(ctx context.Context, game shiritori.Game, say voice, out io.Writer) error {
	chain, err := shiritori.Longest(ctx, game)
	if err != nil {
		return err
	}
	for _, w := range chain.Words {
		fmt.Fprintln(out, say.Word(w))
	}
	fmt.Fprintln(out, say.text(longest, len(chain.Words)))
	return nil
}
