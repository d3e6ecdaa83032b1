package chat

import (
	"regexp"
	"strings"
)

// Parts of patterns.
const (
	system = `(?:DoubleCross(?::Korean)?|DiceBot)` // BCDice's name for the game
	clock  = `\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?`
	date   = `(?:\d{1,4}[/.年-] ?\d\d?[/.月-] ?\d{1,4}[.日]?)`
)

var (
	wholeClock = onFirstUse(`^` + clock + `$`)
	wholeDate  = onFirstUse(`^` + date + `$`)
)

// ccfoliaHeading reads "Name - 今日 21:00".
func ccfoliaHeading(l line) (message, bool) {
	dash := strings.LastIndex(l.text, " -")
	if dash < 0 {
		dash = strings.LastIndex(l.text, "- ")
	}
	if dash < 0 {
		return message{}, false
	}
	const longestTime = 48
	time := strings.TrimSpace(l.text[dash+len(" -"):])
	if len(time) > longestTime || !endsInClock(time) && !wholeDate().MatchString(time) {
		return message{}, false
	}
	return message{speaker: l.slice(0, dash).name(), typed: true}, true
}

func endsInClock(s string) bool {
	hour, _, _ := strings.Cut(s, ":")
	return wholeClock().MatchString(s[len(strings.TrimRight(hour, digits)):])
}

// Parts of the patterns of senders. A log may put the tab and the time first, and the result on the same line.
const (
	beforeSender = `^(?:\[[^\]]*\] *)?(?:` + date + `? *` + clock + ` *:? *)?`
	afterSender  = `(?: \(Secret\))?(?:[ -]+` + date + `? *` + clock + `)?(?: *:)?(?: *` + system + ` *:)?$`
)

var (
	udonariumSender = onFirstUse(beforeSender + `(?:` + system + `|(?:Secret-)?BCDice) *: *(.+?)` + afterSender)
	lilySender      = onFirstUse(beforeSender + `<(?:Secret-)?BCDice *: *(.+)>` + afterSender)
)

// udonariumHeading reads "DoubleCross : Name", and the Lily fork's "<BCDice：Name>".
func udonariumHeading(l line) (message, bool) {
	if !strings.Contains(l.text, "Dice") && !strings.Contains(l.text, "DoubleCross") || isFiller(l) {
		return message{}, false
	}
	for _, sender := range []*regexp.Regexp{udonariumSender(), lilySender()} {
		if groups := l.match(sender); groups != nil {
			return message{speaker: groups[1].name()}, true
		}
	}
	return message{}, false
}

// senderIn returns whom a message's sender stands for: the one whom a bot is answering, or else the sender.
func senderIn(l line) string {
	if m, ok := udonariumHeading(l); ok {
		return m.speaker
	}
	return l.name()
}

var inlineSender = onFirstUse(beforeSender + `([^:]+): *(.+)$`)

// inlineHeading reads "Name：2d10", which the bot's answer follows.
func inlineHeading(l line) (message, bool) {
	if !strings.Contains(l.text, ":") || !strings.ContainsAny(l.text, digits+"dD") {
		return message{}, false
	}
	groups := l.match(inlineSender())
	if groups == nil || !isCommand(groups[2]) {
		return message{}, false
	}
	return message{speaker: groups[1].name(), inline: true, stage: commanded}, true
}

var discordName = onFirstUse(`^-?> *(.+?)(?: +` + system + ` *:)?$`)

// discordHeading reads "＞Name", which is not to be taken for the quotation of a command that may follow it.
func discordHeading(l line) (message, bool) {
	if !strings.Contains(l.text, ">") {
		return message{}, false
	}
	groups := l.match(discordName())
	if groups == nil {
		return message{}, false
	}
	if spaced := strings.HasPrefix(strings.TrimPrefix(l.text, "-"), "> "); spaced && isCommand(groups[1]) {
		return message{}, false
	}
	return message{speaker: groups[1].name(), quoted: true}, true
}
