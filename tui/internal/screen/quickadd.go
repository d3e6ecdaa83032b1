package screen

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

const lineEnds = "\r\n\u2028\u2029"

// A recruitKind is what the quick-add line adds.
type recruitKind struct {
	label string
	as    view.Newcomer
}

var recruitKinds = []recruitKind{
	{"side.pc", view.Newcomer{Side: view.PC}}, {"side.enemy", view.Newcomer{Side: view.Enemy}},
	{"screen.hidden_enemy", view.Newcomer{Side: view.Enemy, Secret: true}}, {"side.ally", view.Newcomer{Side: view.Ally}},
}

func (k recruitKind) adding() view.Message { return view.Say("screen.add_as", view.Say(k.label)) }

// intoScene says which planned scene something is being added to, if any.
func intoScene(adding view.Message, scene string) view.Message {
	if scene == "" {
		return adding
	}
	return view.Say("stage.add_into", adding, view.Text(scene))
}

// quickAdd takes cards a line at a time, until an empty one.
func quickAdd(e ui.Env) ui.Action {
	kind := 0
	if slices.ContainsFunc(fightOf(e).viewpoint.Figures, func(f view.Figure) bool { return f.Side == view.PC }) {
		kind = 1
	}
	scene := "" // the planned one that the lines go into, if any
	title := func() string { return e.Language.Say(intoScene(recruitKinds[kind].adding(), scene)) }
	in := ui.NewInput(title(), "", nil)
	add := func(lines string, e ui.Env) ui.Action {
		adding, last := recruitCards(lines, fightOf(e), recruitKinds[kind].as, scene)
		return ui.Sequence{adding, ui.Resume(in, func(e ui.Env) ui.Action {
			if last != scene && recruitKinds[kind].as.Side == view.PC {
				kind++ // a scene's cast is mostly enemies, so the side moves on from PCs
			}
			scene = last
			in.Set("")
			in.Title, in.Hints = title(), quickAddHints(e)
			return nil
		})}
	}
	in.Accept = func(line string, e ui.Env) ui.Action {
		if line == "" {
			return ui.CloseTop
		}
		return add(line, e)
	}
	in.OnPaste = func(s string, e ui.Env) (ui.Action, bool) {
		pasted := combat.ReadPaste(s)
		switch text, drafts := strings.TrimSpace(s), pasted.Drafts(); {
		case len(drafts) > 0:
			for _, d := range drafts {
				d.As.Scene, d.As.Secret = scene, recruitKinds[kind].as.Secret && d.As.Side == view.Enemy
			}
			return offerDrafts(e, pasted.System(), drafts), true
		case pasted.HoldsScenes(), strings.HasPrefix(text, "{"), strings.HasPrefix(text, "<"):
			return takeInput(e, pasted), true
		case strings.ContainsAny(text, lineEnds):
			return add(in.Value()+s, e), true
		}
		return nil, false
	}
	in.Hints = quickAddHints(e)
	in.OnKey = func(k ui.KeyPress, e ui.Env) (ui.Action, bool) {
		switch k.Name {
		case "tab":
			kind = (kind + 1) % len(recruitKinds)
		case "down":
			scene = sceneBeside(fightOf(e).board, scene, 1)
		case "up":
			scene = sceneBeside(fightOf(e).board, scene, -1)
		default:
			return nil, false
		}
		in.Title = title()
		return nil, true
	}
	in.Notes = func(e ui.Env) canvas.Line {
		if strings.TrimSpace(in.Value()) == "" {
			return pane.Words(e.Language.Say(fightOf(e).Snapshot.QuickAddExample()), canvas.Dim)
		}
		if heading, ok := sceneHeading(in.Value()); ok && heading != "" {
			return pane.Words(e.T("stage.add_heading", view.Text(heading)), canvas.Plain)
		} else if ok {
			return pane.Words(e.T("stage.add_no_title"), canvas.Dim)
		}
		_, reading, err := fightOf(e).Snapshot.QuickAdd(in.Value(), recruitKinds[kind].as)
		if err != nil {
			return pane.Words(e.Language.Error(err), canvas.Warn)
		}
		return pane.Words(e.Language.Say(reading), canvas.Plain)
	}
	return ui.Open(in)
}

func quickAddHints(e ui.Env) []pane.Hint {
	hints := []pane.Hint{e.Hint("enter", "hint.add_line"), e.Hint("tab", "hint.side")}
	if len(scenesToCome(fightOf(e).board)) > 0 {
		hints = append(hints, e.Hint("down", "hint.into_scene"))
	}
	return append(hints, e.Hint("#", "hint.plan_scene"), e.Hint("esc", "hint.done"))
}

// sceneBeside steps through the scenes to come, and "" for none of them.
func sceneBeside(board view.Board, scene string, by int) string {
	titles := append([]string{""}, scenesToCome(board)...)
	return titles[(max(0, slices.Index(titles, scene))+by+len(titles))%len(titles)]
}

// sceneHeading reads a line of the form "# TITLE". One that starts as "#1" does is a name.
func sceneHeading(line string) (title string, ok bool) {
	line = strings.TrimSpace(line)
	rest := strings.TrimLeft(line, "#＃")
	return strings.TrimSpace(rest), rest != line && strings.IndexFunc(rest, unicode.IsDigit) != 0
}

// recruitCards adds a combatant for each line of text or, if one of the lines is wrong, nobody. They go into
// the planned scene, if one is named, until a heading names another. The last of these is returned.
func recruitCards(text string, fight fightView, as view.Newcomer, scene string) (ui.Action, string) {
	var commands []combat.Command
	planned, soFar := scenesToCome(fight.board), fight.Snapshot
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(lineEnds, r) }) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var command combat.Command
		var err error
		switch title, isHeading := sceneHeading(line); {
		case !isHeading:
			as.Scene = scene
			command, _, err = soFar.QuickAdd(line, as)
		case title == "":
			err = &view.Refusal{Message: view.Say("stage.add_no_title")}
		default:
			if i := slices.IndexFunc(planned, func(t string) bool { return ui.Fold(t) == ui.Fold(title) }); i >= 0 {
				scene = planned[i]
				continue
			}
			scene, planned = title, append(planned, title)
			command, err = combat.Parse("plan " + combat.Quote(title))
		}
		if refusal, ok := errors.AsType[*view.Refusal](err); ok && line != text {
			err = &view.Refusal{Message: view.Say("screen.add_nobody", view.Text(line), refusal.Message)}
		}
		if err != nil {
			return ui.Fail(err), ""
		}
		commands = append(commands, command)
		soFar, _, _ = combat.Apply(soFar, command) // so that the next line is placed apart; recruit reports a refusal
	}
	return recruit(commands, nil), scene
}
