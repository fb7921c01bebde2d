package codebreak

// mostLayers bounds the work of scoring a call. A set seldom has more, unless the cards have moved several times.
const mostLayers = 8

// layered is a set of uneven weights, ready for a scan. See [weights.layers].
type layered struct {
	base  score // the thickness of the widest layer, which is the whole set and is in the scan's own tally
	upper []layer
	room  [mostLayers - 1]layer

	// rounded says that layers were left out, which makes some secrets lighter.
	// A floor still holds then, though no call may reach it.
	rounded bool
}

type layer struct {
	tally
	size      int
	thickness score
}

// weigh readies a scan of set for the scorers that byWeight returns.
func (b *breaker) weigh(set []code) {
	l := &b.layered
	if l.rounded = false; b.weights.even() {
		return
	}
	count := 0
	for range b.weights.layers(set) {
		count++
	}
	l.upper, l.rounded = l.room[:0], count > mostLayers
	i, pending := 0, score(0)
	for size, thickness := range b.weights.layers(set) {
		switch pending += score(thickness); {
		case i == 0:
			l.base, pending = pending, 0
		case i*mostLayers/count > (i-1)*mostLayers/count: // all of them, or some evenly spaced
			l.upper = l.room[:len(l.upper)+1]
			top := &l.upper[len(l.upper)-1]
			top.load(set[:size], b.Rules.Repeats)
			top.size, top.thickness, pending = size, pending, 0
			b.spend(size)
		}
		i++
	}
}

// byWeight returns the scorer that adds up a scale over the layers of the set last weighed.
func (b *breaker) byWeight(sc *scale) scorer {
	if b.weights.even() {
		return sc
	}
	return layeredScale{sc, b}
}

type layeredScale struct {
	scale *scale
	*breaker
}

// handBound also selects h in the upper layers, for scoreCalls.
func (s layeredScale) handBound(t *tally, h *hand) score {
	bound := s.layered.base * s.scale.handBound(t, h)
	for i := range s.layered.upper {
		l := &s.layered.upper[i]
		l.selectHand(h)
		bound += l.thickness * s.scale.handBound(&l.tally, h)
		s.steps += int64(len(l.blocks))
	}
	return bound
}

func (s layeredScale) scoreCalls(t *tally, calls []code, scores []score) {
	s.scale.scoreCalls(t, calls, scores)
	for i := range calls {
		scores[i] *= s.layered.base
	}
	for i := range s.layered.upper {
		l := &s.layered.upper[i]
		s.scale.scoreCalls(&l.tally, calls, s.layerScores[:])
		for j := range calls {
			scores[j] += l.thickness * s.layerScores[j]
		}
		s.spend(len(calls) * len(l.blocks))
	}
}

func (s layeredScale) foreignBound(secrets int) score {
	bound := s.layered.base * s.scale.foreignBound(secrets)
	for i := range s.layered.upper {
		l := &s.layered.upper[i]
		bound += l.thickness * s.scale.foreignBound(l.size)
	}
	return bound
}
