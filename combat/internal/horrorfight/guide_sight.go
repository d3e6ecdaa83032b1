package horrorfight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

func (f fight) guideFace(g *core.Guide) string {
	u := unitOf(g.Selected())
	line, title := "face "+u.quoted()+" ", view.Say("horror.ask_face", u.Said())
	if u.hasFacing() && core.PickTerm(g, title, "facing", "toward", "off") == "off" {
		return line + "off"
	}
	return line + g.Place(title, u.id, 0)[0]
}
