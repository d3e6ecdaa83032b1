package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// flatFooted reports whether a defender is caught unprepared, and so loses its agile defences (6.5).
func (f fight) flatFooted(defender, attacker unit) bool {
	return defender.unready() || defender.helpless() || f.located(defender, attacker) != horror.Precise
}

// unready reports whether the unit is flat-footed because the fight has only just begun (6.5, 12.9).
func (u unit) unready() bool {
	if !u.Alert {
		return !u.immuneTo(immuneFlatFooted, nil)
	}
	return u.Is(surprised)
}

// A defenceTerm is one term in the sum of a defence.
type defenceTerm struct {
	protection
	legendary bool // an attribute gives it (12.1)
}

// restDefence is what a final defence has beyond its parts (12.6). It is a control character, which no sheet's word can be.
const restDefence = "\x01"

// defenceTerms lists what a combatant's defence is made of as it stands now. Some terms may be 0.
func (u unit) defenceTerms(into []defenceTerm) []defenceTerm {
	add := func(kind protectionKind, dice split, legendary bool) {
		into = append(into, defenceTerm{protection{kind, dice}, legendary})
	}
	add(baseDefence, evenly(u.standingBase()), false)
	add(armorDefence, u.armor(), false)
	if u.Defence == nil { // a given defence has them in it already (12.2)
		add(dodgeDefence, evenly(u.legendary(dexterity)), true)
		add(insightDefence, evenly(u.legendary(perception)), true)
	}
	for _, entry := range u.Protection {
		add(entry.Kind, entry.split, false)
	}
	if u.FinalDefence != nil {
		rest := *u.FinalDefence
		for _, term := range into {
			rest = split{rest.Melee - term.Melee, rest.Ranged - term.Ranged}
		}
		add(restDefence, rest, false)
	}

	// What play changes is no part of the standing total.
	base, armor, more := &into[0], &into[1], u.Mod(armorMod)
	base.split = evenly(u.baseDefence() * (1 + core.OneIf(u.Is(defending))))
	armor.split = split{max(armor.Melee+more, 0), max(armor.Ranged+more, 0)}
	add(blockDefence, evenly(u.Mod(parryMod)), false)
	add(coverDefence, u.proneCover(), false)
	return into
}

// protectionAgainst sums a combatant's defences by group, before anything strips them (8.3).
func (u unit) protectionAgainst(ranged bool) (p horror.Protection) {
	var room [12]defenceTerm // a forecast asks this for every attack that it weighs, so it must not allocate
	for _, term := range u.defenceTerms(room[:0]) {
		addProtection(&p, term.Kind, term.against(ranged))
	}
	return p
}

func addProtection(p *horror.Protection, kind protectionKind, dice int) {
	if dice < 0 {
		p.Negative -= dice
		return
	}
	switch kind {
	case baseDefence, dodgeDefence, blockDefence, insightDefence:
		p.Agile += dice
	case armorDefence, shieldDefence, naturalDefence:
		p.Solid += dice
	case coverDefence:
		p.Cover += dice
	case restDefence:
		p.Rest += dice
	default:
		p.Other += dice
	}
}

// pierceOf is the pierce that counts against a combatant (8.3).
func (u unit) pierceOf(with *impact) int { return max(with.Pierce-u.AntiPierce, 0) }

// wearAgainst is what earlier attacks in the round have taken from the agile group (6.6, 12.9).
func (u unit) wearAgainst(with *impact) int {
	if u.ThisRound.Attacks == 0 || u.immuneTo(immuneWear, with.Traits) {
		return 0
	}
	return u.ThisRound.Attacks
}

// defenceOfKinds sums some kinds of a combatant's defence, before anything strips them.
func (u unit) defenceOfKinds(ranged bool, kinds ...protectionKind) (dice int) {
	for _, term := range u.defenceTerms(nil) {
		if slices.Contains(kinds, term.Kind) {
			dice += max(term.against(ranged), 0)
		}
	}
	return dice
}

// A defenceSum is a target's defences against one strike, and what the strike takes from them.
type defenceSum struct {
	whole    horror.Protection
	stripped horror.Stripping
	flat     bool
}

