package screen

import (
	"bytes"

	"engage/combat"
	"engage/tui/internal/canvas"
	"engage/tui/internal/export"
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
	"engage/tui/internal/text"
)

// exportFight asks the page to export its fight to a new file.
type exportFight struct {
	format  export.Format
	players bool
	path    string
}

func (exportFight) isAction() {}

func (x exportFight) render(h *host.Host, lang text.Language) action {
	var out bytes.Buffer
	var err error
	h.With(func(fight *combat.Fight) { err = export.Write(&out, fight, x.format, lang, x.players) })
	return sequence{failIf(err), writeFile{x.path, out.Bytes()}}
}

// askExport asks for a kind of export, and then for its file.
func askExport(e env, now combat.Snapshot) action {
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
	p := &picker{title: e.t("hint.export")}
	for _, kind := range kinds {
		p.items = append(p.items, item{label: pane.Words(e.t(kind.label), canvas.Plain)})
	}
	p.choose = func(picked []int, e env) action {
		kind := kinds[picked[0]]
		suggested := unusedPath("", fileName(titleOf(now)), kind.format.Extension())
		return sequence{closeTop{}, open{newPathInput(e, e.t("hint.export"), suggested, func(path string, _ env) action {
			return exportFight{kind.format, kind.players, path}
		})}}
	}
	return open{p.ready()}
}
