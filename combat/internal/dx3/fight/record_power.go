package fight

import "engage/combat/internal/dx3/power"

// periodOf returns the period by which the uses under a key are counted, or "" if there is no such limit.
func (s *sheet) periodOf(key string) power.Period {
	for i := range s.Powers {
		for own, limit := range s.Powers[i].Limits {
			if own == key {
				return limit.Per
			}
		}
	}
	return ""
}
