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
	return tourDuel(ctx, out)
}

// tourDuel shows the first moves of a match between two CPUs, as the first of them is told.
func tourDuel(ctx context.Context, out io.Writer) error {
	fmt.Fprintln(out, "  A duel with items. You hold 275 and play as Expert does, against Casual:")
	players := [2]numeron.CPU{{Level: numeron.Expert, Seed: 1}, {Level: numeron.Casual, Seed: 2}}
	match, err := numeron.NewMatch(numeron.Rules{},
		numeron.Hand{Secret: "275", Items: numeron.AllItems()}, numeron.Hand{Secret: "948", Items: numeron.AllItems()})
	if err != nil {
		return err
	}
	for shown := 0; shown < 9 && match.Stage() != numeron.Over; {
		move, err := players[match.ToMove()].Choose(ctx, match.View(match.ToMove()))
		if err != nil {
			return err
		}
		next, clue, err := match.Play(move)
		if err != nil {
			return err
		}
		if move.Question != nil {
			fmt.Fprintln(out, "   ", numeron.English.Sentence(match.View(numeron.First), move, clue))
			shown++
		}
		match = next
	}
	chance, err := numeron.WinChance(ctx, match.View(numeron.First))
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "   ", numeron.English.Outlook(chance))
	return nil
}
