package live

import (
	"fmt"
	"math"
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/mapview"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

// An askRequest is all that a player has chosen so far. The page keeps it, so the server holds no dialog.
type askRequest struct {
	Verb    string        `json:"verb"`
	Line    string        `json:"line"` // of an option that asks no questions
	Answers []view.Answer `json:"answers"`
	Entries []entry       `json:"entries"` // one for each askReply that had a Roll or a Cost
}

// An askReply is what comes next: a Question, or numbers to enter, or else the Command to send.
type askReply struct {
	Question *question  `json:"question,omitempty"`
	Roll     *rollAsked `json:"roll,omitempty"`
	Cost     *costAsked `json:"cost,omitempty"`
	Command  string     `json:"command,omitempty"`

	Caution string       `json:"caution,omitempty"` // why the player should confirm the Command first
	Notes   []string     `json:"notes,omitempty"`   // what the answers so far add up to
	Odds    []string     `json:"odds,omitempty"`
	Risks   []string     `json:"risks,omitempty"` // what it would do to the PC and their friends
	Path    []view.Point `json:"path,omitempty"`
	Area    *page.Area   `json:"area,omitempty"`
}

type questionKind string

var questionKinds = map[view.QuestionKind]questionKind{
	view.PickOne: "one", view.PickMany: "many", view.AskNumber: "number", view.AskText: "text", view.AskPlace: "place",
}

type question struct {
	Kind     questionKind `json:"kind"`
	Title    string       `json:"title"`
	Choices  []choice     `json:"choices,omitempty"`
	Default  string       `json:"default,omitempty"`
	Optional bool         `json:"optional,omitempty"`
	From     view.Point   `json:"from"`
	Reach    int          `json:"reach"`
	Creep    float64      `json:"creep,omitempty"` // how much of the reach a sneaker can go quietly
	Combo    bool         `json:"combo,omitempty"` // the answer is worth remembering for the next attack
}

type choice struct {
	Value  string `json:"value"`
	Label  string `json:"label"`
	Detail string `json:"detail,omitempty"`
	Odds   string `json:"odds,omitempty"`
	Barred string `json:"barred,omitempty"`
	Picked bool   `json:"picked,omitempty"`
}

// choicesWithOdds bounds the previews that one request can cause.
const choicesWithOdds = 12

func answerAsk(lang text.Language, seat combat.Seat, ask askRequest) (askReply, error) {
	lang = lang.ForPlayers()
	guidance := view.Guidance{Line: ask.Line}
	if ask.Line == "" {
		var err error
		if guidance, err = seat.Guide(ask.Verb, ask.Answers...); err != nil {
			return askReply{}, err
		}
	}
	reply := askReply{Notes: sayEach(lang, guidance.Summary)}
	if q := guidance.Question; q != nil {
		if refusal := deadEnd(*q); refusal != nil {
			return askReply{}, refusal
		}
		reply.setQuestion(lang, seat, ask, *q)
		return reply, nil
	}
	line, err := enter(seat, guidance.Line, ask.Entries)
	if err != nil {
		return askReply{}, err
	}
	reply.Caution, reply.Odds = lang.Say(line.preview.Caution), sayEach(lang, line.preview.Odds)
	reply.setArea(lang, seat.Name(), line.preview)
	reply.setWay(lang, line.preview)
	reply.Roll, reply.Cost = line.rollAsked(lang), line.costAsked(lang)
	if line.complete() {
		reply.Command = line.String()
	}
	return reply, nil
}

// deadEnd returns the refusal that every choice shares, if there is one. The fault is then in an earlier
// answer, such as a place inside a wall when the pace is asked.
func deadEnd(q view.Question) *view.Refusal {
	if q.Kind != view.PickOne || q.Optional || len(q.Choices) == 0 {
		return nil
	}
	first := q.Choices[0].Refusal
	if first == nil || slices.ContainsFunc(q.Choices, func(c view.Choice) bool { return c.Refusal == nil || c.Refusal.Error() != first.Error() }) {
		return nil
	}
	return first
}

func (r *askReply) setQuestion(lang text.Language, seat combat.Seat, ask askRequest, q view.Question) {
	r.Question = &question{
		Kind: questionKinds[q.Kind], Title: lang.Say(q.Title), Default: q.Default, Optional: q.Optional, From: q.From, Reach: q.Reach,
		Combo: q.Title.Text == "dx3.ask.with",
	}
	if q.Kind == view.AskPlace { // A move to where the mover stands is enough to learn their pace.
		r.Question.Creep = previewAfter(seat, ask, view.Answer{fmt.Sprintf("%d,%d", q.From.X, q.From.Y)}).Creep
	}
	for i, c := range q.Choices {
		worded := choice{Value: c.Value, Label: lang.Say(c.Label), Detail: lang.Say(c.Detail), Barred: sayRefusal(lang, c.Refusal), Picked: c.Picked}
		if q.Kind == view.PickOne && c.Refusal == nil && i < choicesWithOdds {
			preview := previewAfter(seat, ask, view.Answer{c.Value})
			if len(preview.Odds) == 1 {
				worded.Odds = lang.Say(preview.Odds[0])
			}
			if i == 0 { // a place is shown with the likeliest answer to what follows it, such as the pace
				r.setWay(lang, preview)
			}
		}
		r.Question.Choices = append(r.Question.Choices, worded)
	}
}

// previewAfter previews the command that one more answer completes. It is empty if the seat may give no such command.
func previewAfter(seat combat.Seat, ask askRequest, answer view.Answer) view.Preview {
	guidance, err := seat.Guide(ask.Verb, append(slices.Clip(ask.Answers), answer)...)
	if err != nil || guidance.Question != nil {
		return view.Preview{}
	}
	preview, err := seat.Preview(guidance.Line)
	if err != nil {
		return view.Preview{}
	}
	return preview
}

// setWay gives a move's path, and says where it ends and who would notice it.
func (r *askReply) setWay(lang text.Language, preview view.Preview) {
	r.Path = preview.Path
	if path := preview.Path; len(path) > 1 {
		var metres float64
		for i, p := range path[1:] {
			metres += path[i].To(p)
		}
		key := "controls.stops"
		if preview.Creep > 0 && metres <= preview.Creep {
			key = "controls.creeps"
		}
		r.Notes = slices.Insert(r.Notes, 0, lang.T(key, view.Number(int(math.Ceil(metres))), sayPoint(path[len(path)-1])))
	}
	if len(preview.Exposures) > 0 { // Such a move's odds count the contests that it brings on.
		r.Risks, r.Odds = r.Odds, nil
	}
	for _, e := range preview.Exposures {
		r.Notes = append(r.Notes, lang.T("map.exposed_at", mapview.SayExposure(e.Seen, view.Name(e.By)), sayPoint(e.At)))
	}
}

// setArea gives a power's area, and says who is in it. The odds are known only for friends, so they are no good news.
func (r *askReply) setArea(lang text.Language, pc string, preview view.Preview) {
	inside := preview.Area
	if inside == nil {
		return
	}
	r.Area, r.Odds = new(page.NewArea(*inside)), nil
	switch {
	case len(inside.Foes) > 0:
		r.Odds = append(r.Odds, lang.T("controls.area_foes", view.Names(inside.Foes)))
	case len(inside.Friends) == 0:
		r.Notes = append(r.Notes, lang.T("controls.area_empty"))
	}
	if slices.Contains(inside.Friends, pc) {
		r.Risks = append(r.Risks, lang.T("controls.area_self"))
	}
	if others := slices.DeleteFunc(slices.Clone(inside.Friends), func(name string) bool { return name == pc }); len(others) > 0 {
		r.Risks = append(r.Risks, lang.T("controls.area_friends", view.Names(others)))
	}
	r.Notes = append(r.Notes, sayEach(lang, preview.Odds)...)
}

func sayPoint(p view.Point) view.Message { return view.Text(fmt.Sprintf("(%d,%d)", p.X, p.Y)) }
