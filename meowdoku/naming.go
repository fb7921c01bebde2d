package meowdoku

import (
	"strconv"

	"github.com/asobi/asobi/internal/phrase"
)

// A naming words units.
type naming struct {
	regions []string // by number; one that is lacking or empty goes by its letter
	detail  detail
}

// units names one or more of a kind: "rows 1 to 3 and 6", 「ピンクと青のエリア」.
func (n naming) units(units []Unit) phrase.Phrase {
	areRegions := units[0].Kind == Region
	if len(units) > 1 && (n.detail >= countLines || n.detail >= countRegions && areRegions) {
		return counted(units)
	}
	facts := phrase.Facts{"n": phrase.Int(len(units)), "line": units[0].noun()}
	if !areRegions {
		facts["labels"] = phrase.List{Items: lineLabels(units), Between: amongUnits, Last: lastOfUnits}
		return linesNumbered.With(facts)
	}
	entry := regionsLettered
	labels := phrase.Each(units, func(u Unit) phrase.Phrase {
		if u.Index < 0 || u.Index >= len(n.regions) || n.regions[u.Index] == "" {
			return phrase.Plain(u.label())
		}
		entry = regionsNamed
		return phrase.Plain(n.regions[u.Index])
	})
	facts["labels"] = listOfUnits(labels)
	return entry.With(facts)
}

// listOfUnits joins their names. Japanese says と between two, and parts more with dots.
func listOfUnits(names []phrase.Phrase) phrase.Phrase {
	return phrase.List{Items: names, Between: amongUnits, Last: choose(len(names) == 2, betweenTwo, lastOfUnits)}
}

// counted gives only how many units there are.
func counted(units []Unit) phrase.Phrase {
	return choose(units[0].Kind == Region, choose(len(units) < 10, fewRegions, soManyRegions), soManyLines).With(phrase.Facts{"n": phrase.Int(len(units)), "line": units[0].noun()})
}

// lineLabels returns the lines' numbers for a player. Three or more in a row become one range.
func lineLabels(lines []Unit) (labels []phrase.Phrase) {
	for len(lines) > 0 {
		run := 1
		for run < len(lines) && lines[run].Index == lines[0].Index+run {
			run++
		}
		label := phrase.Phrase(phrase.Plain(lines[0].label()))
		if run < 3 {
			run = 1
		} else {
			label = fromTo.With(phrase.Facts{"first": label, "last": phrase.Plain(lines[run-1].label())})
		}
		labels, lines = append(labels, label), lines[run:]
	}
	return labels
}

func (u Unit) noun() phrase.Phrase { return choose(u.Kind == Row, rowNoun, columnNoun) }

func (u Unit) label() string {
	if u.Kind != Region {
		return strconv.Itoa(u.Index + 1)
	}
	if u.Index < 0 || u.Index >= MaxSize {
		return "#" + strconv.Itoa(u.Index)
	}
	return string(rune('A' + u.Index))
}

var (
	rowNoun         = phrase.Text{En: "row", Ja: "行"}
	columnNoun      = phrase.Text{En: "column", Ja: "列"}
	linesNumbered   = phrase.Text{En: "{line}{n||s} {labels}", Ja: "{labels}{line}目"}
	regionsNamed    = phrase.Text{En: "the {labels} {n|region|regions}", Ja: "{labels}のエリア"}
	regionsLettered = phrase.Text{En: "{n|region|regions} {labels}", Ja: "エリア{labels}"}
	soManyLines     = phrase.Text{En: "{n} {line}s", Ja: "{n}{line}"}
	fewRegions      = phrase.Text{En: "{n} regions", Ja: "{n}つのエリア"} // the counter つ stops at nine
	soManyRegions   = phrase.Text{En: "{n} regions", Ja: "{n}個のエリア"}
	fromTo          = phrase.Text{En: "{first} to {last}", Ja: "{first}〜{last}"}
	amongUnits      = phrase.Text{En: ", ", Ja: "・"}
	lastOfUnits     = phrase.Text{En: " and ", Ja: "・"}
	betweenTwo      = phrase.Text{En: " and ", Ja: "と"}
)
