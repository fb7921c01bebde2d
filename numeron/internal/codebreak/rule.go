package codebreak

import (
	"context"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Rule scores a call by the sizes of its parts alone, whatever their chances.
type Rule struct {
	scorer       func(b *breaker) scorer          // whose scores hold a [measure]
	report       func(m, secrets float64) float64 // turns a score's measure into the one that the rule documents
	likesSingles bool                             // no call scores better than a candidate whose parts hold one secret each
}

// The rules.
var (
	// OneBite reports the size of the 0E1B part.
	OneBite = Rule{scorer: func(b *breaker) scorer { return b.newOneShared(false) }, report: reportOneShared}
	// OneHit reports the mean size of the 0E1B and 1E0B parts, an empty one left out.
	OneHit = Rule{scorer: func(b *breaker) scorer { return b.newOneShared(true) }, report: reportOneShared}
	// Minimax reports the size of the largest part.
	Minimax = Rule{func(b *breaker) scorer { return largestPart{b.length} }, asMeasured, true}
	// ExpectedSize reports the expected size of the secret's part.
	ExpectedSize = Rule{func(b *breaker) scorer { return b.scales.squares() }, perSecret, true}
	// Entropy reports the expected base-2 logarithm of that size.
	Entropy = Rule{func(b *breaker) scorer { return b.scales.entropy() }, bitsPerSecret, true}
	// MostParts reports minus the number of parts.
	MostParts = Rule{func(b *breaker) scorer { return b.scales.parts() }, asMeasured, true}
)

func asMeasured(m, _ float64) float64          { return m }
func perSecret(m, secrets float64) float64     { return m / secrets }
func bitsPerSecret(m, secrets float64) float64 { return m / (secrets * (1 << logBits)) }

// ruleScale returns the scale for a measure that is a sum over parts.
// Only a candidate has a winning part, so that part carries the candidate's advantage.
func ruleScale(s shape, ofPart func(size int) measure) *scale {
	return newScale(s, ofPart(1).score(true), func(size int) score { return ofPart(size).score(false) })
}

func newSquareScale(s shape) *scale {
	return ruleScale(s, func(size int) measure { return measure(size) * measure(size) })
}

func newEntropyScale(s shape) *scale {
	logs := log2Table(s.largestPart())
	return ruleScale(s, func(size int) measure { return measure(size) * measure(logs[size]) })
}

// newPartsScale measures each part as -1, since lower is better.
func newPartsScale(s shape) *scale {
	return ruleScale(s, func(int) measure { return -1 })
}

// partsOf reads a measure of that scale.
func partsOf(m measure) partCount { return partCount(-m) }

// largestPart is the scorer of Minimax.
type largestPart struct{ length int }

func (r largestPart) scoreOf(s *sizes) score {
	var most int32
	for k := range s {
		for _, size := range s[k][:k+1] {
			most = max(most, size)
		}
	}
	return measure(most).score(s.wins(r.length))
}

func (r largestPart) scoreCalls(t *tally, calls []code, scores []score) {
	t.scoreEach(calls, scores, r.scoreOf)
}

func (r largestPart) handBound(t *tally, _ *hand) score {
	var s sizes
	t.evenSizes(r.length, &s)
	return r.scoreOf(&s)
}

func (largestPart) foreignBound(int) score { return measure(1).score(false) }

// oneShared is the scorer of OneBite and OneHit, which look only at the parts that share one digit with the call.
// It measures in halves of a secret, so that the mean of two sizes is whole.
type oneShared struct {
	countsEat bool // 1E0B as well as 0E1B
	length    int
	secrets   int64
	squares   *scale
}

func (b *breaker) newOneShared(countsEat bool) oneShared {
	return oneShared{countsEat, b.length, int64(len(b.Set)), b.scales.squares()}
}

// unanswered is added to the measure of a call that can get none of the answers which oneShared counts.
// It puts such calls last, in the order of ExpectedSize.
const unanswered = 1 << 32

func reportOneShared(m, secrets float64) float64 {
	if m >= unanswered {
		return secrets + (m-unanswered)/secrets
	}
	return m / 2
}

func (r oneShared) scoreOf(s *sizes) score {
	bite, eat := int64(s[1][0]), int64(s[1][1])
	if !r.countsEat {
		eat = 0
	}
	switch {
	case bite+eat == 0:
		return measure(unanswered).score(false) + r.squares.scoreOf(s)
	case bite > 0 && eat > 0:
		return measure(bite + eat).score(s.wins(r.length))
	case bite+eat == r.secrets:
		return noPick.score // every secret gives the same answer
	}
	return measure(2 * (bite + eat)).score(s.wins(r.length))
}

func (r oneShared) scoreCalls(t *tally, calls []code, scores []score) {
	t.scoreEach(calls, scores, r.scoreOf)
}

func (r oneShared) handBound(t *tally, _ *hand) score {
	var s sizes
	t.evenSizes(r.length, &s)
	if !r.countsEat && t.shared[1] > 0 {
		s[1][0] = 1 // OneBite is the one rule that likes uneven parts
	}
	return r.scoreOf(&s)
}

// foreignBound is the score of a call that cannot win, and whose measure is one secret.
func (oneShared) foreignBound(int) score { return measure(2).score(false) }

// Best returns the call with the lowest score. A tie goes to a candidate, then to the lowest number.
func (p Problem) Best(ctx context.Context, r Rule) (codespace.Code, error) {
	if len(p.Set) == 1 || r.likesSingles {
		if call, ok := separator(p.Set, &weights{}); ok {
			return call, nil
		}
	}
	p.Chances = nil
	b := p.start(ctx)
	defer b.finish()
	call := b.best(r)
	return call, b.err
}

func (b *breaker) best(r Rule) code {
	b.findCheapSymmetry(b.Set)
	return b.lowest(b.Set, r.scorer(b)).call
}

// separator returns the lowest of the heaviest secrets that, as a call, gets a different answer from every secret.
func separator(set []code, w *weights) (call code, ok bool) {
	if len(set) > int(mostParts(set[0].Len())) {
		return 0, false
	}
next:
	for _, call := range set {
		if w.of(call) < w.of(set[0]) {
			break
		}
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
