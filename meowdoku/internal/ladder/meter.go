package ladder

// Work is counted in looks. One is about the time that it takes to compare two sets of cells.
const (
	// mostWork is what one hint may take: about 0.15 s on the largest grid.
	// The hardest real level needs a fifth of it.
	mostWork = 12_000_000

	// polishWork is what a search goes on for, once it has something to show, in the
	// hope of something shorter. Explain may pay it at each of a hundred steps.
	polishWork = mostWork / 40

	// moveWork is the cost of trying one move, or of finding one unit's blockers.
	moveWork = 6
)

// A meter counts work against a limit. Searches stop at the limit, but what they
// have found is always trimmed and told in full.
type meter struct{ work, limit int }

func (m *meter) allow(work int) { m.work, m.limit = 0, work }

func (m *meter) spent() bool { return m.work > m.limit }

// tighten lets at most so much more work be done, until the caller restores the limit that it returns.
func (m *meter) tighten(work int) (limit int) {
	limit, m.limit = m.limit, min(m.limit, m.work+work)
	return limit
}

func (m *meter) restore(limit int) { m.limit = limit }
