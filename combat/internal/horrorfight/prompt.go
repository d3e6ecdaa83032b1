package horrorfight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

func (*game) Prompt(s *core.State) view.Prompt {
	var p view.Prompt
	switch now := flowOf(s); {
	case now.Phase == view.Over:
		return view.Prompt{Text: view.Say("log.end")}
	case len(now.Owed) > 0:
		p = contestPrompt(s, now.Owed[0])
	case now.fighting():
		p = turnPrompt(s, now)
	default:
		p = explorePrompt(s)
	}
	addUpkeep(s, &p)
	return p
}

// offer is an option that opens a verb's guide.
func offer(verb string) view.Option { return view.Option{Verb: verb, Label: view.Term("verb", verb)} }

func nextOption(label view.Message) view.Option {
	return view.Option{Verb: "next", Label: label, Line: "next"}
}

func contestPrompt(s *core.State, first owed) view.Prompt {
	observer, target := get(s, first.Observer), get(s, first.Target)
	p := view.Prompt{
		Text: view.Say("horror.prompt_contest", observer.Said(), target.Said()), Who: observer.id,
		Options: []view.Option{{Verb: "contest", Label: view.Say("horror.option_contest"), Line: first.line(s)}},
	}
	if due := len(flowOf(s).owedBy(0, target.id)); due > 1 {
		p.Options = append(p.Options, view.Option{
			Verb: "contest", All: true, Label: view.Say("horror.option_all", view.Number(due)), Line: "all: contest " + target.quoted(),
		})
	}
	p.Options = append(p.Options, view.Option{Verb: "contest", Label: view.Say("horror.option_circumstances")})
	if due := len(flowOf(s).Owed); due > 1 {
		p.Reminders = append(p.Reminders, view.Say("horror.remind_owed", view.Number(due)))
	}
	return p
}

func explorePrompt(s *core.State) view.Prompt {
	p := view.Prompt{Text: view.Say("horror.prompt_explore"), Options: []view.Option{nextOption(view.Say("horror.option_time"))}}
	if len(s.Units) == 0 {
		p.Options = append(p.Options, offer("add"))
		return p
	}
	for _, verb := range []string{"move", "sneak", "search", "listen", "fight"} {
		p.Options = append(p.Options, offer(verb))
	}
	return p
}

func turnPrompt(s *core.State, now *flow) view.Prompt {
	p := view.Prompt{Text: view.Say("horror.prompt_nobody"), Options: []view.Option{nextOption(view.Say("horror.option_round"))}}
	if now.Actor != 0 {
		actor := get(s, now.Actor)
		p.Text, p.Who = view.Say("horror.prompt_turn", actor.Said()), actor.id
		p.Options = append([]view.Option{nextOption(view.Say("horror.option_end_turn"))}, turnOptions(s, actor)...)
		p.Reminders = slices.Concat([]view.Message{now.sayLeft()}, s.Expiring(actor.id), actor.reminders(now))
		flat := everyone(s, func(f fighter) bool { return f.up() && f.opposes(actor) && flatFooted(s, f, actor) })
		if len(flat) > 0 && now.payment(standardAction) != "" {
			p.Reminders = append(p.Reminders, view.Say("horror.remind_flat_against", actor.Said(), sayFew(flat)))
		}
	}
	if decided(s) {
		p.Options = slices.Insert(p.Options, 1, view.Option{Verb: "end", Label: view.Say("verb.end"), Line: "end"})
		p.Reminders = slices.Insert(p.Reminders, 0, view.Say("horror.remind_decided"))
	}
	return p
}

func sayFew(fighters []fighter) view.Message {
	const most = 5
	if len(fighters) <= most {
		return sayAll(fighters)
	}
	return view.Say("horror.and_more", sayAll(fighters[:most]), view.Number(len(fighters)-most))
}

func (f *flow) sayLeft() view.Message {
	left := f.left()
	switch {
	case len(left) == 0:
		return view.Say("horror.remind_no_actions")
	case f.Phase == view.SurprisePhase:
		return view.Say("horror.remind_one_action")
	}
	list := make([]view.Message, len(left))
	for i, a := range left {
		list[i] = view.Term("action", a)
	}
	return view.Say("horror.remind_actions", view.List(list...))
}

// turnOptions lists the most useful things that the actor can still afford.
func turnOptions(s *core.State, actor fighter) (options []view.Option) {
	now := flowOf(s)
	add := func(useful bool, verb string, cost action) {
		if useful && now.payment(cost) != "" {
			options = append(options, offer(verb))
		}
	}
	anyone := func(test func(fighter) bool) bool {
		return slices.ContainsFunc(s.Units, func(u core.Unit) bool { return test(of(u)) })
	}
	seeks := !actor.ThisRound.Searched && anyone(func(f fighter) bool {
		return f.up() && f.opposes(actor) && located(s, actor, f) != horror.Precise
	})
	add(true, "attack", standardAction)
	add(len(actor.Powers) > 0, "cast", standardAction)
	add(!actor.Is(restrained), "move", moveAction)
	add(seeks && actor.hasSight(now.Dark), "search", moveAction)
	add(seeks && actor.canUse(hearing), "listen", moveAction)
	add(anyone(func(f fighter) bool { return !f.opposes(actor) && f.bleeding() }), "aid", standardAction)
	add(true, "defend", standardAction)
	return options
}

// decided reports whether at most one side has anyone up.
func decided(s *core.State) bool {
	var friends, enemies bool
	for _, u := range s.Units {
		if f := of(u); f.up() {
			friends, enemies = friends || f.Side != view.Enemy, enemies || f.Side == view.Enemy
		}
	}
	return !friends || !enemies
}

// addUpkeep adds what holds in every phase: darkness, bleeding, newcomers, and secrets that are out.
func addUpkeep(s *core.State, p *view.Prompt) {
	now := flowOf(s)
	if now.Dark {
		p.Reminders = append(p.Reminders, view.Say("horror.remind_dark"))
	}
	if dying := everyone(s, fighter.bleeding); len(dying) > 0 {
		p.Reminders = append(p.Reminders, view.Say("horror.remind_bleeding", sayFew(dying)))
	}
	if late := everyone(s, unrolled); len(late) > 0 && now.fighting() {
		p.Reminders = append(p.Reminders, view.Say("horror.remind_initiative", sayFew(late)))
		p.Options = append(p.Options, view.Option{Verb: "initiative", Label: view.Say("verb.initiative"), Line: late[0].quoted() + ": initiative"})
	}
	out := everyone(s, func(f fighter) bool { return f.Secret && f.Side == view.Enemy && placed(s, f) != horror.Unlocated })
	if len(out) > 0 {
		p.Reminders = append(p.Reminders, view.Say("horror.remind_secret", sayFew(out)))
		p.Options = append(p.Options, view.Option{Verb: "reveal", Label: view.Say("horror.option_reveal", out[0].Said()), Line: "reveal " + out[0].quoted()})
	}
}

func unrolled(f fighter) bool { return f.Alive() && f.Rolled == nil }
