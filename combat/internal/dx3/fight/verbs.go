package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
)

type (
	guardFunc func(fight, *core.Call) core.Effect
	guideFunc func(fight, *core.Guide) string
)

func verb(group view.Group, seat core.Licence, name, usage string, guard guardFunc, guide guideFunc) core.Verb {
	v := core.Verb{Name: name, Usage: usage, Group: group, Seat: seat, Anytime: group == view.EditGroup}
	// After an edit or one of these verbs, recent checks can still change. Any other verb moves play on and fixes them (8.8).
	movesOn := group != view.EditGroup && !slices.Contains([]string{"score", "titus", "lois", "use", "pay", "check", "impulse", "enter"}, name)
	v.Guard = func(c *core.Call) core.Effect {
		f := fight{c.Draft}
		effect := guard(f, c)
		if !movesOn || f.flow().Recent == nil {
			return effect
		}
		return func() {
			f.moveOn(c.Speaker())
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
	var ( // what a player's seat may do
		gm           = core.Licence{}
		own          = core.Licence{Granted: true}
		ownStep      = core.Licence{Granted: true, If: core.IsAwaited}
		ownName      = core.Licence{Granted: true, NamesSelf: true}
		ownEntry     = core.Licence{Granted: true, NamesSelf: true, Reserved: []string{"all", "at"}, Waits: (*core.State).IsBeforeFirstScene}
		ownBlow      = core.Licence{Granted: true, If: isOwnBlow, Waits: gmHasChoice}
		ownCover     = core.Licence{Granted: true, ForCards: []string{"free"}}
		ownCard      = core.Licence{Granted: true, If: isCard}
		ownReturn    = core.Licence{Granted: true, Reserved: []string{string(eLoisRoll)}}
		ownUrge      = core.Licence{Granted: true, Reserved: []string{"call", "off"}}
		request      = core.Licence{Granted: true, Request: true}
		cardsRequest = core.Licence{Granted: true, If: isCard, Request: true}
	)
	return []core.Verb{
		verb(flow, ownStep, "next", "[= ROLLS]", fight.advance, nil),
		verb(flow, own, "wait", "", fight.wait, nil),
		verb(flow, own, "pass", "", fight.pass, nil),
		verb(flow, ownName, "pick", "NAME", fight.pick, fight.guidePick),
		verb(flow, gm, "extra", "", fight.extra, bySelected("extra")),
		verb(flow, ownEntry, "enter", "NAMES [at PLACE] [= DICE]", fight.enter, fight.guideEnter),
		verb(flow, gm, "leave", "NAME", fight.leave, onSelected("leave")),
		verb(flow, gm, "fight", "", fight.startFight, nil),
		verb(flow, gm, "end", "[dead NAMES]", fight.end, fight.guideEnd),

		verb(act, own, "attack", "TARGETS [with WEAPON|POWER[+POWER...] [amount X] [to PLACE]] [cost N] [= SCORE]", fight.attack, fight.guideAttack),
		verb(act, own, "use", "POWER[+POWER...] [amount X] [on TARGETS] [to PLACE] [cost N] [choosing NAMES] [= ROLLS]", orAllFallen(fight.use), fight.guideUse),
		verb(act, own, "move", place, fight.move, moveGuide("move")),
		verb(act, own, "dash", place, fight.dash, moveGuide("dash")),
		verb(act, own, "disengage", place+" [with POWERS] [= MOVER, OBSTRUCTORS]", fight.disengage, moveGuide("disengage")),
		verb(act, own, "flee", place, fight.flee, moveGuide("flee")),
		verb(act, own, "recover", "STATUS|POWER", fight.recover, fight.guideRecover),
		verb(act, own, "equip", "ITEMS", equipper(true), equipGuide("equip", false)),
		verb(act, own, "unequip", "ITEMS", equipper(false), equipGuide("unequip", true)),
		verb(act, own, "geneshift", "DICE [= SUM]", fight.geneShift, fight.guideGeneShift),
		verb(act, own, "hide", "", fight.hide, nil),
		verb(act, own, "search", "TARGET [with POWERS] [= SEARCHER, HIDER]", fight.search, fight.guideSearch),
		verb(act, own, "finish", "TARGET", fight.finish, targetGuide("finish", func(u unit) bool { return u.State == view.Down })),
		verb(act, own, "mount", "VEHICLE", fight.mount, fight.guideMount),
		verb(act, own, "board", "RIDER", fight.board, targetGuide("board", func(u unit) bool { return u.Is(power.Riding) })),
		verb(act, own, "dismount", "", fight.dismount, nil),

		verb(react, own, "dodge", "[with POWERS] [cost N] [= SCORE]", fight.dodge, reactionGuide("dodge")),
		verb(react, own, "guard", "[VALUE] [with WEAPON+POWERS] [cost N]", fight.guard, reactionGuide("guard")),
		verb(react, own, "counter", "with POWERS [= SCORE]", fight.counter, fight.guideCounter),
		verb(react, own, "take", "", fight.take, nil),
		verb(react, own, "damage", "[= TOTAL]", fight.damage, nil),
		verb(react, ownBlow, "apply", "", fight.apply, nil),
		verb(react, ownCover, "cover", "TARGET [with POWER|free]", fight.cover, fight.guideCover),
		verb(react, ownCard, "score", "N|+N|-N", fight.changeScore, fight.guideScore),
		verb(react, request, "reduce", "N", fight.reduce, suffererGuide("reduce")),
		verb(react, gm, "lose", "N", fight.lose, suffererGuide("lose")),
		verb(react, gm, "cancel", "", fight.cancel, nil),

		verb(special, own, "resurrect", "[= SUM]", orAllFallen(fight.resurrect), fallenGuide("resurrect")),
		verb(special, cardsRequest, "revive", "HP", orAllFallen(fight.revive), fallenGuide("revive")),
		verb(special, own, "stay", "", orAllFallen(fight.stay), nil),
		verb(special, own, "titus", "revive [HP]|dice|critical|score|cleanse|damage|restore|refresh POWER [from LOIS]", orAllFallen(fight.titus), fight.guideTitus),
		anytime(verb(special, ownName, "lois", "NAME add|titus|special|drop LOIS", fight.lois, fight.guideLois)),
		verb(special, ownUrge, "impulse", "[DIFFICULTY] [[NAME] with POWERS] [= SCORE, SUM] | call [DIFFICULTY] | off", fight.impulse, fight.guideImpulse),
		anytime(verb(special, own, "check", "SKILL [with POWERS] [vs N] [= SCORE]", fight.freeCheck, fight.guideCheck)),
		anytime(verb(special, own, "pay", "N", fight.paySavings, fight.guidePay)),
		anytime(verb(special, ownReturn, "backtrack", "[double|extra|elois N] [= SUM]", fight.backtrack, fight.guideBacktrack)),

		verb(edit, gm, "hurt", "NAMES N", fight.hurt, amountGuide("hurt")),
		verb(edit, gm, "heal", "NAMES N", fight.heal, amountGuide("heal")),
		verb(edit, gm, "erode", "NAMES N", fight.erodeByHand, amountGuide("erode")),
		verb(edit, gm, "afterplay", "ITEM N|clear [for NAMES]", fight.afterplay, fight.guideAfterplay),
		verb(edit, gm, "blockade", "NAME on|off", fight.blockade, fight.guideBlockade),
	}
}
