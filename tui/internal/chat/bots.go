package chat

import (
	"strings"
)

const arrow = ` *-?> *` // as a pattern

var hktrpgResult = onFirstUse(`(?i)^(.*?)\.?(\d+wo?d\d*(?: *[-+] *\d+)*) *\[[\d, ]*(?:\](?: *-|` + arrow + `(-?\d*) *(成功?|successes)?(?: *;.*)?)?)?$`)

// hktrpgPool reads ".2wd9+1 [3, 8] → 2成功 ; comment".
func hktrpgPool(l line) finding {
	if !strings.ContainsAny(l.text, "wW") {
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
	dice := strings.Replace(strings.ToLower(groups[2].text), "wod", "wd", 1)
	return finding{Roll: Roll{Kind: Pool, Dice: dice, Total: total, Said: l.text[len(groups[1].text):]}, before: groups[1]}
}

var (
	// anyResult is the outline of a bot's result, whatever its dice.
	anyResult = onFirstUse(system + ` *: *\S*\(.*\)` + arrow + `\S` +
		`|\([-+\d(]*\d[A-Z][^()]*(?:\([^()]*\)[^()]*)*\)` + arrow + `[-\d(\[].*[,\[>]` +
		`|[掷擲](?:出了|骰[^:]*:) *[!-~]+ *=.*[\d\]})]$` +
		`|\[[\d, ]+\].*` + arrow + `-?\d+ *成功` +
		`|^(?:\d+# )?\(*\d+\[[-+\d, ]+\][-+*/()\[\]\d ]* = -?\d+$`)
	// noRoll matches what BCDice prints for arithmetic, a draw from a table, or a critical value that it refuses.
	noRoll = onFirstUse(`(?:\b[cC]|表|표)\([-+*/()\d, ]*\)` + arrow + `|クリティカル値が|크리티컬치가`)
)

// unknownResult notices a result that no other recogniser could read.
func unknownResult(l line) finding {
	return finding{unread: strings.ContainsAny(l.text, ">=") && l.match(anyResult()) != nil && l.match(noRoll()) == nil}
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
