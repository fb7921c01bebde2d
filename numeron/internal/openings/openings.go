// Package openings is a book of the best known early calls of a code-breaking game, for 4 and 5 digits.
// Three digits need none: every call can be proven at once.
//
// A turn is a call and its answer, and a line is the turns from the start of a game. A book holds one line
// for all that differ only in the names of the digits and the order of the positions. [Next] follows the answers
// down the book, and then looks for the renaming that turns the book's calls into those that were played.
// That is sound in the standard game alone, where the rules favour no digit or position.
//
// The 4-digit book is proven to need the fewest calls, which are those of Tanaka, "An Optimal MOO Strategy" (1996).
// The 5-digit book comes from a beam search, and is not proven. The command genbook writes both.
//
// A book is a tree, stored one call a row and indented with a tab for each turn played.
// The first row is the opening call. Each other row is an answer to the call above it, and the call to make next.
// Every row ends in its total.
package openings

import (
	_ "embed"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

//go:generate go run ../cmd/genbook 4 5

var (
	//go:embed book4.txt
	book4 string
	//go:embed book5.txt
	book5 string
)

// FewestSecrets is the size of the smallest set in the books. A proof for a smaller one takes no time.
const FewestSecrets = 24

// Turn is a call and the answer that it got.
type Turn struct {
	Call   codespace.Code
	Answer codespace.Answer
}

// Entry is what a book knows of a position.
type Entry struct {
	Call   codespace.Code
	Total  int  // the calls that then find every secret still possible, Call included
	Proven bool // no call has a lower total
}

// provenLength is the length whose book is proven.
const provenLength = 4

// node is a call of the book, and what follows each of its answers.
type node struct {
	call  codespace.Code
	total int
	next  map[codespace.Answer]*node
}

var bookOf = codespace.Cached(func(length int) *node {
	return parse([...]string{4: book4, 5: book5}[length])
})

// parse trusts its text, which is generated, and played through by a test.
func parse(text string) *node {
	var path []*node
	for row := range strings.Lines(text) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		depth, fields := strings.Count(row, "\t"), strings.Fields(row)
		p := &node{next: map[codespace.Answer]*node{}}
		p.call, _ = codespace.Parse(fields[len(fields)-2])
		p.total, _ = strconv.Atoi(fields[len(fields)-1])
		if depth > 0 {
			eat, bite := fields[0][0]-'0', fields[0][2]-'0'
			path[depth-1].next[codespace.NewAnswer(int(eat), int(bite))] = p
		}
		path = append(path[:depth], p)
	}
	if path == nil {
		return nil
	}
	return path[0]
}

// Next returns the book's entry after the turns played, if it has one.
//
// The calls played need only match the book's up to the names of the digits and the order of the positions,
// so every opening call is in the book. Where that leaves a choice, Next returns the lowest call.
func Next(length int, played []Turn) (entry Entry, ok bool) {
	p := bookOf(length)
	if p == nil {
		return Entry{}, false
	}
	line := []codespace.Code{p.call}
	for _, turn := range played {
		if p = p.next[turn.Answer]; p == nil {
			return Entry{}, false
		}
		line = append(line, p.call)
	}
	for order := range orders(length) {
		if c, matches := translate(line, played, order); matches && (!ok || c < entry.Call) {
			entry, ok = Entry{c, p.total, length == provenLength}, true
		}
	}
	return entry, ok
}

// orders yields every order of the positions.
func orders(length int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var extend func(order []int) bool
		extend = func(order []int) bool {
			if len(order) == length {
				return yield(order)
			}
			for p := range length {
				if !slices.Contains(order, p) && !extend(append(order, p)) {
					return false
				}
			}
			return true
		}
		extend(make([]int, 0, length))
	}
}

// translate reads position p of the game as position order[p] of the book. If some renaming of digits then turns
// the book's line into the calls played, it returns the line's last call under the lowest such renaming.
func translate(line []codespace.Code, played []Turn, order []int) (codespace.Code, bool) {
	var name [10]uint8 // the game's digit for each of the book's
	var named, taken uint16
	for i, turn := range played {
		for p, from := range order {
			book, game := line[i].Digit(from), turn.Call.Digit(p)
			if named>>book&1 == 0 && taken>>game&1 == 0 {
				name[book], named, taken = game, named|1<<book, taken|1<<game
			}
			if named>>book&1 == 0 || name[book] != game {
				return 0, false
			}
		}
	}
	var digits [codespace.MaxLen]uint8
	for p, from := range order {
		book := line[len(played)].Digit(from)
		if named>>book&1 == 0 {
			name[book] = uint8(bits.TrailingZeros16(^taken))
		}
		digits[p], taken = name[book], taken|1<<name[book]
	}
	return codespace.Pack(digits[:len(order)]), true
}
