package tui

import (
	"cmp"
	"encoding/json"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"engage/combat/textfile"
	"engage/combat/view"
	"engage/tui/internal/chat"
)

func (p *program) chatCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "chat FILE|-",
		Short:   p.lang.T("cli.chat"),
		Long:    p.lang.T("cli.chat_more"),
		Example: "engage chat log.html\nengage chat - --json < copied.txt",
		Args:    between(1, 1),
	}
	asJSON := c.Flags().Bool("json", false, p.lang.T("cli.flag_json"))
	c.RunE = func(_ *cobra.Command, args []string) error {
		name := args[0]
		reading, fault := p.openChat(name)
		if name == "-" {
			name = stdin
		}
		switch {
		case !fault.IsZero():
			return problem(name, fault)
		case *asJSON:
			p.printRollsAsJSON(reading.Rolls)
		case len(reading.Rolls) == 0:
			p.warnOf(view.Problems{{File: name, Message: view.Say("cli.chat_no_rolls")}})
		default:
			p.printRolls(reading.Rolls)
		}
		for _, line := range reading.CutOff {
			p.warnOf(view.Problems{{File: name, Line: line, Message: view.Say("cli.chat_cut_off")}})
		}
		for _, line := range reading.Unread {
			p.warnOf(view.Problems{{File: name, Line: line, Message: view.Say("cli.chat_unread")}})
		}
		return nil
	}
	return c
}

const maxChat = 64 << 20

func (p *program) openChat(path string) (chat.Reading, view.Message) {
	if path == "-" {
		return readChat(p.in)
	}
	file, err := os.Open(path)
	if err != nil {
		return chat.Reading{}, view.Say("cli.chat_unreadable", cause(err))
	}
	defer func() { _ = file.Close() }() // it was only read
	return readChat(file)
}

func readChat(r io.Reader) (reading chat.Reading, fault view.Message) {
	data, err := io.ReadAll(io.LimitReader(r, maxChat+1))
	if err != nil {
		return reading, view.Say("cli.chat_unreadable", cause(err))
	}
	if len(data) > maxChat {
		return reading, view.Say("cli.chat_too_large", view.Number(maxChat>>20))
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return reading, view.Say("doc.encoding")
	}
	return chat.Read(text), fault
}

type rollJSON struct {
	Speaker *string   `json:"speaker"`
	Kind    chat.Kind `json:"kind"`
	Dice    string    `json:"dice"`
	Label   string    `json:"label,omitempty"`
	Total   int       `json:"total"`
	Fumble  bool      `json:"fumble"`
}

func (p *program) printRollsAsJSON(rolls []chat.Roll) {
	lines := json.NewEncoder(p.out)
	lines.SetEscapeHTML(false)
	for _, roll := range rolls {
		row := rollJSON{Kind: roll.Kind, Dice: roll.Dice, Label: roll.Label, Total: roll.Total, Fumble: roll.Fumble}
		if roll.Speaker != "" {
			row.Speaker = &roll.Speaker
		}
		_ = lines.Encode(row) // p.out keeps the error
	}
}

// printRolls pads its own columns, because printTable would take many seconds over a long log.
func (p *program) printRolls(rolls []chat.Roll) {
	const widest = 24 // one long name must not push every row aside
	rows := [][]string{{
		p.lang.T("cli.chat_line"), p.lang.T("cli.chat_speaker"), p.lang.T("cli.chat_kind"), p.lang.T("cli.chat_dice"), p.lang.T("cli.total"),
	}}
	kinds := map[chat.Kind]string{
		chat.Check: p.lang.T("cli.chat_check"), chat.Sum: p.lang.T("cli.chat_sum"),
		chat.Pool: p.lang.T("cli.chat_pool"), chat.Change: p.lang.T("cli.chat_change"),
	}
	for _, roll := range rolls {
		total := strconv.Itoa(roll.Total)
		if roll.Fumble {
			total += p.lang.T("cli.fumble")
		}
		rows = append(rows, []string{strconv.Itoa(roll.Line), cmp.Or(roll.Speaker, "-"), kinds[roll.Kind], roll.Dice + roll.Label, total})
	}
	widths := make([]int, len(rows[0])-1) // the last column needs no padding
	for _, row := range rows {
		for i := range widths {
			widths[i] = min(max(widths[i], ansi.StringWidth(row[i])), widest)
		}
	}
	for _, row := range rows {
		for i, width := range widths {
			row[i] += strings.Repeat(" ", max(width-ansi.StringWidth(row[i]), 0)+2)
		}
		p.print(row...)
	}
}
