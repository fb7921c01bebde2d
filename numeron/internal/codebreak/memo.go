package codebreak

import "github.com/asobi/asobi/numeron/internal/codespace"

// memo remembers what is known of the totals of sets. It grows to a fixed size and then forgets,
// which only costs time. Sets are told apart by their fingerprints.
type memo struct {
	buckets []bucket
	stored  int
}

type bucket [4]entry // one cache line

type entry struct {
	key   uint64
	check uint32
	known known
}

// known is a lower bound on a total, and whether it is the total itself. Zero means that nothing is known.
// Of two that are both true of a set, the greater says more.
type known uint32

func atLeast(t total) known  { return known(t) << 1 }
func exactly(t total) known  { return known(t)<<1 | 1 }
func (k known) total() total { return total(k >> 1) }
func (k known) exact() bool  { return k&1 != 0 }

const (
	firstBuckets = 1 << 4
	mostBuckets  = 1 << 18 // 16 MB
)

type fingerprint = codespace.Fingerprint

func (m *memo) bucket(key uint64) *bucket { return &m.buckets[key&uint64(len(m.buckets)-1)] }

func (m *memo) get(f fingerprint) known {
	if m.buckets == nil {
		return 0
	}
	b := m.bucket(f.Key)
	for i := range b {
		if b[i].key == f.Key && b[i].check == f.Check {
			return b[i].known
		}
	}
	return 0
}

func (m *memo) put(f fingerprint, k known) {
	if m.stored >= 2*len(m.buckets) && len(m.buckets) < mostBuckets {
		m.grow()
	}
	// A full bucket gives up its least total, which is the cheapest to find again.
	b, victim := m.bucket(f.Key), 0
	for i := range b {
		if b[i].key == f.Key && b[i].check == f.Check {
			b[i].known = k
			return
		}
		if b[i].known < b[victim].known {
			victim = i
		}
	}
	if b[victim].known == 0 {
		m.stored++
	}
	b[victim] = entry{f.Key, f.Check, k}
}

func (m *memo) grow() {
	old := m.buckets
	m.buckets, m.stored = make([]bucket, max(firstBuckets, 2*len(old))), 0
	for i := range old {
		for _, e := range old[i] {
			if e.known != 0 {
				m.put(fingerprint{Key: e.key, Check: e.check}, e.known)
			}
		}
	}
}
