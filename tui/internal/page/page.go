// Package page is the one web page that shows a fight. An export fills it with a film of every step, and a live
// link has it follow a server. Either way it is a single file that loads nothing.
package page

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"sync"

	"engage/tui/internal/text"
)

//go:embed *.html
var layouts embed.FS

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(layouts, "page.html", "bookends.html"))
})

// contents is what the layout is filled with.
type contents struct {
	Lang      text.Language
	Languages []text.Language
	Title     string
	ForGM     bool
	Policy    string
	Style     template.CSS
	Script    template.JS
	Words     map[string]string
	Film      template.JS // empty on a live page
	Bookends  *bookends
}

func write(w io.Writer, c contents) error {
	c.Style, c.Script, c.Words = template.CSS(style()), template.JS(script()), c.Lang.Phrases("page.")
	return layout().Execute(w, c)
}

// WriteLive writes the page that follows the link which it is served at. It holds no data of the fight.
func WriteLive(w io.Writer, lang text.Language) error {
	return write(w, contents{Lang: lang, Languages: text.Languages, Title: "engage", Policy: livePolicy()})
}

// Policy returns the Content-Security-Policy header for the live page.
func Policy() string {
	return livePolicy() + "; frame-ancestors 'none'" // Browsers obey this directive only in a header.
}

func livePolicy() string { return sealedPolicy() + "; connect-src 'self'" }

// sealedPolicy lets no other script run, and nothing be fetched.
var sealedPolicy = sync.OnceValue(func() string {
	hash := sha256.Sum256([]byte(script()))
	return "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-" +
		base64.StdEncoding.EncodeToString(hash[:]) + "'"
})
