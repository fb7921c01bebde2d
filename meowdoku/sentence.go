package meowdoku

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/phrase"
)

// Sentence tells a player what a step does, and why. Regions go by names, such as those
// of [Language.ColorNames], or by letter where there is none.
//
// It points at three crosses or more by the colour that [Render] gives them. A sentence has at most
// 45 words or 110 Japanese characters, so a long list of units is only counted. A [Contradiction]'s
// sentence gives the supposition and its end. Word the steps of its Chain for the rest.
func (l Language) Sentence(s Step, names []string) (sentence string) {
	for d := inFull; d <= countLines && (sentence == "" || !readAtAGlance(sentence)); d++ {
		sentence = l.say(telling{s, naming{names, d}}.sentence())
	}
	return sentence
}

// readAtAGlance bounds words and, for a language without spaces, the characters of one.
func readAtAGlance(sentence string) bool {
	words := strings.Fields(sentence)
	return len(words) <= 45 && !slices.ContainsFunc(words, func(word string) bool { return utf8.RuneCountInString(word) > 110 })
}

// A detail is how much a sentence spells out.
type detail int

const (
	inFull       detail = iota
	countCells          // cells go by their number
	omitLimits          // the picture alone shows the limits
	countRegions        // regions go by their number
	countLines          // and so do rows and columns
)

// A telling chooses the entries of reasons.go for one step, and gives them their facts.
type telling struct {
	Step
	naming
}

func (t telling) sentence() phrase.Phrase {
	clauses := t.instructions()
	if t.wellFormed() {
		clauses = t.withLimits(t.reasons())
	}
	if t.Supposed {
		clauses[0] = underSupposition.With(phrase.Facts{"clause": clauses[0]})
	}
	return phrase.Sentence(clauses...)
}

// withLimits adds the units that take few more cats: first, or after a Contradiction, to whose end they belong.
func (t telling) withLimits(reasons []phrase.Phrase) []phrase.Phrase {
	if len(t.Limits) == 0 || t.detail >= omitLimits {
		return reasons
	}
	limits := phrase.And(phrase.Each(t.Limits, func(l Limit) phrase.Phrase {
		return takesAtMost.With(phrase.Facts{"unit": t.units([]Unit{l.Unit}), "n": phrase.Int(l.Cats)})
	})...)
	if t.Technique == Contradiction {
		return append(reasons, limitsByThen.With(phrase.Facts{"limits": limits}))
	}
	return slices.Insert(reasons, 0, limitsNow.With(phrase.Facts{"limits": limits}))
}

// instructions say what any step marks, without the reason.
func (t telling) instructions() (clauses []phrase.Phrase) {
	if len(t.Cats) > 0 {
		clauses = append(clauses, t.catsGo())
	}
	if len(t.Crosses) > 0 {
		clauses = append(clauses, t.crossOut(t.crosses()))
	}
	if clauses == nil {
		clauses = append(clauses, nothingToMark)
	}
	return clauses
}

// reasons words a step that has the fields that its technique documents.
func (t telling) reasons() []phrase.Phrase {
	facts := phrase.Facts{"where": t.where(), "so": t.catsGo()}
	if len(t.Cats) == 0 {
		facts["so"] = t.crossOut(thoseCells.With(phrase.Facts{"n": phrase.Int(len(t.Crosses))}))
	}
	if len(t.Units) > 0 {
		facts["unit"], facts["other"] = t.units(t.Units[:1]), t.units(t.Units[len(t.Units)-1:])
	}
	if len(t.Counts) > 0 {
		facts["n"], facts["m"] = phrase.Int(t.Counts[0]), phrase.Int(t.Counts[len(t.Counts)-1])
	}
	one := func(entry phrase.Text) []phrase.Phrase { return []phrase.Phrase{entry.With(facts)} }
	switch t.Technique {
	case LastCell:
		return one(t.byStars(lastCell, lastCells))
	case CatRulesOut:
		full := phrase.Each(t.Units, func(u Unit) phrase.Phrase { return t.units([]Unit{u}) })
		facts["cat"], facts["full"], facts["n"] = cellsPhrase(t.Because...), listOfUnits(full), phrase.Int(len(full))
		return one(choose(len(full) == 0, catTouches, t.byStars(catRulesOut, catFills)))
	case Blocking:
		return one(t.byMarks(everyFit, t.byStars(blocksUnit, crowdsUnit)))
	case Squeeze:
		facts["lines"], facts["n"] = t.units(t.Units), phrase.Int(len(t.Blocks))
		return []phrase.Phrase{squeezed.With(facts), t.byMarks(lastOfBlock, blocksBlock).With(facts)}
	case Counting:
		return t.counting()
	case TwoUnits:
		return one(t.byMarks(everyFitOfBoth, t.byStars(blocksBoth, crowdsBoth)))
	case Contradiction:
		cat := cellsPhrase(t.Because...)
		facts["cat"], facts["so"], facts["when"] = cat, t.crossOut(cat), atOnce
		if len(t.Chain) > 0 {
			facts["when"] = stepsLater.With(phrase.Facts{"n": phrase.Int(len(t.Chain))})
		}
		return one(t.byStars(leavesNoCell, leavesNoRoom))
	case Reveal:
		return one(revealed)
	}
	inner, outer, _ := t.runs()
	facts["inner"], facts["outer"], facts["so"] = t.units(inner), t.units(outer), t.crossOut(restOf(outer, inner))
	facts["inners"], facts["outers"], facts["those"] = phrase.Int(len(inner)), phrase.Int(len(outer)), counted(outer)
	if t.Counts != nil {
		facts["n"] = phrase.Int(sum(t.Counts[:len(inner)]))
	}
	if len(inner) == 1 {
		return one(t.byStars(confined, fillsUp))
	}
	return one(t.byStars(allConfined, fillsUp))
}

