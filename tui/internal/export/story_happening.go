package export

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/rules/dx3"
)

// isBookkeeping reports whether a story leaves a line out. One that it does not know is told in the log's own words,
// unless it is a warning to the GM, whose key is not a log's.
func isBookkeeping(m view.Message) bool {
	if m.Text == "log.set" {
		return !strings.HasSuffix(m.Arg(1).Text, "name") // A reader must be told who is who.
	}
	return slices.Contains(bookkeeping, m.Text) || !strings.Contains(m.Text, "log")
}

var bookkeeping = []string{
	"log.status_off", "log.status_kept", "log.status_eased", "log.mod_on", "log.counter", "log.amount", "log.lead_short",
	"log.changed", "log.reloaded", "log.option", "log.planned", "log.unplanned", "log.lead_planned", "log.lead_dropped",
	"log.speaker", "log.speaker_side", "log.speaker_ignored", "log.speaker_forgotten",
	"dx3.log.score", "dx3.log.dodge_fails", "dx3.log.takes", "dx3.log.passes", "dx3.log.picked", "dx3.log.stopped",
	"dx3.log.extra_next", "dx3.log.stays", "dx3.log.still_down", "dx3.log.stacks", "dx3.log.will_lose", "dx3.log.reduced",
	"dx3.log.award", "dx3.log.award_cleared", "dx3.log.unchosen", "dx3.log.formula_fault", "dx3.log.no_place",
	"horror.log_time", "horror.log_initiative", "horror.log_initiative_total", "horror.log_pool", "horror.log_pool_then",
	"horror.log_rolls", "horror.log_owed", "horror.log_contest", "horror.log_more_dice", "horror.log_eluded", "horror.log_locked",
	"horror.log_unsneaks", "horror.log_bleeds", "horror.log_spends", "horror.log_finds", "horror.log_faces", "horror.log_faces_off",
	"horror.log_unseen", "horror.log_unruled", "horror.log_exposed_auto", "sweep.log_nobody", "wanted.log_stays_card",
	"points.log_saves", "points.log_halved", "grapple.log_rolls", "blocks.log_defence", "blocks.log_reduced", "blocks.log_bane",
	"terrain.log_added", "terrain.log_removed", "terrain.log_locked", "terrain.log_unlocked",
}

// retold gives the story's phrase for a line that says one thing of one subject or more, with at most one detail.
var retold = map[string]string{
	"log.enters":           "story.enters",
	"dx3.log.enters":       "story.enters",
	"log.sighted":          "story.spotted",
	"log.lost":             "story.lost_track",
	"dx3.log.guards":       "story.guards",
	"dx3.log.covers":       "story.covers",
	"dx3.log.lois":         "story.bonds",
	"dx3.log.mended":       "story.recovers",
	"dx3.log.regains":      "story.regains",
	"horror.log_sneaks":    "story.sneaks",
	"horror.log_surprised": "story.surprised",
	"horror.log_sighted":   "story.sights",
	"horror.log_notices":   "story.notices",
	"terrain.log_opened":   "story.opens",
	"terrain.log_shut":     "story.shuts",
}

// readHappening reports whether the story has its own words for m, and if so tells it.
func (t *teller) readHappening(m view.Message) bool {
	who, nothing := m.Arg(0), view.Message{}
	switch m.Text {
	case "log.end":
		t.pause("")
		t.say(view.Say("story.ends"))
		t.pause("")
	case "horror.log_fight":
		t.pause("")
		t.say(view.Say("story.begins"))
	case "log.lead_opens":
		t.say(view.Say("story.lead_opens", who))
	case "log.status_on":
		if t.blow == nil || t.blow.settled != t.now {
			t.sayOf(who, "story.gains", m.Arg(1))
		} else if !t.blow.brought(who) {
			t.sayOf(who, "story.suffers", m.Arg(1))
		}
	case "dx3.log.uses":
		t.uses(who, combo(m.Arg(1)), t.say(view.Say("story.uses", who, combo(m.Arg(1)))))
	case "dx3.log.uses_on":
		t.uses(who, combo(m.Arg(1)), t.say(view.Say("story.uses_on", who, combo(m.Arg(1)), and(items(m.Arg(2))))))
	case "dx3.log.titus":
		t.uses(who, view.Say("story.titus"), t.say(m))
	case "dx3.log.rolls":
		if m.Arg(1).Text == "dx3.roll.resurrect" {
			t.uses(who, m.Arg(1), t.say(nothing))
		}
	case "dx3.log.rises", "dx3.log.risen", "horror.log_rises":
		if used := t.means; used.sentence != nil && used.by == who.Text && used.sentence.first == t.now {
			used.sentence.message = nothing
			t.sayOf(who, "story.rises", with(used.what))
		} else {
			t.sayOf(who, "story.rises", nothing)
		}
	case "dx3.log.enters_at":
		t.erosion[who.Text] = m.Arg(2).Number
		t.sayOf(t.withErosion(who), "story.enters", nothing)
	case "dx3.log.erosion":
		rate := m.Arg(2).Number
		t.erosion[who.Text] = rate
		if rate >= dx3.LostAt && rate-m.Arg(1).Number < dx3.LostAt {
			t.sayOf(who, "story.brink", nothing)
		}
	case "dx3.log.returns", "dx3.log.returns_with":
		t.sayOf(t.withErosion(who), "story.returns", nothing)
	case "dx3.log.lost":
		t.sayOf(t.withErosion(who), "story.is_lost", nothing)
	default:
		key, known := retold[m.Text]
		if known {
			for _, subject := range items(who) {
				t.sayOf(subject, key, m.Arg(1))
			}
		}
		return known
	}
	return true
}

func (t *teller) uses(who, what view.Message, told *sentence) {
	t.means.by, t.means.what, t.means.sentence = who.Text, what, told
}

func (t *teller) withErosion(who view.Message) view.Message {
	rate, known := t.erosion[who.Text]
	if !known {
		return who
	}
	return aside(who, view.Text(strconv.Itoa(rate)+"%"))
}
