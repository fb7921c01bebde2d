package regions

import (
	"cmp"
	"math"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
)

// A partition puts every cell in a group.
type partition struct {
	labels []int  // by cell
	shaded []bool // by cell, whether it shows its group's colour in other light
	groups []group
	cost   float64 // of the merges that led here
}

// A merge moves the cells of one group into another.
type merge struct {
	into, from int
	shaded     bool
	cost       float64
}

func (m merge) overlaps(other merge) bool {
	return m.into == other.into || m.into == other.from || m.from == other.into || m.from == other.from
}

// renumbered returns a group's label once the merge has emptied its own.
func (m merge) renumbered(label int) int {
	if label > m.from {
		return label - 1
	}
	return label
}

// plainGroups joins the neighbours that plainly belong together, the most alike first.
func (e *evidence) plainGroups() *partition {
	const plainly = 3 // variances; most neighbours of one colour differ by less, and the closest two colours by more
	cells := len(e.colors)
	groups, sets := make([]group, cells), numeric.NewSets(cells)
	for cell := range groups {
		groups[cell] = e.groupOf(cell)
	}
	links := slices.Clone(e.links)
	distance := func(l link) float32 { return e.colors[l.A].SquaredDistance(e.colors[l.B]) }
	slices.SortStableFunc(links, func(k, l link) int { return cmp.Compare(distance(k), distance(l)) })
	for _, l := range links {
		a, b := min(sets.First(l.A), sets.First(l.B)), max(sets.First(l.A), sets.First(l.B))
		if a != b && l.border <= 0 && e.noise.variances(groups[a].color.Minus(groups[b].color), 0) < plainly {
			groups[a].absorb(&groups[b], false)
			sets.Join(a, b)
		}
	}
	p := &partition{shaded: make([]bool, cells)}
	p.labels, _ = sets.Labels()
	for cell := range cells {
		if sets.First(cell) == cell {
			p.groups = append(p.groups, groups[cell])
		}
	}
	return p
}

// cheapestMerges returns up to count merges, the cheapest first.
func (e *evidence) cheapestMerges(p *partition, count int) []merge {
	type contact struct{ links, border float64 }
	n := len(p.groups)
	contacts := make([]contact, n*n)
	for _, l := range e.links {
		c := &contacts[min(p.labels[l.A], p.labels[l.B])*n+max(p.labels[l.A], p.labels[l.B])]
		c.links, c.border = c.links+1, c.border+l.border
	}
	best := make([]merge, 0, count+1)
	for a := range n {
		for b := a + 1; b < n; b++ {
			c := contacts[a*n+b]
			m := e.mergeByColor(p, a, b, c.links > 0)
			if c.links == 0 {
				m.cost += splitCost
			} else {
				m.cost += c.border / math.Sqrt(c.links) // the lines along one border share their errors
			}
			at := len(best)
			for at > 0 && best[at-1].cost > m.cost {
				at--
			}
			best = slices.Insert(best, at, m)[:min(count, len(best)+1)]
		}
	}
	return best
}

func (e *evidence) mergeByColor(p *partition, a, b int, touching bool) merge {
	// A colour that is barely known fits many groups, and so says little for any one of them.
	vagueness := vagueCost * math.Log1p((p.groups[a].markVariance()+p.groups[b].markVariance())/(e.noise.luma+e.noise.chroma))
	best := merge{into: a, from: b, cost: surprise(e.groupDifference(&p.groups[a], &p.groups[b]))}
	for _, m := range [...]merge{{into: a, from: b}, {into: b, from: a}} {
		if cost := e.shadeCost(&p.groups[m.into], &p.groups[m.from], touching); cost < best.cost {
			best = merge{m.into, m.from, true, cost}
		}
	}
	best.cost += vagueness
	return best
}

// after returns the partition that a merge leads to.
func (p *partition) after(m merge) *partition {
	next := &partition{slices.Clone(p.labels), slices.Clone(p.shaded), slices.Clone(p.groups), p.cost + m.cost}
	next.groups[m.into].absorb(&p.groups[m.from], m.shaded)
	next.groups = slices.Delete(next.groups, m.from, m.from+1)
	for cell, label := range next.labels {
		if label == m.from {
			label, next.shaded[cell] = m.into, next.shaded[cell] || m.shaded
		}
		next.labels[cell] = m.renumbered(label)
	}
	return next
}

// mergedTo makes the cheapest merges until at most count groups are left.
// Pricing every pair is slow, so while there are many groups one pricing serves several merges.
func (e *evidence) mergedTo(p *partition, count int) *partition {
	const (
		carefulBelow = 2 // groups, in multiples of count, below which each merge is priced afresh
		batchShare   = 2 // one in so many of the groups beyond that merge in a batch
	)
	for len(p.groups) > count {
		batch := e.cheapestMerges(p, max(1, (len(p.groups)-carefulBelow*count)/batchShare))
		for len(batch) > 0 {
			done := batch[0]
			p, batch = p.after(done), slices.DeleteFunc(batch, done.overlaps)
			for i, m := range batch {
				batch[i].into, batch[i].from = done.renumbered(m.into), done.renumbered(m.from)
			}
		}
	}
	return p
}

// pieces counts the connected areas of one label.
func (e *evidence) pieces(labels []int) int {
	sets := numeric.NewSets(len(labels))
	for i := range e.links {
		if l := &e.links[i]; labels[l.A] == labels[l.B] {
			sets.Join(l.A, l.B)
		}
	}
	_, count := sets.Labels()
	return count
}
