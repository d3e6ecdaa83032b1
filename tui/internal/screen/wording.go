package screen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// isSet reports whether a field, or any field within it, has a value.
func isSet(f view.Field) bool {
	return f.Value != "" || len(f.Items) > 0 || f.Kind == view.BlockField && slices.ContainsFunc(f.Fields, isSet)
}

// fieldName says outright that a Double Cross power's dice add to the stat, or a printed count would be put there.
func fieldName(e ui.Env, field view.Field) string {
	switch {
	case field.Key == "dice" && gameOf(e).Powers:
		return e.T("describe.added_dice")
	case field.Vocabulary == view.ConditionWords: // its key names what the condition speaks of
		return e.Language.Say(view.Term("dx3.topic", field.Key))
	}
	return e.Language.Say(view.Term("field", field.Key))
}

// wordValue gives a field's value in the GM's language. Of a list of named items, it gives only the names.
func wordValue(e ui.Env, field view.Field) string {
	switch {
	case field.Key == "then" && len(field.Items) == 1:
		return wordOutcome(e, field.Items[0])
	case field.Kind == view.ListField:
		var names []string
		for _, one := range field.Items {
			if hasNames(field) {
				names = append(names, one[0].Value)
			} else {
				names = append(names, "("+wordOutcome(e, one)+")")
			}
		}
		return e.Language.Say(view.Texts(names))
	case field.Key == "requires":
		return wordConditions(e, field.Fields)
	case field.Kind == view.BlockField:
		return wordFields(e, field.Fields)
	case field.Value != "" && slices.Contains(field.Choices, field.Value) && field.Kind != view.TextField:
		return e.Language.Choice(field.Key, field.Value)
	}
	return e.Language.Written(cmp.Or(field.Vocabulary, field.Key), field.Value)
}

// wordOutcome leads with an outcome's moment and recipient, as a power's details do.
func wordOutcome(e ui.Env, fields []view.Field) string {
	var lead []string
	var rest []view.Field
	for _, field := range fields {
		if (field.Key == "when" || field.Key == "who") && field.Value != "" {
			lead = append(lead, wordValue(e, field))
		} else {
			rest = append(rest, field)
		}
	}
	if lead == nil {
		return wordFields(e, rest)
	}
	return e.T("dx3.then", view.Texts(lead), view.Text(wordFields(e, rest)))
}

// wordConditions says what must hold, and of whom.
func wordConditions(e ui.Env, topics []view.Field) string {
	var said []view.Message
	for _, topic := range topics {
		for word := range strings.SplitSeq(strings.Trim(topic.Value, "[]"), ", ") {
			word, negated := strings.CutPrefix(strings.Trim(word, `"`), "-")
			condition := view.Text(e.Language.Written(view.ConditionWords, word))
			if negated {
				condition = view.Say("dx3.requires.not", condition)
			}
			if word != "" {
				said = append(said, view.Say("label.aimed", view.Term("dx3.topic", topic.Key), condition))
			}
		}
	}
	return e.Language.Say(view.List(said...))
}

// selfEvident are the fields whose values need no label.
var selfEvident = []string{"timing", "skills", "then", "check"}

// wordFields lists the fields that are set.
func wordFields(e ui.Env, fields []view.Field) string {
	var parts []string
	for _, field := range fields {
		all, isAll := view.SayUnbounded(field.Key, field.Value)
		switch value := wordValue(e, field); {
		case value == "":
		case isAll:
			parts = append(parts, e.Language.Say(all))
		case field.Key == "weapon" && value == "none":
			parts = append(parts, e.T("describe.no_weapon"))
		case field.Value == strconv.Itoa(view.ToZero):
			parts = append(parts, e.Language.Say(view.Say("label.to_zero", view.Text(fieldName(e, field)))))
		case field.Kind == view.FlagField && field.Value == "true":
			parts = append(parts, fieldName(e, field))
		case field.Kind == view.BlockField:
			parts = append(parts, fieldName(e, field)+" ("+value+")")
		case slices.Contains(selfEvident, field.Key):
			parts = append(parts, value)
		default:
			parts = append(parts, fieldName(e, field)+" "+value)
		}
	}
	return e.Language.Say(view.Texts(parts))
}

// wordReading says what was made of some text. Each weapon or power gets a line, with its name first.
func wordReading(e ui.Env, r view.Reading, style canvas.Style) (lines []canvas.Line) {
	add := func(name string, fields []view.Field) {
		if line := pane.Words(wordFields(e, fields), style); name != "" {
			lines = append(lines, append(pane.Words(name+" ", style|canvas.Bold), line...))
		} else if line.Width() > 0 {
			lines = append(lines, line)
		}
	}
	isNamedList := func(f view.Field) bool { return f.Kind == view.ListField && hasNames(f) }
	shown := func(fields []view.Field) []view.Field { // the text itself stands beside them
		return slices.DeleteFunc(slices.Clone(fields), func(f view.Field) bool {
			return isNamedList(f) || slices.Contains([]string{"note", "read", "unread"}, f.Key)
		})
	}
	add(r.Power, shown(r.Fields))
	for _, list := range r.Fields {
		for i := 0; isNamedList(list) && i < len(list.Items); i++ {
			add(cmp.Or(list.Items[i][0].Value, fieldName(e, list)), shown(list.Items[i][1:]))
		}
	}
	return lines
}

// markUnread sets off the pieces of a text that were not read, so that they show without colour too. Pieces with
// only punctuation between them share one mark.
func markUnread(text string, unread []string, style canvas.Style) (line canvas.Line) {
	isWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for _, piece := range unread {
		before, after, found := strings.Cut(text, piece)
		if !found || piece == "" {
			continue
		}
		if last := len(line) - 1; last >= 0 && !strings.ContainsFunc(before, isWord) {
			line[last].Text = strings.TrimSuffix(line[last].Text, "»") + before + piece + "»"
		} else {
			line = append(line, canvas.Span{Text: before, Style: style}, canvas.Span{Text: "?«" + piece + "»", Style: canvas.Warn | canvas.Underline})
		}
		text = after
	}
	return append(line, canvas.Span{Text: text, Style: style})
}
