package geography

// The table's limits keep it near 100 MB, however long a search runs.
const (
	maxSlots  = 1 << 20 // of 32 bytes
	maxBounds = 5 << 20 // of 12 bytes, in the lemmas that the slots keep alive
)

// A table remembers what is known of positions, by their keys. It starts small, since most searches
// are, and when it is full it forgets.
type table struct {
	slots  []slot
	filled int // slots in use
	bounds int
	sweep  int // the next slot to give up its lemma
}

type slot struct {
	key uint64
	estimate
}

func newTable() table { return table{slots: make([]slot, 256)} }

func (t *table) slot(key uint64) *slot { return &t.slots[key&uint64(len(t.slots)-1)] }

func (t *table) get(key uint64) (estimate, bool) {
	s := t.slot(key)
	return s.estimate, s.key == key && s.estimate != estimate{}
}

func (t *table) put(key uint64, e estimate) {
	s := t.slot(key)
	t.forget(s)
	*s = slot{key, e}
	t.filled++
	if e.lemma != nil {
		t.bounds += len(e.lemma.bounds)
	}
	for ; t.bounds > maxBounds; t.sweep = (t.sweep + 1) % len(t.slots) {
		if s := &t.slots[t.sweep]; s.lemma != nil {
			t.forget(s)
		}
	}
	// Keys that share a slot push each other out, so the table stays sparse while it can.
	if t.filled > len(t.slots)/4 && len(t.slots) < maxSlots {
		t.grow()
	}
}

func (t *table) forget(s *slot) {
	if s.estimate != (estimate{}) {
		t.filled--
	}
	if s.lemma != nil {
		t.bounds -= len(s.lemma.bounds)
	}
	*s = slot{}
}

func (t *table) grow() {
	old := t.slots
	t.slots = make([]slot, 4*len(old))
	for _, s := range old {
		if s.estimate != (estimate{}) {
			*t.slot(s.key) = s
		}
	}
}
