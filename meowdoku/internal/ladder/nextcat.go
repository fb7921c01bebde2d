package ladder

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// shortEnough is the length of a way with plain chains that is not worth trading for one with thorough chains.
const shortEnough = 24

// NextCat returns a short way to one more cat, which its last step places. It is no harder
// than the way that Next would take. It returns nil if it finds none within its work.
// No open cell may be attacked, and the game must not be solved yet.
func (p *Player) NextCat() []Step {
	p.explains = true
	p.reset(mostWork + p.extraWork())
	s := catSearch{Player: p, start: p.at, goal: oneMoreCat(&p.at)}
	defer p.Resume(s.start)

	if way, reached := p.climbToCat(nil); reached {
		s.offerWay(way)
		s.searchBeam(hardest(way))
	} else {
		s.trySingleChains(way)
		s.aimAtUnits(way, plain, mostWork/10)
		if p.grid.Stars() > 1 { // followNext is then the costlier, and stops sooner with a way to beat
			s.aimThoroughly(way)
			s.followNext(way)
		} else if s.followNext(way); s.found {
			s.aimThoroughly(way)
		}
		if !s.found { // a chain within a chain is hard to follow, even where it saves steps
			s.aimAtUnits(way, nested, mostWork/2)
		}
		s.shortenChains()
	}
	if !s.found {
		return nil
	}
	steps, end := p.tellWay(&s.start, s.best)
	if by, _ := p.reached(&end, s.goal); by != (units{}) {
		steps = append(steps, p.tell(&end, &move{technique: LastCell, first: by, marks: p.grid.OpenIn(&end, by.unit()), places: true}, false))
	}
	return steps
}

// extraWork is what NextCat may add with several stars, where dozens of cats may have to be refuted before one can be placed.
func (p *Player) extraWork() int { return min(p.grid.Stars()-1, 2) * 2 * mostWork }

// Reveal returns the step that gives a cat away. The game must have one solution.
func (p *Player) Reveal() Step {
	p.reveal()
	return p.tell(&p.at, &p.move, false)
}

// climbToCat appends to way the moves that Next would take, short of a Contradiction, until one places a cat
// or a unit's last cells give one.
func (p *Player) climbToCat(way []move) (_ []move, reached bool) {
	for p.find(TwoUnits) {
		if p.move.technique == LastCell {
			return way, true
		}
		if p.move.places {
			return append(way, p.move), true
		}
		p.work += p.at.FreeCount() * moveWork
		p.mark()
		way, p.move = append(way, p.move), move{}
	}
	return way, false
}

// A catSearch keeps the shortest way to a cat that it has been offered. Where only a
// Contradiction helps, its methods take the way that led to the player's position.
type catSearch struct {
	*Player
	start queens.Position
	goal  goal
	best  []move // trimmed
	found bool
}

func (s *catSearch) offerWay(way []move) {
	if way, ok := s.trim(&s.start, way, s.goal); ok && (!s.found || length(way) < length(s.best)) {
		s.best, s.found = way, true
	}
}

// searchBeam looks for a shorter way to any cat, given one with no Contradiction.
func (s *catSearch) searchBeam(ceiling Technique) {
	defer s.restore(s.tighten(polishWork))
	if _, way, ok := s.beam([]queens.Position{s.start}, s.goal, ceiling, len(s.best)-1); ok {
		s.best = way
	}
}

// trySingleChains looks for one Contradiction after which the simpler techniques reach a cat.
func (s *catSearch) trySingleChains(way []move) {
	defer s.restore(s.tighten(mostWork / 10))
	for _, m := range s.refuteEach(&s.at, s.suspects(&s.at), plain) {
		after := s.at
		s.take(&after, &m)
		if whole, reached := s.follow(&after, s.goal, plain.ceiling(), append(way, m)); reached {
			s.offerWay(whole)
		}
	}
}

// aimThoroughly often halves a long way, because it can refute cells for which plain chains must first clear the board.
func (s *catSearch) aimThoroughly(way []move) {
	if !s.found || length(s.best) > shortEnough {
		s.aimAtUnits(way, thorough, mostWork/5+s.extraWork()/4)
	}
}

// aimAtUnits refutes the wrong cells of a unit one by one, for each unit in turn, fewest cells first.
func (s *catSearch) aimAtUnits(way []move, how style, work int) {
	defer s.restore(s.tighten(work))
	// Where the known solutions differ, no reasoning can force a cat.
	targets := slices.DeleteFunc(slices.Collect(s.at.FreeUnits()), func(u queens.Unit) bool { return s.possible.Shared(s.grid.Cells(u)) > s.grid.Stars() })
	open := func(u queens.Unit) int { return s.at.Open.Shared(s.grid.Cells(u)) - s.need(&s.at, u) }
	slices.SortStableFunc(targets, func(u, v queens.Unit) int { return cmp.Compare(open(u), open(v)) })
	if s.found && how == plain {
		s.tighten(4 * polishWork)
	}
	for _, u := range targets {
		if s.aimAt(u, way, how) {
			s.tighten(4 * polishWork)
		}
	}
}

// aimAt reports whether it reached a cat. Thorough chains are the last flat ones to try, so they take the cells in any order.
func (s *catSearch) aimAt(u queens.Unit, way []move, how style) (reached bool) {
	for at := s.at; !reached; {
		wrong := s.grid.OpenIn(&at, u)
		wrong.RemoveAll(&s.possible)
		m, ok := move{}, false
		for cell := range wrong.All() {
			if m, ok = s.refuteCell(&at, cell, how); ok || how != thorough {
				break
			}
		}
		if !ok {
			return false
		}
		s.take(&at, &m)
		if way, reached = s.follow(&at, s.goal, how.ceiling(), append(way, m)); reached {
			s.offerWay(way)
		}
	}
	return true
}

// followNext goes the way that Next would, for as long as that has flat chains and is the shorter.
func (s *catSearch) followNext(way []move) {
	defer s.restore(s.tighten(mostWork/4 + s.extraWork()))
	defer s.Resume(s.at)
	for reached := false; !reached && (!s.found || length(way) < length(s.best)); {
		found := s.refuteEach(&s.at, s.suspects(&s.at), plain)
		if len(found) == 0 {
			return
		}
		s.move = s.shortest(&s.at, found)
		s.mark()
		way, s.move = append(way, s.move), move{}
		if way, reached = s.climbToCat(way); reached {
			s.offerWay(way)
		}
	}
}

// shortenChains looks for a shorter chain for each Contradiction of the best way.
func (s *catSearch) shortenChains() {
	if !s.found {
		return
	}
	way, before := slices.Clone(s.best), s.positions(s.start, s.best)
	defer s.free(before)
	for i := range way {
		if way[i].technique == Contradiction {
			way[i] = s.shortest(&before[i], way[i:i+1])
		}
	}
	s.offerWay(way)
}
