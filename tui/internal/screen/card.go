package screen

import (
	"cmp"
	"regexp"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/ui"
)

// A card is a combatant as the quick-add line gives it: NAME [INITIATIVE [HP [EROSION [LOIS]]]] [xCOUNT].
// A number that is left out, or written as ?, is empty.
type card struct{ name, initiative, hp, erosion, lois, count string }

const lineEnds = "\r\n\u2028\u2029"

var (
	quotedName = regexp.MustCompile(`^\s*(?:["“”＂]([^"“”＂]*)["“”＂]|「([^」]*)」)(?:[\s　,，、]|$)`)
	gluedCount = regexp.MustCompile(`([×*＊]|[^\x00-\x7F][xｘ])[0-9０-９]+`)
	thousands  = regexp.MustCompile(`(?:^|\s)(\d{1,3},\d{3})(?:\s|$)`)
	commas     = strings.NewReplacer(",", " ", "，", " ", "、", " ")

	// These match a folded word.
	countWord  = regexp.MustCompile(`^[x×*](\d+)$`)
	numberWord = regexp.MustCompile(`^(?:([-+]?\d+)(%?)|\?)$`)
	// dataWord is what was hardly meant as more of a name, whether or not it can be read.
	dataWord = regexp.MustCompile(`^[-+(\[x×*]?\d|^[-?/×*]$|[:=]\d|^(hp|init|initiative|erosion|行[動动][値值]|先攻|侵[蝕蚀]率?)[:=]?(\d|$)`)
	minuses  = strings.NewReplacer("ー", "-", "−", "-")
)

func foldWord(word string) string { return minuses.Replace(ui.Fold(word)) }

// parseCard reports whatever it cannot place, rather than take it for part of the name.
func parseCard(line string, system view.System) (c card, fault view.Message) {
	if m := thousands.FindStringSubmatch(line); m != nil {
		return c, view.Say("screen.add_unreadable", view.Text(m[1]))
	}
	var rest []string
	c.name, rest = cutName(line)
	if c.name == "" {
		return c, view.Say("screen.add_no_name")
	}
	places := []*string{&c.initiative, &c.hp}
	if system == view.DX3 {
		places = append(places, &c.erosion, &c.lois)
	}
	for _, word := range rest {
		count, number := countWord.FindStringSubmatch(foldWord(word)), numberWord.FindStringSubmatch(foldWord(word))
		switch {
		case count != nil && c.count == "":
			c.count = count[1]
		case number != nil && len(places) == 0:
			return c, view.Say("screen.add_spare", view.Text(word))
		case number == nil, number[2] == "%" && places[0] != &c.erosion:
			return c, view.Say("screen.add_unreadable", view.Text(word))
		default:
			*places[0], places = number[1], places[1:]
		}
	}
	return c, fault
}

// cutName returns the name that starts a line, if any, and the words after it.
func cutName(line string) (name string, rest []string) {
	if m := quotedName.FindStringSubmatch(line); m != nil {
		return strings.TrimSpace(m[1] + m[2]), strings.Fields(commas.Replace(line[len(m[0]):]))
	}
	words := strings.Fields(commas.Replace(gluedCount.ReplaceAllStringFunc(line, func(glued string) string {
		at := strings.LastIndexAny(glued, "×*＊xｘ")
		return glued[:at] + " " + glued[at:]
	})))
	if len(words) == 0 || strings.Trim(foldWord(words[0]), "0123456789-+.)?") == "" || strings.IndexAny(words[0], `"“＂`) == 0 {
		return "", nil
	}
	end := 1
	for end < len(words) && !strings.HasSuffix(ui.Fold(words[end-1]), ":") && !dataWord.MatchString(foldWord(words[end])) {
		end++
	}
	return strings.TrimRight(strings.Join(words[:end], " "), ":："), words[end:]
}

func (c card) command(kind recruitKind, system view.System) string {
	line := "add " + combat.Quote(c.name) + " " + kind.fields
	if system == view.Horror {
		line += " card=true"
	}
	for _, field := range [][2]string{{"initiative", c.initiative}, {"max_hp", c.hp}, {"erosion", c.erosion}, {"lois", c.lois}, {"count", c.count}} {
		if field[1] != "" {
			line += " " + field[0] + "=" + field[1]
		}
	}
	if c.count != "" {
		line += " new_numbers=true"
	}
	return line
}

// reading says what was understood.
func (c card) reading(at view.Heading) view.Message {
	facts := []view.Message{view.Text(c.name), view.Text(cmp.Or(c.initiative, "?")), view.Text(cmp.Or(c.hp, "?")), view.Text(cmp.Or(c.count, "1"))}
	switch {
	case at.System == view.Horror && initiativeIsRolled(at):
		return view.Say("wanted.add_reading_total", facts...)
	case at.System == view.Horror:
		return view.Say("wanted.add_reading_bonus", facts...)
	}
	reading := view.Say("screen.add_reading", facts...)
	if c.erosion != "" {
		reading = view.Say("screen.add_reading_erosion", append(facts, view.Text(c.erosion))...)
	}
	if c.lois != "" {
		reading = view.Say("card.reading_lois", reading, view.Text(c.lois))
	}
	return reading
}

// initiativeIsRolled reports whether an Infinite Horror card's initiative is the total, and not what is added to the d10.
func initiativeIsRolled(at view.Heading) bool {
	return at.Phase == view.SurprisePhase || at.Phase == view.TurnPhase
}

func cardExample(at view.Heading) view.Message {
	switch {
	case at.System == view.DX3:
		return view.Say("screen.add_example_erosion")
	case initiativeIsRolled(at):
		return view.Say("wanted.add_example_total")
	}
	return view.Say("wanted.add_example_bonus")
}
