package kana

import (
	"slices"
	"unicode/utf8"
)

// A Slip is how a reading was mistyped, the slightest first.
type Slip uint8

const (
	SameSounds Slip = iota // but for its marks, small letters and long vowels: ピカチュー for ピカチュウ
	CutShort               // only its start: ニドラン for ニドランメス
	OneLetter              // one letter is wrong, missing or extra, or two have changed places
	TooFar
)

// fewestLetters is the length from which more than the same sounds count as near.
// Nearly any three kana are one letter from some word.
const fewestLetters = 4

// Mistyped is a reading that was meant for another. It is for one goroutine.
type Mistyped struct{ letters, sounds, scratch []rune }

// NewMistyped returns a reading, which is never empty, as a Mistyped.
func NewMistyped(reading string) *Mistyped {
	return &Mistyped{letters: []rune(reading), sounds: appendSounds(nil, reading)}
}

// For returns the slip that would make m of a reading.
func (m *Mistyped) For(reading string) Slip {
	head, _ := utf8.DecodeRuneInString(reading)
	tail, _ := utf8.DecodeLastRuneInString(reading)
	if Sound(head) != m.sounds[0] && tail != m.letters[len(m.letters)-1] { // no slip changes both ends
		return TooFar
	}
	if m.scratch = appendSounds(m.scratch[:0], reading); slices.Equal(m.scratch, m.sounds) {
		return SameSounds
	}
	if len(m.letters) < fewestLetters {
		return TooFar
	}
	typed, meant := m.letters, m.scratch[:0]
	for _, r := range reading {
		meant = append(meant, r)
	}
	for len(typed) > 0 && len(meant) > 0 && typed[0] == meant[0] {
		typed, meant = typed[1:], meant[1:]
	}
	if len(typed) == 0 {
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
		if Lengthens(r, vowel) {
			r = vowel
		}
		sounds, vowel = append(sounds, Sound(r)), Vowel(r)
	}
	return sounds
}
