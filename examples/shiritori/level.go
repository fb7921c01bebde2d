package main

import (
	"errors"
	"slices"

	"github.com/asobi/asobi/shiritori"
)

const levelNames = "beginner, casual, expert, classic or master"

// levels gives each level the other words that people use for it.
var levels = map[shiritori.Level][]string{
	shiritori.Beginner: {"easy", "簡単"},
	shiritori.Casual:   {"normal", "普通"},
	shiritori.Expert:   {"hard", "難しい"},
	shiritori.Classic:  nil,
	shiritori.Master:   {"めいじん"},
}

func opponent(name string) (shiritori.CPU, error) {
	for level, others := range levels {
		if isOneOf(name, level.String(), shiritori.Japanese.LevelName(level)) || isOneOf(name, others...) {
			if level == shiritori.Classic {
				return shiritori.CPU{Randomness: shiritori.ClassicRandomness}, nil
			}
			return shiritori.CPU{Level: level}, nil
		}
	}
	return shiritori.CPU{}, errors.New("use " + levelNames)
}

// isOneOf reports whether text is one of names, in any width, letter case or kana, and with any punctuation.
func isOneOf(text string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return shiritori.Spelling(text) == shiritori.Spelling(name) })
}
