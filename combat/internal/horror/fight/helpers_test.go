package fight_test

import (
	"os"
	"testing"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	horrorfight "engage/combat/internal/horror/fight"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

func open(tb testing.TB, file string, seed uint64) *core.State {
	tb.Helper()
	root, err := doc.Parse([]byte(file))
	if err != nil {
		tb.Fatal(err)
	}
	var r schema.Reader
	s := core.Open(horrorfight.New(), &r, root, core.Setup{Seed: seed}, nil)
	if err := r.Err(); err != nil {
		tb.Fatal(err)
	}
	return s
}

func demo(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile("../../../demo/horror.yaml")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func parse(tb testing.TB, line string) grammar.Command {
	tb.Helper()
	cmd, refusal := grammar.Parse(line)
	if refusal != nil {
		tb.Fatalf("%s: %v", line, refusal)
	}
	return cmd
}

// play applies lines that must be accepted, and returns the last state with the whole log.
func play(tb testing.TB, s *core.State, lines ...string) (*core.State, []view.Entry) {
	tb.Helper()
	var log []view.Entry
	for _, line := range lines {
		result, refusal := core.Apply(s, parse(tb, line))
		if refusal != nil {
			tb.Fatalf("%s: %v", line, refusal)
		}
		s, log = result.State, append(log, result.Log...)
	}
	return s, log
}

func sighting(s *core.State, observer, target view.ID) view.Sighting {
	return s.Game.Sight.Sighting(s, observer, target)
}
