package export

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/text"
)

// A story is a fight retold for reading: who did what to whom, and what came of it, without the sums.
type story struct {
	sentences []*sentence
	best      roll // the best that a PC made
}

// A sentence is one of a story's, or one of its headings or quotations.
type sentence struct {
	message     view.Message // without its full stop
	event       view.Event
	first, last int    // the steps that it tells of
	actor       string // in whose turn it falls, if anyone's
	opens       bool   // it starts a paragraph

	// A sentence that others may join is the phrase key, said of who, with detail in its last blank.
	key    string
	who    []view.Message
	detail view.Message
}

// foundEvent marks the text that a lead has given up, which a story quotes.
const foundEvent view.Event = "found"

// standsAlone reports whether s is a heading or a quotation, and so no part of a paragraph.
func (s *sentence) standsAlone() bool { return s.event != "" && s.event != view.FallEvent }

// A teller makes a story from the log of one audience, an entry at a time. It reads nothing but that log and
// that audience's view, so it cannot tell a secret.
type teller struct {
	narrator
	sentences []*sentence
	now       int    // the step being read
	actor     string // whose turn it is
	paused    bool   // the next sentence starts a paragraph
	blow      *blow  // the latest attack, until its turn ends
	check     check  // the latest check outside an attack
	rolls     []roll
	erosion   map[string]int // the last rate that was logged for each name
	// means is the last thing that someone used, which may turn out to have got them up.
	means struct {
		by       string
		what     view.Message
		sentence *sentence
	}
}

// story retells the steps after from.
func (t narrator) story(from int) (story, error) {
	tell := teller{narrator: t, paused: true, erosion: map[string]int{}}
	for tell.now = from + 1; tell.now <= t.fight.Len(); tell.now++ {
		step, err := t.step(tell.now)
		if err != nil {
			return story{}, err
		}
		for _, e := range step.Log {
			if err := tell.read(e); err != nil {
				return story{}, err
			}
		}
	}
	opening, err := t.still(from)
	if err != nil {
		return story{}, err
	}
	end, err := t.still(t.fight.Len())
	best := tell.bestRoll(end.figures)
	return story{withFirstHeading(withoutEmptyParts(tell.sentences), opening.Heading, from), best}, err
}

// withFirstHeading adds the heading that no step logs, since the fight opens under it.
func withFirstHeading(sentences []*sentence, opening view.Heading, step int) []*sentence {
	if len(sentences) > 0 && (sentences[0].event == view.RoundEvent || sentences[0].event == view.SceneEvent) {
		return sentences
	}
	heading := &sentence{message: view.Say("log.round", view.Number(opening.Round)), event: view.RoundEvent, first: step, last: step}
	if opening.Round == 0 || opening.Phase == view.ScenePhase {
		heading.message = view.Say("export.prelude")
	}
	return slices.Insert(sentences, 0, heading)
}

// withoutEmptyParts drops the sentences that were taken back, and the headings of rounds in which nothing happened.
func withoutEmptyParts(all []*sentence) (kept []*sentence) {
	opens := false
	dropEmptyRound := func() {
		if last := len(kept) - 1; last >= 0 && kept[last].event == view.RoundEvent {
			kept = kept[:last]
		}
	}
	for _, s := range all {
		if opens = opens || s.opens; s.message.IsZero() {
			continue
		}
		if s.event == view.RoundEvent || s.event == view.SceneEvent {
			dropEmptyRound()
		}
		s.opens, opens = opens, false
		kept = append(kept, s)
	}
	dropEmptyRound()
	return kept
}

func (t *teller) read(e view.Entry) error {
	m := gist(e.Message)
	if e.Event == view.RollEvent {
		t.noteRoll(m)
	}
	switch {
	case e.Event == view.TurnEvent:
		t.pause(m.Arg(0).Text)
		if m.Text == "dx3.log.extra" {
			t.say(m)
		}
	case e.Event == view.SceneEvent || e.Event == view.RoundEvent:
		t.pause("")
		t.quote(m, e.Event)
	case e.Event == view.NoteEvent || e.Event == view.RulingEvent:
		t.quote(m, e.Event)
	case slices.Contains(moveKeys, m.Text):
		return t.move(m.Arg(0))
	case t.readBlow(m), t.readCheck(m), t.readHappening(m), isBookkeeping(m):
	default:
		t.say(m)
	}
	return nil
}

