package main

import (
	"strconv"
	"strings"

	"github.com/asobi/asobi/shiritori/internal/kana"
)

// parseIPADIC returns how likely MeCab finds each folded term, as a positive number that is good only for comparing.
// A line gives a cost, which is lower for a likelier term: 土鍋,1285,1285,5622,名詞,一般,*,*,*,*,土鍋,ドナベ,ドナベ
func parseIPADIC(text string) map[term]int {
	const aboveEveryCost = 1 << 15
	likelihood := map[term]int{}
	for line := range strings.Lines(text) {
		cells := strings.Split(line, ",")
		cost, _ := strconv.Atoi(cells[3]) // the file's checksum is known
		t := term{kana.Fold(cells[0]), cells[11]}
		likelihood[t] = max(likelihood[t], aboveEveryCost-cost)
	}
	return likelihood
}
