package marks

import (
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// drawnByHint reports whether f, of this kind, is a hint's suggestion and not the player's mark.
func (k *kind) drawnByHint(f *figure, lit []bool) bool {
	if lit[f.cell] {
		// The player's own signs are on the dimmed cells too, and a hint's outline of one is larger or smaller.
		const same = 1.08 // ratio of radii
		return !slices.ContainsFunc(k.figures, func(other *figure) bool {
			return !lit[other.cell] && max(f.radius, other.radius) < same*min(f.radius, other.radius)
		})
	}
	return k.mark == Cat && slices.ContainsFunc(k.figures, func(other *figure) bool { return !lit[other.cell] && f.ghostOf(other) })
}

// ghostOf reports whether f is drawn in the other's ink, but translucent.
func (f *figure) ghostOf(other *figure) bool {
	const (
		maxOpacity = .55 // glare and blur leave a mark more
		sameInk    = .15 // of its contrast may be unexplained; a red crown beside black ones leaves more
	)
	seen := f.Color.Minus(f.ground)
	opacity, rest := seen.Along(other.Color.Minus(f.ground), 0, 1)
	return opacity < maxOpacity && rest.Distance(picture.Color{}) < sameInk*seen.Distance(picture.Color{})
}
