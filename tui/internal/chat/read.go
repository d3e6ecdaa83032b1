package chat

import (
	"cmp"
	"strings"

	"engage/combat/textfile"
)

// Read finds the rolls in copied chat or an HTML log.
func Read(text string) Reading {
	text = textfile.Plain(text) // a terminal ends pasted lines with carriage returns
	if isLog(text) {
		return readLog(text)
	}
	return readCopied(text)
}

// A recogniser reads one bot's result from a line.
type recogniser func(line) finding

// recognisers are tried in turn. BCDice also speaks for CCFOLIA, Udonarium, Discord's bot and HKTRPG's checks.
var recognisers = []recogniser{sealDice, diceBang, bcdice, hktrpgPool, ccfoliaChange, unknownResult, headlessResult}

// A finding is what a recogniser made of a line. The zero value means that the line is ordinary talk.
type finding struct {
	Roll
	cutOff bool
	unread bool
	before line // what precedes the bot's text
}

var cutOff, unread = finding{cutOff: true}, finding{unread: true}

func (f finding) isTalk() bool { return f.Kind == "" && !f.cutOff && !f.unread }

// cutOffIf takes doubtful text for a roll that was cut off if it lies at an edge of the selection, and else for talk.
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

// add records what was found on a line of a speaker's message.
func (r *Reading) add(f finding, l line, speaker string, at Posting) {
	switch {
	case f.cutOff && (l.first || l.last):
		r.CutOff = append(r.CutOff, l.number)
		return
	case f.cutOff || f.unread:
		r.Unread = append(r.Unread, l.number)
		return
	}
	f.Speaker = cmp.Or(f.Speaker, speaker)
	f.Line = l.number
	f.Said, f.Posting = strings.Clone(strings.ReplaceAll(f.Said, " ", "")), at
	if len(r.Rolls) > 0 {
		f.After = r.Rolls[len(r.Rolls)-1].Said
	}
	f.Dice = strings.Clone(strings.ReplaceAll(f.Dice, " ", "")) // the copy lets the whole log be freed
	r.Rolls = append(r.Rolls, f.Roll)
}
