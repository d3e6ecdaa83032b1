package live

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/text"
)

// A seatState is what a seat's page shows while no dialog is open, in its player's language.
type seatState struct {
	Name      string       `json:"name"`
	Awaited   bool         `json:"awaited"`
	Silenced  bool         `json:"silenced"`
	Call      string       `json:"call,omitempty"`    // a chance that will pass, though the fight does not wait for it
	Held      string       `json:"held,omitempty"`    // what waits for the GM
	Receipt   string       `json:"receipt,omitempty"` // what the seat has just done
	Prompt    string       `json:"prompt"`
	Reminders []string     `json:"reminders,omitempty"`
	Options   []seatOption `json:"options,omitempty"` // the big buttons
	Menu      []seatOption `json:"menu,omitempty"`    // every verb
	Sheet     []string     `json:"sheet,omitempty"`
}

// A seatOption is a button that begins a command.
type seatOption struct {
	Verb   string `json:"verb"`
	Line   string `json:"line,omitempty"` // empty when the verb's questions come first
	Label  string `json:"label"`
	Barred string `json:"barred,omitempty"` // why the verb is not allowed now
	Quiet  bool   `json:"quiet,omitempty"`  // it only moves play on, and there is something better to do
}

func wordSeat(lang text.Language, seat combat.Seat, standing standing, silenced bool) seatState {
	lang = lang.ForPlayers()
	prompt := seat.Prompt()
	if prompt.Text.Text == "horror.prompt_explore" { // That prompt is about the GM's selection, which a seat lacks.
		prompt.Text = view.Say("controls.exploring")
	}
	state := seatState{
		Name: text.Safe(seat.Name()), Silenced: silenced, Receipt: lang.Say(standing.receipt),
		Prompt: lang.Say(prompt.Text), Sheet: sayEach(lang, seat.Sheet()),
	}
	if silenced {
		return state
	}
	switch {
	case standing.held != "":
		state.Held = lang.Say(standing.deed)
	case seat.Awaited():
		state.Awaited = true
	case slices.ContainsFunc(prompt.Options, func(o view.Option) bool { return o.Verb == "cover" }):
		state.Call = lang.T("controls.may_cover")
	}
	state.Reminders = sayEach(lang, prompt.Reminders)
	state.Options = wordOptions(lang, seat, prompt.Options)
	for _, option := range seat.Menu() {
		state.Menu = append(state.Menu, wordOption(lang, option))
	}
	return state
}

// sayDeed names a command as the button that began it does, since players never see the command language.
func sayDeed(seat combat.Seat, line string) view.Message {
	bare, _, _ := strings.Cut(line, " =")
	for _, option := range seat.Prompt().Options {
		if option.Line == bare {
			return option.Label
		}
	}
	preview, _ := seat.Preview(line) // The seat has already accepted the line.
	return view.Term("verb", preview.Verb)
}

// wordOptions puts last whatever only moves play on. The prompt has that first, for the GM's Enter,
// but a player's turn is for acting.
func wordOptions(lang text.Language, seat combat.Seat, options []view.Option) []seatOption {
	var actions, flow []seatOption
	for _, option := range options {
		worded := wordOption(lang, option)
		if option.Line != "" && offersExtras(seat, option.Verb) {
			worded.Line = ""
		}
		switch {
		case option.Verb == "enter": // Little else can be done from off the scene.
			actions = slices.Insert(actions, 0, worded)
		case isFlow(option.Verb):
			flow = append(flow, worded)
		default:
			actions = append(actions, worded)
		}
	}
	for i := range flow {
		flow[i].Quiet = len(actions) > 0
	}
	return append(actions, flow...)
}

func wordOption(lang text.Language, option view.Option) seatOption {
	return seatOption{Verb: option.Verb, Line: option.Line, Label: lang.Say(option.Label), Barred: sayRefusal(lang, option.Refusal)}
}

// offersExtras reports whether a verb begins by offering what its bare command would leave out,
// such as the powers for a dodge, or a card's guard value.
func offersExtras(seat combat.Seat, verb string) bool {
	guidance, err := seat.Guide(verb)
	return err == nil && guidance.Question != nil && guidance.Question.Optional
}

func isFlow(verb string) bool {
	return slices.ContainsFunc(combat.Systems(), func(system view.System) bool {
		return slices.ContainsFunc(combat.Verbs(system), func(v view.Verb) bool { return v.Name == verb && v.Group == view.FlowGroup })
	})
}

func sayEach(lang text.Language, messages []view.Message) (lines []string) {
	for _, m := range messages {
		if !m.IsZero() {
			lines = append(lines, lang.Say(m))
		}
	}
	return lines
}

func sayRefusal(lang text.Language, refusal *view.Refusal) string {
	return lang.Say(cmp.Or(refusal, &view.Refusal{}).Message)
}
