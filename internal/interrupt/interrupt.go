// Package interrupt lets a long search notice that its context has ended.
package interrupt

import (
	"context"
	"runtime"
)

// Check returns ctx.Err(). In WebAssembly it first lets other goroutines run,
// since nothing is preempted there and a deadline's timer would never fire.
func Check(ctx context.Context) error {
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
	return ctx.Err()
}
