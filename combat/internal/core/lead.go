package core

import (
	"slices"
	"strconv"

	"engage/combat/internal/words"
	"engage/combat/view"
)

// maxLeads bounds the setup record, as maxScenes does.
const maxLeads = 200

// A Lead is something that can be found out (9.10). Its lists are never edited in place.
type Lead struct {
	Title    string   `json:"title"`
	Skills   []string `json:"skills,omitempty"`
	Tiers    []Tier   `json:"tiers"`           // the easiest first
	After    []Clue   `json:"after,omitempty"` // it is closed until all of these are known
	Scene    string   `json:"scene,omitempty"` // it is also closed until this scene opens, which empties the field
	Required bool     `json:"required,omitempty"`
	// Reached is the difficulty of the highest tier that has been revealed, or 0.
	Reached int `json:"reached,omitempty"`
}

// A Tier is what a check of some difficulty reveals.
type Tier struct {
	Difficulty int    `json:"difficulty"`
	Text       string `json:"text,omitempty"`
}

// A Clue names a tier of a lead. Tier 0 stands for whichever is reached first.
type Clue struct {
	Lead string `json:"lead"`
	Tier int    `json:"tier,omitempty"`
}

// String writes the clue as a file does.
func (c Clue) String() string {
	if c.Tier == 0 {
		return c.Lead
	}
	return c.Lead + ":" + strconv.Itoa(c.Tier)
}

// Valid reports whether the lead has a title, and tiers that get harder.
func (l Lead) Valid() bool {
	last := 0
	for _, t := range l.Tiers {
		if t.Difficulty <= last {
			return false
		}
		last = t.Difficulty
	}
	return last > 0 && l.Title != "" && isName(l.Title) && !slices.Contains(l.Skills, "")
}

// Ahead lists the difficulties of the tiers that are still to be reached.
func (l Lead) Ahead() (difficulties []int) {
	for _, t := range l.Tiers {
		if t.Difficulty > l.Reached {
			difficulties = append(difficulties, t.Difficulty)
		}
	}
	return difficulties
}

// tierAt returns the difficulty of the highest tier that a score reaches, or 0.
func (l Lead) tierAt(score int) (difficulty int) {
	for _, t := range l.Tiers {
		if t.Difficulty <= score {
			difficulty = t.Difficulty
		}
	}
	return difficulty
}

// leadIndex returns the index of the lead with this title, or -1.
func leadIndex(leads []Lead, title string) int {
	return slices.IndexFunc(leads, func(l Lead) bool { return words.Same(l.Title, title) })
}

func leadTitles(leads []Lead) (titles []string) {
	for _, l := range leads {
		titles = append(titles, l.Title)
	}
	return titles
}

// Lead returns the lead with this title, or the zero Lead.
func (s *State) Lead(title string) Lead {
	if i := leadIndex(s.Setup.Leads, title); i >= 0 {
		return s.Setup.Leads[i]
	}
	return Lead{}
}

// isOpen reports whether the players know of the lead. They do of one that the GM let them into early.
func (s *State) isOpen(l Lead) bool {
	return l.Reached > 0 || l.Scene == "" && !slices.ContainsFunc(l.After, func(c Clue) bool { return s.Lead(c.Lead).Reached < max(c.Tier, 1) })
}

// publicLeads returns the leads as the players know them.
func (s *State) publicLeads() (leads []Lead) {
	for _, l := range s.Setup.Leads {
		if !s.isOpen(l) {
			continue
		}
		known := Lead{Title: l.Title, Skills: l.Skills, Reached: l.Reached}
		for _, t := range l.Tiers {
			if t.Difficulty > l.Reached {
				t.Text = ""
			}
			known.Tiers = append(known.Tiers, t)
		}
		leads = append(leads, known)
	}
	return leads
}

// putLeads replaces the leads, and tells the players of each tier that is newly reached and each lead that has opened.
func (d *Draft) putLeads(leads []Lead) {
	before := d.publicLeads()
	d.EditSetup().Leads = leads
	var opened []string
	for _, l := range d.publicLeads() {
		known := 0
		if i := leadIndex(before, l.Title); i >= 0 {
			known = before[i].Reached
		} else if l.Reached == 0 {
			opened = append(opened, l.Title)
		}
		for _, t := range l.Tiers {
			if known < t.Difficulty && t.Difficulty <= l.Reached {
				d.Log("log.learned", view.Text(l.Title), view.Number(t.Difficulty), view.Text(t.Text))
			}
		}
	}
	if opened != nil && d.Setup.Scene > 0 { // before the first scene the GM is still preparing
		d.Log("log.lead_opens", view.Texts(opened))
	}
}

// releaseLeads ends the wait of the leads that belong to a scene.
func (d *Draft) releaseLeads(scene string) {
	leads, changed := slices.Clone(d.Setup.Leads), false
	for i, l := range leads {
		if words.Same(l.Scene, scene) {
			leads[i].Scene, changed = "", true
		}
	}
	if changed {
		d.putLeads(leads)
	}
}

func (s *State) leadViews(leads []Lead) (views []view.Lead) {
	for _, l := range leads {
		one := view.Lead{Title: l.Title, Skills: s.saySkills(l.Skills), Open: s.isOpen(l), Required: l.Required}
		for _, t := range l.Tiers {
			one.Tiers = append(one.Tiers, view.Tier{Difficulty: t.Difficulty, Reached: t.Difficulty <= l.Reached, Text: t.Text})
		}
		if l.Scene != "" {
			one.After = []string{l.Scene}
		}
		for _, clue := range l.After {
			one.After = append(one.After, clue.String())
		}
		views = append(views, one)
	}
	return views
}

func (s *State) saySkills(skills []string) (said []view.Message) {
	for _, skill := range skills {
		said = append(said, s.Game.Leads.SaySkill(skill))
	}
	return said
}
