package combat

import (
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/leadtext"
	"engage/combat/internal/prose"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// leadShapes are the fields of a lead, as the GM corrects them.
var leadShapes = []view.Field{
	{Key: "title", Kind: view.TextField}, {Key: "skills", Kind: view.TextField},
	{Key: "after", Kind: view.TextField}, {Key: "required", Kind: view.FlagField}, {Key: "tiers", Kind: view.TextField},
}

// readLeads takes leads as a scenario prints them. They are Double Cross's, unless only Infinite Horror has
// one of their skills.
func readLeads(text string) (source, bool) {
	if isOwnFile(text) {
		return source{}, false
	}
	entries := leadtext.Read(text, func(name string) bool { return isDX3Skill(name) || isHorrorSkill(name) })
	src, blocks := source{system: view.DX3, entries: entries}, doc.NewList()
	names := newNamer(nil)
	for _, e := range entries {
		title := e.Findings[0].Fields.Get("title")
		title.Text = names.unused(title.Text)
		block := leadBlock(e)
		if slices.ContainsFunc(block.Get("skills").Items, func(skill *doc.Node) bool { return !isDX3Skill(skill.Text) }) {
			src.system = view.Horror
		}
		blocks.Items, src.notes = append(blocks.Items, block), append(src.notes, e.Notes...)
	}
	src.root = encounterOf(src.system).Set("leads", blocks)
	return src, entries != nil
}

func isDX3Skill(name string) bool {
	_, complaint := power.SkillIn(power.Checkable)(name)
	return complaint.IsZero()
}

// isHorrorSkill knows only the game's own skills, since a GM's could be any word. An attribute may come first.
func isHorrorSkill(name string) bool {
	skills, _ := games()[view.Horror].Fields.Find("skills")
	return words.Means(name[strings.LastIndex(name, "+")+1:], skills.Shape.Choices...)
}

// leadBlock returns an entry as an item of a file's leads, which has no note for what the GM has said no to.
func leadBlock(e prose.Entry) *doc.Node { return e.Block().Remove("note") }

// withoutTierTexts leaves only the difficulty of a reading's tier, since its text is shown beside it.
func withoutTierTexts(fields *doc.Node) *doc.Node {
	tiers := fields.Get("tiers")
	if tiers == nil || len(tiers.Items) != 1 {
		return fields
	}
	shown := &doc.Node{Kind: doc.Map, Items: slices.Clone(fields.Items)}
	return shown.Set("tiers", doc.Text(tiers.Items[0].Key))
}

// leads returns the leads of a source that holds no combatant. Those of a whole scenario stay with it.
func (src source) leads() []*doc.Node {
	if list := src.root.Get("leads"); list != nil && list.Kind == doc.List && len(src.blocks()) == 0 {
		return list.Items
	}
	return nil
}
