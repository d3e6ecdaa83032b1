package chat

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// SealDice begins a line with a name in angle brackets, so one tag is not enough to tell an HTML log.
var logOpening = onFirstUse(`(?i)^\s*<(?:!doctype|!--|\?xml|(?:html|head|body|meta|main|section|div|p|article|font)(?:\s+[\w-]+=|\s*>\s*<))`)

func isLog(content string) bool { return logOpening().MatchString(content) }

// A part is what an element of a message holds.
type part int

const (
	noPart part = iota
	tabPart
	speakerPart
	textPart
	resultPart
	parts
)

var (
	partsByClass = map[string]part{"speaker": speakerPart, "message-text": textPart, "roll-result": resultPart}
	partsBySpan  = []part{tabPart, speakerPart, textPart}
)

// lineBreak stands for <br>, which ends a line of a message but not of the file.
const lineBreak = '\v'

// A logReader reads HTML a tag at a time. CCFOLIA's message is a <p> of two or three spans, or an
// <article class="message">. Any other log is running text, in which <b> holds the sender of what follows.
type logReader struct {
	reader
	line    int
	open    []element // from CCFOLIA's message inwards; empty in running text
	running part      // what running text is at this point
	spans   int
	content [parts][]byte
	begins  [parts]int // the line of each part
}

type element struct {
	tag  atom.Atom
	part part
}

func readLog(content string) Reading {
	r := logReader{line: 1, running: textPart}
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
	p := r.running
	if len(r.open) > 0 {
		p = r.open[len(r.open)-1].part
	}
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
	case tag == atom.B && !inArticle && r.spans == 0:
		r.endMessage(false)
		r.running = speakerPart
	case len(r.open) == 0 && (tag == atom.Style || tag == atom.Script):
		r.running = noPart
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
	if len(r.open) == 0 {
		r.running = textPart
		if slices.Contains([]atom.Atom{atom.Font, atom.Span, atom.Div, atom.P, atom.Li, atom.Tr, atom.Body}, tag) {
			r.endMessage(false)
		}
		return
	}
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

// endMessage reads what has been gathered. It is truncated if the file ends inside it.
func (r *logReader) endMessage(truncated bool) {
	sender, text := speakerPart, textPart
	inArticle := len(r.open) > 0 && r.open[0].tag == atom.Article
	switch {
	case len(r.open) == 0 || inArticle:
	case r.spans == 0:
		text = noPart
	case r.spans == 1:
		text = tabPart
	case r.spans == 2: // the oldest log has no tabs
		sender, text = tabPart, speakerPart
	}
	r.sender = senderIn(newLine(string(r.content[sender]), 0))
	for _, p := range []part{text, resultPart} {
		for _, l := range linesOf(string(r.content[p]), r.begins[p], truncated) {
			if len(r.open) == 0 && r.sender != "" && strings.HasPrefix(l.text, ":") {
				l = l.slice(len(":"), len(l.text))
			}
			// The newer log keeps results apart, so one in the text was typed by a player.
			if !inArticle || p == resultPart || recognise(l).Kind == Change {
				r.read(l)
			}
		}
	}
	r.message, r.list, r.running = message{}, list{}, textPart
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
