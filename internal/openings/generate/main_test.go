package main

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestStoredBookIsCurrent(t *testing.T) {
	stored, err := os.ReadFile("../book3.txt")
	if err != nil {
		t.Fatal(err)
	}
	text, total, err := book(t.Context(), 3)
	if err != nil || total != 3575 {
		t.Fatalf("total %d, error %v", total, err)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(stored), "\r\n", "\n"), string(text)); diff != "" {
		t.Errorf("run go generate (-stored +new):\n%s", diff)
	}
}
