package tui

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/text/width"

	"engage/combat/view"
	"engage/rules/dice"
	"engage/tui/internal/text"
)

func (p *program) rollCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "roll EXPR|-",
		Short: p.lang.T("cli.roll"),
		Long:  p.lang.T("cli.roll_more"),
		Example: "engage roll 10dx+5@8\nengage roll '5dx7+4>=15 dodge'\nengage roll 'ww 8a9+2'\n" +
			"engage roll 3d10+6 --faces 10,8,5",
		Args:              between(1, many),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	r := roller{program: p}
	var seed numberFlag
	c.Flags().Var(&r.faces, "faces", p.lang.T("cli.flag_faces"))
	c.Flags().Var(&seed, "seed", p.lang.T("cli.flag_seed"))
	c.Flags().BoolVar(&r.asJSON, "json", false, p.lang.T("cli.flag_json"))
	c.RunE = func(_ *cobra.Command, args []string) error {
		r.source.Seed = seed.orRandom()
		switch line := strings.Join(args, " "); {
		case line != "-":
			return r.roll(line)
		case r.faces != nil:
			return misuse("cli.faces_on_stream")
		}
		return p.eachLine(stdin, p.in, r.roll)
	}
	return c
}

// A facesFlag is the dice that were rolled at the table. It is nil if they are left to the program.
type facesFlag []int

func (f *facesFlag) String() string { return "" }
func (f *facesFlag) Type() string   { return "10,8,5" }

func (f *facesFlag) Set(s string) error {
	*f = facesFlag{}
	between := func(r rune) bool { return strings.ContainsRune(",、[]", r) || unicode.IsSpace(r) }
	for word := range strings.FieldsFuncSeq(width.Fold.String(s), between) {
		face, err := strconv.Atoi(word)
		if err != nil {
			return misuse("value.not_number", view.Text(word))
		}
		*f = append(*f, face)
	}
	return nil
}

type roller struct {
	*program
	source dice.Source
	faces  facesFlag
	asJSON bool

	// Piped lines mostly repeat, so the last expression is cached with its normal form.
	line, normal string
	expr         dice.Expr
	times        int
}

func (r *roller) roll(line string) error {
	if line != r.line || r.normal == "" {
		times, expr, err := parseRepeated(line)
		if err != nil {
			return diceError(err)
		}
		r.line, r.normal, r.expr, r.times = line, expr.String(), expr, times
	}
	if r.times > 1 && r.faces != nil {
		return misuse("cli.faces_on_repeat")
	}
	for range r.times {
		if err := r.rollOnce(); err != nil {
			return err
		}
	}
	return nil
}

func parseRepeated(line string) (times int, expr dice.Expr, err error) {
	times, once, err := dice.CutRepeat(line)
	if err == nil {
		expr, err = dice.Parse(once)
	}
	return times, expr, err
}

func (r *roller) rollOnce() error {
	result, err := r.result()
	switch {
	case err != nil:
		return diceError(err)
	case r.asJSON:
		_, _ = r.out.Write(r.appendJSON(r.out.AvailableBuffer(), result))
	default:
		r.print(r.normal, ": ", r.expr.Working(result), " = ", strconv.Itoa(result.Total), r.verdict(result))
	}
	return nil
}

func (r *roller) result() (dice.Result, error) {
	if r.faces != nil {
		return r.expr.Read(r.faces)
	}
	return r.expr.Roll(&r.source)
}

func (r *roller) verdict(result dice.Result) (verdict string) {
	switch _, judged := r.expr.Difficulty(); {
	case result.Fumble:
		verdict = r.lang.T("cli.fumble")
	case judged && r.expr.Succeeds(result):
		verdict = r.lang.T("cli.success")
	case judged:
		verdict = r.lang.T("cli.failure")
	}
	if comment := r.expr.Comment(); comment != "" {
		verdict += "  # " + text.Safe(comment)
	}
	return verdict
}

// appendJSON avoids encoding/json, whose reflection would take most of the time of a long stream.
func (r *roller) appendJSON(line []byte, result dice.Result) []byte {
	line = strconv.AppendInt(append(line, `{"total":`...), int64(result.Total), 10)
	line = strconv.AppendBool(append(line, `,"fumble":`...), result.Fumble)
	if _, judged := r.expr.Difficulty(); judged {
		line = strconv.AppendBool(append(line, `,"success":`...), r.expr.Succeeds(result))
	}
	line = append(line, `,"faces":[`...)
	for i, face := range result.Faces {
		if i > 0 {
			line = append(line, ',')
		}
		line = strconv.AppendInt(line, int64(face), 10)
	}
	return append(line, "]}\n"...)
}

func diceError(err error) error {
	if fault, ok := errors.AsType[*dice.Error](err); ok {
		return &view.Refusal{Message: view.Say("dice."+string(fault.Fault), view.Text(fault.Text), view.Number(fault.Number))}
	}
	return err
}
