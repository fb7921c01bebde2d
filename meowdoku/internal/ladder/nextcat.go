package ladder

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// NextCat returns a short way to one more cat, which its last step places. It is no harder
// than the way that Next would take. It returns nil if it finds none within its work.
// No open cell may be attacked, and the game must not be solved yet.
func (p *Player) NextCat() []Step {
	p.explains = true
	p.allow(mostWork)
	start := p.at
	defer p.Resume(start)

	way, reached := p.climbToCat(TwoUnits, nil)
	if reached {
		way = p.shorten(&start, way)
	} else if way, reached = p.bySupposing(&start, way); !reached {
		return nil
	}
	steps, end := p.tellWay(&start, way, oneCell)
	return append(steps, end)
}

// Reveal returns the step that gives a cat away. The game must have one solution.
func (p *Player) Reveal() Step {
	p.reveal()
	return p.tell(&p.at, &move{technique: Reveal, cell: p.move.cell})
}

// climbToCat appends to way the moves that Next would take, until a unit has one cell left.
func (p *Player) climbToCat(ceiling Technique, way []move) (_ []move, reached bool) {
	for !p.spent() && p.find(ceiling) {
		if p.move.technique == LastCell {
			return way, true
		}
		p.work += p.at.FreeCount() * moveWork
		p.mark()
		way = append(way, p.move)
		p.move = move{}
	}
	return way, false
}

// shorten returns the shortest way to any cat that it finds, given one with no Contradiction.
func (p *Player) shorten(start *queens.Position, way []move) []move {
	defer p.restore(p.tighten(polishWork))
	ceiling := hardest(way)
	way = p.trim(start, way, oneCell)
	if _, shorter, ok := p.beam([]queens.Position{*start}, oneCell, ceiling, len(way)-1); ok {
		return p.trim(start, shorter, oneCell)
	}
	return way
}

// bySupposing goes on from a way that has run out of simpler moves. Next would take the
// shortest chain each time, wherever it is, and seldom does better than to aim at a cat.
// But it may, so that is tried too.
func (p *Player) bySupposing(start *queens.Position, way []move) (_ []move, reached bool) {
	aimed, reached := p.aimAtCat(start, p.at, slices.Clone(way))
	if way, ok := p.climbToCat(Contradiction, way); ok {
		if way = p.trim(start, way, oneCell); !reached || length(way) < length(aimed) {
			return way, true
		}
	}
	return aimed, reached
}

// aimAtCat rules out, by Contradiction, the cells of units that have few, until one
// such move lets the simpler techniques reach a cat.
func (p *Player) aimAtCat(start *queens.Position, at queens.Position, way []move) (best []move, reached bool) {
	for !reached {
		found := p.refutations(&at, &p.possible)
		if len(found) == 0 {
			return nil, false
		}
		slices.SortStableFunc(found, func(a, b move) int { return cmp.Compare(p.scarcity(&at, a.cell), p.scarcity(&at, b.cell)) })
		limit := p.tighten(polishWork)
		for i := range found {
			after := at
			p.take(&after, &found[i])
			if whole, ok := p.follow(&after, oneCell, LinesInRegions, append(way, found[i])); ok {
				if whole = p.trim(start, whole, oneCell); !reached || length(whole) < length(best) {
					best, reached = whole, true
				}
			}
		}
		p.restore(limit)
		if reached {
			break
		}
		p.take(&at, &found[0])
		if way, reached = p.follow(&at, oneCell, TwoUnits, append(way, found[0])); reached {
			best = p.trim(start, way, oneCell)
		}
	}
	return p.shortenChains(start, best), true
}

// shortenChains looks for a shorter chain for each Contradiction of a way to a cat.
func (p *Player) shortenChains(start *queens.Position, way []move) []move {
	before := p.positions(*start, way)
	for i := range way {
		if way[i].technique == Contradiction {
			way[i] = p.shortest(&before[i], way[i:i+1])
		}
	}
	return p.trim(start, way, oneCell)
}
