package cluetext

import (
	"slices"
	"strings"
)

// isHeading reports whether a line that is no clue can be passed over as a title or column names.
// Anything that might be a mistyped clue cannot, since a clue lost in silence spoils the whole game.
func (f fields) isHeading() bool {
	switch shape := f.shape(); {
	case f.whyNotClue() != NotAClue, f.index(resemblesItem) >= 0:
		return false
	case strings.Contains(shape+" ", "# no "), shape == "no #": // a Target by another name
		return false
	case abbreviatesItem(f.at(0)) && (len(f) == 1 || isNumber(f.at(1))):
		return false
	}
	// A clue starts with a call or has two numbers. A title may have a date, and one number of its own.
	numbers := 0
	for i := 0; i < len(f); i++ {
		if skip := f.dateAt(i); skip > 0 {
			i += skip - 1
		} else if isNumber(f.at(i)) {
			if numbers++; numbers > 1 || i == 0 || isLength(len(f.at(i))) {
				return false
			}
		}
	}
	return true
}

// cutDigits takes the length of the secret out of a title such as "Numeron (4 digits)" or "4桁の対戦".
// If the title states none, digits is 0.
func (f fields) cutDigits() (rest fields, digits int) {
	for i := 1; i < len(f); i++ {
		if f.at(i) != "digits" && !strings.HasPrefix(f.at(i), "桁") {
			continue
		}
		for _, at := range []int{i - 1, i + 1} {
			if n := f[at:min(at+1, len(f))].numbers(); len(n) == 1 && isLength(n[0]) {
				return slices.Concat(f[:min(at, i)], f[max(at, i)+1:]), n[0]
			}
		}
	}
	return f, 0
}

// dateAt returns how many fields from i on are a date and its time, or 0.
// A year looks like a call, so the fields after it must not look like an answer.
func (f fields) dateAt(i int) int {
	if len(f.at(i)) != 4 || !strings.HasPrefix(f.at(i), "20") {
		return 0
	}
	end := i + 1
	for end < len(f) && (isNumber(f.at(end)) || strings.Contains("年月日.", f.at(end))) {
		end++
	}
	n := f[i+1 : end].numbers()
	switch {
	case f.at(i+1) == "年", i > 0 && len(n) == 0:
	case len(n) < 2 || n[0] < 1 || n[0] > 12 || n[1] < 1 || n[1] > 31:
		return 0
	case n[0]+n[1] <= len(f.at(i)) && len(f.at(i+1)) == 1 && isNumber(f.at(i+1)): // nobody writes a count as 01
		return 0
	}
	return end - i
}

// swapsColumns reports whether a row of column names has Bite, by any name, where Eat belongs, or the reverse.
func (f fields) swapsColumns() bool {
	labels := make([]label, len(f))
	for i := range f {
		if len(f.at(i)) > 1 || i >= len(f)-2 { // a letter elsewhere is a word, as in "Group C: a friendly"
			labels[i] = labelOf(standardWord(strings.TrimSuffix(f.at(i), "数")))
		}
	}
	eat, bite, either := slices.Index(labels, eatLabel), slices.Index(labels, biteLabel), slices.Index(labels, eitherLabel)
	switch {
	case f.has("and"), f.has("vs"), len(f) > 1 && strings.Contains(f[1].gap, "&"): // a title, such as "Cows and Bulls"
		return false
	case eat >= 0 && bite >= 0:
		return bite < eat
	case either >= 0:
		return either < eat || 0 <= bite && bite < either
	}
	return len(f) == 3 && f[2].gap != " " && (bite == 1 || eat == 2)
}

// resemblesItem reports whether word is an item's name, the start of one, one with a slip of the finger, or a HighLow.
func resemblesItem(word string) bool {
	for _, item := range items {
		if len(word) >= 3 && strings.HasPrefix(string(item), word) || oneSlipApart([]rune(word), []rune(item)) {
			return true
		}
		if slices.ContainsFunc(spellings[string(item)], func(name string) bool { return holdsName(word, name) }) {
			return true
		}
	}
	return halfOf(word) == "L" || len(word) > 1 && strings.Trim(word, "hl") == ""
}

// holdsName reports whether a run of Japanese, which has no spaces, holds a name or starts with a slip for it.
func holdsName(word, name string) bool {
	have, want := []rune(word), []rune(name)
	for n := len(want) - 1; n <= min(len(want)+1, len(have)); n++ {
		if oneSlipApart(have[:n], want) {
			return true
		}
	}
	return strings.Contains(word, name)
}

// abbreviatesItem reports whether word is an item's name with letters after the first left out, such as "tgt".
func abbreviatesItem(word string) bool {
	for _, item := range items {
		for _, name := range append([]string{string(item)}, spellings[string(item)]...) {
			rest := word
			for _, letter := range name {
				rest = strings.TrimPrefix(rest, string(letter))
			}
			if rest == "" && []rune(word)[0] == []rune(name)[0] {
				return true
			}
		}
	}
	return false
}

// oneSlipApart reports whether a and b differ by at most one letter changed, added or left out, or two swapped.
func oneSlipApart(a, b []rune) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
