package main

import (
	"context"
	"fmt"
	"io"

	"github.com/asobi/asobi/shiritori"
	"github.com/asobi/asobi/shiritori/nouns"
)

func tourShiritori(ctx context.Context, out io.Writer) error {
	fmt.Fprintln(out, "Shiritori: each word must start with the kana that the last one ended on.")
	game, err := nouns.NewGame(shiritori.Rules{})
	if err != nil {
		return err
	}
	const chat = "じゃあ、唐揚げです！"
	if game, err = game.Play(chat); err != nil {
		return err
	}
	reply, err := shiritori.CPU{Level: shiritori.Casual, Seed: 1}.Choose(ctx, game)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "  With any noun, %s plays %s, and a Casual CPU answers %s.\n", chat, shiritori.Japanese.Word(game.Played()[0]), shiritori.Japanese.Word(reply))
	return tourPokemon(ctx, out)
}

func tourPokemon(ctx context.Context, out io.Writer) error {
	fresh, err := shiritori.NewGame(shiritori.Pokemon(), shiritori.Rules{})
	if err != nil {
		return err
	}
	game, err := fresh.Play("ピカチュウ")
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "  With Pokémon, after ピカチュウ, %d names start with %s. Two CPUs play on:\n", len(game.Candidates()), game.Next())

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
