package doc

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"engage/combat/textfile"
	"engage/combat/view"
)

// shape writes a tree so that no text can be mistaken for structure.
func shape(n *Node) string {
	if n.Kind == Scalar {
		return "<" + n.Text + ">"
	}
	items := make([]string, len(n.Items))
	for i, item := range n.Items {
		items[i] = shape(item)
		if n.Kind == Map {
			items[i] = item.Key + "=" + items[i]
		}
	}
	if n.Kind == Map {
		return "{" + strings.Join(items, " ") + "}"
	}
	return "[" + strings.Join(items, " ") + "]"
}

// fault returns the line and the key of the one problem in err.
func fault(t *testing.T, err error) string {
	t.Helper()
	problems, ok := errors.AsType[view.Problems](err)
	if !ok || len(problems) != 1 {
		t.Fatalf("want one problem, got %v", err)
	}
	return fmt.Sprint(problems[0].Line, " ", problems[0].Message.Text)
}

func TestParse(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"empty", "# nothing\n", "<>"},
		{"as typed", "[010, 007, no, 1e3, 0x1F, 1_000, null, ~, 'null', -LV]", "[<010> <007> <no> <1e3> <0x1F> <1_000> <> <> <null> <-LV>]"},
		{"missing values", "a:\nb:\n  -\n  - x\nc: {d: , e}\nf:", "{a=<> b=[<> <x>] c={d=<> e=<>} f=<>}"},
		{"flush list", "a:\n- b: 1\n  c:\n  - 2\n- 3\nd: 4", "{a=[{b=<1> c=[<2>]} <3>] d=<4>}"},
		{"lists in lists", "- - a\n  - b\n-   - c\n-\n  d: 1", "[[<a> <b>] [<c>] {d=<1>}]"},
		{"value below its key", "a:\n  text\nb:\n  [1,\n2]\nc: 3", "{a=<text> b=[<1> <2>] c=<3>}"},
		{"duplicate key", "a: 1\na: 2", "{a=<1> a=<2>}"},
		{"comments", "a: b#c # d\n＃ e\nf: [g, # h\n  i] # j\nk: Agent ＃2", "{a=<b#c> f=[<g> <i>] k=<Agent ＃2>}"},
		{"document marks", "%YAML 1.2\n---\na: 1\n...\n", "{a=<1>}"},
		{"quotes", `['it''s', "a\"\n\u00e9\ud83d\ude00\/", "C:\Users", !!str 5]`, "[<it's> <a\"\né😀/> <C:\\Users> <5>]"},
		{"folded scalars", "a: one\n  two\n\n  three\nb: \"x\n  y\"\nc: [p\n  q]", "{a=<one two\nthree> b=<x y> c=[<p q>]}"},
		{"block scalars", "a: |\n  x：[\n\n   # y\nb: >-\n  p\n  q\n\n  r\nc: |+\n  z\n\nd: |\ne: 1", "{a=<x：[\n\n # y\n> b=<p q\nr> c=<z\n\n> d=<> e=<1>}"},
		{"aliases", "a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}\nc: &y\n  - *x\nd:\n  <<: [*x]\ne: *y", "{a={p=<1> q=<2>} b={q=<3> p=<1>} c=[{p=<1> q=<2>}] d={p=<1> q=<2>} e=[{p=<1> q=<2>}]}"},
		{"anchored items", "- &m\n  hp: 1\n- &n\n- <<: *m\n- *n", "[{hp=<1>} <> {hp=<1>} <>]"},
		{"JSON", "{\n\t\"a\":[\n\t\t1,\n\t\t{\"b\" : null},\n\t]\n}", "{a=[<1> {b=<>}]}"},
		{"tagged as text", "[!!str null, !!str &a ~, null]", "[<null> <~> <>]"},
		{"pair in a list", "[taint: 2, b]", "[{taint=<2>} <b>]"},
		{"full-width block", "角色：\n　- 名稱：凜\n　　位置：［1，2］\n　- 名稱：葉", "{角色=[{名稱=<凜> 位置=[<1> <2>]} {名稱=<葉>}]}"},
		{"full-width flow", "｛name：Rin，hp：２０、lois：[母、凜]｝", "{name=<Rin> hp=<２０> lois=[<母> <凜>]}"},
		{"a wide space for each space", "a:\n　　-　b:　1\n　　　　c:　2", "{a=[{b=<1> c=<2>}]}"},
		{"no-break spaces", "a:\n\u00a0\u00a0-\u00a0b:\u00a01\n\u00a0\u00a0\u00a0\u00a0c: 2", "{a=[{b=<1> c=<2>}]}"},
		{"tabs", "a:\n\t- b: 1\n\t\tc: 2\n\t- d: 1\n\t  e: 2", "{a=[{b=<1> c=<2>} {d=<1> e=<2>}]}"},
		{"tabs among spaces", "a:\n  - b: 1\n\tc: 2", "{a=[{b=<1> c=<2>}]}"},
		{"code fence", "```yaml\na: 1\n```\n", "{a=<1>}"},
		{"punctuation in text", "name：集中：獣\ntitle: ［改］\nx: ［改］剣\ny: {name: 甲，乙, note: 先走，注意：火}", "{name=<集中：獣> title=<［改］> x=<［改］剣> y={name=<甲，乙> note=<先走，注意：火>}}"},
		{"colons in a note", "note: HP: 3\n  then 注意：火", "{note=<HP: 3 then 注意：火>}"},
		{"no space after the key", "a:1\nb:\n  - name:Rin\n  - hp:3\n    at:{x:1,y:2}", "{a=<1> b=[{name=<Rin>} {hp=<3> at={x=<1> y=<2>}}]}"},
		{"words with colons", "a: [taint:2, 邪毒：2]\nb:\n  - taint:2\n  - 集中：獣\nskill: ride:bike", "{a=[<taint:2> <邪毒：2>] b=[<taint:2> <集中：獣>] skill=<ride:bike>}"},
		{"named skills", "ride:bike: 2\n情報：UGN：1\ns: {art:song:3, \"ride:car\":4, skill: ride:bike}", "{ride:bike=<2> 情報：UGN=<1> s={art:song=<3> ride:car=<4> skill=<ride:bike>}}"},
		{"curly quotes", "“a”: “b, c”\nd: {‘ride:bike’: 1}\ne: “Red” Jo", "{a=<b, c> d={ride:bike=<1>} e=<“Red” Jo>}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			n, err := Parse([]byte(textfile.Unwrap(c.text)))
			if err != nil {
				t.Fatal(err)
			}
			if got := shape(n); got != c.want {
				t.Errorf("got  %q\nwant %q", got, c.want)
			}
		})
	}
}

