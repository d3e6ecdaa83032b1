package migrate

import (
	"cmp"
	"testing"

	"engage/combat/view"
)

func TestRecord(t *testing.T) {
	const (
		inflicts = `{"attack":{"by":1,"inflicts":[{"name":"taint","rank":2},{"name":"dazed","on_damage":true}]},"round":2}`
		dues     = `{"attack":{"by":1,"dues":[{"by":1,"inflicts":[{"name":"taint","rank":2}],"when":"hit"},` +
			`{"by":1,"inflicts":[{"name":"dazed"}],"when":"damage"}]},"round":2}`
	)
	for name, c := range map[string]struct {
		system          view.System
		key, old, today string // An empty today means that the record is unchanged.
	}{
		"statuses":          {view.DX3, "flow", inflicts, dues},
		"the players' view": {view.DX3, "held", `{"records":{"flow":` + inflicts + `}}`, `{"records":{"flow":` + dues + `}}`},
		"a modifier, ahead of what was declared since": {
			view.DX3, "flow",
			`{"attack":{"by":1,"grants":[{"mod":{"stat":"dice","amount":-2,"timer":{"until":"round","more":2}}}],"dues":[{"by":2}]}}`,
			`{"attack":{"by":1,"dues":[{"by":1,"grants":{"for":3,"mods":{"dice":"-2"},"until":"round"},"when":"hit"},{"by":2}]}}`,
		},
		"a status for the attacker": {
			view.DX3, "flow",
			`{"attack":{"by":1,"grants":[{"status":{"name":"flying","timer":{"until":"scene"}},"self":true}]}}`,
			`{"attack":{"by":1,"dues":[{"by":1,"grants":{"flying":true,"self":true,"until":"scene"},"when":"after","who":"self"}]}}`,
		},
		"today's shape":  {view.DX3, "flow", dues, ""},
		"damage":         {view.DX3, "flow", `{"attack":{"by":1,"grants":[{"mood":1}]}}`, ""},
		"the other game": {view.Horror, "flow", inflicts, ""},
	} {
		if got := string(Record(c.system, c.key, []byte(c.old))); got != cmp.Or(c.today, c.old) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
