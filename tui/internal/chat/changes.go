package chat

import (
	"cmp"
	"strings"
)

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

var lilyStatus = onFirstUse(`^(.*?)(?:\[([^\]]+)\] )?([^ :\[\]]+):-?\d+[-+=][-+*/()\d\[\],]+>(-?\d+)(?:\(\PZ+\))?((?: .*)?)$`)

// lilyChanges reads Udonarium Lily's "HP:30-8＞22  [Name] MP:5+1＞6". A change that names nobody is its sender's.
func lilyChanges(l line) (found []finding) {
	if !strings.Contains(l.written, "＞") || !strings.Contains(l.text, ":") {
		return nil
	}
	var sender string
	for groups := l.match(lilyStatus()); groups != nil; groups = groups[5].match(lilyStatus()) {
		before := groups[1]
		if name, named := strings.CutSuffix(before.text, ":"); named {
			sender = senderIn(before.slice(0, len(name)))
		} else if before.text != "" {
			break
		}
		change := changeTo(groups[3], groups[4], strings.TrimSuffix(groups[0].text, groups[5].text))
		change.Speaker = cmp.Or(groups[2].name(), sender)
		found = append(found, change)
	}
	return found
}

var listedStatus = onFirstUse(`^([^:]+): *-?\d+[^>]*> *(-?\d+)(?: *\(.*\))?$`)

// listedChange reads "hp: 30 ➯ 22 (扣除8=8)", which SealDice and Dice! put under a line that says whose it is.
func listedChange(l line) []finding {
	groups := l.match(listedStatus())
	if groups == nil {
		return nil
	}
	return []finding{changeTo(groups[1], groups[2], l.text)}
}

func changeTo(label, value line, said string) finding {
	total, ok := whole(value.text)
	if !ok || label.name() == "" {
		return unread
	}
	return finding{Roll: Roll{Kind: Change, Label: label.name(), Total: total, Said: strings.ToValidUTF8(said, "")}}
}
