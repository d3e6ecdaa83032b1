package chat

import (
	"errors"
	"io"
	"strings"

	"engage/combat/textfile"
)

// MaxSize is the most bytes that Read takes.
const MaxSize = 64 << 20

// Why Read refuses what it is given.
var (
	ErrTooLarge = errors.New("chat: too large")
	ErrEncoding = textfile.ErrEncoding
)

// Read finds the rolls in copied chat or an HTML log. It takes UTF-8, or UTF-16 with a byte order mark.
func Read(r io.Reader) (Reading, error) {
	content, err := readText(r)
	if err != nil {
		return Reading{}, err
	}
	if isLog(content) {
		return readLog(content), nil
	}
	return readCopied(content), nil
}

// readText takes in everything first, so that no time goes on reading what will be refused.
func readText(r io.Reader) (string, error) {
	all, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	switch {
	case err != nil:
		return "", err
	case len(all) > MaxSize:
		return "", ErrTooLarge
	}
	content, err := textfile.Decode(all)
	if err != nil || strings.ContainsRune(content, 0) {
		return "", ErrEncoding
	}
	return strings.ReplaceAll(strings.ReplaceAll(content, "\r\n", "\n"), "\r", "\n"), nil
}

// A recogniser reads one bot's result from a line.
type recogniser func(line) finding

// recognisers are tried in turn. BCDice also speaks for CCFOLIA, Udonarium, Discord's bot and HKTRPG's checks.
var recognisers = []recogniser{sealDice, diceBang, bcdice, hktrpgPool, ccfoliaChange, headlessResult}

// A finding is what a recogniser made of a line. The zero value means talk.
type finding struct {
	Roll
	cutOff bool
	before line // what precedes the bot's text
}

var cutOff = finding{cutOff: true}

func (f finding) isTalk() bool { return f.Kind == "" && !f.cutOff }

// cutOffIf is for text that may as well be talk, unless it lies at an edge of the selection.
func cutOffIf(atEdge bool) finding { return finding{cutOff: atEdge} }

func recognise(l line) finding {
	if !strings.ContainsAny(l.text, digits+">") {
		return finding{}
	}
	for _, read := range recognisers {
		if f := read(l); !f.isTalk() {
			return f
		}
	}
	return finding{}
}

// add records what was found on a line of a message.
func (r *Reading) add(f finding, l line, in message, at Posting) {
	if f.cutOff {
		r.CutOff = append(r.CutOff, l.number)
		return
	}
	if f.Speaker == "" {
		f.Speaker = in.speaker
	}
	f.Line = l.number
	f.Said, f.Posting = strings.Clone(strings.ReplaceAll(f.Said, " ", "")), at
	if len(r.Rolls) > 0 {
		f.After = r.Rolls[len(r.Rolls)-1].Said
	}
	f.Dice = strings.Clone(strings.ReplaceAll(f.Dice, " ", "")) // so as not to hold on to the whole log
	r.Rolls = append(r.Rolls, f.Roll)
}
