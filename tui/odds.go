package tui

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"engage/combat/view"
	"engage/rules/dice"
)

const (
	chartRows = 32
	barWidth  = 40
	chartTail = 0.001 // what is less likely than this, at either end, shares the end row
)

func (p *program) oddsCommand() *cobra.Command {
	c := &cobra.Command{
		Use:               "odds EXPR",
		Short:             p.lang.T("cli.odds"),
		Example:           "engage odds '8dx8+3>=20'\nengage odds 10dx7+4 --vs 6dx+2\nengage odds 'ww 8a9' --json",
		Args:              between(1, many),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var against string
	c.Flags().Var(stringFlag{&against, "EXPR"}, "vs", p.lang.T("cli.flag_vs"))
	asJSON := c.Flags().Bool("json", false, p.lang.T("cli.flag_json"))
	c.RunE = func(_ *cobra.Command, args []string) error {
		o, err := opposedOdds(strings.Join(args, " "), against)
		switch {
		case err != nil:
			return diceError(err)
		case *asJSON:
			p.printOddsJSON(o)
		default:
			p.printOdds(o)
		}
		return nil
	}
	return c
}

// odds are a roll's distribution, and its chance against whatever it is up against.
type odds struct {
	dice.Distribution
	expr    dice.Expr
	against *dice.Expr
	success *float64
}

func oddsOf(text string) (o odds, err error) {
	o.expr, err = dice.Parse(text)
	if err != nil {
		return o, err
	}
	o.Distribution, err = o.expr.Odds()
	if difficulty, judged := o.expr.Difficulty(); judged {
		o.success = new(o.Succeeds(difficulty))
	}
	return o, err
}

func opposedOdds(text, against string) (odds, error) {
	o, err := oddsOf(text)
	if err != nil || against == "" {
		return o, err
	}
	other, err := oddsOf(against)
	if err != nil {
		return o, err
	}
	if o.success != nil || other.success != nil {
		return o, misuse("cli.vs_and_difficulty")
	}
	o.against, o.success = &other.expr, new(o.Beats(other.Distribution))
	return o, nil
}

// printOddsJSON writes by hand to keep the totals in the order of numbers.
func (p *program) printOddsJSON(o odds) {
	number := func(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }
	var b strings.Builder
	b.WriteString(`{"mean":` + number(o.Mean()))
	if o.success != nil {
		b.WriteString(`,"success":` + number(*o.success))
	}
	first := o.Min()
	if first <= dice.MaxDice { // also list the totals from 1 that are certain, unless there are too many
		first = min(first, 1)
	}
	separator := `,"at_least":{`
	for total := first; total <= o.Max(); total++ {
		b.WriteString(separator + `"` + strconv.Itoa(total) + `":` + number(o.AtLeast(total)))
		separator = ","
	}
	p.print(b.String(), "}}")
}

func (p *program) printOdds(o odds) {
	facts := view.List(view.Say("cli.mean", view.Text(strconv.FormatFloat(o.Mean(), 'f', 2, 64))))
	if o.Fumble() > 0 {
		facts.Args = append(facts.Args, view.Say("cli.fumbles", view.Text(view.Percent(o.Fumble(), 1))))
	}
	p.print(p.lang.T("file.in_field", view.Text(o.expr.String()), facts))
	if o.against != nil {
		p.print(p.lang.T("cli.beats", view.Text(o.against.String()), view.Text(view.Percent(*o.success, 1))))
	} else if o.success != nil {
		p.print(p.lang.T("cli.succeeds", view.Text(view.Percent(*o.success, 1))))
	}
	p.print()
	p.printChart(o)
}

// A band is one row of the chart: the totals from low to high.
type band struct {
	low, high int
	chance    float64
}

func (b band) label() string {
	if b.low == b.high {
		return strconv.Itoa(b.low)
	}
	return fmt.Sprintf("%d..%d", b.low, b.high)
}

// bands cuts the totals into rows of a round width, of which one starts at the difficulty.
func (o odds) bands() []band {
	low, high := o.Min(), o.Max()
	for low < high && 1-o.AtLeast(low+1) < chartTail {
		low++
	}
	for high > low && o.AtLeast(high) < chartTail {
		high--
	}
	size := roundUp((high-low)/chartRows + 1)
	start, judged := o.expr.Difficulty()
	if !judged {
		start = 1
	}
	var bands []band
	for from := low - ((low-start)%size+size)%size; from <= high; from += size {
		bands = append(bands, band{low: from, high: from + size - 1})
	}
	bands[0].low, bands[len(bands)-1].high = o.Min(), o.Max()
	for i, b := range bands {
		bands[i].chance = max(0, o.AtLeast(b.low)-o.AtLeast(b.high+1))
	}
	return bands
}

// roundUp returns the next of 1, 2, 5, 10, 20 and so on.
func roundUp(n int) int {
	for power := 1; ; power *= 10 {
		for _, digit := range []int{1, 2, 5} {
			if digit*power >= n {
				return digit * power
			}
		}
	}
}

func (p *program) printChart(o odds) {
	bands, tallest := o.bands(), 0.0
	for _, b := range bands {
		tallest = max(tallest, b.chance)
	}
	axis, rule := " │", "─"
	if p.settings.ASCII {
		axis, rule = " |", "-"
	}
	rows := [][]string{{p.lang.T("cli.total"), "", p.lang.T("cli.chance"), p.lang.T("cli.at_least")}}
	difficulty, judged := o.expr.Difficulty()
	chanceWidth := 9
	for _, b := range bands {
		if judged && b.low == difficulty {
			label := ">=" + strconv.Itoa(difficulty)
			rows, chanceWidth = append(rows, []string{"", axis + strings.Repeat(rule, barWidth), label}), max(chanceWidth, len(label))
		}
		rows = append(rows, []string{b.label(), axis + p.bar(b.chance/tallest), view.Percent(b.chance, 1), view.Percent(o.AtLeast(b.low), 1)})
	}
	right := lipgloss.NewStyle().Align(lipgloss.Right)
	p.printTable(rows, right, lipgloss.NewStyle(), right.Width(chanceWidth), right.Width(10))
}

// bar draws a share of barWidth cells.
func (p *program) bar(share float64) string {
	eighths := int(math.Round(share * barWidth * 8))
	if p.settings.ASCII {
		return strings.Repeat("#", (eighths+4)/8)
	}
	return strings.Repeat("█", eighths/8) + [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
