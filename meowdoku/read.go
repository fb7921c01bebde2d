package meowdoku

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"reflect"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/stored"
	"github.com/asobi/asobi/meowdoku/internal/reader"
	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/marks"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// ErrNoBoard means that a picture shows no whole board of this game.
var ErrNoBoard = refuse(phrase.Text{
	En: "the picture shows no whole board: use one in which all of it is upright and in focus",
	Ja: "盤面が見つからなかったので、盤面全体がまっすぐ、はっきり写った画像を使ってください",
}, nil)

// A Reading is a board as a picture shows it.
type Reading struct {
	Board Board
	Marks Marks // what the player has placed

	// Colors holds each region's colour as it is in the picture, ready for [Render].
	// Where the game's hint dims the board, they are the colours without the dimming.
	// On a board with no colours they are all that of the paper.
	Colors []color.RGBA

	// Corners are those of N×N equal cells, clockwise from the top left, in the
	// picture's own coordinates. In a photo they need not make a rectangle.
	Corners [4]image.Point

	// Doubtful lists, in reading order, the cells whose region neither colours nor
	// borders settled. They hold the best guess: show them to the user.
	Doubtful []Cell

	// DoubtfulMarks lists, in reading order, the cells whose mark, or lack of one, is a guess.
	// A sign that seems to be a hint's, and not the player's, is listed here and left out of Marks.
	// It lists every cell if they are under 24 pixels wide, or if damage has spoilt many of the signs.
	DoubtfulMarks []Cell
}

// UnmarshalJSON opens a Reading that any release stored. On an error r stays as it was.
func (r *Reading) UnmarshalJSON(data []byte) error {
	type fields Reading
	return stored.Record(packageName, data, (*fields)(r), "DoubtfulMarks")
}

// Read finds the board in a screenshot or photo, and reads its regions and marks.
// The regions may have colours or, as in Star Battle, only thick lines around them.
// A cross or a dot is a [Cross], and a crown, star, ring or letter is a [Cat].
// Of several boards, the largest is read. Without any, the error is [ErrNoBoard].
//
// A picture does not show the number of stars, so [Board.Stars] is 1 unless a short search
// proves that the board has exactly one solution only with another number.
//
// Regions are numbered in reading order, and the same picture always gives the same Reading.
// Transparent pixels count as white.
//
// Read returns a plainly drawn board as it is, even when that is not a proper puzzle.
// A grid that is neither plainly drawn nor a proper puzzle is no board.
// Trust a Reading when [Solve] succeeds and Doubtful is empty. Otherwise show it
// with [Render], and let the user correct it with [Board.Paint].
func Read(img image.Image) (Reading, error) {
	if isNil(reflect.ValueOf(img)) {
		return Reading{}, misuseError("the picture is nil")
	}
	if !picture.Readable(img) {
		return Reading{}, misuseError(fmt.Sprintf("the %T lacks some of its pixels or colours", img))
	}
	found, ok := reader.Find(img)
	if !ok {
		return Reading{}, ErrNoBoard
	}
	board, err := starredBoard(found.Grid.Size, max(1, found.Stars), found.Regions.Labels)
	if err != nil {
		return Reading{}, err
	}
	r := Reading{Board: board, Marks: Marks{}}
	for _, c := range found.Regions.Colors {
		r.Colors = append(r.Colors, c.RGBA())
	}
	for i, corner := range found.Grid.Corners() {
		r.Corners[i] = image.Pt(int(math.Round(corner.X)), int(math.Round(corner.Y))).Add(img.Bounds().Min)
	}
	for i, mark := range found.Marks.Marks {
		if mark != marks.None {
			r.Marks[board.cellAt(i)] = [...]Mark{marks.Cross: Cross, marks.Cat: Cat}[mark]
		}
		if found.Regions.Doubtful[i] {
			r.Doubtful = append(r.Doubtful, board.cellAt(i))
		}
		if found.Marks.Doubtful[i] {
			r.DoubtfulMarks = append(r.DoubtfulMarks, board.cellAt(i))
		}
	}
	return r, nil
}

// isNil reports whether an interface was nil, or held a nil pointer.
func isNil(v reflect.Value) bool { return !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() }

// Center returns the pixel at the middle of c, which is where to tap or draw.
// It allows for perspective. It returns the zero Point if c is off the board,
// or if Corners do not make a convex shape.
func (r Reading) Center(c Cell) image.Point {
	var corners [4]lattice.Point
	for i, corner := range r.Corners {
		corners[i] = lattice.Point{X: float64(corner.X), Y: float64(corner.Y)}
	}
	toPixels, ok := lattice.FromUnitSquare(corners)
	if !ok || r.Board.Region(c) < 0 {
		return image.Point{}
	}
	size := float64(r.Board.Size())
	p := toPixels.Apply(lattice.Point{X: (float64(c.Col) + .5) / size, Y: (float64(c.Row) + .5) / size})
	const slack = 1e-6 // a middle that falls on a pixel's edge must not depend on rounding
	return image.Pt(int(math.Floor(p.X+slack)), int(math.Floor(p.Y+slack)))
}
