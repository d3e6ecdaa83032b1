package page

import (
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/pane"
	"engage/tui/internal/text"
)

// The recap and the story use these phrases too, so that every export reads alike.

// Title returns the fight's title, or a phrase for one that has none.
func Title(lang text.Language, h view.Heading) string {
	if h.Title == "" {
		return lang.T("export.untitled")
	}
	return text.Safe(h.Title)
}

// Moment words the scene, the round and the phase.
func Moment(lang text.Language, h view.Heading) string {
	switch {
	case h.Scene == "":
		return round(lang, h)
	case h.Phase == view.ScenePhase:
		return lang.T("stage.in_scene", view.Text(h.Scene))
	}
	return lang.T("stage.moment", view.Text(h.Scene), view.Text(round(lang, h)))
}

func round(lang text.Language, h view.Heading) string {
	if h.Round == 0 || h.Phase == view.ScenePhase {
		return lang.Say(view.Term("phase", h.Phase))
	}
	if h.Phase == view.Over {
		return lang.T("export.over", view.Number(h.Round))
	}
	return lang.T("export.moment", view.Number(h.Round), view.Term("phase", h.Phase))
}

// Health words HP, in numbers where the audience knows them.
func Health(lang text.Language, f view.Figure) string {
	if f.HP == nil {
		return lang.Say(view.Term("health", f.Health))
	}
	return fraction(f.HP.Now, f.HP.Max)
}

func fraction(now, most int) string { return strconv.Itoa(now) + "/" + strconv.Itoa(most) }

// Erosion words the rate, or is empty for a figure that has none.
func Erosion(f view.Figure) string {
	if f.Erosion == nil || f.Erosion.Rate == 0 {
		return ""
	}
	return strconv.Itoa(f.Erosion.Rate) + "%"
}

// Condition words whatever sets a figure apart from one that is simply up.
func Condition(lang text.Language, f view.Figure) []string {
	var words []string
	if outcome := pane.Backtracked(&f); !outcome.IsZero() {
		words = append(words, lang.Say(outcome))
	}
	if f.State != view.Up {
		words = append(words, lang.Say(view.Term("state", f.State)))
	}
	if f.Invisible {
		words = append(words, lang.T("pane.invisible"))
	}
	for _, status := range f.Statuses {
		words = append(words, lang.Say(status.Label))
	}
	return words
}
