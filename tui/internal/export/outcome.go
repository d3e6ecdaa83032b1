package export

import (
	"engage/combat/view"
	"engage/tui/internal/page"
)

// outcome tells who came back or, where there has been no backtrack, who is left standing. Each message has its own stops.
func (t narrator) outcome(end still) (sentences []view.Message) {
	var standing []view.Message
	backtracked := map[string][]view.Message{}
	for _, f := range end.figures {
		if key := backtrackOf(f); key != "" {
			backtracked[key] = append(backtracked[key], view.Name(f.Name))
		}
		if f.State == view.Up {
			standing = append(standing, view.Name(f.Name))
		}
	}
	for _, key := range []string{"story.returns", "story.is_lost"} {
		if who := backtracked[key]; who != nil {
			sentences = append(sentences, stopped(sayOfAll(key, who, view.Message{})))
		}
	}
	if standing == nil {
		standing = append(standing, view.Say("export.nobody"))
	}
	switch {
	case sentences != nil:
		return sentences
	case end.Scene != "":
		return []view.Message{view.Say("stage.outcome", view.Text(page.Moment(t.lang, end.Heading)), and(standing))}
	case end.Phase == view.Over:
		return []view.Message{view.Say("export.ended", view.Number(end.Round), and(standing))}
	}
	return []view.Message{view.Say("export.unfinished", view.Number(end.Round), and(standing))}
}

// backtrackOf returns the phrase for how a figure's backtrack went, if it has been made.
func backtrackOf(f view.Figure) string {
	switch e := f.Erosion; {
	case e == nil || e.Experience == nil:
		return ""
	case e.Lost:
		return "story.is_lost"
	}
	return "story.returns"
}
