package screen

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
)

// A recruitKind is what the quick-add line adds.
type recruitKind struct {
	label, fields string
}

var recruitKinds = []recruitKind{
	{"side.pc", "side=pc"}, {"side.enemy", "side=enemy"}, {"screen.hidden_enemy", "side=enemy secret=true"}, {"side.ally", "side=ally"},
}

// quickAdd takes cards a line at a time, until an empty one.
func (t *table) quickAdd() {
	kind := 0
	if slices.ContainsFunc(t.scene.Figures, func(f view.Figure) bool { return f.Side == view.PC }) {
		kind = 1
	}
	title := func() string { return t.t("screen.add_as", view.Say(recruitKinds[kind].label)) }
	in := t.ask(title(), "", func(in *input, line string) {
		if line == "" {
			t.pop()
		} else if !t.failed(t.addCards(line, recruitKinds[kind])) {
			in.set("")
		}
	})
	in.pasted = func(s string) bool {
		switch text := strings.TrimSpace(s); {
		case strings.HasPrefix(text, "{"), strings.HasPrefix(text, "<"):
			t.paste(s)
		case !strings.ContainsAny(text, lineEnds):
			return false
		case !t.failed(t.addCards(in.value()+s, recruitKinds[kind])):
			in.set("")
		}
		return true
	}
	in.hints = []pane.Hint{t.hint("enter", "hint.add_line"), t.hint("tab", "hint.side"), t.hint("esc", "hint.done")}
	in.keys = func(k key) bool {
		if k.name == "tab" {
			kind = (kind + 1) % len(recruitKinds)
			in.title = title()
		}
		return k.name == "tab"
	}
	in.notes = func() canvas.Line {
		if strings.TrimSpace(in.value()) == "" {
			return pane.Words(t.lang().Say(cardExample(t.now.System())), canvas.Dim)
		}
		c, complaint := parseCard(in.value(), t.now.System())
		if !complaint.IsZero() {
			return pane.Words(t.lang().Say(complaint), canvas.Warn)
		}
		return pane.Words(t.lang().Say(c.reading()), canvas.Plain)
	}
}

// addCards adds a combatant for each line of text or, if one of the lines is wrong, nobody.
func (t *table) addCards(text string, kind recruitKind) error {
	var commands []combat.Command
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(lineEnds, r) }) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		c, complaint := parseCard(line, t.now.System())
		if !complaint.IsZero() && line != text {
			complaint = view.Say("screen.add_nobody", view.Text(line), complaint)
		}
		if !complaint.IsZero() {
			return &view.Refusal{Message: complaint}
		}
		command, err := combat.Parse(c.command(kind))
		if err != nil {
			return err
		}
		commands = append(commands, command)
	}
	return t.recruit(commands, nil, nil)
}

func (t *table) selectNewest() {
	if n := len(t.board.Combatants); n > 0 {
		t.choose(t.board.Combatants[n-1].ID)
	}
}

// recruit adds everyone or, if one of them does not fit, nobody.
func (t *table) recruit(commands []combat.Command, notes view.Problems, err error) error {
	trial := t.now
	for i := 0; i < len(commands) && err == nil; i++ {
		trial, _, err = combat.Apply(trial, commands[i])
	}
	for i := 0; i < len(commands) && err == nil; i++ {
		err = t.apply(commands[i])
	}
	if err == nil {
		t.selectNewest()
		t.showNotes(notes)
	}
	return err
}

// importFile asks for a path, and also takes a whole sheet pasted in its place.
func (t *table) importFile() {
	in := t.askPath(t.t("screen.import"), "", func(path string) error { return t.recruit(t.now.RecruitFile(path)) })
	in.pasted = func(s string) bool {
		if isSheet(s) {
			t.pop()
			t.paste(s)
		}
		return isSheet(s)
	}
}

func isSheet(pasted string) bool {
	text := strings.TrimSpace(pasted)
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "<") || strings.ContainsAny(text, "\r\n")
}

func (t *table) duplicate() {
	if t.figure() != nil {
		t.failed(t.recruit(t.now.Recruit(t.now.StatBlock(t.selected))))
	}
}

// keep puts the selected combatant into the library, beside any of the same name.
func (t *table) keep() {
	if selected := t.figure(); selected != nil {
		path := unusedPath(settings.Library(t.now.System()), fileName(selected.Name), ".yaml")
		if !t.failed(writeNew(path, t.now.StatBlock(t.selected))) {
			t.tell("screen.kept", view.Name(selected.Name), view.Text(t.keys.keyFor("library", false)))
		}
	}
}

func (t *table) library() {
	folder := settings.Library(t.now.System())
	entries, _ := os.ReadDir(folder) // one that is missing is empty
	var m menu
	for _, entry := range entries {
		name := strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name()))
		m.add(item{label: pane.Words(name, canvas.Plain)}, func() {
			t.failed(t.recruit(t.now.RecruitFile(filepath.Join(folder, entry.Name()))))
		})
	}
	if len(entries) == 0 {
		t.notice = notice{t.t("screen.library_empty", view.Text(t.keys.keyFor("keep", false))), canvas.Warn}
		return
	}
	t.openMenu(t.t("hint.library"), m).tall = false
}
