package export

import (
	"io"

	"engage/combat/view"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

func (t narrator) page(out io.Writer) error {
	from, err := t.opening()
	if err != nil {
		return err
	}
	film := page.Film{ForGM: !t.players}
	add := film.Add
	if t.players {
		add = film.AddIfNew // an empty frame would reveal that something secret happened
	}
	for n := from; n <= t.fight.Len(); n++ {
		s, err := t.still(n)
		if err != nil {
			return err
		}
		var step view.Step
		var trace view.Trace
		if n > from {
			if step, err = t.step(n); err != nil {
				return err
			}
			if trace, err = t.fight.Trace(n, t.players); err != nil {
				return err
			}
		}
		worded := page.NewStep(t.lang, step.Log)
		worded.Command, worded.Trace = text.Safe(step.Command), page.NewTrace(t.lang, trace)
		add(page.NewFrame(t.lang, s.Heading, s.figures), worded)
	}
	return film.Write(out, t.lang)
}
