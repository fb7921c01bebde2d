// Package drawing draws a board of coloured regions, with cats, crosses and highlights.
package drawing

//go:generate go run ../cmd/figures ../../docs

import (
	"image"
	"image/color"
	"image/draw"
)

// A Board is what to draw. A cell is a number, row*Size + column.
type Board struct {
	Size                       int
	Regions                    []uint8      // by cell
	Colors                     []color.RGBA // by region, opaque
	Cats, Crosses, Highlighted []int
}

// Draw returns a picture in which each cell is a square of cellSize pixels.
func (b Board) Draw(cellSize int) *image.RGBA {
	ground := groundFor(b.Colors)
	img := image.NewRGBA(image.Rect(0, 0, b.Size*cellSize, b.Size*cellSize))
	draw.Draw(img, img.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	square := func(cell int) image.Rectangle {
		return image.Rect(0, 0, cellSize, cellSize).Add(image.Pt(cell%b.Size, cell/b.Size).Mul(cellSize))
	}
	stamp := func(layers []layer, cells []int) {
		if len(cells) == 0 {
			return
		}
		s := sprite(cellSize, layers)
		for _, cell := range cells {
			draw.Draw(img, square(cell), s, image.Point{}, draw.Over)
		}
	}

	masks := map[surroundings]*image.Alpha{}
	everyCell := make([]int, len(b.Regions))
	for cell, region := range b.Regions {
		around := b.around(cell)
		if masks[around] == nil {
			masks[around] = around.patch().mask(cellSize)
		}
		draw.DrawMask(img, square(cell), image.NewUniform(b.Colors[region]), image.Point{}, masks[around], image.Point{}, draw.Over)
		everyCell[cell] = cell
	}
	var onLight, onDark []int
	for _, cell := range b.Crosses {
		if isDark(b.Colors[b.Regions[cell]]) {
			onDark = append(onDark, cell)
		} else {
			onLight = append(onLight, cell)
		}
	}
	stamp(seams(ground, cellSize), everyCell)
	stamp(ring(), b.Highlighted)
	stamp(cross(ink), onLight)
	stamp(cross(paper), onDark)
	stamp(cat(), b.Cats)
	return img
}

func (b Board) around(cell int) (s surroundings) {
	for i := range 3 {
		for j := range 3 {
			switch row, col := cell/b.Size+i-1, cell%b.Size+j-1; {
			case min(row, col) < 0 || max(row, col) >= b.Size:
				s[i][j] = offBoard
			case b.Regions[row*b.Size+col] != b.Regions[cell]:
				s[i][j] = otherRegion
			}
		}
	}
	for _, i := range [...]int{0, 2} {
		for _, j := range [...]int{0, 2} {
			if s[i][1] != sameRegion || s[1][j] != sameRegion {
				s[i][j] = otherRegion // it makes no difference, so let more cells share a mask
			}
		}
	}
	return s
}
