package codebreak

import (
	"context"

	"github.com/asobi/asobi/numeron/internal/codespace"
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

// ruleScale returns a scale whose scores are ruleScores, for a measure that is a sum over parts.
// Only a candidate has a winning part, so that part carries the candidate's advantage.
func ruleScale(s shape, measure func(size int) int64) *scale {
	win := score(newRuleScore(measure(1), true))
	return newScale(s, win, func(size int) score { return score(newRuleScore(measure(size), false)) })
}

func newSquareScale(s shape) *scale {
	return ruleScale(s, func(size int) int64 { return int64(size) * int64(size) })
}

func newEntropyScale(s shape) *scale {
	logs := log2Table(s.largestPart())
	return ruleScale(s, func(size int) int64 { return int64(size) * logs[size] })
}

func newPartsScale(s shape) *scale {
	return ruleScale(s, func(int) int64 { return -1 })
}

// scorerFor returns the scorer of a rule on b.Set. Its scores are ruleScores.
func (b *breaker) scorerFor(r Rule) scorer {
	switch r {
	case ExpectedSize:
		return b.scales.squares()
	case Entropy:
		return b.scales.entropy()
	case MostParts:
		return b.scales.parts()
	}
	return sizeRule{r, b.length, int64(len(b.Set)), b.scales.squares()}
}

// sizeRule is the scorer of the rules that are not sums over parts.
// OneBite and OneHit measure in halves of a secret, so that the mean of two sizes is whole.
type sizeRule struct {
	rule    Rule
	length  int
	secrets int64
	squares *scale
}

// unanswered is added to the measure of a call that can get none of the answers which OneBite or OneHit counts.
// It puts such calls last, in the order of ExpectedSize.
const unanswered = 1 << 32

func (r sizeRule) scoreOf(s *sizes) score {
	candidate := s[r.length][r.length] > 0
	if r.rule == Minimax {
		return score(newRuleScore(int64(s.largest()), candidate))
	}
	bite, eat := int64(s[1][0]), int64(s[1][1])
	if r.rule == OneBite {
		eat = 0
	}
	switch {
	case bite+eat == 0:
		return score(newRuleScore(unanswered, false)) + r.squares.scoreOf(s)
	case bite > 0 && eat > 0:
		return score(newRuleScore(bite+eat, candidate))
	case bite+eat == r.secrets:
		return noPick.score // every secret gives the same answer
	}
	return score(newRuleScore(2*(bite+eat), candidate))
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

func (r sizeRule) scoreCalls(t *tally, calls []code, scores []score) {
	var s sizes
	for i, call := range calls {
		t.countParts(call, &s)
		scores[i] = r.scoreOf(&s)
	}
}

func (r sizeRule) handBound(t *tally) score {
	var s sizes
	t.evenSizes(r.length, &s)
	if r.rule == OneBite && t.shared[1] > 0 {
		s[1][0] = 1 // the one rule that likes uneven parts
	}
	return r.scoreOf(&s)
}

// foreignBound is the score of a call that cannot win, and whose measure is one secret.
func (r sizeRule) foreignBound(int) score {
	if r.rule == Minimax {
		return score(newRuleScore(1, false))
	}
	return score(newRuleScore(2, false))
}

// report turns a score into the one that the rule documents.
func (r Rule) report(s ruleScore, secrets int) float64 {
	measure, n := s.measure(), float64(secrets)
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
	if len(p.Set) == 1 || r != OneBite && r != OneHit { // the other rules like nothing better than parts of one
		if call, ok := separator(p.Set); ok {
			return call, nil
		}
	}
	b := p.start(ctx)
	defer b.finish()
	call := b.best(r)
	return call, b.err
}

func (b *breaker) best(r Rule) code {
	b.findCheapSymmetry(b.Set)
	return b.lowest(b.Set, b.scorerFor(r)).call
}

// separator returns the lowest candidate that gets a different answer from every secret.
func separator(set []code) (call code, ok bool) {
	if len(set) > int(mostParts(set[0].Len())) {
		return 0, false
	}
next:
	for _, call := range set {
		var seen uint64
		for _, secret := range set {
			answer := uint64(1) << (codespace.Judge(secret, call) & 63)
			if seen&answer != 0 {
				continue next
			}
			seen |= answer
		}
		return call, true
	}
	return 0, false
}
