package export

import (
	"bufio"
	"io"
	"slices"
	"strconv"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/news"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

// recapEntries is how many log entries a recap ends with.
const recapEntries = 5

// Recap writes where the fight stands after n steps. It is short and has no columns, so that it
// survives being pasted into a chat.
func Recap(w io.Writer, fight *combat.Fight, n int, lang text.Language, players bool) error {
	t := narrator{fight, lang.In(fight.Now().System()), players}
	s, err := t.still(n)
	if err != nil {
		return err
	}
	now, err := fight.At(n)
	if err != nil {
		return err
	}
	log, err := t.recapEntries(n)
	if err != nil {
		return err
	}
	scenes, err := t.sceneTitles(n)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	if !players {
		write(out, t.lang.T("export.gm_copy"), "\n")
	}
	write(out, lang.T("export.recap", view.Text(page.Title(t.lang, s.Heading)), view.Term("system", s.System), view.Text(page.Moment(t.lang, s.Heading))), "\n")
	for _, f := range s.figures {
		write(out, "- ", t.line(f, f.Name == s.Actor), "\n")
	}
	if players {
		if line := news.Map(now.Players()); line != "" {
			write(out, "\n", line, "\n")
		}
	}
	if len(scenes) > 1 {
		write(out, "\n", lang.T("stage.so_far", view.List(scenes...)), "\n")
	}
	if len(log) > 0 {
		write(out, "\n", lang.T("export.lately"), "\n")
	}
	for _, e := range log {
		write(out, "- ", lang.Say(e.Message), "\n")
	}
	if !players && (s.Phase != view.Over || s.Scene != "") {
		write(out, "\n", lang.T("export.next", now.Prompt().Text), "\n")
	}
	return out.Flush()
}

// sceneTitles lists the scenes that the first n steps opened.
func (t narrator) sceneTitles(n int) (titles []view.Message, err error) {
	for i, mark := range t.fight.Marks()[:n] {
		if !mark.NewScene {
			continue
		}
		step, err := t.step(i + 1)
		if err != nil {
			return nil, err
		}
		if at := slices.IndexFunc(step.Log, opensScene); at >= 0 && len(step.Log[at].Message.Args) > 0 {
			titles = append(titles, step.Log[at].Message.Args[0])
		}
	}
	return titles, nil
}

func (t narrator) recapEntries(n int) ([]view.Entry, error) {
	var log []view.Entry
	for ; n > 0 && len(log) < recapEntries; n-- {
		step, err := t.step(n)
		if err != nil {
			return nil, err
		}
		log = slices.Concat(step.Log, log)
	}
	return log[max(0, len(log)-recapEntries):], nil
}

func (t narrator) line(f view.Figure, acting bool) string {
	facts := []string{page.Health(t.lang, f)}
	if f.HP != nil {
		facts[0] = t.lang.T("export.hp_is", view.Text(facts[0]))
	}
	if rate := page.Erosion(f); rate != "" {
		facts = append(facts, t.lang.T("export.erosion_is", view.Text(rate)))
	}
	facts = append(facts, page.Condition(t.lang, f)...)
	if place := t.place(f); place != "" {
		facts = append(facts, place)
	}
	if acting {
		facts = append(facts, t.lang.T("export.acting"))
	} else if f.Turn != view.Ready && f.State == view.Up {
		facts = append(facts, t.lang.Say(view.Term("turn", f.Turn)))
	}
	return t.lang.T("export.figure", view.Name(f.Name), view.Term("side", f.Side), view.Text(t.list(facts)))
}

func (t narrator) place(f view.Figure) string {
	if !f.OnScene() {
		return ""
	}
	if f.At == nil {
		return t.lang.T("export.unplaced")
	}
	point := strconv.Itoa(f.At.X)
	if f.At.Y != 0 {
		point += "," + strconv.Itoa(f.At.Y)
	}
	switch {
	case f.Rough:
		return t.lang.T("export.near", view.Text(point))
	case f.Engagement != "":
		return t.lang.T("export.in_engagement", view.Text(point), view.Text(f.Engagement))
	}
	return t.lang.T("export.at", view.Text(point))
}
