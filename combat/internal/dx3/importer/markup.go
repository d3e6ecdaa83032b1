package importer

import (
	"strings"

	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
	"engage/combat/view"
)

const (
	maxName = 200
	maxNote = 2000
)

var (
	entities = strings.NewReplacer("\u00A0", " ", "&lt;br&gt;", " ", "&amp;", "&", "&quot;", `"`, "&lt;", "<", "&gt;", ">")
	// Each alternative has one group, which is the text to keep. They are ruby, emphasis, strike, underline, invisible text, links.
	markup = lazy.Regexp(`[|｜]([^|｜]+?)《.+?》|《《(.+?)》》|'''(.+?)'''|''(.+?)''|%%(.+?)%%|__(.+?)__|\{\{(.+?)\}\}|` +
		`\[\[([^>]+)>.+?\]\]|\[([^\[\]#]+)#[\w-]+\]`)
)

// plainText undoes ytsheet's escapes and markup, which its tokens carry too.
func plainText(s string) string {
	s = entities.Replace(shorten(s, 2*maxNote))
	for range 3 { // markup may be nested
		if !strings.ContainsAny(s, "《'%_{[") {
			break
		}
		s = markup().ReplaceAllString(s, "$1$2$3$4$5$6$7$8$9")
	}
	return words.Clean(s)
}

func shorten(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	if runes := []rune(s); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return s
}

// excerpt returns as much of a sheet's text as a message has room for.
func excerpt(s string) view.Message { return view.Text(words.Clean(shorten(s, 80))) }
