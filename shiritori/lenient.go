package shiritori

import "slices"

// finestRules tell apart any two heads that some rules do, so a Lenient list is grouped by them.
var finestRules = Rules{Digraphs: true}

// searched returns the rules that the engines see a game under. They need one head and one tail for each word,
// so for Lenient they take the setting that joins the most kana. Any move that it allows is legal.
func (r Rules) searched() Rules {
	if r.Lenient {
		r.LongVowel, r.Digraphs, r.IgnoreDakuten, r.Homophones = false, false, true, true
	}
	return r
}

// A lenientIndex finds the groups of a list that may follow a word under Lenient.
type lenientIndex struct {
	groups [kanaSettings]map[Kana][]Kana // by setting and tail, the finest heads that match it
	order  []int32                       // by place, where it stands in candidate order
}

func newLenientIndex(l *wordList, rules Rules) *lenientIndex {
	index := &lenientIndex{order: make([]int32, len(l.openings))}
	for n := range kanaSettings {
		index.groups[n] = map[Kana][]Kana{}
		for _, finest := range l.kanas {
			head := rules.withSetting(n).head(string(finest))
			index.groups[n][head] = append(index.groups[n][head], finest)
		}
	}
	for i, place := range l.openings {
		index.order[place] = int32(i)
	}
	return index
}

// lenientHeads returns the finest heads of the words that may follow a reading.
func (g Game) lenientHeads(reading string) (heads []Kana) {
	for n, groups := range g.list.lenient.groups {
		heads = append(heads, groups[g.rules.withSetting(n).tail(reading)]...)
	}
	slices.Sort(heads)
	return slices.Compact(heads)
}

func (g Game) countLenient(reading string) (unused int) {
	for _, head := range g.lenientHeads(reading) {
		unused += g.countUnused(head)
	}
	return unused
}

func (g Game) lenientCandidates() (places []int) {
	for _, head := range g.lenientHeads(g.ending()) {
		places = slices.AppendSeq(places, g.usedPlaces.Missing(g.list.withHead(head)))
	}
	order := g.list.lenient.order
	slices.SortFunc(places, func(a, b int) int { return int(order[a] - order[b]) })
	return places
}
