package fight

import (
	"cmp"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

func sightOption() schema.Field[core.Draft] {
	option := schema.At("sight", schema.Choice(byLines, asTold), func(d *core.Draft) *sightMode { return &fight{d}.editFlow().Sight })
	option.Write = func(d *core.Draft) *doc.Node {
		mode := fight{d}.flow().Sight
		if d.Terrain != nil { // a file with terrain opens with sight by lines unless it says otherwise
			mode = cmp.Or(mode, asTold)
		}
		return schema.Choice(byLines, asTold).Write(mode)
	}
	return option
}

func heightField() schema.Field[core.Unit] {
	return schema.At("height", schema.Int(-schema.MaxNumber), func(u *core.Unit) *int { return &unitOf(*u).Height })
}

// facingField is a place that the combatant looks toward. The direction depends on where it stands,
// so checkFacing reads it once that is known.
func facingField() schema.Field[core.Unit] {
	shape := schema.Point().Shape
	shape.Key = "facing"
	return schema.Field[core.Unit]{
		Shape: shape,
		Read:  func(_ *schema.Reader, _ *doc.Node, u *core.Unit) { unitOf(*u).Facing = view.Point{} },
		Write: func(stored *core.Unit) *doc.Node {
			if u := unitOf(*stored); u.looksToward() != u.At {
				return schema.Point().Write(u.looksToward())
			}
			return nil
		},
	}
}

func checkFacing(r *schema.Reader, block *doc.Node, u unit) {
	n := block.Get("facing")
	if n.IsEmpty() {
		return
	}
	faults := len(r.Problems)
	toward := schema.Point().Read(r, n)
	if toward == u.At && len(r.Problems) == faults {
		r.Fault(n, "horror.faces_own_place")
	}
	u.turn(u.At, toward)
}

// looksToward is a place in the direction that u faces, or its own if it has no facing.
func (u unit) looksToward() view.Point {
	return view.Point{X: core.Clamp(u.At.X + u.Facing.X), Y: core.Clamp(u.At.Y + u.Facing.Y)}
}
