package geography

import "math"

// A lemma says who wins from one vertex in every position that keeps within its bounds.
//
// A proof rests on few edges: those that the winner takes must still be there, and those that would
// have given the loser a way out must still be gone. The rest of the graph does not matter, so one
// proof settles the same fight however play arrives at it. A lemma is checked against the position
// itself before it is used, so no verdict depends on a hash.
type lemma struct {
	moverWins bool
	bounds    []bound
}

// A bound limits how many of an edge are left.
type bound struct{ edge, least, most int32 }

// unlimited is a bound's most when there is none. It has room to be counted up along any line of play.
const unlimited = math.MaxInt32 / 2

func (b bound) holds(left []int32) bool { return b.least <= left[b.edge] && left[b.edge] <= b.most }

// broken returns the index of the first bound that does not hold, or len(l.bounds).
func (l *lemma) broken(left []int32) int {
	for i, b := range l.bounds {
		if !b.holds(left) {
			return i
		}
	}
	return len(l.bounds)
}

// A draft gathers the bounds of a new lemma, one for each edge.
type draft struct {
	bounds []bound
	index  []int32 // by edge, where its bound is, if bounds agrees
}

func (d *draft) require(b bound) {
	if i := int(d.index[b.edge]); i < len(d.bounds) && d.bounds[i].edge == b.edge {
		old := &d.bounds[i]
		old.least, old.most = max(old.least, b.least), min(old.most, b.most)
		return
	}
	d.index[b.edge], d.bounds = int32(len(d.bounds)), append(d.bounds, b)
}

// requireAfter makes sure that l holds once edge has been taken.
func (d *draft) requireAfter(edge int32, l *lemma) {
	for _, b := range l.bounds {
		if b.edge == edge {
			b.most++
			if b.least > 0 {
				b.least++
			}
		}
		d.require(b)
	}
}

// finish returns the lemma, and empties the draft.
func (d *draft) finish(moverWins bool) *lemma {
	l := &lemma{moverWins, append([]bound(nil), d.bounds...)}
	d.bounds = d.bounds[:0]
	return l
}

// shelfSize is how many lemmas a vertex keeps at hand. A longer shelf saves fewer steps than it takes to scan.
const shelfSize = 32

// A shelf holds the latest lemmas of one vertex, the newest last.
type shelf []shelved

type shelved struct {
	lemma *lemma
	// The bound that failed last time will most likely fail again, and saves a look at the others.
	blocker bound
}

// find returns a lemma that holds, if any, and how many bounds it looked at.
func (s shelf) find(left []int32) (found *lemma, looks int) {
	for i := len(s) - 1; i >= 0; i-- {
		if !s[i].blocker.holds(left) {
			continue
		}
		item := s[i]
		broken := item.lemma.broken(left)
		looks += broken
		if broken == len(item.lemma.bounds) {
			return item.lemma, looks + len(s) - i
		}
		s[i].blocker = item.lemma.bounds[broken]
	}
	return nil, looks + len(s)
}

func (s *shelf) add(l *lemma) {
	if len(*s) == shelfSize {
		*s = (*s)[1:]
	}
	*s = append(*s, shelved{l, bound{most: unlimited}})
}
