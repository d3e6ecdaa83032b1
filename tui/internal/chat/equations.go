package chat

import (
	"strings"
)

// An equation is a result as SealDice and Dice! write it: "dice=working=total".
type equation struct {
	speaker string
	text    string
	last    bool // the selection ends in it
	terse   bool // its bot may leave the working out
}

var sealDiceResult = onFirstUse(`<(.+?)> *[掷擲]出了[ :]*(.*)$`)

// sealDice reads "<Name>掷出了 2a10k8m10=1[2a10k8m10=成功1/2 {3,8*}]=1".
func sealDice(l line) finding {
	if !strings.Contains(l.text, "出了") {
		return finding{}
	}
	groups := l.match(sealDiceResult())
	if groups == nil {
		return finding{}
	}
	return equation{speaker: groups[1].name(), text: groups[2].text, last: l.last}.read()
}

// because is the pattern of a reason that comes before the roller's name.
const because = `^(?:由[于於].*[ ,])?`

var diceBangResult = onFirstUse(because + `(.*?)[掷擲]骰(?: .*?)?: *([\d(Dd][^:]*)$`)

// diceBang reads Dice!'s "Name掷骰 reason: 2a10={3,⑧}=1".
func diceBang(l line) finding {
	if !strings.Contains(l.text, "骰") {
		return finding{}
	}
	groups := l.match(diceBangResult())
	if groups == nil {
		return finding{}
	}
	return equation{speaker: groups[1].name(), text: groups[2].text, last: l.last, terse: true}.read()
}

var (
	poolDice  = onFirstUse(`(?i)^(\d+)a\d+(?:[kmq]\d+)*([-+]\d+)*$`)
	checkDice = onFirstUse(`(?i)^(\d+)c(\d+)(?:m10)?((?:[-+]\d+)*)$`)
	sumDice   = onFirstUse(`(?i)^[-+*/x×()\d]*d(?:[-+*/x×()\dd]|[kq][hl]?)*$`)
	plainDice = onFirstUse(`(?i)^(\d*)d(\d*)$`)
)

// kindOfEquation sorts an equation by its dice, and writes a check's "3c8" as "3DX8". The kind is empty for other text.
func kindOfEquation(dice string) (Kind, string) {
	switch {
	case poolDice().MatchString(dice):
		return Pool, dice
	case checkDice().MatchString(dice):
		return Check, checkDice().ReplaceAllString(dice, "${1}DX${2}${3}")
	case sumDice().MatchString(dice):
		return Sum, dice
	}
	return "", dice
}

func (e equation) read() finding {
	roll := Roll{Speaker: e.speaker, Said: strings.ToValidUTF8(strings.ReplaceAll(e.text, " ", ""), "")}
	sides, balanced := splitOutsideBrackets(roll.Said, '=')
	if roll.Kind, roll.Dice = kindOfEquation(sides[0]); roll.Kind == "" {
		return finding{}
	}
	result := sides[len(sides)-1]
	total, ok := whole(result)
	switch {
	case !balanced || result == "" || strings.ContainsAny(result, "[{"):
		return cutOff
	case !ok:
		return cutOffIf(e.last && (len(sides) == 1 || consistsOf(result, workingCharacters) && !strings.Contains(result, ".")))
	case len(sides) == 2 && e.last && e.mayGoOn(sides[0], total):
		return finding{cutOff: !e.terse, unread: e.terse} // a terse result may be whole, but nothing shows that it is
	case lacksDigits(result, sides[len(sides)-2]):
		return cutOff
	case roll.Kind == Check && strings.Contains(roll.Said, "大失败"): // the bot adds the modifier even to a fumble
		roll.Fumble = true
	default:
		roll.Total = total
	}
	return finding{Roll: roll}
}

// mayGoOn reports whether the first number after these dice may be the start of a working, and not the total.
func (e equation) mayGoOn(dice string, number int) bool {
	const fewestUnshown = 15
	if pool := poolDice().FindStringSubmatch(dice); pool != nil {
		count, _ := whole(pool[1])
		return pool[2] != "" || !e.terse && count < fewestUnshown
	}
	plain := plainDice().FindStringSubmatch(dice)
	if plain == nil {
		return true
	}
	count, _ := whole(plain[1])
	highestFace, _ := whole(plain[2])
	return count > 1 && (!e.terse || number <= highestFace)
}

func splitOutsideBrackets(s string, separator rune) (parts []string, balanced bool) {
	depth, from := 0, 0
	for at, r := range s {
		switch {
		case r == '[' || r == '{':
			depth++
		case r == ']' || r == '}':
			depth--
		case r == separator && depth == 0:
			parts, from = append(parts, s[from:at]), at+1
		}
	}
	return append(parts, s[from:]), depth == 0
}
