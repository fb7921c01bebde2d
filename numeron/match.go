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
// store it on a server, and give the players their [View].
// The zero Match has no secrets, and refuses every move.
type Match struct {
	dealt [2]Hand // as at the start
	last  *played

	hands    [2]Hand
	about    [2]Calculator // what is known of each player's secret
	stage    Stage
	attacker Player
	calls    int // left in this turn
}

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
		if _, err := s.code(hand.Secret); err != nil {
			return Match{}, err
		}
		if err := s.checkItems(hand.Items); err != nil {
			return Match{}, err
		}
	}
	m := Match{dealt: hands, hands: hands, about: [2]Calculator{s.newCalculator(), s.newCalculator()}}
	m.beginTurn(First)
	return m, nil
}

func (m *Match) beginTurn(attacker Player) {
	m.attacker, m.calls, m.stage = attacker, 1, Attack
	if m.hands[attacker.Other()].Items.canDefend() {
		m.stage = Defend
	}
}

func (m Match) started() bool { return m.dealt[First].Secret != "" }

// Stage returns the part of the turn that is to be played.
func (m Match) Stage() Stage { return m.stage }

// ToMove returns the player whose move it is or, when the stage is [Over], the winner.
func (m Match) ToMove() Player {
	if m.stage.isDefenders() {
		return m.attacker.Other()
	}
	return m.attacker
}

// View returns all that a player may know. For a value that is neither player it returns the zero View.
func (m Match) View(p Player) View {
	if p != First && p != Second {
		return View{}
	}
	return View{
		Stage:      m.stage,
		MyMove:     m.ToMove() == p,
		Calls:      m.calls,
		Secret:     m.hands[p].Secret,
		Items:      m.hands[p].Items,
		TheirItems: m.hands[p.Other()].Items,
		Known:      m.about[p.Other()],
		Exposed:    m.about[p],
	}
}

// Play makes a move for the player [Match.ToMove]. It returns the match after it, and the clue that both players
// then hear. A pass gives no clue, and neither does a Double until its card is shown.
//
// A refused move returns m as it was, with an [ErrInvalid] that names the cause.
// Each secret can be the subject of [MaxClues] clues, which no real match comes near.
func (m Match) Play(move Move) (Match, Clue, error) {
	if err := m.check(move); err != nil {
		return m, nil, err
	}
	next := m
	clue, err := next.play(move)
	if err != nil {
		return m, nil, err
	}
	if next.stage == Show {
		move.Question = Double{} // whatever else it said is ignored
	}
	next.last = &played{m.last, Move{cmp.Or(clue, move.Question), move.Secret}}
	return next, clue, nil
}

// check returns an error unless the stage allows the move, and the player has its item.
func (m Match) check(move Move) error {
	if !m.started() {
		return &refusal{reason: noMatch}
	}
	if m.stage == Over {
		return &refusal{reason: matchOver}
	}
	if move.Question != nil {
		if _, err := m.about[First].space().ask(move.Question); err != nil {
			return err
		}
	}
	item := itemOf(move.Question)
	switch {
	case item != noItem && m.stage != Show && !m.hands[m.ToMove()].Items.has(item):
		return &refusal{reason: itemNotHeld, item: item}
	case !m.stage.allows(move.Question):
		return &refusal{reason: wrongStage, stage: m.stage}
	case item.defends() && move.Secret == "":
		return &refusal{reason: noNewSecret, item: item}
	case !item.defends() && move.Secret != "":
		return &refusal{reason: strayNewSecret}
	}
	return nil
}

// play makes a move that has passed check. After an error m is of no use.
func (m *Match) play(move Move) (Clue, error) {
	mover, defender := &m.hands[m.ToMove()], m.attacker.Other()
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
func (m *Match) reveal(holder Player, question Clue) (Clue, error) {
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
	secret, err := s.code(move.Secret)
	if err != nil || codespace.Contains(s.newSecrets(old, move.Question), secret) {
		return err
	}
	if itemOf(move.Question) == changeItem {
		return &refusal{reason: notAChange, text: string(move.Secret)}
	}
	return &refusal{reason: notAShuffle, text: string(move.Secret)}
}
