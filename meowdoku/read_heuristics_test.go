package meowdoku_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/asobi/asobi/meowdoku"
	"github.com/asobi/asobi/meowdoku/internal/reader/readertest"
)

// Each row is a picture that falls short of its outcome once the heuristic is switched off.
func TestReadNeedsEachHeuristic(t *testing.T) {
	for i, tc := range []struct {
		heuristic, trial string
		seed             uint64
		least            outcome
	}{
		{"foreign figures on a proper board", "hint", 35, exact},
		{"the look for heavy noise", "dithered", 28, exact},
		{"the look for dither", "hovered", 36, exact},
		{"the look for upright lines", "large crosses", 0, exact},
		{"closer samples in large cells", "huge cells", 4, exact},
		{"an upright grid in place of the fit", "hint", 31, exact},
		{"a curled sheet", "curled page", 24, exact},
		{"faintness by the other lines", "curled page", 16, exact},
		{"the outline only while a block is small", "red stripes", 26, flagged},
		{"near flanks", "hint", 7, exact},
		{"the nearer ridge", "red stripes", 8, flagged},
		{"outliers discounted in the fit", "red stripes", 26, flagged},
		{"doubt on a narrow gap", "hint", 38, exact},
		{"a frame's colour is no ground", "overlays", 10, flagged},
		{"a figure's bleed", "improper", 18, sure},
		{"the error under stripes", "red stripes", 22, exact},
		{"a line's colour is no ground", "thumbnail", 11, exact},
		{"a large disc is no frame", "large cats", 7, exact},
		{"a face's middle counts most", "thumbnail", 3, flagged},
		{"a figure's blur left out", "large crosses", 24, flagged},
		{"JPEG's echo left out", "improper", 12, sure},
		{"a square frame is no ring", "hovered", 29, flagged},
		{"thresholds scaled on a dim board", "hint", 0, flagged},
		{"flaws in stripes", "red stripes", 26, flagged},
		{"bold borders need no solution", "no solution", 37, exact},
		{"slight borders with a solution", "similar colours", 17, exact},
		{"a tint within one colour", "pencil", 21, exact},
		{"a hint that lights whole regions", "hint on a region", 8, flagged},
		{"light evened by groups", "careless photo", 10, exact},
		{"the reading with one solution", "similar colours", 19, exact},
		{"overlays", "overlays", 21, exact},
		{"borders as evidence", "overlays", 21, exact},
		{"no plain merge across a border", "similar colours", 25, flagged},
		{"a border in the cost of a merge", "overlays", 21, exact},
		{"vague colours", "overlays", 9, exact},
		{"a step of colour as a line", "huge cells", 3, sure},
		{"every mark in doubt in small cells", "thumbnail", 3, flagged},
		{"every mark in doubt among many guesses", "large crosses", 5, flagged},
		{"a hint's signs on lit cells", "hint", 10, exact},
		{"a translucent cat", "suggested crown", 10, exact},
		{"a cat far larger than the cross", "few signs", 3, sure},
		{"doubt between two cats", "outlined cat", 1, flagged},
		{"doubt on a few notes", "notes", 20, flagged},
		{"a narrow letter is no cross", "letters", 5, exact},
		{"a plump face is no cross", "improper", 35, exact},
		{"a whole solution is cats", "letters", 20, sure},
		{"the surest cross", "round cats", 7, exact},
		{"dots beside crosses", "round cats", 5, exact},
		{"the cat is unlike the cross", "pencil", 11, exact},
		{"dots as well as crosses", "pencil", 0, sure},
		{"too small for the cat", "hovered", 14, exact},
		{"a cat too many", "thumbnail", 33, exact},
		{"a spoilt cat", "hint", 0, exact},
		{"figures aside", "few signs", 28, exact},
		{"a figure that fills its cell", "heavy JPEG", 1, exact},
		{"a cat in outline", "outlined cat", 0, flagged},
		{"sketches", "notes", 21, flagged},
		{"arms", "hint", 15, exact},
		{"starness", "print", 5, sure},
		{"the most usual figure first", "print", 13, sure},
		{"a stain among clear figures", "careless photo", 7, sure},
		{"wisps among stripes", "red stripes", 19, exact},
	} {
		if testing.Short() && i%10 > 0 {
			continue
		}
		t.Run(tc.heuristic, func(t *testing.T) {
			t.Parallel()
			if got := outcomeOf(readertest.Trials[tc.trial].Draw(tc.seed)); got < tc.least {
				t.Errorf("%s, seed %d: the reading is %v, want %v or better", tc.trial, tc.seed, got, tc.least)
			}
		})
	}
}

// Each row is another game's grid that passes for a board once the heuristic is switched off.
func TestReadNeedsEachHeuristicToRefuse(t *testing.T) {
	for _, tc := range []struct {
		heuristic, game string
		seed            uint64
	}{
		{"doubtful cells", "falling blocks", 6},
		{"missing regions and extra pieces", "falling blocks", 3},
		{"equal regions with no colours", "Sudoku", 8},
		{"equal boxes", "Sudoku with coloured boxes", 10},
		{"cats that touch", "menu of levels", 3},
		{"equal rows that are not flat", "colour chart", 0},
		{"the last merges kept open", "falling blocks", 14},
		{"doubt from a rival reading", "falling blocks", 14},
	} {
		t.Run(tc.heuristic, func(t *testing.T) {
			t.Parallel()
			i := slices.IndexFunc(readertest.OtherGames, func(g readertest.OtherGame) bool { return g.Name == tc.game })
			if r, err := meowdoku.Read(readertest.OtherGames[i].Scene(tc.seed).Draw().Image); !errors.Is(err, meowdoku.ErrNoBoard) {
				t.Errorf("%s, seed %d: got %v and\n%v\nwant ErrNoBoard", tc.game, tc.seed, err, r.Board)
			}
		})
	}
}

func TestReadEachKindOfPicture(t *testing.T) {
	for trial, least := range map[string]outcome{"signs": exact, "scan": sure, "tinted cells": sure, "cropped": exact, "outlined cat": flagged, "notes": flagged} {
		t.Run(trial, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(3) {
				if got := outcomeOf(readertest.Trials[trial].Draw(seed)); got < least {
					t.Errorf("seed %d: the reading is %v, want %v or better", seed, got, least)
				}
			}
		})
	}
}
