package chat

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// SealDice begins a line with a name in angle brackets, so one tag is not enough to tell an HTML log.
var logOpening = onFirstUse(`(?i)^\s*<(?:!doctype|!--|\?xml|(?:html|head|body|meta|main|section|div|p|article)(?:\s+[\w-]+=|\s*>\s*<))`)

func isLog(content string) bool { return logOpening().MatchString(content) }

// A part is what an element of a message holds.
type part int

const (
	noPart part = iota
	speakerPart
	textPart
	resultPart
	parts
)

var (
	partsByClass = map[string]part{"speaker": speakerPart, "message-text": textPart, "roll-result": resultPart}
	partsBySpan  = []part{noPart, speakerPart, textPart} // the first is the tab's name
)

// lineBreak stands for <br>, which ends a line of a message but not of the file.
const lineBreak = '\v'

// A logReader reads CCFOLIA's HTML a tag at a time. A message is a <p> of three spans in the older log, and an
// <article class="message"> in the newer.
type logReader struct {
	reading Reading
	line    int
	open    []element // from the message inwards; empty between messages
	spans   int
	content [parts][]byte
	begins  [parts]int // the line of each part
}

type element struct {
	tag  atom.Atom
	part part
}

func readLog(content string) Reading {
	r := logReader{line: 1}
	tokens := html.NewTokenizer(strings.NewReader(content))
	for {
		token := tokens.Next()
		newlines := bytes.Count(tokens.Raw(), []byte{'\n'})
		switch token {
		case html.ErrorToken: // this is the end of the text, since reading a string cannot fail
			r.endMessage(true)
			return r.reading
		case html.TextToken:
			r.write(tokens.Text())
		case html.StartTagToken, html.SelfClosingTagToken:
			r.start(tokens)
		case html.EndTagToken:
			name, _ := tokens.TagName()
			r.end(atom.Lookup(name))
		}
		r.line += newlines
	}
}

func (r *logReader) write(text []byte) {
	if len(r.open) == 0 {
		return
	}
	p := r.open[len(r.open)-1].part
	if len(r.content[p]) == 0 {
		r.begins[p] = r.line
	}
	r.content[p] = append(r.content[p], text...)
}

func (r *logReader) start(tokens *html.Tokenizer) {
	const deepest = 64 // so that closing an element takes no time, however many were left open
	name, _ := tokens.TagName()
	tag := atom.Lookup(name)
	inArticle := len(r.open) > 0 && r.open[0].tag == atom.Article
	switch {
	case tag == atom.Br:
		r.write([]byte{lineBreak})
	case tag == atom.Img || len(r.open) == deepest:
	case tag == atom.P && !inArticle, tag == atom.Article && slices.Contains(classes(tokens), "message"):
		r.endMessage(false)
		r.open = append(r.open, element{tag: tag})
	case len(r.open) > 0:
		if tag == atom.Div || tag == atom.P {
			r.write([]byte{lineBreak})
		}
		r.open = append(r.open, element{tag, r.partOf(tag, tokens, inArticle)})
	}
}

func (r *logReader) partOf(tag atom.Atom, tokens *html.Tokenizer, inArticle bool) part {
	if inArticle {
		for _, class := range classes(tokens) {
			if p, ok := partsByClass[class]; ok {
				r.content[p] = appendBreak(r.content[p])
				return p
			}
		}
	} else if tag == atom.Span && len(r.open) == 1 && r.spans < len(partsBySpan) {
		r.spans++
		return partsBySpan[r.spans-1]
	}
	return r.open[len(r.open)-1].part
}

// appendBreak adds a break after earlier content, so that the texts of two elements do not run together.
func appendBreak(content []byte) []byte {
	if len(content) == 0 {
		return content
	}
	return append(content, lineBreak)
}

func classes(tokens *html.Tokenizer) []string {
	for more := true; more; {
		var key, value []byte
		key, value, more = tokens.TagAttr()
		if string(key) == "class" {
			return strings.Fields(string(value))
		}
	}
	return nil
}

func (r *logReader) end(tag atom.Atom) {
	for depth, e := range slices.Backward(r.open) {
		if e.tag != tag {
			continue
		}
		if depth == 0 {
			r.endMessage(false)
		}
		r.open = r.open[:depth]
		return
	}
}

// endMessage reads the message that is open, if any. It is truncated if the file ends inside it.
func (r *logReader) endMessage(truncated bool) {
	if len(r.open) == 0 {
		return
	}
	in := message{speaker: line{written: string(r.content[speakerPart])}.name()}
	resultsApart := r.open[0].tag == atom.Article // the newer log keeps results apart, so one in the text was typed by a player
	for _, p := range []part{textPart, resultPart} {
		for _, l := range linesOf(string(r.content[p]), r.begins[p], truncated) {
			if f := recognise(l); !f.isTalk() && (p == resultPart || !resultsApart || f.Kind == Change) {
				r.reading.add(f, l, in, Posting{})
			}
		}
	}
	for p := range r.content {
		r.content[p] = r.content[p][:0]
	}
	r.open, r.spans = r.open[:0], 0
}

func linesOf(text string, number int, truncated bool) (lines []line) {
	for inFile := range strings.Lines(text) {
		for written := range strings.SplitSeq(inFile, string(lineBreak)) {
			if l := newLine(written, number); l.text != "" {
				lines = slices.AppendSeq(lines, l.repeats())
			}
		}
		number++
	}
	if len(lines) > 0 {
		lines[len(lines)-1].last = truncated
	}
	return lines
}
