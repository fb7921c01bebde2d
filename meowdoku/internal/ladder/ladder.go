package ladder

import "github.com/asobi/asobi/meowdoku/internal/queens"

// A Technique is a way of reasoning. Package meowdoku describes each, and takes its number from here.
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
	Squeeze
	Counting
	TwoUnits
	Contradiction
	Reveal
)

// rungs holds the search for each technique. One that finds a move fills in p.move.
var rungs = [...]func(p *Player) bool{
	LastCell:       (*Player).lastCell,
	CatRulesOut:    (*Player).catRulesOut,
	RegionInLine:   (*Player).regionInLine,
	LineInRegion:   (*Player).lineInRegion,
	Blocking:       (*Player).blocking,
	RegionsInLines: (*Player).regionsInLines,
	LinesInRegions: (*Player).linesInRegions,
	Squeeze:        (*Player).squeeze,
	Counting:       (*Player).counting,
	TwoUnits:       (*Player).twoUnits,
	Contradiction:  (*Player).contradiction,
	Reveal:         (*Player).reveal,
}

// A Player works through one grid.
//
// It knows one or more solutions. That saves searching and feeds Reveal, but every
// other step holds for all solutions, so to finish without Reveal proves that there is only one.
type Player struct {
	reasoner
	possible  queens.Set // the cells of the known solutions
	at        queens.Position
	uncrossed queens.Set                        // cats that may still attack an open cell
	choices   [queens.Kinds][queens.MaxSize]int // open cells in each free unit
	move      move
	explains  bool // whether a person reads the steps; if not, any move of a rung will do
}

// NewPlayer returns a player at the start of g, which has at least the given solutions.
func NewPlayer(g *queens.Grid, solutions ...queens.Placement) *Player {
	p := &Player{reasoner: reasoner{fitter: fitter{grid: g}}, possible: g.NoCells()}
	for _, solution := range solutions {
		cats := g.CatsOf(solution)
		p.possible.AddAll(&cats)
	}
	p.Restart()
	return p
}

// Restart clears all marks. The grid may have been painted, if it kept its solution.
func (p *Player) Restart() { p.Resume(p.grid.Start()) }

// Resume goes on from a position in which no open cell is attacked, such as one where Climb stopped.
func (p *Player) Resume(at queens.Position) {
	p.placed = queens.Set{} // no position has these cats, so the needs are counted afresh
	p.at, p.uncrossed = at, p.grid.NoCells()
}

// Position returns the game as it stands. The caller must not change it.
func (p *Player) Position() *queens.Position { return &p.at }

// Grid returns the grid that is being played.
func (p *Player) Grid() *queens.Grid { return p.grid }

// Put adds marks that agree with the solution. What a new cat attacks is left for CatRulesOut.
func (p *Player) Put(cats, crosses queens.Set) {
	p.at.Open.RemoveAll(&crosses)
	p.putCats(&cats)
}

func (p *Player) putCats(cats *queens.Set) {
	for cat := range cats.All() {
		p.grid.Put(&p.at, cat)
		p.uncrossed.Add(cat)
	}
	if p.grid.Stars() > 1 { // one may fill the unit of an earlier cat
		p.uncrossed = p.at.Cats
	}
}

// Next takes the simplest step and returns it. The game must have one solution, and not be solved yet.
func (p *Player) Next() Step {
	p.explains = true
	p.reset(mostWork)
	p.find(Reveal)
	step := p.tell(&p.at, &p.move, true)
	p.mark()
	return step
}

// Climb takes steps no harder than ceiling, which is below Contradiction, until the
// game is solved or none applies. It returns the hardest technique that it used.
func (p *Player) Climb(ceiling Technique) (hardest Technique) {
	p.explains = false
	for !p.at.Solved() && p.find(ceiling) {
		p.work += p.at.FreeCount()
		p.mark()
		hardest = max(hardest, p.move.technique)
	}
	return hardest
}

// find sets p.move to a move of the lowest rung that has one.
func (p *Player) find(ceiling Technique) bool {
	p.move.places, p.move.second = false, units{}
	for technique, search := range rungs[:ceiling+1] {
		if search(p) {
			p.move.technique = Technique(technique)
			return true
		}
	}
	return false
}

// mark puts p.move on the board.
func (p *Player) mark() {
	if p.move.places {
		p.putCats(&p.move.marks)
	} else {
		p.at.Open.RemoveAll(&p.move.marks)
	}
}

func (p *Player) choicesIn(u queens.Unit) int { return p.choices[u.Kind][u.Index] }

// reveal gives away the cat that rules out the most cells.
func (p *Player) reveal() bool {
	best, most := 0, -1
	for cat := range p.at.Open.AllShared(&p.possible) {
		if attacked := p.grid.Attacked(&p.at, cat); attacked.Count() > most {
			best, most = cat, attacked.Count()
		}
	}
	p.move = move{technique: Reveal, marks: p.grid.NoCells(), places: true}
	p.move.marks.Add(best)
	return true
}
