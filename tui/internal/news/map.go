package news

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"engage/combat/view"
)

// Map writes where everyone stands, from left to right: [Rin, Mei] -8m- [Kaito | Porter 1]. A bar parts
// the two sides, and a question mark follows one who is only roughly located. It is empty outside a fight.
func Map(p view.Players) string {
	if p.Phase == view.ScenePhase || p.Phase == view.Over {
		return ""
	}
	figures := slices.DeleteFunc(slices.Clone(p.Figures), func(f view.Figure) bool {
		return !f.OnScene() || f.At == nil || f.State == view.Dead
	})
	slices.SortStableFunc(figures, func(a, b view.Figure) int { return cmp.Or(a.At.X-b.At.X, a.At.Y-b.At.Y) })
	var line strings.Builder
	for len(figures) > 0 {
		here, n := *figures[0].At, 1
		for n < len(figures) && *figures[n].At == here {
			n++
		}
		line.WriteString(sayGroup(figures[:n]))
		if figures = figures[n:]; len(figures) > 0 {
			fmt.Fprintf(&line, " -%dm- ", here.Metres(*figures[0].At))
		}
	}
	return line.String()
}

func sayGroup(figures []view.Figure) string {
	var friends, enemies []string
	for _, f := range figures {
		name := inert(f.Name)
		if f.Rough {
			name += "?"
		}
		if f.Side == view.Enemy {
			enemies = append(enemies, name)
		} else {
			friends = append(friends, name)
		}
	}
	bar := ""
	if len(friends) > 0 && len(enemies) > 0 {
		bar = " | "
	}
	return "[" + strings.Join(friends, ", ") + bar + strings.Join(enemies, ", ") + "]"
}
