package canvas

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"
)

func TestDrawing(t *testing.T) {
	word := func(s string) Line { return Line{{Text: s}} }
	for name, test := range map[string]struct {
		draw func(c *Canvas)
		want string
	}{
		"fits exactly":  {func(c *Canvas) { c.Text(0, 0, 3, "Rin", Plain) }, "Rin\n"},
		"cut":           {func(c *Canvas) { c.Text(0, 0, 4, "Kaito", Plain) }, "Kai…\n"},
		"cut wide":      {func(c *Canvas) { c.Text(0, 0, 4, "黑崎一", Plain) }, "黑…\n"},
		"clipped":       {func(c *Canvas) { c.Text(-1, 1, 99, "黑崎", Plain) }, "\n 崎"},
		"controls":      {func(c *Canvas) { c.Text(0, 0, 9, "a\x1b\n\u202e\u009bb\xff", Plain) }, "ab\ufffd\n"},
		"halved":        {func(c *Canvas) { c.Text(0, 0, 9, "黑崎", Plain); c.Text(1, 0, 9, "ab", Plain) }, " ab\n"},
		"box":           {func(c *Canvas) { c.Box(c.Bounds(), Border, word("Map"), word("2")) }, "╭─ Map ── 2 ─╮\n╰────────────╯"},
		"note too long": {func(c *Canvas) { c.Box(c.Bounds(), Border, word("Map"), word("234")) }, "╭─ Map ──────╮\n╰────────────╯"},
	} {
		c := New(14, 2)
		test.draw(c)
		if c.Plain() != test.want {
			t.Errorf("%s: got %q, want %q", name, c.Plain(), test.want)
		}
	}
}

func TestThemes(t *testing.T) {
	c := New(12, 1)
	c.Text(0, 0, 12, "╭─▶é黑☂…", Enemy)
	c.Tint(Rect{W: 1, H: 1}, Selected)
	if got, want := c.String(NewTheme(true, colorprofile.ASCII, true)), "\x1b[0;7m+\x1b[0m->é黑*~    \x1b[m"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if c.String(NewTheme(true, colorprofile.TrueColor, false)) == c.String(NewTheme(false, colorprofile.TrueColor, false)) {
		t.Error("dark and light terminals get the same colours")
	}
	c.Fade(c.Bounds())
	if got := c.String(NewTheme(true, colorprofile.ASCII, false)); !strings.HasPrefix(got, "\x1b[0;2m╭─") {
		t.Errorf("faded: got %q", got)
	}
}

