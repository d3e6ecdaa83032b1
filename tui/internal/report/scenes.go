package report

import (
	"math"
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/text"
)

// scenes gives each scene a row.
func (p *page) scenes(scenes []view.SceneProspect) {
	if len(scenes) == 0 {
		return
	}
	const erosionWidth = 14
	titles := p.width - 2*numberWidth - erosionWidth
	p.heading(p.T("forecast.scenes"), "")
	heads := canvas.Line{left("", titles, canvas.Plain), right("", erosionWidth, canvas.Dim), p.head("forecast.scene_won"), p.head("forecast.scene_rounds")}
	if scenes[0].Erosion != nil {
		heads[1] = right(p.T("forecast.scene_erosion"), erosionWidth, canvas.Dim)
	}
	p.add(heads...)
	for _, scene := range scenes {
		erosion := ""
		if scene.Erosion != nil {
			erosion = strconv.Itoa(int(math.Round(*scene.Erosion))) + "%"
		}
		won, rounds := right("–", numberWidth, canvas.Dim), right("–", numberWidth, canvas.Dim)
		if scene.Fight {
			won, rounds = right(view.Percent(scene.Won.Value, 1), numberWidth, canvas.Plain), right(tenths(scene.Rounds.Mean), numberWidth, canvas.Plain)
		}
		p.add(left(canvas.Cut(text.Safe(scene.Title), titles), titles, canvas.Bold), right(erosion, erosionWidth, canvas.Erosion), won, rounds)
	}
}
