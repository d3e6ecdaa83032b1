package power

import (
	"cmp"
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/rules/dice"
)

// Grants are the timed modifiers and states that a power gives (7.4, 8.5).
type Grants struct {
	Mods    map[core.ModStat]dice.Formula `json:"mods,omitempty"`
	Flying  bool                          `json:"flying,omitempty"`
	Stealth bool                          `json:"stealth,omitempty"`
	Steady  bool                          `json:"steady,omitempty"`
	Bypasses
	Only []string `json:"only,omitempty"`
	duration
	ToSelf bool `json:"self,omitempty"`
	Renews bool `json:"renews,omitempty"`
}

// outcome returns what a power's own grants field stands for in an attack.
func (g *Grants) outcome() Outcome {
	if g.ToSelf {
		return Outcome{When: OnAfter, Who: ToSelf, Grants: g}
	}
	return Outcome{When: OnHit, Grants: g}
}

func (g *Grants) formulas() (all []dice.Formula) {
	for _, stat := range ModStats {
		all = append(all, g.Mods[stat])
	}
	return all
}

// Modifiers returns the timed modifiers that are granted. Amount works out each formula.
func (g *Grants) Modifiers(amount func(dice.Formula) int) (mods []core.Mod) {
	for _, stat := range ModStats {
		if n := amount(g.Mods[stat]); n != 0 {
			mods = append(mods, core.Mod{Stat: stat, Amount: n, Only: g.Only, Timer: g.Timer()})
		}
	}
	for _, stat := range g.Flags() {
		mods = append(mods, core.Mod{Stat: stat, Flag: true, Only: g.Only, Timer: g.Timer()})
	}
	return mods
}

// Flags lists the granted modifiers that have no amount.
func (g *Grants) Flags() []core.ModStat {
	if g.Steady {
		return append(g.Stats(), ModSteady)
	}
	return g.Stats()
}

// Statuses returns the states that are granted, such as flight.
func (g *Grants) Statuses() (statuses []core.Status) {
	if g.Flying {
		statuses = append(statuses, core.Status{Name: Flying, Timer: g.Timer()})
	}
	if g.Stealth {
		statuses = append(statuses, core.Status{Name: Stealth, Timer: g.Timer()})
	}
	return statuses
}

// beyondRoll returns a member's grant without what it gives to its user's roll, since a combo's totals hold that (13.3).
func (g *Grants) beyondRoll(onUser bool) *Grants {
	switch {
	case g == nil || !onUser && !g.ToSelf || slices.Contains(g.Only, "dodge") || slices.Contains(g.Only, "reaction"):
		return g
	case g.endsWithAction():
		return nil
	}
	rest := *g
	rest.Mods = maps.Clone(g.Mods)
	for _, stat := range []core.ModStat{ModDice, ModScore, ModAttack, core.Critical, core.CriticalFloor} {
		delete(rest.Mods, stat)
	}
	return &rest
}

// A duration is how long a grant or a creation lasts: the scene, unless it says otherwise.
type duration struct {
	Until  core.Until   `json:"until,omitempty"`
	Rounds int          `json:"for,omitempty"`
	Or     core.Moments `json:"or,omitempty"`
	Shake  shake        `json:"shake,omitempty"`
	While  string       `json:"while,omitempty"`
}

// shake is the action with which the bearer of a grant may end it (8.16).
type shake string

const (
	shakeAuto  shake = "auto"
	shakeMinor shake = "minor"
	shakeMajor shake = "major"
)

func (s shake) Valid() bool { return s == "" || s == shakeAuto || s == shakeMinor || s == shakeMajor }

// ends lists the moments that the file names.
func (d duration) ends() []core.Until {
	if d.Until == "" {
		return nil
	}
	return slices.AppendSeq([]core.Until{d.Until}, d.Or.All)
}

func (d duration) Timer() core.Timer {
	t := core.Timer{Until: cmp.Or(d.Until, core.UntilScene), Or: d.Or, Shake: string(d.Shake), While: d.While}
	if d.Rounds > 0 {
		others := slices.DeleteFunc(d.ends(), func(u core.Until) bool { return u == core.UntilRound || d.Or == "" && u != core.UntilDown })
		t.Until, t.More, t.Or = core.UntilRound, d.Rounds-1, core.MomentsOf(others)
	}
	return t
}

func (d duration) endsWithAction() bool {
	return slices.ContainsFunc([]core.Until{core.UntilCheck, core.UntilMajor, core.UntilAttack, core.UntilTurn}, d.Timer().Names)
}
