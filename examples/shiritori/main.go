// Shiritori plays the word-chain game against the CPU, with Pokémon names or any word list.
//
//	go run ./examples/shiritori
//	go run ./examples/shiritori -level master -start り -ignore-dakuten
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

func run(ctx context.Context, args []string, in io.Reader, out, errOut io.Writer) error {
	var cpu shiritori.CPU
	var rules shiritori.Rules
	flags := flag.NewFlagSet("shiritori", flag.ContinueOnError)
	flags.SetOutput(errOut)
	flags.TextVar(&cpu.Level, "level", shiritori.Classic, "the CPU's `level`: classic or master")
	flags.Float64Var(&cpu.Randomness, "randomness", 0, fmt.Sprintf("the `chance` that the CPU strays (default %v for classic, 0 for master)", shiritori.ClassicRandomness))
	flags.Uint64Var(&cpu.Seed, "seed", 0, "the `number` that decides the CPU's draws (default a new one each game)")
	flags.BoolVar(&rules.LongVowel, "long-vowel", false, "a final ー counts as its vowel: ルビー ends on イ")
	flags.BoolVar(&rules.Digraphs, "digraphs", false, "a small kana stays with its neighbour: カイシャ ends on シャ")
	flags.BoolVar(&rules.IgnoreDakuten, "ignore-dakuten", false, "バ and パ count as ハ")
	flags.BoolVar(&rules.Homophones, "homophones", false, "ヂ ヅ ヲ ヰ ヱ count as ジ ズ オ イ エ")
	file := flags.String("words", "", "a `file` with a name and its reading on each line (default the Pokémon names)")
	start := flags.String("start", "", "the `kana` that the first word must start with")
	cpuFirst := flags.Bool("cpu-first", false, "let the CPU open")
	longest := flags.Bool("longest", false, "print the longest chain instead of playing")
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return nil
	case err != nil:
		return errUsage
	case flags.NArg() > 0:
		return fmt.Errorf("unexpected argument %q: give a word list with -words", flags.Arg(0))
	}
	if !(0 <= cpu.Randomness && cpu.Randomness <= 1) { // said now, and not after the player's first word
		return fmt.Errorf("-randomness is %v, and must be from 0 to 1", cpu.Randomness)
	}
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	for _, name := range []string{"level", "randomness", "seed", "cpu-first"} {
		if *longest && given[name] {
			return fmt.Errorf("-%s does nothing with -longest, which has no CPU", name)
		}
	}
	if !given["randomness"] && cpu.Level == shiritori.Classic {
		cpu.Randomness = shiritori.ClassicRandomness
	}
	if !given["seed"] {
		cpu.Seed = rand.Uint64()
	}

	game, err := newGame(*file, rules, shiritori.Kana(*start))
	if err != nil {
		return err
	}
	if *longest {
		return printLongest(ctx, game, out)
	}
	return play(ctx, game, cpu, *cpuFirst, in, out)
}

func newGame(file string, rules shiritori.Rules, start shiritori.Kana) (shiritori.Game, error) {
	words, err := loadWords(file)
	if err != nil {
		return shiritori.Game{}, err
	}
	game, err := shiritori.NewGame(words, rules)
	if err != nil {
		return game, err
	}
	return game.StartAt(start)
}

func loadWords(file string) ([]shiritori.Word, error) {
	if file == "" {
		return shiritori.Pokemon(), nil
	}
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return shiritori.ReadWords(f)
}

func printLongest(ctx context.Context, game shiritori.Game, out io.Writer) error {
	chain, err := shiritori.Longest(ctx, game)
	if err != nil {
		return err
	}
	for _, w := range chain.Words {
		fmt.Fprintln(out, show(w))
	}
	fmt.Fprintf(out, "The longest chain has %s.\n", countWords(len(chain.Words)))
	return nil
}
