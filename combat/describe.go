package combat

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/clause"
	"engage/combat/internal/lazy"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A Power is one Double Cross power, on its way to being described. No method changes it.
type Power struct{ node *doc.Node }

var (
	// verdictKeys say how much of a power's text was read, which no longer matters once the GM has described it.
	verdictKeys = []string{"read", "unread"}
	// linkKeys name other parts of one stat block.
	linkKeys = []string{"weapon", "combine", "members"}
	// totalKeys are what a printed roll holds already, so that its note must not add them again (13.3).
	totalKeys = []string{"dice", "bonus", "critical", "critical_floor", "stat", "weapon"}
	// frameKeys say when, on whom and at what price a power is used, but not what it does.
	frameKeys = append([]string{"name", "timing", "level", "skill", "target", "range", "not_close", "cost", "hp_cost", "uses", "needs", "requires", "tags", "note"}, verdictKeys...)
)

// NamedPower returns a power of which nothing else is known.
func NamedPower(name string) Power { return Power{doc.NewMap().Set("name", doc.Text(name))} }

// Powers lists a combatant's powers.
func (s Snapshot) Powers(id view.ID) (powers []Power) {
	for _, fields := range s.powersField(id).Items {
		if node, err := schema.Node(view.Field{Kind: view.BlockField, Fields: fields}); err == nil {
			powers = append(powers, Power{node})
		}
	}
	return powers
}

func (s Snapshot) powersField(id view.ID) view.Field {
	for _, f := range s.Form(id) {
		if f.Key == "powers" {
			return f
		}
	}
	return view.Field{}
}

// WithPower returns a combatant's field of powers, for Edit, with this one in the place of any of its name. It
// also returns the power's index there.
func (s Snapshot) WithPower(id view.ID, p Power) (view.Field, int) {
	powers := s.powersField(id)
	i := slices.IndexFunc(powers.Items, func(fields []view.Field) bool { return p.IsCalled(fields[0].Value) })
	if i < 0 {
		i, powers.Items = len(powers.Items), append(powers.Items, nil)
	}
	powers.Items[i] = schema.Fill(powers.Fields, p.node)
	return powers, i
}

// Name returns the power's name.
func (p Power) Name() string { return p.node.TextAt("name") }

// IsCalled reports whether the power has this name, whatever its case and width.
func (p Power) IsCalled(name string) bool { return words.Same(p.Name(), name) }

// Note returns the power's text.
func (p Power) Note() string { return p.node.TextAt("note") }

// Fields lists what is known of the power, apart from its name and its text.
func (p Power) Fields() []view.Field {
	return givenFields(powerShapes(view.DX3), p.without("name", "note").without(verdictKeys...).node)
}

// HasMechanics reports whether using the power does more than charge its cost.
func (p Power) HasMechanics() bool { return len(p.without(frameKeys...).node.Items) > 0 }

// IsCombo reports whether the power is one character's finished combination, which is of no use in a library.
func (p Power) IsCombo() bool {
	return p.node.Get("check") != nil || p.node.Get("combine") != nil || p.node.Get("members") != nil
}

// Waits reports whether the GM has yet to say what the power does: it has no mechanics, or only part of its text
// was read (13.2).
func (p Power) Waits() bool {
	return !p.HasMechanics() || p.node.TextAt("read") == string(clause.Part)
}

// Shared writes the power for Library.Keep, without what belongs to one character.
func (p Power) Shared() string {
	return doc.Flow(p.without(slices.Concat(linkKeys, verdictKeys, []string{"level", "note"})...).node)
}

func (p Power) without(keys ...string) Power {
	own := &doc.Node{Kind: doc.Map, Items: slices.Clone(p.node.Items)}
	return Power{own.Remove(keys...)}
}

func (p Power) wordsAt(key string) (texts []string) {
	for _, item := range schema.Items(p.node.Get(key)) {
		texts = append(texts, item.Text)
	}
	return texts
}

// A Description is a power as a line of text leaves it.
type Description struct {
	Power
	Unread      []string // the pieces of the line that were not read
	Said        bool     // something was read, from the line or from the library
	FromLibrary bool     // the mechanics are the library's

	given *doc.Node // the fields that were read
}

// finalPool finds a combo's printed roll, such as 10dx7+5, as a word of its own.
var finalPool = lazy.Regexp(`(?i)(?:^|[\s　,、，])([\d０-９]+[dｄ][xｘ][-+@＋－＠\d０-９]*)(?:$|[\s　,、，])`)

