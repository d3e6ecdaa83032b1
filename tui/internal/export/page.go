package export

import (
	"io"
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

// A beat is one step of a page: the sentences that tell of the same steps of the fight. So no step of a page is blank,
// and a step that tells the audience nothing leaves no trace there.
type beat struct {
	sentences []*sentence
	last      int // the fight's step that it ends with
}

func beatsOf(sentences []*sentence) (beats []beat) {
	for _, s := range sentences {
		if len(beats) == 0 || s.first > beats[len(beats)-1].last {
			beats = append(beats, beat{})
		}
		b := &beats[len(beats)-1]
		b.sentences, b.last = append(b.sentences, s), max(b.last, s.last)
	}
	return beats
}

func (t narrator) page(out io.Writer) error {
	from, err := t.opening()
	if err != nil {
		return err
	}
	told, err := t.story(from)
	if err != nil {
		return err
	}
	now, err := t.still(from)
	if err != nil {
		return err
	}
	ends := &page.Bookends{Game: combat.Game(now.System)}
	film := page.Film{ForGM: !t.players, Bookends: ends}
	ends.Follow(0, now.figures)
	film.Add(page.NewFrame(t.lang, now.Heading, now.figures), page.Step{})
	beats := beatsOf(told.sentences)
	for i, b := range beats {
		number := i + 1
		if number == len(beats) {
			b.last = t.fight.Len()
		}
		if from < told.best.step && told.best.step <= b.last {
			ends.Best = page.Best{Score: told.best.score, Step: number, Credit: t.lang.Say(told.best.credit())}
		}
		step, err := t.wordBeat(b, from)
		if err != nil {
			return err
		}
		actor, phase := b.sentences[0].actor, now.Phase
		for ; from < b.last; from++ {
			if now, err = t.still(from + 1); err != nil {
				return err
			}
			ends.Follow(number, now.figures)
			if now.Actor == actor || actor == "" {
				phase = now.Phase
			}
		}
		heading := now.Heading
		heading.Actor, heading.Phase = actor, phase // The fight may have gone on to the next turn already.
		film.Add(page.NewFrame(t.lang, heading, now.figures), step)
		for _, s := range b.sentences {
			if s.event == view.SceneEvent {
				ends.Scenes = append(ends.Scenes, page.Scene{Title: t.lang.Say(s.message.Arg(0)), Step: number})
			}
		}
	}
	if now, err = t.still(t.fight.Len()); err != nil {
		return err
	}
	for _, m := range t.outcome(now) {
		ends.Outcome = append(ends.Outcome, t.lang.Say(m))
	}
	film.Add(page.NewFrame(t.lang, now.Heading, now.figures), page.Step{})
	return film.Write(out, t.lang)
}

// wordBeat words a beat that follows the step after. The log that it retells, with every die, is its working.
func (t narrator) wordBeat(b beat, after int) (page.Step, error) {
	var told, log []view.Entry
	for _, s := range b.sentences {
		e := view.Entry{Message: s.message, Event: s.event}
		if !s.standsAlone() {
			e.Message = stopped(e.Message)
		}
		told = append(told, e)
	}
	var commands []string
	var whole view.Trace
	for n := after + 1; n <= b.last; n++ {
		step, err := t.step(n)
		if err != nil {
			return page.Step{}, err
		}
		trace, err := t.fight.Trace(n, t.players)
		if err != nil {
			return page.Step{}, err
		}
		log, whole = append(log, step.Log...), joinTraces(whole, trace)
		if step.Command != "" {
			commands = append(commands, text.Safe(step.Command))
		}
	}
	worded := page.NewStep(t.lang, told)
	worded.Command, worded.Trace = strings.Join(commands, "\n"), page.NewTrace(t.lang, whole)
	// The players are offered a working only where there were dice or harm. The GM's holds the commands too.
	if !t.players || slices.ContainsFunc(log, hasSums) {
		worded.Working = page.NewStep(t.lang, log).Lines
	}
	return worded, nil
}

// joinTraces adds a step's trace to those before it. Each step of an attack repeats its line and its area.
func joinTraces(whole, next view.Trace) view.Trace {
	whole.Trails, whole.Blows = append(whole.Trails, next.Trails...), append(whole.Blows, next.Blows...)
	for _, aim := range next.Aims {
		if !slices.Contains(whole.Aims, aim) {
			whole.Aims = append(whole.Aims, aim)
		}
	}
	for _, area := range next.Areas {
		if !slices.ContainsFunc(whole.Areas, func(a view.Area) bool { return a.Centre == area.Centre }) {
			whole.Areas = append(whole.Areas, area)
		}
	}
	return whole
}

func hasSums(e view.Entry) bool {
	return e.Event == view.RollEvent || e.Event == view.HarmEvent || !same(e.Message, text.WithoutFaces(e.Message))
}
