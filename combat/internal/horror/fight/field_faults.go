package fight

import (
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/horror"
)

func checkBlock(r *schema.Reader, _ *core.Game, block *doc.Node, stored core.Unit) {
	u := unitOf(stored)
	checkNames(r, block.Get("senses"), u.Senses)
	checkNames(r, block.Get("concealments"), u.Concealments)
	checkNames(r, block.Get("weapons"), u.Weapons)
	checkNames(r, block.Get("powers"), u.Powers)
	for i, w := range u.Weapons {
		core.CheckSpends(r, block, stored, "weapons", i, w.Spends)
		if _, listed := u.Skills[w.skill()]; !listed && !slices.Contains(skills, w.skill()) && block.Get("weapons") != nil {
			r.Warn(block.Get("weapons"), view.Say("blocks.unlisted_skill", w.said(), w.Skill.said()))
		}
	}
	for i, p := range u.Powers {
		core.CheckSpends(r, block, stored, "powers", i, p.Spends)
	}
	if n := block.Get("skills"); n != nil && slices.ContainsFunc(slices.Collect(maps.Values(u.Skills)), func(level int) bool { return level < 0 }) {
		r.Fault(n, "horror.negative_skill")
	}
	if n := block.Get("willpower"); !n.IsEmpty() {
		left, _ := words.Number(n.Text)
		u.WillSpent = u.spentLeaving(left)
	}
	checkFacing(r, block, u)
	fitWounds(r, block, u)
}

func checkNames[T named](r *schema.Reader, n *doc.Node, items []T) {
	seen := map[string]bool{}
	for _, name := range namesOf(items) {
		if n != nil && name != "" && seen[words.Fold(name)] {
			r.Fault(n, "file.twice_named", view.Text(name))
		}
		seen[words.Fold(name)] = true
	}
}

// fitWounds makes the wounds agree with hp, if the block gives it. Lowering health erases no wound
// (6.10), so an exported block can have more wounds than boxes, and then says hp 0. Without that,
// too many wounds are a mistake.
func fitWounds(r *schema.Reader, block *doc.Node, u unit) {
	track := u.wholeTrack()
	if n := block.Get("wounds"); n != nil && u.id == 0 && !statesNoHP(block) {
		checkWoundsFit(r, n, track)
	}
	if n := block.Get("hp"); !n.IsEmpty() {
		hp, _ := words.Number(n.Text)
		if hp > track.Boxes {
			r.Fault(n, "horror.too_many_boxes", view.Number(hp), view.Number(track.Boxes))
		}
		if hp > track.Intact() {
			track = track.Mend(track.Wounded() - (track.Boxes - hp))
		} else {
			track = track.Take(track.Intact()-max(hp, 0), horror.Lethal)
		}
	}
	u.Wounds, u.Stable = woundsOf(track), u.Stable && track.Down()
}

func checkWoundsFit(r *schema.Reader, n *doc.Node, track horror.Track) {
	if track.Wounded() > track.Boxes {
		r.Fault(n, "horror.too_many_wounds", view.Number(track.Wounded()), view.Number(track.Boxes))
	}
}

func statesNoHP(block *doc.Node) bool {
	n := block.Get("hp")
	if n.IsEmpty() {
		return false
	}
	hp, _ := words.Number(n.Text)
	return hp == 0
}
