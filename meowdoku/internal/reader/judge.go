package reader

import "slices"

// large is the size from which a grid is too seldom like a puzzle by chance, and players' levels draw pictures with regions in pieces.
const large = 7

// proper reports whether the board has exactly one solution.
func (b *Board) proper() bool { return b.Stars > 0 }

// whole reports whether the board has one region a row, each in one piece.
func (b *Board) whole() bool {
	return b.Regions.Pieces == b.Grid.Size && len(b.Regions.Colors) == b.Grid.Size
}

// witnessed reports whether the solver vouches for the board, however poor its picture.
// A small grid may be proper by chance, as a corner of a Sudoku or a colour picker is, so its picture must not speak against it.
func (b *Board) witnessed() bool {
	r, size := &b.Regions, b.Grid.Size
	weak := b.Grid.Partial || !r.ByBorders && r.Doubts()+2*b.Marks.Foreign > size*size/2
	return b.whole() && b.proper() && (size >= large || !weak)
}

// plainlyDrawn reports whether the picture alone shows a board of this game, proper or not:
// it leaves little in doubt, and its regions are a puzzle's, but for a maker's slips or art.
func (b *Board) plainlyDrawn() bool {
	const ruled = .8 // of the sides; a tooltip hides fewer of their lines, and a dialog more
	r, size := &b.Regions, b.Grid.Size
	allowed := size / 2
	if r.Solutions == 1 {
		allowed = size
	}
	clear := b.Grid.Ruled > ruled && !b.Grid.Partial && r.Doubts()+b.Marks.Foreign <= allowed
	slips := 2*(size-r.Distinct) + r.Pieces - len(r.Colors)
	if r.Solutions == 0 && r.Pieces > len(r.Colors) { // a maker who splits a region does it for the solution's sake
		slips++
	}
	// Colours scattered at random, as on a cube's face, often have a solution, but on a large board seldom just one.
	unique, clustered := r.Solutions == 1, r.Pieces <= size*size/2
	art := r.Distinct == size && r.Solutions > 0 && (size >= large && (unique || clustered) || size == large-1 && unique && clustered)
	// Any sixteen cells fall into four clumps, so the smallest grid shows nothing by that.
	playable := size > 4 || r.Solutions > 0
	return clear && playable && (slips <= (size+1)/3 || art) && !b.likeSudoku()
}

// likeSudoku reports whether the regions are all of one size, and are boxes or lack flat colours of their own.
// Those are a Sudoku's, or a colour chart's.
func (b *Board) likeSudoku() bool {
	const flat = 20 // levels; a chart's shades go further, and a screenshot's regions have none
	r, size := &b.Regions, b.Grid.Size
	cells, shaded := make([]int, len(r.Colors)), false
	for cell, label := range r.Labels {
		cells[label]++
		shaded = shaded || b.Tiles[cell].Color.Distance(r.Colors[label]) > flat
	}
	boxes := size > 4 && r.Labels[0] == r.Labels[size+1]
	return slices.Max(cells) == size && (boxes || shaded || r.Colors[0].Distance(r.Colors[1]) < flat)
}
