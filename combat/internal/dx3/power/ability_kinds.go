package power

import (
	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
)

// An ability is one thing that a power can do. Its row is all that files, forms, bands, combos, the
// pending attack, the odds, the screen and the forecast know of it.
type ability struct {
	key    string
	shape  view.Field
	read   func(r *schema.Reader, n *doc.Node, into *Traits)
	write  func(from *Traits) *doc.Node
	stated func(t *Traits) bool
	copy   func(to, from *Traits)
	off    *doc.Node // how a band says that it turns the ability off

	// The rest may be nil.
	add      func(k *Totals, t *Traits) // called only where the ability is stated
	formulas func(t *Traits) []dice.Formula
	say      func(line *Facts, k *Totals)
	rides    bool // The ability is listed on an attack too. The others show in the attack's pool and power.
}

func newAbility[V any](key string, codec schema.Codec[V], place func(*Traits) *V, stated func(*Traits) bool) ability {
	field := schema.At(key, codec, place)
	return ability{
		key: key, shape: field.Shape, read: field.Read, write: field.Write, stated: stated, off: doc.NewList(),
		copy: func(to, from *Traits) { *place(to) = *place(from) },
	}
}

// single is an ability with one value, which is stated unless it is zero.
func single[V comparable](key string, codec schema.Codec[V], place func(*Traits) *V) ability {
	var zero V
	a := newAbility(key, codec, place, func(t *Traits) bool { return *place(t) != zero })
	if codec.Shape.Kind != view.BlockField {
		a.off = doc.Text("false")
	}
	return a
}

func several[V any](key string, codec schema.Codec[[]V], place func(*Traits) *[]V) ability {
	return newAbility(key, codec, place, func(t *Traits) bool { return len(*place(t)) > 0 })
}

func formulaAbility(key string, withDice bool, place func(*Traits) *dice.Formula) ability {
	return newAbility(key, formulaCodec(withDice), place, func(t *Traits) bool { return !place(t).IsZero() }).
		holding(func(t *Traits) []dice.Formula { return []dice.Formula{*place(t)} })
}

// diceless is an ability whose value is a formula without dice.
func diceless(key string, place func(*Traits) *dice.Formula) ability {
	return formulaAbility(key, false, place)
}

// number is a formula that adds up in a combo, and is worded as a modifier to stat.
func number(key string, stat core.ModStat, place func(*Traits) *dice.Formula, total func(*Totals) *int) ability {
	return diceless(key, place).
		adding(func(k *Totals, t *Traits) { *total(k) += k.Eval.Number(*place(t)) }).
		worded(func(line *Facts, k *Totals) {
			line.Add(*total(k) != 0, "label.mod", view.Term("mod", stat), view.Number(*total(k)))
		})
}

// rollable is a formula that may hold dice, and adds up in a combo. Phrase words the sum, unless it is empty.
func rollable(key string, place func(*Traits) *dice.Formula, total func(*Totals) *dice.Pool, phrase string) ability {
	a := formulaAbility(key, true, place).
		adding(func(k *Totals, t *Traits) { *total(k) = Plus(*total(k), k.Eval.Sum(*place(t))) })
	if phrase == "" {
		return a
	}
	return a.worded(func(line *Facts, k *Totals) { line.Pool(phrase, *total(k)) })
}

// flag is an ability that a combo has if any of its powers does.
func flag(key string, place func(*Traits) *bool, total func(*Totals) *bool, phrase string) ability {
	return single(key, schema.Flag(), place).
		adding(func(k *Totals, _ *Traits) { *total(k) = true }).
		worded(func(line *Facts, k *Totals) { line.Add(*total(k), phrase) })
}

func (a ability) adding(add func(k *Totals, t *Traits)) ability {
	a.add = add
	return a
}

func (a ability) alsoAdding(more func(k *Totals)) ability {
	add := a.add
	return a.adding(func(k *Totals, t *Traits) {
		add(k, t)
		more(k)
	})
}

// holding names the formulas in the ability's value, so that they are tried when a file is read.
func (a ability) holding(formulas func(t *Traits) []dice.Formula) ability {
	a.formulas = formulas
	return a
}

func (a ability) worded(say func(line *Facts, k *Totals)) ability {
	a.say = say
	return a
}

// asRider marks the ability as one that is listed in the description of an attack too.
func (a ability) asRider() ability {
	a.rides = true
	return a
}

// abilityFields returns the abilities as the fields of something that holds traits.
func abilityFields[T any](of func(*T) *Traits) schema.Fields[T] {
	fields := make(schema.Fields[T], len(abilities))
	for i, a := range abilities {
		fields[i] = schema.Field[T]{
			Shape: a.shape,
			Read:  func(r *schema.Reader, n *doc.Node, into *T) { a.read(r, n, of(into)) },
			Write: func(from *T) *doc.Node { return a.write(of(from)) },
		}
	}
	return fields
}

func (t *Traits) formulas() (all []dice.Formula) {
	for i := range abilities {
		if a := &abilities[i]; a.formulas != nil && a.stated(t) {
			all = append(all, a.formulas(t)...)
		}
	}
	return all
}
