package main

import (
	"context"
	"fmt"
	"io"

	"github.com/asobi/asobi/numeron"
)

func tourNumeron(ctx context.Context, out io.Writer) error {
	fmt.Fprintln(out, "Numeron: find three secret digits. E counts those in place, B those elsewhere.")
	clues, err := numeron.ParseClues("123 0E1B\n245 2E0B")
	if err != nil {
		return err
	}
	game, err := numeron.Calculator{}.Apply(clues...)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "  After %v and %v, %d are left: %v\n", clues[0], clues[1], game.Count(), game.Possibilities())

	const secret = "275"
	for game.Count() > 1 {
		call, err := numeron.Analyzer{}.Best(ctx, game)
		if err != nil {
			return err
		}
		answer, err := numeron.Answer(secret, numeron.Call{Number: call})
		if err != nil {
			return err
		}
		if game, err = game.Apply(answer); err != nil {
			return err
		}
		fmt.Fprintf(out, "  The best call gets %v, which leaves %v\n", answer, game.Possibilities())
	}
	return nil
}
