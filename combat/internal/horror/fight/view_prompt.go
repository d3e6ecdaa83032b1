package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

func promptOf(s *core.State) view.Prompt {
	f := read(s)
	var p view.Prompt
	switch fl := f.flow(); {
	case fl.Phase == view.Over:
		return view.Prompt{Text: view.Say("log.end")}
	case len(fl.Owed) > 0:
		p = f.contestPrompt(fl.Owed[0])
	case fl.fighting():
		p = f.turnPrompt(fl)
	default:
		p = f.explorePrompt()
	}
	f.addReminders(&p)
	f.offerExpose(&p)
	return p
}

// offer is an option that opens a verb's guide.
func offer(verb string) view.Option { return view.Option{Verb: verb, Label: view.Term("verb", verb)} }

func nextOption(label view.Message) view.Option {
	return view.Option{Verb: "next", Label: label, Line: "next"}
}

func (f fight) contestPrompt(first owedContest) view.Prompt {
	observer, target := f.who(first.Observer), f.who(first.Target)
	p := view.Prompt{
		Text: view.Say("horror.prompt_contest", observer.Said(), target.Said()), Who: observer.id,
		Options: []view.Option{{Verb: "contest", Label: view.Say("horror.option_contest"), Line: f.contestLine(first)}},
	}
	due := len(f.flow().Owed)
	label := view.Say("horror.option_all", view.Number(due))
	if due > len(f.flow().owedBy(0, target.id)) { // several have sneaked, as a party does
		p.Options = slices.Insert(p.Options, 0, view.Option{Verb: "contest", All: true, Label: label, Line: everyContestLine})
	} else if due > 1 {
		p.Options = append(p.Options, view.Option{Verb: "contest", All: true, Label: label, Line: "all: contest " + target.quoted()})
	}
	p.Options = append(p.Options, view.Option{Verb: "contest", Label: view.Say("horror.option_circumstances")})
	if due > 1 {
		p.Reminders = append(p.Reminders, view.Say("horror.remind_owed", view.Number(due)))
	}
	return p
}

func (f fight) explorePrompt() view.Prompt {
	p := view.Prompt{Text: view.Say("horror.prompt_explore"), Options: []view.Option{nextOption(view.Say("horror.option_time"))}}
	if len(f.Units) == 0 {
		p.Options = append(p.Options, offer("add"))
		return p
	}
	if f.Setup.Building && !f.isBare() {
		p.Reminders = append(p.Reminders, view.Say("horror.remind_building"))
	}
	for _, verb := range []string{"move", "sneak", "search", "listen", "fight"} {
		p.Options = append(p.Options, offer(verb))
	}
	if f.isAtShutDoor() {
		p.Options = slices.Insert(p.Options, 1, offer(string(opened)))
	}
	if len(f.partyMembers()) > 1 {
		p.Options = slices.Insert(p.Options, 3, offer("party"))
	}
	return p
}

func (f fight) turnPrompt(fl *flow) view.Prompt {
	p := view.Prompt{Text: view.Say("horror.prompt_nobody"), Options: []view.Option{nextOption(view.Say("horror.option_round"))}}
	if fl.Actor != 0 {
		actor := f.who(fl.Actor)
		p.Text, p.Who = view.Say("horror.prompt_turn", actor.Said()), actor.id
		p.Options = append([]view.Option{nextOption(view.Say("horror.option_end_turn"))}, f.turnOptions(actor)...)
		p.Reminders = slices.Concat([]view.Message{fl.sayLeft()}, f.Expiring(actor.id), f.flurryLines(actor), actor.reminders(fl), f.grappleLines(actor))
		flat := f.where(func(u unit) bool { return u.up() && u.opposes(actor) && f.flatFooted(u, actor) })
		if len(flat) > 0 && f.mayAttack(actor) {
			p.Reminders = append(p.Reminders, view.Say("horror.remind_flat_against", actor.Said(), sayFew(flat)))
		}
	}
	if f.oneSideLeft() {
		p.Options = slices.Insert(p.Options, 1, view.Option{Verb: "end", Label: view.Say("verb.end"), Line: "end"})
		p.Reminders = slices.Insert(p.Reminders, 0, view.Say("horror.remind_decided"))
	}
	return p
}

