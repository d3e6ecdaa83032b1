package chat

import (
	"cmp"
	"strings"
)

// A message holds what is known of the chat message being read. Copied chat marks where a message begins but not where it ends,
// so the speaker is forgotten at the first line that may be someone else's.
type message struct {
	speaker string
	typed   bool // the result follows what was typed, in the same message
	quoted  bool // what was typed may be quoted first
	inline  bool // the speaker's name and the command share a line
	stage   stage
}

type stage int

const (
	headed    stage = iota // nothing has followed the heading
	commanded              // a command has followed the heading, and its result is awaited
	answered
)

// headings recognise the line that begins a message, and are tried in turn.
var headings = []func(line) (message, bool){udonariumHeading, ccfoliaHeading, discordHeading}

func heading(l line) (message, bool) {
	for _, read := range headings {
		if m, ok := read(l); ok {
			return m, true
		}
	}
	return message{}, false
}

func readCopied(content string) Reading {
	var c reader
	content = strings.TrimRightFunc(content, isBlank)
	number, left, first := 0, len(content), true
	for written := range strings.Lines(content) {
		number, left = number+1, left-len(written)
		l := newLine(written, number)
		if l.text == "" {
			continue
		}
		l.first, l.last, first = first, left == 0, false
		c.at.stamp(l)
		for part := range l.repeats() {
			c.read(part)
		}
	}
	return c.reading
}

// A reader follows a chat a line at a time.
type reader struct {
	reading Reading
	sender  string // of the message being read, where a log's markup gives it
	list    list
	message message
	at      Posting
}

func (c *reader) read(l line) {
	several := c.list.read(l)
	if several == nil {
		several = lilyChanges(l)
	}
	for _, f := range several {
		c.reading.add(f, l, cmp.Or(c.sender, c.message.speaker), c.at)
	}
	if several != nil {
		c.message = message{}
		return
	}
	f := recognise(l)
	switch {
	case f.isTalk():
		c.follow(l)
		return
	case f.Speaker != "" && c.message.stage != headed:
		c.message = message{}
	case c.message.typed && c.message.stage == headed: // whatever precedes the result was typed
	case f.before.text != "":
		c.follow(f.before)
	}
	if c.message.stage == answered {
		c.message = message{}
	}
	c.reading.add(f, l, cmp.Or(c.sender, c.message.speaker), c.at)
	c.message.stage = answered
}

// follow takes note of text that is no result.
func (c *reader) follow(l line) {
	m := &c.message
	if isRepeatMark(l) || m.quoted && m.stage == headed && strings.HasPrefix(l.written, "> ") {
		m.stage = commanded
		return
	}
	if next, ok := heading(l); ok {
		*m = next
		return
	}
	// Under a heading of CCFOLIA's, "Bite: 2d10" names an attack and not a speaker.
	if next, ok := inlineHeading(l); ok && (!m.typed || m.stage == answered) {
		*m = next
		return
	}
	switch {
	case m.speaker == "" || m.stage == answered:
		*m = message{}
	case m.typed && m.stage == commanded, m.inline && !strings.Contains(l.text, ":"): // a comment of several lines
	case m.stage == headed && isCommand(l):
		m.stage = commanded
	case !isFiller(l):
		*m = message{}
	}
}

var (
	command    = onFirstUse(`(?i)^(?:(?:x|rep|repeat)\d+$|[./!][a-z\d]|s?d[x\d]|[^:]*[\d)}](?:d|[ar]\d))`)
	repeatMark = onFirstUse(`^(?:` + system + ` *: *)?#\d+$`)
	// filler matches the lines that may come between a heading and its result.
	filler = onFirstUse(`^(?:` + system + ` *:|` + date + `? *` + clock + `)$`)
)

// isCommand reports whether a line begins as something typed at a bot does.
func isCommand(l line) bool {
	word, _, _ := strings.Cut(strings.TrimLeft(l.text, "-> "), " ")
	return strings.ContainsAny(word, digits+"dDw") && command().MatchString(word)
}

func isRepeatMark(l line) bool {
	return strings.Contains(l.text, "#") && repeatMark().MatchString(l.text)
}

func isFiller(l line) bool { return strings.Contains(l.text, ":") && filler().MatchString(l.text) }
