package screen

import (
	"slices"
	"strings"

	"engage/combat"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A commandLine is the : line, with its completion and history.
type commandLine struct {
	*ui.Input
	history []string
	back    int      // how far up the history it stands
	cycle   []string // the completions that Tab is going through
	turn    int
}

func newCommandLine(e ui.Env, start string, history []string) *commandLine {
	c := &commandLine{history: slices.Clone(history)}
	c.Input = ui.NewInput(":", "", c.run)
	c.Set(start)
	c.Hints = []pane.Hint{e.Hint("tab", "hint.complete"), {Key: "↑↓", Label: e.T("hint.history")}, e.Hint("enter", "hint.run"), e.Hint("esc", "hint.cancel")}
	c.OnKey, c.Notes = c.steer, c.suggest
	return c
}

// withLatest returns a history that ends with a line, and has it nowhere else.
func withLatest(history []string, line string) []string {
	return append(slices.DeleteFunc(history, func(old string) bool { return old == line }), line)
}

func (c *commandLine) run(line string, _ ui.Env) ui.Action {
	if line == "" {
		return ui.CloseTop
	}
	c.history = withLatest(c.history, line) // the command line stays open if the line is refused, so it needs the new history too
	return ui.Sequence{adjust(func(p *fightPage) { p.typed = withLatest(p.typed, line) }), submitLine(line, asNeeded)}
}

func (c *commandLine) steer(k ui.KeyPress, e ui.Env) (_ ui.Action, taken bool) {
	if k.Name == "tab" {
		c.complete(e)
		return nil, true
	}
	c.cycle = nil
	by := -ui.Vertical(k)
	if by != 0 {
		c.back = max(0, min(c.back+by, len(c.history)))
		c.Set(append(slices.Clip(c.history), "")[len(c.history)-c.back])
	}
	return nil, by != 0
}

func (c *commandLine) complete(e ui.Env) {
	c.turn++
	if c.cycle == nil {
		c.cycle, c.turn = fightOf(e).Snapshot.Complete(c.Value()), 0
	}
	switch len(c.cycle) {
	case 0:
	case 1:
		line := strings.TrimSuffix(c.cycle[0], " ")
		if !strings.HasSuffix(line, "=") {
			line += " "
		}
		c.Set(line)
		c.cycle = nil
	default:
		c.Set(c.cycle[c.turn%len(c.cycle)])
	}
}

// suggest shows the words that could finish the line, or else how its verb is used.
func (c *commandLine) suggest(e ui.Env) canvas.Line {
	const most = 24
	line, completions := c.Value(), c.cycle
	if completions == nil {
		completions = fightOf(e).Snapshot.Complete(line)
	}
	var words []string
	for _, completion := range completions[:min(len(completions), most)] {
		words = append(words, lastWord(strings.TrimSpace(completion)))
	}
	if len(words) > 0 {
		return pane.Words(strings.Join(words, "  "), canvas.Dim)
	}
	for _, verb := range combat.Verbs(fightOf(e).Snapshot.System()) {
		if fields := strings.Fields(line); slices.Contains(fields[:min(len(fields), 2)], verb.Name) {
			return pane.Words(verb.Name+" "+verb.Usage, canvas.Dim)
		}
	}
	return nil
}

// lastWord returns what follows the last space outside quotes.
func lastWord(line string) string {
	start, quoted := 0, false
	for i, r := range line {
		quoted = quoted != (r == '"')
		if r == ' ' && !quoted {
			start = i + 1
		}
	}
	return line[start:]
}

func openCommandLine(start string) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action { return ui.Open(newCommandLine(e, start, p.typed)) })
}
