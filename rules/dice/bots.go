package dice

import "strings"

// maxRepeats is how many times one line may ask for its roll.
const maxRepeats = 100

// CutRepeat takes a dice bot's "x3", "rep3" or "repeat3" off the start of a roll. Without one, times is 1.
func CutRepeat(text string) (times int, roll string, err error) {
	s := scanner{text: text}
	s.skipSpace()
	if !s.accept("x") && !s.accept("repeat") && !s.accept("rep") || !isDigit(s.peek()) {
		return 1, text, nil
	}
	start := s.at
	for isDigit(s.peek()) {
		times = min(times*10+int(s.next()-'0'), maxRepeats+1)
	}
	switch {
	case s.peek() != ' ':
		return 1, text, nil
	case times < 1 || times > maxRepeats:
		return 0, "", textError(FaultRepeats, strings.Map(fold, text[start:s.at]), maxRepeats)
	}
	return times, strings.TrimSpace(s.rest()), nil
}

// skipBotPrefix moves past what only addresses a bot: BCDice's S for a secret roll, or the dot that
// starts a command, with "dx" or "r" if that is the command. It reports whether there was any.
func (s *scanner) skipBotPrefix() bool {
	if !s.accept(".") && !s.accept("。") {
		return s.accept("s")
	}
	if s.accept("dx") || s.accept("r") {
		s.skipSpace()
	}
	return true
}

// skipPoolRules moves past SealDice's "k8" and "m10": a success from 8, on ten sides. No other kind of pool is accepted.
func (s *scanner) skipPoolRules() {
	if s.accept("k8") {
		s.accept("m10")
	} else if s.accept("m10") {
		s.accept("k8")
	}
}
