package codebreak

import (
	"context"
	"math"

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

// Inside, a rule's score is an integer: twice its measure, less one for a candidate, which so wins a tie.

func ruleScale(length int, measure func(size int) int64) *scale {
	return newScale(length, 2*measure(1)-1, func(size int) int64 { return 2 * measure(size) })
}

var (
	squareScale = codespace.Cached(func(length int) *scale {
		return ruleScale(length, func(size int) int64 { return int64(size) * int64(size) })
	})
	entropyScale = codespace.Cached(func(length int) *scale {
		logs := log2Table(len(codespace.All(length)) + 1)
		return ruleScale(length, func(size int) int64 { return int64(size) * logs[size] })
	})
	partsScale = codespace.Cached(func(length int) *scale {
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
	if len(p.Set) == 1 || r != OneBite && r != OneHit { // the other rules like nothing better than parts of one
		if call, ok := separator(p.Set); ok {
			return call, nil
		}
	}
	b := p.start(ctx)
	defer b.finish()
	b.findCheapSymmetry(p.Set)
	best := b.lowest(p.Set, r.scorer(b.length, len(p.Set)))
	return best.call, b.err
}

// separator returns the lowest candidate that gets a different answer from every secret.
func separator(set []code) (call code, ok bool) {
	if len(set) > mostParts(set[0].Len()) {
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