func (t telling) counting() []phrase.Phrase {
	lines, others, region := t.tally()
	need, shared := sum(lines.counts), sum(others.counts)
	facts := phrase.Facts{"lines": t.units(lines.units), "width": phrase.Int(len(lines.units)), "n": phrase.Int(need), "shared": phrase.Int(shared)}
	facts["others"], facts["shares"] = t.units(others.units), t.addition(others.counts)
	if region.units == nil {
		facts["so"] = t.crossOut(restOf(lines.units, others.units))
		return []phrase.Phrase{sharesFill.With(facts)}
	}
	premise, least := roomForOnly, need-shared
	if t.Units[0].Kind == Region {
		premise, least = sharesTaken, region.counts[0]-least
	}
	facts["region"] = t.units(region.units)
	facts["portion"] = choose(least == region.counts[0], allOfThem, someOfThem).With(phrase.Facts{"least": phrase.Int(least), "own": phrase.Int(region.counts[0])})
	end := choose(t.Supposed, wouldRuleOut, rulesOut).With(phrase.Facts{"cells": t.crosses()})
	if len(t.Cats) > 0 {
		end = noChoice.With(phrase.Facts{"so": t.catsGo()})
	}
	return []phrase.Phrase{premise.With(facts), end}
}

// addition writes "2+1=3", so that each region's share can be checked.
func (t telling) addition(terms []int) phrase.Phrase {
	total := phrase.Int(sum(terms))
	if len(terms) == 1 || t.detail >= countRegions {
		return total
	}
	each := phrase.Each(terms, func(n int) phrase.Phrase { return phrase.Int(n) })
	return phrase.List{Items: append(each, total), Between: phrase.Plain("+"), Last: phrase.Plain("=")}
}

func sum(terms []int) (total int) {
	for _, n := range terms {
		total += n
	}
	return total
}

func (t telling) byStars(one, several phrase.Text) phrase.Text {
	return choose(t.Counts == nil, one, several)
}

func (t telling) byMarks(cats, crosses phrase.Text) phrase.Text {
	return choose(len(t.Cats) > 0, cats, crosses)
}

func choose(first bool, a, b phrase.Text) phrase.Text {
	if first {
		return a
	}
	return b
}

func (t telling) catsGo() phrase.Phrase {
	cells := cellsPhrase(t.Cats...)
	if t.detail >= countCells && len(t.Cats) > 1 {
		cells = cellsShown.With(phrase.Facts{"n": phrase.Int(len(t.Cats))})
	}
	n := phrase.Int(len(t.Cats))
	cats := choose(t.Technique == LastCell && t.Counts == nil, itsCat, someCats).With(phrase.Facts{"n": n})
	return choose(t.Supposed, catsWouldGo, catsGo).With(phrase.Facts{"n": n, "cats": cats, "cells": cells})
}

func (t telling) crossOut(cells phrase.Phrase) phrase.Phrase {
	return choose(t.Supposed, wouldBeOut, crossOut).With(phrase.Facts{"cells": cells})
}

// crosses names one or two crosses, and points at more.
func (t telling) crosses() phrase.Phrase {
	n := len(t.Crosses)
	switch {
	case n == 0:
		return someCells
	case n == 1 || n == 2 && t.detail == inFull:
		return cellsPhrase(t.Crosses...)
	}
	return choose(t.detail == inFull, crossesSuchAs, crossesShown).With(phrase.Facts{
		"n": phrase.Int(n), "color": choose(t.Supposed, supposedColor, provenColor), "first": cellsPhrase(t.Crosses[0]),
	})
}

// where puts a cat on each of the crosses in turn.
func (t telling) where() phrase.Phrase {
	if len(t.Crosses) == 2 && t.detail == inFull {
		return catAtEither.With(phrase.Facts{"first": cellsPhrase(t.Crosses[0]), "second": cellsPhrase(t.Crosses[1])})
	}
	return choose(len(t.Crosses) > 1, catOnAny, catAt).With(phrase.Facts{"cells": t.crosses()})
}

// restOf names the outer units' cells that lie outside the inner ones.
func restOf(outer, inner []Unit) phrase.Phrase {
	if outer[0].Kind == Region {
		return restOfRegions.With(phrase.Facts{"n": phrase.Int(len(outer)), "line": inner[0].noun()})
	}
	return restOfLines.With(phrase.Facts{"n": phrase.Int(len(outer)), "line": outer[0].noun()})
}
