package numeron

import (
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/asobi/asobi/internal/phrase"
)

// Amounts of loss and luck, in calls, at which the wording changes.
const (
	slight  = 0.05 // less would print as 0.0
	notable = 0.25 // less luck than this is an ordinary answer
	whole   = 0.95 // from here on, an amount is told in whole calls
)

// Verdict tells a player, in a few sentences, what a call did, whether another was better,
// which earlier answer it overlooked, and how lucky it was. An estimate says that it is one.
func (l Language) Verdict(v Verdict) string {
	f := facts{
		"call": clueInFull(v.Call), "number": phrase.Typed(string(v.Call.Number)), "best": phrase.Typed(string(v.Best)),
		"before": phrase.Int(v.Before), "after": phrase.Int(v.After), "clue": clueInFull(v.Overlooked),
		"inTen": rounded(10 * v.Loss), "lost": rounded(v.Loss), "luck": rounded(math.Abs(v.Luck)),
	}
	entries := slices.Concat(v.effectInWords(), v.choiceInWords(), v.luckInWords())
	if !v.Exact {
		entries = append(entries, verdictEstimated)
	}
	return l.say(phrase.Each(entries, func(entry phrase.Text) phrase.Phrase { return entry.With(f) })...)
}

func (v Verdict) effectInWords() []phrase.Text {
	says := narrowedDown
	switch {
	case v.won() && v.Before == 1:
		says = foundTheLast
	case v.won():
		says = foundAmong
	case v.After == v.Before:
		says = toldNothing
	}
	switch {
	case v.Candidate:
		return []phrase.Text{says}
	case v.Overlooked == nil:
		return []phrase.Text{says, couldNotWin}
	}
	return []phrase.Text{says, overlookedClue}
}

func (v Verdict) choiceInWords() []phrase.Text {
	says := betterByCalls
	switch {
	case v.Before == 1 && v.won():
		return nil
	case v.Before == 1:
		return []phrase.Text{onlyOneLeft}
	case v.Loss <= 0 && !v.Exact:
		return []phrase.Text{noneFoundBetter}
	case v.Loss <= 0 && !v.Candidate:
		return []phrase.Text{bestProbe}
	case v.Loss <= 0:
		return []phrase.Text{noneBetter}
	case v.Loss < slight:
		return []phrase.Text{barelyBetter}
	case v.Loss < whole:
		says = betterInTenGames
	}
	switch {
	case v.BestIsProbe && v.Candidate:
		return []phrase.Text{says, whyAProbe}
	case v.BestIsProbe:
		return []phrase.Text{says, whyAnotherProbe}
	}
	return []phrase.Text{says}
}

func (v Verdict) luckInWords() []phrase.Text {
	switch {
	case v.Luck >= whole:
		return []phrase.Text{veryLucky}
	case v.Luck >= notable:
		return []phrase.Text{lucky}
	case v.Luck <= -whole:
		return []phrase.Text{veryUnlucky}
	case v.Luck <= -notable:
		return []phrase.Text{unlucky}
	}
	return nil
}

// Summary closes a [Review] in one line: the player's skill, their luck, and the call that mattered most.
// That is the call that lost most or, if none lost much, the one whose answer was luckiest or unluckiest.
func (l Language) Summary(verdicts []Verdict) string {
	if len(verdicts) == 0 {
		return l.say(nothingToReview)
	}
	var loss, luck float64
	perfect, worst, fateful, exact := 0, 0, 0, true
	for i, v := range verdicts {
		loss, luck, exact = loss+v.Loss, luck+v.Luck, exact && v.Exact
		if v.Loss <= 0 {
			perfect++
		}
		if v.Loss > verdicts[worst].Loss {
			worst = i
		}
		if math.Abs(v.Luck) > math.Abs(verdicts[fateful].Luck) {
			fateful = i
		}
	}
	skill, fortune, turningPoint, key := skillLost, luckEven, keyChoice, worst
	if perfect == len(verdicts) {
		skill = skillPerfect
	} else if loss < slight {
		skill = skillNearlyPerfect
	}
	if luck >= notable {
		fortune = luckGood
	} else if luck <= -notable {
		fortune = luckBad
	}
	if verdicts[worst].Loss < slight {
		if turningPoint, key = keyLuckyAnswer, fateful; verdicts[key].Luck < 0 {
			turningPoint = keyUnluckyAnswer
		}
	}
	entries := []phrase.Text{skill, fortune}
	if v := verdicts[key]; max(v.Loss, math.Abs(v.Luck)) >= slight {
		entries = append(entries, turningPoint)
	}
	if !exact {
		entries = append(entries, summaryEstimated)
	}
	f := facts{
		"calls": phrase.Int(len(verdicts)), "perfect": phrase.Int(perfect), "loss": tenths(loss), "luck": tenths(math.Abs(luck)),
		"turn": phrase.Int(key + 1), "number": phrase.Typed(string(verdicts[key].Call.Number)), "best": phrase.Typed(string(verdicts[key].Best)),
	}
	return l.say(phrase.Each(entries, func(entry phrase.Text) phrase.Phrase { return entry.With(f) })...)
}

