package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dx3"
)

// usualItems are what every game's afterplay lists (9.13).
var usualItems = []string{"staying", "goals", "e_lois", "d_lois", "backtrack", "s_lois", "roleplay", "helping", "progress", "arranging"}

// An award is the GM's figure for one item of a PC's afterplay: a usual item, or one of the GM's own.
type award struct {
	Item   string `json:"item"`
	Points int    `json:"points,omitempty"`
}

func (a award) Valid() bool { return a.Item != "" && a.Points >= 0 }

func sayAfterplayItem(item string) view.Message {
	if slices.Contains(usualItems, item) {
		return view.Term("earned", item)
	}
	return view.Text(item)
}

// afterplayItems lists the usual items, and then the GM's own.
func (f fight) afterplayItems() []string {
	items := slices.Clone(usualItems)
	for u := range f.all {
		for _, a := range u.Awards {
			if u.isPC() && !slices.Contains(items, a.Item) {
				items = append(items, a.Item)
			}
		}
	}
	return items
}

// earned returns u's points for an item: the GM's figure, or else what the tracker knows.
func (f fight) earned(u unit, item string) int {
	if i := slices.IndexFunc(u.Awards, func(a award) bool { return a.Item == item }); i >= 0 {
		return u.Awards[i].Points
	}
	switch item {
	case "staying", "roleplay", "helping", "progress", "arranging":
		return 1
	case "e_lois":
		return f.enemyELois()
	case "d_lois":
		return f.countOfEnemies(func(enemy unit) []string { return enemy.DLois })
	case "backtrack":
		return schema.Or(u.backtrackExperience(), 0)
	case "s_lois":
		return dx3.SpecialLoisExperience * core.OneIf(u.Bonds.specialIsIntact())
	}
	return 0
}

func afterplayOf(s *core.State) (a view.Afterplay) {
	f, sum := read(s), 0
	items := f.afterplayItems()
	for _, item := range items {
		a.Items = append(a.Items, view.AfterplayItem{Word: grammar.Quote(item), Label: sayAfterplayItem(item)})
	}
	for _, id := range f.where(unit.isPC) {
		u := f.who(id)
		own := view.Earnings{ID: id, Name: u.Name, Word: grammar.Quote(u.Name)}
		for _, item := range items {
			points := f.earned(u, item)
			own.Points, own.Total = append(own.Points, points), own.Total+points
		}
		a.Players, sum = append(a.Players, own), sum+own.Total
	}
	a.GMShare = dx3.GMShare(sum)
	return a
}

// afterplay sets the points of an item, or with "clear" takes the GM's figure away.
func (f fight) afterplay(c *core.Call) core.Effect {
	c.Expect(f.afterplayItems)
	item := c.Label()
	if listed, ok := words.MatchListed(item, f.afterplayItems()); ok {
		item = listed
	}
	var given []award
	if !c.Keyword("clear") {
		given = []award{{item, c.Int(0)}}
	} else if !slices.Contains(f.afterplayItems(), item) {
		c.Fail("name.unknown", view.Say("dx3.what.item_earned"), schema.Unknown(item, f.afterplayItems()))
	}
	ids := f.where(unit.isPC)
	if c.Keyword("for") {
		ids = c.SeveralAnywhere()
	}
	if len(ids) == 0 || slices.ContainsFunc(ids, func(id view.ID) bool { return !f.who(id).isPC() }) {
		c.Fail("dx3.afterplay.who")
	}
	return func() {
		for _, id := range ids {
			own := f.edit(id)
			if i := slices.IndexFunc(own.Awards, func(a award) bool { return a.Item == item }); i >= 0 {
				own.Awards = slices.Concat(own.Awards[:i], given, own.Awards[i+1:])
			} else {
				own.Awards = slices.Concat(own.Awards, given)
			}
		}
		if given == nil {
			f.LogGM("dx3.log.award_cleared", f.names(ids), sayAfterplayItem(item))
		} else {
			f.LogGM("dx3.log.award", f.names(ids), sayAfterplayItem(item), view.Number(given[0].Points))
		}
	}
}

func (f fight) guideAfterplay(g *core.Guide) string {
	item := g.Pick(view.Say("verb.afterplay"), func() (choices []view.Choice) {
		for _, item := range f.afterplayItems() {
			choices = append(choices, view.Choice{Value: item, Label: sayAfterplayItem(item)})
		}
		return choices
	})
	return "afterplay " + grammar.Quote(item) + " " + g.Number(sayAfterplayItem(item), "1")
}

// offerAfterplay offers afterplay to the GM once backtrack is over, and reports whether it is.
func (p *prompter) offerAfterplay() bool {
	over := p.backtrackBegun() && p.nextInPass() == 0
	if over && p.Seat() == 0 {
		p.offerGuided("afterplay", view.Say("verb.afterplay"))
	}
	return over
}
