package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/nouns/internal/lexicon"
)

// A use says how much a reading of a spelling is used. The sources' marks come in order of trust.
type use int

const (
	archaic   use = iota + 1 // no longer said
	placeName                // known only as a place
	unusual                  // marked obscure or irregular
	unmarked
	variant   // in JUMAN as another spelling, or usually written in kana and seen so
	basic     // in JUMAN
	common    // marked common in EDICT
	confirmed // both
)

func (e edictEntry) use() use {
	switch {
	case e.common:
		return common
	case e.only("arch", "obs"):
		return archaic
	case e.only("arch", "obs", "obsc", "hist", "dated") || e.senses[0].hasAny("ik", "iK", "io"):
		return unusual
	}
	return unmarked
}

// uses returns the readings of each folded spelling.
func uses(s sources) map[string]map[string]use {
	all := map[string]map[string]use{}
	add := func(name, reading string, u use) {
		name = kana.Fold(name)
		if all[name] == nil {
			all[name] = map[string]use{}
		}
		if u == basic && all[name][reading] == common {
			u = confirmed
		}
		all[name][reading] = max(all[name][reading], u)
	}
	for _, e := range s.edict {
		add(e.name, e.reading, e.use())
		if e.use() == unmarked && e.senses[0].hasAny("uk") && s.frequency[e.reading] > 0 { // 蒲公英 is タンポポ, and not ホコウエイ
			add(e.name, e.reading, variant)
		}
	}
	for _, e := range s.juman {
		for _, name := range e.spellings {
			switch {
			case e.place:
				add(name, e.reading, placeName)
			case name == e.name:
				add(name, e.reading, basic)
			default:
				add(name, e.reading, variant)
			}
		}
	}
	return all
}

// dictionary returns every noun. A reading that a spelling loses can still be said in kana.
func dictionary(s sources, r review) (entries []lexicon.Entry) {
	all := uses(s)
	for name := range r.readings {
		if all[name] == nil {
			all[name] = map[string]use{}
		}
	}
	for name, readings := range all {
		kept := inUse(readings, r.readings[name], func(reading string) int { return s.ipadic[term{name, reading}] })
		for rank, reading := range kept {
			parts := furigana(name, reading, s.kanji)
			if parts == nil {
				parts = inKana(reading)
			}
			entries = append(entries, lexicon.Entry{Parts: parts, Rank: rank})
		}
		for reading := range readings {
			if !slices.Contains(kept, reading) {
				entries = append(entries, lexicon.Entry{Parts: inKana(reading)})
			}
		}
	}
	return entries
}

func inKana(reading string) []lexicon.Part { return []lexicon.Part{{Text: reading, Reading: reading}} }

// inUse returns the readings that count for a spelling, the commonest first. Those from the review lead.
//
// Where the sources cannot choose, one that ends in ン comes first. Only a reading that EDICT marks common
// saves a spelling from ン, and an archaic one counts only if there is no other.
func inUse(readings map[string]use, reviewed []string, likelihood func(reading string) int) []string {
	safety := func(reading string) int {
		if strings.HasSuffix(reading, string(kana.N)) {
			return 0
		}
		return 1
	}
	sorted := slices.SortedFunc(maps.Keys(readings), func(a, b string) int {
		return cmp.Or(cmp.Compare(readings[b], readings[a]), cmp.Compare(likelihood(b), likelihood(a)),
			cmp.Compare(safety(a), safety(b)), cmp.Compare(a, b))
	})
	kept := slices.Clone(reviewed)
	for _, reading := range sorted {
		switch {
		case len(kept) == 0:
		case slices.Contains(kept, reading), readings[reading] == archaic:
			continue
		case safety(reading) > safety(kept[0]) && (reviewed != nil || readings[reading] < common):
			continue
		}
		kept = append(kept, reading)
	}
	return kept
}
