package codebreak

import (
	"context"
	"math"
	"slices"

	"github.com/asobi/asobi/internal/codespace"
)

// Rule scores a call by the sizes of its parts alone.
type Rule int

// The rules, with the score that each reports.
const (
	OneBite      Rule = iota // the size of the 0E1B part
	OneHit                   // the mean size of the 0E1B and 1E0B parts, an empty one left out
	Minimax                  // the size of the largest part
	ExpectedSize             // the expected size of the secret's part
	Entropy                  // the expected base-2 logarithm of that size
	MostParts                // minus the number of parts
)

// Inside, a rule's score is an integer: twice its measure, less one for a candidate, which so wins a tie.

func ruleScale(length int, measure func(size int) int64) *scale {
	return newScale(length, 2*measure(1)-1, func(size int) int64 { return 2 * measure(size) })
}

var (
	squareScale = codespace.ByLen(func(length int) *scale {
		return ruleScale(length, func(size int) int64 { return int64(size) * int64(size) })
	})
	entropyScale = codespace.ByLen(func(length int) *scale {
		logs := log2Table(len(codespace.All(length)) + 1)
		return ruleScale(length, func(size int) int64 { return int64(size) * logs[size] })
	})
	partsScale = codespace.ByLen(func(length int) *scale {
		return ruleScale(length, func(int) int64 { return -1 })
	})
)

func (r Rule) scorer(length, secrets int) scorer {
	switch r {
	case ExpectedSize:
		return squareScale(length)
	case Entropy:
		return entropyScale(length)
	case MostParts:
		return partsScale(length)
	}
	return sizeRule{r, length, int32(secrets)}
}

// sizeRule is the scorer of the rules that are not sums over parts.
type sizeRule struct {
	rule    Rule
	length  int
	secrets int32
}

// unanswered puts a call after all that can get the answers which OneBite or OneHit counts.
const unanswered = 1 << 32

func (r sizeRule) score(s *sizes) int64 {
	win := int64(s[r.length][r.length])
	if r.rule == Minimax {
		return 2*int64(s.largest()) - win
	}
	bite, eat := int64(s[1][0]), int64(s[1][1])
	if r.rule == OneBite {
		eat = 0
	}
	switch {
	case bite+eat == 0:
		return 2*unanswered + squareScale(r.length).score(s)
	case bite > 0 && eat > 0:
		return 2*(bite+eat) - win
	case bite+eat == int64(r.secrets):
		return math.MaxInt64 // every secret gives the same answer
	}
	return 4*(bite+eat) - win
}

func (s *sizes) largest() int32 {
	var most int32
	for k := range s {
		for _, size := range s[k][:k+1] {
			most = max(most, size)
		}
	}
	return most
}

func (r sizeRule) scoreCalls(t *tally, calls []code, scores []int64) {
	var s sizes
	for i, call := range calls {
		t.measure(call, &s)
		scores[i] = r.score(&s)
	}
}

func (r sizeRule) handBound(t *tally) int64 {
	var s sizes
	t.evenSizes(r.length, &s)
	if r.rule == OneBite && t.shared[1] > 0 {
		s[1][0] = 1 // the one rule that likes uneven parts
	}
	return r.score(&s)
}

// foreignBound is the score of a call that cannot win, and whose measure is one secret.
func (r sizeRule) foreignBound(int) int64 {
	if r.rule == Minimax {
		return 2
	}
	return 4
}

// report turns an integer score into the one that the rule documents.
func (r Rule) report(score int64, secrets int) float64 {
	measure, n := (score+1)>>1, float64(secrets)
	switch {
	case r == Entropy:
		return float64(measure) / (n * (1 << logBits))
	case r == ExpectedSize:
		return float64(measure) / n
	case r == Minimax || r == MostParts:
		return float64(measure)
	case measure >= unanswered:
		return n + float64(measure-unanswered)/n
	}
	return float64(measure) / 2
}

// Best returns the call with the lowest score. A tie goes to a candidate, then to the lowest number.
func (p Problem) Best(ctx context.Context, r Rule) (codespace.Code, error) {
	if len(p.Set) == 1 || r != OneBite && r != OneHit {
		if call, ok := separator(p.Set); ok {
			return call, nil
		}
	}
	b := p.start(ctx)
	defer b.finish()
	b.findCheapSymmetry(p.Set)
	return b.lowest(p.Set, r.scorer(b.length, len(p.Set))).call, b.err
}

// lowest returns the first of all picks.
func (b *breaker) lowest(set []code, by scorer) pick {
	best := noPick
	b.scan(set, by, best, func(p pick) pick {
		best = p
		return p
	})
	return best
}

// Rank scores each allowed call that can win or split the set, in the order of [Problem.Best].
func (p Problem) Rank(ctx context.Context, r Rule) ([]Scored, error) {
	b := p.start(ctx)
	defer b.finish()
	picks := b.scoreAll(r.scorer(b.length, len(p.Set)))
	if b.err != nil {
		return nil, b.err
	}
	return p.ranking(picks, func(score int64) float64 { return r.report(score, len(p.Set)) }), nil
}

// scoreAll scores each allowed call that can win or split the set, in ascending order of number.
func (b *breaker) scoreAll(by scorer) []pick {
	b.findSymmetry(b.Set)
	scores := map[code]int64{}
	b.scan(b.Set, by, noPick, func(p pick) pick {
		scores[p.call] = p.score
		return noPick
	})
	return b.scoreUseful(func(call code) int64 { return scores[call] })
}

// scoreUseful lists each allowed call that can win or split the set, in ascending order of number.
// It asks for the scores of only those that mirror no lower call.
func (b *breaker) scoreUseful(score func(call code) int64) []pick {
	calls := codespace.All(b.length)
	if b.CandidatesOnly {
		calls = b.Set
	}
	b.findSymmetry(b.Set)
	var picks []pick
	var mirrored []code
	for _, call := range calls {
		if call == b.Set[0] || splits(b.Set, call) {
			picks = append(picks, pick{call: call})
			mirrored = append(mirrored, b.symmetry.lower(call))
		}
	}
	for i, p := range picks {
		if b.stopped() {
			return nil
		}
		if mirrored[i] == p.call {
			picks[i].score = score(p.call)
			continue
		}
		at, _ := slices.BinarySearchFunc(picks, mirrored[i], func(p pick, c code) int { return comparePicks(pick{call: p.call}, pick{call: c}) })
		picks[i].score = picks[at].score
	}
	return picks
}

func splits(set []code, call code) bool {
	first := codespace.Judge(set[0], call)
	return slices.ContainsFunc(set[1:], func(secret code) bool { return codespace.Judge(secret, call) != first })
}

// ranking sorts picks, and gives each the score that callers see.
func (p Problem) ranking(picks []pick, report func(score int64) float64) []Scored {
	slices.SortFunc(picks, comparePicks)
	ranked := make([]Scored, len(picks))
	for i, pk := range picks {
		ranked[i] = Scored{Call: pk.call, Score: report(pk.score), Candidate: codespace.Contains(p.Set, pk.call)}
	}
	return ranked
}
