package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/dx3"
)

func awaitedAnswer(s *core.State) (view.Awaiting, view.ID) {
	f := read(s)
	fl := f.flow()
	if asked := f.asked(); len(asked) > 0 {
		return view.AwaitRevive, asked[0]
	}
	switch a := fl.Attack; {
	case fl.Phase == view.Over:
		return "", f.toBacktrack()
	case a == nil:
		return "", fl.Actor
	case a.stage() == view.AwaitReaction:
		return view.AwaitReaction, f.SeatFirst(a.unanswered())[0]
	default:
		return a.stage(), a.By
	}
}

func nextLine(s *core.State) string {
	f := read(s)
	switch awaiting, id := awaitedAnswer(s); awaiting {
	case view.AwaitRevive:
		u := f.who(id)
		if f.resurrectBarred(u) == nil {
			return "resurrect"
		}
		if p := f.revivingPower(u); p != nil {
			return "use " + grammar.Quote(p.Name)
		}
		return "stay"
	case view.AwaitReaction:
		switch allowed := f.flow().Attack.Leaves(); {
		case f.who(id).Is(power.Berserk):
		case allowed.Dodge:
			return "dodge"
		case allowed.Guard:
			return "guard"
		}
		return "take"
	case view.AwaitDamage, view.AwaitApply:
		return string(awaiting)
	default:
		if f.flow().Phase == view.MainPhase {
			return "pass"
		}
		return ""
	}
}

// A prompter gathers what is legal right now.
type prompter struct {
	fight
	view.Prompt
}

// offer adds a whole command, if it is legal.
func (p *prompter) offer(verb, line string, label view.Message) {
	taken := slices.ContainsFunc(p.Options, func(o view.Option) bool { return o.Line == line })
	if !taken && core.Vet(&p.State, line) == nil {
		p.Options = append(p.Options, view.Option{Verb: verb, All: len(line) > 4 && line[:4] == "all:", Line: line, Label: label})
	}
}

// offerGuided adds a verb whose questions are still to be asked.
func (p *prompter) offerGuided(verb string, label view.Message) {
	p.Options = append(p.Options, view.Option{Verb: verb, Label: label})
}

func (p *prompter) offerGuidedIfLegal(verb string) {
	if core.Vet(&p.State, verb) == nil {
		p.offerGuided(verb, view.Term("verb", verb))
	}
}

func (p *prompter) remind(key string, args ...view.Message) {
	p.Reminders = append(p.Reminders, view.Say(key, args...))
}

func promptOf(s *core.State) view.Prompt {
	p := prompter{fight: read(s)}
	var awaiting view.Awaiting
	awaiting, p.Who = awaitedAnswer(s)
	switch next := nextLine(s); {
	case awaiting == view.AwaitRevive:
		p.revival(next)
	case awaiting == view.AwaitReaction:
		p.reaction(next)
	case awaiting != "":
		p.blows(awaiting)
	case p.flow().Phase == view.Over:
		p.backtracking()
	case slices.ContainsFunc(p.calledForImpulse(), p.SpeaksFor):
		p.impulses(p.calledForImpulse())
	case p.inScene():
		p.scene()
	case p.Who != 0:
		p.turn()
	default:
		p.between()
	}
	if awaiting == "" && p.flow().Phase != view.Over {
		p.rescues()
		if !p.inScene() {
			p.victory()
		}
	}
	return p.Prompt
}

// powers names the powers that matter most now, and says how many more there are.
func (p *prompter) powers() {
	const most = 2
	offers, label := p.offers(), view.List()
	for _, o := range offers[:min(len(offers), most)] {
		label.Args = append(label.Args, o.said())
	}
	if len(offers) > most {
		label = view.Say("dx3.option.more", label, view.Number(len(offers)-most))
	}
	if len(offers) > 0 {
		p.offerGuided("use", label)
	}
}

