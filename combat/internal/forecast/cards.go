package forecast

import "engage/combat/internal/core"

// armed returns s with a real sheet for every card whose numbers are known.
func armed(s *core.State) *core.State {
	d := s.Draft()
	for _, u := range s.Units {
		s.Game.(Game).Arm(d, u.ID)
	}
	return d.Commit()
}
