package borders

import (
	"cmp"
	"slices"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
)

// Regions are what the borders enclose, whatever its colours.
type Regions struct {
	Labels   []int  // by cell, counted in reading order
	Doubtful []bool // by cell
	Bold     bool   // the borders are heavier than the colours beside a line could make it
}

// Enclose returns the regions of a size×size board that draws a border around each, darker or lighter than its other lines.
func Enclose(size int, links []Link) (Regions, bool) {
	links = slices.SortedStableFunc(slices.Values(links), func(k, l Link) int { return cmp.Compare(k.Weight, l.Weight) })
	if r, ok := encloseByHeaviest(size, links); ok {
		return r, true
	}
	slices.Reverse(links)
	for i := range links {
		links[i].Weight = -links[i].Weight
	}
	return encloseByHeaviest(size, links)
}

// encloseByHeaviest takes the links lightest first. Any weights give some regions, so those count only if
// a gap lies between the last link crossed and the weakest border, and few heavy lines are left within a region.
func encloseByHeaviest(size int, links []Link) (Regions, bool) {
	const (
		minBorder        = .012    // cells of solid ink; JPEG's ripples have less
		boldRatio        = 1.7     // of a border's weight to a thin line's; equal gaps between dark and between pale tiles differ by less
		minGap, clearGap = .12, .3 // of the difference between those two: for a guess, and for no doubt
	)
	labels, lastCrossed, weakestBorder := joinLightest(size, links)
	var within, between []float64
	for _, l := range links {
		if labels[l.A] == labels[l.B] {
			within = append(within, l.Weight)
		} else {
			between = append(between, l.Weight)
		}
	}
	thin, thick := numeric.Median(within), numeric.Median(between)
	gap := (weakestBorder.Weight - lastCrossed.Weight) / (thick - thin)
	if thick < minBorder || !(gap >= minGap) {
		return Regions{}, false
	}
	r := Regions{labels, make([]bool, size*size), thick > boldRatio*thin}
	loose := 0 // borders that enclose nothing
	for _, l := range links {
		isLoose := labels[l.A] == labels[l.B] && l.Weight > max(weakestBorder.Weight, (thin+thick)/2)
		if isLoose {
			loose++
		}
		if isLoose || gap < clearGap && (l == lastCrossed || l == weakestBorder) {
			r.Doubtful[l.A], r.Doubtful[l.B] = true, true
		}
	}
	return r, loose <= size/2
}

// joinLightest joins cells across the links, in their order, until size regions are left.
func joinLightest(size int, links []Link) (labels []int, lastCrossed, weakestBorder Link) {
	sets, regions := numeric.NewSets(size*size), size*size
	for _, l := range links {
		if sets.First(l.A) == sets.First(l.B) {
			continue
		}
		if regions == size {
			weakestBorder = l
			break
		}
		sets.Join(l.A, l.B)
		lastCrossed, regions = l, regions-1
	}
	labels, _ = sets.Labels()
	return labels, lastCrossed, weakestBorder
}
