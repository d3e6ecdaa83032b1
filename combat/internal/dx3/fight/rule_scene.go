package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
)

func (f fight) inScene() bool { return f.flow().Phase == view.ScenePhase }

// fightIsOn does not count round 1's setup, which is not yet a fight (9.1).
func fightIsOn(s *core.State) bool {
	fl := s.Flow.(*flow)
	begun := fl.Phase != view.ScenePhase && fl.Phase != view.Over && (fl.Phase != view.SetupPhase || fl.Round > 1)
	return begun || fl.Attack != nil
}

// closeScene keeps HP, erosion, Lois, counters, and the uses and grants that go by the scenario (9.3).
func closeScene(c *core.Call) {
	f := fight{c.Draft}
	f.dropCounterattacks()
	if f.flow().Attack != nil {
		f.closeAttack(c, nil)
	}
	fl := f.enterPhase(view.ScenePhase)
	fl.Round, fl.Extras, fl.Cleaning, fl.Impulse = 0, nil, false, nil
	fl.setRecents(nil)
	for _, per := range []power.Period{power.PerTurn, power.PerRound, power.PerScene} {
		f.refresh(per)
	}
	for u := range f.all {
		if u.Entered {
			f.edit(u.id).Entered = false
		}
		if !u.Present() && u.State != view.Left || u.State == view.Left && len(u.Statuses)+len(u.Mods) == 0 {
			continue
		}
		statuses, mods, own := u.Statuses, u.Mods, f.edit(u.id)
		own.Statuses, own.Mods = slices.Clone(u.Innate), nil
		for _, status := range statuses {
			if status.Timer.OutlastsScene() {
				status.Beneath = nil
				f.PutStatus(u.id, status)
			}
		}
		for _, m := range mods {
			if m.Timer.OutlastsScene() {
				own.AddMod(m)
			}
		}
		own.Engagement, own.Vehicle, own.Waited, own.Asked = engagement{}, "", false, false
		if own.State == view.Down {
			own.State, own.HP = view.Up, 1
		}
	}
}

// arrive gives a PC the entry die (2.2, 9.2), unless they have backtracked or the climax is over (9.8). A ruling
// that gives the die makes them pay all the same.
func arrive(c *core.Call, id view.ID) {
	f := fight{c.Draft}
	u := f.who(id)
	if u.isPC() {
		f.edit(id).Entered = true
	}
	if u.isPC() && (!u.backtracked() && !f.PastClimax() || c.Overruled() && c.Typed()) {
		rolled := c.Roll(f.erosionDice(id, "dx3.roll.entry", dice.D10(1, 0)))
		before := u.Erosion
		f.edit(id).Erosion = core.Clamp(max(0, before+rolled.Total))
		f.logErosion(id, before, view.Say("dx3.log.enters_at", u.Said(), rolled.Said(), view.Number(f.who(id).Erosion)))
		return
	}
	if u.isPC() && c.Overruled() {
		c.WaiveRoll()
	}
	f.Log("dx3.log.enters", u.Said())
}

func (f fight) requireSetup(c *core.Call) {
	c.Require(f.flow().Phase == view.SetupPhase || f.inScene(), "2.2", "dx3.enter.setup")
	f.requireAnswered(c)
}

func (f fight) enter(c *core.Call) core.Effect {
	f.requireSetup(c)
	ids := c.Entrants()
	var at *view.Point
	if c.Keyword("at") {
		at = new(c.Place())
	}
	ids = slices.DeleteFunc(slices.Clone(ids), func(id view.ID) bool {
		u := f.who(id)
		pointless := u.State == view.Dead || u.Present() && u.Side != view.PC
		if pointless && len(ids) == 1 {
			c.Fail("dx3.enter.already", u.Said())
		}
		again := u.Entered && u.Present()
		if again && len(ids) == 1 {
			c.Require(false, "9.2", "dx3.enter.already", u.Said())
		}
		c.AskGMIf(u.Entered || u.State == view.Reserve && u.Scene != "")
		return pointless || again && !c.Overruled()
	})
	return func() {
		for _, id := range ids {
			if u := f.who(id); at != nil && (*at != u.At || !u.Present()) {
				f.Lift(id, power.Passenger)
				f.station(id, *at)
			}
			c.Enter(id)
		}
	}
}

func (f fight) leave(c *core.Call) core.Effect {
	f.requireSetup(c)
	u := f.who(c.Who())
	f.requirePresent(c, u)
	if u.State == view.Dead {
		c.Fail("dx3.not_up", u.Said(), view.Term("state", u.State))
	}
	return func() { f.depart(u.id) }
}

// startFight opens round 1, and ends what went by the turn or the round before it (9.4).
func (f fight) startFight(c *core.Call) core.Effect {
	if !f.inScene() {
		c.Fail("dx3.scene.fighting")
	}
	f.requireNoAttack(c)
	f.requireAnswered(c)
	return func() {
		brief := func(t core.Timer) bool { return t.Names(core.UntilTurn) || t.Names(core.UntilRound) }
		for u := range f.all {
			f.EndTimersOf(f.Unit(u.id), brief)
			f.Lapse(u.id, power.Dazed)
		}
		f.editFlow().Round = 0
		f.startRound()
	}
}

// scene fills in the prompt between fights. Package core adds the option of the next scene.
func (p *prompter) scene() {
	p.Text = view.Say("dx3.prompt.scene")
	switch verb, ok := p.SceneOption(); {
	case verb != "fight" && p.offerAfterplay():
	case ok && verb == "end" && p.nextInPass() != 0:
		p.offer(verb, verb, view.Say("dx3.option.to_backtrack"))
	case ok:
		p.offer(verb, verb, view.Term("verb", verb))
		if verb == "fight" && p.Chapter() == view.Climax && len(p.yetToResist()) > 0 {
			p.offerGuided("impulse", view.Term("verb", "impulse"))
		}
	}
	p.powers()
	for _, verb := range []string{"check", "enter"} {
		p.offerGuided(verb, view.Term("verb", verb))
	}
}
