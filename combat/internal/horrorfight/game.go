// Package horrorfight plays Infinite Horror: who has located whom, and the fight around it.
//
// What an observer knows of a target is worked out whenever it is asked for, from senses,
// concealments and places. Only what cannot be worked out is stored: won contests, plain view and
// rulings. Numbers in comments and refusals are those of the rules in docs/horror.md.
package horrorfight

import (
	"errors"
	"fmt"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// The statuses that have a rule behind them.
const (
	sneaking   core.StatusName = "sneaking"
	surprised  core.StatusName = "surprised"
	blind      core.StatusName = "blind"
	deaf       core.StatusName = "deaf"
	restrained core.StatusName = "restrained"
	defending  core.StatusName = "defending"
)

// What a timed modifier can change.
const (
	diceMod       core.ModStat = "dice"
	attackMod     core.ModStat = "attack"
	successesMod  core.ModStat = "successes"
	defenceMod    core.ModStat = "defence"
	armorMod      core.ModStat = "armor"
	initiativeMod core.ModStat = "initiative"
	moveMod       core.ModStat = "move"
)

type game struct{ rules core.Rules }

// New returns the game. It is also a core.Detector.
func New() core.Game {
	return &game{core.Rules{
		System:  view.Horror,
		Phases:  []view.Phase{view.ExplorePhase, view.SurprisePhase, view.TurnPhase},
		Verbs:   append(verbs(), core.SharedVerbs()...),
		Fields:  fields(),
		Options: schema.Fields[core.Draft]{core.RollsOption(), darkOption()},
		Statuses: []core.StatusKind{
			{Name: sneaking}, {Name: blind, Harmful: true}, {Name: deaf, Harmful: true},
			{Name: restrained, Harmful: true}, {Name: surprised, Harmful: true}, {Name: defending},
		},
		Mods: []core.ModStat{diceMod, attackMod, successesMod, defenceMod, armorMod, initiativeMod, moveMod},
		News: []string{"horror.log_surprised"},
	}}
}

func verbs() []core.Verb {
	const circumstances = " [with CIRCUMSTANCES|±N]"
	row := func(group view.Group, name, usage string, guard func(*core.Call) core.Effect, guide func(*core.Guide) string) core.Verb {
		return core.Verb{Name: name, Usage: usage, Group: group, Guard: guard, Guide: guide}
	}
	anytime := func(v core.Verb) core.Verb {
		v.Anytime = true
		return v
	}
	return []core.Verb{
		row(view.FlowGroup, "next", "", next, nil),
		row(view.FlowGroup, "fight", "[INSTIGATOR]", fight, guideFight),
		row(view.FlowGroup, "initiative", "", joinFight, guideInitiative),
		row(view.FlowGroup, "end", "", end, nil),
		row(view.ActionGroup, "attack", "TARGET|at PLACE [with WEAPON] [GRADE]", attack, guideAttack),
		row(view.ActionGroup, "cast", "POWER on TARGET|at PLACE [radius N] [GRADE]", cast, guideCast),
		row(view.ActionGroup, "move", "[toward] PLACE [fast]", move, guideMove),
		row(view.ActionGroup, "sneak", "[from NAMES|toward PLACE]", sneak, guideSneak),
		row(view.ActionGroup, "unsneak", "", unsneak, guideAlone("unsneak")),
		row(view.ActionGroup, "cloak", "[CONCEALMENT] on|off", cloak, guideCloak),
		row(view.ActionGroup, string(searching), "TARGET"+circumstances, searching.guard, searching.guide),
		row(view.ActionGroup, string(listening), "TARGET"+circumstances, listening.guard, listening.guide),
		row(view.ActionGroup, string(smelling), "TARGET"+circumstances, smelling.guard, smelling.guide),
		row(view.ActionGroup, "defend", "", defend, guideAlone("defend")),
		row(view.ActionGroup, "aid", "TARGET", aid, guideAid),
		row(view.ActionGroup, "spend", "standard|move|swift", spend, guideSpend),
		row(view.ReactionGroup, "contest", "[TARGET]"+circumstances, settleContest, guideContest),
		row(view.ReactionGroup, "willpower", "attack|defence", willpower, guideWillpower),
		row(view.SpecialGroup, "expose", "NAME to NAMES|all", expose, guideExpose),
		row(view.SpecialGroup, "obscure", "NAME from NAMES|all", obscure, guideObscure),
		row(view.SpecialGroup, "cue", "NAME noise|odor", giveCue, guideCue),
		row(view.SpecialGroup, "dark", "on|off", dark, guideDark),
		row(view.SpecialGroup, "block", "OBSERVER TARGET on|off", block, guideBlock),
		anytime(row(view.SpecialGroup, "locate", "OBSERVER TARGET precise|vague|unlocated|auto", rule, guideLocate)),
		anytime(row(view.SpecialGroup, "check", "[ATTRIBUTE+]SKILL [vs N]", check, guideCheck)),
		anytime(row(view.EditGroup, "hurt", "NAMES N [bashing|lethal|aggravated]", hurt, guideHurt)),
		anytime(row(view.EditGroup, "heal", "NAMES N [bashing|lethal|aggravated]", heal, guideHeal)),
	}
}

func (g *game) Rules() *core.Rules { return &g.rules }

func (*game) NewFlow() core.FlowRecord { return &flow{Flow: core.Flow{Phase: view.ExplorePhase}} }

func (*game) NewUnit() core.Unit { return core.Unit{Sheet: &sheet{}, Condition: &condition{}} }

// Carry keeps wounds, willpower and lasting statuses. Who had located whom ends with the scene (3.7).
func (*game) Carry(u core.Unit) core.ConditionRecord {
	old := of(u).condition
	c := &condition{Condition: old.Copy(), Wounds: old.Wounds, Stable: old.Stable, WillSpent: old.WillSpent}
	for _, name := range []core.StatusName{sneaking, surprised, defending} {
		c.setStatus(name, false)
	}
	return c
}

func (*game) Validate(s *core.State) error {
	f := flowOf(s)
	if f.Round < 0 || f.Actor != 0 && !f.fighting() {
		return errors.New("the round or the actor does not fit the phase")
	}
	for _, o := range f.Owed {
		if o.Observer == 0 || o.Target == 0 {
			return errors.New("a contest is owed by or against nobody")
		}
	}
	for _, u := range s.Units {
		if err := of(u).validate(); err != nil {
			return fmt.Errorf("%s: %w", u.Name(), err)
		}
	}
	return nil
}

func (f fighter) validate() error {
	track := f.track()
	if track.Boxes < 1 || min(track.Bashing, track.Lethal, track.Aggravated) < 0 || track.Wounded() > track.Boxes {
		return errors.New("the wounds do not fit the health boxes")
	}
	var last view.ID
	for _, p := range f.Pairs {
		if p.Observer <= last {
			return errors.New("the observers are out of order")
		}
		last = p.Observer
	}
	if slices.Contains(f.Cues, "") {
		return errors.New("a cue has no name")
	}
	return nil
}
