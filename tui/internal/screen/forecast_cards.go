package screen

import (
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

const armCardsKey = "c"

// bareCards are those who fought a forecast with bare hands, and an example of the line that arms one.
type bareCards struct {
	names   []view.Message
	example view.Message
}

func bareCardsOf(f view.Forecast) bareCards {
	i := slices.IndexFunc(f.Caveats, func(m view.Message) bool { return m.Text == "forecast.cards" })
	if i < 0 {
		return bareCards{}
	}
	return bareCards{f.Caveats[i].Args[0].Args, f.Caveats[i].Args[1]}
}

// hints offers the key only while there is someone to arm.
func (b bareCards) hints(e env) []pane.Hint {
	if len(b.names) == 0 {
		return nil
	}
	return []pane.Hint{{Key: armCardsKey, Label: e.t("usual.hint")}}
}

func (b bareCards) press(k keyPress, e env) (act action, taken bool) {
	if k.name != armCardsKey || len(b.names) == 0 {
		return nil, false
	}
	return sequence{closeDialogs{}, b.ask(e)}, true
}

// ask takes each card's usual attack in turn, and then forecasts again.
func (b bareCards) ask(e env) action {
	if len(b.names) == 0 {
		return startForecast(e)
	}
	name, rest := b.names[0], bareCards{b.names[1:], b.example}
	in := newInput(e.t("usual.ask", name), "", nil)
	in.notes = func(e env) canvas.Line { return pane.Words(e.t("usual.note", b.example), canvas.Plain) }
	in.accept = func(line string, e env) action {
		if line == "" {
			return sequence{closeTop{}, rest.ask(e)}
		}
		// A command closes every dialog, and only an open one is told of the fight as it then stands.
		goOn := resume{in, func(e env) action { return sequence{closeTop{}, rest.ask(e)} }}
		return sequence{submitLine("set "+combat.Quote(name.Text)+" usual "+combat.Quote(line), asNeeded), open{in}, goOn}
	}
	return open{in}
}