func TestParseKeepsLines(t *testing.T) {
	n, err := Parse([]byte("# top\na: |\n  x\nb: [\n  {\n   c: 1}]\n\nd:\n  - e: 1\n    f: 2\n  - g"))
	if err != nil {
		t.Fatal(err)
	}
	b, d := n.Get("b"), n.Get("d")
	got := []int{n.Line, b.Line, b.Items[0].Line, b.Items[0].Get("c").Line, d.Line, d.Items[0].Line, d.Items[0].Get("f").Line, d.Items[1].Line}
	if want := []int{2, 4, 5, 6, 8, 9, 10, 11}; !slices.Equal(got, want) {
		t.Errorf("lines %v, want %v", got, want)
	}
}

func numbered(format string, n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i, i+1)
	}
	return b.String()
}

func TestParseRefuses(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"a: 1\n---\nb: 2", "3 doc.second_document"},
		{"a:\n  b:\n\tc: 2", "3 doc.mixed_tabs"},
		{"a:\n\tb: 1\n   c: 2", "2 doc.mixed_tabs"},
		{"a:\n\tb: 1\n    c: [2", "3 doc.open_bracket"},
		{"// saved\n```yaml\na: [\n```\n", "3 doc.open_bracket"},
		{"a:\n    b: 1\n  c: 2", "3 doc.indentation"},
		{"name: Rin\n  hp：2", "2 doc.indentation"},
		{"a: 1\n- b", "2 doc.indentation"},
		{"a: 1\nhp 3", "2 doc.no_key"},
		{"name: Rin hp: 3", "1 doc.second_colon"},
		{"{name: Rin hp: 3}", "1 doc.colon_in_value"},
		{"a: [1] b", "1 doc.trailing_text"},
		{"a: 1\nb: \"x\nc: 2", "2 doc.open_quote"},
		{"- {a: 1\n- {a: 2}", "1 doc.open_bracket"},
		{"{\"a\": 1\n\"b\": 2}", "2 doc.no_comma"},
		{"{a\nb}", "2 doc.no_comma"},
		{"[a,,b]", "1 doc.extra_comma"},
		{"a: &x [*x]", "1 doc.unknown_alias"},
		{"<<: 3", "1 doc.bad_merge"},
		{strings.Repeat("#", MaxSize+1), "0 doc.too_large_kib"},
		{strings.Repeat("[", 80000), "1 doc.too_deep"},
		{strings.Repeat("｛a：", 50000), "1 doc.too_deep"},
		{strings.Repeat("- ", 80000), "1 doc.too_deep"},
		{"z: &a0 x\n" + numbered("k: &a%[2]d [*a%[1]d]\n", 70), "65 doc.too_deep"},
		{numbered("k%d: %d\n", 1001), "1001 doc.too_many_keys"},
		{"{" + numbered("k%d: %d, ", 1001) + "}", "1 doc.too_many_keys"},
		{"- &a {" + numbered("k%d: %d, ", 1000) + "}\n- {<<: *a, more: 1}", "2 doc.too_many_keys"},
		{"z: &a0 x\n" + numbered("k: &a%[2]d [*a%[1]d, *a%[1]d]\n", 40), "18 doc.too_large_expanded"},
	} {
		t.Run(c.want, func(t *testing.T) {
			_, err := Parse([]byte(textfile.Unwrap(c.text)))
			if got := fault(t, err); got != c.want {
				t.Errorf("got %s", got)
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	f.Add("a: &x {b: [1, 'c', \"d\\n\"]}\ne:\n- <<: *x\n  f: |\n    g\n")
	f.Add("角色：\n　- 名稱：“凜”\n　　技能：｛運転：車：2，b:［1、2］｝ # c")
	f.Fuzz(func(t *testing.T, text string) {
		n, err := Parse([]byte(text))
		if err != nil {
			fault(t, err)
			return
		}
		checkRoundTrip(t, n)
	})
}

func BenchmarkParse500Combatants(b *testing.B) {
	text := []byte("system: dx3\ncombatants:\n" + numbered(`  - name: Guard %d
    at: [%d, 5]
    max_hp: 30
    skills: {melee: 4, dodge: 1, "ride:van": 2}
    weapons:
      - {name: Baton, skill: melee, accuracy: -1, attack: 4, guard: 3, range: close}
    powers:
      - {name: Swing, timing: major, skill: melee, dice: 2, attack: 6, cost: 4, bands: {100: {dice: 3, attack: 9}}}
      - {name: Brace, timing: auto, reduce: 1D10+3, cost: 2, uses: 1/round}
`, 500))
	for b.Loop() {
		if _, err := Parse(text); err != nil {
			b.Fatal(err)
		}
	}
}
