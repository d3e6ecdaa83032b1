package screen

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

func (r *replayPage) Draw(f *ui.Frame) {
	viewer := "screen.gm_view"
	if r.players {
		viewer = "screen.players_view"
	}
	body, timeline := canvas.Rect{W: f.Bottom.W, H: f.Bottom.Y + 1}.SplitBottom(2)
	drawViewpoint(f, body, r.viewpoint, r.novelty, r.log.before(r.stepAt(r.at), r.players), f.T(viewer))
	f.Stage.H = f.Bottom.Y - f.Stage.Y

	state := "■"
	if r.playing != 0 {
		state = "▶"
	}
	lead := pane.Words(state+" "+strconv.Itoa(r.at)+"/"+strconv.Itoa(len(r.steps))+"  "+strconv.FormatFloat(speeds[r.speed], 'g', -1, 64)+"×  ", canvas.Bold)
	lead = append(lead, f.Notice.Line()...)
	if f.Notice.Text == "" {
		lead = append(lead, canvas.Span{Text: sayCommand(f.Language, r.command), Style: canvas.Dim})
	}
	_, footer := f.Bottom.SplitTop(1)
	hints := []pane.Hint{{Key: "←→", Label: f.T("hint.step")}, {Key: "↑↓", Label: f.T("hint.turn")}}
	if slices.ContainsFunc(r.marks, sceneStart) {
		hints = append(hints, r.keys.hints(f.Lang, "next_scene")...)
	}
	hints = append(hints, r.keys.hints(f.Lang, "play", "viewer", "fork", "search_log", "summary")...)
	f.Footer(footer, lead, nil, hints)
	if f.OnTop() {
		f.Timeline(timeline, r.marks, r.at)
		f.Legend(timeline.Y-1, r.keys.hints(f.Lang, "export", "help", "quit"))
	}
}

// sayCommand words a step's command. Commands are saved in English, so any other language gets only who acted and its own
// name for the verb. The log beside it tells the rest.
func sayCommand(lang text.Language, line string) string {
	cmd, err := combat.Parse(line)
	verb := lang.Say(view.Term("verb", cmd.Verb()))
	switch {
	case err != nil, lang.Plain() == text.English, strings.HasPrefix(verb, text.Missing): // an old save may have another verb
		return line
	case cmd.Speaker() == "", cmd.Speaker() == "all":
		return verb
	}
	return cmd.Speaker() + "：" + verb
}

// drawViewpoint draws a fight that is only looked at.
func drawViewpoint(f *ui.Frame, r canvas.Rect, viewpoint pane.Viewpoint, fresh novelty, log func(func(pane.LogEntry) bool), note string) {
	f.Sides = viewpoint.Sides
	if pane.BetweenFights(viewpoint.Heading) {
		cast := pane.Cast{Viewpoint: viewpoint, Listed: viewpoint.CastOrder(), Changed: fresh.changed}
		l := arrangeCast(r, f.CastHeight(cast, r.W), false)
		f.Stage = l.lower
		f.Header(l.header, viewpoint.Heading, pane.Words(note, canvas.Accent))
		f.Cast(l.world, cast)
		drawFindings(f, &l, viewpoint.Heading)
		f.Log(l.lower, log, nil)
		return
	}
	l := arrange(r, viewpoint, false)
	f.Stage = l.lower
	f.Header(l.header, viewpoint.Heading, pane.Words(note, canvas.Accent))
	drawMap(f, l.world, f.Lang.T("pane.map"), mapview.Picture{
		Figures: viewpoint.Figures, Terrain: viewpoint.Terrain, Actor: viewpoint.Actor, Changed: fresh.changed, Trace: fresh.trace,
	})
	drawFindings(f, &l, viewpoint.Heading)
	f.Roster(l.roster, pane.Roster{Viewpoint: viewpoint, Changed: fresh.changed})
	f.Log(l.log, log, nil)
}
