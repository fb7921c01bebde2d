package persistent

import "hash/maphash"

// Strings is a set of strings. The zero value is empty.
//
// It is a hash trie: each node holds one member, and two more bits of the hash pick the branch.
type Strings struct{ root *branch }

type branch struct {
	member string
	next   [4]*branch
}

// The seed shapes the trie and never an answer. Being random, it keeps chosen words from piling up.
var seed = maphash.MakeSeed()

// Has reports whether s is in the set.
func (set Strings) Has(s string) bool {
	b := set.root
	for hash := maphash.String(seed, s); b != nil && b.member != s; hash >>= 2 {
		b = b.next[hash&3]
	}
	return b != nil
}

// With returns the set with s added.
func (set Strings) With(s string) Strings {
	return Strings{set.root.with(s, maphash.String(seed, s))}
}

func (b *branch) with(s string, hash uint64) *branch {
	if b == nil {
		return &branch{member: s}
	}
	if b.member == s {
		return b
	}
	next := *b
	next.next[hash&3] = b.next[hash&3].with(s, hash>>2)
	return &next
}