func (fl *flow) sayLeft() view.Message {
	left := fl.left()
	switch {
	case len(left) == 0:
		return view.Say("horror.remind_no_actions")
	case fl.Phase == view.SurprisePhase:
		return view.Say("horror.remind_one_action")
	}
	list := make([]view.Message, len(left))
	for i, a := range left {
		list[i] = view.Term("action", a)
	}
	return view.Say("horror.remind_actions", view.List(list...))
}

// turnOptions lists the most useful things that the actor can still afford.
func (f fight) turnOptions(actor unit) (options []view.Option) {
	fl := f.flow()
	add := func(useful bool, verb string, cost action) {
		if useful && fl.payment(cost) != "" {
			options = append(options, offer(verb))
		}
	}
	anyone := func(test func(unit) bool) bool {
		return slices.ContainsFunc(f.Units, func(stored core.Unit) bool { return test(unitOf(stored)) })
	}
	seeks := !actor.ThisRound.Searched && anyone(func(u unit) bool {
		return u.up() && u.opposes(actor) && f.located(actor, u) != horror.Precise
	})
	if !actor.Is(held) && f.mayAttack(actor) {
		options = append(options, offer("attack"))
	}
	add(len(actor.Powers) > 0, "cast", standardAction)
	add(actor.mobile(), "move", moveAction)
	add(f.isAtShutDoor(), string(opened), moveAction)
	if verb := f.likeliestManoeuvre(actor); verb != "" {
		options = append(options, offer(verb))
	}
	add(seeks && !actor.lacks(perception) && actor.hasSight(fl.Dark), "search", moveAction)
	add(seeks && !actor.lacks(perception) && actor.canUse(hearing), "listen", moveAction)
	add(seeks && actor.goesByScent(), "smell", moveAction)
	add(anyone(func(u unit) bool { return !u.opposes(actor) && u.bleeding() }), "aid", standardAction)
	add(true, "defend", standardAction)
	return options
}

// oneSideLeft reports whether at most one side has anyone up.
func (f fight) oneSideLeft() bool {
	var friends, enemies bool
	for u := range f.all {
		if u.up() {
			friends, enemies = friends || u.Side != view.Enemy, enemies || u.Side == view.Enemy
		}
	}
	return !friends || !enemies
}

// addReminders adds the reminders of every phase: darkness, bleeding, newcomers without an
// initiative, and secret enemies whom a PC has located.
func (f fight) addReminders(p *view.Prompt) {
	fl := f.flow()
	if fl.Dark {
		p.Reminders = append(p.Reminders, view.Say("horror.remind_dark"))
	}
	if dying := f.where(unit.bleeding); len(dying) > 0 {
		p.Reminders = append(p.Reminders, view.Say("horror.remind_bleeding", sayFew(dying)))
	}
	if out := f.where(func(u unit) bool { return u.up() && u.Is(unconscious) }); len(out) > 0 {
		p.Reminders = append(p.Reminders, view.Say("points.remind_unconscious", sayFew(out)))
	}
	if late := f.where(unit.lacksInitiative); len(late) > 0 && fl.fighting() {
		p.Reminders = append(p.Reminders, view.Say("horror.remind_initiative", sayFew(late)))
		p.Options = append(p.Options, f.joinOption(late[0]))
	}
	out := f.where(func(u unit) bool { return u.Secret && u.Side == view.Enemy && f.locatedByPCs(u) != horror.Unlocated })
	if len(out) > 0 {
		p.Reminders = append(p.Reminders, view.Say("horror.remind_secret", sayFew(out)))
		p.Options = append(p.Options, view.Option{Verb: "reveal", Label: view.Say("horror.option_reveal", out[0].Said()), Line: "reveal " + out[0].quoted()})
	}
}

// flurryLines reminds the actor of the attacks that are paid for.
func (f fight) flurryLines(actor unit) []view.Message {
	w, paid := f.flurryWeapon(actor)
	if !paid {
		return nil
	}
	return []view.Message{view.Say("keyword.remind_attacks", view.Number(actor.ThisRound.Flurry.Left), w.said())}
}
