package export

import (
	"slices"

	"engage/combat/view"
)

// buildingKeys are the log keys of the steps with which an encounter is built on the screen.
var buildingKeys = []string{
	"log.added", "log.removed", "log.set", "log.changed", "log.reloaded", "log.placed", "log.option",
	"log.planned", "log.unplanned", "log.concealed", "log.revealed", "log.status_on", "log.status_off",
	"terrain.log_added", "terrain.log_removed", "terrain.log_locked",
}

// opening returns the step at which the story starts: 0 or, if the cast was put together on the screen, the
// last step that built it. It goes by the audience's own log, so it gives no secret away.
func (t narrator) opening() (int, error) {
	last, added := 0, false
	for n := 1; n <= t.fight.Len(); n++ {
		step, err := t.step(n)
		if err != nil {
			return 0, err
		}
		if len(step.Log) > 0 && !builds(step.Log) {
			break
		}
		last = n
		added = added || slices.ContainsFunc(step.Log, func(e view.Entry) bool { return e.Message.Text == "log.added" })
	}
	if !added {
		return 0, nil
	}
	return last, nil
}

func builds(log []view.Entry) bool {
	return slices.Contains(buildingKeys, log[0].Message.Text) &&
		!slices.ContainsFunc(log, func(e view.Entry) bool { return e.Event != "" })
}