// addDefence puts a target's defence into the strike (5.2, 6.5, 6.6, 8.3).
func (f fight) addDefence(k *strike, target unit) {
	attacker := k.who
	k.target, k.assumedDefence = target, target.IsCard() && target.FinalDefence == nil
	if k.fixed != nil { // there are no dice for a defence to take
		return
	}
	if k.again != 0 && k.again < horror.UsualAgain && target.immuneTo(immuneAgain, k.with.Traits) {
		k.again = 0
		k.note(true, "horror.part_no_again", 0)
	}
	if f.invisibleTo(target, attacker) {
		k.add(horror.InvisibleAttackDice, "horror.part_invisible")
	}
	flat := f.flatFooted(target, attacker)
	k.note(flat, "horror.part_flat", 0)
	secret := f.IsStandIn(target.id)
	k.note(secret, "authority.part_secret_defence", 0)
	k.note(!secret && !flat && k.assumedDefence && target.Defence == nil, "horror.part_assumed", 0)
	k.defence = defenceSum{target.protectionAgainst(k.ranged), horror.Stripping{
		Agile: target.wearAgainst(&k.with) + target.hindrance(fromDefence) +
			horror.Velocity(max(k.with.Velocity-target.AntiVelocity, 0), attacker.metresTo(target), k.with.PointBlank),
		Pierce: target.pierceOf(&k.with),
		Dispel: k.with.Dispel,
	}, flat}
	if flat {
		k.defence.whole.Agile = 0
	}
	f.allowForGrapples(k)
	k.takeOff(k.defence.whole.Less(k.defence.stripped))
	if attacker.SizeAttack {
		k.add(max(attacker.size()-target.size(), 0), "horror.part_size_attack")
	}
	if target.SizeDefence {
		k.add(min(attacker.size()-target.size(), 0), "horror.part_size_defence")
	}
	k.add(-target.Mod(defenceMod), "horror.part_defence_mod")
	if f.invisibleTo(attacker, target) {
		k.add(-horror.InvisibleDefence, "horror.part_invisible_target")
	}
	if target.WillDefence {
		k.add(-horror.WillpowerDice, "horror.part_their_willpower")
	}
	if !flat {
		k.bonusDefence = target.defenceBonus()
		k.note(k.bonusDefence > 0, "horror.part_shield", k.bonusDefence)
	}
	k.noteReductions()
}

// takeOff takes what is left of the defences off the pool, group by group.
func (k *strike) takeOff(left horror.Protection) {
	agile, solid := "horror.part_defence", "horror.part_armor"
	if k.explained && !k.target.hasPlainDefence() {
		agile, solid = "blocks.part_agile", "blocks.part_solid"
	}
	k.add(-left.Agile, agile)
	k.add(-left.Solid, solid)
	k.add(-left.Other, "blocks.part_other")
	k.add(-left.Cover, "blocks.part_cover")
	k.add(-left.Rest, "blocks.part_rest")
	k.add(left.Agile+left.Solid+left.Other+left.Cover+left.Rest-left.Total(), "blocks.part_negative")
}

// hasPlainDefence reports whether there is no more to the unit's defence than base defence and armor.
func (u unit) hasPlainDefence() bool {
	return !slices.ContainsFunc(u.defenceTerms(nil), func(term defenceTerm) bool {
		return term.Kind != baseDefence && term.Kind != armorDefence && term.split != split{}
	})
}

// logDefence shows the GM the sum of a defence, unless the attack's own sum says it all: each term, and then each loss.
func (f fight) logDefence(k *strike) {
	if f.Quiet || k.target.id == 0 || k.fixed != nil {
		return
	}
	target, sum := k.target, k.defence
	var terms []view.Message
	for _, term := range target.defenceTerms(nil) {
		if dice := term.against(k.ranged); dice != 0 {
			terms = append(terms, view.Say("label.ranked", term.said(), view.Number(dice)))
		}
	}
	left, stripped := target.protectionAgainst(k.ranged), false
	lose := func(group *int, dice int, key string) {
		if dice = min(dice, *group); dice > 0 {
			*group, stripped = *group-dice, stripped || key != "blocks.less_flat"
			terms = append(terms, view.Say(key, view.Number(-dice)))
		}
	}
	if sum.flat {
		lose(&left.Agile, left.Agile, "blocks.less_flat")
	}
	lose(&left.Agile, left.Agile-sum.whole.Agile, "blocks.less_grapple")
	lose(&left.Solid, left.Solid-sum.whole.Solid, "blocks.less_grapple")
	attacks, points := target.wearAgainst(&k.with), target.hindrance(fromDefence)
	lose(&left.Agile, attacks, "blocks.less_attacks")
	lose(&left.Agile, points, "blocks.less_points")
	lose(&left.Agile, sum.stripped.Agile-attacks-points, "blocks.less_velocity")
	lose(&left.Solid, sum.stripped.Pierce, "blocks.less_pierce")
	lose(&left.Other, sum.stripped.Dispel, "blocks.less_dispel")
	if len(terms) > 0 && (stripped || !target.hasPlainDefence()) {
		f.LogGM("blocks.log_defence", target.Said(), view.Number(left.Total()), view.List(terms...))
	}
}
