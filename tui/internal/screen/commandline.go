package screen

import (
	"slices"
	"strings"

	"engage/combat"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A commandLine is the : line, with its completion and history.
type commandLine struct {
	*input
	history []string
	back    int      // how far up the history it stands
	cycle   []string // the completions that Tab is going through
	turn    int
}

func newCommandLine(e env, start string, history []string) *commandLine {
	c := &commandLine{history: slices.Clone(history)}
	c.input = newInput(":", "", c.run)
	c.set(start)
	c.hints = []pane.Hint{e.hint("tab", "hint.complete"), {Key: "↑↓", Label: e.t("hint.history")}, e.hint("enter", "hint.run"), e.hint("esc", "hint.cancel")}
	c.onKey, c.notes = c.steer, c.suggest
	return c
}

// withLatest returns a history that ends with a line, and has it nowhere else.
func withLatest(history []string, line string) []string {
	return append(slices.DeleteFunc(history, func(old string) bool { return old == line }), line)
}

func (c *commandLine) run(line string, _ env) action {
	if line == "" {
		return closeTop{}
	}
	c.history = withLatest(c.history, line) // a refused line leaves the command line open
	return runLine{line}
}

func (c *commandLine) steer(k keyPress, e env) (_ action, taken bool) {
	if k.name == "tab" {
		c.complete(e)
		return nil, true
	}
	c.cycle = nil
	by := -vertical(k)
	if by != 0 {
		c.back = max(0, min(c.back+by, len(c.history)))
		c.set(append(slices.Clip(c.history), "")[len(c.history)-c.back])
	}
	return nil, by != 0
}

func (c *commandLine) complete(e env) {
	c.turn++
	if c.cycle == nil {
		c.cycle, c.turn = e.fight.Snapshot.Complete(c.value()), 0
	}
	switch len(c.cycle) {
	case 0:
	case 1:
		line := strings.TrimSuffix(c.cycle[0], " ")
		if !strings.HasSuffix(line, "=") {
			line += " "
		}
		c.set(line)
		c.cycle = nil
	default:
		c.set(c.cycle[c.turn%len(c.cycle)])
	}
}

// suggest shows the words that could finish the line, or else how its verb is used.
func (c *commandLine) suggest(e env) canvas.Line {
	const most = 24
	line, completions := c.value(), c.cycle
	if completions == nil {
		completions = e.fight.Snapshot.Complete(line)
	}
	var words []string
	for _, completion := range completions[:min(len(completions), most)] {
		words = append(words, lastWord(strings.TrimSpace(completion)))
	}
	if len(words) > 0 {
		return pane.Words(strings.Join(words, "  "), canvas.Dim)
	}
	for _, verb := range combat.Verbs(e.fight.Snapshot.System()) {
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
