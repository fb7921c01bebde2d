package codebreak

import (
	"context"
	"math"
	"slices"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Ranking is each allowed call that can win or split the set, the best first.
type Ranking struct {
	Calls     []codespace.Code
	Scores    []float64 // of each call; lower is better
	Estimated bool      // the scores are guesses at the mean number of calls
}

// Rank returns the ranking by a rule, in the order of [Problem.Best].
func (p Problem) Rank(ctx context.Context, r Rule) (Ranking, error) {
	p.Chances = nil
	b := p.start(ctx)
	defer b.finish()
	ranking := b.rankBy(r.scorer(b), func(s score) float64 {
		return r.report(float64(s.measure()), float64(len(p.Set)))
	})
	return ranking, b.err
}

// RankOptimal returns the ranking by the least mean number of calls, in the order of [Problem.Optimal].
func (p Problem) RankOptimal(ctx context.Context) (Ranking, error) {
	b := p.start(ctx)
	defer b.finish()
	ranking := b.rankOptimal()
	return ranking, b.err
}

// RankWithin is RankOptimal if every score can be proven in about this many steps, and otherwise estimates them all.
func (p Problem) RankWithin(ctx context.Context, steps int64) (Ranking, error) {
	b := p.start(ctx)
	defer b.finish()
	ranking := b.rankWithin(steps)
	return ranking, b.err
}

func (b *breaker) rankWithin(steps int64) Ranking {
	if b.mayProve(steps) {
		b.maxSteps = steps
		if ranking := b.rankOptimal(); !b.stopped() {
			return ranking
		}
		b.maxSteps = math.MaxInt64
	}
	b.weigh(b.root)
	ranking := b.rankBy(b.byWeight(b.scales.estimate()), func(s score) float64 { return b.meanBy(s) })
	ranking.Estimated = true
	return ranking
}

// rankOptimal proves the total after each call, with no limit to cut a proof short.
func (b *breaker) rankOptimal() Ranking {
	set := b.root
	f := b.tightestFloor(set)
	return b.rank(
		func(call code) score { return b.pickOf(opening{call, b.totalAfter(set, call, f, unbounded)}).score },
		func(s score) float64 { return b.mean(total(s.measure())) })
}

// rankBy ranks by the scores of one scan, which report turns into those for the caller.
func (b *breaker) rankBy(by scorer, report func(score) float64) Ranking {
	b.findSymmetry(b.root)
	scores := map[code]score{}
	b.scan(b.root, by, noPick, func(p pick) pick {
		scores[p.call] = p.score
		return noPick
	})
	return b.rank(func(call code) score { return scores[call] }, report)
}

// rank returns a ranking, or an empty one if it is stopped. It asks for the scores of only the calls that mirror no lower one.
func (b *breaker) rank(scoreOf func(call code) score, report func(score) float64) Ranking {
	calls := codespace.Filter(b.allowedCalls(), func(call code) bool { return call == b.Set[0] || codespace.Splits(b.Set, call) })

	// Scoring may overwrite the symmetry, so consult it first.
	b.findSymmetry(b.root)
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
			return Ranking{}
		}
	}
	slices.SortFunc(picks, comparePicks)
	ranking := Ranking{Calls: make([]code, len(picks)), Scores: make([]float64, len(picks))}
	for i, p := range picks {
		ranking.Calls[i], ranking.Scores[i] = p.call, report(p.score)
	}
	return ranking
}
