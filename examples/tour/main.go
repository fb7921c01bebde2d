// Tour plays a little of all three games, on built-in input.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
)

func main() {
	if err := run(context.Background(), os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, out io.Writer) error {
	for i, game := range []func(context.Context, io.Writer) error{tourNumeron, tourMeowdoku, tourShiritori} {
		if i > 0 {
			fmt.Fprintln(out)
		}
		if err := game(ctx, out); err != nil {
			return err
		}
	}
	return nil
}
