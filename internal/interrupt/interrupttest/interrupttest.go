// Package interrupttest cancels a search at a chosen point, with no clock involved.
package interrupttest

import "context"

// CancelledAfter returns a context whose Err is nil for so many calls, and context.Canceled from then on.
// It is for one goroutine, and its Done channel is the parent's.
func CancelledAfter(parent context.Context, looks int) context.Context { return &fuse{parent, looks} }

type fuse struct {
	context.Context
	looks int
}

func (f *fuse) Err() error {
	if f.looks--; f.looks < 0 {
		return context.Canceled
	}
	return nil
}
