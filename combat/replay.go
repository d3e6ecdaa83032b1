package combat

import (
	"engage/combat/internal/core"
	"engage/combat/internal/journal"
	"engage/combat/internal/migrate"
	"engage/combat/view"
)

// seek returns the state after any step of the journal, in force or not.
func (f *Fight) seek(step *journal.Step) (moment, error) {
	m, line, why := f.restore(step)
	if !why.IsZero() {
		return moment{}, f.journal.Damaged(line, why)
	}
	return m, nil
}

// restore is seek, but reports a fault as its line and reason. It starts from the present or the cached
// state, and decodes only the records that differ.
func (f *Fight) restore(step *journal.Step) (m moment, line int, why view.Message) {
	from := f.cached
	switch step {
	case f.now.step:
		return f.now, 0, why
	case f.cached.step:
		return f.cached, 0, why
	}
	if f.now.step != nil && (step.Previous == f.now.step || step == f.now.step.Previous) {
		from = f.now
	}
	records, err := step.Since(from.step)
	if err != nil {
		return m, step.Line, view.Text(err.Error())
	}
	state, flaw := core.Restore(from.state, func(yield func(string, []byte) bool) {
		for _, r := range records {
			if !yield(r.Key, migrate.Record(f.journal.System(), r.Key, r.Data)) {
				return
			}
		}
	})
	if flaw != nil {
		line = step.Line
		for _, r := range records {
			if r.Key == flaw.Key {
				line = r.Line
			}
		}
		return m, line, flaw.Why
	}
	f.cached = moment{step, state}
	return f.cached, 0, why
}

func (f *Fight) read(step *journal.Step) (view.Step, error) {
	content, err := step.Read()
	if err != nil {
		return content, f.journal.Damaged(step.Line, undecodable(err))
	}
	return content, nil
}

func undecodable(err error) view.Message {
	return view.Say("save.undecodable", view.Text("log"), view.Text(err.Error()))
}

// vet decodes all of a step, and says what is wrong with it, if anything.
func (f *Fight) vet(step *journal.Step) view.Message {
	m, _, why := f.restore(step)
	if !why.IsZero() {
		return why
	}
	content, err := step.Read()
	if err != nil {
		return undecodable(err)
	}
	if flaw := core.ValidateLog(m.state, content.Log); flaw != nil {
		return flaw.Why
	}
	if step.Mark.Round != m.state.Flow.Common().Round {
		return view.Say("save.impossible", view.Text("round"))
	}
	return view.Message{}
}

func changes(before, after *core.State) []journal.Record {
	var records []journal.Record
	for key, data := range core.Changes(before, after) {
		records = append(records, journal.Record{Key: key, Data: data})
	}
	return records
}

// outcome converts a result for the journal. It refuses one that would not load again, so that a bug in
// a rule costs one command and not the save.
func outcome(before *core.State, result core.Result) (journal.Outcome, *view.Refusal) {
	flaw := core.Validate(before, result.State)
	if flaw == nil {
		flaw = core.ValidateLog(result.State, result.Log)
	}
	if flaw != nil {
		return journal.Outcome{}, &view.Refusal{Message: view.Say("history.unsound", flaw.Why)}
	}
	return journal.Outcome{Command: result.Text, Mark: markOf(before, result), Records: changes(before, result.State), Log: result.Log}, nil
}

func markOf(before *core.State, result core.Result) view.Mark {
	m := view.Mark{Round: result.State.Flow.Common().Round, Counted: result.ToldPlayers(before)}
	for _, e := range result.Log {
		gm, public := e.ShownTo(false), e.ShownTo(true) // the players may read a line some steps late
		m.Public = m.Public || public
		switch e.Event {
		case view.RoundEvent:
			m.NewRound, m.PublicTurn = m.NewRound || gm, m.PublicTurn || public
		case view.TurnEvent:
			m.NewTurn, m.PublicTurn = m.NewTurn || gm, m.PublicTurn || public
		case view.FallEvent:
			m.Fall, m.PublicFall = m.Fall || gm, m.PublicFall || public
		case view.SceneEvent:
			m.NewScene = true
		case view.RulingEvent:
			m.Ruling = true
		default:
		}
	}
	return m
}
