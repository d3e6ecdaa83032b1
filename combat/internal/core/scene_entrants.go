package core

import (
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// These words stand in a scene's list of who enters.
const (
	everyone = "all"
	noOne    = "none"
)

// A Lineup says who enters a scene (9.9). The zero Lineup leaves that to the GM.
type Lineup struct {
	// Named is never edited in place. Its first PC is the scene player.
	Named  []view.ID `json:"named,omitempty"`
	Party  bool      `json:"party,omitempty"`  // the rest of the party follows them
	Master bool      `json:"master,omitempty"` // it is a master scene, which no PC enters
}

// IsGiven reports whether the lineup says anything.
func (l Lineup) IsGiven() bool { return len(l.Named) > 0 || l.Party || l.Master }

// entrants lists those who enter, in order.
func (s *State) entrants(l Lineup) []view.ID {
	if !l.Party {
		return l.Named
	}
	return slices.Concat(l.Named, slices.DeleteFunc(s.party(), func(id view.ID) bool { return slices.Contains(l.Named, id) }))
}

// scenePlayer returns the first PC who is named, or nobody.
func (s *State) scenePlayer(l Lineup) Unit {
	for _, id := range l.Named {
		if u := s.Unit(id); u.ID != 0 && u.Side() == view.PC && (u.Condition.Common().State != view.Dead || u.Condition.Common().Present()) {
			return u
		}
	}
	return Unit{}
}

// lineup takes what follows "with".
func (c *Call) lineup() Lineup {
	if c.Named(c.Peek()).ID == 0 {
		if word := Maybe(c, everyone, noOne); word != "" {
			return Lineup{Party: word == everyone, Master: word == noOne}
		}
	}
	return Lineup{Named: c.SeveralAnywhere()}
}

// readLineups reads each scene's "with". Ids are those of entries, or nil if the file has faults.
func (d *Draft) readLineups(r *schema.Reader, root *doc.Node, entries []entry, ids []view.ID) {
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	for i, scene := range schema.Items(root.Get("scenes"))[:len(d.Setup.Scenes)] {
		l := &d.EditSetup().Scenes[i].With
		for _, n := range schema.Items(scene.Get("with")) {
			found := false
			for j, e := range entries {
				if words.Same(e.Name(), n.Text) || n.Text != "" && words.Same(e.Sheet.Common().Group, n.Text) {
					found = true
					if ids != nil && !slices.Contains(l.Named, ids[j]) {
						l.Named = append(l.Named, ids[j])
					}
				}
			}
			switch word, isWord := words.Match(n.Text, []string{everyone, "pcs", noOne}); {
			case found:
			case !isWord:
				r.Fault(n, "name.unknown", view.Say("what.combatant"), schema.Unknown(n.Text, names))
			case word == noOne:
				l.Master = true
			default:
				l.Party = true
			}
		}
		if l.Master && (l.Party || len(l.Named) > 0) {
			r.Fault(scene.Get("with"), "scene.none_and_some")
		}
	}
}

// writeLineup adds a scene's "with" to its block.
func (s *State) writeLineup(l Lineup, scene *doc.Node) {
	list := doc.NewList()
	for _, id := range l.Named {
		if u := s.Unit(id); !u.Condition.Common().isLeftBehind() {
			list.Items = append(list.Items, doc.Text(u.Name()))
		}
	}
	if l.Party {
		list.Items = append(list.Items, doc.Text(everyone))
	}
	if l.Master {
		scene.Set("with", doc.Text(noOne))
	} else if len(list.Items) > 0 {
		scene.Set("with", list)
	}
}

// dropFromLineups takes a combatant who is gone out of every scene.
func (d *Draft) dropFromLineups(id view.ID) {
	for i, scene := range d.Setup.Scenes {
		if at := slices.Index(scene.With.Named, id); at >= 0 {
			d.editScenes()[i].With.Named = slices.Delete(slices.Clone(scene.With.Named), at, at+1)
		}
	}
}
