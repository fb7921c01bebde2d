package main

import (
	"errors"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/asobi/asobi/shiritori"
)

// levels are the opponents, weakest first. The package's README gives a casual player's chances against the first three.
var levels = []struct {
	names []string
	cpu   shiritori.CPU
}{
	{[]string{"easy", "かんたん"}, shiritori.CPU{Vocabulary: 0.03, Randomness: shiritori.ClassicRandomness}},
	{[]string{"normal", "ふつう"}, shiritori.CPU{Vocabulary: 0.15, Randomness: shiritori.ClassicRandomness}},
	{[]string{"hard", "むずかしい"}, shiritori.CPU{Vocabulary: 0.25, Randomness: shiritori.ClassicRandomness}},
	{[]string{"classic"}, shiritori.CPU{Randomness: shiritori.ClassicRandomness}},
	{[]string{"master"}, shiritori.CPU{Level: shiritori.Master}},
}

const levelNames = "easy, normal, hard, classic or master"

func opponent(name string) (shiritori.CPU, error) {
	for _, level := range levels {
		if isOneOf(name, level.names) {
			return level.cpu, nil
		}
	}
	return shiritori.CPU{}, errors.New("use " + levelNames)
}

// isOneOf reports whether text is one of names, in any width, letter case or kana.
func isOneOf(text string, names []string) bool {
	for _, name := range names {
		if plain(text) == plain(name) {
			return true
		}
	}
	return false
}

func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if 'ぁ' <= r && r <= 'ゖ' {
			return r - 'ぁ' + 'ァ'
		}
		return r
	}, strings.ToLower(norm.NFKC.String(strings.TrimSpace(text))))
}
