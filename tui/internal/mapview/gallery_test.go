package mapview

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/text"
)

// at puts figures at a place. Each is a side's initial, a name and any states or statuses, as in
// "e:Sniper:flying". A letter ending in ! is blockaded.
func at(letter string, x, y int, specs ...string) (figures []view.Figure) {
	for _, spec := range specs {
		parts := strings.Split(spec, ":")
		f := view.Figure{
			Name: parts[1], Side: map[string]view.Side{"p": view.PC, "a": view.Ally, "e": view.Enemy}[parts[0]], State: view.Up,
			At: &view.Point{X: x, Y: y}, Engagement: strings.TrimSuffix(letter, "!"), Blockaded: strings.HasSuffix(letter, "!"), Notices: 12,
		}
		for _, word := range parts[2:] {
			switch word {
			case "down", "dead", "reserve":
				f.State = view.State(word)
			case "rough":
				f.Rough = true
			default:
				f.Statuses = append(f.Statuses, view.Status{Code: word})
			}
		}
		f.Engaged = letter != "" && f.Side.Opposes(view.PC) && specs[0][0] == 'p'
		figures = append(figures, f)
	}
	return figures
}

func picture(actor, selected string, sites ...[]view.Figure) Picture {
	s := Picture{Actor: actor, Selected: selected, Language: text.English}
	for _, figures := range sites {
		s.Figures = append(s.Figures, figures...)
	}
	return s
}

func inLine() Picture {
	return picture("Kaito", "Agent 2",
		at("A", 0, 0, "p:Rin", "p:Mei", "e:Latecomer:reserve"),
		at("B", 10, 0, "p:Kaito", "e:Agent 1:down", "e:Agent 2", "e:Agent 3", "e:Agent 4", "e:Agent 5"),
		at("C!", 25, 0, "p:Jun", "e:Warden"),
		at("D", 45, 0, "e:Sniper:flying", "e:Hound:stealth"))
}

func spread() Picture {
	return picture("Kaito", "Warden",
		at("A", 0, 0, "p:Rin", "p:Mei", "a:Driver:riding"),
		at("B", 12, 0, "p:Kaito", "e:Agent 1", "e:Agent 2", "e:Agent 3"),
		at("C", 20, 12, "e:Sniper:flying"),
		at("D!", 30, -2, "p:Jun", "e:Warden"),
		at("E", 42, -9, "e:Hound 1", "e:Hound 2:dead"))
}

func infiltration() Picture {
	s := picture("Lin", "Guard 1",
		at("", 0, 0, "p:Lin:sneaking"), at("", 3, -4, "p:Old Chen", "a:Dog"), at("", 18, 2, "e:Guard 1"),
		at("", 26, -6, "e:Guard 2:down"), at("", 40, 6, "e:Stalker:rough"), at("", 12, 10, "e:Camera"))
	s.Ring = true
	return s
}

func crowd(n, places, span int, lettered bool) Picture {
	s, random := picture("Agent 1", "Agent 2"), rand.New(rand.NewPCG(1, 2))
	for place := range places {
		letter, x, y := "", random.IntN(span), random.IntN(span/2)
		if lettered {
			letter = strings.Repeat(string(rune('A'+place%26)), 1+min(1, place/26))
		}
		for i := place; i < n; i += places {
			s.Figures = append(s.Figures, at(letter, x, y, fmt.Sprintf("%c:Agent %d", "epe"[i%3], i+1))...)
		}
	}
	return s
}

func (s Picture) moving(m Move) Picture { s.Move = &m; return s }

func (s Picture) seenBy(c Camera) Picture { s.Camera = c; return s }

func xy(x, y int) view.Point { return view.Point{X: x, Y: y} }

// volley is a step in which Rin moves, Jun hits two, and Kaito is missed by a neighbour.
func volley() Picture {
	s := inLine()
	s.Selected, s.Trace = "", view.Trace{
		Trails: []view.Trail{{Who: "Rin", Way: []view.Point{xy(-8, 0), {}}}},
		Aims: []view.Aim{
			{By: "Jun", Target: "Sniper", To: xy(45, 0), Hostile: true}, {By: "Jun", Target: "Hound", To: xy(45, 0), Hostile: true},
			{By: "Agent 2", Target: "Kaito", To: xy(10, 0), Hostile: true},
		},
		Areas: []view.Area{{Centre: xy(45, 0)}},
		Blows: []view.Blow{
			{Who: "Sniper", Kind: view.Harm, Label: view.Text("−12")}, {Who: "Hound", Kind: view.Harm, Label: view.Text("−9")},
			{Who: "Kaito", Kind: view.Miss, Label: view.Say("map.miss")}, {Who: "Agent 5", Kind: view.Healing, Label: view.Text("+3")},
		},
	}
	return s
}

// blast is a step in which Lin comes round a wall, and a part of her power is stopped by another.
func blast() Picture {
	s := picture("Lin", "", at("", 0, 0, "p:Lin"), at("", 22, 4, "e:Guard"), at("", 29, 0, "e:Hound"))
	s.Terrain = []view.Piece{
		{Kind: view.Wall, Corners: []view.Point{xy(-4, -6), xy(-4, 5)}}, {Kind: view.Wall, Corners: []view.Point{xy(27, -6), xy(27, 8)}},
	}
	s.Trace = view.Trace{
		Trails: []view.Trail{{Who: "Lin", Way: []view.Point{xy(-10, 0), xy(-4, 5), {}}}},
		Aims:   []view.Aim{{By: "Lin", To: xy(24, 0), Hostile: true}},
		Areas:  []view.Area{{Centre: xy(24, 0), Radius: 6}},
		Blows:  []view.Blow{{Who: "Guard", Kind: view.Harm, Label: view.Text("−4")}},
	}
	return s
}

func gallery() map[string]Picture {
	japanese := picture("黒崎カイト", "凛",
		at("A", 0, 20, "p:凛", "e:"+strings.Repeat("長い名前", 50)), at("B", 0, 0, "p:黒崎カイト:flying"), at("C", 1000000, 0, "e:狙撃手"))
	japanese.Language = text.Japanese
	mover := inLine()
	mover.Actor, mover.Selected = "Rin", "Rin"
	return map[string]Picture{
		"line": inLine(), "spread": spread(), "japanese": japanese, "tokens": infiltration(),
		"plan": depot(), "plan-move": depotMove(), "trace-boxes": volley(), "trace-plan": blast(),
		"duel":         picture("Rin", "Rin", at("A", 0, 0, "p:Rin"), at("B", 5, 0, "e:Warden")),
		"column":       picture("Rin", "Rin", at("A", 0, 0, "p:Rin", "p:Mei"), at("B", 0, 10, "e:Warden"), at("C", 0, 30, "e:Sniper")),
		"sixty":        crowd(60, 9, 60, true),
		"horde":        crowd(500, 500, 400, true),
		"zoomed":       spread().seenBy(Camera{Zoom: 2}),
		"move-stopped": mover.moving(Move{Cursor: xy(18, 0), Reach: 20, Path: []view.Point{{}, xy(10, 0)}}),
		"move-onto":    spread().moving(Move{From: xy(12, 0), Cursor: xy(20, 12), Reach: 16, Path: []view.Point{xy(12, 0), xy(20, 12)}}),
		"move-tokens":  infiltration().moving(Move{Cursor: xy(11, -5), Reach: 15, Path: []view.Point{{}, xy(8, 2), xy(11, -5)}}),
	}
}
