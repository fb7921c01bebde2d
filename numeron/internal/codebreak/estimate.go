package codebreak

// estimateUnit is one call, on the scale of estimates.
const estimateUnit = 1 << 20

// newEstimateScale weighs a part of n secrets by a curve fitted to optimal totals:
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

// meanCalls returns the calls that a secret needs on average, when a call with this estimate comes first.
func meanCalls(estimate score, secrets int) float64 {
	firstCalls := estimateUnit * score(secrets)
	return float64(firstCalls+estimate) / float64(firstCalls)
}
