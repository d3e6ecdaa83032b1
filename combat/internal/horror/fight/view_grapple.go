package fight

import "engage/combat/view"

// grappleLines words what a grapple does to either party (12.10).
func (f fight) grappleLines(u unit) (lines []view.Message) {
	if u.Is(grappled) && !u.pinned() {
		lines = append(lines, view.Say("grapple.remind_victim", u.Said(), view.Number(u.pointsOf(grappled))))
	}
	if u.pinned() {
		lines = append(lines, view.Say("grapple.is_held", u.Said()))
	}
	if victims := f.victimsOf(u); len(victims) > 0 {
		lines = append(lines, view.Say("grapple.remind_grappler", u.Said(), sayFew(victims)))
	}
	return lines
}
