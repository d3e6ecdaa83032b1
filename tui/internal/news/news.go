// Package news words what the players have not been told yet, as plain text for a chat. It reads only
// their view of a fight, their log and their nudges.
package news

import (
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/text"
)

// lookBack is how many steps of a resumed fight a Teller reads, so that it can take them back.
const lookBack = 200

// A Teller remembers what the players have been told of one fight.
type Teller struct {
	start, read int            // it knows the steps after start, up to read
	rewrites    int            // of the history, when they were read
	log         []view.Message // the players' lines of those steps
	told        []view.Message // log, as it was when they were last told
	toldMap     string
	toldNudges  []string

	// These hold the text that is still to be copied. Nudges go last, and are replaced if the fight moves on.
	news, nudges []string
}

// NewTeller assumes that the players have been told of every step so far, but not where anyone is.
func NewTeller(fight *combat.Fight, rewrites int) *Teller {
	t := &Teller{start: max(0, fight.Len()-lookBack), rewrites: rewrites}
	t.read = t.start
	_ = t.readLog(fight, rewrites) // Gather meets a damaged step again, and reports it
	t.told = slices.Clone(t.log)
	return t
}

// Gather adds to the text whatever the players have not been told, and reports whether there was any.
// Rewrites is a number that changes with each undo, redo and amendment. Declared, if it is given, takes the
// place of the fight's nudges: it asks for the roll of a command that is not a step yet.
func (t *Teller) Gather(fight *combat.Fight, rewrites int, lang text.Language, declared ...view.Nudge) (fresh bool, err error) {
	if err := t.readLog(fight, rewrites); err != nil {
		return false, err
	}
	lang = lang.In(fight.Now().System())
	waiting := len(t.news)
	gone, added := changes(t.told, t.log)
	for _, m := range gone {
		t.news = append(t.news, lines(plain(lang, view.Say("news.taken_back", m)))...)
	}
	for _, m := range added {
		t.news = append(t.news, lines(plain(lang, m))...)
	}
	t.told = append(t.told[:0], t.log...)

	now := fight.Now()
	if line := Map(now.Players()); line != t.toldMap {
		t.news, t.toldMap = append(t.news, lines(line)...), line
	}
	awaited := declared
	if len(awaited) == 0 {
		awaited = now.Nudges()
	}
	var nudges []string
	for _, nudge := range awaited {
		nudges = append(nudges, lines(sayNudge(lang, nudge))...)
	}
	if fresh = len(t.news) > waiting || !slices.Equal(nudges, t.toldNudges); fresh {
		t.nudges, t.toldNudges = nudges, nudges
	}
	return fresh, nil
}

// Next takes the next piece of the text, and reports whether there is more. Once all has been taken it
// gives the nudges again, or "" if nobody is awaited.
func (t *Teller) Next() (piece string, more bool) {
	if len(t.news)+len(t.nudges) == 0 {
		t.nudges = t.toldNudges
	}
	all := slices.Concat(t.news, t.nudges)
	n := fitting(all)
	ofNews := min(n, len(t.news))
	t.news, t.nudges = t.news[ofNews:], t.nudges[n-ofNews:]
	return strings.Join(all[:n], "\n"), n < len(all)
}

func (t *Teller) readLog(fight *combat.Fight, rewrites int) error {
	if rewrites != t.rewrites {
		t.start = min(t.start, fight.Len())
		t.read, t.rewrites, t.log = t.start, rewrites, nil
	}
	for ; t.read < fight.Len(); t.read++ {
		step, err := fight.Step(t.read + 1)
		if err != nil {
			return err
		}
		if t.isSettingUp(fight, step) {
			continue
		}
		for _, e := range step.Log {
			if e.ShownTo(true) {
				t.log = append(t.log, text.WithoutFaces(e.Message))
			}
		}
	}
	return nil
}

// settingUp lists the verbs that arrange a fight, as against those that tell of something happening in it.
var settingUp = []string{"add", "remove", "dismiss", "set", "reload", "place", "face", "terrain", "option", "plan", "speaker"}

// isSettingUp reports whether the step being read only arranges things: outside a fight, or before the players have
// had any news.
func (t *Teller) isSettingUp(fight *combat.Fight, step view.Step) bool {
	cmd, err := combat.Parse(step.Command)
	if err != nil || !slices.Contains(settingUp, cmd.Verb()) {
		return false
	}
	if t.start == 0 && len(t.log) == 0 {
		return true
	}
	then, err := fight.At(t.read + 1)
	return err == nil && slices.Contains([]view.Phase{view.ExplorePhase, view.ScenePhase, view.Over}, then.Board().Phase)
}

// changes returns the lines that only before has, and those that only after has. So an amendment
// retells only what came out differently.
func changes(before, after []view.Message) (gone, added []view.Message) {
	for len(before) > 0 && len(after) > 0 && same(before[0], after[0]) {
		before, after = before[1:], after[1:]
	}
	return without(before, after), without(after, before)
}

func same(a, b view.Message) bool {
	return a.Kind == b.Kind && a.Text == b.Text && a.Number == b.Number && slices.EqualFunc(a.Args, b.Args, same)
}

// without drops one line of all for each equal line of others.
func without(all, others []view.Message) (left []view.Message) {
	counts := map[string]int{}
	for _, m := range others {
		counts[m.String()]++
	}
	for _, m := range all {
		if key := m.String(); counts[key] > 0 {
			counts[key]--
		} else {
			left = append(left, m)
		}
	}
	return left
}

func sayNudge(lang text.Language, nudge view.Nudge) string {
	line := plain(lang, nudge.Text)
	for i, roll := range nudge.Rolls {
		key := "news.first_roll"
		if i > 0 {
			key = "news.other_roll"
		}
		line = lang.T(key, view.Text(line), view.Text(plain(lang, roll.Purpose)), view.Text(roll.Command+plain(lang, roll.Known)))
	}
	return line
}
