package numeron

import (
	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/numeron/internal/codebreak"
)

// Mode is the way an [Analyzer] chooses. It marshals as its name, which is stable; its number is not.
//
// Auto and Optimal take their means over [Calculator.Chances].
// A call divides the possibilities into parts, one for each answer.
// The modes after Optimal look one step ahead, at the sizes of those parts, whatever their chances.
type Mode int

// The modes. Each comment says which call the mode picks, and what [Advice].Score then is.
const (
	// Auto is the strongest play that answers at once. It uses an opening book in the standard game,
	// then a search of a fixed number of steps, which is exact where that fits.
	// Score is the mean number of calls still needed: exact if all calls can be proven in those steps,
	// and otherwise an estimate, which may be too low or too high. [Advice].Exact says which.
	// The call that Auto would make always ranks first, if need be with a Score just below the next one's.
	Auto Mode = iota

	// Optimal proves the least mean number of calls still needed, which is the Score, whatever the worst case.
	// It runs until it has the proof or is cancelled. That takes milliseconds with 3 digits and up to seconds
	// with 4, and far longer once the cards have moved. Early in a game of 5 digits,
	// or of 4 from all ten cards with repeats, it is out of reach, so set a deadline.
	Optimal

	// OneBite leaves the fewest possibilities if the answer is 0E1B. Score is that number.
	// Calls that cannot get that answer rank last, with the Score of ExpectedSize plus [Calculator.Count].
	OneBite

	// OneHit leaves the least mean of the possibilities after 0E1B and after 1E0B. Score is that mean,
	// over the answers that can happen. Calls that can get neither rank last, as for OneBite.
	OneHit

	// Minimax has the smallest largest part. Score is the size of that part.
	Minimax

	// ExpectedSize leaves the fewest possibilities on average. Score is that average.
	ExpectedSize

	// Entropy gives the most information. Score is the bits of uncertainty left, on average.
	Entropy

	// MostParts has the most different answers. Score is minus their number.
	MostParts
)

var modeNames = enum.Names[Mode]{
	Package: pkg,
	Type:    "Mode",
	Values:  []string{"Auto", "Optimal", "OneBite", "OneHit", "Minimax", "ExpectedSize", "Entropy", "MostParts"},
	Kind:    ErrInvalid,
}

var oneStepRules = [...]codebreak.Rule{
	OneBite:      codebreak.OneBite,
	OneHit:       codebreak.OneHit,
	Minimax:      codebreak.Minimax,
	ExpectedSize: codebreak.ExpectedSize,
	Entropy:      codebreak.Entropy,
	MostParts:    codebreak.MostParts,
}

// String returns the mode's name, such as "Minimax".
func (m Mode) String() string { return modeNames.String(m) }

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return modeNames.Marshal(m) }

// UnmarshalText reads a mode's name, in either letter case.
func (m *Mode) UnmarshalText(text []byte) error { return modeNames.Unmarshal(m, text) }

// UnmarshalJSON reads a mode's name, and refuses null.
func (m *Mode) UnmarshalJSON(data []byte) error { return openText(data, m) }
