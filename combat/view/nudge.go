package view

// A Nudge tells a player that the fight is waiting for them.
type Nudge struct {
	Text  Message
	Rolls []NudgeRoll // those that they are likely to make
}

// A NudgeRoll is a roll as a player gives it to a dice bot.
type NudgeRoll struct {
	Purpose Message
	Command string  // such as 8DX+2>=25 or .ww 6a10; empty when the pool is unknown
	Known   Message // what is known of an unknown pool
}
