package screen

import (
	"bytes"

	"engage/combat"
	"engage/tui/internal/canvas"
	"engage/tui/internal/export"
	"engage/tui/internal/host"
	"engage/tui/internal/ui"
)

// askExport asks for a kind of export, and then for its file.
func askExport(e ui.Env, h *host.Host) ui.Action {
	kinds := []struct {
		format  export.Format
		players bool
		label   string
	}{
		{export.HTML, true, "screen.export_page_players"},
		{export.Markdown, true, "screen.export_story_players"},
		{export.HTML, false, "screen.export_page"},
		{export.Markdown, false, "screen.export_story"},
		{export.Script, false, "screen.export_script"},
	}
	p := &ui.Picker{Title: e.T("hint.export")}
	for _, kind := range kinds {
		p.AddRow(e.T(kind.label), canvas.Plain)
	}
	p.Choose = func(picked []int, e ui.Env) ui.Action {
		kind := kinds[picked[0]]
		suggested := unusedPath("", fileName(titleOf(h.Now().Snapshot)), kind.format.Extension())
		return ui.Sequence{ui.CloseTop, ui.Open(newPathInput(e, e.T("hint.export"), suggested, func(path string, e ui.Env) ui.Action {
			return exportTo(path, h, kind.format, kind.players, e)
		}))}
	}
	return ui.Open(p.Ready())
}

// exportTo exports a fight to a new file.
func exportTo(path string, h *host.Host, format export.Format, players bool, e ui.Env) ui.Action {
	var out bytes.Buffer
	var err error
	h.With(func(fight *combat.Fight) { err = export.Write(&out, fight, format, e.Language, players) })
	return ui.Sequence{ui.Fail(err), writeFile(path, out.Bytes())}
}

func (p *fightPage) askExport(e ui.Env) ui.Action { return askExport(e, p.client.host) }
