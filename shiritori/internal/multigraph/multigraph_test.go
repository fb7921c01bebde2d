package multigraph

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestGraph(t *testing.T) {
	g := Graph{{0, 0, 2, 0}, {1, 1, 0, 0}, {0, 0, 0, 1}, {1, 0, 0, 0}}
	clone := g.Clone()
	clone[0][2]--
	if g[0][2] != 2 || clone[0][2] != 1 {
		t.Errorf("after a change to the clone, the graph has %d and the clone %d", g[0][2], clone[0][2])
	}
	if diff := cmp.Diff([]Edge{{0, 2}, {1, 0}, {1, 1}}, g.Exits(0, 1)); diff != "" {
		t.Errorf("Exits (-want +got):\n%s", diff)
	}
}
