package meowdoku

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/drawing"
)

// checkDrawn checks the parts of a step that [Render] draws, which leaves out chains within its chain.
func (b Board) checkDrawn(s Step) error {
	for _, part := range append([]Step{s}, s.Chain...) {
		if err := cmp.Or(b.checkCells(part.Cats...), b.checkCells(part.Crosses...), b.checkCells(part.Because...), b.checkCells(slices.Concat(part.Blocks...)...)); err != nil {
			return err
		}
		for _, u := range part.involves() {
			if limit := map[UnitKind]int{Row: b.size, Column: b.size, Region: MaxSize}[u.Kind]; u.Index < 0 || u.Index >= limit {
				return misuseError(fmt.Sprintf("the step's unit {%v %d} is off the %d×%[3]d board", u.Kind, u.Index, b.size))
			}
		}
	}
	return nil
}

// A stepPicture is a board's picture, with the player's marks, while a step is added to it.
type stepPicture struct {
	board Board
	*drawing.Board
	supposedCats int
}

func (p *stepPicture) at(c Cell) *drawing.Cell { return &p.Cells[p.board.index(c)] }

func (p *stepPicture) show(s Step) {
	if len(s.Cats)+len(s.Crosses)+len(s.Because)+len(s.Units) == 0 {
		return
	}
	for index, cell := range p.Cells {
		if cell.Mark == drawing.Cat {
			for _, open := range p.ruledOutBy(p.board.cellAt(index)) {
				open.Mark = drawing.ImpliedCross
			}
		}
	}
	switch supposes := s.Technique == Contradiction && len(s.Because) > 0; {
	case !supposes:
		p.light(s.involves())
	case slices.Contains(s.Crosses, s.Because[0]):
		p.showWholeChain(s)
	default:
		s = p.showChainSoFar(s)
	}
	p.conclude(s)
}

// showWholeChain draws a supposed cat, all that follows from it, and the unit that it leaves no room.
func (p *stepPicture) showWholeChain(s Step) {
	units := s.involves()
	for _, link := range s.Chain {
		units = append(units, link.Units[:min(len(link.Units), 1)]...)
	}
	p.light(units)
	p.suppose(s.Because[0], s.Chain)
	if len(s.Units) > 0 {
		last := s.Units[len(s.Units)-1:]
		p.Frames = append(p.Frames, drawing.Frame{Inside: p.cellsOf(last[0].Kind, last), Alarm: true})
	}
}

// showChainSoFar draws a chain that is cut short, up to the step that it has reached, and returns that step.
func (p *stepPicture) showChainSoFar(s Step) (reached Step) {
	reached, before := Step{Because: s.Because, Units: s.Units}, s.Chain
	if last := len(s.Chain) - 1; last >= 0 {
		reached, before = s.Chain[last], s.Chain[:last]
	}
	reached.Supposed = true
	p.light(reached.involves())
	p.suppose(s.Because[0], before)
	return reached
}

// conclude draws a step's reasons and its new marks.
func (p *stepPicture) conclude(s Step) {
	cross, cat := drawing.NewCross, drawing.NewCat
	if s.Supposed {
		cross, cat = drawing.NewSupposedCross, drawing.NewSupposedCat
	}
	for _, block := range s.Blocks {
		p.Blocks = append(p.Blocks, boundsOf(block))
	}
	for _, c := range s.Because {
		p.at(c).Circled, p.at(c).Faded = true, false
	}
	for _, c := range s.Crosses {
		if cell := p.at(c); cell.Mark == drawing.SupposedCat {
			cell.Verdict = cross
		} else {
			cell.Mark, cell.Number = cross, 0
		}
	}
	for _, c := range s.Cats {
		if p.supposedCats > 0 {
			p.number(c)
		}
		p.at(c).Mark, p.at(c).Circled, p.at(c).Faded = cat, false, false // its burst is ring enough
	}
}

// boundsOf returns the rows and columns that cells span.
func boundsOf(cells []Cell) (bounds image.Rectangle) {
	for _, c := range cells {
		bounds = bounds.Union(image.Rect(c.Col, c.Row, c.Col+1, c.Row+1))
	}
	return bounds
}

// light fades the cells outside the units. A region then stands out by its colour, and lines get a frame.
func (p *stepPicture) light(units []Unit) {
	if len(units) == 0 {
		return
	}
	rows, columns, regions := p.cellsOf(Row, units), p.cellsOf(Column, units), p.cellsOf(Region, units)
	for index := range p.Cells {
		p.Cells[index].Faded = !rows[index] && !columns[index] && !regions[index]
	}
	p.Frames = []drawing.Frame{{Inside: rows}, {Inside: columns}}
}

// unitsAt returns the number of a cell's row, column and region, by kind.
func (p *stepPicture) unitsAt(index int) [3]int {
	c := p.board.cellAt(index)
	return [...]int{Row: c.Row, Column: c.Col, Region: int(p.Cells[index].Region)}
}

// cellsOf marks the cells of those units that are of one kind.
func (p *stepPicture) cellsOf(kind UnitKind, units []Unit) []bool {
	var listed [MaxSize]bool
	for _, u := range units {
		listed[u.Index] = listed[u.Index] || u.Kind == kind
	}
	inside := make([]bool, len(p.Cells))
	for index := range inside {
		inside[index] = listed[p.unitsAt(index)[kind]]
	}
	return inside
}

// ruledOutBy returns the cells with no mark yet that touch a cat, or share with it a unit that has all its cats.
func (p *stepPicture) ruledOutBy(cat Cell) (open []*drawing.Cell) {
	own, cats := p.unitsAt(p.board.index(cat)), [3]int{}
	for index, cell := range p.Cells {
		if cell.Mark == drawing.Cat || cell.Mark == drawing.SupposedCat && cell.Verdict == drawing.NoMark {
			for kind, unit := range p.unitsAt(index) {
				if unit == own[kind] {
					cats[kind]++
				}
			}
		}
	}
	for index, cell := range p.Cells {
		if cell.Mark != drawing.NoMark {
			continue
		}
		units := p.unitsAt(index)
		full := func(kind UnitKind) bool { return units[kind] == own[kind] && cats[kind] >= p.board.Stars() }
		rows, columns := units[Row]-cat.Row, units[Column]-cat.Col
		if touches := rows*rows <= 1 && columns*columns <= 1; touches || full(Row) || full(Column) || full(Region) {
			open = append(open, &p.Cells[index])
		}
	}
	return open
}

// suppose draws a supposed cat and what follows from it. A supposition within it shows as its own cat, struck out.
func (p *stepPicture) suppose(first Cell, chain []Step) {
	place := func(c Cell) {
		p.number(c)
		for _, open := range p.ruledOutBy(c) {
			if !open.Faded { // the rest would bury the few that matter
				open.Mark, open.Number = drawing.SupposedCross, p.supposedCats
			}
		}
	}
	place(first)
	for _, s := range chain {
		if s.Technique == Contradiction && len(s.Because) > 0 {
			p.number(s.Because[0])
			p.at(s.Because[0]).Verdict = drawing.NewSupposedCross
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

// number draws the next supposed cat.
func (p *stepPicture) number(c Cell) {
	if cell := p.at(c); cell.Mark != drawing.SupposedCat {
		p.supposedCats++
		cell.Mark, cell.Number = drawing.SupposedCat, p.supposedCats
	}
}
