package cluetext

import (
	"slices"
	"strings"
)

// isHeading reports whether a line that is no clue can be passed over as a title or column names.
// Anything that might be a mistyped clue cannot, since a clue lost in silence spoils the whole game.
func (f fields) isHeading(repeats bool) bool {
	switch shape := f.shape(); {
	case f.at(0) == "digits", f.hasBadBytes():
		return false
	case strings.Contains(shape+" ", "# no "), shape == "no #": // a Target by another name
		return false
	}
	// A clue starts with a call or has two numbers. A title may have a date, and one number of its own.
	numbers := 0
	for i := 0; i < len(f); i++ {
		if skip := f.dateAt(i, repeats); skip > 0 {
			i += skip - 1
		} else if isNumber(f.at(i)) {
			if numbers++; numbers > 1 || i == 0 || isLength(len(f.at(i))) {
				return false
			}
		} else if f.itemAt(i) {
			return false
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

// dateAt returns how many fields from i on are a year and the rest of its date, or 0.
// A year that is also a legal call, as 2013 is and 2026 is only with repeats, needs a month and a day that are no answer.
func (f fields) dateAt(i int, repeats bool) int {
	year, next := f.at(i), f.at(i+1)
	if len(year) != 4 || !strings.HasPrefix(year, "20") {
		return 0
	}
	end := i + 1
	for end < len(f) && (isNumber(f.at(end)) || strings.Contains("年月日.", f.at(end))) {
		end++
	}
	n := f[i+1 : end].numbers()
	isCall := repeats || year[2] != year[3] && !strings.ContainsAny(year[2:], "20")
	switch {
	case strings.HasPrefix(next, "年"), i > 0 && len(n) == 0:
	case isNumber(next) && len(next) == 1 && slices.Max(n) <= len(year) && (len(n) == 1 || n[0]+n[1] <= len(year)):
		return 0
	case !isCall:
	case len(n) < 2 || n[0] < 1 || n[0] > 12 || n[1] < 1 || n[1] > 31:
		return 0
	case n[0]+n[1] <= len(year) && isNumber(next) && !slices.Contains([]string{"--", "//"}, f[i+1].gap+f[i+2].gap):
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

// itemAt reports whether field i may stand for an item: its name, cut short or mistyped, or a HighLow's answer.
func (f fields) itemAt(i int) bool {
	word, beforeNumber := f.at(i), isNumber(f.at(i+1))
	for _, item := range items {
		name := string(item)
		if len(word) >= 3 && strings.HasPrefix(name, word) || oneSlipApart([]rune(word), []rune(name)) ||
			i == 0 && (len(f) == 1 || beforeNumber) && abbreviates(word, name) {
			return true
		}
		// Japanese has no spaces, and many words are a slip from these short names: ダブり, フラッシュ, テーブル.
		// So a slip counts only where the rest of the clue is there too, and a Double's two numbers speak for themselves.
		slipCounts := item == Shuffle || item != Double && beforeNumber
		for _, name := range spellings[name] {
			if strings.Contains(word, name) || slipCounts && (abbreviates(word, name) || holdsSlip([]rune(word), []rune(name))) {
				return true
			}
		}
	}
	return halfOf(word) == "L" || len(word) > 1 && strings.Trim(word, "hl") == ""
}

// holdsSlip reports whether some part of word is one slip from name.
func holdsSlip(word, name []rune) bool {
	for start := range word {
		for end := start + len(name) - 1; end <= min(start+len(name)+1, len(word)); end++ {
			if oneSlipApart(word[start:end], name) {
				return true
			}
		}
	}
	return false
}

// abbreviates reports whether word is name with letters after the first left out, as "tgt" is.
func abbreviates(word, name string) bool {
	rest := word
	for _, letter := range name {
		rest = strings.TrimPrefix(rest, string(letter))
	}
	return rest == "" && []rune(word)[0] == []rune(name)[0]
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
