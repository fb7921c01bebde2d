package duel

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

const allItems = codespace.Items(codespace.ItemSets - 1)

func parse(number string) code {
	c, _ := codespace.Parse(number)
	return c
}

// among returns an even belief in some numbers.
func among(numbers string) (b Belief) {
	for _, number := range strings.Fields(numbers) {
		b.Set = append(b.Set, parse(number))
	}
	slices.Sort(b.Set)
	return b
}

func anything(length int) Belief { return Belief{Set: codespace.All(length)} }

// told returns what is left after some calls at a secret.
func told(secret, calls string) Belief {
	b := anything(len(secret))
	for _, call := range among(calls).Set {
		b.Set = codespace.Filter(b.Set, func(c code) bool { return codespace.Judge(c, call) == codespace.Judge(parse(secret), call) })
	}
	return b
}

func position(stage int, attacker, defender Side) Position {
	return Position{codespace.Rules{Length: attacker.Faces.Set[0].Len()}, stage, 1, attacker, defender}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

func newGraph(t *testing.T, length, seed int) *graph {
	return newRace(t.Context(), position(Attack, Side{Items: allItems, Faces: anything(length)}, Side{Faces: anything(length)}), seeded(seed)).graph
}

// randomBelief returns what random calls leave of a random secret, once that is at most so many.
func randomBelief(rng *rand.Rand, length, most int) Belief {
	b, all := anything(length), codespace.All(length)
	for secret := all[rng.IntN(len(all))]; len(b.Set) > most; {
		call := all[rng.IntN(len(all))]
		b.Set = codespace.Filter(b.Set, func(c code) bool { return codespace.Judge(c, call) == codespace.Judge(secret, call) })
	}
	return b
}

// inLine differs in one card, so a gamble that misses rules out only itself.
const inLine = "120 123 124 125 126 127 128 129"

func TestTactics(t *testing.T) {
	is := func(item codespace.Items) func(move) bool { return func(m move) bool { return m.item == item } }
	isNot := func(item codespace.Items) func(move) bool { return func(m move) bool { return m.item != item } }
	calls := func(numbers string) func(move) bool {
		return func(m move) bool { return m.item == 0 && codespace.Contains(among(numbers).Set, m.number) }
	}
	probes := func(numbers string) func(move) bool {
		return func(m move) bool { return m.item == 0 && !calls(numbers)(m) }
	}
	const longLine, nearly = "01234 01235 01236 01237 01238 01239", "604 607 640 670"
	for _, tt := range []struct {
		name               string
		stage              int
		attacker, defender Side
		secret             string
		habits             Habits
		right              func(move) bool
	}{
		{"gamble when behind", Calling, Side{0, among(inLine)}, Side{codespace.Slash, among("345")}, "345", Habits{}, calls(inLine)},
		{"probe when ahead", Calling, Side{0, among(inLine)}, Side{0, told("345", "012")}, "345", Habits{}, probes(inLine)},
		{"waste no turn even when far ahead", Calling, Side{0, among(longLine)}, Side{codespace.Slash, anything(5)}, "34567", Habits{}, probes(longLine)},
		{"call the likeliest", Calling, Side{0, Belief{among(inLine).Set, []float64{.1, .1, .1, .1, .3, .1, .1, .1}}}, Side{codespace.Slash, among("345")}, "345", Habits{}, calls("126")},
		{"ask what settles it", Attack, Side{codespace.Target | codespace.HighLow | codespace.Slash, among("015 016 017 018 019")}, Side{0, among("345")}, "345", Habits{}, is(codespace.Slash)},
		{"keep an item when the secret is known", Attack, Side{allItems, among("123")}, Side{0, among("345")}, "345", Habits{}, calls("123")},
		{"double when it wins", Attack, Side{codespace.Double, among("123 132")}, Side{0, among("345 354")}, "345", Habits{}, is(codespace.Double)},
		{"no Double for a long shot", Attack, Side{codespace.Double, told("123", "012 456")}, Side{0, among("340 341 342 345 346 347 348 349")}, "345", Habits{}, isNot(codespace.Double)},
		{"double when the card shown will leave a doubt", Attack, Side{codespace.Double, among("158 518 815 851")}, Side{0, among(nearly)}, "604", Habits{}, is(codespace.Double)},
		{"no Double when it will give the secret away", Attack, Side{codespace.Double, among("158 518 815 851")}, Side{0, among(nearly)}, "640", Habits{}, isNot(codespace.Double)},
		{"on the last turn, ask for the most answers", Attack, Side{codespace.Target, among("147 157 187 274 275 278 471 571 871")}, Side{0, among("345")}, "345", Habits{}, func(m move) bool { return m.item == codespace.Target && m.detail != 1 }},
		{"of equal gambles in an ending, one that tells", Calling, Side{0, among("013 014 023 043")}, Side{0, among("345")}, "345", Habits{}, calls("014 023 043")},
		{"ask for the card that tells", Show, Side{0, anything(3)}, Side{0, among(inLine)}, "345", Habits{}, func(m move) bool { return m.detail == 2 }},
		{"defend when found", Defend, Side{0, among("345")}, Side{codespace.Shuffle, among("123 132")}, "345", Habits{}, is(codespace.Shuffle)},
		{"keep a Shuffle that hides nothing", Defend, Side{0, among("345 354 435 453 534 543")}, Side{codespace.Shuffle, told("123", "012 456")}, "345", Habits{}, is(0)},
		{"change the card with the most spares", Defend, Side{0, among("347")}, Side{codespace.Change, among("123 132")}, "347", Habits{}, func(m move) bool { return m.item == codespace.Change && m.detail == 2 }},
	} {
		for seed := range 6 {
			item, detail, number, err := position(tt.stage, tt.attacker, tt.defender).Choose(t.Context(), parse(tt.secret), tt.habits, seeded(seed))
			if m := (move{item, detail, number}); err != nil || !tt.right(m) {
				t.Errorf("%s, seed %d: got %+v, %v", tt.name, seed, m, err)
			}
		}
	}
}

func TestHideAvoidsWhatAnItemWouldSingleOut(t *testing.T) {
	// Slash gives 7 for the first two, and an answer of its own for each of the others.
	outcomes := among("075 076 078 079")
	for seed := range 10 {
		r := newRace(t.Context(), position(Attack, Side{codespace.Slash, outcomes}, Side{0, among("123")}), seeded(seed))
		hidden, danger := r.hide(r.leading.against(r.trailing.finish()), r.leading.start, outcomes.Set)
		if spread(hidden) != 7 || math.Abs(danger-0.5) > 0.02 {
			t.Errorf("seed %d: hid in %v, with the danger %.3f", seed, hidden, danger)
		}
		if hidden, danger = r.hide(r.leading.against(r.trailing.finish()), r.leading.start, among("079").Set); hidden != parse("079") || danger < 0.99 {
			t.Errorf("seed %d: with no choice, hid in %v, with the danger %.3f", seed, hidden, danger)
		}
	}
}

func TestADoubleIsPricedByTheCardThatItShows(t *testing.T) {
	// The first card tells 045 from the rest at once, and leaves 345 among four.
	p := position(Attack, Side{codespace.Double, among(inLine)}, Side{0, among("045 145 245 345 354 375 385")})
	worth := func(secret string) float64 { return newRace(t.Context(), p, seeded(0)).doubleWorth(parse(secret)) }
	if exposed, covered := worth("045"), worth("345"); exposed > covered-0.1 {
		t.Errorf("a Double is worth %.3f with the secret that it exposes, and %.3f with another", exposed, covered)
	}
}

func TestAForeseenDoubleCostsATurnIfItMisses(t *testing.T) {
	// Two gambles find two of these, and no probe finds them all.
	r := newRace(t.Context(), position(Attack, Side{codespace.Double, among("012 034 056 078 091 120")}, Side{0, anything(3)}), seeded(0))
	start := r.leading.start
	start.step, start.items = firstOfDouble, 0
	if ends := r.leading.hurried.finish(start); ends[0] == 0 || ends[1] != 0 || math.Abs(sum(ends)-1) > 1e-9 {
		t.Errorf("the hunt ends at %.3f", ends)
	}
}

func sum(c curve) (total float64) {
	for _, chance := range c {
		total += chance
	}
	return total
}

func meanTurns(c curve) (turns float64) {
	for turn, chance := range c {
		turns += float64(turn+1) * chance
	}
	return turns
}

func finishWith(t *testing.T, habits Habits, hunter, hider codespace.Items, b Belief) curve {
	r := newRace(t.Context(), position(Defend, Side{hunter, b}, Side{hider, b}), seeded(0))
	return newHurried(r.graph, habits).finish(r.leading.start)
}

func TestHabits(t *testing.T) {
	// Slash tells these five apart, so best play shuffles first.
	five := among("015 016 017 018 019")
	best, late := finishWith(t, Habits{}, codespace.Slash, codespace.Change, five), finishWith(t, Habits{LateHider: true}, codespace.Slash, codespace.Change, five)
	if late[0] < 0.75 || late[0] > 0.95 || best[0] > 0.6 || math.Abs(sum(late)-1) > 1e-3 {
		t.Errorf("a late hider is found at %.3f, and the best at %.3f", late, best)
	}
	for _, tt := range []struct {
		name        string
		items       codespace.Items
		faces       Belief
		best, eager step
	}{
		{"asks at once", codespace.Target, among("012 013"), Calling, Calling},
		{"doubles on a few", codespace.Double | codespace.Target, among("012 013"), Calling, firstOfDouble},
		{"does not double on more", codespace.Double, among(inLine), firstOfDouble, Calling},
	} {
		r := newRace(t.Context(), position(Attack, Side{tt.items, tt.faces}, Side{0, tt.faces}), seeded(0))
		_, best, _ := newHurried(r.graph, Habits{}).best(r.leading.start)
		_, eager, _ := newHurried(r.graph, Habits{EagerHunter: true}).best(r.leading.start)
		if best.step != tt.best || eager.step != tt.eager {
			t.Errorf("%s: best play goes on at %v, and an eager hunter at %v", tt.name, best.step, eager.step)
		}
	}
	r := newRace(t.Context(), position(Attack, Side{codespace.Target | codespace.Slash, anything(3)}, Side{0, anything(3)}), seeded(0))
	for _, c := range newHurried(r.graph, Habits{EagerHunter: true}).choices(r.leading.start, nil) {
		if c.next.items == r.leading.start.items {
			t.Error("an eager hunter thinks of keeping both items")
		}
	}
	r = newRace(t.Context(), position(Attack, Side{codespace.Slash, among("012 021")}, Side{0, anything(3)}), seeded(0))
	if _, next, _ := newHurried(r.graph, Habits{EagerHunter: true}).best(r.leading.start); next.items != codespace.Slash {
		t.Error("an eager hunter spends a Slash that can tell nothing")
	}
}

// The least mean numbers of calls are known, so they show how well kinds and a few calls stand for the whole game.
func TestAHuntTakesNearlyTheLeastCalls(t *testing.T) {
	for length, least := range map[int]float64{3: 4.965, 4: 5.213} {
		mean := 0.0
		const seeds = 12
		for seed := range seeds {
			r := newRace(t.Context(), position(Calling, Side{0, anything(length)}, Side{0, anything(length)}), seeded(seed))
			mean += meanTurns(r.leading.finish()) / seeds
		}
		if math.Abs(mean-least) > 0.22 {
			t.Errorf("%d digits take %.3f calls, and the least is %.3f", length, mean, least)
		}
	}
}

func TestKindsTellApartWhatPlaysDifferently(t *testing.T) {
	for _, tt := range []struct {
		name          string
		hunter, hider codespace.Items
		easy, hard    string
	}{
		{"size", 0, 0, "012 013", "012 013 014"},
		{"hands, for a Shuffle", 0, codespace.Shuffle, "012 120", "012 345"},
		{"positions", 0, 0, "012 034 056 037", "012 013 014 015"},
		{"patterns", codespace.HighLow, 0, "194 195", "193 194"},
		{"spreads", codespace.Slash, 0, "015 016", "195 196"},
	} {
		easy, hard := among(tt.easy), among(tt.hard)
		if a, b := meanTurns(finishWith(t, Habits{}, tt.hunter, tt.hider, easy)), meanTurns(finishWith(t, Habits{}, tt.hunter, tt.hider, hard)); a > b-0.1 {
			t.Errorf("%s: the easy set takes %.2f turns, and the hard one %.2f", tt.name, a, b)
		}
		if items := tt.hunter | tt.hider; kindOf(easy.Set, items) == kindOf(hard.Set, items) {
			t.Errorf("%s: both sets are of one kind", tt.name)
		} else if tt.hunter != 0 && kindOf(easy.Set, 0) != kindOf(hard.Set, 0) {
			t.Errorf("%s: the kinds differ though the item is spent", tt.name)
		}
	}
}

// Each way of picking calls leaves less work than the one before it.
func TestCallsLeaveLittleWork(t *testing.T) {
	var anyGamble, gamble, few, many, best float64
	for seed := range 40 {
		g, rng := newGraph(t, 4, seed), seeded(seed)
		b := randomBelief(rng, 4, 100)
		s := g.newScorer(b.Set, len(b.Set))
		least := func(calls []code) float64 {
			left := math.Inf(1)
			for _, call := range calls {
				left = min(left, s.score(call)/work(len(b.Set)))
			}
			return left
		}
		found := g.fewCalls(b)
		anyGamble, gamble, few = anyGamble+least(b.Set[rng.IntN(len(b.Set)):][:1]), gamble+least(found[:1]), few+least(found)
		many, best = many+least(g.manyCalls(b)), best+least(g.All())
	}
	if gamble > 0.97*anyGamble || few > 0.99*gamble || many > 0.99*few || many > 1.001*best {
		t.Errorf("any gamble leaves %.2f, the best of a few %.2f, a probe %.2f, many calls %.2f, and all %.2f", anyGamble, gamble, few, many, best)
	}
}

func TestManyCallsHoldTheBestGamble(t *testing.T) {
	for seed := range 20 {
		g, b := newGraph(t, 4, seed), randomBelief(seeded(seed), 4, 200)
		s := g.newScorer(b.Set, len(b.Set))
		lower := func(a, b code) int { return cmp.Compare(s.score(a), s.score(b)) }
		gambles := codespace.Filter(g.manyCalls(b), func(c code) bool { return codespace.Contains(b.Set, c) })
		if got, best := slices.MinFunc(gambles, lower), slices.MinFunc(b.Set, lower); s.score(got) > s.score(best)+1e-6 {
			t.Errorf("seed %d: the gamble %v is missed for %v", seed, best, got)
		}
	}
}

// An ending shows what each way of choosing a call loses beside the best one.
func TestRegretInEndings(t *testing.T) {
	var few, many, chosen float64
	rng := seeded(1)
	for range 100 {
		p := position(Calling, Side{0, randomBelief(rng, 3, endingSize)}, Side{0, randomBelief(rng, 3, endingSize)})
		p.Calls = 2 - rng.IntN(2)
		e := newEnding(p, rng)
		best, side := e.attackerChance(p), &e.sides[0]
		regret := func(m move) float64 {
			side.ways[side.whole] = []way{wayOf(m.number, p.Attacker.Faces.Set)}
			_, chance := e.best(e.start(p))
			return best - chance
		}
		r := newRace(t.Context(), p, rng)
		h := r.leading.against(r.trailing.finish())
		narrow, _, _ := h.best(r.leading.start)
		few, many, chosen = few+regret(narrow.move), many+regret(r.bestCall(h, r.leading.start)), chosen+regret(r.choose(0, Habits{}))
	}
	if chosen > 1e-9 || many > few/2 {
		t.Errorf("a few calls lose %.3f in all, many %.3f, and the chosen ones %.3f", few, many, chosen)
	}
}

func TestManyCallsDifferFromEachOther(t *testing.T) {
	g, b := newGraph(t, 3, 0), told("123", "012 456")
	scores := map[float64]bool{}
	for _, call := range g.manyCalls(b) {
		scores[math.Round(1e6*g.newScorer(b.Set, len(b.Set)).score(call))] = true
	}
	if len(scores) < keptOfPool {
		t.Errorf("the calls have only %d different scores", len(scores))
	}
}

func TestLaterTurnsWeighTheLikelyMoves(t *testing.T) {
	for seed := range 8 {
		g := newGraph(t, 3, seed)
		// 7 has a place of its own in each, and only the last card is known.
		if got := g.tellingDigits(g.newNode(among("713 173 137 134"), false)); !slices.Equal(got, []int{7}) {
			t.Errorf("Target asks for %v", got)
		}
		if got := g.changeablePositions(g.newNode(among("019 239 459"), false)); !slices.Equal(got, []int{2}) {
			t.Errorf("Change takes %v", got)
		}
		if got := g.fewCalls(Belief{among("012 013 014").Set, []float64{.25, .5, .25}}); got[0] != parse("013") {
			t.Errorf("the gamble is %v", got[0])
		}
	}
}

// Each limit is about a tenth above what the search takes, so that the loss of any one saving shows.
func TestSearchesTakeFewSteps(t *testing.T) {
	for _, tt := range []struct {
		name string
		p    Position
		most int
	}{
		{"the opening", position(Attack, Side{allItems, anything(3)}, Side{allItems, anything(3)}), 345_000},
		{"the opening with 5 digits", position(Attack, Side{allItems, anything(5)}, Side{allItems, anything(5)}), 3_430_000},
		{"a call with 5 digits", position(Calling, Side{0, told("01234", "45678")}, Side{0, anything(5)}), 2_600_000},
		{"an early defence", position(Defend, Side{allItems, anything(3)}, Side{allItems, anything(3)}), 0},
		{"a late defence", position(Defend, Side{allItems, told("0123", "2345 3160 8019")}, Side{allItems, told("0123", "2345")}), 520_000},
	} {
		r := newRace(t.Context(), tt.p, seeded(0))
		r.choose(tt.p.Attacker.Faces.Set[0], Habits{true, true})
		if r.steps > tt.most {
			t.Errorf("%s takes %d steps, want at most %d", tt.name, r.steps, tt.most)
		}
	}
}

func TestAStoppedSearchWeighsNoMoreCalls(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := newRace(ctx, position(Calling, Side{0, anything(5)}, Side{0, anything(5)}), seeded(0))
	if r.choose(parse("01234"), Habits{}); r.steps > manyJudgements/4 {
		t.Errorf("it takes %d steps", r.steps)
	}
}

// Just outside an ending the estimate takes over, so the two must meet.
func TestEstimatesAreNearTheExactChances(t *testing.T) {
	const endings = 40
	rng, off := seeded(0), 0.0
	for range endings {
		p := position(Calling, Side{0, randomBelief(rng, 3, endingSize)}, Side{0, randomBelief(rng, 3, endingSize)})
		off += math.Abs(newRace(t.Context(), p, rng).attackerChance()-newEnding(p, rng).attackerChance(p)) / endings
	}
	if off > 0.008 {
		t.Errorf("the estimates are off by %.4f on average", off)
	}
}

func TestAHuntForeseesTheGambleOfItsLastTurn(t *testing.T) {
	r := newRace(t.Context(), position(Calling, Side{0, among(inLine)}, Side{0, anything(3)}), seeded(0))
	h, later := r.leading.against(curve{2: 1}), r.leading.start // the rival wins on its third turn
	later.turn = 2
	if got := h.value(later); math.Abs(got-1./8) > 1e-6 {
		t.Errorf("the last turn is worth %v, want one in eight", got)
	}
}

func TestAShuffleIsWorkedOutOnceForEachHand(t *testing.T) {
	g := newGraph(t, 5, 0)
	g.optionsOf(g.newNode(told("01234", "12340"), true), shuffles)
	if orders := 120; g.steps > 2*orders {
		t.Errorf("it takes %d steps", g.steps)
	}
}

func TestProbesAreFoundWhenEveryCardIsInTheSecret(t *testing.T) {
	g := newGraph(t, 5, 0)
	g.Without = codespace.HighDigits
	probes := 0
	for _, s := range (Belief{Set: g.All()}).divide(callOf(parse("01234"))) {
		probes += len(g.fewCalls(s.Belief)) - 1
	}
	if probes == 0 {
		t.Error("found none")
	}
}

func TestMovedBeliefsKeepTheirChances(t *testing.T) {
	g := newGraph(t, 3, 0)
	b := Belief{among("012 021 345").Set, []float64{.5, .25, .25}}
	shuffled, _ := b.byHand().moved(g.shuffled)
	changed, _ := among("012 312").moved(func(secret code) []code { return g.changed(secret, 0) })
	for _, tt := range []struct {
		b      Belief
		number string
		want   float64
	}{{shuffled, "210", .125}, {shuffled, "534", .25 / 6}, {changed, "412", .5}, {changed, "012", .25}} {
		if got := tt.b.chance(slices.Index(tt.b.Set, parse(tt.number))); math.Abs(got-tt.want) > 1e-12 {
			t.Errorf("%s has the chance %v, want %v", tt.number, got, tt.want)
		}
	}
}

func TestTheDefendersHuntWaitsForTheAttackersTurn(t *testing.T) {
	r := newRace(t.Context(), position(Calling, Side{0, among("012 021")}, Side{0, among("345")}), seeded(0))
	if got := r.trailing.against(r.leading.finish()).value(r.trailing.start); math.Abs(got-0.5) > 1e-6 {
		t.Errorf("knowing the secret is worth %v to the defender, who gets a turn only half of the time", got)
	}
}
