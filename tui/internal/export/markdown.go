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
	first := t.lang.T("log.round", view.Number(opening.Round))
	if opening.Round == 0 {
		first = t.lang.T("export.prelude")
	}
	if opening.Phase != view.ScenePhase { // a scenario's first heading is its first scene
		write(out, "\n## ", first, "\n")
	}
	if err := t.story(out, from); err != nil {
		return err
	}
	write(out, "\n## ", t.lang.T("export.outcome"), "\n\n", t.outcome(end), "\n\n")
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

// story writes the steps after from, with a heading for each scene and round, and a paragraph for each turn.
func (t narrator) story(out *bufio.Writer, from int) error {
	roundHeading := "\n## "
	var paragraph strings.Builder
	flush := func() {
		if paragraph.Len() > 0 {
			write(out, "\n", listStart.ReplaceAllString(strings.TrimSpace(paragraph.String()), `$1\$2`), "\n")
			paragraph.Reset()
		}
	}
	defer flush()
	for n := from + 1; n <= t.fight.Len(); n++ {
		step, err := t.step(n)
		if err != nil {
			return err
		}
		for _, e := range step.Log {
			switch e.Event {
			case view.SceneEvent:
				flush()
				write(out, "\n## ", markup.Replace(t.lang.Say(e.Message)), "\n")
				roundHeading = "\n### "
			case view.RoundEvent:
				flush()
				write(out, roundHeading, markup.Replace(t.lang.Say(e.Message)), "\n")
			case view.NoteEvent, view.RulingEvent:
				flush()
				write(out, "\n> ", t.sentence(e.Message), "\n")
			case view.TurnEvent:
				flush()
				fallthrough
			default:
				paragraph.WriteString(t.lang.T("export.sentence", view.Text(t.sentence(e.Message))))
			}
		}
	}
	return nil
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

func (t narrator) outcome(end still) string {
	standing := view.List()
	for _, f := range end.figures {
		if f.State == view.Up {
			standing.Args = append(standing.Args, view.Name(f.Name))
		}
	}
	if standing.IsZero() {
		standing = view.Say("export.nobody")
	}
	if end.Scene != "" {
		return t.sentence(view.Say("stage.outcome", view.Text(page.Moment(t.lang, end.Heading)), standing))
	}
	if end.Phase == view.Over {
		return t.sentence(view.Say("export.ended", view.Number(end.Round), standing))
	}
	return t.sentence(view.Say("export.unfinished", view.Number(end.Round), standing))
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
