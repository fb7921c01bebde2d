// Package ladder reasons about a puzzle as a person does. Its techniques form a
// ladder, and every step comes from the lowest rung that makes progress.
// It uses the words of package queens.
package ladder

import "github.com/asobi/asobi/meowdoku/internal/queens"

// A Technique is a way of reasoning. Package meowdoku describes each.
type Technique int

// The techniques, simplest first.
const (
	LastCell Technique = iota
	CatRulesOut
	RegionInLine
	LineInRegion
	Blocking
	RegionsInLines
	LinesInRegions
	TwoUnits
	Contradiction
	Reveal
)

// rungs holds the search for each technique. One that finds a step fills in p.step.
var rungs = [...]func(p *Player) bool{
	LastCell:       (*Player).lastCell,
	CatRulesOut:    (*Player).catRulesOut,
	RegionInLine:   (*Player).regionInLine,
	LineInRegion:   (*Player).lineInRegion,
	Blocking:       (*Player).blocking,
	RegionsInLines: (*Player).regionsInLines,
	LinesInRegions: (*Player).linesInRegions,
	TwoUnits:       (*Player).twoUnits,
	Contradiction:  (*Player).contradiction,
	Reveal:         (*Player).reveal,
}

// NoCat is the Cat of a step that places none.
const NoCat = queens.NoCat

// A Step is one deduction: a cat or some crosses, and the reason.
type Step struct {
	Technique Technique
	Cat       int
	Crosses   queens.Set
	Because   []int
	Units     []queens.Unit
}

// A Player works through one grid.
//
// It knows a solution. That saves searching and feeds Reveal, but every other
// step holds for all solutions, so to finish without Reveal proves that there is only one.
type Player struct {
	grid      *queens.Grid
	solution  queens.Placement
	at        queens.Position
	uncrossed queens.Set                        // cats that may still attack an open cell
	choices   [queens.Kinds][queens.MaxSize]int // open cells in each free unit
	step      Step
	explains  bool // whether a person reads the steps; if not, any step of a rung will do, without its reason
}

// NewPlayer returns a player at the start of g, which has the given solution.
func NewPlayer(g *queens.Grid, solution queens.Placement) *Player {
	p := &Player{grid: g, solution: solution}
	p.Restart()
	return p
}

// Restart clears all marks. The grid may have been painted, if it kept its solution.
func (p *Player) Restart() { p.Resume(p.grid.Start()) }

// Resume goes back to a position where Climb stopped.
func (p *Player) Resume(at queens.Position) { p.at, p.uncrossed = at, p.grid.NoCells() }

// Position returns the game as it stands. The caller must not change it.
func (p *Player) Position() *queens.Position { return &p.at }

// PutCat marks a cat of the solution.
func (p *Player) PutCat(cell int) {
	p.grid.Put(&p.at, cell)
	p.uncrossed.Add(cell)
}

// PutCross rules out a cell that is not in the solution.
func (p *Player) PutCross(cell int) { p.at.Open.Remove(cell) }

// Next takes the simplest step and returns it. The game must not be solved yet.
func (p *Player) Next() Step {
	p.explains, p.step = true, Step{}
	p.advance(Reveal)
	return p.step
}

// Climb takes steps no harder than ceiling until the game is solved or none
// applies, and returns the hardest technique that it used.
func (p *Player) Climb(ceiling Technique) (hardest Technique) {
	p.explains = false
	for !p.at.Solved() && p.advance(ceiling) {
		hardest = max(hardest, p.step.Technique)
	}
	return hardest
}

func (p *Player) advance(ceiling Technique) bool {
	p.step.Cat, p.step.Crosses = NoCat, p.grid.NoCells()
	for technique, find := range rungs[:ceiling+1] {
		if p.step.Technique = Technique(technique); !find(p) {
			continue
		}
		p.at.Open.RemoveAll(&p.step.Crosses)
		if p.step.Cat != NoCat {
			p.PutCat(p.step.Cat)
		}
		return true
	}
	return false
}

// name adds units to those that the step names.
func (p *Player) name(units ...queens.Unit) {
	if p.explains {
		p.step.Units = append(p.step.Units, units...)
	}
}

// point adds cells to those that the step says to look at.
func (p *Player) point(cells *queens.Set) {
	if p.explains {
		for cell := range cells.All() {
			p.step.Because = append(p.step.Because, cell)
		}
	}
}

// cite names units, and points at their open cells.
func (p *Player) cite(units ...queens.Unit) {
	if !p.explains {
		return
	}
	cells := p.grid.NoCells()
	for _, u := range units {
		cells.AddAll(p.grid.Cells(u))
	}
	cells.Keep(&p.at.Open)
	p.name(units...)
	p.point(&cells)
}

func (p *Player) choicesIn(u queens.Unit) int { return p.choices[u.Kind][u.Index] }

// catOf returns the cell of the solution's cat in a row.
func (p *Player) catOf(row int) int { return row*p.grid.Size() + int(p.solution[row]) }

// reveal gives away the cat that rules out the most cells.
func (p *Player) reveal() bool {
	most := -1
	for row := range p.at.Free[queens.Row].All() {
		attacked := p.at.Open
		p.grid.KeepAttacked(&attacked, p.catOf(row))
		if n := attacked.Count(); n > most {
			p.step.Cat, most = p.catOf(row), n
		}
	}
	return true
}
