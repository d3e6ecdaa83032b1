package chat

import (
	"slices"
	"strconv"
	"strings"
)

// BCDice's words, in each language that has them.
var (
	fumbleMarks       = []string{"(ファンブル)", "(펌블)"}
	automaticFailures = []string{"自動失敗", "자동실패"}
	verdicts          = []string{"成功", "失敗", "失败", "성공", "실패", "Success", "Failure"}
)

const (
	diceCharacters    = digits + "DXdx+-*/()<>=? KHLCURF[]"
	workingCharacters = digits + "[],+-*/()CURF…."
)

// bcdice reads "(dice) ＞ working ＞ total ＞ verdict", which ends its line.
func bcdice(l line) finding {
	if strings.HasSuffix(l.text, "]") {
		if groups := l.match(lilyTarget()); groups != nil {
			l = groups[1]
		}
	}
	open, shut, ok := lastDice(l.text)
	if !ok {
		return cutOffIf(l.last && isCommand(l) && l.match(endsInDice()) != nil)
	}
	dice := strings.ToUpper(strings.ReplaceAll(l.text[open+1:shut], " ", ""))
	if at := strings.IndexAny(dice, "<>="); at >= 0 {
		dice = dice[:at]
	}
	older := olderCheck().FindStringSubmatch(dice)
	if older != nil {
		dice = older[1] + "DX" + older[3] + older[2] + older[4]
	}
	if !strings.Contains(dice, "D") || strings.Contains(dice, "[") {
		return finding{}
	}
	steps := strings.Split(strings.ReplaceAll(strings.ReplaceAll(l.text[shut+1:], " ", ""), "->", ">"), ">")[1:]
	if last := len(steps) - 1; last > 0 && beginsAny(verdicts, steps[last]) && (steps[last] != "" || isWhole(steps[last-1])) {
		steps = steps[:last]
	}
	if older != nil && len(steps) >= 2 && strings.HasPrefix(steps[0], "1[") {
		steps = []string{steps[0], "0" + fumbleMarks[0]} // the older bot adds a fumble up, and only then calls it one
	}
	var f finding
	switch printed := !strings.Contains(l.text[open:shut], "d"); { // the bot writes capitals, and people seldom do
	case len(steps) == 2:
		f = workedResult(dice, steps[0], steps[1])
	case len(steps) == 1 && printed:
		f = bareResult(dice, steps[0], l.last)
	}
	f.Dice, f.Said = dice, "("+dice+")>"+strings.Join(steps, ">")
	f.before = l.slice(0, open)
	return f
}

var (
	endsInDice = onFirstUse(` \(\d+D[X\d][-+*/\d>=D]*\)?$`)
	// olderCheck matches "8R10+4[9]", which is now written "8DX9+4".
	olderCheck = onFirstUse(`^(-?\d+)R10((?:[-+]\d+)*)\[(\d+)\]((?:[-+]\d+)*)$`)
	// lilyTarget matches a result to which Udonarium Lily has added " [target]".
	lilyTarget = onFirstUse(`^(.*> *[^\[\]>]*[^\[\]> ]) +\[.*\]$`)
)

// lastDice finds the last brackets that hold dice and have an arrow after them. Earlier ones belong to the typed command.
func lastDice(s string) (open, shut int, ok bool) {
	for shut = strings.LastIndexByte(s, ')'); shut >= 0; shut = strings.LastIndexByte(s[:shut], ')') {
		if after := strings.TrimLeft(s[shut+1:], " "); !strings.HasPrefix(strings.TrimPrefix(after, "-"), ">") {
			continue
		}
		if open = opening(s, shut); open >= 0 && strings.ContainsAny(s[open:shut], "DdR") && strings.ContainsAny(s[open:shut], digits) {
			return open, shut, true
		}
	}
	return 0, 0, false
}

// opening returns where the bracket that shuts here was opened, or -1 if more than dice lie between.
func opening(s string, shut int) int {
	const longestDice = 120
	depth := 0
	for at := shut; at >= max(0, shut-longestDice) && strings.IndexByte(diceCharacters, s[at]) >= 0; at-- {
		switch s[at] {
		case ')':
			depth++
		case '(':
			depth--
		}
		if depth == 0 {
			return at
		}
	}
	return -1
}

func kindOfBCDice(dice string) Kind {
	if strings.Contains(dice, "DX") {
		return Check
	}
	return Sum
}

// workedResult reads "10[4,10]+3[3]+2" and "15".
func workedResult(dice, working, result string) finding {
	if !consistsOf(working, workingCharacters) || !strings.Contains(working, "[") {
		return finding{}
	}
	kind := kindOfBCDice(dice)
	mark := strings.TrimLeft(result, "-"+digits)
	figure := strings.TrimSuffix(result, mark)
	total, ok := whole(figure)
	switch allOnes := kind == Check && strings.HasPrefix(working, "1["); {
	case ok && slices.Contains(fumbleMarks, mark):
		return finding{Roll: Roll{Kind: kind, Total: total, Fumble: true}}
	case mark != "":
		return cutOffIf(ok && beginsAny(fumbleMarks, mark))
	case !ok || lacksDigits(figure, working) || allOnes && total == 0:
		return cutOff
	}
	return finding{Roll: Roll{Kind: kind, Total: total}}
}

// bareResult reads what has no working: one die, or a check with no dice.
func bareResult(dice, result string, last bool) finding {
	if kindOfBCDice(dice) == Check && slices.Contains(automaticFailures, result) {
		return finding{Roll: Roll{Kind: Check}}
	}
	face, isFace := whole(result)
	sides, err := strconv.Atoi(strings.TrimPrefix(dice, "1D"))
	isOneDie := err == nil
	if isOneDie && isFace && 1 <= face && face <= sides {
		return finding{Roll: Roll{Kind: Sum, Total: face}}
	}
	working := consistsOf(result, workingCharacters)
	if working && !last && !strings.Contains(result, "[") {
		// The figure may be a total, or the start of a working that was broken across lines. A face that one die lacks is a joke.
		return finding{unread: !isOneDie}
	}
	return cutOffIf(working || beginsAny(automaticFailures, result))
}

// beginsAny reports whether s is one of the words, or the beginning of one.
func beginsAny(words []string, s string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, s) })
}
