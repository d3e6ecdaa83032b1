package export

import (
	"math"
	"slices"
	"strings"

	"engage/combat/view"
)

// moveKeys are the log keys of the moves that a story tells by whom they lead to, since coordinates tell a reader nothing.
var moveKeys = []string{
	"dx3.log.moves", "dx3.log.dashes", "dx3.log.disengages", "horror.log_moves", "horror.log_dashes", "manoeuvre.log_charges",
	"log.placed",
}

// armsLength is the distance in metres at which a mover has reached an opponent.
const armsLength = 2

// move tells where someone went. Two moves running in a turn are told as one, and so are those of a party.
func (t *teller) move(who view.Message) error {
	last, from := t.latest(), t.now
	goesOn := t.actor != "" && last.isMove() && same(and(last.who), view.List(who))
	if goesOn {
		from = last.first
	}
	before, err := t.still(from - 1)
	if err != nil {
		return err
	}
	after, err := t.still(t.now)
	if err != nil {
		return err
	}
	switch key, foe := wayOf(who.Text, before.figures, after.figures); {
	case key == "":
	case goesOn:
		last.key, last.detail, last.who = key, foe, nil
		last.join(who, t.now)
	case last.last == t.now && last.takes(who, key, foe):
		last.join(who, t.now)
	default:
		t.sayFirstOf(who, key, foe)
	}
	return nil
}

func (s *sentence) isMove() bool { return strings.HasPrefix(s.key, "story.move.") }

// wayOf returns the phrase for a move and the opponent whom it names. There is no phrase for one who got nowhere.
func wayOf(name string, before, after []view.Figure) (key string, foe view.Message) {
	was, is := named(before, name), named(after, name)
	if was.At == nil || is.At == nil {
		return "story.move.on", foe
	}
	if *was.At == *is.At {
		return "", foe
	}
	nearest, gap := view.Figure{}, math.Inf(1)
	for _, f := range after {
		// One who came into view with this move was not what it was made for.
		known := named(before, f.Name).At != nil
		if known && f.At != nil && f.State == view.Up && f.Side.Opposes(is.Side) && f.At.To(*is.At) < gap {
			nearest, gap = f, f.At.To(*is.At)
		}
	}
	switch {
	case nearest.At == nil:
		return "story.move.on", foe
	case gap <= armsLength:
		return "story.move.up", view.Name(nearest.Name)
	case gap < nearest.At.To(*was.At):
		return "story.move.towards", view.Name(nearest.Name)
	}
	return "story.move.away", view.Name(nearest.Name)
}

// named returns the figure of that name, or an empty one.
func named(figures []view.Figure, name string) view.Figure {
	if i := slices.IndexFunc(figures, func(f view.Figure) bool { return f.Name == name }); i >= 0 {
		return figures[i]
	}
	return view.Figure{}
}
