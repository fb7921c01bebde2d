package codespace

import "sync"

// Cached returns a function that builds the value for a key when it is first asked for, and then keeps it.
// So a program pays only for the tables of the games that it plays.
func Cached[K comparable, V any](build func(K) V) func(K) V {
	var builders sync.Map // of K to func() V
	return func(key K) V {
		builder, ok := builders.Load(key)
		if !ok {
			builder, _ = builders.LoadOrStore(key, sync.OnceValue(func() V { return build(key) }))
		}
		return builder.(func() V)()
	}
}
