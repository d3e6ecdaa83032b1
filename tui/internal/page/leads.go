package page

import (
	"strings"

	"engage/combat/view"
	"engage/tui/internal/text"
)

// A Lead is an open one, with the text of the tiers that have been reached.
type Lead struct {
	Title  string `json:"title"`
	Skills string `json:"skills"`
	Tiers  []Tier `json:"tiers"`
}

// A Tier is one of a lead's difficulties.
type Tier struct {
	Difficulty int      `json:"difficulty"`
	Reached    bool     `json:"reached,omitempty"`
	Text       []string `json:"text,omitempty"` // its lines
}

// OpenLeads words what has been found out so far, which is the same in the GM's copy as in the players'.
func OpenLeads(lang text.Language, h view.Heading) (leads []Lead) {
	for _, l := range h.Leads {
		if !l.Open {
			continue
		}
		lead := Lead{Title: text.Safe(l.Title), Skills: lang.Say(view.List(l.Skills...))}
		for _, t := range l.Tiers {
			tier := Tier{Difficulty: t.Difficulty, Reached: t.Reached}
			if t.Reached {
				for line := range strings.Lines(t.Text) {
					tier.Text = append(tier.Text, text.Safe(strings.TrimSpace(line)))
				}
			}
			lead.Tiers = append(lead.Tiers, tier)
		}
		leads = append(leads, lead)
	}
	return leads
}
