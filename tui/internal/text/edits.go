package text

import (
	"slices"
	"strings"

	"engage/combat/view"
)

var (
	// namedItems are the fields in whose path the next step is a name that a user gave.
	namedItems = []string{"weapons", "armors", "vehicles", "powers", "concealments"}
	// freeText are the fields whose value is a user's own words.
	freeText = []string{"name", "note", "title", "tags", "lois", "titus", "d_lois", "e_lois"}
)

// takenOn lists the statuses that a combatant enters by choice. All others are inflicted on it.
var takenOn = []string{"status.flying", "status.stealth", "status.riding", "status.passenger", "status.sneaking", "status.defending"}

// phraseKey returns the key of the phrase for m. The log has one key for gaining any status, and
// Japanese needs two verbs.
func phraseKey(m view.Message) string {
	if m.Text == "log.status_on" && len(m.Args) == 2 && m.Args[1].Kind == view.PhraseMessage && slices.Contains(takenOn, m.Args[1].Text) {
		return "log.status_taken_on"
	}
	return m.Text
}

// wordEdit returns the arguments of a phrase. The log stores an edit's field and value as a file
// writes them, so those are put into the language here.
func (l Language) wordEdit(m view.Message) []view.Message {
	args := m.Args
	switch {
	case m.Text == "log.changed" && len(args) == 2:
		return []view.Message{args[0], l.wordPath(args[1].Text)}
	case m.Text == "log.set" && len(args) == 3:
		path := args[1].Text
		return []view.Message{args[0], l.wordPath(path), l.wordValue(path[strings.LastIndexByte(path, '.')+1:], args[2])}
	case m.Text == "log.option" && len(args) == 2:
		return []view.Message{args[0], l.wordValue(strings.TrimPrefix(args[0].Text, "field."), args[1])}
	}
	return args
}

// wordPath words a path into a stat block, such as weapons.Sword.attack.
func (l Language) wordPath(path string) view.Message {
	steps := strings.Split(path, ".")
	said := slices.Clone(steps)
	for i, step := range steps {
		switch {
		case i > 0 && slices.Contains(namedItems, steps[i-1]):
		case i > 0 && steps[i-1] == "skills":
			said[i] = l.term(step, "skill", "value")
		default:
			said[i] = l.term(step, "field", "sense")
		}
	}
	return view.Text(strings.Join(said, " › "))
}

func (l Language) wordValue(field string, value view.Message) view.Message {
	if value.Kind != view.TextMessage || slices.Contains(freeText, field) {
		return value
	}
	return view.Text(l.term(value.Text, field, "value"))
}

// Choice words one of the values that a field offers. The field's own word for it outranks the general one.
func (l Language) Choice(field, value string) string {
	if own, ok := catalogues[l]()[field+"."+value]; ok && !strings.Contains(own, "{") {
		return own
	}
	return l.Say(view.Term("value", value))
}

// term returns the word for a key, which may have a speciality after a colon, from the first family
// that has one. Anything else is left as it was typed.
func (l Language) term(typed string, families ...string) string {
	key, _, _ := strings.Cut(typed, ":")
	for _, family := range families {
		if word, ok := catalogues[l]()[family+"."+strings.ToLower(key)]; ok && !strings.Contains(word, "{") {
			return word + typed[len(key):]
		}
	}
	return typed
}
