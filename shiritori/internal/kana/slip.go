package kana

import "slices"

// A Slip is how a reading was mistyped, the slightest first.
type Slip uint8

const (
	SameSounds Slip = iota // but for its marks, small letters and long vowels: ピカチュー for ピカチュウ
	CutShort               // only its start: ニドラン for ニドランメス
	OneLetter              // one letter is wrong, missing or extra, or two have changed places
	TooFar
)

// fewestSounds is the length from which more than the same sounds count as near.
// Nearly any three kana are one letter from some word.
const fewestSounds = 4

// Mistyped is a reading that was meant for another. It is for one goroutine.
type Mistyped struct{ typed, meant []rune }

// NewMistyped returns reading as a Mistyped.
func NewMistyped(reading string) *Mistyped { return &Mistyped{typed: appendSounds(nil, reading)} }

// For returns the slip that would make m of a reading.
func (m *Mistyped) For(reading string) Slip {
	m.meant = appendSounds(m.meant[:0], reading)
	typed, meant := m.typed, m.meant
	for len(typed) > 0 && len(meant) > 0 && typed[0] == meant[0] {
		typed, meant = typed[1:], meant[1:]
	}
	switch {
	case len(typed) == 0 && len(meant) == 0:
		return SameSounds
	case len(m.typed) < fewestSounds:
		return TooFar
	case len(typed) == 0:
		return CutShort
	}
	for len(typed) > 0 && len(meant) > 0 && typed[len(typed)-1] == meant[len(meant)-1] {
		typed, meant = typed[:len(typed)-1], meant[:len(meant)-1]
	}
	if len(typed) <= 1 && len(meant) <= 1 || len(meant) == 2 && slices.Equal(typed, []rune{meant[1], meant[0]}) {
		return OneLetter
	}
	return TooFar
}

// appendSounds appends the [Sound] of each letter. A long vowel is that vowel, be it spelt オー, オウ or オオ.
func appendSounds(sounds []rune, reading string) []rune {
	var vowel rune
	for _, r := range reading {
		if r == Long || r == 'ウ' && vowel == 'オ' || r == 'イ' && vowel == 'エ' {
			r = vowel
		}
		sounds, vowel = append(sounds, Sound(r)), Vowel(r)
	}
	return sounds
}
