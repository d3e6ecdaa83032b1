package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

type (
	guardFunc func(fight, *core.Call) core.Effect
	guideFunc func(fight, *core.Guide) string
)

func verb(group view.Group, seat core.Licence, name, usage string, guard guardFunc, guide guideFunc) core.Verb {
	v := core.Verb{Name: name, Usage: usage, Group: group, Seat: seat, Anytime: group == view.EditGroup}
	v.Guard = func(c *core.Call) core.Effect { return guard(fight{c.Draft}, c) }
	if guide != nil {
		v.Guide = func(g *core.Guide) string { return guide(fight{g.Draft}, g) }
	}
	return v
}

func anytime(v core.Verb) core.Verb {
	v.Anytime = true
	return v
}

// verbs is the table of what is legal in Infinite Horror.
func verbs() []core.Verb {
	const (
		flow, act, react, special, edit = view.FlowGroup, view.ActionGroup, view.ReactionGroup, view.SpecialGroup, view.EditGroup
		circumstances                   = " [with CIRCUMSTANCES|±N]"
	)
	var ( // what a player's seat may do
		gm       = core.Licence{}
		own      = core.Licence{Granted: true}
		ownStep  = core.Licence{Granted: true, If: core.IsAwaited}
		ownRoll  = core.Licence{Granted: true, Reserved: []string{together}}
		ownBlow  = core.Licence{Granted: true, ForCards: core.Strings(grades)}
		ownSneak = core.Licence{Granted: true, Reserved: []string{"seen"}}
		ownLook  = core.Licence{Granted: true, Reserved: []string{"with"}}
	)
	return []core.Verb{
		verb(flow, ownStep, "next", "", fight.next, nil),
		verb(flow, gm, "fight", "[INSTIGATOR] [together]", fight.startFight, fight.guideFight),
		verb(flow, ownRoll, "initiative", "[together]", fight.joinFight, fight.guideInitiative),
		verb(flow, gm, "enter", "NAMES [at PLACE]", fight.enter, fight.guideEnter),
		verb(flow, gm, "end", "", fight.end, nil),

		verb(act, ownBlow, "attack", "TARGET|at PLACE [with WEAPON] [GRADE]", fight.attack, orStartingFight(fight.guideAttack)),
		verb(act, ownBlow, "cast", "POWER on TARGET|at PLACE [radius N] [GRADE]", fight.cast, fight.guideCast),
		verb(act, own, "move", "[toward] PLACE [fast]", countingContests(fight.move), fight.guideMove),
		verb(act, own, string(opened), "DOOR", handleDoor(opened), handleDoorGuide(opened)),
		verb(act, own, string(shut), "DOOR", handleDoor(shut), handleDoorGuide(shut)),
		verb(act, ownSneak, "sneak", "[from NAMES|toward PLACE] [seen NAMES|none]", fight.sneak, fight.guideSneak),
		verb(act, own, "unsneak", "", fight.unsneak, bareGuide("unsneak")),
		verb(act, gm, "party", partyUsage, countingContests(fight.party), fight.guideParty),
		verb(act, own, "cloak", "[CONCEALMENT] on|off", fight.cloak, fight.guideCloak),
		verb(act, ownLook, string(searching), "[TARGET]"+circumstances, lookGuard(searching), lookGuide(searching)),
		verb(act, ownLook, string(listening), "[TARGET]"+circumstances, lookGuard(listening), lookGuide(listening)),
		verb(act, ownLook, string(smelling), "[TARGET]"+circumstances, lookGuard(smelling), lookGuide(smelling)),
		verb(act, own, "defend", "", fight.defend, bareGuide("defend")),
		verb(act, ownBlow, "charge", "TARGET [with WEAPON] [GRADE]", fight.charge, armedGuide("charge", unit.meleeWeapons)),
		verb(act, ownBlow, "allout", "TARGET [with WEAPON] [GRADE]", fight.allOut, armedGuide("allout", unit.meleeWeapons)),
		verb(act, ownBlow, "burst", "TARGET [with WEAPON] [GRADE]", fight.burst, armedGuide("burst", unit.burstWeapons)),
		verb(act, own, "grapple", "TARGET", fight.grapple, fight.guideGrapple),
		verb(act, own, "escape", "", fight.escape, bareGuide("escape")),
		verb(act, own, "release", "[TARGET]", fight.release, fight.guideRelease),
		verb(act, own, "aim", "TARGET [full]", fight.takeAim, fight.guideAim),
		verb(act, own, "parry", "[N]", fight.parry, fight.guideParry),
		verb(act, own, "delay", "N", fight.delay, fight.guideDelay),
		verb(act, own, "drop", "", fight.drop, fight.guideDrop),
		verb(act, own, "stand", "", fight.stand, bareGuide("stand")),
		verb(act, own, "aid", "TARGET", fight.aid, fight.guideAid),
		verb(act, own, "spend", "standard|move|swift", fight.spend, fight.guideSpend),

		verb(react, gm, "contest", "[TARGET|all]"+circumstances, fight.rollOwed, fight.guideContest),
		verb(react, own, "willpower", "attack|defence", fight.willpower, fight.guideWillpower),

		verb(special, gm, "expose", "NAME to NAMES|all [auto]", fight.expose, fight.guideExpose),
		verb(special, gm, "obscure", "NAME from NAMES|all", fight.obscure, fight.guideObscure),
		verb(special, gm, "cue", "NAME noise|odor", fight.giveCue, fight.guideCue),
		verb(special, gm, "dark", "on|off", fight.dark, fight.guideDark),
		verb(special, gm, "block", "OBSERVER TARGET on|off", fight.block, fight.guideBlock),
		anytime(verb(special, gm, "locate", "OBSERVER TARGET precise|vague|unlocated|auto", fight.locate, fight.guideLocate)),
		anytime(verb(special, own, "check", "[ATTRIBUTE+]SKILL [with SPECIALTY]|SAVE [vs N]", fight.check, fight.guideCheck)),
		anytime(verb(special, own, "save", "fortitude|reflex|will [vs N]", fight.rollSave, fight.guideSave)),

		verb(edit, gm, "face", "NAME PLACE|off", fight.face, fight.guideFace),
		verb(edit, gm, "door", doorUsage, fight.door, fight.guideDoor),
		verb(edit, gm, "terrain", terrainUsage, fight.terrain, fight.guideTerrain),
		verb(edit, gm, "invisible", "NAMES [NATURE] [TIER] | NAMES off", fight.turnInvisible, fight.guideInvisible),
		verb(edit, gm, "hurt", "NAMES N [bashing|lethal|aggravated]", fight.hurt, fight.guideHurt),
		verb(edit, gm, "afflict", "NAMES KIND N", fight.afflict, fight.guideAfflict),
		verb(edit, gm, "heal", "NAMES N [bashing|lethal|aggravated]", fight.heal, fight.guideHeal),
	}
}
