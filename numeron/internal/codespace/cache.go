package codespace

import (
	"slices"
	"sync"
	"sync/atomic"
)

// mostCached is more games than one program plays side by side. There are thousands of possible rules,
// so a server that lets its players choose must not keep the tables of them all.
const mostCached = 16

// Cached returns a function that builds the value for a key when it is asked for,
// and keeps the values of the keys that were used last.
func Cached[K comparable, V any](build func(K) V) func(K) V {
	type entry struct {
		key   K
		value func() V
	}
	var (
		last   atomic.Pointer[entry] // most programs play one game, and never take the lock again
		lock   sync.Mutex
		recent []*entry // the latest first
	)
	return func(key K) V {
		e := last.Load()
		if e == nil || e.key != key {
			lock.Lock()
			if i := slices.IndexFunc(recent, func(e *entry) bool { return e.key == key }); i >= 0 {
				e = recent[i]
				recent = slices.Delete(recent, i, i+1)
			} else {
				e = &entry{key, sync.OnceValue(func() V { return build(key) })}
			}
			recent = slices.Insert(recent[:min(len(recent), mostCached-1)], 0, e)
			last.Store(e)
			lock.Unlock()
		}
		return e.value()
	}
}
