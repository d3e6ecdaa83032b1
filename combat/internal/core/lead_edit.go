package core

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// editLead adds leads, or changes or drops one. A block changes only the fields that it has.
func editLead(c *Call) Effect {
	leads, named := slices.Clone(c.Setup.Leads), -1
	if c.peek().Kind != grammar.Block {
		named = c.Name(view.Say("what.lead"), leadTitles(leads))
	}
	var r schema.Reader
	var titles []string
	logKey := "log.lead_planned"
	if named >= 0 && c.Keyword("off") {
		logKey, titles = "log.lead_dropped", []string{leads[named].Title}
		leads = slices.Delete(leads, named, named+1)
	} else {
		for more := true; more; more = named < 0 && c.More() {
			if c.peek().Kind != grammar.Block {
				c.unexpected()
			}
			block, i := c.value(1), named
			if title := block.Get("title"); i < 0 && title != nil {
				i = leadIndex(leads, title.Text)
			}
			if leads = c.readLead(&r, block, leads, i); i < 0 {
				i = len(leads) - 1
			}
			titles = append(titles, leads[i].Title)
		}
		c.reject(r.StrictErr())
		if named >= 0 {
			renameClues(leads, c.Setup.Leads[named].Title, leads[named].Title)
		}
	}
	linkLeads(leads, func(_ int, fault view.Message) { c.FailOn(fault) })
	return func() {
		c.LogGM(logKey, view.Texts(titles))
		c.putLeads(leads)
	}
}

func renameClues(leads []Lead, from, to string) {
	for i := range leads {
		leads[i].After = slices.Clone(leads[i].After)
		for j, clue := range leads[i].After {
			if clue.Lead == from {
				leads[i].After[j].Lead = to
			}
		}
	}
}

func guideLead(g *Guide) string {
	choices := []view.Choice{{Value: newEntry, Label: view.Say("lead.new")}}
	for _, l := range g.Setup.Leads {
		choices = append(choices, view.Choice{Value: l.Title, Label: view.Text(l.Title), Detail: view.List(g.saySkills(l.Skills)...)})
	}
	block := doc.NewMap()
	l := g.Lead(g.PickAmong(view.Say("verb.lead"), choices))
	if l.Title == "" {
		for _, key := range []string{"title", "skills", "tiers", "after"} {
			g.askLeadField(l, key, block)
		}
		return "lead " + doc.Flow(block)
	}
	line := "lead " + grammar.InQuotes(l.Title) + " "
	key := PickTerm(g, view.Text(l.Title), "lead.change", "reached", "tiers", "skills", "after", "scene", "required", "title", "off")
	if key == "off" {
		return line + key
	}
	g.askLeadField(l, key, block)
	return line + doc.Flow(block)
}

// askLeadField asks for one field of a lead, with its present value as the default, and puts the answer into block.
func (g *Guide) askLeadField(l Lead, key string, block *doc.Node) {
	switch key {
	case "title":
		block.Set(key, doc.Text(g.textOr(view.Say("lead.ask_title"), l.Title, false)))
	case "skills":
		block.Set(key, doc.Text(g.textOr(view.Term("lead.ask_skills", g.Game.System), strings.Join(l.Skills, ", "), false)))
		var r schema.Reader
		g.Game.leadFields().Read(&r, block, &l)
		if len(r.Problems) > 0 { // say so now, before the tiers are typed
			g.FailOn(r.Problems[0].Message)
		}
	case "tiers":
		block.Set(key, g.askTiers(l.Tiers))
	case "required":
		block.Set(key, doc.Text(strconv.FormatBool(!l.Required)))
	case "reached":
		block.Set(key, doc.Text(g.Pick(view.Say("lead.change.reached"), func() (choices []view.Choice) {
			for _, t := range l.Tiers {
				choices = append(choices, view.Choice{Value: strconv.Itoa(t.Difficulty), Label: view.Number(t.Difficulty), Detail: view.Text(t.Text)})
			}
			return append(choices, view.Choice{Value: "0", Label: view.Say("value.none")})
		})))
	case "scene":
		title := g.Pick(view.Say("field.scene"), func() []view.Choice {
			return append(g.sceneChoices(func(s Scene) bool { return !s.Opened }), view.Choice{Value: " ", Label: view.Say("value.none")})
		})
		block.Items = append(block.Items, &doc.Node{Key: key, Text: strings.TrimSpace(title)}) // Set would drop an empty title
	case "after":
		if choices := g.clueChoices(l); len(choices) > 0 {
			question := view.Question{Kind: view.PickMany, Title: view.Say("lead.ask_after"), Optional: true}
			block.Set(key, doc.Texts(g.Ask(question, func() []view.Choice { return choices })))
		}
	}
}

// askTiers asks for difficulties and their texts until a difficulty is left empty.
func (g *Guide) askTiers(old []Tier) *doc.Node {
	var tiers []Tier
	for i := 0; ; i++ {
		var usual Tier
		difficulty := ""
		if i < len(old) {
			usual, difficulty = old[i], strconv.Itoa(old[i].Difficulty)
		}
		title := view.Say("lead.ask_tier")
		if i > 0 {
			title = view.Say("lead.ask_next_tier")
		}
		if difficulty = strings.TrimSpace(g.textOr(title, difficulty, i > 0)); difficulty == "" && i > 0 {
			return writeTiers(tiers)
		}
		n, complaint := schema.ParseInt(difficulty, 1, schema.MaxNumber)
		g.FailOn(complaint)
		if slices.ContainsFunc(tiers, func(t Tier) bool { return t.Difficulty == n }) {
			g.Fail("file.twice_named", view.Text(difficulty))
		}
		tiers = append(tiers, Tier{n, g.textOr(view.Say("lead.ask_text", view.Number(n)), usual.Text, false)})
	}
}

// clueChoices lists the tiers of the other leads, with those ticked that l waits for.
func (s *State) clueChoices(l Lead) (choices []view.Choice) {
	for _, other := range s.Setup.Leads {
		for i, t := range other.Tiers {
			if clue := (Clue{other.Title, t.Difficulty}); other.Title != l.Title {
				picked := slices.Contains(l.After, clue) || i == 0 && slices.Contains(l.After, Clue{Lead: other.Title})
				choices = append(choices, view.Choice{Value: clue.String(), Label: view.Text(clue.String()), Detail: view.Text(t.Text), Picked: picked})
			}
		}
	}
	return choices
}