// gist returns a line of the log without its dice, and without the sums that follow it.
func gist(m view.Message) view.Message {
	if m.Text == "dx3.log.because" || m.Text == "horror.log_wounds" {
		m = m.Arg(0)
	}
	return text.WithoutFaces(m)
}

// pause ends the paragraph, and begins the actor's turn if there is one.
func (t *teller) pause(actor string) { t.paused, t.actor, t.blow = true, actor, nil }

func (t *teller) say(m view.Message) *sentence {
	s := &sentence{message: m, first: t.now, last: t.now, actor: t.actor, opens: t.paused}
	t.sentences, t.paused = append(t.sentences, s), false
	return s
}

func (t *teller) quote(m view.Message, event view.Event) {
	t.say(m).event = event
	t.paused = true
}

// latest returns the last sentence of the paragraph, or an empty one if a paragraph is yet to begin.
func (t *teller) latest() *sentence {
	if t.paused {
		return &sentence{}
	}
	return t.sentences[len(t.sentences)-1]
}

// sayOf says the phrase key of someone. If it has just been said of others, they share one sentence.
func (t *teller) sayOf(who view.Message, key string, detail view.Message) {
	for _, s := range slices.Backward(t.sentences) {
		if t.paused || s.key == "" && !s.message.IsZero() {
			break
		}
		if s.takes(who, key, detail) {
			s.join(who, t.now)
			return
		}
		if s.opens {
			break
		}
	}
	t.sayFirstOf(who, key, detail)
}

func (t *teller) sayFirstOf(who view.Message, key string, detail view.Message) {
	s := t.say(view.Message{})
	s.key, s.detail = key, detail
	s.join(who, t.now)
}

// takes reports whether the sentence says the same of others.
func (s *sentence) takes(who view.Message, key string, detail view.Message) bool {
	return s.key == key && same(s.detail, detail) && !holds(s.who, who)
}

func (s *sentence) join(who view.Message, step int) {
	s.who, s.last = append(s.who, who), step
	s.message = sayOfAll(s.key, s.who, s.detail)
}

// sayOfAll fills a phrase whose blanks are its subjects, how many they are, and a detail.
func sayOfAll(key string, who []view.Message, detail view.Message) view.Message {
	return view.Say(key, and(who), view.Number(len(who)), detail)
}

func same(a, b view.Message) bool { return a.String() == b.String() }

func holds(list []view.Message, m view.Message) bool {
	return slices.ContainsFunc(list, func(item view.Message) bool { return same(item, m) })
}

// items returns those of a list, or else m alone.
func items(m view.Message) []view.Message {
	if m.Kind == view.ListMessage {
		return m.Args
	}
	return []view.Message{m}
}

// and joins items as a sentence does: "A, B and C".
func and(items []view.Message) view.Message {
	switch last := len(items) - 1; {
	case last < 1:
		return view.List(items...)
	case last == 1:
		return view.Say("story.two", items...)
	default:
		return view.Say("story.many", view.List(items[:last]...), items[last])
	}
}

// chain joins items two at a time, by the phrase key.
func chain(key string, items []view.Message) (joined view.Message) {
	for i, item := range items {
		if i > 0 {
			item = view.Say(key, joined, item)
		}
		joined = item
	}
	return joined
}

// stopped gives a sentence its full stop.
func stopped(m view.Message) view.Message { return view.Say("export.sentence", m) }

// aside puts a remark in brackets after m, if there is one.
func aside(m, remark view.Message) view.Message {
	if remark.IsZero() {
		return m
	}
	return view.Say("story.aside", m, remark)
}
