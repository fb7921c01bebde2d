package shiritori

import "slices"

// finestRules tell apart any two heads that some rules do, so a Lenient list is grouped by them.
var finestRules = Rules{Digraphs: true}

// A lenientIndex finds the groups of a list that may follow a word under Lenient.
//
// An ending is what decides that: a word's tail under each setting. Endings are numbered, and
// a word's number stands in its entry in place of a tail.
type lenientIndex struct {
	groups [kanaSettings]map[Kana][]int // by setting and tail, the heads that match it
	heads  [][]int                      // by ending, the heads that may follow it
	order  []int32                      // by place, where it stands in candidate order
}

func (l *wordList) indexLenient(rules Rules) {
	index := &lenientIndex{order: make([]int32, len(l.openings))}
	for n := range kanaSettings {
		index.groups[n] = map[Kana][]int{}
		for number, finest := range l.kanas {
			head := rules.withSetting(n).head(string(finest))
			index.groups[n][head] = append(index.groups[n][head], number)
		}
	}
	// The other settings only merge the tails that these give.
	plain, long, digraph := Rules{SkipN: rules.SkipN}, Rules{SkipN: rules.SkipN, LongVowel: true}, Rules{SkipN: rules.SkipN, Digraphs: true}
	endings := map[[3]Kana]int16{}
	for i, place := range l.openings {
		e := &l.entries[place]
		ending := [3]Kana{plain.tail(e.Reading), long.tail(e.Reading), digraph.tail(e.Reading)}
		if _, ok := endings[ending]; !ok {
			endings[ending], index.heads = int16(len(endings)), append(index.heads, index.headsAfter(e.Reading, rules))
		}
		e.tail, index.order[place] = endings[ending], int32(i)
	}
	l.lenient = index
}

// headsAfter returns the heads of the words that may follow a reading, ascending.
func (index *lenientIndex) headsAfter(reading string, rules Rules) (heads []int) {
	for n, groups := range index.groups {
		heads = append(heads, groups[rules.withSetting(n).tail(reading)]...)
	}
	slices.Sort(heads)
	return slices.Compact(heads)
}

// lenientCandidates yields the unused words of several groups in candidate order, which each group is in.
func (g Game) lenientCandidates(yield func(place int) bool) {
	type rest struct{ from, to int }
	var groups []rest
	for _, head := range g.starts() {
		groups = append(groups, rest{g.list.starts[head], g.list.starts[head+1]})
	}
	for order := g.list.lenient.order; ; {
		var first *rest
		for i, group := range groups {
			if group.from < group.to && (first == nil || order[group.from] < order[first.from]) {
				first = &groups[i]
			}
		}
		if first == nil || !g.usedPlaces.Has(first.from) && !yield(first.from) {
			return
		}
		first.from++
	}
}
