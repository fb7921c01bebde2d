package numeron

import "fmt"

// masked returns what fmt prints for a secret.
func (n Number) masked() Number {
	if n == "" {
		return ""
	}
	return "***"
}

// Format prints the hand without its secret, under any verb of package fmt.
func (h Hand) Format(f fmt.State, verb rune) {
	type hand Hand
	h.Secret = h.Secret.masked()
	fmt.Fprintf(f, fmt.FormatString(f, verb), hand(h))
}

// Format prints the move without its new secret, under any verb of package fmt.
func (m Move) Format(f fmt.State, verb rune) {
	type move Move
	m.Secret = m.Secret.masked()
	fmt.Fprintf(f, fmt.FormatString(f, verb), move(m))
}

// Format prints the view without its secret, under any verb of package fmt.
func (v View) Format(f fmt.State, verb rune) {
	type view View
	v.Secret = v.Secret.masked()
	fmt.Fprintf(f, fmt.FormatString(f, verb), view(v))
}

// Format prints the CPU without its Seed, from which its secret follows, under any verb of package fmt.
func (c CPU) Format(f fmt.State, verb rune) {
	type cpu struct {
		Level Level
		Seed  string
	}
	fmt.Fprintf(f, fmt.FormatString(f, verb), cpu{c.Level, "***"})
}

// String says how the match stands, such as "Attack: First to move", and names no secret.
func (m Match) String() string {
	switch {
	case m.state == nil:
		return "no match"
	case m.Stage() == Over:
		return fmt.Sprintf("Over: %v won", m.ToMove())
	}
	return fmt.Sprintf("%v: %v to move", m.Stage(), m.ToMove())
}
