package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// obviousLine answers a PC's attack: each enemy's plain reaction, and then the damage.
func obviousLine(s *core.State) string {
	f := read(s)
	a := f.flow().Attack
	if a == nil || !f.who(a.By).isPC() || gmHasChoice(s) {
		return ""
	}
	switch awaiting, _ := awaitedAnswer(s); awaiting {
	case view.AwaitReaction:
		for _, id := range a.unanswered() {
			if u := f.who(id); !u.isPC() {
				return grammar.Quote(u.Name) + ": " + nextLine(s)
			}
		}
	case view.AwaitApply:
		// A player who has a power on offer is left to use it, or to apply the damage.
		if f.hurtsNoPC() && !slices.ContainsFunc(f.offers(), func(o powerOffer) bool { return o.urgency > possible }) {
			return "apply"
		}
	}
	return ""
}

// gmHasChoice reports whether anyone whom the GM plays could do more about the pending attack than react plainly.
func gmHasChoice(s *core.State) bool {
	f := read(s)
	if slices.ContainsFunc(f.offers(), func(o powerOffer) bool { return !o.user.isPC() }) || f.hurtsNoPC() && len(f.covers(likelyCovers)) > 0 {
		return true
	}
	return slices.ContainsFunc(f.flow().Attack.unanswered(), func(id view.ID) bool {
		u := f.who(id)
		return !u.isPC() && slices.ContainsFunc(f.usable(u), func(name string) bool { return f.combine(u, []string{name}).timings.Has(power.AtReaction) })
	})
}

func (f fight) hurtsNoPC() bool {
	return !slices.ContainsFunc(f.flow().Attack.sufferers(), func(id view.ID) bool { return f.who(id).isPC() })
}

// isOwnBlow reports whether the pending attack is the PC's, and no player has a choice left to make in it.
func isOwnBlow(s *core.State, pc view.ID) bool {
	f := read(s)
	return f.flow().Attack != nil && f.flow().Attack.By == pc && f.hurtsNoPC()
}

func isCard(s *core.State, pc view.ID) bool { return s.Unit(pc).Sheet.IsCard() }

// backtrackIsDue reports whether the players may roll: the story has come to it, and the E-Lois have had their turn (9.5).
func (f fight) backtrackIsDue() bool {
	storyGoesOn := f.ScenesBeforeWindUp() || f.Chapter() == view.Opening || f.Chapter() == view.Middle
	isTime := f.flow().Phase == view.Over && !storyGoesOn || f.Chapter() == view.Backtracking
	return f.backtrackBegun() || isTime && f.enemyELois() == 0
}

// passOver takes the hidden as having acted, and every enemy who may get up as staying down.
func passOver(d *core.Draft) {
	f := fight{d}
	hidden := func(id view.ID) bool { return f.Has(id) && f.Unit(id).Hidden() }
	for u := range f.all {
		if hidden(u.id) {
			f.edit(u.id).Turn = view.Acted
		}
		if u.Asked && (hidden(u.id) || u.Side == view.Enemy) {
			f.edit(u.id).Asked = false
		}
	}
	fl := f.editFlow()
	fl.Extras, fl.Turn.Over = slices.DeleteFunc(fl.Extras, hidden), fl.Turn.Over || hidden(fl.Turn.Of)
	if hidden(fl.Picked) {
		fl.Picked = 0
	}
	settleFight(d)
	if f.flow().Phase == view.InitiativePhase && pausedInSecret(&f.State) {
		f.startCleanup()
	}
}

// cautionSeatOfFriends tells a player whom of their own side an attack catches that cannot pick its targets.
func (f fight) cautionSeatOfFriends(c *core.Call, u unit, k *combo, targets []view.ID) {
	if c.Seat() == 0 || k.Aim != power.AimArea && k.Aim != power.AimScene {
		return
	}
	if friends := slices.DeleteFunc(slices.Clone(targets), func(id view.ID) bool { return f.who(id).opposes(u) }); len(friends) > 0 {
		c.Caution(view.Say("authority.catches_friends", f.names(friends)))
	}
}
