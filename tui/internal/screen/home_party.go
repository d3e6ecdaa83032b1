package screen

import (
	"cmp"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// askParty begins a new scenario with the PCs of the save under the cursor, which is only read.
func (h *homePage) askParty(e env) action {
	s := h.current()
	if s == nil {
		return e.warn("stage.choose_save")
	}
	earlier, err := combat.Review(s.path)
	if err != nil {
		return failure{err}
	}
	party := earlier.Now()
	if err := earlier.Close(); err != nil {
		return failure{err}
	}
	var names []string
	for _, c := range party.Board().Combatants {
		if c.Side == view.PC {
			names = append(names, c.Name)
		}
	}
	if len(names) == 0 {
		return e.warn("stage.no_party")
	}

	p := &picker{title: e.t("stage.with_party", view.Texts(names))}
	var ways []action
	offer := func(label string, way action) {
		p.items, ways = append(p.items, item{label: pane.Words(e.t(label), canvas.Plain)}), append(ways, way)
	}
	offer("stage.party_file", open{newPathInput(e, e.t("screen.open"), "", func(path string, e env) action {
		if combat.IsSave(path) {
			return e.warn("stage.party_not_save")
		}
		return startFile{path, party}
	})})
	if party.System() == view.DX3 {
		offer("stage.party_built_in", startScenario{party})
	}
	offer("stage.party_empty", open{newInput(e.t("screen.title"), "", func(title string, _ env) action {
		return startEmpty{party.System(), cmp.Or(title, e.t("stage.sequel", view.Text(s.name()))), party}
	})})
	p.choose = func(picked []int, _ env) action { return sequence{closeTop{}, ways[picked[0]]} }
	return open{p.ready()}
}

func (h *homePage) optionsWith(party combat.Snapshot) combat.Options {
	options := h.options()
	options.Party = party
	return options
}
