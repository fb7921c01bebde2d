package main

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The total is the optimum published by Tanaka, so this also checks the exact search at full size.
func TestStoredBookIsCurrent(t *testing.T) {
	if testing.Short() {
		t.Skip("proves the 4-digit optimum")
	}
	stored, err := os.ReadFile("../../openings/book4.txt")
	if err != nil {
		t.Fatal(err)
	}
	text, total, err := book(t.Context(), 4)
	if err != nil || total != 26274 {
		t.Fatalf("total %d, error %v", total, err)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(stored), "\r\n", "\n"), string(text)); diff != "" {
		t.Errorf("run go generate (-stored +new):\n%s", diff)
	}
}
