package codebreak

import (
	"context"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Study is what best play makes of a position. It remembers its search, to measure other calls against it.
type Study struct {
	Best   codespace.Code
	Mean   float64 // calls still needed, Best included
	Proven bool    // otherwise Best is the best call found, and Mean an estimate

	problem Problem
	memo    memo
}

// Study finds the best call and its mean, by proof if that fits in about this many steps. It returns the steps taken.
func (p Problem) Study(ctx context.Context, steps int64) (*Study, int64, error) {
	b := p.start(ctx)
	defer b.finish()
	s := &Study{problem: p}
	b.allow(b.forProof(steps, len(p.Set)))
	best := b.optimal()
	s.Best, s.Mean, s.Proven = best.call, b.mean(best.total), !b.stopped()
	if !s.Proven && b.err == nil {
		b.allow(forEstimates(steps) / 2)
		s.Best = b.lookAhead()
		b.allow(forEstimates(steps) / 2)
		s.Mean = b.playOut(s.Best)[0]
	}
	s.memo = b.memo
	return s, b.steps, b.err
}

// Known returns the study of a position whose best call and total were found before.
func (p Problem) Known(best codespace.Code, total int, proven bool) *Study {
	return &Study{Best: best, Mean: float64(total) / float64(len(p.Set)), Proven: proven, problem: p}
}

// forEstimates returns the steps that are kept for an estimate, in case the proof does not fit.
// Past eight million, an estimate hardly improves.
func forEstimates(steps int64) int64 { return min(steps/4, 8_000_000) }

// forProof returns the steps for a proof on a set of some size. One that looks out of reach still gets a few,
// since a symmetry can make it easy: that of a new game of Mastermind takes a fortieth of what its size suggests.
func (b *breaker) forProof(steps int64, secrets int) int64 {
	if b.mayProveSize(secrets, steps) {
		return steps - forEstimates(steps)
	}
	return steps / quickProof
}

// Loss is the mean number of calls that a call needs beyond those of the best one.
type Loss struct {
	Calls  float64 // never negative
	Proven bool
}

// Loss measures a legal call, in about this many steps. It returns the steps taken.
func (s *Study) Loss(ctx context.Context, steps int64, call codespace.Code) (Loss, int64, error) {
	if set := s.problem.Set; call != set[0] && !codespace.Splits(set, call) {
		return Loss{1, s.Proven}, 0, nil // the call changes nothing
	}
	b := s.problem.start(ctx)
	defer b.finish()
	b.memo = s.memo
	loss := b.loss(s, steps, call)
	s.memo = b.memo
	return loss, b.steps, b.err
}

func (b *breaker) loss(s *Study, steps int64, call code) Loss {
	b.allow(steps)
	b.findSymmetry(b.root)
	best, call := b.symmetry.lowest(s.Best), b.symmetry.lowest(call)
	if call == best {
		return Loss{Proven: s.Proven}
	}
	if s.Proven {
		b.allow(b.forProof(steps, largestPartOf(b.Set, call)))
		set := b.root
		if t := b.totalAfter(set, call, b.tightestFloor(set), unbounded); !b.stopped() {
			return Loss{b.mean(t) - s.Mean, true}
		}
	}
	b.allow(forEstimates(steps))
	means := b.playOut(best, call)
	return Loss{Calls: max(0, means[1]-means[0])}
}

func largestPartOf(set []code, call code) (largest int) {
	var sizes [codespace.Answers]int
	for _, secret := range set {
		a := codespace.Judge(secret, call)
		sizes[a]++
		largest = max(largest, sizes[a])
	}
	return largest
}

// widestPlayOut ends the widening. A wider beam changes a mean by thousandths of a call.
const widestPlayOut = 8

// playOut estimates the mean after each of some first calls. To be fair to all, it uses the widest beam
// that the steps allow for all of them. If they allow none, it goes by the sizes of their parts.
func (b *breaker) playOut(calls ...code) []float64 {
	means := make([]float64, len(calls))
	for i, call := range calls {
		means[i] = b.estimateAfter(call)
	}
	for width := 1; width <= widestPlayOut && !b.stopped(); width *= 2 {
		wider := make([]float64, len(calls))
		for i, call := range calls {
			wider[i] = b.mean(b.beamAfter(b.root, call, width, unbounded))
		}
		if b.stopped() {
			break
		}
		means = wider
	}
	return means
}
