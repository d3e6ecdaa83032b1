package importer

import (
	"bytes"
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// Powers returns the effects in a Foundry export of items, or on any sheet, as a library holds them:
// with formulas of LV, and no level. Its error is view.Problems.
func (export Export) Powers() (powers []*doc.Node, warnings []view.Message, err error) {
	effects, leftOut := foundryEffects(export.objects)
	if len(effects)+len(leftOut) == 0 {
		if export.Err != nil {
			return nil, nil, export.Err
		}
		for _, c := range export.Characters {
			effects = append(effects, c.effects...)
		}
	}
	first := map[string]*doc.Node{}
	for _, e := range effects {
		e.remove("level")
		e.set("name", e.sheetName)
		power := e.node()
		if earlier := first[words.Fold(e.sheetName)]; earlier != nil {
			if !bytes.Equal(doc.Format(earlier), doc.Format(power)) {
				warnings = append(warnings, view.Say("sheet.about", view.Text(e.sheetName), view.Say("sheet.namesake")))
			}
			continue
		}
		first[words.Fold(e.sheetName)], powers = power, append(powers, power)
		for _, w := range e.warnings {
			warnings = append(warnings, view.Say("sheet.about", view.Text(e.sheetName), w))
		}
	}
	if len(powers) == 0 {
		return nil, nil, refuse(view.Say("sheet.no_effects"))
	}
	if len(leftOut) > 0 {
		warnings = append(warnings, sayLeftOut(leftOut))
	}
	return powers, warnings, nil
}

// foundryEffects reads the effects in a file of Foundry's items or actors, and names the other items that
// have no owner. It finds nothing in any other file.
func foundryEffects(objects []*doc.Node) (effects []namedEffect, leftOut []string) {
	for _, object := range objects {
		owned := items(object, "items")
		f, isActor := newFoundry(object), classify(object) == foundryActor
		f.ownerless = true
		for _, n := range append(slices.Clip(owned), object) {
			if !isFoundryItem(n) {
				continue
			}
			it := f.newItem(n)
			if it.isEffect() {
				f.readEffect(it)
			}
			if it.power == nil && !isActor {
				leftOut = append(leftOut, it.name)
			}
		}
		effects = append(effects, f.effects...)
	}
	return effects, leftOut
}
