package importer

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"engage/combat/view"
)

// An element is an open XML element and the text in it so far.
type element struct {
	xml.StartElement
	text     []byte
	hasChild bool
}

func (e *element) attribute(name string) string {
	if i := slices.IndexFunc(e.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return e.Attr[i].Value
	}
	return ""
}

// A udonarium collects the character elements of a file, at any depth.
type udonarium struct {
	open    []*element
	current token
	tokens  []token
}

func readUdonarium(source string) ([]Character, error) {
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.Strict = false // palettes are written with a bare &
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var u udonarium
	for {
		next, err := decoder.Token()
		switch line, _ := decoder.InputPos(); {
		case errors.Is(err, io.EOF):
			return readTokens(u.tokens)
		case err != nil:
			return nil, refuseAt(line, view.Say("sheet.bad_xml"))
		case len(u.open) > maxDepth:
			return nil, refuseAt(line, view.Say("sheet.too_deep", view.Number(maxDepth)))
		}
		u.take(next)
	}
}

func (u *udonarium) take(next xml.Token) {
	inner := &element{}
	if len(u.open) > 0 {
		inner = u.open[len(u.open)-1]
	}
	switch next := next.(type) {
	case xml.StartElement:
		inner.hasChild = true
		if next.Name.Local == "character" {
			u.current = token{}
		}
		u.open = append(u.open, &element{StartElement: next})
	case xml.CharData:
		inner.text = append(inner.text, next...)
	case xml.EndElement:
		u.open = u.open[:len(u.open)-1]
		u.finish(inner)
	}
}

func (u *udonarium) finish(e *element) {
	t, label, value := &u.current, e.attribute("name"), strings.TrimSpace(string(e.text))
	switch {
	case e.Name.Local == "character":
		u.tokens = append(u.tokens, *t)
	case e.Name.Local == "chat-palette":
		t.palette, t.declared = value, strings.HasPrefix(e.attribute("dicebot"), "DoubleCross")
	case e.Name.Local != "data" || e.hasChild:
	case label == "D" && len(u.open) > 0 && u.open[len(u.open)-1].attribute("name") == "侵蝕率の影響":
		t.gauges = append(t.gauges, gauge{label: label}) // the erosion dice, which the tracker adds
	case label == "name" && t.name == "":
		t.name = value
	case e.attribute("type") == "numberResource":
		t.gauges = append(t.gauges, gauge{label, firstOf(e.attribute("currentValue"), value), value})
	default:
		t.gauges = append(t.gauges, gauge{label: label, value: value})
	}
}
