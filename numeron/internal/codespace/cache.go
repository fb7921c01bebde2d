package codespace

import (
	"sync"
	"sync/atomic"
)

// Cached returns a function that builds the value for a key when it is first asked for, and then keeps it.
// So a program pays only for the tables of the games that it plays.
func Cached[K comparable, V any](build func(K) V) func(K) V {
	type entry struct {
		key   K
		value func() V
	}
	var entries sync.Map           // of K to *entry
	var last atomic.Pointer[entry] // most programs play one game, and never reach the map again
	return func(key K) V {
		e := last.Load()
		if e == nil || e.key != key {
			stored, ok := entries.Load(key)
			if !ok {
				stored, _ = entries.LoadOrStore(key, &entry{key, sync.OnceValue(func() V { return build(key) })})
			}
			e = stored.(*entry)
			last.Store(e)
		}
		return e.value()
	}
}