func (p *prompter) reaction(next string) {
	a, u := p.flow().Attack, p.who(p.Who)
	p.Text = view.Say("dx3.prompt.reaction", u.Said(), view.Number(a.Score))
	labels := map[string]view.Message{
		"dodge": view.Say("verb.dodge"), "guard": view.Say("verb.guard"), "take": view.Say("verb.take"),
	}
	if u.Evasion != nil {
		labels["dodge"] = view.Say("dx3.option.evade", view.Number(p.evasion(u)))
	}
	if value := p.guardValue(u, a.stakeOf(u.id)); value > 0 {
		labels["guard"] = view.Say("dx3.option.guard", view.Number(value))
	}
	for _, verb := range []string{next, "dodge", "guard", "take"} {
		p.offer(verb, verb, labels[verb])
	}
	if counters := p.counters(u); len(counters) > 0 {
		p.offerGuided("counter", view.Text(counters[0]))
	}
	if asked := len(a.unanswered()); asked > 1 {
		p.Text = view.Say("dx3.prompt.reactions", u.Said(), view.Number(a.Score), view.Number(asked-1))
		p.offer("dodge", "all: dodge", view.Say("dx3.option.all_dodge"))
		p.offer("guard", "all: guard", view.Say("dx3.option.all_guard"))
		p.offer("take", "all: take", view.Say("dx3.option.all_take"))
	}
	if p.Seat() != 0 { // A phone's dialog hides the log, which is where the GM reads who attacks.
		p.Text = view.Say("dx3.prompt.attacked", p.who(a.By).Said(), p.names(a.unanswered()), view.Number(a.Score))
	}
	p.powers()
}

func (p *prompter) blows(awaiting view.Awaiting) {
	a := p.flow().Attack
	sufferers := a.sufferers()
	if awaiting == view.AwaitDamage {
		p.Text = view.Say("dx3.prompt.damage", p.who(a.By).Said(), p.names(sufferers))
		p.offer("damage", "damage", view.Say("verb.damage"))
	} else {
		p.Text = view.Say("dx3.prompt.apply", view.Number(*a.Damage))
		if p.Seat() != 0 {
			p.Text = view.Say("dx3.prompt.damaged", p.who(a.By).Said(), view.Number(*a.Damage))
		}
		p.offer("apply", "apply", view.Say("verb.apply"))
		for _, id := range sufferers {
			u, b, key := p.who(id), p.blowTo(id), "dx3.remind.loses"
			if b.loss() >= u.HP && b.loss() > 0 {
				key = "dx3.remind.falls"
			}
			p.Reminders = append(p.Reminders, because(view.Say(key, u.Said(), view.Number(b.loss()), view.Number(u.HP)), b.working()))
		}
		for _, d := range a.Dues {
			if !d.NeedsHit() || slices.ContainsFunc(d.subjects(a.fates(nil)), func(one fate) bool { return p.holds(&d, one, p.flow().Attack) }) {
				p.remind("label.from", d.Said(), view.Text(d.Power))
			}
		}
	}
	if covers := p.covers(legalCovers); len(covers) > 0 {
		p.offerGuided("cover", covers[0].Label)
	}
	p.powers()
	if awaiting == view.AwaitApply && (p.Seat() == 0 || p.who(p.Seat()).IsCard()) {
		p.offerGuided("reduce", view.Say("verb.reduce"))
	}
	hasTitus := func(id view.ID) bool { return p.SpeaksFor(id) && p.who(id).mayHaveBond() }
	if slices.ContainsFunc(a.Targets, func(t target) bool { return t.Reaction == dodged && hasTitus(t.ID) }) || hasTitus(a.By) {
		p.offerGuided("titus", view.Say("verb.titus"))
	}
}

