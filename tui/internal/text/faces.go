package text

import "engage/combat/view"

// WithoutFaces returns m with each roll in it cut down to its result. A roll that is the whole
// message stays, since a bare number would say nothing.
func WithoutFaces(m view.Message) view.Message {
	args := make([]view.Message, len(m.Args))
	for i, arg := range m.Args {
		args[i] = resultOf(arg)
	}
	m.Args = args
	return m
}

func resultOf(m view.Message) view.Message {
	switch {
	case m.Kind != view.PhraseMessage:
	case m.Text == "roll.dice" && len(m.Args) == 3:
		return m.Args[2]
	case m.Text == "roll.fumble":
		return view.Say("roll.fumbled")
	case m.Text == "roll.floored":
		return view.Number(0)
	}
	return WithoutFaces(m)
}
