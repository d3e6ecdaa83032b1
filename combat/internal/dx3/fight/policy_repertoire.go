package fight

import (
	"cmp"
	"encoding/binary"
	"reflect"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
)

// These keep the work in proportion to the number of powers.
const (
	maxSeeds       = 8       // combos that are grown, of each kind
	maxParts       = 16      // powers in one combo, or used by one combatant at one cue
	maxRepertoires = 1 << 10 // kept for one combatant
)

// A repertoire is what one combatant can do in one situation. It leaves out statuses and timed modifiers.
type repertoire struct {
	attacks, counters, dodges, guards, aids []*tactic

	key      string // This identifies the situation.
	calm     unit
	barred   []string // the powers and weapons with no use left
	cues     cue      // of all the aids
	dodge    *dice.Distribution
	armor    int
	guard    int
	reach    int     // of its strongest attack
	threat   float64 // the worth of one of its turns
	fall     float64 // the worth of the turns that it would lose by falling
	weakness float64 // the HP that a typical attack costs it
	gains    map[*effect]gain
}

// A fighter is a combatant with its repertoire.
type fighter struct {
	unit
	can *repertoire
}

// A dossier holds what follows from a sheet, and the repertoire for each situation that has come up.
type dossier struct {
	sheet       *sheet
	cues        cue   // These are the cues that the timings of its powers allow.
	thresholds  []int // of erosion, at which a power changes
	limited     []*power.Power
	volatile    bool // a formula reads HP or erosion
	repertoires map[string]*repertoire
	last        *repertoire
}

// dossier returns the combatant's dossier. It checks that the sheet is the same, because a summoned combatant's ID may
// be someone else's in the next fight.
func (p *policy) dossier(u unit) *dossier {
	for int(u.id) >= len(p.dossiers) {
		p.dossiers = append(p.dossiers, nil)
	}
	d := p.dossiers[u.id]
	if d == nil || d.sheet != u.sheet && !reflect.DeepEqual(d.sheet, u.sheet) {
		d = newDossier(u.sheet)
		p.dossiers[u.id] = d
	}
	d.sheet = u.sheet
	return d
}

func newDossier(s *sheet) *dossier {
	d := &dossier{repertoires: map[string]*repertoire{}}
	for i := range s.Powers {
		own := &s.Powers[i]
		if len(own.Timing) == 0 && len(own.Combine) == 0 {
			d.cues |= timingCues[power.AtAuto]
		}
		for _, t := range own.Timing {
			d.cues |= timingCues[t]
		}
		d.thresholds = append(d.thresholds, own.Needs)
		for j := range own.Bands {
			d.thresholds = append(d.thresholds, own.Bands[j].From)
		}
		if own.Uses.Per != "" || len(own.Spends) > 0 || own.Requires != nil {
			d.limited = append(d.limited, own)
		}
		d.volatile = d.volatile || own.IsVolatile()
	}
	slices.Sort(d.thresholds)
	d.thresholds = slices.Compact(d.thresholds)
	return d
}

// usedUp reports whether u has no use of a power left, or too little of a counter that it spends, or fails
// its conditions on the user or the round.
func (p *policy) usedUp(u unit, own *power.Power) bool {
	for key, limit := range own.Limits {
		if spent := u.Spent[key]; spent > 0 && spent >= p.lull.mostUses(u, own, limit) {
			return true
		}
	}
	return u.lacks(own.Spends) || circumstances{fight: p.fight, user: u}.unmet(power.Requirement{Power: own.Name, Conditions: own.At(u.Erosion).Requires}) != nil
}

func (u unit) lacks(spends []core.Quantity) bool {
	return len(spends) > 0 && core.Unit{ID: u.id, Sheet: u.sheet, Condition: u.condition}.Shortfall(spends) != nil
}

