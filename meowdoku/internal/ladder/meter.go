package ladder

// Work is counted in looks. One is about the time that it takes to compare two sets of cells.
const (
	// mostWork is what one hint may take with one star: about 0.15 s on the largest grid.
	mostWork = 11_000_000

	// polishWork is what a search goes on for, once it has something to show, in the
	// hope of something shorter. Explain may pay it at each of hundreds of steps.
	polishWork = mostWork / 60

	// moveWork is the cost of trying one move, or of finding one unit's blockers.
	moveWork = 6
)

// A meter counts the work of one hint.
type meter struct {
	work  int
	most  int // that the hint may take
	limit int // at which the search in hand stops looking
}

// Work returns the work done since the last hint began, or else since the start.
func (m *meter) Work() int { return m.work }

func (m *meter) reset(most int) { m.work, m.most, m.limit = 0, most, most }

// spent reports whether the search in hand must stop looking. It may still trim what it has found.
func (m *meter) spent() bool { return m.work > m.limit }

// exhausted reports whether even trimming must stop.
func (m *meter) exhausted() bool { return m.work > m.most }

// tighten lets at most so much more work be done, until the caller restores the limit that it returns.
func (m *meter) tighten(work int) (limit int) {
	limit, m.limit = m.limit, min(m.limit, m.work+work)
	return limit
}

func (m *meter) restore(limit int) { m.limit = limit }
