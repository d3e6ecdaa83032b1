package combat

import (
	"encoding/json"

	"engage/combat/internal/journal"
	"engage/combat/view"
)

// Mark returns one of Marks: that of a step in force, from 1 to Len. For any other it is zero.
func (f *Fight) Mark(n int) view.Mark {
	if n < 1 || n > f.Len() {
		return view.Mark{}
	}
	return f.journal.Steps()[n].Mark
}

// PlayersJSON is Fight.JSON for the players, for a caller that follows a fight and so knows how many of
// its steps were Counted.
func (s Snapshot) PlayersJSON(counted int) []byte {
	data, _ := json.Marshal(playersJSON(s.Players(), counted)) // plain data
	return data
}

// LinksFile names the file beside a save in which the live page's links are kept. It goes wherever the
// fight goes on, and is deleted with the save. A copy or a fork starts without one.
func LinksFile(save string) string { return journal.LinksFile(save) }

// TrayFile names the file beside a save in which the screen keeps the rolls that were pasted. It is copied,
// renamed and deleted with the save.
func TrayFile(save string) string { return journal.TrayFile(save) }
