package importer

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A token is a playing piece of CCFOLIA or Udonarium: labelled values and a chat palette.
type token struct {
	name, palette string
	gauges        []gauge
	declared      bool // it says that it is for Double Cross
}

type gauge struct{ label, value, maximum string }

func ccfolia(data *doc.Node) token {
	t := token{name: text(data, "name"), palette: text(data, "commands")}
	for _, g := range slices.Concat(items(data, "status"), items(data, "params")) {
		t.gauges = append(t.gauges, gauge{text(g, "label"), text(g, "value"), text(g, "max")})
	}
	// Some tools leave the initiative field at 0, and keep the value in a status instead.
	own := gauge{label: "initiative", value: text(data, "initiative")}
	if nonZero(own.value) == "" {
		t.gauges = append(t.gauges, own)
	} else {
		t.gauges = slices.Insert(t.gauges, 0, own)
	}
	return t
}

// find returns the first gauge whose whole label means word.
func (t token) find(word string) gauge {
	if i := slices.IndexFunc(t.gauges, func(g gauge) bool { return means(g.label, word) }); i >= 0 {
		return t.gauges[i]
	}
	return gauge{}
}

func (t token) isDoubleCross() bool {
	return t.declared || t.find("erosion").label != "" || t.find("lois").label != "" ||
		t.find("body").label != "" && t.find("social").label != ""
}

func readTokens(tokens []token) ([]Character, error) {
	if len(tokens) == 0 {
		return nil, refuse(view.Say("sheet.no_character"))
	}
	var leftOut []string
	for _, t := range tokens {
		if !t.isDoubleCross() {
			leftOut = append(leftOut, plainText(t.name))
		}
	}
	tokens = slices.DeleteFunc(tokens, func(t token) bool { return !t.isDoubleCross() })
	switch {
	case len(tokens) == 0:
		return nil, otherGame()
	case len(tokens) > maxCharacters:
		return nil, tooMany()
	}
	characters := make([]Character, len(tokens))
	for i, t := range tokens {
		characters[i] = t.character()
	}
	return withLeftOut(characters, leftOut), nil
}

func (t token) character() Character {
	d := newDraft(plainText(t.name))
	t.gauges = limitRows(d, t.gauges)
	for _, s := range stats {
		d.setStat(s, t.find(string(s)).value)
	}
	hp := t.find("hp")
	d.setHP(firstOf(nonZero(hp.maximum), t.find("max_hp").value, hp.value), hp.value)
	d.setNumber("initiative", t.find("initiative").value, 0)
	d.setNumber("erosion", t.find("erosion").value, 0)
	d.setModifier("armor", t.find("armor").value, 0)
	d.setModifier("guard", t.find("guard").value, 0)
	d.setSavings(t.find("savings").value, t.find("savings").maximum)
	for _, g := range t.gauges {
		g.readOther(d)
	}
	t.readLois(d)
	newPalette(d, t).read()
	d.warn(view.Say("sheet.token"))
	return d.character()
}

// gaugeFields are the gauges, besides stats and skills, that a combatant has a field for.
var gaugeFields = []string{"hp", "max_hp", "initiative", "erosion", "armor", "guard", "savings", "lois", "titus"}

// readOther takes a skill or the armor's change to dodging, and reports a value that has no place.
func (g gauge) readOther(d *draft) {
	label := plainText(g.label)
	kind, _, _ := strings.Cut(words.Fold(label), ":")
	_, isField := match(kind, gaugeFields...)
	switch s, isSkill := readSkill(label); {
	case containsAny(label, "閃躲", "ドッジ"): // these name the action of dodging, whereas 回避 names the skill
		if nonZero(g.value) != "" {
			d.addArmor(armor{name: label, value: "0", dodge: g.value})
		}
	case isSkill && !slices.Contains(stats, stat(s)):
		d.setSkill(s, g.value)
	case !isSkill && !isField && !isErosionBonus(label):
		if _, isNumber := words.Number(g.value); isNumber { // the others are the player's name, a description or a formula
			d.unapplied(label, nonZero(g.value))
		}
	}
}

// readLois takes a gauge for each Lois, or else their count.
func (t token) readLois(d *draft) {
	for _, g := range t.gauges {
		kind, name, named := strings.Cut(strings.Replace(words.Clean(g.label), "：", ":", 1), ":")
		if named && means(kind, "lois") {
			d.addBond(lois, plainText(name))
		}
	}
	for _, kind := range []bond{lois, titus} {
		raw := t.find(string(kind)).value
		count := d.amount(string(kind), raw, plainNumber, 0)
		if count.formula == "" || len(d.bonds[kind]) > 0 {
			continue
		}
		held := min(count.value, max(maxLois-d.slots, 0))
		d.slots += held
		if held < count.value {
			d.partlyRead(string(kind), raw, strconv.Itoa(held))
		}
		d.set(string(kind), strconv.Itoa(held))
	}
}
