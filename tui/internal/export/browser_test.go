//go:build browser

package export_test

import (
	"regexp"
	"testing"

	"engage/tui/internal/browsertest"
	"engage/tui/internal/export"
)

func TestBrowserKeepsNamesAsText(t *testing.T) {
	t.Parallel()
	page := written(t, hostileFight(t), export.HTML, false)
	unguarded := regexp.MustCompile(`<meta http-equiv.*`).ReplaceAllString(page, "")
	browser := browsertest.Start(t)
	for _, html := range []string{page, unguarded} {
		tab := browser.Open(t, browsertest.File(t, html)+"#3", browsertest.Desktop)
		for selector, want := range map[string]string{"#count": "3 / 6", "#cast h4": hostile, "#title": hostile, "#log b.pc": hostile, "#order .pc .health": "22/25"} {
			if got := tab.Text(selector); got != want {
				t.Errorf("%s is %q, want %q", selector, got, want)
			}
		}
		if browsertest.Eval[int](tab, "document.images.length") > 0 {
			t.Error("a name became an image")
		}
	}
}
