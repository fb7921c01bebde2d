package main

import (
	"context"
	"errors"
	"io"

	"github.com/asobi/asobi/numeron"
)

const commands = "At any of your moves, type chance, status, history, help or quit."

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
	d.say("Numeron against the CPU (%s)", d.language.LevelName(d.cpu.Level))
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
		return nil
	} else if err != nil {
		return err
	}
	d.show(d.language.Prompt(d.match.View(d.you)))
	if missed := d.language.Reveal(d.match, d.you); missed != "" {
		d.show(missed)
	}
	return nil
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
	line, err := d.read("\n" + d.language.Prompt(view) + "\n")
	switch {
	case err != nil || line == "":
		return err
	case isHelp(line):
		d.help()
	case line == "status":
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
	if move.Question == nil { // a pass is not worth a line
		return nil
	}
	sentence := d.language.Sentence(before, move, clue)
	d.show(sentence)
	if len(match.View(d.you).Known.History()) > len(before.Known.History()) {
		d.history = append(d.history, sentence)
	}
	return nil
}

func (d *duel) showHistory() {
	if d.history == nil {
		d.say("No calls yet.")
	}
	for _, sentence := range d.history {
		d.show(sentence)
	}
}
