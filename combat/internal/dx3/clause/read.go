package clause

import (
	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
)

var (
	piece  = lazy.Regexp(`[^,、。 ]+(?: \+\d+)?`)
	attack = lazy.Regexp(`^(?:攻撃力|攻擊力|attack) ?\+(\d+)$`)
)

// Read reads the text of one power.
func Read(text string, _ Context) Reading {
	r := Reading{Verdict: Whole, Fields: doc.NewMap(), Limits: doc.NewMap()}
	for _, at := range piece().FindAllStringIndex(text, -1) {
		c := Clause{Text: text[at[0]:at[1]], Start: at[0], End: at[1]}
		if m := attack().FindStringSubmatch(words.Fold(c.Text)); m != nil {
			c.State, c.Fields = Understood, doc.NewMap().Set("attack", doc.Text(m[1]))
			r.Fields.Set("attack", doc.Text(m[1]))
		} else {
			r.Verdict = Part
		}
		r.Clauses = append(r.Clauses, c)
	}
	if r.Verdict == Part && len(r.Fields.Items) == 0 {
		r.Verdict = None
	}
	return r
}
