package horrorfight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

type (
	guardFunc func(fight, *core.Call) core.Effect
	guideFunc func(fight, *core.Guide) string
)

func verb(group view.Group, name, usage string, guard guardFunc, guide guideFunc) core.Verb {
	v := core.Verb{Name: name, Usage: usage, Group: group, Anytime: group == view.EditGroup}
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
	return []core.Verb{
		verb(flow, "next", "", fight.next, nil),
		verb(flow, "fight", "[INSTIGATOR] [together]", fight.startFight, fight.guideFight),
		verb(flow, "initiative", "[together]", fight.joinFight, fight.guideInitiative),
		verb(flow, "enter", "NAMES [at PLACE]", fight.enter, fight.guideEnter),
		verb(flow, "end", "", fight.end, nil),

		verb(act, "attack", "TARGET|at PLACE [with WEAPON] [GRADE]", fight.attack, fight.guideAttack),
		verb(act, "cast", "POWER on TARGET|at PLACE [radius N] [GRADE]", fight.cast, fight.guideCast),
		verb(act, "move", "[toward] PLACE [fast]", fight.move, fight.guideMove),
		verb(act, "sneak", "[from NAMES|toward PLACE] [seen NAMES|none]", fight.sneak, fight.guideSneak),
		verb(act, "unsneak", "", fight.unsneak, bareGuide("unsneak")),
		verb(act, "cloak", "[CONCEALMENT] on|off", fight.cloak, fight.guideCloak),
		verb(act, string(searching), "[TARGET]"+circumstances, lookGuard(searching), lookGuide(searching)),
		verb(act, string(listening), "[TARGET]"+circumstances, lookGuard(listening), lookGuide(listening)),
		verb(act, string(smelling), "[TARGET]"+circumstances, lookGuard(smelling), lookGuide(smelling)),
		verb(act, "defend", "", fight.defend, bareGuide("defend")),
		verb(act, "charge", "TARGET [with WEAPON] [GRADE]", fight.charge, onslaughtGuide("charge")),
		verb(act, "allout", "TARGET [with WEAPON] [GRADE]", fight.allOut, onslaughtGuide("allout")),
		verb(act, "aim", "TARGET [full]", fight.takeAim, fight.guideAim),
		verb(act, "parry", "[N]", fight.parry, fight.guideParry),
		verb(act, "delay", "N", fight.delay, fight.guideDelay),
		verb(act, "drop", "", fight.drop, fight.guideDrop),
		verb(act, "stand", "", fight.stand, bareGuide("stand")),
		verb(act, "aid", "TARGET", fight.aid, fight.guideAid),
		verb(act, "spend", "standard|move|swift", fight.spend, fight.guideSpend),

		verb(react, "contest", "[TARGET]"+circumstances, fight.rollOwed, fight.guideContest),
		verb(react, "willpower", "attack|defence", fight.willpower, fight.guideWillpower),

		verb(special, "expose", "NAME to NAMES|all [auto]", fight.expose, fight.guideExpose),
		verb(special, "obscure", "NAME from NAMES|all", fight.obscure, fight.guideObscure),
		verb(special, "cue", "NAME noise|odor", fight.giveCue, fight.guideCue),
		verb(special, "dark", "on|off", fight.dark, fight.guideDark),
		verb(special, "block", "OBSERVER TARGET on|off", fight.block, fight.guideBlock),
		anytime(verb(special, "locate", "OBSERVER TARGET precise|vague|unlocated|auto", fight.locate, fight.guideLocate)),
		anytime(verb(special, "check", "[ATTRIBUTE+]SKILL|SAVE [vs N]", fight.check, fight.guideCheck)),
		anytime(verb(special, "save", "fortitude|reflex|will [vs N]", fight.rollSave, fight.guideSave)),

		verb(edit, "face", "NAME PLACE|off", fight.face, fight.guideFace),
		verb(edit, "door", "NAME open|shut", fight.door, fight.guideDoor),
		verb(edit, "terrain", terrainUsage, fight.terrain, fight.guideTerrain),
		verb(edit, "invisible", "NAMES [NATURE] [TIER] | NAMES off", fight.turnInvisible, fight.guideInvisible),
		verb(edit, "hurt", "NAMES N [bashing|lethal|aggravated]", fight.hurt, fight.guideHurt),
		verb(edit, "afflict", "NAMES KIND N", fight.afflict, fight.guideAfflict),
		verb(edit, "heal", "NAMES N [bashing|lethal|aggravated]", fight.heal, fight.guideHeal),
	}
}
