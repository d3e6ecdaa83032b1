package screen

import (
	"slices"
	"strings"

	"engage/combat"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A commandLine is the state of the : line's completion and history.
type commandLine struct {
	*input
	table *table
	back  int      // how far up the history it stands
	cycle []string // the completions that Tab is going through
	turn  int
}

func (t *table) commandLine(start string) *input {
	c := &commandLine{table: t}
	c.input = t.ask(":", "", func(_ *input, line string) { c.run(line) })
	c.set(start)
	c.hints = []pane.Hint{t.hint("tab", "hint.complete"), {Key: "↑↓", Label: t.t("hint.history")}, t.hint("enter", "hint.run"), t.hint("esc", "hint.cancel")}
	c.keys, c.notes = c.steer, c.suggest
	return c.input
}

func (c *commandLine) run(line string) {
	t := c.table
	if line == "" {
		t.pop()
		return
	}
	t.typed = append(slices.DeleteFunc(t.typed, func(old string) bool { return old == line }), line)
	t.submit(line)
}

func (c *commandLine) steer(k key) (taken bool) {
	if k.name == "tab" {
		c.complete()
		return true
	}
	c.cycle = nil
	by := -vertical(k)
	if typed := c.table.typed; by != 0 {
		c.back = max(0, min(c.back+by, len(typed)))
		c.set(append(slices.Clip(typed), "")[len(typed)-c.back])
	}
	return by != 0
}

func (c *commandLine) complete() {
	c.turn++
	if c.cycle == nil {
		c.cycle, c.turn = c.table.now.Complete(c.value()), 0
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
func (c *commandLine) suggest() canvas.Line {
	const most = 24
	line, completions := c.value(), c.cycle
	if completions == nil {
		completions = c.table.now.Complete(line)
	}
	var words []string
	for _, completion := range completions[:min(len(completions), most)] {
		words = append(words, lastWord(strings.TrimSpace(completion)))
	}
	if len(words) > 0 {
		return pane.Words(strings.Join(words, "  "), canvas.Dim)
	}
	for _, verb := range combat.Verbs(c.table.now.System()) {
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