// Advice tells a player whether a call can win, and what its Score promises. An estimate says that it is one.
func (l Language) Advice(a Advice) string {
	kind, figure := adviceProbe, a.Score
	if a.Candidate {
		kind = adviceCandidate
	}
	var promise phrase.Text
	switch a.Mode {
	case Auto, Optimal:
		if promise = callsNeeded; !a.Exact {
			promise = callsEstimated
		} else if a.Candidate && a.Score == 1 {
			kind, promise = adviceCertain, phrase.Text{}
		}
	case Minimax:
		promise = leavesAtMost
	case ExpectedSize:
		promise = leavesAbout
	case Entropy:
		promise, figure = leavesAbout, math.Exp2(a.Score)
	case MostParts:
		promise, figure = answersPossible, -a.Score
	}
	f := facts{"number": phrase.Typed(string(a.Number)), "calls": tenths(figure), "count": rounded(figure)}
	return l.say(kind.With(f), promise.With(f))
}

// Suspects tells a player that a clue contradicts a game, and which earlier clues to check,
// as [Calculator.Suspects] finds them. It returns "" if the clue is invalid, or contradicts nothing.
func (l Language) Suspects(c Calculator, rejected Clue) string {
	if _, err := c.apply(rejected); !errors.Is(err, ErrContradiction) {
		return ""
	}
	history, advice := c.History(), checkSuspects
	suspects := phrase.Each(c.Suspects(rejected), func(i int) phrase.Phrase {
		return numberedClue.With(facts{"turn": phrase.Int(i + 1), "clue": clueInFull(history[i])})
	})
	if len(suspects) == 0 {
		advice = noOneSuspect
	}
	return l.say(contradicts.With(facts{"clue": clueInFull(rejected)}), advice.With(facts{"suspects": phrase.Or(suspects...)}))
}

// Clue names a clue with its answer, for a list or within a sentence: `Target (the 2nd card is 7)`. It returns "" for nil.
func (l Language) Clue(clue Clue) string {
	if clue == nil {
		return ""
	}
	return clueInFull(clue).In(l.tag())
}

func clueInFull(clue Clue) phrase.Phrase {
	var answer phrase.Phrase
	switch c := clue.(type) {
	case Call:
		return callWritten.With(facts{"number": phrase.Typed(string(c.Number)), "eat": phrase.Int(c.Eat), "bite": phrase.Int(c.Bite)})
	case Double:
		answer = cardIs.With(facts{"card": cardInWords(c.Position), "digit": phrase.Int(c.Digit)})
	case Target:
		if answer = noCardIs.With(facts{"digit": phrase.Int(c.Digit)}); c.Found {
			answer = cardIs.With(facts{"card": cardInWords(c.Position), "digit": phrase.Int(c.Digit)})
		}
	case HighLow:
		answer = c.inWords()
	case Slash:
		answer = spreadIs.With(facts{"slash": phrase.Int(c)})
	case Change:
		answer = cardIs.With(facts{"card": cardInWords(c.Position), "digit": halfNames[c.High]})
	default:
		return itemAlone.With(facts{"item": itemWords[itemOf(clue)].name})
	}
	return itemAnswered.With(facts{"item": itemWords[itemOf(clue)].name, "answer": answer})
}

func rounded(x float64) phrase.Int { return phrase.Int(math.Round(x)) }

func tenths(x float64) phrase.Phrase { return phrase.Plain(strconv.FormatFloat(x, 'f', 1, 64)) }
