package fight

import "engage/combat/internal/core"

// startForecastFight calls for the impulse check before the climax, unless the table has just made it.
func startForecastFight(p *core.Playout, climax bool) {
	f := read(p.State)
	if !f.inScene() {
		return
	}
	if last := f.flow().Recent; climax && (last == nil || last.For != recentImpulse) {
		p.Try(0, "all: impulse")
	}
	p.Try(0, "fight")
}
