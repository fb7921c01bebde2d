package duel

import "slices"

// Habits says how a player is expected to use items. The zero value is best play.
//
// People spend their attacking items as soon as they can, and defend only when they are nearly found.
// A player who counts on that defends at better moments, and closes in without raising the alarm.
type Habits struct {
	EagerHunter bool
	LateHider   bool
}

// Late reports whether a defence made with so many secrets left fits a late hider.
func Late(secrets int) bool { return secrets <= 2*alarmAt }

const (
	alarmAt = 3 // a late hider is sure to notice that so few secrets are left
	boldAt  = 4 // an eager hunter uses Double on so few

	unnoticed = 0.05 // a lower chance of a defence is not worth searching
)

// notices returns the chance that the hider thinks of defending in s. At any other stage it is 1.
func (h Habits) notices(s state) float64 {
	size := len(s.at.Set)
	if !h.LateHider || s.step != Defend || size <= alarmAt {
		return 1
	}
	nearness := alarmAt / float64(size)
	if chance := times(times(nearness, nearness), nearness); chance >= unnoticed {
		return chance
	}
	return 0
}

// eagerly returns the choices that an eager hunter weighs, out of all those at Attack.
func eagerly(s state, all []choice) []choice {
	if last := len(all) - 1; all[last].next.step == firstOfDouble {
		if len(s.at.Set) <= boldAt {
			return all[last:]
		}
		all = all[:last]
	}
	if slices.ContainsFunc(all[1:], func(c choice) bool { return len(c.options) > 0 }) {
		return all[1:]
	}
	return all
}
