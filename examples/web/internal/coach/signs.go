package coach

import (
	"slices"

	"github.com/asobi/asobi/meowdoku"
)

// A sign is something that a hint draws on a cell. The note's key explains it, and a screen reader says it.
// Each is also a class in style.css.
type sign string

const (
	ring          sign = "ring"
	newCat        sign = "new-cat"
	redCross      sign = "red-cross"
	blueCat       sign = "blue-cat"
	blueCross     sign = "blue-cross"
	numberedCross sign = "numbered-cross" // ruled out by a blue cat
	block         sign = "block"
	deadUnit      sign = "dead-unit"
)

// keyTo lists the signs that the note explains for a frame. A supposition's stay throughout it.
func keyTo(f frame) (key []sign) {
	if len(f.told.Blocks) > 0 {
		key = append(key, block)
	}
	switch {
	case f.isSupposed():
		return append(key, ring, blueCat, blueCross, numberedCross)
	case f.part == refutes:
		return []sign{blueCat, numberedCross, deadUnit, redCross}
	}
	if len(without(f.told.Because, f.told.Cats)) > 0 {
		key = append(key, ring)
	}
	if len(f.told.Crosses) > 0 {
		key = append(key, redCross)
	}
	return key
}

// signsOf returns what a frame adds to each cell.
func signsOf(b meowdoku.Board, f frame) map[meowdoku.Cell][]sign {
	signs := map[meowdoku.Cell][]sign{}
	add := func(s sign, cells []meowdoku.Cell) {
		for _, c := range cells {
			signs[c] = append(signs[c], s)
		}
	}
	steps := f.after
	if f.part != supposes {
		steps = append(slices.Clip(steps), f.told)
	}
	marks := f.marks
	for _, s := range steps {
		if s.Supposed {
			marks = marks.After(s)
			add(blueCat, s.Cats)
			add(blueCross, s.Crosses)
		} else {
			add(newCat, s.Cats)
			add(redCross, s.Crosses)
		}
	}
	if len(f.after) > 0 {
		add(blueCross, without(ruledOut(b, marks), ruledOut(b, f.marks)))
	}
	add(block, slices.Concat(f.told.Blocks...))
	add(ring, without(f.told.Because, f.told.Cats))
	return signs
}

// ruledOut lists the cells with no mark where one more cat would break a rule.
func ruledOut(b meowdoku.Board, marks meowdoku.Marks) (cells []meowdoku.Cell) {
	cats := catsIn(marks)
	for _, c := range cellsOf(b) {
		if marks[c] == meowdoku.Empty {
			cats[c] = meowdoku.Cat
			if conflicts, _ := meowdoku.Conflicts(b, cats); slices.Contains(conflicts, c) { // every mark is on the board
				cells = append(cells, c)
			}
			delete(cats, c)
		}
	}
	return cells
}
