package codebreak

import "github.com/asobi/asobi/numeron/internal/codespace"

// estimateUnit is one call, on estimateScale.
const estimateUnit = 1 << 20

// estimateScale weighs a part of n secrets by a curve fitted to optimal totals:
//
//	n·(1 + overhead + perBit·log₂ n) − overhead
//
// It is Entropy with a reward for more parts and for the chance to win. It orders calls and proves nothing.
var estimateScale = codespace.Cached(func(length int) *scale {
	const overhead = estimateUnit * 2 / 5
	perBit := [...]int64{3: 36, 4: 29, 5: 27}[length] // hundredths of a call; longer codes get more answers
	logs := log2Table(len(codespace.All(length)) + 1)
	return newScale(length, 0, func(size int) int64 {
		n := int64(size)
		return n*(estimateUnit+overhead) + n*logs[size]/(1<<logBits/estimateUnit)*perBit/100 - overhead
	})
})
