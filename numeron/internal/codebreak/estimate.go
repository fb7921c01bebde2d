package codebreak

import "github.com/asobi/asobi/numeron/internal/codespace"

// estimateUnit is one call, on the scale of estimates.
const estimateUnit = 1 << 20

// newEstimateScale charges a part of n secrets by a curve fitted to optimal totals:
//
//	n·(1 + overhead + perBit·log₂ n) − overhead
//
// It is Entropy with a reward for more parts and for the chance to win. It orders calls and proves nothing.
func newEstimateScale(s shape) *scale {
	const overhead = estimateUnit * 2 / 5
	perBit := [...]int64{3: 36, 4: 29, 5: 27}[s.length] // hundredths of a call; longer codes get more answers
	logs := log2Table(s.largestPart())
	return newScale(s, 0, func(size int) score {
		n := int64(size)
		return score(n*(estimateUnit+overhead) + n*logs[size]/(1<<logBits/estimateUnit)*perBit/100 - overhead)
	})
}

// mostPromising returns the call with the best estimate on set.
func (b *breaker) mostPromising(set []code) code {
	b.findCheapSymmetry(set)
	b.weigh(set)
	return b.lowest(set, b.byWeight(b.scales.estimate())).call
}

// meanBy returns the calls that the secret needs on average, when a call with this estimate comes first.
func (b *breaker) meanBy(estimate score) float64 {
	firstCalls := estimateUnit * score(b.weight)
	return float64(firstCalls+estimate) / float64(firstCalls)
}

// estimateAfter returns that mean for one first call, with no scan.
func (b *breaker) estimateAfter(call code) float64 {
	var split codespace.Parts
	split.Split(b.root, call, make([]code, len(b.Set)))
	var estimate score
	for answer := range codespace.Answer(codespace.Answers) {
		if answer.Eat() < b.length {
			estimate += b.weights.cost(split.Of(answer), b.scales.estimate())
		}
	}
	return b.meanBy(estimate)
}