func (p *prompter) turn() {
	u, t := p.who(p.Who), p.flow().Turn
	switch {
	case p.flow().Phase == view.InitiativePhase:
		p.Text = view.Say("dx3.prompt.up", u.Said())
		p.offer("next", "next", view.Say("dx3.option.open"))
	case t.Minor != "":
		p.Text = view.Say("dx3.prompt.major", u.Said())
	case t.Extra:
		p.Text = view.Say("dx3.prompt.extra", u.Said())
	default:
		p.Text = view.Say("dx3.prompt.main", u.Said())
	}
	if p.flow().Phase == view.MainPhase {
		p.offer("pass", "pass", view.Say("dx3.option.end_turn"))
	}
	p.offerGuidedIfLegal("attack")
	switch {
	case u.Is(power.Rigor) || u.Is(power.Passenger):
	case len(p.obstructors(u)) > 0:
		p.offerGuided("move", view.Say("verb.disengage"))
	case t.Minor != "":
		p.offerGuided("move", view.Say("verb.dash"))
	default:
		p.offerGuided("move", view.Say("verb.move"))
	}
	if slices.ContainsFunc(u.Statuses, func(s core.Status) bool { return !s.Marker && shakesOff(s) }) {
		p.offerGuidedIfLegal("recover")
	}
	offered := len(p.Options)
	p.powers()
	if len(p.Options) == offered && len(p.usable(u)) > 0 {
		p.offerGuided("use", view.Say("verb.use"))
	}
	p.offer("wait", "wait", view.Say("verb.wait"))
	if tied := p.tied(); len(tied) > 1 && u.Side == view.PC && p.flow().Phase == view.InitiativePhase {
		others := slices.DeleteFunc(tied, func(id view.ID) bool { return id == u.id || !p.SpeaksFor(id) })
		if len(others) > 0 {
			p.offerGuided("pick", view.Say("dx3.option.tied", p.names(others)))
		}
	}
	p.remindOf(u)
}

func (p *prompter) remindOf(u unit) {
	if hated, ok := u.Status(power.Hatred); ok && p.Has(hated.Of) {
		if other := p.who(hated.Of); other.up() && !other.Is(power.Stealth) {
			p.remind("dx3.attack.hatred", u.Said(), other.Said())
		} else {
			p.remind("dx3.remind.hatred_moot", other.Said())
			p.offer("status", "status "+grammar.Quote(u.Name)+" -hatred", view.Say("choice.lift", view.Term("status", power.Hatred)))
		}
	}
	if status, ok := u.Status(power.Taint); ok {
		p.remind("dx3.remind.taint", view.Number(dx3.TaintLoss(status.Rank)))
	}
	if u.Engagement.Blockaded && len(p.obstructors(u)) > 0 {
		p.remind("dx3.remind.blockade")
	}
	p.Reminders = append(p.Reminders, p.Expiring(u.id)...)
}

// between fills in the prompt for the phases in which it is nobody's turn.
func (p *prompter) between() {
	switch fl := p.flow(); fl.Phase {
	case view.SetupPhase:
		p.Text = view.Say("dx3.prompt.setup", view.Number(fl.Round))
		p.offer("next", "next", view.Say("dx3.option.begin"))
	case view.CleanupPhase:
		p.Text = view.Say("dx3.prompt.cleanup")
		p.offer("next", "next", view.Say("dx3.option.round", view.Number(fl.Round+1)))
	default:
		p.Text = view.Say("dx3.prompt.all_acted")
		p.offer("next", "next", view.Say("phase.cleanup"))
	}
	p.powers()
	if reserves := p.where(func(u unit) bool { return u.State == view.Reserve && u.Scene == "" }); len(reserves) > 0 && p.flow().Phase == view.SetupPhase {
		p.offerGuided("enter", view.Say("dx3.option.enter", p.who(reserves[0]).Said()))
	}
}

// victory points to the end of the fight once one side has nobody standing.
func (p *prompter) victory() {
	for _, enemies := range []bool{true, false} {
		side := p.where(func(u unit) bool { return (u.Side == view.Enemy) == enemies && u.State != view.Reserve })
		if len(side) > 0 && !slices.ContainsFunc(side, func(id view.ID) bool { return p.who(id).up() }) {
			p.Reminders = []view.Message{view.Say("dx3.remind.defeat")}
			if enemies {
				p.Reminders[0] = view.Say("dx3.remind.victory")
			}
			p.Options = slices.Insert(p.Options, min(1, len(p.Options)), view.Option{Verb: "end", Label: view.Say("verb.end")})
			return
		}
	}
}
