package numeron

import (
	"cmp"

	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Hand is what a player brings to a [Match].
type Hand struct {
	Secret Number
	Items  Items
}

// Match referees the game for two. [First] attacks first, each turn goes through the stages that [Stage] lists,
// and the first call with every digit an Eat wins.
//
// A Match never changes, so undo is keeping the old one. It marshals to JSON with both secrets:
// store it on a server, and give the players their [View]. Printing it shows neither.
// The zero Match has no secrets, and refuses every move.
type Match struct {
	// Package fmt cannot call the methods of a Match in an unexported field, and then prints its insides.
	// It follows one pointer at most, so two keep the secrets out of any log.
	state **state
}

// state is one moment of a match.
type state struct {
	dealt [2]Hand // as at the start
	last  *played

	hands    [2]Hand
	about    [2]Calculator // what is known of each player's secret
	stage    Stage
	attacker Player // or the winner
	calls    int    // left in this turn
	resigned bool
}

func (m Match) now() state { return orZero(orZero(m.state)) }

func (m state) sealed() Match { return Match{new(&m)} }

// played is a move, with its answer if it got one.
type played struct {
	previous *played
	move     Move
}

// NewMatch starts a match. The hands need not have the same items, and with [Rules].Repeats they have none.
func NewMatch(r Rules, first, second Hand) (Match, error) {
	s, err := r.space()
	if err != nil {
		return Match{}, err
	}
	hands := [2]Hand{first, second}
	for _, hand := range hands {
		if _, err := s.secret(hand.Secret); err != nil {
			return Match{}, err
		}
		if err := s.checkItems(hand.Items); err != nil {
			return Match{}, err
		}
	}
	m := state{dealt: hands, hands: hands, about: [2]Calculator{s.newCalculator(), s.newCalculator()}}
	m.beginTurn(First)
	return m.sealed(), nil
}

func (m *state) beginTurn(attacker Player) {
	m.attacker, m.calls, m.stage = attacker, 1, Attack
	if m.hands[attacker.Other()].Items.canDefend() {
		m.stage = Defend
	}
}

// Stage returns the part of the turn that is to be played.
func (m Match) Stage() Stage { return m.now().stage }

// ToMove returns the player whose move it is or, when the stage is [Over], the winner.
func (m Match) ToMove() Player { return m.now().toMove() }

func (m state) toMove() Player {
	if m.stage.isDefenders() {
		return m.attacker.Other()
	}
	return m.attacker
}

// View returns all that a player may know. For a value that is neither player it returns the zero View.
func (m Match) View(p Player) View {
	if playerNames.Check(p) != nil {
		return View{}
	}
	s := m.now()
	return View{
		Stage:      s.stage,
		MyMove:     s.toMove() == p,
		Calls:      s.calls,
		Secret:     s.hands[p].Secret,
		Items:      s.hands[p].Items,
		TheirItems: s.hands[p.Other()].Items,
		Known:      s.about[p.Other()],
		Exposed:    s.about[p],
		Resigned:   s.resigned,
	}
}

// Resign returns the match after p gives up, on either player's move: it is [Over], and the other has won.
// A match that is over or was never started stays as it is, and so does any match for a value that is neither player.
func (m Match) Resign(p Player) Match {
	next := m.now()
	if m.state == nil || next.stage == Over || playerNames.Check(p) != nil {
		return m
	}
	next.stage, next.attacker, next.calls, next.resigned = Over, p.Other(), 0, true
	return next.sealed()
}

// Play makes a move for the player [Match.ToMove]. It returns the match after it, and the clue that both players
// then hear. A pass or a resignation gives no clue, and neither does a Double until its card is shown.
//
// A refused move returns m as it was, with an [ErrInvalid] that names the cause.
// Each secret can be the subject of [MaxClues] clues, which no real match comes near.
func (m Match) Play(move Move) (Match, Clue, error) {
	next := m.now()
	switch {
	case m.state == nil:
		return m, nil, invalid(noMatch)
	case next.stage == Over:
		return m, nil, refuse(ErrNotNow, matchOver, nil)
	case move.Resign:
		return m.Resign(next.toMove()), nil, nil
	}
	if err := next.check(move); err != nil {
		return m, nil, err
	}
	clue, err := next.play(move)
	if err != nil {
		return m, nil, err
	}
	if next.stage == Show {
		move.Question = Double{} // whatever else it said is ignored
	}
	next.last = &played{next.last, Move{Question: cmp.Or(clue, move.Question), Secret: move.Secret}}
	return next.sealed(), clue, nil
}

// check returns an error unless the stage allows the move, and the player has its item.
func (m state) check(move Move) error {
	if move.Question != nil {
		if _, err := m.about[First].space().ask(move.Question); err != nil {
			return err
		}
	}
	item := itemOf(move.Question)
	switch defends := movesCards(move.Question); {
	case item != 0 && m.stage != Show && !m.hands[m.toMove()].Items.has(item):
		return refuse(ErrNoItem, itemNotHeld, facts{"item": itemWords[item].name})
	case !m.stage.allows(move.Question):
		return m.stage.refusal()
	case defends && move.Secret == "":
		return refuse(ErrNewSecret, noNewSecret, facts{"item": itemWords[item].name})
	case !defends && move.Secret != "":
		return refuse(ErrNewSecret, straySecret, nil)
	}
	return nil
}

// play makes a move that has passed check. After an error m is of no use.
func (m *state) play(move Move) (Clue, error) {
	mover, defender := &m.hands[m.toMove()], m.attacker.Other()
	if m.stage == Show {
		m.stage = Calling
		return m.reveal(m.attacker, move.Question)
	}
	mover.Items = mover.Items.without(itemOf(move.Question))
	switch question := move.Question.(type) {
	case nil:
		m.stage = Attack
		return nil, nil
	case Double:
		m.stage, m.calls = Show, 2
		return nil, nil
	case Shuffle, Change:
		clue, err := m.reveal(defender, question)
		if err == nil {
			err = m.about[defender].space().checkNewSecret(mover.Secret, move)
		}
		mover.Secret, m.stage = move.Secret, Attack
		return clue, err
	case Call:
		clue, err := m.reveal(defender, question)
		if m.calls--; question.Number == m.hands[defender].Secret {
			m.stage, m.calls = Over, 0
		} else if m.calls == 0 {
			m.beginTurn(defender)
		}
		return clue, err
	}
	m.stage = Calling
	return m.reveal(defender, move.Question)
}

// reveal answers a question about a player's secret.
func (m *state) reveal(holder Player, question Clue) (Clue, error) {
	about := m.about[holder]
	if err := checkClueCount(about.turns() + 1); err != nil {
		return nil, err
	}
	clue, err := about.space().answer(m.hands[holder].Secret, question)
	if err != nil {
		return nil, err
	}
	m.about[holder], err = about.apply(clue)
	return clue, err
}

// newSecrets returns the set of secrets that a Shuffle or a Change can make of a legal one.
func (s space) newSecrets(old Number, question Clue) []code {
	secret, _ := s.code(old)
	if change, ok := question.(Change); ok {
		change.High = isHigh(secret.Digit(change.Position))
		return s.Replaced([]code{secret}, change.Position, change.half())
	}
	return s.Reordered([]code{secret})
}

func (s space) checkNewSecret(old Number, move Move) error {
	secret, err := s.secret(move.Secret)
	if err != nil || codespace.Contains(s.newSecrets(old, move.Question), secret) {
		return err
	}
	if itemOf(move.Question) == codespace.Change {
		return refuse(ErrNewSecret, notAChange, nil)
	}
	return refuse(ErrNewSecret, notAShuffle, nil)
}
