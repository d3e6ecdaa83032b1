package fight

import (
	"engage/combat/view"
	"engage/rules/horror"
)

// flatFooted reports whether a defender is caught unprepared, and so loses its agile defences (6.5).
func (f fight) flatFooted(defender, attacker unit) bool {
	return !defender.Alert || defender.Is(surprised) || defender.helpless() || f.located(defender, attacker) != horror.Precise
}

// protectionAgainst sums a combatant's defences by group, before anything strips them (8.3).
func (u unit) protectionAgainst(ranged bool) horror.Protection {
	p := horror.Protection{Agile: u.baseDefence(), Solid: max(u.armor().against(ranged)+u.Mod(armorMod), 0)}
	if u.Is(defending) {
		p.Agile *= 2
	}
	addProtection(&p, blockDefence, u.Mod(parryMod))
	addProtection(&p, coverDefence, u.proneCover(ranged))
	for _, entry := range u.Protection {
		addProtection(&p, entry.Kind, entry.against(ranged))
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
	default:
		p.Other += dice
	}
}

// pierceOf is the pierce that counts against a combatant (8.3).
func (u unit) pierceOf(with *impact) int { return max(with.Pierce-u.AntiPierce, 0) }

// A defenceSum is a target's defences against one strike, and what the strike takes from them.
type defenceSum struct {
	whole    horror.Protection
	stripped horror.Stripping
}

// addDefence puts a target's defence into the strike (5.2, 6.5, 6.6, 8.3).
func (f fight) addDefence(k *strike, target unit) {
	attacker := k.who
	k.target, k.assumedDefence = target, target.IsCard()
	if f.invisibleTo(target, attacker) {
		k.add(horror.InvisibleAttackDice, "horror.part_invisible")
	}
	flat := f.flatFooted(target, attacker)
	k.note(flat, "horror.part_flat", 0)
	secret := f.IsStandIn(target.id)
	k.note(secret, "authority.part_secret_defence", 0)
	k.note(!secret && !flat && target.IsCard() && target.Defence == nil, "horror.part_assumed", 0)
	k.defence = defenceSum{target.protectionAgainst(k.ranged), horror.Stripping{
		Agile: target.ThisRound.Attacks + target.hindrance(fromDefence) +
			horror.Velocity(k.with.Velocity, attacker.metresTo(target), k.with.PointBlank),
		Pierce: target.pierceOf(&k.with),
		Dispel: k.with.Dispel,
	}}
	if flat {
		k.defence.whole.Agile = 0
	}
	f.allowForGrapples(k)
	k.takeOff(k.defence.whole.Less(k.defence.stripped))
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
	if len(k.target.Protection) > 0 {
		agile, solid = "blocks.part_agile", "blocks.part_solid"
	}
	k.add(-left.Agile, agile)
	k.add(-left.Solid, solid)
	k.add(-left.Other, "blocks.part_other")
	k.add(-left.Cover, "blocks.part_cover")
	k.add(left.Agile+left.Solid+left.Other+left.Cover-left.Total(), "blocks.part_negative")
}

// logDefence shows the GM the sum of a defence that has more to it than base defence and armor.
func (f fight) logDefence(k *strike) {
	target, whole := k.target, k.defence.whole
	if f.Quiet || target.id == 0 {
		return
	}
	if whole.Cover+whole.Negative+len(target.Protection)+target.AntiPierce+target.hindrance(fromDefence) == 0 &&
		target.Mod(parryMod) == 0 && target.RangedArmor == nil {
		return
	}
	left := whole.Less(k.defence.stripped)
	var groups []view.Message
	group := func(name view.Message, whole, left int) {
		switch {
		case left < whole:
			groups = append(groups, view.Say("blocks.sum_stripped", name, view.Number(whole), view.Number(whole-left)))
		case whole != 0:
			groups = append(groups, view.Say("label.ranked", name, view.Number(whole)))
		}
	}
	group(view.Say("blocks.agile"), whole.Agile, left.Agile)
	group(view.Say("blocks.solid"), whole.Solid, left.Solid)
	group(view.Say("blocks.other"), whole.Other, left.Other)
	group(view.Say("blocks.cover"), whole.Cover, left.Cover)
	group(view.Say("blocks.negative"), -whole.Negative, -whole.Negative)
	if len(groups) > 0 {
		f.LogGM("blocks.log_defence", target.Said(), view.Number(left.Total()), view.List(groups...))
	}
}
