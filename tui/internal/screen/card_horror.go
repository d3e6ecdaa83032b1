package screen

import "engage/combat/view"

// initiativeIsRolled reports whether an Infinite Horror card's initiative is the total, and not what is added to the d10.
func initiativeIsRolled(at view.Heading) bool {
	return at.Phase == view.SurprisePhase || at.Phase == view.TurnPhase
}

// exampleAt is cardExample, but says which initiative Infinite Horror wants at this point.
func exampleAt(at view.Heading) view.Message {
	switch {
	case at.System != view.Horror:
		return cardExample(at.System)
	case initiativeIsRolled(at):
		return view.Say("wanted.add_example_total")
	}
	return view.Say("wanted.add_example_bonus")
}

// readingAt is reading, but says how Infinite Horror will take the initiative.
func (c card) readingAt(at view.Heading) view.Message {
	reading := c.reading()
	switch {
	case at.System != view.Horror:
		return reading
	case initiativeIsRolled(at):
		return view.Say("wanted.add_reading_total", reading.Args...)
	}
	return view.Say("wanted.add_reading_bonus", reading.Args...)
}