func TestWrap(t *testing.T) {
	for _, test := range []struct {
		line  Line
		width int
		want  string
	}{
		{Line{{"Kaito ", PC}, {"hits the agent", Plain}}, 10, "Kaito hits|the agent"},
		{Line{{"unbreakable", Plain}}, 4, "unbr|eaka|ble"},
		{Line{{"攻擊命中。下一位", Plain}}, 8, "攻擊命|中。|下一位"},
		{Line{{"精神 5  社會 2", Plain}}, 10, "精神 5|社會 2"},
		{Line{{"精神 5  社會 2", Plain}}, 13, "精神 5|社會 2"},
		{Line{{"HP を 31 失い、残り 29", Plain}}, 18, "HP を 31 失い、|残り 29"},
		{Line{{"凛は灰の従者を攻撃", Plain}}, 16, "凛は灰の従者を|攻撃"},
		{Line{{"凛のコンセントレイト", Plain}}, 16, "凛のコンセントレ|イト"},
		{Line{{"使用「猛攻」", Plain}}, 6, "使用|「猛|攻」"},
		{Line{{"hits Imp 3", Plain}}, 9, "hits|Imp 3"},
		{Line{{"up to 30 m, or", Plain}}, 9, "up|to 30 m,|or"},
		{Line{{"one two )", Plain}}, 7, "one|two )"},
		{nil, 5, ""},
	} {
		var got []string
		for _, line := range Wrap(test.line, test.width) {
			c := New(test.width, 1)
			c.Line(0, 0, test.width, line)
			got = append(got, c.Plain())
		}
		if !slices.Equal(got, strings.Split(test.want, "|")) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestWidthAgreesWithLipGloss(t *testing.T) {
	for r := range rune(0x10000) {
		if w := commonWidth(r); w > 0 && lipgloss.Width("a"+string(r)) != 1+w {
			t.Errorf("%U is not %d wide", r, w)
		}
	}
	for _, s := range []string{"", "Rin", "Zoe\u0308", "👩‍👩‍👧 x", "🇹🇼", "⚠\ufe0f", "ｶｲﾄ", "か\u3099", "한글"} {
		if got, want := Width(s), lipgloss.Width(s); got != want {
			t.Errorf("%q: got %d, want %d", s, got, want)
		}
	}
}

func TestRowsKeepTheirWidth(t *testing.T) {
	theme := NewTheme(true, colorprofile.TrueColor, false)
	pieces := rapid.SampledFrom([]string{"a", " ", "黑", "e\u0301", "👩‍👩‍👧", "\x1b[2J", "\r\n", "\xff", "─", "。"})
	number := rapid.IntRange(-3, 14)
	rapid.Check(t, func(t *rapid.T) {
		n := func() int { return number.Draw(t, "n") }
		c := New(n(), n())
		for range 6 {
			s := strings.Join(rapid.SliceOf(pieces).Draw(t, "text"), "")
			if width := n(); Width(Pad(s, width)) != max(0, width) {
				t.Fatalf("Pad(%q, %d) = %q", s, width, Pad(s, width))
			}
			c.Box(Rect{n(), n(), n(), n()}, Border, Line{{s, PC}}, Line{{s, Dim}})
			for _, line := range Wrap(Line{{s, Enemy}, {s, Bold}}, n()) {
				c.Line(n(), n(), n(), line)
			}
		}
		for row := range strings.SplitSeq(c.String(theme), "\n") {
			if c.h > 0 && ansi.StringWidth(row) != c.w || !utf8.ValidString(row) {
				t.Fatalf("row %q is not %d wide", row, c.w)
			}
		}
	})
}

func TestSplitsClamp(t *testing.T) {
	r := Rect{1, 2, 10, 4}
	if rest, bottom := r.SplitBottom(9); !rest.Empty() || bottom != r {
		t.Errorf("SplitBottom: %v, %v", rest, bottom)
	}
	if rest, right := r.SplitRight(3); rest != (Rect{1, 2, 7, 4}) || right != (Rect{8, 2, 3, 4}) {
		t.Errorf("SplitRight: %v, %v", rest, right)
	}
	if got := r.Inset(1, 3); got != (Rect{2, 4, 8, 0}) {
		t.Errorf("Inset: %v", got)
	}
}

func BenchmarkFrame(b *testing.B) {
	c, theme := New(0, 0), NewTheme(true, colorprofile.TrueColor, false)
	line := Line{{"▶ Kaito 黑崎 ", PC | Bold}, {"██████░░", Good}, {" 21/29 attacks Agent 1 with Cleave", Plain}}
	for b.Loop() {
		c.Reset(120, 40)
		for i := range 4 {
			inner := c.Box(Rect{i % 2 * 60, i / 2 * 20, 60, 20}, Border, Line{{"Pane", Bold}}, nil)
			for y := range inner.H {
				c.Line(inner.X, inner.Y+y, inner.W, line)
			}
		}
		c.String(theme)
	}
}

func TestSidesAndTheSelectionShowAtEveryDepth(t *testing.T) {
	for _, depth := range []colorprofile.Profile{colorprofile.ANSI, colorprofile.ANSI256, colorprofile.TrueColor} {
		for _, dark := range []bool{true, false} {
			theme, seen := NewTheme(dark, depth, false), map[string]Style{}
			for _, s := range []Style{Plain, Dim, Accent, PC, Ally, Enemy, PC | Selected} {
				if twin, ok := seen[theme.sgr[s]]; ok {
					t.Errorf("%v, dark %v: styles %d and %d look alike", depth, dark, twin, s)
				}
				seen[theme.sgr[s]] = s
			}
			if r, g, b, _ := palette[Enemy].on(dark, depth).RGBA(); r <= g || r <= b {
				t.Errorf("%v, dark %v: an enemy is not red", depth, dark)
			}
		}
	}
}

func TestCutNameKeepsWhatTellsMooksApart(t *testing.T) {
	for name, want := range map[string]string{
		"Agent 1": "Agent 1", "Night Porter 12": "Night…12", "FHエージェント３": "FHエ…３", "戦闘員その②": "戦闘員…②",
		"Night Porter B": "Night …B", "Night Porter": "Night P…", "Unit 123456": "Unit 12…",
	} {
		if got := CutName(name, 8); got != want {
			t.Errorf("%q is cut to %q, want %q", name, got, want)
		}
	}
}
