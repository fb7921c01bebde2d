package shiritori

import "github.com/asobi/asobi/internal/enum"

// A Status says whether a game goes on, or how it ended. It prints and marshals as its name.
type Status int

const (
	Playing    Status = iota // the next player has a word to play
	EndedOnN                 // the last word ended in ン, so its player lost
	NoWordLeft               // no unused word can follow, so the next player lost
)

var statusNames = enum.Names[Status]{Package: "shiritori", Type: "Status", Values: []string{"Playing", "EndedOnN", "NoWordLeft"}}

// String returns the name of the constant.
func (s Status) String() string { return statusNames.String(s) }

// MarshalText returns the name of the constant.
func (s Status) MarshalText() ([]byte, error) { return statusNames.Marshal(s) }

// UnmarshalText reads a name in either letter case.
func (s *Status) UnmarshalText(text []byte) error { return unmarshalName(statusNames, s, text) }
