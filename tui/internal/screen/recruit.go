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
func quickAdd(e env) action {
	kind, system := 0, e.fight.Snapshot.System()
	if slices.ContainsFunc(e.fight.scene.Figures, func(f view.Figure) bool { return f.Side == view.PC }) {
		kind = 1
	}
	title := func() string { return e.t("screen.add_as", view.Say(recruitKinds[kind].label)) }
	in := newInput(title(), "", nil)
	add := func(lines string) action {
		return sequence{recruitCards(lines, system, recruitKinds[kind]), resume{in, func(env) action {
			in.set("")
			return nil
		}}}
	}
	in.accept = func(line string, _ env) action {
		if line == "" {
			return closeTop{}
		}
		return add(line)
	}
	in.onPaste = func(s string, e env) (action, bool) {
		switch text := strings.TrimSpace(s); {
		case strings.HasPrefix(text, "{"), strings.HasPrefix(text, "<"):
			return recruitSheet(e, s), true
		case strings.ContainsAny(text, lineEnds):
			return add(in.value() + s), true
		}
		return nil, false
	}
	in.hints = []pane.Hint{e.hint("enter", "hint.add_line"), e.hint("tab", "hint.side"), e.hint("esc", "hint.done")}
	in.onKey = func(k keyPress, _ env) (action, bool) {
		if k.name == "tab" {
			kind = (kind + 1) % len(recruitKinds)
			in.title = title()
		}
		return nil, k.name == "tab"
	}
	in.notes = func(e env) canvas.Line {
		if strings.TrimSpace(in.value()) == "" {
			return pane.Words(e.lang.Say(cardExample(system)), canvas.Dim)
		}
		c, fault := parseCard(in.value(), system)
		if !fault.IsZero() {
			return pane.Words(e.lang.Say(fault), canvas.Warn)
		}
		return pane.Words(e.lang.Say(c.reading()), canvas.Plain)
	}
	return open{in}
}

// recruitCards adds a combatant for each line of text or, if one of the lines is wrong, nobody.
func recruitCards(text string, system view.System, kind recruitKind) action {
	var commands []combat.Command
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(lineEnds, r) }) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		c, fault := parseCard(line, system)
		if !fault.IsZero() && line != text {
			fault = view.Say("screen.add_nobody", view.Text(line), fault)
		}
		if !fault.IsZero() {
			return failure{&view.Refusal{Message: fault}}
		}
		command, err := combat.Parse(c.command(kind))
		if err != nil {
			return failure{err}
		}
		commands = append(commands, command)
	}
	return recruit{commands: commands}
}

// recruitRead takes what reading a sheet or a file has returned.
func recruitRead(commands []combat.Command, notes view.Problems, err error) action {
	return sequence{failIf(err), recruit{commands, notes}}
}

// importRead is recruitRead for what comes from outside, whose effects may still need describing.
func importRead(commands []combat.Command, notes view.Problems, err error) action {
	return sequence{failIf(err), importSheets{commands, notes}}
}

func recruitSheet(e env, pasted string) action {
	return importRead(e.library.Recruit(e.fight.Snapshot, []byte(pasted)))
}

// importFile adds everyone in a file to the fight or, if it holds only powers, puts those into the library.
func importFile(path string, e env) action {
	commands, notes, err := e.library.RecruitFile(e.fight.Snapshot, path)
	if err != nil && e.fight.Snapshot.System() == view.DX3 {
		if kept, dropped, err := e.library.Import(path); err == nil {
			return sequence{e.tell("pattern.imported", view.Number(kept)), showNotes(e, dropped)}
		}
	}
	return importRead(commands, notes, err)
}

// askImport asks for a path, and also takes a whole sheet pasted in its place.
func askImport(e env) action {
	in := newPathInput(e, e.t("screen.import"), "", importFile)
	in.onPaste = func(s string, e env) (action, bool) {
		if !isSheet(s) {
			return nil, false
		}
		return sequence{closeTop{}, recruitSheet(e, s)}, true
	}
	return open{in}
}

func isSheet(pasted string) bool {
	text := strings.TrimSpace(pasted)
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "<") || strings.ContainsAny(text, "\r\n")
}

func duplicate(e env) action {
	v := e.fight
	if v.figure() == nil {
		return nil
	}
	return recruitRead(v.Snapshot.Recruit(v.Snapshot.StatBlock(v.selected)))
}

// keepInLibrary puts the selected combatant into the library, beside any of the same name.
func keepInLibrary(e env) action {
	v := e.fight
	selected := v.figure()
	if selected == nil {
		return nil
	}
	path := unusedPath(settings.Library(v.Snapshot.System()), fileName(selected.Name), ".yaml")
	return sequence{
		writeFile{path, v.Snapshot.StatBlock(v.selected)},
		e.tell("screen.kept", view.Name(selected.Name), view.Text(e.keys.keyFor("library", false))),
	}
}

func openLibrary(e env) action {
	folder := settings.Library(e.fight.Snapshot.System())
	entries, _ := os.ReadDir(folder) // one that is missing is empty
	entries = slices.DeleteFunc(entries, func(f os.DirEntry) bool {
		return f.IsDir() || combat.HoldsOnlyPowers(filepath.Join(folder, f.Name()))
	})
	if len(entries) == 0 {
		return e.warn("screen.library_empty", view.Text(e.keys.keyFor("keep", false)))
	}
	p := &picker{title: e.t("hint.library"), typing: true, choose: func(picked []int, e env) action {
		return sequence{closeTop{}, recruitRead(e.library.RecruitFile(e.fight.Snapshot, filepath.Join(folder, entries[picked[0]].Name())))}
	}}
	for _, entry := range entries {
		p.items = append(p.items, item{label: pane.Words(strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name())), canvas.Plain)})
	}
	return open{p.ready()}
}
