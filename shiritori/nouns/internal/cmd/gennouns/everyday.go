package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
	"github.com/asobi/asobi/shiritori/nouns/internal/lexicon"
)

// leastScore ends the list where words that a twelve-year-old does not know become the rule.
const leastScore = 330

// concreteness is added to a word's frequency, by JUMAN's category. Frequencies come from what adults write,
// and shiritori is played with things: an animal ranks with an abstraction that is 60 times as frequent.
var concreteness = map[string]int{
	"動物": 140, "植物": 140, "人工物-食べ物": 140,
	"人工物-衣類": 110, "人工物-乗り物": 100, "色": 100, "植物-部位": 100,
	"人工物-その他": 80, "自然物": 70, "場所-自然": 80, "場所-施設部位": 80, "動物-部位": 60, "場所-施設": 60, "形・模様": 50,
	"人": 20, "抽象物": -40, "数量": -40, "場所-機能": -20, "組織・団体": -40, "人工物-金銭": -30,
}

// homeliness is added too, by JUMAN's domain.
var homeliness = map[string]int{
	"料理・食事": 20, "レクリエーション": 30, "家庭・暮らし": 20, "スポーツ": 20, "教育・学習": 20,
	"ビジネス": -50, "政治": -80,
}

// everyday returns what a CPU may say: the review's familiar words, and then JUMAN's by score.
// A reading is used up once, so those must each bring a new one.
func everyday(s sources, r review, l *lexicon.Lexicon) ([]term, error) {
	var words []term
	var errs []error
	said := map[string]bool{}
	for _, tier := range r.familiar {
		slices.SortStableFunc(tier, func(a, b string) int { return cmp.Compare(s.frequency[b], s.frequency[a]) })
		for _, name := range tier {
			readings := l.Readings(kana.Fold(name))
			if readings == nil || r.strikes(term{name, readings[0]}) {
				errs = append(errs, fmt.Errorf("the familiar word %s is struck, or not in the dictionary", name))
				continue
			}
			words, said[readings[0]] = append(words, term{name, readings[0]}), true
		}
	}
	for _, t := range byScore(s) {
		// A word is shown without its reading, so that must be the one that a reader would give it.
		if readings := l.Readings(kana.Fold(t.name)); readings == nil || readings[0] != t.reading || said[t.reading] {
			continue
		}
		// A struck word takes the less familiar ones that sound like it along.
		if said[t.reading] = true; !r.strikes(t) {
			words = append(words, t)
		}
	}
	return words, errors.Join(errs...)
}

// byScore returns the nouns of JUMAN that EDICT knows and does not warn of, the most familiar first.
func byScore(s sources) []term {
	edict := map[term]edictEntry{}
	for _, e := range s.edict {
		if old, ok := edict[e.term]; !ok || e.use() > old.use() {
			edict[e.term] = e
		}
	}
	var words []term
	scores := map[term]int{}
	for _, j := range s.juman {
		e, ok := edict[j.term]
		if !ok || j.place || e.use() < unmarked || e.senses[0].hasAny("vulg", "derog", "sens", "sl", "X") {
			continue
		}
		t := term{usualName(s, j, e), j.reading}
		if utf8.RuneCountInString(t.name) == 1 { // its frequency is that of a prefix or suffix: 的, 者
			continue
		}
		score := s.frequency[t.name] + concreteness[j.category] + homeliness[j.domain]
		if t.name != j.name {
			// Kana are counted with their homophones, so they may raise a word's own frequency only tenfold.
			score += min(0, s.frequency[j.name]+100-s.frequency[t.name])
		}
		if !e.common {
			score -= 50
		}
		if _, twice := scores[t]; !twice && score >= leastScore {
			words, scores[t] = append(words, t), score
		}
	}
	slices.SortStableFunc(words, func(a, b term) int { return cmp.Compare(scores[b], scores[a]) })
	return words
}

// usualName returns the commonest of a word's spellings. They are those in kana if EDICT says that the word
// is usually written so, or if schools do not teach its kanji.
func usualName(s sources, j jumanEntry, e edictEntry) string {
	untaught := func(r rune) bool { return unicode.Is(unicode.Han, r) && r != '々' && !s.kanji[r].taught }
	inKana := spelling.IsReading(kana.Fold(j.name)) || e.senses[0].hasAny("uk") || strings.ContainsFunc(j.name, untaught)
	if !inKana {
		return j.name
	}
	names := slices.DeleteFunc(slices.Clone(j.spellings), func(name string) bool { return kana.Fold(name) != j.reading })
	if len(names) == 0 {
		return j.name
	}
	return slices.MaxFunc(names, func(a, b string) int { return cmp.Compare(s.frequency[a], s.frequency[b]) })
}
