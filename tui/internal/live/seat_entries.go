package live

import (
	"strconv"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/rollentry"
	"engage/tui/internal/text"
)

// An entry is what a player typed at one of a command's last steps.
type entry struct {
	Roll string `json:"roll"` // empty to roll on the page
	Cost string `json:"cost"` // read only from the first entry
}

type rollAsked struct {
	Purpose   string `json:"purpose"`
	Pool      string `json:"pool,omitempty"`
	Modifiers string `json:"modifiers,omitempty"`
	Wanted    string `json:"wanted"`   // which number to type
	Rollable  bool   `json:"rollable"` // the program knows the dice
	Asked     bool   `json:"asked"`    // the table rolls it, so typing comes first
}

type costAsked struct {
	Title string `json:"title"`
	Last  string `json:"last"`
}

// A lineInHand is a whole command whose cost and rolls are being entered.
type lineInHand struct {
	seat    combat.Seat
	line    string
	rolls   []string // those that are settled, as the command writes them
	preview view.Preview
	cost    *view.Cost // until it is settled
}

// enter works a player's entries into a line. Which rolls follow may depend on each, so the line is
// previewed again every time.
func enter(seat combat.Seat, line string, entries []entry) (*lineInHand, error) {
	l := &lineInHand{seat: seat, line: strings.TrimSuffix(strings.TrimSpace(line), " =")}
	if err := l.review(); err != nil {
		return nil, err
	}
	l.cost = l.preview.Cost
	l.leaveToProgram(false)
	for _, e := range entries {
		if err := l.take(e); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (l *lineInHand) take(e entry) (err error) {
	if l.cost != nil {
		if l.line, err = rollentry.WithCost(l.line, e.Cost, *l.cost); err != nil {
			return err
		}
		l.cost = nil
	}
	rolledHere := false
	if roll, ok := l.nextRoll(); ok {
		written := rollentry.Roll(e.Roll, roll)
		l.rolls, rolledHere = append(l.rolls, written), written == rollentry.ProgramRolls
	}
	if err := l.review(); err != nil {
		return err
	}
	l.leaveToProgram(rolledHere)
	return nil
}

func (l *lineInHand) review() (err error) {
	if l.preview, err = l.seat.Preview(l.String()); err == nil && l.preview.Refusal != nil {
		return l.preview.Refusal
	}
	return err
}

// leaveToProgram skips the rolls that others make. For a player who rolls on the page, it also skips
// their own rolls, up to the first that must be made at the table.
func (l *lineInHand) leaveToProgram(rollsHere bool) {
	for roll, ok := l.nextRoll(); ok && (roll.Who != l.seat.Name() || rollsHere && !roll.Asked); roll, ok = l.nextRoll() {
		l.rolls = append(l.rolls, rollentry.ProgramRolls)
	}
}

func (l *lineInHand) nextRoll() (view.Roll, bool) {
	if len(l.rolls) >= len(l.preview.Rolls) {
		return view.Roll{}, false
	}
	return l.preview.Rolls[len(l.rolls)], true
}

func (l *lineInHand) complete() bool { return l.cost == nil && len(l.rolls) >= len(l.preview.Rolls) }

// String leaves out the question marks at the end, since the program makes the rolls that a seat does not give.
func (l *lineInHand) String() string {
	rolls := l.rolls
	for len(rolls) > 0 && rolls[len(rolls)-1] == rollentry.ProgramRolls {
		rolls = rolls[:len(rolls)-1]
	}
	if len(rolls) == 0 {
		return l.line
	}
	return l.line + " = " + strings.Join(rolls, ", ")
}

func (l *lineInHand) rollAsked(lang text.Language) *rollAsked {
	roll, ok := l.nextRoll()
	if !ok {
		return nil
	}
	wanted := view.Say("controls.total")
	if !roll.Wanted.What.IsZero() {
		wanted = rollentry.SayWanted(roll.Wanted)
	} else if roll.Wanted.Erosion != nil {
		wanted = view.Say("wanted.erosion_dice")
	}
	asked := &rollAsked{
		Purpose: lang.Say(roll.Purpose), Pool: rollentry.Pool(roll), Modifiers: lang.Say(view.List(roll.Modifiers...)),
		Wanted: lang.Say(wanted), Rollable: roll.Pool != "", Asked: roll.Asked,
	}
	switch nudge := l.seat.Nudge(l.String(), len(l.rolls)); {
	case nudge == nil:
	case len(nudge.Rolls) == 0:
		asked.Pool, asked.Modifiers = "", lang.Say(nudge.Text)
	case nudge.Rolls[0].Command == "":
		asked.Modifiers = lang.Say(nudge.Rolls[0].Known)
	default:
		asked.Pool = nudge.Rolls[0].Command
	}
	return asked
}

func (l *lineInHand) costAsked(lang text.Language) *costAsked {
	if l.cost == nil {
		return nil
	}
	return &costAsked{Title: lang.T("controls.cost"), Last: strconv.Itoa(l.cost.Last)}
}
