package meowdoku

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/drawing"
)

// checkDrawn checks the parts of a step that [Render] draws, which leaves out chains within its chain.
func (b Board) checkDrawn(s Step) error {
	for _, part := range append([]Step{s}, s.Chain...) {
		if err := cmp.Or(b.checkCells(part.Cats...), b.checkCells(part.Crosses...), b.checkCells(part.Because...)); err != nil {
			return err
		}
	}
	for _, u := range s.Units {
		if limit := map[UnitKind]int{Row: b.size, Column: b.size, Region: MaxSize}[u.Kind]; u.Index < 0 || u.Index >= limit {
			return misuseError(fmt.Sprintf("the step's unit {%v %d} is off the %d×%[3]d board", u.Kind, u.Index, b.size))
		}
	}
	return nil
}

// A stepPicture is a board's picture, with the player's marks, while a step is added to it.
type stepPicture struct {
	board Board
	*drawing.Board
}

func (p stepPicture) at(c Cell) *drawing.Cell { return &p.Cells[p.board.index(c)] }

func (p stepPicture) show(s Step) {
	if len(s.Cats)+len(s.Crosses)+len(s.Because)+len(s.Units) == 0 {
		return
	}
	p.light(s.Units)
	for index, cell := range p.Cells {
		if cell.Mark == drawing.Cat {
			for _, open := range p.ruledOutBy(p.board.cellAt(index)) {
				open.Mark = drawing.ImpliedCross
			}
		}
	}
	if s.Technique == Contradiction && len(s.Because) > 0 {
		p.suppose(s.Because[0], s.links())
		p.frameEmptied(s.Units)
	}
	for _, c := range s.Because {
		p.at(c).Circled = true
	}
	for _, c := range s.Crosses {
		if cell := p.at(c); cell.Mark == drawing.SupposedCat {
			cell.Verdict = drawing.NewCross
		} else {
			cell.Mark, cell.Number = drawing.NewCross, 0
		}
	}
	for _, c := range s.Cats {
		cell := p.at(c)
		cell.Mark, cell.Circled = drawing.NewCat, false // its burst is ring enough
	}
}

// links returns a Contradiction's chain. One stored without a Chain, as the first release wrote them,
// still has its forced cats in Because.
func (s Step) links() []Step {
	if s.Chain != nil || len(s.Because) != len(s.Units) {
		return s.Chain
	}
	var links []Step
	for i := 1; i < len(s.Because); i++ {
		links = append(links, Step{Cats: s.Because[i : i+1]})
	}
	return links
}

// light fades the cells outside the units. A region then stands out by its colour, and lines get a frame.
func (p stepPicture) light(units []Unit) {
	if len(units) == 0 {
		return
	}
	rows, columns, regions := p.cellsOf(Row, units), p.cellsOf(Column, units), p.cellsOf(Region, units)
	for index := range p.Cells {
		p.Cells[index].Faded = !rows[index] && !columns[index] && !regions[index]
	}
	p.Frames = []drawing.Frame{{Inside: rows}, {Inside: columns}}
}

// cellsOf marks the cells of those units that are of one kind.
func (p stepPicture) cellsOf(kind UnitKind, units []Unit) []bool {
	var listed [MaxSize]bool
	for _, u := range units {
		listed[u.Index] = listed[u.Index] || u.Kind == kind
	}
	inside := make([]bool, len(p.Cells))
	for index, cell := range p.Cells {
		c := p.board.cellAt(index)
		inside[index] = listed[[...]int{Row: c.Row, Column: c.Col, Region: int(cell.Region)}[kind]]
	}
	return inside
}

// ruledOutBy returns the cells with no mark yet that a cat rules out.
func (p stepPicture) ruledOutBy(cat Cell) (open []*drawing.Cell) {
	for index, cell := range p.Cells {
		c := p.board.cellAt(index)
		rows, columns := c.Row-cat.Row, c.Col-cat.Col
		touches := rows*rows <= 1 && columns*columns <= 1
		if cell.Mark == drawing.NoMark && (rows == 0 || columns == 0 || touches || cell.Region == p.at(cat).Region) {
			open = append(open, &p.Cells[index])
		}
	}
	return open
}

// suppose draws a supposed cat and what follows from it.
func (p stepPicture) suppose(first Cell, chain []Step) {
	cats := 0
	number := func(c Cell) (isNew bool) {
		cell := p.at(c)
		if isNew = cell.Mark != drawing.SupposedCat; isNew {
			cats++
			cell.Mark, cell.Number = drawing.SupposedCat, cats
		}
		return isNew
	}
	place := func(c Cell) {
		if !number(c) {
			return
		}
		for _, open := range p.ruledOutBy(c) {
			if !open.Faded { // the rest would bury the few that matter
				open.Mark, open.Number = drawing.SupposedCross, cats
			}
		}
	}
	place(first)
	for _, s := range chain {
		if s.Technique == Contradiction && len(s.Because) > 0 && number(s.Because[0]) {
			p.at(s.Because[0]).Verdict = drawing.SupposedCross
		}
		for _, c := range s.Crosses {
			if cell := p.at(c); cell.Mark == drawing.NoMark {
				cell.Mark = drawing.SupposedCross
			}
		}
		for _, c := range s.Cats {
			place(c)
		}
	}
}

// frameEmptied frames the last of the units in red, if it has no cell left. In a chain cut short it has.
func (p stepPicture) frameEmptied(units []Unit) {
	if len(units) == 0 {
		return
	}
	last := units[len(units)-1:]
	inside := p.cellsOf(last[0].Kind, last)
	for index, cell := range p.Cells {
		hasRoom := slices.Contains([]drawing.Mark{drawing.NoMark, drawing.Cat, drawing.SupposedCat}, cell.Mark)
		if inside[index] && hasRoom && cell.Verdict == drawing.NoMark {
			return
		}
	}
	p.Frames = append(p.Frames, drawing.Frame{Inside: inside, Alarm: true})
}
