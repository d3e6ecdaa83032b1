package pane

import (
	"slices"
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// ShowsLeads reports whether there are leads, and no fight is on.
func ShowsLeads(h view.Heading) bool {
	isPreparing := h.Scene == "" && h.Round == 1 && h.Phase == view.SetupPhase
	return len(h.Leads) > 0 && (isPreparing || h.Round == 0 || h.Phase == view.ScenePhase || h.Phase == view.Over)
}

// Leads draws rows that LeadList or LeadTexts has laid out, under a title that says who has yet to try.
func (p Pen) Leads(r canvas.Rect, h view.Heading, rows []canvas.Line, note canvas.Line) {
	if r.Empty() {
		return
	}
	title := Words(p.Lang.T("stage.leads"), canvas.Bold)
	if len(h.YetToTry) > 0 {
		title = Join(title, p.Say(view.Say("stage.yet_to_try", view.Names(h.YetToTry)), canvas.Plain))
	}
	room := p.Box(r, canvas.Border, title, note).Inset(1, 0)
	p.Rows(room, Abridge(rows, room.H))
}

// LeadList gives each lead a row: first those that can be investigated, then the closed, and last the finished.
func (p Pen) LeadList(leads []view.Lead) (rows []canvas.Line) {
	rank := func(l view.Lead) int {
		switch {
		case !l.Open:
			return 1
		case l.Exhausted():
			return 2
		}
		return 0
	}
	for _, l := range slices.SortedStableFunc(slices.Values(leads), func(a, b view.Lead) int { return rank(a) - rank(b) }) {
		rows = append(rows, p.leadLine(l))
	}
	return rows
}

// LeadTexts lays out each lead with the text that it has of its tiers. If that takes more than most rows, the
// first leads give up their texts, so that every lead is still named.
func (p Pen) LeadTexts(leads []view.Lead, width, most int) []canvas.Line {
	const indent = 5
	blocks, total := make([][]canvas.Line, len(leads)), 0
	for i, l := range leads {
		blocks[i] = Hang(p.leadLine(l), width)
		for _, t := range l.Tiers {
			mark := tierMark(t)
			for _, row := range p.Note(t.Text, width-indent, canvas.Plain) {
				mark.Text = canvas.PadLeft(mark.Text+" ", indent)
				blocks[i], mark.Text = append(blocks[i], append(canvas.Line{mark}, row...)), ""
			}
		}
		total += len(blocks[i])
	}
	for i := 0; i < len(blocks) && total > most; i++ {
		kept := max(1, len(blocks[i])-(total-most))
		total -= len(blocks[i]) - kept
		blocks[i] = Abridge(blocks[i], kept)
	}
	return slices.Concat(blocks...)
}

func tierMark(t view.Tier) canvas.Span {
	if t.Reached {
		return canvas.Span{Text: "✓" + strconv.Itoa(t.Difficulty), Style: canvas.Good}
	}
	return canvas.Span{Text: strconv.Itoa(t.Difficulty), Style: canvas.Accent}
}

func (p Pen) leadLine(l view.Lead) canvas.Line {
	mark, style, detail := Words("? ", canvas.Accent), canvas.Bold, view.List(l.Skills...)
	if !l.Open {
		mark, style, detail = Words("· ", canvas.Dim), canvas.Dim, view.Say("stage.lead_after", view.Texts(l.After))
	} else if l.Exhausted() {
		mark, style = Words("✓ ", canvas.Good), canvas.Plain
	}
	line := append(mark, p.Say(view.Text(l.Title), style)...)
	if l.Required {
		line = append(line, canvas.Span{Text: " !", Style: canvas.Warn})
	}
	for _, t := range l.Tiers {
		line = append(line, canvas.Span{Text: "  "}, tierMark(t))
	}
	return Join(line, p.Say(detail, canvas.Dim))
}