// ownLevel matches the level at which this combatant has the power, which is no part of any power's text.
var ownLevel = lazy.Regexp(`^(?:lv\.?|level|レベル|等[級级]) ?(\d+)$`)

// CutCombo splits a finished combo, such as "Flurry 10dx7+5 attack 12", into its name and its description. Any
// other text is only a name.
func CutCombo(line string) (name, description string) {
	if at := finalPool().FindStringSubmatchIndex(line); at != nil && at[0] > 0 {
		return strings.TrimRight(line[:at[0]], " 　,、，:："), line[at[2]:]
	}
	return line, ""
}

// Describe reads a line that says what a power does, and adds that to what is known of it. The line may be the
// power's own note, which then yields to what the sheet has given. If neither has mechanics, the library's are taken.
func (l *Library) Describe(p Power, line string) Description {
	typed := line != p.Note()
	given, unread := p.readLine(line, typed)
	d := Description{Power: p.without(verdictKeys...), Unread: unread, given: doc.NewMap()}
	take := func(fields *doc.Node, replace bool) {
		for _, item := range fields.Items {
			if replace || d.node.Get(item.Key) == nil {
				d.node.Set(item.Key, item)
				d.given.Set(item.Key, item)
			}
		}
	}
	take(given, typed)
	d.Said = len(given.Items) > 0 || !typed && p.HasMechanics()
	if kept, ok := l.scope(games()[view.DX3]).Power(p.Name()); ok && !d.HasMechanics() && (len(unread) == 0 || !typed) {
		take(Power{kept}.without("aliases").node, false)
		d.Said, d.FromLibrary = true, true
	}
	if len(unread) > 0 && !strings.Contains(p.Note(), line) { // what was not read must not be lost
		d.node.Set("note", doc.Text(strings.TrimSpace(p.Note()+" "+line)))
	}
	return d
}

func (p Power) readLine(line string, typed bool) (fields *doc.Node, unread []string) {
	fields = doc.NewMap()
	context := clause.Context{Name: p.Name(), Timings: p.wordsAt("timing"), Skills: p.wordsAt("skill"), Target: p.node.TextAt("target"), Typed: typed}
	if at := finalPool().FindStringSubmatchIndex(line); at != nil && typed {
		// A finished combo's attack power holds its weapon's already (13.3).
		fields.Set("check", doc.Text(words.Fold(line[at[2]:at[3]]))).Set("weapon", doc.Text("none"))
		if context.Timings == nil {
			fields.Set("timing", doc.Text("major"))
		}
		if p.node.Get("range") == nil { // the rules assume this, and the GM should see that they do
			fields.Set("range", doc.Text("close"))
		}
		line = line[:at[0]] + ", " + line[at[1]:]
	}
	reading := clause.Read(line, context)
	for _, item := range reading.Fields.Items {
		if typed || p.node.Get("check") == nil || !slices.Contains(totalKeys, item.Key) {
			fields.Set(item.Key, item)
		}
	}
	for _, piece := range reading.Unread() {
		if level := ownLevel().FindStringSubmatch(words.Fold(piece)); level != nil && typed {
			fields.Set("level", doc.Text(level[1]))
		} else {
			unread = append(unread, piece)
		}
	}
	return fields, unread
}

// Check returns the first fault or warning that the machine has for the power, and whether it can be used all the
// same.
func (p Power) Check() (complaint view.Message, usable bool) {
	counters := doc.NewMap()
	for _, spent := range cmp.Or(p.node.Get("spends"), doc.NewMap()).Items {
		counters.Set(spent.Key, doc.Int(1))
	}
	block := doc.NewMap().Set("name", doc.Text("x")).Set("body", doc.Int(1)).Set("counters", counters)
	block.Set("powers", doc.NewList(p.without(linkKeys...).node))
	e, err := Read(doc.Format(encounterOf(view.DX3, block)), Options{})
	if err == nil && len(e.Notes) > 0 {
		return e.Notes[0].Message, true
	}
	return firstProblem(err), err == nil
}

func firstProblem(err error) view.Message {
	if problems, ok := errors.AsType[view.Problems](err); ok {
		return problems[0].Message
	} else if err != nil {
		return view.Text(err.Error())
	}
	return view.Message{}
}
