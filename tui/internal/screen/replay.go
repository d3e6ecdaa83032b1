package screen

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
)

// A replay is the page that steps through a fight. It never writes to it.
type replay struct {
	*app
	fight *combat.Fight
	keys  keymap
	log   logbook

	players bool
	// The steps that the viewer knows of, by number, with their marks. The players' leave out the secret ones.
	steps []int
	marks []view.Mark
	at    int // how many of them have been played

	scene   pane.Scene
	changed map[string]bool
	command string

	speed   int
	playing int // counts the times that play was pressed, so that an old timer knows to stop; 0 when paused
	plays   int
	query   string
}

var speeds = []float64{0.5, 1, 2, 4, 8, 16} // steps a second

func (*replay) isPage() {}

func newReplay(a *app, fight *combat.Fight, step int) *replay {
	r := &replay{app: a, fight: fight, keys: a.keys.on(inReplay, ""), log: newLogbook(fight), speed: 1}
	r.list(step)
	return r
}

// list works out the viewer's steps, and goes to the last of them that is not past a step of the fight.
func (r *replay) list(step int) {
	r.steps, r.marks = nil, r.fight.Marks()
	if r.players {
		r.listForPlayers()
	} else {
		for i := range r.marks {
			r.steps = append(r.steps, i+1)
		}
	}
	at, _ := slices.BinarySearch(r.steps, step+1)
	r.seek(at)
}

// listForPlayers keeps the steps that the players count. Any other belongs to the one before it.
func (r *replay) listForPlayers() {
	all, round := r.marks, 0
	if opening, err := r.fight.At(0); err == nil { // seek reports the damage otherwise
		round = opening.Players().Round
	}
	r.marks = nil
	for i, mark := range all {
		if mark.Counted {
			r.steps, r.marks = append(r.steps, 0), append(r.marks, view.Mark{Round: round})
		}
		last := len(r.steps) - 1
		if last < 0 {
			continue
		}
		seen := &r.marks[last]
		r.steps[last], seen.NewTurn, seen.Fall = i+1, seen.NewTurn || mark.PublicTurn, seen.Fall || mark.PublicFall
		// A round that opens with a secret turn begins for them only when they are told.
		if told := mark.PublicTurn || mark.NewRound && mark.Public; told && mark.Round != round {
			round, seen.Round, seen.NewRound = mark.Round, mark.Round, true
		}
	}
}

// stepAt returns the number in the fight of the viewer's step.
func (r *replay) stepAt(at int) int {
	if at <= 0 {
		return 0
	}
	return r.steps[at-1]
}

func (r *replay) sceneAt(at int) (pane.Scene, error) {
	s, err := r.fight.At(r.stepAt(at))
	switch {
	case err != nil:
		return pane.Scene{}, err
	case r.players:
		return pane.ForPlayers(s.Players()), nil
	}
	return pane.ForGM(s.Board()), nil
}

func (r *replay) seek(at int) {
	at = max(0, min(at, len(r.steps)))
	before, err := r.sceneAt(at - 1)
	scene := before
	if err == nil {
		scene, err = r.sceneAt(at)
	}
	if r.failed(err) {
		r.playing, r.at = 0, min(r.at, len(r.steps))
		return
	}
	r.at, r.scene, r.changed, r.command = at, scene, changes(before, scene), ""
	if step, err := r.fight.Step(r.stepAt(at)); err == nil && !r.players {
		r.command = step.Command
	}
}

// changes names the figures that a step changed, other than by using up their turn.
func changes(before, after pane.Scene) map[string]bool {
	old := make(map[string]view.Figure, len(before.Figures))
	for _, f := range before.Figures {
		old[f.Name] = f
	}
	changed := map[string]bool{}
	for _, f := range after.Figures {
		was := old[f.Name]
		was.Turn, was.Engaged, was.Engagement = f.Turn, f.Engaged, f.Engagement
		changed[f.Name] = !reflect.DeepEqual(was, f)
	}
	return changed
}

func everyStep(view.Mark) bool    { return true }
func turnStart(m view.Mark) bool  { return m.NewTurn || m.NewRound }
func roundStart(m view.Mark) bool { return m.NewRound }

func (r *replay) jump(by int, stops func(view.Mark) bool) {
	at := r.at + by
	for at > 0 && at < len(r.marks) && !stops(r.marks[at-1]) {
		at += by
	}
	r.seek(at)
}

func (r *replay) goTo() {
	r.ask(r.t("screen.go_to", view.Number(len(r.steps))), "", func(_ *input, value string) {
		if n, err := strconv.Atoi(fold(value)); err != nil || n < 0 || n > len(r.steps) {
			r.failed(&view.Refusal{Message: view.Say("history.no_step", view.Text(value), view.Number(0), view.Number(len(r.steps)))})
		} else {
			r.pop()
			r.seek(n)
		}
	})
}

