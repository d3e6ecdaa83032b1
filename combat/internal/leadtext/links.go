package leadtext

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
)

var (
	// topic is what a title has around its subject, which a mention may leave out.
	topic   = lazy.Regexp(`について$|に関して$|^(?:關於|关于|about )`)
	numbers = lazy.Regexp(`\d+`)
)

// link keeps each lead closed until the tier that names it, or the lead that it names itself. It adds the leads that
// are printed nowhere but in the line that opens them.
func link(leads []*lead) []*lead {
	for _, l := range slices.Clone(leads) {
		for _, t := range l.tiers {
			t.text = slices.DeleteFunc(t.text, func(said line) bool {
				isDirection := arrow().MatchString(said.plain)
				if !isDirection && !opening().MatchString(said.plain) {
					return false
				}
				opened, _ := mentioned(leads, l, said.text)
				if name, ok := said.title(); opened == nil && ok && name.name != "" && said.skills != nil && said.difficulties != nil {
					opened = []*lead{{title: name, line: said.number, head: []string{said.text}, skills: said.skills}}
					for _, difficulty := range said.difficulties {
						opened[0].turnTo(difficulty)
					}
					leads = append(leads, opened...)
				}
				for _, other := range opened {
					other.waitFor(l, t.difficulty, said)
				}
				return isDirection && opened != nil // it is for the GM, and the players would read it
			})
		}
	}
	for _, l := range leads {
		if l.condition != "" && l.opener == nil {
			l.readCondition(leads)
		}
	}
	return leads
}

// mentioned returns the leads, other than one, that a text names, and what is left of the text.
func mentioned(leads []*lead, except *lead, text string) (found []*lead, rest string) {
	rest = words.Fold(text)
	longestFirst := slices.SortedStableFunc(slices.Values(leads), func(a, b *lead) int { return len(b.name) - len(a.name) })
	for _, l := range longestFirst {
		name, before := words.Fold(l.name), rest
		subject := topic().ReplaceAllString(name, "")
		for _, mention := range []string{name, "「" + subject + "」", "『" + subject + "』", "【" + subject + "】", `"` + subject + `"`, "“" + subject + "”"} {
			rest = strings.ReplaceAll(rest, mention, " ")
		}
		if rest != before && l != except {
			found = append(found, l)
		}
	}
	return found, rest
}

// readCondition finds the one lead that the condition names, by title or by number, and the tier if it gives one.
func (l *lead) readCondition(leads []*lead) {
	said := line{number: l.line, text: l.condition}
	named, rest := mentioned(leads, l, l.condition)
	figures := numbers().FindAllString(rest, -1)
	if named == nil && figures != nil {
		named = slices.DeleteFunc(slices.Clone(leads), func(other *lead) bool {
			return other.label == "" || words.Fold(other.label) != strings.TrimLeft(figures[0], "0")
		})
		figures = figures[1:]
	}
	difficulty, _ := strconv.Atoi(strings.Join(figures, " ")) // 0 unless there is exactly one
	if len(named) != 1 || len(figures) > 0 && named[0].find(difficulty) < 0 {
		l.unread = append(l.unread, said)
		return
	}
	l.waitFor(named[0], difficulty, said)
}

// waitFor closes the lead until another's tier, or any of them for 0. A lead waits for one other, and never for itself.
func (l *lead) waitFor(opener *lead, difficulty int, said line) {
	root := opener
	for root.opener != nil {
		root = root.opener
	}
	if l.opener != nil || root == l {
		l.unread = append(l.unread, said)
		return
	}
	l.opener, l.after, l.because = opener, opener.name, said.text
	if difficulty > 0 {
		l.after += ":" + strconv.Itoa(difficulty)
	}
}
