package screen

import (
	"slices"
	"strings"
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
)

// A table is the page on which the GM runs a fight.
type table struct {
	*app
	fight *combat.Fight
	keys  keymap
	log   logbook
	typed []string // the command line's history

	cardDice cardDice
	keptAt   time.Time // when the fight last had to leave its file

	// What is worked out once for each snapshot.
	now      combat.Snapshot
	board    view.Board
	scene    pane.Scene
	prompt   view.Prompt
	previews []view.Preview // of the prompt's options

	selected   view.ID
	target     view.ID // the column of the detection grid
	gridDialog layer
	side       sidePane
	logBack    int // how many steps the log is scrolled back
	detailsTop int
	camera     mapview.Camera
	eyes       bool
}

// sidePane is what stands beside the turn order.
type sidePane uint8

const (
	logPane sidePane = iota
	detailsPane
	gridPane
)

func (*table) isPage() {}

func (a *app) play(fight *combat.Fight, notes view.Problems) *table {
	t := &table{app: a, fight: fight, keys: a.keys.on(inFight, fight.Now().System()), log: newLogbook(fight), cardDice: cardDice{}}
	t.refresh()
	a.push(t)
	if fight.Path() == "" {
		a.failed(saveNew(fight))
	}
	t.showNotes(notes)
	return t
}

func (t *table) showNotes(notes view.Problems) {
	if len(notes) > 0 {
		t.push(newReader(t.app, t.t("screen.notes"), strings.Split(t.lang().Error(notes), "\n")))
	}
}

// refresh takes in the fight's latest snapshot. The selection follows whoever is awaited when that changes.
func (t *table) refresh() {
	awaited := t.prompt.Who
	t.now = t.fight.Now()
	t.board, t.prompt = t.now.Board(), t.now.Prompt()
	t.scene = pane.ForGM(t.board)
	t.previews = make([]view.Preview, len(t.prompt.Options))
	for i, option := range t.prompt.Options {
		if option.Line != "" && !option.All {
			t.previews[i] = t.preview(option.Line)
		}
	}
	if t.prompt.Who != awaited && t.prompt.Who != 0 || t.index(t.selected) < 0 {
		t.selectAwaited()
	}
	t.logBack = 0
}

func (t *table) preview(line string) view.Preview {
	cmd, err := combat.Parse(line)
	if err != nil {
		return view.Preview{}
	}
	return t.now.Preview(cmd)
}

func (t *table) selectAwaited() {
	t.choose(t.prompt.Who)
	if t.prompt.Who == 0 && len(t.board.Order) > 0 {
		t.choose(t.board.Combatants[t.board.Order[0]].ID)
	}
}

func (t *table) choose(id view.ID) { t.selected, t.detailsTop = id, 0 }

func (t *table) index(id view.ID) int {
	return slices.IndexFunc(t.board.Combatants, func(c view.Combatant) bool { return c.ID == id })
}

// figure returns the selected combatant, or nil.
func (t *table) figure() *view.Figure {
	if i := t.index(t.selected); i >= 0 {
		return &t.scene.Figures[i]
	}
	return nil
}

func (t *table) step(by int) {
	if order := t.board.Order; len(order) > 0 {
		at := slices.Index(order, t.index(t.selected))
		t.choose(t.board.Combatants[order[(at+by+len(order))%len(order)]].ID)
	}
}

func (t *table) reset() {
	t.selectAwaited()
	t.camera, t.eyes, t.logBack = mapview.Camera{}, false, 0
}

func (t *table) zoom(by int) {
	t.camera.Zoom = max(mapview.MinZoom, min(t.camera.Zoom+by, mapview.MaxZoom))
}

func (t *table) toggleEyes() { t.eyes = !t.eyes }

func (t *table) detects() bool { return t.keys.has("grid") }

func (t *table) nextPane() {
	t.side++
	if t.side > gridPane || t.side == gridPane && !t.detects() {
		t.side = logPane
	}
}

func (t *table) scroll(by int) {
	const stride = 3
	if t.side == detailsPane {
		t.detailsTop = max(0, t.detailsTop+by*stride)
	} else {
		t.logBack = max(0, min(t.logBack-by*stride, t.fight.Len()-1))
	}
}

func (t *table) press(k key) {
	b, bound := t.keys.find(k)
	switch {
	case bound && b.verb:
		name, all := strings.CutPrefix(b.action, allPrefix)
		t.start(name, all, 0)
	case bound:
		b.fight(t)
	case k.isDigit():
		t.typeRoll(k.name)
	}
}

// paste takes a character sheet from the clipboard. Anything else goes to the command line, unrun.
func (t *table) paste(s string) {
	if isSheet(s) {
		t.failed(t.recruit(t.now.Recruit([]byte(s))))
		return
	}
	t.commandLine("").paste(s)
}

// An aimer is a dialog that shows its choice on the map.
type aimer interface{ aim(scene *mapview.Scene) }

