package numeron

import "slices"

// Report is the outcome of [Simulator.Run].
type Report struct {
	Games []Game // one for each secret, in the order given
}

// Game is the record of play against one secret.
//
// Unsolved games that went alike share one Calls, so copy it before you change it.
type Game struct {
	Secret Number
	Calls  []Call // the winning call included
	Solved bool
}

// Stats summarises a [Report]. The fields after Unsolved count the calls of solved games only,
// and are zero if there are none.
type Stats struct {
	Solved, Unsolved int
	Total            int
	Mean, Median     float64
	Min, Max         int
	Histogram        []int // Histogram[n] games took n calls, for n up to Max
}

// Stats counts the report's games and calls.
func (r Report) Stats() Stats {
	var lengths []int
	for _, g := range r.Games {
		if g.Solved {
			lengths = append(lengths, len(g.Calls))
		}
	}
	s := Stats{Solved: len(lengths), Unsolved: len(r.Games) - len(lengths)}
	if s.Solved == 0 {
		return s
	}
	slices.Sort(lengths)
	s.Min, s.Max = lengths[0], lengths[s.Solved-1]
	s.Histogram = make([]int, s.Max+1)
	for _, n := range lengths {
		s.Total += n
		s.Histogram[n]++
	}
	s.Mean = float64(s.Total) / float64(s.Solved)
	s.Median = float64(lengths[(s.Solved-1)/2]+lengths[s.Solved/2]) / 2
	return s
}

// UnmarshalJSON reads what [json.Marshal] writes for a Report.
func (r *Report) UnmarshalJSON(data []byte) error {
	type fields Report
	return openRecord(data, (*fields)(r))
}

// UnmarshalJSON reads what [json.Marshal] writes for a Game.
func (g *Game) UnmarshalJSON(data []byte) error {
	type fields Game
	return openRecord(data, (*fields)(g))
}

// UnmarshalJSON reads what [json.Marshal] writes for Stats.
func (s *Stats) UnmarshalJSON(data []byte) error {
	type fields Stats
	return openRecord(data, (*fields)(s))
}
