package forecast

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A dial is a whole number in a fight, with the commands that change it.
type dial struct {
	scene       string // the planned scene of whoever it belongs to
	label       view.Message
	now         int // 0 if the stat block leaves it out
	least, most int // the values worth a try
	commands    func(value int) []string
}

// rungs returns the values to try first. They are closest together around the present one.
func (d dial) rungs() []int {
	const leastScale = 8
	scale := max(d.now, leastScale)
	values := []int{d.least, 1, d.now, scale / 4, scale / 2, scale * 3 / 4, d.most}
	for v := scale; v < d.most; v *= 2 {
		values = append(values, v, min(v*3/2, d.most))
	}
	slices.Sort(values)
	return slices.DeleteFunc(slices.Compact(values), func(v int) bool { return v < d.least || v > d.most })
}

// A subject is whom a dial belongs to: one combatant, or the mooks of a group who can still fight.
type subject struct {
	*core.State
	name    string
	members []core.Unit
}

func fit(u core.Unit) bool {
	state := u.Condition.Common().State
	return state != view.Down && state != view.Dead
}

// subjectNames lists the combatants, with mooks under the name of their group.
func subjectNames(s *core.State) (names nameList) {
	for _, u := range s.Units {
		names.add(true, groupOf(u))
	}
	return names
}

func findSubject(s *core.State, typed string) (subject, error) {
	what, groups := view.Say("what.combatant"), subjectNames(s)
	names := slices.Clone(groups)
	for _, name := range s.Names() {
		names.add(true, name)
	}
	i, complaint := core.Resolve(strings.Trim(typed, `"`), what, names)
	if !complaint.IsZero() { // a prefix of a group's name is also a prefix of every mook's name in it
		group, again := core.Resolve(typed, what, groups)
		if !again.IsZero() {
			return subject{}, &view.Refusal{Message: complaint}
		}
		i = group
	}
	who := subject{State: s, name: names[i]}
	for _, u := range s.Units {
		if fit(u) && (u.Name() == who.name || groupOf(u) == who.name) {
			who.members = append(who.members, u)
		}
	}
	return who, refuseUnless(who.members != nil, view.Say("tune.out_of_it", view.Text(who.name)))
}

// findDial reads NAME.FIELD. Either part may hold dots, so each dot is tried, for the longest name first.
func findDial(s *core.State, vary string) (dial, error) {
	var badName, badField error
	for _, cut := range cuts(vary) {
		who, err := findSubject(s, cut.head)
		if err != nil {
			badName = err
			continue
		}
		d, err := who.dial(cut.tail)
		if err == nil {
			d.scene = who.members[0].Sheet.Common().Scene
			return d, nil
		}
		badField = cmp.Or(badField, err)
	}
	return dial{}, cmp.Or(badField, badName, error(&view.Refusal{Message: view.Say("tune.bad_vary", grammar.Abridged(vary))}))
}

// A cut is a text on each side of one dot.
type cut struct{ head, tail string }

// cuts returns the ways to cut a text in two at a dot, the last dot first. It looks no further than a name can go.
func cuts(text string) (all []cut) {
	runes := []rune(text)
	for i := min(len(runes)-2, schema.MaxName+2); i > 0; i-- {
		if runes[i] == '.' || runes[i] == '．' {
			all = append(all, cut{string(runes[:i]), string(runes[i+1:])})
		}
	}
	return all
}

func (who subject) dial(field string) (dial, error) {
	switch key, _ := words.Match(field, who.Game.Fields.Keys()); key {
	case "count":
		return who.count(), nil
	case "hp", who.maxHPKey():
		return who.health(key), nil
	}
	if _, generic := words.Match(field, []string{"max_hp", "health"}); generic { // either game's word for health is accepted
		return who.health(who.maxHPKey()), nil
	}
	n, err := who.findNumber(field)
	if err != nil {
		return dial{}, err
	}
	return n.dial(), nil
}

func (who subject) label(what view.Message) view.Message {
	return view.Say("label.aimed", view.Text(who.name), what)
}

func listNames(units []core.Unit) string {
	names := make([]string, len(units))
	for i, u := range units {
		names[i] = grammar.Quote(u.Name())
	}
	return strings.Join(names, ",")
}

// set returns the one command that gives a field of every member a value.
func (who subject) set(path, value string) string {
	first := who.members[0]
	line := core.SetLine(who.State, first.ID, path, value)
	return "set " + listNames(who.members) + strings.TrimPrefix(line, "set "+grammar.Quote(first.Name()))
}

func (who subject) count() dial {
	now := len(who.members)
	most := min(max(8*now, 48), now+core.MaxUnits-len(who.Units))
	return dial{label: who.label(view.Say("tune.count")), now: now, least: 1, most: most, commands: func(n int) []string {
		switch {
		case n > now:
			return []string{core.MoreLine(who.State, who.members[now-1].ID, n-now)}
		case n < now:
			return []string{"remove " + listNames(who.members[n:])}
		}
		return nil
	}}
}

func (who subject) maxHPKey() string {
	if slices.Contains(who.Game.Fields.Keys(), "max_hp") {
		return "max_hp"
	}
	return "health"
}

// health returns the dial of a combatant's HP. Changing the maximum keeps an unhurt combatant unhurt, and refills a hurt
// one. Tuning the hp of a hurt combatant leaves the maximum alone, as long as that is high enough.
func (who subject) health(key string) dial {
	gauge := who.Game.HP(who.members[0])
	hurt := slices.ContainsFunc(who.members, func(u core.Unit) bool { return who.Game.HP(u).Now < who.Game.HP(u).Max })
	now := gauge.Max
	if key == "hp" {
		now = gauge.Now
	}
	most := min(256*max(now, 8), schema.MaxNumber)
	return dial{label: who.label(view.Term("field", key)), now: now, least: 1, most: most, commands: func(n int) []string {
		value := strconv.Itoa(n)
		switch {
		case !hurt:
			return []string{who.set(who.maxHPKey(), value)}
		case key == "hp" && n <= gauge.Max:
			return []string{who.set("hp", value)}
		}
		return []string{who.set("hp", strconv.Itoa(gauge.Max)), who.set(who.maxHPKey(), value)}
	}}
}

// Dials lists the enemies' numbers that are most often tuned: the selected one's, and then the toughest's.
func Dials(s *core.State, selected view.ID) (dials []view.Dial) {
	var enemies []subject
	for _, name := range subjectNames(s) {
		if who, err := findSubject(s, name); err == nil && who.members[0].Side() == view.Enemy {
			enemies = append(enemies, who)
		}
	}
	rank := func(who subject) int {
		if slices.ContainsFunc(who.members, func(u core.Unit) bool { return u.ID == selected }) {
			return schema.MaxNumber + 1
		}
		return s.Game.HP(who.members[0]).Max
	}
	slices.SortStableFunc(enemies, func(a, b subject) int { return rank(b) - rank(a) })
	for _, who := range enemies {
		fields := []string{who.maxHPKey(), "attack", "armor"}
		if who.members[0].Sheet.Common().Group != "" {
			fields = slices.Insert(fields, 0, "count")
		}
		for _, field := range fields {
			if d, err := who.dial(field); err == nil {
				dials = append(dials, view.Dial{Vary: who.name + "." + field, Label: d.label, Value: d.now})
			}
		}
	}
	return dials
}
