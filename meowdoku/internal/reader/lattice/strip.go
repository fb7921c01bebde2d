package lattice

import (
	"image"
	"iter"
)

// A strip is one row or one column of cells.
type strip struct {
	image.Rectangle
	column bool
}

// stripsAround returns the strips that touch a block: left, right, above, below.
func stripsAround(block image.Rectangle) [4]strip {
	lo, hi := block.Min, block.Max
	return [4]strip{
		{image.Rect(lo.X-1, lo.Y, lo.X, hi.Y), true},
		{image.Rect(hi.X, lo.Y, hi.X+1, hi.Y), true},
		{image.Rect(lo.X, lo.Y-1, hi.X, lo.Y), false},
		{image.Rect(lo.X, hi.Y, hi.X, hi.Y+1), false},
	}
}

func (s strip) stretchedAcross(block image.Rectangle) strip {
	if s.column {
		s.Min.Y, s.Max.Y = block.Min.Y, block.Max.Y
	} else {
		s.Min.X, s.Max.X = block.Min.X, block.Max.X
	}
	return s
}

// removedFrom returns the block without s, which is one of its outermost strips.
func (s strip) removedFrom(block image.Rectangle) image.Rectangle {
	switch first := s.Min == block.Min; {
	case s.column && first:
		block.Min.X++
	case s.column:
		block.Max.X--
	case first:
		block.Min.Y++
	default:
		block.Max.Y--
	}
	return block
}

// cornersOf returns a block's corners, clockwise from the top left.
func cornersOf(block image.Rectangle) [4]Point {
	left, top, right, bottom := float64(block.Min.X), float64(block.Min.Y), float64(block.Max.X), float64(block.Max.Y)
	return [4]Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// sidesIn yields the sides between a block's cells and, if asked, those around them.
func sidesIn(block image.Rectangle, withOutline bool) iter.Seq[side] {
	return func(yield func(side) bool) {
		for row := block.Min.Y; row <= block.Max.Y; row++ {
			for col := block.Min.X; col <= block.Max.X; col++ {
				left := row < block.Max.Y && (withOutline || col > block.Min.X && col < block.Max.X)
				above := col < block.Max.X && (withOutline || row > block.Min.Y && row < block.Max.Y)
				if left && !yield(side{col, row, false}) || above && !yield(side{col, row, true}) {
					return
				}
			}
		}
	}
}
