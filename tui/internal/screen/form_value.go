package screen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

// askValue asks for a plain field's value. If it is optional, a choice may be unset.
func askValue(e ui.Env, field view.Field, optional bool, set func(value string, e ui.Env) ui.Action) ui.Action {
	if field.Kind != view.ChoiceField && field.Kind != view.FlagField {
		return ui.Open(newValueInput(e, field, set))
	}
	p := &ui.Picker{Title: fieldName(e, field), Choose: func(picked []int, e ui.Env) ui.Action { return set(append(field.Choices, "")[picked[0]], e) }}
	for _, choice := range field.Choices {
		p.AddRow(e.Language.Choice(field.Key, choice), canvas.Plain)
	}
	if optional && field.Kind == view.ChoiceField {
		p.AddRow(e.T("screen.unset"), canvas.Dim)
	}
	p.Ready().At = max(0, slices.Index(field.Choices, field.Value))
	return ui.Open(p)
}

// newValueInput edits a value as text, with the game's words in the GM's language.
func newValueInput(e ui.Env, field view.Field, set func(value string, e ui.Env) ui.Action) *ui.Input {
	glossary := glossaryOf(e, field)
	shown, examples := glossary.Show(field.Value), examplesOf(field, glossary)
	in := ui.NewInput(fieldName(e, field), shown, func(typed string, e ui.Env) ui.Action {
		if typed == shown {
			return set(field.Value, e)
		}
		return set(glossary.Read(typed), e)
	})
	in.Notes = func(e ui.Env) canvas.Line {
		if field.Key == "dice" && gameOf(e).Powers {
			return pane.Words(e.T("describe.added_dice_note"), canvas.Warn)
		}
		if len(examples) == 0 {
			return nil
		}
		return pane.Words(e.T("screen.for_example", view.Text(strings.Join(examples, ", "))), canvas.Dim)
	}
	return in
}

func glossaryOf(e ui.Env, field view.Field) text.Glossary {
	return e.Language.Glossary(cmp.Or(field.Vocabulary, field.Key))
}

func examplesOf(field view.Field, glossary text.Glossary) (examples []string) {
	for i, example := range field.Choices {
		if field.Key == "skills" {
			example += " " + strconv.Itoa(i%3+1)
		}
		examples = append(examples, glossary.Example(example))
	}
	return examples
}
