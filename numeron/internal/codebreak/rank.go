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
}

// Rank returns the ranking by a rule, in the order of [Problem.Best].
func (p Problem) Rank(ctx context.Context, r Rule) ([]Scored, error) {
	b := p.start(ctx)
	defer b.finish()
	ranked := b.rankBy(r.scorer(b.length, len(p.Set)), func(score int64) float64 { return r.report(score, len(p.Set)) })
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
	var ranked []Scored
	if b.mayProve(steps) {
		b.maxSteps = steps
		ranked = b.rankOptimal()
	}
	if ranked == nil {
		b.maxSteps = math.MaxInt64
		all := estimateUnit * int64(len(p.Set))
		ranked = b.rankBy(estimateScale(b.length), func(score int64) float64 { return float64(all+score) / float64(all) })
	}
	if b.err != nil {
		return nil, b.err
	}
	if at := slices.IndexFunc(ranked, func(s Scored) bool { return s.Call == planned }); at > 0 {
		first := ranked[at]
		first.Score = math.Nextafter(ranked[0].Score, 0)
		copy(ranked[1:], ranked[:at])
		ranked[0] = first
	}
	return ranked, nil
}

func (b *breaker) rankOptimal() []Scored {
	floor := b.floorOfSubsets(b.Set)
	return b.rank(
		func(call code) int64 { return b.tieScore(call, b.totalAfter(b.Set, call, floor, unbounded)).score },
		func(score int64) float64 { return float64(totalOf(score)) / float64(len(b.Set)) })
}

func (b *breaker) rankBy(by scorer, report func(score int64) float64) []Scored {
	b.findSymmetry(b.Set)
	scores := map[code]int64{}
	b.scan(b.Set, by, noPick, func(p pick) pick {
		scores[p.call] = p.score
		return noPick
	})
	return b.rank(func(call code) int64 { return scores[call] }, report)
}

// rank returns a ranking, or nil if it is stopped. It asks for the scores of only the calls that mirror no lower one.
func (b *breaker) rank(score func(call code) int64, report func(score int64) float64) []Scored {
	calls := codespace.All(b.length)
	if b.CandidatesOnly {
		calls = b.Set
	}
	calls = codespace.Filter(calls, func(call code) bool { return call == b.Set[0] || splits(b.Set, call) })

	// Scoring may overwrite the symmetry, so consult it first.
	b.findSymmetry(b.Set)
	lower := make([]code, len(calls))
	for i, call := range calls {
		lower[i] = b.symmetry.lower(call)
	}
	picks := make([]pick, len(calls))
	for i, call := range calls {
		if lower[i] == call {
			picks[i] = pick{score(call), call}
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

func splits(set []code, call code) bool {
	first := codespace.Judge(set[0], call)
	return slices.ContainsFunc(set[1:], func(secret code) bool { return codespace.Judge(secret, call) != first })
}
