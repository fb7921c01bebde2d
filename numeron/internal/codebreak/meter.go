package codebreak

import (
	"context"

	"github.com/asobi/asobi/internal/interrupt"
)

// meter counts steps, and says when to stop. A step is about the work of scoring one call on 64 secrets.
type meter struct {
	ctx             context.Context
	steps, maxSteps int64
	nextPoll        int64
	err             error // the context's, once seen
}

// pollSteps is the work between looks at the context: well under a millisecond.
const pollSteps = 1 << 14

func (m *meter) spend(steps int) {
	if m.steps += int64(steps); m.steps >= m.nextPoll && m.err == nil {
		m.nextPoll = m.steps + pollSteps
		m.err = interrupt.Check(m.ctx)
	}
}

// allow lets work go on for this many more steps.
func (m *meter) allow(steps int64) { m.maxSteps = m.steps + steps }

// stopped reports whether work must end. Whatever was being computed at that moment is meaningless.
func (m *meter) stopped() bool { return m.err != nil || m.steps > m.maxSteps }
