package meowdoku

import (
	"slices"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/meowdoku/internal/ladder"
)

// ErrSolved means that there is no hint to give, because every cat is in place.
var ErrSolved = refuse(phrase.Text{
	En: "every cat is in place: the puzzle is solved",
	Ja: "ネコはすべて正しく置けているので、これで完成です",
}, nil)

// A MistakeError lists, in reading order, the marks that disagree with the
// solution: cats where it has none, and crosses where it has one.
// Its message is a hint for the player, so it counts rows and columns from 1.
type MistakeError struct{ Cells []Cell }

func (e *MistakeError) Error() string { return errorText(e) }

func (e *MistakeError) says() phrase.Phrase {
	const mostListed = 6 // keeps it to one short sentence
	switch {
	case e == nil || len(e.Cells) == 0:
		return phrase.Text{En: "a mark is wrong", Ja: "間違っている印があります"}
	case len(e.Cells) > mostListed:
		return phrase.Text{
			En: "{n} marks are wrong, the first at {cell}",
			Ja: "{cell}など、{n}か所の印が間違っています",
		}.With(phrase.Facts{"n": phrase.Int(len(e.Cells)), "cell": cellsPhrase(e.Cells[0])})
	}
	return phrase.Text{
		En: "the {n|mark|marks} at {cells} {n|is|are} wrong",
		Ja: "{cells}の印が間違っています",
	}.With(phrase.Facts{"n": phrase.Int(len(e.Cells)), "cells": cellsPhrase(e.Cells...)})
}

// mistakes returns a [*MistakeError] if any mark disagrees with the solution.
func (m Marks) mistakes(solution Solution) error {
	isCat := func(c Cell) bool {
		_, found := slices.BinarySearchFunc(solution, c, compareCells)
		return found
	}
	var wrong []Cell
	for c, mark := range m {
		if mark != Empty && (mark == Cat) != isCat(c) {
			wrong = append(wrong, c)
		}
	}
	if len(wrong) == 0 {
		return nil
	}
	slices.SortFunc(wrong, compareCells)
	return &MistakeError{wrong}
}

// Hint returns the simplest step from a player's marks, which may be nil.
// The step need not help toward a cat: for a stuck player, see [NextCat].
//
// Wrong marks come first, as a [*MistakeError]. With every cat in place the error
// is [ErrSolved], crosses or not. A board that is not a proper puzzle gives the
// error of [Solve], and a mark off the board is an error too.
func Hint(b Board, m Marks) (Step, error) {
	player, solution, err := newPlayer(b)
	if err != nil {
		return Step{}, err
	}
	if err := m.check(b); err != nil {
		return Step{}, err
	}
	if err := m.mistakes(solution); err != nil {
		return Step{}, err
	}
	player.Put(m.sets(b, player.Grid()))
	if player.Position().Solved() {
		return Step{}, ErrSolved
	}
	next := player.Next()
	return b.stepOf(&next), nil
}

// Explain returns the steps from an empty board to the last cat. They are the
// steps that [Hint] gives to a player who follows every one.
// A board that is not a proper puzzle gives the error of [Solve].
func Explain(b Board) ([]Step, error) {
	player, _, err := newPlayer(b)
	if err != nil {
		return nil, err
	}
	var steps []Step
	for !player.Position().Solved() {
		next := player.Next()
		steps = append(steps, b.stepOf(&next))
	}
	return steps, nil
}

// newPlayer starts the ladder on a proper puzzle.
func newPlayer(b Board) (*ladder.Player, Solution, error) {
	solution, err := Solve(b)
	if err != nil {
		return nil, nil, err
	}
	return ladder.NewPlayer(b.grid(), solution.placement()), solution, nil
}
