package doc

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func checkRoundTrip(t rapid.TB, n *Node) {
	t.Helper()
	for _, text := range []string{string(Format(n)), Flow(n)} {
		back, err := Parse([]byte(text))
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if shape(back) != shape(n) {
			t.Fatalf("%q reads as %q, want %q", text, shape(back), shape(n))
		}
	}
}

func hostileText() *rapid.Generator[string] {
	pieces := strings.Split("a¦ride¦name¦note¦null¦~¦<<¦-¦－¦//¦```¦---¦...¦ ¦　¦\t¦\n¦\r¦\x00¦\uFEFF¦:¦：¦,¦，¦、¦#¦＃¦&¦*¦!!str¦|¦>¦%¦?¦[¦]¦{¦}¦［¦｝¦\"¦'¦“¦”¦\\¦010¦凜¦"+strings.Repeat("long ", 12), "¦")
	piece := rapid.OneOf(rapid.SampledFrom(pieces), rapid.StringN(0, 2, -1))
	return rapid.Map(rapid.SliceOfN(piece, 0, 3), func(parts []string) string { return strings.Join(parts, "") })
}

func drawTree(t *rapid.T, depth int) *Node {
	n := &Node{Kind: rapid.SampledFrom([]Kind{Map, List, Scalar}).Draw(t, "kind")}
	if n.Kind == Scalar || depth == 0 {
		return Text(hostileText().Draw(t, "text"))
	}
	for range rapid.IntRange(0, 4).Draw(t, "items") {
		item := drawTree(t, depth-1)
		if n.Kind == Map {
			item.Key = hostileText().Draw(t, "key")
		}
		n.Items = append(n.Items, item)
	}
	return n
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkRoundTrip(t, drawTree(t, 4)) })
}

func TestFormatKeepsATidyFile(t *testing.T) {
	const tidy = `system: dx3
options: {rolls: ask}
combatants:
  - name: Ivo
    skills: {melee: 4, "ride:van": 2}
    lois: [Aunt, 灯]
    powers:
      - {name: 集中：獣, critical: -LV, attack: LV*2+1}
  - {name: Guard, at: [10, 5]}
`
	n, err := Parse([]byte(tidy))
	if err != nil {
		t.Fatal(err)
	}
	if got := string(Format(n)); got != tidy {
		t.Errorf("got\n%s", got)
	}
}

func TestFlowQuotesWhatACommandWouldSplit(t *testing.T) {
	got := Flow(NewList(Text("a = b"), Text("it's"), Text("x#1"), Text("［a"), Text("two\nlines"), Text("two words")))
	if want := `["a = b", "it's", "x#1", "［a", "two\nlines", two words]`; got != want {
		t.Errorf("got %s", got)
	}
}
