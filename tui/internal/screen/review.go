package screen

import (
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// offerDrafts lets the GM confirm the combatants or leads that were read from text. If there are many combatants, as in a whole
// bestiary, the GM first chooses among them from a list that stays open.
func offerDrafts(e ui.Env, system view.System, drafts []*combat.Draft) ui.Action {
	const mostAtOnce = 6
	if drafts[0].IsLead { // the games share some skills, so each lead is left for this one to judge
		return ui.Open(newReview(e, drafts))
	}
	if fightOf(e).Snapshot.System() != system {
		return ui.Fail(&view.Refusal{Message: view.Say("file.other_game", view.Term("system", system))})
	}
	if len(drafts) <= mostAtOnce {
		return ui.Open(newReview(e, drafts))
	}
	p := &ui.Picker{Title: e.T("review.which"), Typing: true, Tall: true, Many: true}
	p.Choose = func(picked []int, e ui.Env) ui.Action {
		var chosen []*combat.Draft
		for _, i := range picked {
			chosen, p.Items[i].Ticked = append(chosen, drafts[i]), false
		}
		return ui.Open(newReview(e, chosen))
	}
	for _, d := range drafts {
		it := ui.Item{Label: pane.Words(d.Name(), canvas.Plain)}
		if d.Faults != nil {
			it.Barred = e.Language.Problem(d.Faults[0])
		}
		p.Items = append(p.Items, it)
	}
	return ui.Open(p.Ready())
}

// A review shows text beside what was made of it, one combatant or lead at a time, and adds them all on Enter.
type review struct {
	drafts  []*combat.Draft
	leftOut []bool
	shown   int // the index of the draft on the screen
	at      int // the row under the cursor
}

var _ ui.Paster = (*review)(nil)

func newReview(e ui.Env, drafts []*combat.Draft) *review {
	r := &review{drafts: drafts}
	for _, d := range drafts {
		d.Consult(libraryOf(e))
		r.leftOut = append(r.leftOut, d.Faults != nil)
	}
	return r
}

func (r *review) draft() *combat.Draft { return r.drafts[r.shown] }

// rows counts the readings, and the notes that follow them.
func (r *review) rows() int { return len(r.draft().Readings()) + len(r.draft().Notes) }

// needsYes reports whether a reading has fields that the GM may take or leave.
func needsYes(reading view.Reading) bool { return !reading.Exact && len(reading.Fields) > 0 }

func waits(reading view.Reading) bool { return needsYes(reading) && !reading.Taken }

func (r *review) Press(k ui.KeyPress, e ui.Env) ui.Action {
	const pageRows = 8
	d, readings := r.draft(), r.draft().Readings()
	steps := map[string]int{"down": 1, "j": 1, "up": -1, "k": -1, "pgdown": pageRows, "pgup": -pageRows, "end": r.rows(), "home": -r.rows()}
	switch k.Name {
	case "esc":
		return ui.CloseTop
	case "enter":
		return r.add(e)
	case "right", "l":
		r.shown, r.at = (r.shown+1)%len(r.drafts), 0
	case "left", "h":
		r.shown, r.at = (r.shown+len(r.drafts)-1)%len(r.drafts), 0
	case "x":
		r.leftOut[r.shown] = !r.leftOut[r.shown] && len(r.drafts) > 1 || d.Faults != nil
	case "tab":
		kind := recruitKinds[(kindOf(d.As)+1)%len(recruitKinds)].as
		d.As.Side, d.As.Secret = kind.Side, kind.Secret
	case "s":
		return r.askScene(e)
	case "n":
		r.goToWaiting(readings)
	case "space":
		if r.at < len(readings) && needsYes(readings[r.at]) {
			d.Take(r.at, !readings[r.at].Taken)
		}
	case "e":
		if r.at < len(readings) {
			return correctReading(e, d, r.at)
		}
	default:
		r.at = ui.Slide(r.at, steps[k.Name], r.rows())
	}
	return nil
}

// askScene lets the GM choose the planned scene that everyone joins or that opens the leads, or none.
func (r *review) askScene(e ui.Env) ui.Action {
	titles := scenesToCome(fightOf(e).board)
	if len(titles) == 0 {
		return nil
	}
	p := &ui.Picker{Title: e.T("field.scene"), Typing: true, Tall: true}
	for _, title := range titles {
		p.AddRow(title, canvas.Plain)
	}
	titles = append(titles, "")
	p.AddRow(e.T("value.none"), canvas.Dim)
	p.Choose = func(picked []int, _ ui.Env) ui.Action {
		for _, d := range r.drafts {
			d.As.Scene = titles[picked[0]]
		}
		return ui.CloseTop
	}
	return ui.Open(p.Ready())
}

// kindOf returns the index among recruitKinds of how a combatant will join.
func kindOf(as view.Newcomer) int {
	as.Scene = ""
	return max(0, slices.IndexFunc(recruitKinds, func(k recruitKind) bool { return k.as == as }))
}

func (r *review) goToWaiting(readings []view.Reading) {
	for step := range readings {
		if i := (r.at + 1 + step) % len(readings); waits(readings[i]) {
			r.at = i
			return
		}
	}
}

func (r *review) chosen() (drafts []*combat.Draft) {
	for i, d := range r.drafts {
		if !r.leftOut[i] {
			drafts = append(drafts, d)
		}
	}
	return drafts
}

// add stays open if the fight refuses someone, so that the GM can correct that.
func (r *review) add(e ui.Env) ui.Action {
	drafts := r.chosen()
	if faults := r.draft().Faults; drafts == nil && faults != nil {
		return ui.Fail(faults)
	} else if drafts == nil {
		return e.Warn("review.nobody")
	}
	commands, notes, err := libraryOf(e).Recruit(fightOf(e).Snapshot, combat.Confirmed(drafts))
	all := ui.Sequence{ui.Fail(err), recruit(commands, nil), ui.CloseTop}
	for _, d := range drafts {
		for _, power := range d.ConfirmedPowers() {
			if !libraryOf(e).Has(power.Name()) {
				all = append(all, keepPower(power))
			}
		}
	}
	return append(all, showNotes(e, notes))
}

// correctReading lets the GM change one of a reading's values, add one, or describe its power afresh.
func correctReading(e ui.Env, d *combat.Draft, reading int) ui.Action {
	p := &ui.Picker{Title: oneLine(d.Readings()[reading].Prose), Tall: true}
	isPower := d.Readings()[reading].Power != "" && gameOf(e).Powers
	values := d.Values(reading)
	for _, v := range values {
		label := pane.Words(fieldName(e, v.Field), canvas.Plain)
		if v.Value == "" {
			label[0].Style = canvas.Dim
		}
		if v.Entry != "" {
			label[0].Text += " " + e.Language.Written(v.Key, v.Entry)
		}
		if v.Of != "" {
			label[0].Text = v.Of + " › " + label[0].Text
		}
		p.Items = append(p.Items, ui.Item{Label: label, Detail: wordValue(e, v.Field), Aliases: []string{v.Key}})
	}
	if isPower {
		p.Items = slices.Insert(p.Items, 0, ui.Item{Label: pane.Words(e.T("review.describe"), canvas.Accent)})
	}
	done := ui.Sequence{ui.Withdraw(p), ui.CloseTop}
	p.Choose = func(picked []int, e ui.Env) ui.Action {
		if i := picked[0] - (len(p.Items) - len(values)); i >= 0 {
			return askValue(e, values[i].Field, true, func(text string, _ ui.Env) ui.Action {
				return ui.Sequence{ui.Fail(d.Correct(values[i], text)), done}
			})
		}
		line := newDescriber(e, d.PowerOf(reading), "")
		line.give = func(as combat.Description, _ ui.Env) ui.Action {
			d.Describe(reading, as)
			return done
		}
		return ui.Open(line)
	}
	return ui.Open(p.Ready())
}

// Paste is refused, since it would close the review and lose the GM's corrections.
func (r *review) Paste(_ string, e ui.Env) ui.Action { return e.Warn("paste.not_here") }

// Click goes to a row. On the current one, it says yes or no.
func (r *review) Click(at ui.Pointer, e ui.Env) ui.Action {
	if at.Kind == canvas.RowSpot && at.Index == r.at {
		return r.Press(ui.KeyPress{Name: "space"}, e)
	} else if at.Kind == canvas.RowSpot {
		r.at = at.Index
	}
	return nil
}

func (r *review) Wheel(by int, _ ui.Pointer, _ ui.Env) ui.Action {
	r.at = ui.Slide(r.at, by, r.rows())
	return nil
}