func (r *replay) togglePlay() {
	if r.playing != 0 {
		r.playing = 0
		return
	}
	if r.at == len(r.steps) {
		r.seek(0)
	}
	r.plays++
	r.playing = r.plays
	r.tick(r.plays)
}

func (r *replay) tick(play int) {
	r.after(time.Duration(float64(time.Second)/speeds[r.speed]), func() {
		if r.playing != play {
			return
		}
		r.seek(r.at + 1)
		if r.at == len(r.steps) || r.top() != r {
			r.playing = 0
		}
		r.tick(play)
	})
}

func (r *replay) close() { r.playing = 0 }

func (r *replay) changeSpeed(by int) { r.speed = max(0, min(r.speed+by, len(speeds)-1)) }

func (r *replay) toggleViewer() {
	r.players = !r.players
	r.list(r.stepAt(r.at))
}

func (r *replay) askSearch() {
	r.ask(r.t("key.search_log"), r.query, func(_ *input, query string) {
		r.pop()
		r.query = query
		r.search()
	})
}

// search goes to the next step whose log, as this viewer reads it, holds the query.
func (r *replay) search() {
	query := fold(r.query)
	for i := 0; i < r.fight.Len() && query != ""; i++ {
		n := (r.stepAt(r.at)+i)%r.fight.Len() + 1
		step, err := r.fight.Step(n)
		if r.failed(err) {
			return
		}
		if slices.ContainsFunc(step.Log, func(e view.Entry) bool {
			return e.ShownTo(r.players) && strings.Contains(fold(r.lang().Say(e.Message)), query)
		}) {
			at, _ := slices.BinarySearch(r.steps, n)
			r.seek(at + 1)
			return
		}
	}
	r.notice = notice{r.t("screen.no_match"), canvas.Warn}
}

func (r *replay) summary() {
	if r.players {
		r.notice = notice{r.t("screen.gm_only"), canvas.Warn}
		return
	}
	if summary, err := r.fight.Summary(); !r.failed(err) {
		r.push(&reader{app: r.app, title: r.t("hint.summary"), lines: func(f *frame, width int) []canvas.Line { return f.Summary(summary, width) }})
	}
}

// fork plays on from here in a new save, in place of this replay.
func (r *replay) fork() {
	fight, err := r.fight.Fork(r.stepAt(r.at))
	if r.failed(err) {
		return
	}
	r.pop()
	if _, live := r.top().(*table); live {
		r.pop()
	}
	if t := r.play(fight, nil); !t.unsaved() {
		r.tell("screen.forked", view.Text(fight.Path()))
	}
}

func (r *replay) press(k key) {
	if b, ok := r.keys.find(k); ok {
		b.replay(r)
	} else if k.name == "esc" {
		r.pop()
	}
}

func (r *replay) draw(f *frame) {
	viewer := "screen.gm_view"
	if r.players {
		viewer = "screen.players_view"
	}
	body, timeline := canvas.Rect{W: f.footer.W, H: f.footer.Y + 1}.SplitBottom(2)
	drawScene(f, body, r.scene, r.changed, r.log.before(r.stepAt(r.at), r.players), r.t(viewer))
	f.stage.H = f.footer.Y - f.stage.Y

	state := "■"
	if r.playing != 0 {
		state = "▶"
	}
	lead := pane.Words(state+" "+strconv.Itoa(r.at)+"/"+strconv.Itoa(len(r.steps))+"  "+strconv.FormatFloat(speeds[r.speed], 'g', -1, 64)+"×  ", canvas.Bold)
	lead = append(lead, r.notice.line()...)
	if r.notice.text == "" {
		lead = append(lead, canvas.Span{Text: r.command, Style: canvas.Dim})
	}
	_, footer := f.footer.SplitTop(1)
	hints := append([]pane.Hint{{Key: "←→", Label: r.t("hint.step")}, {Key: "↑↓", Label: r.t("hint.turn")}},
		r.keys.hints(r.lang(), "play", "viewer", "fork", "search_log", "summary")...)
	f.Footer(footer, lead, nil, hints)
	if r.top() == r {
		f.Timeline(timeline, r.marks, r.at)
		f.Legend(timeline.Y-1, r.keys.hints(r.lang(), "export", "help", "quit"))
	}
}

// drawScene draws a fight that is only looked at.
func drawScene(f *frame, r canvas.Rect, scene pane.Scene, changed map[string]bool, log func(func(pane.LogEntry) bool), note string) {
	f.Sides = scene.Sides
	l := arrange(r, len(scene.Figures), false)
	f.stage = l.lower
	f.Header(l.header, scene.Heading, pane.Words(note, canvas.Accent))
	drawMap(f, l.world, f.Lang.T("pane.map"), mapview.Scene{Figures: scene.Figures, Actor: scene.Actor, Changed: changed})
	f.Roster(l.roster, pane.Roster{Scene: scene, Changed: changed})
	f.Log(l.log, log, nil)
}
