package chat

import (
	"strings"
)

const arrow = ` *-?> *` // as a pattern

var sealDiceResult = onFirstUse(`<(.+?)> *[掷擲]出了[ :]*(.*)$`)

// sealDice reads "<Name>掷出了 2a10k8m10=1[2a10k8m10=成功1/2 {3,8*}]=1".
func sealDice(l line) finding {
	if !strings.Contains(l.text, "出了") {
		return finding{}
	}
	return equation(l.match(sealDiceResult()))
}

var diceBangResult = onFirstUse(`^(?:由[于於].*[ ,])?(.*?)[掷擲]骰 *: *(.*)$`)

// diceBang reads Dice!'s "Name掷骰: 2a10={3,⑧}=1".
func diceBang(l line) finding {
	if !strings.Contains(l.text, "骰") {
		return finding{}
	}
	return equation(l.match(diceBangResult()))
}

var (
	poolDice = onFirstUse(`(?i)^(\d+)a\d+(?:[kmq]\d+)*([-+]\d+)*$`)
	oneDie   = onFirstUse(`(?i)^1?d\d+$`)
	sumDice  = onFirstUse(`(?i)^\d*d\d+(?:[-+*]\d*d?\d+)*$`)
)

// equation reads "dice=working=total", from a match whose groups are the speaker and that text.
func equation(groups []line) finding {
	if groups == nil {
		return finding{}
	}
	said := strings.ReplaceAll(groups[2].text, " ", "")
	sides, balanced := sidesOf(said)
	roll := Roll{Speaker: groups[1].name(), Dice: sides[0], Said: said}
	pool := poolDice().FindStringSubmatch(roll.Dice)
	switch {
	case pool != nil:
		roll.Kind = Pool
	case sumDice().MatchString(roll.Dice):
		roll.Kind = Sum
	default:
		return finding{}
	}
	result := sides[len(sides)-1]
	total, ok := whole(result)
	switch last := groups[0].last; {
	case !balanced || result == "" || strings.ContainsAny(result, "[{"):
		return cutOff
	case !ok:
		return cutOffIf(last && (len(sides) == 1 || consistsOf(result, workingCharacters)))
	case len(sides) == 2 && last && showsWorking(roll.Dice, pool), lacksDigits(result, sides[len(sides)-2]):
		return cutOff
	}
	roll.Total = total
	return finding{Roll: roll}
}

// showsWorking reports whether the first number after these dice may be the start of a working, and not the total.
// pool is their match of poolDice, if any.
func showsWorking(dice string, pool []string) bool {
	const fewestUnshown = 15
	if pool == nil {
		return !oneDie().MatchString(dice)
	}
	count, _ := whole(pool[1])
	return count < fewestUnshown || pool[2] != ""
}

// sidesOf splits an equation at each = that is outside all brackets.
func sidesOf(equation string) (sides []string, balanced bool) {
	depth, from := 0, 0
	for at, r := range equation {
		switch {
		case r == '[' || r == '{':
			depth++
		case r == ']' || r == '}':
			depth--
		case r == '=' && depth == 0:
			sides, from = append(sides, equation[from:at]), at+1
		}
	}
	return append(sides, equation[from:]), depth == 0
}

var hktrpgResult = onFirstUse(`^(.*?)\.?(\d+wd\d*(?: *[-+] *\d+)?) *\[[\d, ]*(?:\](?: *-|` + arrow + `(-?\d*) *(成功?)?)?)?$`)

// hktrpgPool reads ".2wd9+1 [3, 8] → 2成功".
func hktrpgPool(l line) finding {
	if !strings.Contains(l.text, "wd") {
		return finding{}
	}
	groups := l.match(hktrpgResult())
	if groups == nil {
		return finding{}
	}
	total, ok := whole(groups[3].text)
	if !ok || groups[4].text == "" {
		return cutOff
	}
	return finding{Roll: Roll{Kind: Pool, Dice: groups[2].text, Total: total, Said: l.text[len(groups[1].text):]}, before: groups[1]}
}

var ccfoliaStatus = onFirstUse(`(?:\[ +(.+?) +\]|^\[([^\]]+)\]) *([^\[\]:]+): *-?\d+` + arrow + `(-?\d*)$`)

// ccfoliaChange reads "[ Name ] HP : 30 → 22".
func ccfoliaChange(l line) finding {
	if !strings.Contains(l.text, "]") || !strings.Contains(l.text, ":") {
		return finding{}
	}
	groups := l.match(ccfoliaStatus())
	if groups == nil {
		return finding{}
	}
	value, ok := whole(groups[4].text)
	if !ok {
		return cutOffIf(l.last)
	}
	name, label := groups[1].name()+groups[2].name(), groups[3].name()
	if name == "" || label == "" {
		return finding{}
	}
	return finding{Roll: Roll{Speaker: name, Kind: Change, Label: label, Total: value, Said: groups[0].text}}
}

// endOfResult is the end of any bot's result.
var endOfResult = onFirstUse(`^(?:` +
	`[-+*/\dDX>=,\[\] ]*(?:[\])][-+*/\d,\[\] ]*|[-+]\d+ *)` + arrow + `(?:[-+*/\d,\[\] ]+` + arrow + `)?` +
	`(?:-?\d+(?: *\((?:ファンブル|펌블)\)| *成功)?|自動失敗|자동실패)(?:` + arrow + `\pL+)?` + // BCDice and HKTRPG
	`|> *-?\d+(?: *\((?:ファンブル|펌블)\))?(?:` + arrow + `\pL+)?` +
	`|.*[}\]](?:[-+]\d+)*=\d+` + // SealDice and Dice!
	`|[^\[]*\][^\[\]:]+: *-?\d+` + arrow + `-?\d+` + // a change
	`)$`)

// headlessResult notices a result whose beginning lay before the selection.
func headlessResult(l line) finding {
	return cutOffIf(l.first && l.match(endOfResult()) != nil)
}
