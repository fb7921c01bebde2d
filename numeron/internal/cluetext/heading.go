package numeron

import (
	"slices"
	"strings"
)

// isHeading reports whether a line that is no clue can be passed over as a title or column names.
// Anything that might be a mistyped clue cannot, since a clue lost in silence spoils the whole game.
func (f fields) isHeading() bool {
	shape := " " + f.shape() + " "
	switch {
	case f[0] == "digits", f.hasBadBytes(), f.namesBiteBeforeEat():
		return false
	case strings.Contains(shape, " # eat "), strings.Contains(shape, " # bite "), strings.Contains(shape, " # no "), shape == " no # ":
		return false
	case slices.ContainsFunc(f, resemblesItem), abbreviatesItem(f[0]) && (len(f) == 1 || isNumber(f[1])):
		return false
	}
	// A clue starts with a call or has two numbers. A title may have a date, and one number of its own.
	numbers := 0
	for i := 0; i < len(f); i++ {
		if skip := f.dateAt(i); skip > 0 {
			i += skip - 1
		} else if isNumber(f[i]) {
			if numbers++; numbers > 1 || i == 0 || checkDigits(len(f[i])) == nil {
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
		if f[i] != "digits" && !strings.HasPrefix(f[i], "桁") {
			continue
		}
		for _, at := range []int{i - 1, i + 1} {
			if n := f[at:min(at+1, len(f))].numbers(); len(n) == 1 && checkDigits(n[0]) == nil {
				return slices.Concat(f[:min(at, i)], f[max(at, i)+1:]), n[0]
			}
		}
	}
	return f, 0
}

// dateAt returns how many fields from i on are a year and the numbers that follow it, or 0.
func (f fields) dateAt(i int) int {
	if len(f[i]) != 4 || !strings.HasPrefix(f[i], "20") {
		return 0
	}
	end := i + 1
	for end < len(f) && (isNumber(f[end]) || strings.Contains("年月日.", f[end])) {
		end++
	}
	// Numbers such as 2013,0,1 may be a call and its answer.
	if n := f[i:end].numbers(); len(n) > 1 && isNumber(f[i+1]) && len(f[i+1]) == 1 && slices.Max(n[1:]) <= len(f[i]) {
		return 0
	}
	return end - i
}

func (f fields) namesBiteBeforeEat() bool {
	bite := slices.Index(f, "bite")
	return bite >= 0 && bite < slices.Index(f, "eat")
}

// resemblesItem reports whether word is an item's name, the start of one, one with a slip of the finger, or a HighLow.
func resemblesItem(word string) bool {
	for _, item := range itemForms {
		if len(word) >= 3 && strings.HasPrefix(item.name, word) || oneSlipApart(word, item.name) {
			return true
		}
		if slices.ContainsFunc(item.japanese[:], func(name string) bool { return strings.Contains(word, name) }) {
			return true
		}
	}
	return word == "low" || strings.Trim(word, "hl") == ""
}

// abbreviatesItem reports whether word is an item's name with letters after the first left out, such as "tgt".
func abbreviatesItem(word string) bool {
	for _, item := range itemForms {
		rest := word
		for _, letter := range item.name {
			rest = strings.TrimPrefix(rest, string(letter))
		}
		if rest == "" && word[0] == item.name[0] {
			return true
		}
	}
	return false
}

// oneSlipApart reports whether a and b differ by at most one letter changed, added or left out, or two swapped.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
