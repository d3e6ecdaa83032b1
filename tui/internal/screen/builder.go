package screen

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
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

// A card is a combatant as the quick-add line gives it: NAME [INITIATIVE [HP]] [xCOUNT].
type card struct{ name, initiative, hp, count string }

var (
	countWord  = regexp.MustCompile(`^[x×*](\d+)$`)
	numberWord = regexp.MustCompile(`^-?\d+$`)
)

func parseCard(line string) (c card) {
	words := strings.Fields(strings.NewReplacer(",", " ", "，", " ", "、", " ").Replace(line))
	var numbers []string
	for len(words) > 1 {
		last := fold(words[len(words)-1])
		if m := countWord.FindStringSubmatch(last); m != nil && c.count == "" {
			c.count = m[1]
		} else if numberWord.MatchString(last) && len(numbers) < 2 {
			numbers = slices.Insert(numbers, 0, last)
		} else {
			break
		}
		words = words[:len(words)-1]
	}
	numbers = append(numbers, "", "")
	c.name, c.initiative, c.hp = strings.Trim(strings.Join(words, " "), `"`), numbers[0], numbers[1]
	return c
}

func (c card) command(kind recruitKind) string {
	line := "add " + combat.Quote(c.name) + " " + kind.fields
	for _, field := range [][2]string{{"initiative", c.initiative}, {"max_hp", c.hp}, {"count", c.count}} {
		if field[1] != "" {
			line += " " + field[0] + "=" + field[1]
		}
	}
	return line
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
		} else if !t.failed(t.do(parseCard(line).command(recruitKinds[kind]))) {
			t.selectNewest()
			in.set("")
		}
	})
	in.pasted = func(s string) bool {
		if strings.HasPrefix(strings.TrimSpace(s), "{") {
			t.paste(s)
			return true
		}
		return false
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
		c := parseCard(in.value())
		if c.name == "" {
			return pane.Words(t.t("screen.add_example"), canvas.Dim)
		}
		said := t.t("screen.add_reading", view.Text(c.name), view.Text(cmp.Or(c.initiative, "?")), view.Text(cmp.Or(c.hp, "?")), view.Text(cmp.Or(c.count, "1")))
		return pane.Words(said, canvas.Plain)
	}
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
