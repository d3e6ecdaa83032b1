package screen

import (
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/adrg/xdg"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/golden"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

// TestMain trades memory for time, since these tests make much garbage and keep little.
func TestMain(m *testing.M) {
	debug.SetGCPercent(800)
	m.Run()
}

// A gm sits at the screen, with folders of their own.
type gm struct {
	testing.TB
	*app
	listening tea.Cmd // waits for another client to change the fight
}

func sit(tb testing.TB, s settings.Settings) *gm {
	tb.Helper()
	home := tb.TempDir()
	tb.Cleanup(xdg.Reload)
	tb.Setenv("XDG_DATA_HOME", filepath.Join(home, "data"))
	tb.Setenv("XDG_CONFIG_HOME", filepath.Join(home, "config"))
	xdg.Reload()
	if s.Language == "" {
		s.Language = text.English
	}
	g := &gm{TB: tb, app: newApp(Config{Settings: s})}
	g.resize(80, 24)
	tb.Cleanup(g.PopAll)
	return g
}

// playing starts a fight from an encounter file's text, or from a demo's name.
func playing(tb testing.TB, encounter string) *gm {
	tb.Helper()
	g := sit(tb, settings.Settings{})
	g.start(encounter)
	return g
}

func (g *gm) start(encounter string) {
	g.Helper()
	e, err := combat.Demo(view.System(encounter), combat.Options{Seed: 1})
	if strings.Contains(encounter, ":") {
		e, err = combat.Read([]byte(encounter), combat.Options{Seed: 1})
	} else if encounter == "scenario" {
		e, err = combat.DemoScenario(combat.Options{Seed: 1})
	}
	if err != nil {
		g.Fatal(err)
	}
	g.play(combat.Start(e.Opening), nil)
	g.listening = g.Flush()
}

func (g *gm) resize(w, h int) { g.Update(tea.WindowSizeMsg{Width: w, Height: h}) }

var namedKeys = map[string]tea.KeyPressMsg{
	"Enter": {Code: tea.KeyEnter}, "Esc": {Code: tea.KeyEscape}, "Tab": {Code: tea.KeyTab}, "Space": {Code: tea.KeySpace, Text: " "},
	"Up": {Code: tea.KeyUp}, "Down": {Code: tea.KeyDown}, "Left": {Code: tea.KeyLeft}, "Right": {Code: tea.KeyRight},
	"Back": {Code: tea.KeyBackspace}, "Del": {Code: tea.KeyDelete}, "PgUp": {Code: tea.KeyPgUp}, "PgDn": {Code: tea.KeyPgDown},
	"Home": {Code: tea.KeyHome}, "End": {Code: tea.KeyEnd}, "Ctrl+R": {Code: 'r', Mod: tea.ModCtrl}, "Ctrl+S": {Code: 's', Mod: tea.ModCtrl},
}

// keys presses named keys, and types any other word, with _ for a space. Each key is drawn, as it would be.
func (g *gm) keys(script string) {
	for word := range strings.FieldsSeq(script) {
		if named, ok := namedKeys[word]; ok {
			g.send(named)
		} else {
			g.typeIn(strings.ReplaceAll(word, "_", " "))
		}
	}
}

func (g *gm) typeIn(s string) {
	for _, r := range s {
		g.send(tea.KeyPressMsg{Code: r, Text: string(r)})
	}
}

// enters gives each line on the command line.
func (g *gm) enters(lines ...string) {
	for _, line := range lines {
		g.typeIn(":" + line)
		g.keys("Enter")
	}
}

// within presses the keys, and checks that they are no more than the goal.
func (g *gm) within(goal int, script string) {
	g.Helper()
	count := 0
	for word := range strings.FieldsSeq(script) {
		if _, named := namedKeys[word]; named {
			count++
		} else {
			count += len([]rune(word))
		}
	}
	if count > goal {
		g.Errorf("%s is %d keys, want at most %d", script, count, goal)
	}
	g.keys(script)
}

func (g *gm) send(msg tea.Msg) {
	g.Update(msg)
	g.draw()
}

// finishJobs runs what the screen has put into the background, and what that leads to.
func (g *gm) finishJobs(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, each := range msg {
			g.finishJobs(each)
		}
	case ui.Action:
		_, next := g.Update(msg)
		g.finishJobs(next)
	}
}

func (g *gm) screen() string {
	g.draw()
	return g.canvas.Plain()
}

func (g *gm) sees(texts ...string) {
	g.Helper()
	for _, s := range texts {
		if screen := g.screen(); !strings.Contains(screen, s) {
			g.Fatalf("%q is not on the screen:\n%s", s, screen)
		}
	}
}

func (g *gm) lacks(s string) {
	g.Helper()
	if screen := g.screen(); strings.Contains(screen, s) {
		g.Fatalf("%q is on the screen:\n%s", s, screen)
	}
}

func (g *gm) fightPage() *fightPage {
	g.Helper()
	for _, l := range g.Layers {
		if p, ok := l.(*fightPage); ok {
			return p
		}
	}
	g.Fatalf("no fight is open:\n%s", g.screen())
	return nil
}

func (g *gm) picker() *ui.Picker {
	g.Helper()
	p, ok := g.Top().(*ui.Picker)
	if !ok {
		g.Fatalf("no list is open:\n%s", g.screen())
	}
	return p
}

func (g *gm) isOnThePage() {
	g.Helper()
	if g.Top() != g.fightPage() {
		g.Fatalf("a %T is still open:\n%s", g.Top(), g.screen())
	}
}

// has checks the selected combatant's stat block.
func (g *gm) has(texts ...string) {
	g.Helper()
	v := g.fightPage().view
	block := strings.Join(strings.Fields(string(v.Snapshot.StatBlock(v.selected))), " ")
	for _, s := range texts {
		if !strings.Contains(block, s) {
			g.Fatalf("%q is not in %s:\n%s", s, block, g.screen())
		}
	}
}

// fight takes the fight out of its host, which is safe while the test is the only client.
func (g *gm) fight() (fight *combat.Fight) {
	g.Helper()
	g.fightPage().client.host.With(func(f *combat.Fight) { fight = f })
	return fight
}

// did checks the last command that the keys led to.
func (g *gm) did(want string) {
	g.Helper()
	fight := g.fight()
	if step, err := fight.Step(fight.Len()); err != nil || !strings.HasPrefix(step.Command, want) {
		g.Fatalf("the last command is %q (%v), want %q:\n%s", step.Command, err, want, g.screen())
	}
}

// straight checks that no message is missing and no row is wider than the screen.
func (g *gm) straight() {
	g.Helper()
	g.lacks(text.Missing)
	for row := range strings.SplitSeq(g.screen(), "\n") {
		if canvas.Width(row) > g.Width {
			g.Fatalf("a row is wider than %d:\n%s", g.Width, g.screen())
		}
	}
}

func (g *gm) looksLike(name string) {
	g.Helper()
	g.straight()
	golden.Check(g, name+".txt", g.screen()+"\n")
}

func (g *gm) noError(err error) {
	g.Helper()
	if err != nil {
		g.Fatal(err)
	}
}
