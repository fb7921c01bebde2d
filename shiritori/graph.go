package shiritori

import (
	"context"
	"errors"

	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// The engines see a game as a graph. Each kana is a vertex, numbered as in the list, and each unused
// reading is an edge from its head to its tail. One more vertex, with no way out, is the tail ン:
// the kana ン itself is only ever a head, of an opening word. Under Lenient an edge leads to the number of its ending.

var (
	noListToSearch = phrase.Text{
		En: "this open game has no word list to search: use NewGame, and Game.Open to let any word play",
		Ja: "単語リストがないので、CPUは言葉を探せません",
	}
	noProofWhenOpen = phrase.Text{
		En: "nothing can be proven about a game in which words outside the list may be played",
		Ja: "いろいろな言葉が使えるしりとりでは、先を読み切れません",
	}
	noProofWhenLenient = phrase.Text{
		En: "nothing can be proven about a game under the lenient rule",
		Ja: "つなぎ方のゆるいルールでは、先を読み切れません",
	}
)

// checkProof returns why nothing can be proven about g, if there is a reason.
func (g Game) checkProof(ctx context.Context) error {
	switch {
	case ctx == nil:
		return nilError("context")
	case g.list == nil:
		return fail(errors.Join(ErrNoWordList, errors.ErrUnsupported), noListToSearch)
	case !g.isClosed():
		return fail(errors.ErrUnsupported, noProofWhenOpen)
	case g.rules.Lenient:
		return fail(errors.ErrUnsupported, noProofWhenLenient)
	}
	return nil
}

func (l *wordList) losingVertex() int {
	if l.lenient != nil {
		return len(l.lenient.heads)
	}
	return len(l.kanas)
}

func (l *wordList) edge(place int) multigraph.Edge {
	e := &l.entries[place]
	if e.loses {
		return multigraph.Edge{From: int(e.head), To: l.losingVertex()}
	}
	return multigraph.Edge{From: int(e.head), To: int(e.tail)}
}

// graph returns the unused words that p knows.
func (p player) graph() multigraph.Graph {
	graph, words := multigraph.Between(len(p.list.kanas)+1, p.list.losingVertex()+1), len(p.list.openings)
	// This is most of a search on a long list, so it does not go through p.known.
	for from := 0; from < words && (from == 0 || interrupt.Check(p.ctx) == nil); from += wordsPerLook {
		for place := range p.usedPlaces.Missing(from, min(from+wordsPerLook, words)) {
			if e := &p.list.entries[place]; !e.repeat && p.cpu.knows(e) {
				edge := p.list.edge(place)
				graph[edge.From][edge.To]++
			}
		}
	}
	return graph
}

// safeGraph is graph without the words that end in ン, since to play one is no better than to have none.
func (p player) safeGraph() multigraph.Graph {
	graph := p.graph()
	for _, row := range graph {
		row[p.list.losingVertex()] = 0
	}
	return graph
}

// starts returns the vertices that the next word of an unfinished game may leave from.
func (g Game) starts() (vertices []int) {
	if g.Next() == "" {
		vertices = make([]int, len(g.list.kanas))
		for v := range vertices {
			vertices[v] = v
		}
		return vertices
	}
	if g.rules.Lenient {
		return g.list.lenient.headsAfter(g.ending(), g.rules)
	}
	if v, ok := g.list.numbers[g.Next()]; ok {
		vertices = append(vertices, v)
	}
	return vertices
}

// candidatesFor returns the places of the known candidates that are the given edge.
func (p player) candidatesFor(e multigraph.Edge) (places []int) {
	for place := range p.known(p.candidates()) {
		if p.list.edge(place) == e {
			places = append(places, place)
		}
	}
	return places
}

// wordFor returns the first of [player.candidatesFor].
func (p player) wordFor(e multigraph.Edge) Word {
	for place := range p.known(p.candidates()) {
		if p.list.edge(place) == e {
			return p.list.entries[place].Word
		}
	}
	return Word{}
}
