package main

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/asobi/asobi/numeron"
)

// duel is a match between the player and the CPU. The package holds all of its rules and sentences.
type duel struct {
	*terminal
	rules numeron.Rules
	items numeron.Items // that each side starts with
	cpu   numeron.CPU
	you   numeron.Player

	match   numeron.Match
	history []string // the sentences of the moves that told the player something
}

// run plays until the match is over, or the player quits.
func (d *duel) run(ctx context.Context) error {
	d.say(matchTitle, d.language.LevelName(d.cpu.Level))
	d.help()
	err := d.deal()
	for err == nil && d.match.Stage() != numeron.Over {
		if d.match.ToMove() == d.you {
			err = d.yourMove(ctx)
		} else {
			err = d.theirMove(ctx)
		}
	}
	if errors.Is(err, io.EOF) {
		if d.match = d.match.Resign(d.you); d.match.Stage() == numeron.Over { // unless it was never dealt
			d.showOutcome()
		}
		return nil
	} else if err != nil {
		return err
	}
	d.showOutcome()
	return d.offerReview(ctx)
}

func (d *duel) showOutcome() {
	d.show(d.language.Prompt(d.match.View(d.you)))
	if missed := d.language.Reveal(d.match, d.you); missed != "" {
		d.show(missed)
	}
}

func (d *duel) offerReview(ctx context.Context) error {
	known := d.match.View(d.you).Known
	if !slices.ContainsFunc(known.History(), func(clue numeron.Clue) bool { _, isCall := clue.(numeron.Call); return isCall }) {
		return nil
	}
	d.show("")
	answer, err := d.choose(askReview, yes, no)
	if errors.Is(err, io.EOF) || errors.Is(err, errBack) {
		return nil
	} else if err != nil || answer == no {
		return err
	}
	d.show("")
	return d.review(ctx, known)
}

func (d *duel) help() {
	d.show(d.language.Instructions(d.rules, d.items))
	d.say(commands)
}

func (d *duel) deal() (err error) {
	hands := [2]numeron.Hand{{Items: d.items}, {Items: d.items}}
	if hands[d.you.Other()].Secret, err = d.cpu.Secret(d.rules); err != nil {
		return err
	}
	for hands[d.you].Secret == "" {
		line, err := d.read("\n" + d.language.SecretPrompt(d.rules) + "\n")
		if err != nil {
			return err
		}
		if isHelp(line) {
			d.help()
		} else if hands[d.you].Secret, err = d.rules.ParseNumber(line); err != nil {
			d.show(d.language.Message(err))
		}
	}
	d.match, err = numeron.NewMatch(d.rules, hands[numeron.First], hands[numeron.Second])
	return err
}

func isHelp(line string) bool { return line == "help" || line == "?" }

// yourMove takes one line, which may be a command or a mistake.
func (d *duel) yourMove(ctx context.Context) error {
	view := d.match.View(d.you)
	d.show("")
	if view.Stage == numeron.Defend { // a new secret is made from the old one
		d.show(d.language.Secret(view))
	}
	line, err := d.read(d.language.Prompt(view) + "\n")
	switch {
	case err != nil || line == "":
		return err
	case isHelp(line):
		d.help()
	case line == "status":
		d.show(d.language.Secret(view))
		d.show(d.language.Status(view))
	case line == "history":
		d.showHistory()
	case line == "chance":
		chance, err := numeron.WinChance(ctx, view)
		if err != nil {
			return err
		}
		d.show(d.language.Outlook(chance))
	default:
		move, err := view.ParseMove(line)
		if err == nil {
			err = d.play(move)
		}
		if err != nil {
			d.show(d.language.Message(err))
		}
	}
	return nil
}

func (d *duel) theirMove(ctx context.Context) error {
	move, err := d.cpu.Choose(ctx, d.match.View(d.you.Other()))
	if err != nil {
		return err
	}
	return d.play(move)
}

func (d *duel) play(move numeron.Move) error {
	before := d.match.View(d.you)
	match, clue, err := d.match.Play(move)
	if err != nil {
		return err
	}
	d.match = match
	if move.Question == nil { // a pass is not worth a line, and the outcome tells of a resignation
		return nil
	}
	sentence := d.language.Sentence(before, move, clue)
	d.show(sentence)
	if after := match.View(d.you); after.Secret != before.Secret {
		d.show(d.language.Secret(after))
	}
	if len(match.View(d.you).Known.History()) > len(before.Known.History()) {
		d.history = append(d.history, sentence)
	}
	return nil
}

func (d *duel) showHistory() {
	if d.history == nil {
		d.say(noCallsYet)
	}
	for _, sentence := range d.history {
		d.show(sentence)
	}
}
