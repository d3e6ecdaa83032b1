package export

import (
	"bufio"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/page"
)

// markup is whatever a renderer or a chat would act on: emphasis, code, links, HTML, tables,
// formulas, mentions and bare addresses.
var markup = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "~", `\~`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`,
	"&", `\&`, "|", `\|`, "#", `\#`, "$", `\$`, "@", `\@`, "://", `\://`, "www.", `www\.`,
)

// listStart matches the start of a line that Markdown would turn into a list or a rule.
var listStart = regexp.MustCompile(`^(\d*)([-+=.)])`)

func (t narrator) markdown(out *bufio.Writer) error {
	from, err := t.opening()
	if err != nil {
		return err
	}
	opening, err := t.still(from)
	if err != nil {
		return err
	}
	end, err := t.still(t.fight.Len())
	if err != nil {
		return err
	}
	if !t.players {
		write(out, "> **", t.lang.T("export.gm_copy"), "**\n\n")
	}
	write(out, "# ", markup.Replace(page.Title(t.lang, end.Heading)), "\n\n*", t.lang.Say(view.Term("system", end.System)), "*\n")
	if cast := openingCast(opening); len(cast) > 0 {
		write(out, "\n## ", t.lang.T("export.cast"), "\n\n")
		t.cast(out, cast)
	}
	told, err := t.story(from)
	if err != nil {
		return err
	}
	t.writeStory(out, told.sentences)
	write(out, "\n## ", t.lang.T("export.outcome"), "\n")
	t.paragraph(out, t.outcome(end)...)
	if best := told.best; best.score > 0 {
		t.paragraph(out, stopped(view.Say("story.best", view.Number(best.score), best.credit())))
	}
	write(out, "\n")
	t.cast(out, end.figures)
	t.leads(out, page.OpenLeads(t.lang, end.Heading))
	if t.players {
		return nil
	}
	return t.tallies(out)
}

// openingCast lists everyone at the opening. Nobody is marked as off the scene if no scene has begun.
func openingCast(s still) []view.Figure {
	cast := slices.Concat(s.figures, s.planned)
	for i, f := range cast {
		if s.Phase == view.ScenePhase && !f.OnScene() {
			cast[i].State = view.Up
		}
	}
	return cast
}

// writeStory writes a heading for each scene and round, and a paragraph for each turn.
func (t narrator) writeStory(out *bufio.Writer, sentences []*sentence) {
	roundHeading := "\n## "
	var paragraph []view.Message
	for _, s := range sentences {
		if s.opens || s.standsAlone() {
			t.paragraph(out, paragraph...)
			paragraph = nil
		}
		switch {
		case s.event == view.SceneEvent:
			write(out, "\n## ", markup.Replace(t.lang.Say(s.message)), "\n")
			roundHeading = "\n### "
		case s.event == view.RoundEvent:
			write(out, roundHeading, markup.Replace(t.lang.Say(s.message)), "\n")
		case s.standsAlone():
			write(out, "\n> ", listStart.ReplaceAllString(t.sentence(s.message), `$1\$2`), "\n")
		case s.isMove() && len(paragraph) > 0 && same(paragraph[len(paragraph)-1], stopped(s.message)): // Once will do without a map.
		default:
			paragraph = append(paragraph, stopped(s.message))
		}
	}
	t.paragraph(out, paragraph...)
}

func (t narrator) paragraph(out *bufio.Writer, sentences ...view.Message) {
	var b strings.Builder
	for _, m := range sentences {
		b.WriteString(t.sentence(m))
	}
	if b.Len() > 0 {
		write(out, "\n", listStart.ReplaceAllString(strings.TrimSpace(b.String()), `$1\$2`), "\n")
	}
}

// sentence words a message with its names in bold.
func (t narrator) sentence(m view.Message) string {
	var b strings.Builder
	t.lang.Spans(m, func(s string, kind view.MessageKind) {
		s = markup.Replace(s)
		if kind == view.NameMessage {
			s = "**" + s + "**"
		}
		b.WriteString(s)
	})
	return b.String()
}

func (t narrator) cast(out *bufio.Writer, figures []view.Figure) {
	rows := [][]string{{
		t.lang.T("export.name"), t.lang.T("export.side"), t.lang.T("export.initiative"), t.lang.T("export.hp"),
		t.lang.T("export.erosion"), t.lang.T("export.condition"),
	}}
	for _, f := range figures {
		rows = append(rows, []string{
			t.lang.Say(view.Name(f.Name)), t.lang.Say(view.Term("side", f.Side)), strconv.Itoa(f.Initiative), page.Health(t.lang, f),
			page.Erosion(f), t.list(page.Condition(t.lang, f)),
		})
	}
	writeTable(out, rows)
}

// leads lists those that opened, with what was found out about each.
func (t narrator) leads(out *bufio.Writer, leads []page.Lead) {
	if len(leads) > 0 {
		write(out, "\n## ", t.lang.T("stage.leads"), "\n")
	}
	for _, l := range leads {
		write(out, "\n### ", markup.Replace(l.Title), "\n\n")
		if l.Skills != "" {
			write(out, "*", markup.Replace(l.Skills), "*\n\n")
		}
		for _, tier := range l.Tiers {
			found := t.lang.T("stage.not_reached")
			if tier.Reached {
				found = strings.Join(append([]string{"✓"}, tier.Text...), " ")
			}
			write(out, "- **", strconv.Itoa(tier.Difficulty), "** ", markup.Replace(found), "\n")
		}
	}
}

func (t narrator) tallies(out *bufio.Writer) error {
	summary, err := t.fight.Summary()
	if err != nil {
		return err
	}
	rows := [][]string{{t.lang.T("export.name"), t.lang.T("export.dealt"), t.lang.T("export.taken"), t.lang.T("export.best_roll")}}
	for _, c := range summary.Combatants {
		if c.Dealt != 0 || c.Taken != 0 || c.BestRoll != 0 {
			rows = append(rows, []string{t.lang.Say(view.Name(c.Name)), strconv.Itoa(c.Dealt), strconv.Itoa(c.Taken), strconv.Itoa(c.BestRoll)})
		}
	}
	if len(rows) > 1 {
		write(out, "\n")
		writeTable(out, rows)
	}
	return nil
}

// writeTable writes a heading row and the rest, without the columns that say nothing.
func writeTable(out *bufio.Writer, rows [][]string) {
	var columns []int
	for i := range rows[0] {
		if slices.ContainsFunc(rows[1:], func(row []string) bool { return row[i] != "" }) {
			columns = append(columns, i)
		}
	}
	if len(columns) == 0 {
		return
	}
	for r, row := range rows {
		for _, i := range columns {
			write(out, "| ", markup.Replace(row[i]), " ")
		}
		write(out, "|\n")
		if r == 0 {
			write(out, strings.Repeat("|---", len(columns)), "|\n")
		}
	}
}
