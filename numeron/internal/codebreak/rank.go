package codebreak

import (
	"context"
	"math"
	"slices"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Scored is a call and its score. Lower is better.
//
// A ranking scores each allowed call that can win or split the set, and puts the best first.
type Scored struct {
	Call      codespace.Code
	Score     float64
	Candidate bool
	Estimated bool // Score is a guess at the mean number of calls
}

// Rank returns the ranking by a rule, in the order of [Problem.Best].
func (p Problem) Rank(ctx context.Context, r Rule) ([]Scored, error) {
	b := p.start(ctx)
	defer b.finish()
	ranked := b.rankBy(b.scorerFor(r), func(s score) float64 { return r.report(ruleScore(s), len(p.Set)) })
	return ranked, b.err
}

// RankOptimal returns the ranking by the least mean number of calls, in the order of [Problem.Optimal].
func (p Problem) RankOptimal(ctx context.Context) ([]Scored, error) {
	b := p.start(ctx)
	defer b.finish()
	ranked := b.rankOptimal()
	return ranked, b.err
}

// RankPlanned returns the ranking by the mean number of calls: the least, if all can be proven in about this many
// steps, and otherwise an estimate. Planning knows more than an estimate does,
// so the planned call comes first in any case, if need be with a score just below the best.
func (p Problem) RankPlanned(ctx context.Context, steps int64, planned codespace.Code) ([]Scored, error) {
	b := p.start(ctx)
	defer b.finish()
	ranked := b.rankWithin(steps)
	if b.err != nil {
		return nil, b.err
	}
	if at := slices.IndexFunc(ranked, func(s Scored) bool { return s.Call == planned }); at > 0 {
		first := ranked[at]
		first.Estimated = first.Estimated || first.Score != ranked[0].Score // a proven tie stays proven
		first.Score = math.Nextafter(ranked[0].Score, 0)
		copy(ranked[1:], ranked[:at])
		ranked[0] = first
	}
	return ranked, nil
}

// rankWithin proves every score if the steps suffice, and otherwise estimates them all.
func (b *breaker) rankWithin(steps int64) []Scored {
	if b.mayProve(steps) {
		b.maxSteps = steps
		if ranked := b.rankOptimal(); ranked != nil {
			return ranked
		}
		b.maxSteps = math.MaxInt64
	}
	ranked := b.rankBy(b.scales.estimate(), func(s score) float64 { return meanCalls(s, len(b.Set)) })
	for i := range ranked {
		ranked[i].Estimated = true
	}
	return ranked
}

// rankOptimal proves the total after each call, with no limit to cut a proof short.
func (b *breaker) rankOptimal() []Scored {
	f := b.tightestFloor(b.Set)
	return b.rank(
		func(call code) score { return b.pickOf(opening{call, b.totalAfter(b.Set, call, f, unbounded)}).score },
		func(s score) float64 { return float64(ruleScore(s).measure()) / float64(len(b.Set)) })
}

// rankBy ranks by the scores of one scan, which report turns into those for the caller.
func (b *breaker) rankBy(by scorer, report func(score) float64) []Scored {
	b.findSymmetry(b.Set)
	scores := map[code]score{}
	b.scan(b.Set, by, noPick, func(p pick) pick {
		scores[p.call] = p.score
		return noPick
	})
	return b.rank(func(call code) score { return scores[call] }, report)
}

// rank returns a ranking, or nil if it is stopped. It asks for the scores of only the calls that mirror no lower one.
func (b *breaker) rank(scoreOf func(call code) score, report func(score) float64) []Scored {
	calls := codespace.Filter(b.allowedCalls(), func(call code) bool { return call == b.Set[0] || codespace.Splits(b.Set, call) })

	// Scoring may overwrite the symmetry, so consult it first.
	b.findSymmetry(b.Set)
	lower := make([]code, len(calls))
	for i, call := range calls {
		lower[i] = b.symmetry.lower(call)
	}
	picks := make([]pick, len(calls))
	for i, call := range calls {
		if lower[i] == call {
			picks[i] = pick{scoreOf(call), call}
		} else {
			at, _ := slices.BinarySearch(calls, lower[i])
			picks[i] = pick{picks[at].score, call}
		}
		if b.stopped() {
			return nil
		}
	}
	slices.SortFunc(picks, comparePicks)
	ranked := make([]Scored, len(picks))
	for i, p := range picks {
		ranked[i] = Scored{Call: p.call, Score: report(p.score), Candidate: codespace.Contains(b.Set, p.call)}
	}
	return ranked
}
