package numeron_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	. "github.com/asobi/asobi/numeron"
)

// This file has the rules written out on strings, for the package to be checked against, and shared helpers.

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// play returns the game after clues that are parted by |.
func play(digits int, clues string) Calculator {
	return must(must(NewCalculator(digits)).Apply(must(ParseClues(strings.ReplaceAll(clues, "|", "\n")))...))
}

// trials scales a number of random cases down for -short.
func trials(n int) int {
	if testing.Short() {
		return (n + 4) / 5
	}
	return n
}

func slowAllows(r Rules, n Number) bool {
	for i, digit := range n {
		outOfPlay := r.Cards != "" && !strings.ContainsRune(r.Cards, digit)
		again := strings.ContainsRune(string(n[:i]), digit)
		if outOfPlay || again && !r.Repeats || i == 0 && digit == '0' && r.NoLeadingZero {
			return false
		}
	}
	return true
}

// slowLegal grows the legal numbers a digit at a time, in ascending order.
func slowLegal(r Rules) []Number {
	numbers := []Number{""}
	for range r.Digits {
		var longer []Number
		for _, start := range numbers {
			for _, digit := range "0123456789" {
				if n := start + Number(digit); slowAllows(r, n) {
					longer = append(longer, n)
				}
			}
		}
		numbers = longer
	}
	return numbers
}

// randomRules returns rules in the form of [Calculator.Rules], with from 5 to most cards.
func randomRules(rng *rand.Rand, digits, most int) Rules {
	r := Rules{Digits: digits, NoLeadingZero: rng.IntN(2) == 0, Repeats: rng.IntN(2) == 0}
	if cards := rng.Perm(10)[:5+rng.IntN(most-4)]; len(cards) < 10 {
		for _, card := range slices.Sorted(slices.Values(cards)) {
			r.Cards += fmt.Sprint(card)
		}
	}
	return r
}

func oneOf[T any](rng *rand.Rand, items []T) T { return items[rng.IntN(len(items))] }

func slowAnswer(secret Number, question Clue) Clue {
	s := string(secret)
	switch q := question.(type) {
	case Call:
		call := Call{Number: q.Number}
		var unmatched []byte
		for p := range len(s) {
			if s[p] == q.Number[p] {
				call.Eat++
			} else {
				unmatched = append(unmatched, s[p])
			}
		}
		for p := range len(s) {
			if at := slices.Index(unmatched, q.Number[p]); at >= 0 && s[p] != q.Number[p] {
				call.Bite++
				unmatched[at] = ' '
			}
		}
		return call
	case Double:
		return Double{Position: q.Position, Digit: int(s[q.Position] - '0')}
	case Target:
		at := strings.IndexByte(s, '0'+byte(q.Digit))
		return Target{Digit: q.Digit, Found: at >= 0, Position: max(at, 0)}
	case HighLow:
		return HighLow(strings.Map(func(digit rune) rune { return rune("LH"[(digit-'0')/5]) }, s))
	case Slash:
		return Slash(slices.Max([]byte(s)) - slices.Min([]byte(s)))
	case Change:
		return Change{Position: q.Position, High: s[q.Position] >= '5'}
	}
	return question
}

func slowApply(secrets []Number, clue Clue) []Number {
	var left []Number
	for _, secret := range secrets {
		if slowAnswer(secret, clue) != clue {
			continue
		}
		switch clue := clue.(type) {
		case Shuffle:
			left = append(left, orders("", secret)...)
		case Change:
			for _, digit := range map[bool]string{false: "01234", true: "56789"}[clue.High] {
				if !strings.ContainsRune(string(secret), digit) {
					left = append(left, secret[:clue.Position]+Number(digit)+secret[clue.Position+1:])
				}
			}
		default:
			left = append(left, secret)
		}
	}
	slices.Sort(left)
	return slices.Compact(left)
}

func orders(start, rest Number) (all []Number) {
	if rest == "" {
		return []Number{start}
	}
	for i := range rest {
		all = append(all, orders(start+rest[i:i+1], rest[:i]+rest[i+1:])...)
	}
	return all
}

func randomQuestion(rng *rand.Rand, digits int) Clue {
	var call Number
	for _, digit := range rng.Perm(10)[:digits] {
		call += Number(rune('0' + digit))
	}
	position := rng.IntN(digits)
	return []Clue{
		Call{Number: call}, Call{Number: call}, Call{Number: call}, Double{Position: position}, Target{Digit: rng.IntN(10)},
		HighLow(""), Slash(0), Shuffle{}, Change{Position: position},
	}[rng.IntN(9)]
}

// randomGame plays true clues of every kind.
func randomGame(rng *rand.Rand, digits, clues int) Calculator {
	c := must(NewCalculator(digits))
	for range clues {
		parts := must(c.Partition(randomQuestion(rng, digits)))
		if len(parts) > 0 {
			c = must(c.Apply(parts[rng.IntN(len(parts))].Answer))
		}
	}
	return c
}
