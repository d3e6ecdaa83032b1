package statblock

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/importer"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
)

var itemModifier = lazy.Regexp(`(?i)(行動[値值]?|行动值?|initiative)[】\]: ]*[+-]\d`)

// isItem reports whether the statement's numbers belong to a weapon, an armor or a vehicle.
func (b *block) isItem(s statement) bool {
	if s.pairs == nil || s.has("roll", "timing", "members") || s.has(bondLabels...) {
		return false
	}
	return b.section == "=items" || s.has("item") || s.has("attack") && s.has("guard", "armor") || s.has("armor") && itemModifier().MatchString(s.text)
}

// weaponOver joins the first statement with those right below it, if together they give one weapon. It returns how many
// more it took, which is 0 if they do not.
func (b *block) weaponOver(statements []statement) (whole statement, more int) {
	whole = statements[0]
	goesOn := func(s statement) bool {
		return s.pairs != nil && s.rest == "" && s.heading == "" && !s.opens && !slices.ContainsFunc(s.pairs, func(p pair) bool {
			return !p.label.in("kind", "skill", "item", "attack", "guard", "range") || whole.has(p.label)
		})
	}
	for whole.pairs != nil && more+1 < len(statements) && goesOn(statements[more+1]) {
		more++
		whole.text, whole.pairs = whole.text+" "+statements[more].text, slices.Concat(whole.pairs, statements[more].pairs)
	}
	// Outside the items, a skill, a range and an attack power may as well be a combo's.
	if more == 0 || !b.isItem(whole) || b.section != "=items" && !whole.has("kind") {
		return whole, 0
	}
	if _, ok := readWeapon(whole, b.titleOf(whole)); !ok {
		return whole, 0
	}
	return whole, more
}

// titleOf returns the line above an item that has no name of its own.
func (b *block) titleOf(s statement) string {
	if b.title == nil || s.rest != "" || s.has("name") {
		return ""
	}
	return b.title.rest
}

func (b *block) takeItem(s statement) {
	title := b.titleOf(s)
	if w, ok := readWeapon(s, title); ok {
		if title != "" {
			s.text, b.title = title+" "+s.text, nil
		}
		b.dropTitle()
		b.weapons = append(b.weapons, weapon{w, s})
		return
	}
	// A line of values with no name goes on with the weapon above, which is then known only in part.
	if last := len(b.weapons) - 1; last >= 0 && b.weapons[last].source.line >= s.line-1 && s.rest == "" && !s.has("name") {
		b.unread(b.weapons[last].source.line, b.weapons[last].source.text)
		b.weapons = b.weapons[:last]
	}
	b.dropTitle()
	if i := slices.IndexFunc(s.pairs, func(p pair) bool { return p.label == "armor" }); i >= 0 && !s.has("attack", "skill") {
		b.armors = append(b.armors, prose.Finding{Line: s.line, Prose: s.text, Fields: doc.NewMap().Set("armor", doc.Text(s.pairs[i].value))})
	} else {
		b.unread(s.line, s.text)
	}
}

// takeArmor gives the combatant the value of its armor, if it has exactly one and no total is printed.
func (b *block) takeArmor() {
	_, hasTotal := b.printed.Numbers["armor"]
	for _, f := range b.armors {
		if hasTotal || len(b.armors) > 1 {
			b.unread(f.Line, f.Prose)
		} else {
			b.findings, b.kept = append(b.findings, f), append(b.kept, f.Prose)
		}
	}
}

// A weapon waits for the end of its block, which may show that a power makes it.
type weapon struct {
	importer.PrintedWeapon

	source statement
}

var (
	accuracy    = lazy.Regexp(`(?i)^(?:命中|accuracy)$`)
	vehicle     = lazy.Regexp(`(?i)運転|[駕驾][駛驶]|全力移|\b(?:ride|vehicle)\b`)
	valuesAside = lazy.Regexp(`^([^()]+)\(([^()]+)\)$`)
)

// withValuesAside takes apart an item whose values follow its name in brackets.
func withValuesAside(s statement) statement {
	if m := valuesAside().FindStringSubmatch(s.rest); m != nil && s.pairs == nil {
		if inner := takeApart(statement{text: m[2]}); inner.has("attack") && (inner.rest == "" || importer.Reads("skill", inner.rest)) {
			s.pairs, s.rest = append(inner.pairs, pair{label: "kind", value: inner.rest}), strings.TrimSpace(m[1])
		}
	}
	return s
}

// readWeapon reads a statement that gives all of a weapon and nothing else: its name, its attack power and its skill.
func readWeapon(s statement, title string) (w importer.PrintedWeapon, ok bool) {
	fields := map[label]*string{"name": &w.Name, "kind": &w.Kind, "skill": &w.Skill, "attack": &w.Attack, "guard": &w.Guard, "range": &w.Range}
	for _, p := range s.pairs {
		switch field := fields[p.label]; {
		case field != nil && *field == "":
			*field = p.value
		case p.label == "item" && accuracy().MatchString(p.word):
			w.Accuracy = p.value
		case !p.label.in("item", "trivia", "flavour"):
			return w, false
		}
	}
	if w.Name != "" && s.rest != "" || s.lead != "" && s.lead != s.rest {
		return w, false
	}
	w.Name = unbracketed(cmp.Or(w.Name, s.rest, title))
	hasSkill := importer.Reads("skill", cmp.Or(w.Skill, w.Kind))
	return w, hasSkill && looksLikeName(w.Name) && !strings.ContainsAny(w.Name, ":(") && bareSum().MatchString(w.Attack) && !vehicle().MatchString(s.text)
}

var bareSum = lazy.Regexp(`^-?` + sum + `$`)

// settleWeapons puts the weapons in hand. One that an effect or a power's text names may have to be made first, so
// it stays unread. A printed guard value holds its weapon's.
func (b *block) settleWeapons() {
	var names strings.Builder
	for _, effect := range b.listedEffects {
		names.WriteString(effect.TextAt("name") + "\n")
	}
	for _, p := range b.powers {
		names.WriteString(joined(p.name, p.usage["members"], joined(p.text...)) + "\n")
	}
	for i, w := range b.weapons {
		if i >= maxColumns || strings.Contains(names.String(), w.Name) {
			b.unread(w.source.line, w.source.text)
			continue
		}
		if _, hasTotal := b.printed.Numbers["guard"]; hasTotal {
			w.Guard = ""
		}
		b.printed.Weapons = append(b.printed.Weapons, w.PrintedWeapon)
		b.cite("weapons", w.source.line, w.source.text)
	}
}
