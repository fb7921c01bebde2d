package reader

import (
	"image"
	"slices"
)

// isPuzzle reports whether the board is one of this game's, and not another grid of colours or lines.
//
// A puzzle has one region a row, each in one piece and of one colour or within one border. It has a solution,
// and its cats look alike and do not touch. Real boards break each of these now and then, by their
// maker's choice, a player's mistake or damage to the picture. Other games break many at once, so the flaws are counted.
func (b *Board) isPuzzle() bool {
	const minSizeForArt = 6 // players' levels from this size up may scatter their regions to draw a picture
	r, size := &b.Regions, b.Grid.Size
	if b.Grid.Partial && !r.Proper() || r.Pieces > size*size/2 || b.likeSudoku() {
		return false
	}
	missing, extraPieces := size-r.Distinct, r.Pieces-len(r.Colors)
	flaws, odd := r.Strays, b.Marks.Foreign+b.Marks.Touching/2
	switch {
	case r.Pieces == size && len(r.Colors) == size && r.Solutions > 0:
		// Just so many pieces are seldom chance. Then colours may repeat, and marks differ, as they do in pencil.
		if flaws += missing; !r.Proper() {
			flaws += missing
		}
		if r.ByBorders || r.Proper() && missing == 0 {
			odd = 0
		}
	case missing == 0 && r.Solutions > 0 && 2*len(r.Doubtful) < size && size >= minSizeForArt:
		// Clear colours, in as many pieces as their maker liked.
	default:
		flaws += 2*missing + extraPieces + len(r.Doubtful)/size
		if extraPieces > 0 && r.Solutions == 0 { // a maker who splits a region does it for the solution's sake
			flaws++
		}
	}
	if r.Proper() {
		return flaws+odd <= size-2
	}
	return flaws+odd <= size/2
}

// likeSudoku reports whether the regions are all of one size, with no single solution to show that they are a puzzle's.
// Where colours mark them, they must also hold digits, or be boxes on a board too large for that to be chance.
func (b *Board) likeSudoku() bool {
	r, size := &b.Regions, b.Grid.Size
	cells, bounds := make([]int, len(r.Colors)), make([]image.Rectangle, len(r.Colors))
	for cell, label := range r.Labels {
		cells[label]++
		bounds[label] = bounds[label].Union(image.Rect(0, 0, 1, 1).Add(image.Pt(cell%size, cell/size)))
	}
	if r.Proper() || slices.ContainsFunc(cells, func(count int) bool { return count != size }) {
		return false
	}
	boxes := !slices.ContainsFunc(bounds, func(box image.Rectangle) bool { return box.Dx()*box.Dy() != size || min(box.Dx(), box.Dy()) == 1 })
	for cell, label := range r.Labels {
		const flat = 30 // levels; a colour chart's shades go further, and a screenshot's regions have none
		if b.Tiles[cell].Color.Distance(r.Colors[label]) > flat {
			return true
		}
	}
	return !r.Colorful || b.Marks.Foreign+b.Marks.Touching+len(b.Marks.Doubtful) > 0 || boxes && size > 4
}
