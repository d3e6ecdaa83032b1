package shot

import (
	"strings"
	"testing"
)

func TestPagePutsEveryCellOnTheGrid(t *testing.T) {
	got := page("黑\x1b[1;38;2;255;0;0m<\x1b[m\x1b[6n\n\x1b[7m█\x1b[m─", 4, 2, true)
	for _, want := range []string{
		`<text x="10" y="15.5">黑</text>`,
		`translate(20 0)" fill="#ff0000" color="#ff0000" font-weight="bold"><text x="5" y="15.5">&lt;</text>`,
		`translate(0 20)" fill="#171922" color="#171922"><rect x="0" y="0" width="10" height="20"/>`,
		`translate(10 20)" fill="#dfe3ee" color="#dfe3ee"><path d="M0 10.5H10"`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("the page lacks %s:\n%s", want, got)
		}
	}
}
