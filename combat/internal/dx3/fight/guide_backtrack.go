package fight

import (
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/dx3"
)

// enemyELois counts the E-Lois of the enemies who have appeared.
func (f fight) enemyELois() int {
	return f.countOfEnemies(func(enemy unit) []string { return enemy.ELois })
}

func (f fight) countOfEnemies(lois func(unit) []string) (count int) {
	for u := range f.all {
		if u.Side == view.Enemy && u.State != view.Reserve {
			count += len(lois(u))
		}
	}
	return count
}

func (f fight) backtrackBegun() bool {
	return len(f.where(func(u unit) bool { return u.backtracks() && u.Backtrack != "" })) > 0
}

// nextInPass returns whose roll is next, or 0: everyone chooses their dice before anyone's extra roll (9.5).
func (f fight) nextInPass() view.ID {
	return slices.Concat(f.SeatFirst(f.dueFor(plainRoll)), f.SeatFirst(f.dueFor(extraRoll)), []view.ID{0})[0]
}

// sayProspect words a roll's dice and the experience that it would earn. Its preview has the odds.
func (u unit) sayProspect(roll backtrackRoll) view.Message {
	var line power.Facts
	// The lowest and the highest rate that u could come back with.
	lowest, highest := 0, min(u.Erosion, dx3.LostAt-1)
	if count := u.backtrackDice(roll); !u.loisUnknown() {
		line = append(line, view.Text(strconv.Itoa(count)+"D10"))
		lowest, highest = min(u.Erosion-10*count, highest), min(u.Erosion-count, highest)
	}
	earned := func(rate int) int { return dx3.Experience(rate, roll == doubleRoll, roll == extraRoll) }
	least, most := earned(lowest), earned(highest)
	line.Add(least == most, "dx3.detail.experience", view.Number(most))
	line.Add(least != most, "dx3.detail.experience_range", view.Number(least), view.Number(most))
	return view.List(line...)
}

func (f fight) guideBacktrack(g *core.Guide) string {
	u := unitOf(g.Selected())
	if next := f.nextInPass(); next != 0 && f.Seat() == 0 && (!u.backtracks() || u.backtracked() && !u.needsExtraRoll()) {
		u = f.who(next)
	}
	if f.flow().Phase != view.Over || f.flow().backtrackWaits {
		g.Begin(u.id, "backtrack")
	}
	roll := g.Pick(view.Say("dx3.prompt.backtrack", u.Said(), view.Number(u.Erosion)), func() []view.Choice {
		choices := core.Terms("backtrack", plainRoll, doubleRoll, extraRoll)
		if f.Seat() == 0 {
			choices = append(choices, core.Terms("backtrack", eLoisRoll)...)
		}
		for i, choice := range choices {
			if roll := backtrackRoll(choice.Value); roll != eLoisRoll {
				choices[i].Detail = u.sayProspect(roll)
			} else if u.Backtrack != "" {
				choices[i].Refusal = core.Broken("6.7", "dx3.backtrack.elois")
			}
		}
		return choices
	})
	who := grammar.Quote(u.Name)
	switch backtrackRoll(roll) {
	case plainRoll:
		return who + ": backtrack"
	case eLoisRoll:
		if u.Backtrack == "" {
			who = "all"
		}
		roll += " " + g.Number(view.Say("dx3.ask.e_lois"), strconv.Itoa(max(f.enemyELois(), 1)))
	}
	return who + ": backtrack " + roll
}