func (t *table) draw(f *frame) {
	f.Sides = t.scene.Sides
	l := arrange(f.stage, len(t.scene.Figures), true)
	f.stage = l.lower
	f.Header(l.header, t.scene.Heading, t.saveNote(l.header.W))

	world := l.world
	grid := t.grid(false)
	if w, _ := grid.Size(); t.detects() && world.W >= 110 && len(t.scene.Figures) > 1 && !t.gridOpen() {
		var beside canvas.Rect
		world, beside = world.SplitRight(min(w, world.W*9/20))
		f.Grid(beside, grid, t.keyNote("grid"))
	}
	if _, moving := t.top().(*mover); !moving { // a mover draws a larger map of its own
		title, scene := t.mapScene()
		drawMap(f, world, title, scene)
	}

	roster := pane.Roster{Scene: t.scene}
	if selected := t.figure(); selected != nil {
		roster.Selected = selected.Name
	}
	f.Roster(l.roster, roster)
	if !l.details.Empty() {
		f.Details(l.details, t.figure(), t.now.Details(t.selected), 0, nil)
	}
	t.drawSide(f, l)
	t.drawPrompt(f)
}

func (t *table) drawSide(f *frame, l layout) {
	note := t.keyNote("pane")
	switch t.side {
	case logPane:
		if t.logBack > 0 {
			note = pane.Words(t.t("screen.scrolled_back"), canvas.Warn)
		}
		f.Log(l.log, t.log.before(t.fight.Len()-t.logBack, false), note)
		if t.fight.Len() == 0 {
			room := l.log.Inset(2, 1)
			f.Rows(room, canvas.Wrap(f.Say(view.Say("screen.welcome"), canvas.Dim), room.W))
		}
	case detailsPane:
		lines := f.Details(l.log, t.figure(), t.now.Details(t.selected), t.detailsTop, note)
		t.detailsTop = max(0, min(t.detailsTop, lines-l.log.H+2))
	case gridPane:
		f.Grid(l.lower, t.grid(false), note)
	}
}

func (t *table) keyNote(action string) canvas.Line {
	for _, h := range t.keys.hints(t.lang(), action) {
		return canvas.Line{{Text: h.Key, Style: canvas.Key}, {Text: " " + h.Label, Style: canvas.Dim}}
	}
	return nil
}

func (t *table) mapScene() (string, mapview.Scene) {
	title := t.t("pane.map")
	scene := mapview.Scene{Figures: t.scene.Figures, Actor: t.scene.Actor, Ring: t.detects(), Camera: t.camera}
	if selected := t.figure(); selected != nil {
		scene.Selected = selected.Name
		if t.eyes {
			title, scene.Figures = t.t("screen.eyes_of", view.Name(selected.Name)), t.now.Eyes(t.selected)
		}
	}
	if a, ok := t.top().(aimer); ok {
		a.aim(&scene)
	}
	return title, scene
}

func (t *table) drawPrompt(f *frame) {
	notice := t.notice.line()
	if notice == nil {
		var parts []canvas.Line
		if len(t.previews) > 0 && len(t.previews[0].Rolls) > 0 {
			typeIt := canvas.Line{{Text: "0-9", Style: canvas.Key | canvas.Bold}, {Text: " " + t.t("hint.type_roll")}}
			parts = append(parts, typeIt, sayRoll(f.Pen, t.previews[0].Rolls[0]))
		}
		for _, reminder := range t.prompt.Reminders {
			parts = append(parts, f.Say(reminder, canvas.Warn))
		}
		notice = pane.Join(parts...)
	}
	lead := f.Say(t.prompt.Text, canvas.Bold)
	hints := t.optionHints()
	if len(t.scene.Figures) == 0 {
		lead, hints = pane.Words(t.t("screen.empty"), canvas.Bold), t.keys.hints(t.lang(), "quick_add", "import", "library")
	} else if len(hints) == 0 {
		hints = t.keys.hints(t.lang(), "replay", "export", "undo", "quit")
	}
	f.Footer(f.footer, notice, lead, hints)
	f.Legend(f.footer.Y-1, t.keys.hints(t.lang(), "undo", "menu", "help"))
}

func (t *table) keyOf(option view.Option) string {
	if option.All {
		return t.keys.keyFor(allPrefix+option.Verb, true)
	}
	return t.keys.keyFor(option.Verb, true)
}

func (t *table) optionHints() (hints []pane.Hint) {
	for i, option := range t.prompt.Options {
		hint := pane.Hint{Key: t.keyOf(option), Label: t.lang().Say(option.Label), Note: t.lang().Say(view.List(t.previews[i].Odds...))}
		if i == 0 {
			hint.Key = t.keys.keyFor("confirm", false)
		}
		if hint.Key != "" {
			hints = append(hints, hint)
		}
	}
	return hints
}
