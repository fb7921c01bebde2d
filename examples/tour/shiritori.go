package main

import (
	"context"
	"fmt"
	"io"

	"github.com/asobi/asobi/shiritori"
)

func tourShiritori(ctx context.Context, out io.Writer) error {
	fmt.Fprintln(out, "Shiritori: each Pokémon must start with the kana that the last one ended on.")
	fresh, err := shiritori.NewGame(shiritori.Pokemon(), shiritori.Rules{})
	if err != nil {
		return err
	}
	game, err := fresh.Play("ピカチュウ")
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "  After ピカチュウ, %d names start with %s. Two CPUs play on:\n", len(game.Candidates()), game.Next())

	const turns = 4
	for range turns {
		word, err := shiritori.CPU{}.Choose(ctx, game)
		if err != nil {
			return err
		}
		if game, err = game.PlayWord(word); err != nil {
			return err
		}
		fmt.Fprintf(out, "    %s (replies: %d)\n", word.Name, len(game.Candidates()))
		if game.Status() != shiritori.Playing {
			break
		}
	}

	if _, err := game.Play("ぴかちゅう(^^)ノ"); err != nil {
		fmt.Fprintf(out, "  A repeat is refused, in Japanese or English: %s\n", shiritori.Japanese.Message(err))
	}

	chain, err := shiritori.Longest(ctx, fresh)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "  The longest possible chain has %d of the %d names.\n", len(chain.Words), len(shiritori.Pokemon()))
	return nil
}
