package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"engage/combat/internal/grammar"
	"engage/combat/internal/lazy"
	"engage/combat/view"
)

// A Card is a combatant as one line gives it: NAME [NUMBER ...] [xCOUNT].
type Card struct {
	Name, Count string
	Numbers     map[string]string // by field; one that is left out, or written as ?, is empty
	Bonuses     map[string]string // likewise
}

var (
	quotedName = lazy.Regexp(`^\s*(?:["“”＂]([^"“”＂]*)["“”＂]|「([^」]*)」)(?:[\s　,，、]|$)`)
	gluedCount = lazy.Regexp(`([×*＊]|[^\x00-\x7F][xｘ])[0-9０-９]+`)
	thousands  = lazy.Regexp(`(?:^|\s)(\d{1,3},\d{3})(?:\s|$)`)
	commas     = strings.NewReplacer(",", " ", "，", " ", "、", " ")

	// These match a folded word.
	countWord  = lazy.Regexp(`^[x×*](\d+)$`)
	numberWord = lazy.Regexp(`^(?:([-+]?\d+)(?:(%)|\+(\d+))?|\?)$`)
	// dataWord is what was hardly meant as more of a name, whether or not it can be read.
	dataWord = lazy.Regexp(`^[-+(\[x×*]?\d|^[-?/×*]$|[:=]\d|^(hp|init|initiative|erosion|行[動动][値值]|先攻|侵[蝕蚀]率?)[:=]?(\d|$)`)
	minuses  = strings.NewReplacer("ー", "-", "−", "-")
)

func foldWord(word string) string { return minuses.Replace(strings.ToLower(width.Fold.String(word))) }

// Parse reports whatever it cannot place, rather than take it for part of the name.
func (q QuickAdd) Parse(line string) (Card, *view.Refusal) {
	if m := thousands().FindStringSubmatch(line); m != nil {
		return Card{}, view.Invalid("screen.add_unreadable", view.Text(m[1]))
	}
	name, rest := cutName(line)
	if name == "" {
		return Card{}, view.Invalid("screen.add_no_name")
	}
	c, fields := Card{Name: name, Numbers: map[string]string{}, Bonuses: map[string]string{}}, q.Numbers
	for _, word := range rest {
		count, number := countWord().FindStringSubmatch(foldWord(word)), numberWord().FindStringSubmatch(foldWord(word))
		switch {
		case count != nil && c.Count == "":
			c.Count = count[1]
		case number != nil && len(fields) == 0:
			return Card{}, view.Invalid("screen.add_spare", view.Text(word))
		case number == nil, number[2] == "%" && fields[0] != q.Percent, number[3] != "" && q.WithBonus[fields[0]] == "":
			return Card{}, view.Invalid("screen.add_unreadable", view.Text(word))
		default:
			c.Numbers[fields[0]], c.Bonuses[fields[0]], fields = number[1], number[3], fields[1:]
		}
	}
	return c, nil
}

// cutName returns the name that starts a line, if any, and the words after it.
func cutName(line string) (name string, rest []string) {
	if m := quotedName().FindStringSubmatch(line); m != nil {
		return strings.TrimSpace(m[1] + m[2]), strings.Fields(commas.Replace(line[len(m[0]):]))
	}
	words := strings.Fields(commas.Replace(gluedCount().ReplaceAllStringFunc(line, func(glued string) string {
		at := strings.LastIndexAny(glued, "×*＊xｘ")
		return glued[:at] + " " + glued[at:]
	})))
	if len(words) == 0 || strings.Trim(foldWord(words[0]), "0123456789-+.)?") == "" || strings.IndexAny(words[0], `"“＂`) == 0 {
		return "", nil
	}
	end := 1
	for end < len(words) && !strings.HasSuffix(foldWord(words[end-1]), ":") && !dataWord().MatchString(foldWord(words[end])) {
		end++
	}
	return strings.TrimRight(strings.Join(words[:end], " "), ":："), words[end:]
}

// placeApart returns how far off a new enemy stands, so that each group of mooks has a place of its own and one blow at an
// area does not catch every enemy. Among terrain any other place might be behind a wall, so that is left to the GM.
func (s *State) placeApart(c Card, as view.Newcomer) (metres int) {
	const gap = 5
	isInTheWay := func(u Unit) bool {
		sheet, condition := u.Sheet.Common(), u.Condition.Common()
		sameScene := as.Scene == "" && condition.Present() || as.Scene != "" && sheet.Scene == as.Scene
		return sameScene && condition.State != view.Dead && condition.At == (view.Point{X: metres}) && (c.Count != "" || sheet.Group != "")
	}
	for metres = enemyDistance; s.Terrain == nil && slices.ContainsFunc(s.Units, isInTheWay); {
		metres += gap
	}
	return metres
}

// Line writes the command that adds the card to a fight.
func (q QuickAdd) Line(s *State, c Card, as view.Newcomer) string {
	parts := []string{"add", grammar.Quote(c.Name), "side=" + string(as.Side)}
	if as.Secret {
		parts = append(parts, "secret=true")
	}
	if q.Fixed != "" {
		parts = append(parts, q.Fixed)
	}
	for _, field := range q.Numbers {
		switch n, format := c.Numbers[field], q.WithBonus[field]; {
		case n == "":
		case format != "":
			parts = append(parts, fmt.Sprintf(format, n, cmp.Or(c.Bonuses[field], "0")))
		default:
			parts = append(parts, field+"="+n)
		}
	}
	if c.Count != "" {
		parts = append(parts, "count="+c.Count)
	}
	if metres := s.placeApart(c, as); as.Side == view.Enemy && metres != enemyDistance {
		parts = append(parts, fmt.Sprintf("at=%d", metres))
	}
	if as.Scene != "" {
		parts = append(parts, "scene="+grammar.Quote(as.Scene))
	}
	return strings.Join(parts, " ")
}

// Facts returns the card's name, initiative, HP and count, for a message that reads them back.
func (c Card) Facts() []view.Message {
	number := func(field string) view.Message { return view.Text(cmp.Or(c.Numbers[field], "?")) }
	return []view.Message{view.Text(c.Name), number("initiative"), number("max_hp"), view.Text(cmp.Or(c.Count, "1"))}
}
