package dx3fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

type (
	guardFunc func(fight, *core.Call) core.Effect
	guideFunc func(fight, *core.Guide) string
)

func verb(group view.Group, name, usage string, guard guardFunc, guide guideFunc) core.Verb {
	v := core.Verb{Name: name, Usage: usage, Group: group, Anytime: group == view.EditGroup}
	// Any verb but an edit or one of these moves play on, after which a check can no longer change (8.8).
	movesOn := group != view.EditGroup && !slices.Contains([]string{"score", "titus", "lois", "use"}, name)
	v.Guard = func(c *core.Call) core.Effect {
		f := fight{c.Draft}
		effect := guard(f, c)
		if !movesOn || f.flow().Recent == nil {
			return effect
		}
		return func() {
			f.forgetRecent()
			effect()
		}
	}
	if guide != nil {
		v.Guide = func(g *core.Guide) string { return guide(fight{g.Draft}, g) }
	}
	return v
}

func anytime(v core.Verb) core.Verb {
	v.Anytime = true
	return v
}

// verbs is the table of what is legal in Double Cross.
func verbs() []core.Verb {
	const (
		flow, act, react, special, edit = view.FlowGroup, view.ActionGroup, view.ReactionGroup, view.SpecialGroup, view.EditGroup
		place                           = "[toward] PLACE [via PLACE]"
	)
	return []core.Verb{
		verb(flow, "next", "[= ROLLS]", fight.advance, nil),
		verb(flow, "wait", "", fight.wait, nil),
		verb(flow, "pass", "", fight.pass, nil),
		verb(flow, "pick", "NAME", fight.pick, fight.guidePick),
		verb(flow, "extra", "", fight.extra, bySelected("extra")),
		verb(flow, "enter", "NAMES [at PLACE] [= DICE]", fight.enter, fight.guideEnter),
		verb(flow, "leave", "NAME", fight.leave, onSelected("leave")),
		verb(flow, "fight", "", fight.startFight, nil),
		verb(flow, "end", "[dead NAMES]", fight.end, fight.guideEnd),

		verb(act, "attack", "TARGETS [with WEAPON|POWER[+POWER...] [to PLACE]] [cost N] [= SCORE]", fight.attack, fight.guideAttack),
		verb(act, "use", "POWER[+POWER...] [on TARGETS] [to PLACE] [cost N] [= ROLLS]", orAllFallen(fight.use), fight.guideUse),
		verb(act, "move", place, fight.move, moveGuide("move")),
		verb(act, "dash", place, fight.dash, moveGuide("dash")),
		verb(act, "disengage", place+" [with POWERS] [= MOVER, OBSTRUCTORS]", fight.disengage, moveGuide("disengage")),
		verb(act, "flee", place, fight.flee, moveGuide("flee")),
		verb(act, "recover", "STATUS", fight.recover, fight.guideRecover),
		verb(act, "equip", "ITEMS", equipper(true), equipGuide("equip", false)),
		verb(act, "unequip", "ITEMS", equipper(false), equipGuide("unequip", true)),
		verb(act, "geneshift", "DICE [= SUM]", fight.geneShift, fight.guideGeneShift),
		verb(act, "hide", "", fight.hide, nil),
		verb(act, "search", "TARGET [with POWERS] [= SEARCHER, HIDER]", fight.search, fight.guideSearch),
		verb(act, "finish", "TARGET", fight.finish, targetGuide("finish", func(u unit) bool { return u.State == view.Down })),
		verb(act, "mount", "VEHICLE", fight.mount, fight.guideMount),
		verb(act, "board", "RIDER", fight.board, targetGuide("board", func(u unit) bool { return u.Is(riding) })),
		verb(act, "dismount", "", fight.dismount, nil),

		verb(react, "dodge", "[with POWERS] [cost N] [= SCORE]", fight.dodge, reactionGuide("dodge")),
		verb(react, "guard", "[VALUE] [with WEAPON+POWERS] [cost N]", fight.guard, reactionGuide("guard")),
		verb(react, "counter", "with POWERS [= SCORE]", fight.counter, fight.guideCounter),
		verb(react, "take", "", fight.take, nil),
		verb(react, "damage", "[= TOTAL]", fight.damage, nil),
		verb(react, "apply", "", fight.apply, nil),
		verb(react, "cover", "TARGET [with POWER|free]", fight.cover, fight.guideCover),
		verb(react, "score", "N", fight.changeScore, fight.guideScore),
		verb(react, "reduce", "N", fight.reduce, suffererGuide("reduce")),
		verb(react, "lose", "N", fight.lose, suffererGuide("lose")),
		verb(react, "cancel", "", fight.cancel, nil),

		verb(special, "resurrect", "[= SUM]", orAllFallen(fight.resurrect), fallenGuide("resurrect")),
		verb(special, "revive", "HP", orAllFallen(fight.revive), fallenGuide("revive")),
		verb(special, "stay", "", orAllFallen(fight.stay), nil),
		verb(special, "titus", "revive [HP]|dice|critical|score|cleanse [from LOIS]", orAllFallen(fight.titus), fight.guideTitus),
		anytime(verb(special, "lois", "NAME add|titus LOIS", fight.lois, fight.guideLois)),
		verb(special, "impulse", "[DIFFICULTY] [[NAME] with POWERS] [= SCORE, SUM]", fight.impulse, fight.guideImpulse),
		anytime(verb(special, "check", "SKILL [with POWERS] [vs N] [= SCORE]", fight.freeCheck, fight.guideCheck)),
		anytime(verb(special, "backtrack", "[double|extra|elois N] [= SUM]", fight.backtrack, fight.guideBacktrack)),

		verb(edit, "hurt", "NAMES N", fight.hurt, amountGuide("hurt")),
		verb(edit, "heal", "NAMES N", fight.heal, amountGuide("heal")),
		verb(edit, "erode", "NAMES N", fight.erodeByHand, amountGuide("erode")),
		verb(edit, "blockade", "NAME on|off", fight.blockade, fight.guideBlockade),
	}
}