// situation writes down all that a repertoire depends on besides the sheet. The result is valid until the next call.
func (p *policy) situation(u unit, d *dossier) []byte {
	key := p.key[:0]
	numbers := func(all ...int) {
		for _, n := range all {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	names := func(all ...string) {
		for _, name := range all {
			key = append(append(key, name...), 0)
		}
		key = append(key, 0)
	}
	table := p.lull.erosionTable(u)
	passed, _ := slices.BinarySearch(d.thresholds, u.Erosion+1)
	numbers(table.Dice(u.Erosion) + table.Levels(u.Erosion) + passed)
	if d.volatile {
		numbers(u.HP, u.MaxBonus, u.Erosion)
	}
	for i := range u.Mods {
		if m := &u.Mods[i]; changesLevel(*m) {
			numbers(m.Amount)
			names(m.Only...)
		}
	}
	for _, own := range d.limited {
		numbers(core.OneIf(p.usedUp(u, own)))
	}
	for i := 0; i < len(u.Weapons) && len(u.Counters) > 0; i++ {
		numbers(core.OneIf(u.lacks(u.Weapons[i].Spends)))
	}
	if len(u.Vehicle)+len(u.Swapped)+len(u.Destroyed)+len(u.Made) > 0 {
		names(u.Vehicle)
		names(u.Swapped...)
		names(u.Destroyed...)
	}
	for _, made := range u.Made {
		if w := made.Weapon; w != nil {
			names(w.Name, string(w.Skill), string(w.Range))
			numbers(w.Accuracy, w.Attack, w.Guard, core.OneIf(w.NotClose))
		} else {
			names(made.Armor.Name)
			numbers(made.Armor.Armor, made.Armor.Dodge)
		}
	}
	p.key = key
	return key
}

// changesLevel reports whether a modifier alters the powers themselves, so that tactics must be built again.
func changesLevel(m core.Mod) bool { return m.Stat == power.ModLevel }

func (p *policy) fighter(id view.ID) fighter { return p.rate(p.who(id)) }

func (p *policy) rate(u unit) fighter {
	d := p.dossier(u)
	if key := p.situation(u, d); d.last == nil || d.last.key != string(key) {
		if d.last = d.repertoires[string(key)]; d.last == nil {
			if len(d.repertoires) >= maxRepertoires {
				clear(d.repertoires)
			}
			d.last = p.newRepertoire(u, d)
			d.last.key = string(key)
			d.repertoires[d.last.key] = d.last
		}
	}
	return fighter{u, d.last}
}

func (p *policy) newRepertoire(u unit, d *dossier) *repertoire {
	r := &repertoire{gains: map[*effect]gain{}}
	calm := &condition{HP: dice.MaxNumber, Erosion: u.Erosion, Vehicle: u.Vehicle}
	calm.Swapped, calm.Destroyed, calm.Made = slices.Clone(u.Swapped), slices.Clone(u.Destroyed), slices.Clone(u.Made)
	if d.volatile {
		calm.HP, calm.MaxBonus = u.HP, u.MaxBonus
	}
	for _, m := range u.Mods {
		if changesLevel(m) {
			calm.Mods = append(calm.Mods, m)
		}
	}
	r.calm = unit{u.id, u.sheet, calm}
	for _, own := range d.limited {
		if p.usedUp(u, own) {
			r.barred = append(r.barred, own.Name)
		}
	}
	for i := range u.Weapons {
		if u.lacks(u.Weapons[i].Spends) {
			r.barred = append(r.barred, u.Weapons[i].Name)
		}
	}
	u, powers := r.calm, u.powerNames()
	r.attacks = p.attacksOf(u, r)
	r.counters = p.combos(r, powers, powers, func(names []string) *tactic { return p.strike(u, forCounter, names) })
	r.dodges = p.combos(r, powers, powers, func(names []string) *tactic { return p.dodgeBy(u, names) })
	r.guards = p.combos(r, powers, powers, func(names []string) *tactic { return p.guardBy(u, names) })
	r.aids = p.combos(r, powers, powers, func(names []string) *tactic { return p.aidBy(u, names) })
	for _, k := range r.aids {
		r.cues |= k.cues
	}
	r.dodge, r.armor, r.guard = p.usualDodge(p.lull, u), p.lull.armor(u, deed{}), p.lull.guardValue(u, stake{})
	r.threat, r.reach = p.threat(u, r.attacks)
	r.fall, r.weakness = r.threat, p.weakness(u)
	if p.lull.resurrectDice(u) == 0 {
		r.fall *= horizon - 1
	}
	return r
}

func (p *policy) attacksOf(u unit, r *repertoire) []*tactic {
	return p.combos(r, append(u.itemNames(), bareHands.Name), u.powerNames(), func(names []string) *tactic { return p.strike(u, forAttack, names) })
}

// usualDodge returns the scores of u's dodge when it uses no power.
func (p *policy) usualDodge(f fight, u unit) *dice.Distribution {
	if u.Evasion != nil {
		return p.odds.Of(dice.D10(0, f.evasion(u)))
	}
	return p.odds.Of(f.plainDodge(u).Pool)
}

// A builder makes one kind of tactic from names of powers and weapons. It returns nil if they make none.
type builder func(names []string) *tactic

// combos lists each seed that is a tactic by itself, and the combos made by adding companions to the best seed of each sort.
func (p *policy) combos(r *repertoire, seeds, companions []string, kind builder) (all []*tactic) {
	build := func(names []string) *tactic {
		if p.playout.Stopped() {
			return nil
		}
		k := kind(names)
		if k == nil || k.armed && k.weapon != nil && slices.Contains(r.barred, k.weapon.Name) ||
			slices.ContainsFunc(k.used(), func(own *power.Power) bool { return slices.Contains(r.barred, own.Name) }) {
			return nil
		}
		return k
	}
	seen := map[string]bool{}
	keep := func(k *tactic) {
		if key := k.makeUp(); !seen[key] {
			seen[key], all = true, append(all, k)
		}
	}
	for _, name := range seeds {
		if k := build([]string{name}); k != nil {
			keep(k)
		}
	}
	var grown []*tactic
	for _, k := range slices.SortedStableFunc(slices.Values(all), func(a, b *tactic) int { return cmp.Compare(b.merit, a.merit) }) {
		if len(grown) < maxSeeds && k.stacks() && !slices.ContainsFunc(grown, k.resembles) {
			grown = append(grown, k)
			grow(k, companions, build, keep)
		}
	}
	return all
}

// makeUp returns a key that is equal for two tactics with the same powers and weapon.
func (k *tactic) makeUp() string {
	names := make([]string, 0, len(k.parts)+1)
	for _, own := range k.parts {
		names = append(names, own.Name)
	}
	if slices.Sort(names); k.weapon != nil {
		names = append(names, k.weapon.Name)
	}
	return strings.Join(names, "\n")
}

// resembles reports whether two tactics would give much the same combos when companions are added.
func (k *tactic) resembles(other *tactic) bool {
	return k.cues == 0 && k.skill == other.skill && k.Aim == other.Aim && k.rangeOf() == other.rangeOf() && (k.weapon == nil) == (other.weapon == nil) &&
		(k.weapon == nil || k.weapon.Name == other.weapon.Name)
}

// grow adds companions to a seed, those that give most for their price first. It keeps each stage, and the
// whole combo without each one name, so that the policy can choose among them in play.
func grow(seed *tactic, companions []string, build builder, keep func(*tactic)) {
	with := func(k *tactic, name string) *tactic {
		if slices.Contains(k.names, name) {
			return nil
		}
		more := build(append(slices.Clip(k.names), name))
		if more == nil || more.merit <= k.merit || more.hostile != k.hostile || more.breadth() < k.breadth() || more.rangeOf() < k.rangeOf() {
			return nil
		}
		return more
	}
	var pairs []*tactic
	for _, name := range companions {
		if k := with(seed, name); k != nil {
			pairs = append(pairs, k)
		}
	}
	bargain := func(k *tactic) float64 { return (k.merit - seed.merit) / (max(0, k.price-seed.price) + erosionPrice) }
	slices.SortStableFunc(pairs, func(a, b *tactic) int { return cmp.Compare(bargain(b), bargain(a)) })
	whole := seed
	for _, pair := range pairs {
		if len(whole.parts) >= maxParts {
			break
		}
		if k := with(whole, pair.names[1]); k != nil {
			whole = k
			keep(k)
		}
	}
	for i := 0; i < len(whole.names) && len(whole.names) > 2; i++ {
		if k := build(slices.Delete(slices.Clone(whole.names), i, i+1)); k != nil {
			keep(k)
		}
	}
}
