package core

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

func (g *Game) leadFields() schema.Fields[Lead] {
	skill := schema.Scalar(view.Field{}, g.Leads.ParseSkill, func(s string) string { return s })
	skills := schema.List(skill)
	skills.Read = func(r *schema.Reader, n *doc.Node) (list []string) {
		for _, text := range StatusTexts(n) { // YAML takes "info: rumor" for a map
			list = append(list, skill.Read(r, text))
		}
		return list
	}
	return schema.Fields[Lead]{
		schema.At("title", schema.Name(), func(l *Lead) *string { return &l.Title }),
		schema.At("skills", skills, func(l *Lead) *[]string { return &l.Skills }),
		schema.At("after", schema.Codec[[]Clue]{Read: readClues, Write: writeClues}, func(l *Lead) *[]Clue { return &l.After }),
		schema.At("scene", schema.Name(), func(l *Lead) *string { return &l.Scene }),
		schema.At("required", schema.Flag(), func(l *Lead) *bool { return &l.Required }),
		schema.At("tiers", schema.Codec[[]Tier]{Read: readTiers, Write: writeTiers}, func(l *Lead) *[]Tier { return &l.Tiers }),
		schema.At("reached", schema.Int(0), func(l *Lead) *int { return &l.Reached }),
	}
}

func readTiers(r *schema.Reader, n *doc.Node) (tiers []Tier) {
	for _, item := range n.Items {
		difficulty, complaint := schema.ParseInt(item.Key, 1, schema.MaxNumber)
		switch {
		case !complaint.IsZero():
			r.Fault(item, "lead.bad_tier", view.Text(item.Key))
		case slices.ContainsFunc(tiers, func(t Tier) bool { return t.Difficulty == difficulty }):
			r.Fault(item, "file.twice_named", view.Text(item.Key))
		default:
			tiers = append(tiers, Tier{difficulty, schema.Text().Read(r, item)})
		}
	}
	slices.SortFunc(tiers, func(a, b Tier) int { return a.Difficulty - b.Difficulty })
	return tiers
}

func writeTiers(tiers []Tier) *doc.Node {
	n := doc.NewMap()
	for _, t := range tiers {
		n.Items = append(n.Items, &doc.Node{Key: strconv.Itoa(t.Difficulty), Text: t.Text}) // Set would drop a tier that has no text
	}
	return n
}

// readClues leaves each clue whole, since only the other leads can tell whether a colon belongs to a title.
func readClues(r *schema.Reader, n *doc.Node) (clues []Clue) {
	texts := []*doc.Node{n}
	if n.Kind != doc.Scalar {
		texts = StatusTexts(n)
	}
	for _, text := range texts {
		clues = append(clues, Clue{Lead: words.Clean(schema.Text().Read(r, text))})
	}
	return clues
}

func writeClues(clues []Clue) *doc.Node {
	list := doc.NewList()
	for _, clue := range clues {
		list.Items = append(list.Items, doc.Text(clue.String()))
	}
	switch len(clues) {
	case 0:
		return nil
	case 1:
		return list.Items[0]
	}
	return list
}

// readLead reads a block over the lead with this index, or adds a lead if the index is -1.
func (s *State) readLead(r *schema.Reader, block *doc.Node, leads []Lead, i int) []Lead {
	if i < 0 {
		i, leads = len(leads), append(leads, Lead{})
	}
	l, faults := &leads[i], len(r.Problems)
	s.Game.leadFields().Read(r, block, l)
	if n := block.Get("scene"); n != nil && n.IsEmpty() { // the fields pass over an empty value, but here it ends the wait
		l.Scene = ""
	}
	s.checkScene(r, block, l.Scene)
	l.Reached = l.tierAt(l.Reached)
	switch {
	case len(r.Problems) > faults:
	case len(leads) > maxLeads:
		r.Fault(block, "limit.leads", view.Number(maxLeads))
	case l.Title == "":
		r.Fault(block, "lead.no_title")
	case len(l.Tiers) == 0:
		r.Fault(block, "lead.no_tiers", view.Text(l.Title))
	case leadIndex(leads[:i], l.Title) >= 0 || leadIndex(leads[i+1:], l.Title) >= 0:
		r.Fault(block, "file.twice_named", view.Text(l.Title))
	}
	return leads
}

// linkLeads finds the tier that each clue names, and reports every lead that could never open.
func linkLeads(leads []Lead, report func(i int, fault view.Message)) {
	for i, l := range leads {
		leads[i].After = nil
		for _, typed := range l.After {
			if clue, found := findClue(leads, typed.String()); found {
				leads[i].After = append(leads[i].After, clue)
			} else {
				report(i, view.Say("lead.bad_after", view.Text(l.Title), view.Text(typed.String())))
			}
		}
	}
	opens := map[string]bool{}
	for before := -1; before < len(opens); {
		before = len(opens)
		for _, l := range leads {
			if !slices.ContainsFunc(l.After, func(c Clue) bool { return !opens[c.Lead] }) {
				opens[l.Title] = true
			}
		}
	}
	if i := slices.IndexFunc(leads, func(l Lead) bool { return !opens[l.Title] }); i >= 0 {
		report(i, view.Say("lead.circle", view.Text(leads[i].Title)))
	}
}

func findClue(leads []Lead, typed string) (Clue, bool) {
	if i := leadIndex(leads, typed); i >= 0 {
		return Clue{Lead: leads[i].Title}, true
	}
	typed = words.Narrow(typed)
	colon := strings.LastIndex(typed, ":")
	tier, isNumber := words.Number(strings.TrimSpace(typed[colon+1:]))
	i := leadIndex(leads, typed[:max(colon, 0)])
	if i < 0 || !isNumber || leads[i].tierAt(tier) != tier {
		return Clue{}, false
	}
	return Clue{leads[i].Title, tier}, true
}

func (d *Draft) readLeads(r *schema.Reader, root *doc.Node) {
	var leads []Lead
	blocks := schema.Items(root.Get("leads"))
	for _, block := range blocks[:min(len(blocks), maxLeads+1)] {
		leads = d.readLead(r, block, leads, -1)
	}
	linkLeads(leads, func(i int, fault view.Message) { r.FaultOn(blocks[i], fault) })
	d.EditSetup().Leads = leads
}

func writeLeads(s *State, root *doc.Node) {
	if len(s.Setup.Leads) > 0 {
		root.Set("leads", schema.List(schema.Block(s.Game.leadFields())).Write(s.Setup.Leads))
	}
}
