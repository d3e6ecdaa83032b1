package combat

import (
	"encoding/json"
	"strconv"

	"engage/combat/view"
)

// The snapshot JSON is a promise to scripts. It has types of its own, so that neither a view nor
// the save can change it by accident.
type snapshotJSON struct {
	System view.System `json:"system"`
	Title  string      `json:"title"`
	Scene  *string     `json:"scene"`
	Step   int         `json:"step"`
	Round  int         `json:"round"`
	Phase  view.Phase  `json:"phase"`
	Actor  *string     `json:"actor"`
	*awaitingJSON
	Combatants []combatantJSON `json:"combatants"`
	Learned    []string        `json:"learned,omitzero"`
	Terrain    []pieceJSON     `json:"terrain,omitempty"`
}

// A pieceJSON has the keys of an encounter file.
type pieceJSON struct {
	Wall   [][2]int `json:"wall,omitempty"`
	Door   [][2]int `json:"door,omitempty"`
	Window [][2]int `json:"window,omitempty"`
	Cover  *[2]int  `json:"cover,omitempty"`
	Radius int      `json:"radius,omitempty"`
	Name   string   `json:"name,omitempty"`
	Open   *bool    `json:"open,omitempty"`
	Locked bool     `json:"locked,omitempty"`
	Secret bool     `json:"secret,omitempty"`
}

type awaitingJSON struct {
	Awaiting *view.Awaiting `json:"awaiting"`
}

type combatantJSON struct {
	Name       string      `json:"name"`
	Side       view.Side   `json:"side"`
	State      view.State  `json:"state"`
	Turn       view.Turn   `json:"turn"`
	HP         *int        `json:"hp,omitempty"`
	MaxHP      *int        `json:"max_hp,omitempty"`
	Health     view.Health `json:"health,omitempty"` // in place of HP that the players do not know
	Initiative int         `json:"initiative"`
	At         *[2]int     `json:"at"`
	Facing     *[2]int     `json:"facing,omitempty"` // a place that it looks toward
	Height     int         `json:"height,omitempty"`
	Rough      bool        `json:"rough,omitempty"`
	*engagementJSON
	Statuses []string       `json:"statuses"`
	Counters map[string]int `json:"counters,omitzero"`
	*erosionJSON
	Wounds  *woundsJSON              `json:"wounds,omitempty"`
	Locates map[string]view.Location `json:"locates,omitzero"`
	Stats   map[string]int           `json:"stats,omitzero"`
	Absent  []string                 `json:"absent,omitempty"`
	Powers  []string                 `json:"powers,omitzero"`
	Card    bool                     `json:"card,omitempty"`
	Secret  bool                     `json:"secret,omitempty"`

	TotalExperience *int `json:"total_experience,omitempty"`
}

type engagementJSON struct {
	Engagement *string `json:"engagement"`
}

type erosionJSON struct {
	Erosion    int  `json:"erosion"`
	Lois       int  `json:"lois"`
	Titus      int  `json:"titus"`
	Experience *int `json:"experience,omitempty"`
	Lost       bool `json:"lost,omitempty"`
}

type woundsJSON struct {
	Bashing    int `json:"bashing"`
	Lethal     int `json:"lethal"`
	Aggravated int `json:"aggravated"`
}

// JSON returns the snapshot after n steps, as the GM or the players know it.
func (f *Fight) JSON(n int, players bool) ([]byte, error) {
	s, err := f.At(n)
	if err != nil {
		return nil, err
	}
	if !players {
		return json.Marshal(boardJSON(s, n))
	}
	public := 0
	for _, step := range f.journal.Steps()[:n+1] {
		if step.Mark.Counted {
			public++
		}
	}
	return json.Marshal(playersJSON(s.Players(), public))
}

func headingJSON(h view.Heading, step int) snapshotJSON {
	return snapshotJSON{
		System: h.System, Title: h.Title, Step: step, Round: h.Round, Phase: h.Phase, Actor: orNull(h.Actor), Scene: orNull(h.Scene),
		Combatants: []combatantJSON{}, Learned: learnedJSON(h.Leads), Terrain: terrainJSON(h.Terrain),
	}
}

// learnedJSON lists the tiers that have been reached. It is nil only where there are no leads.
func learnedJSON(leads []view.Lead) []string {
	if len(leads) == 0 {
		return nil
	}
	learned := []string{}
	for _, lead := range leads {
		for _, tier := range lead.Tiers {
			if tier.Reached {
				learned = append(learned, lead.Title+":"+strconv.Itoa(tier.Difficulty))
			}
		}
	}
	return learned
}

func terrainJSON(pieces []view.Piece) (out []pieceJSON) {
	for _, p := range pieces {
		one := pieceJSON{Name: p.Name, Radius: p.Radius, Locked: p.Locked, Secret: p.Secret}
		var corners [][2]int
		for _, c := range p.Corners {
			corners = append(corners, [2]int{c.X, c.Y})
		}
		switch p.Kind {
		case view.Wall:
			one.Wall = corners
		case view.Door:
			one.Door, one.Open = corners, &p.Open
		case view.Window:
			one.Window, one.Open = corners, &p.Open
		case view.Cover:
			one.Cover = &corners[0]
		}
		out = append(out, one)
	}
	return out
}

func playersJSON(p view.Players, step int) snapshotJSON {
	out := headingJSON(p.Heading, step)
	for _, figure := range p.Figures {
		out.Combatants = append(out.Combatants, figureJSON(p.System, figure))
	}
	return out
}

func boardJSON(s Snapshot, step int) snapshotJSON {
	b := s.Board()
	out := headingJSON(b.Heading, step)
	out.awaitingJSON = &awaitingJSON{orNull(b.Awaiting)}
	for _, c := range b.Combatants {
		one := figureJSON(b.System, c.Figure)
		one.Stats, one.Powers, one.Card, one.Secret = c.Stats, append([]string{}, c.Powers...), c.Card, c.Secret
		one.Absent = c.Absent
		if c.Erosion != nil && c.Erosion.Experience != nil {
			one.TotalExperience = totalExperience(s, c.ID)
		}
		if one.Stats == nil {
			one.Stats = map[string]int{}
		}
		if s.Game().Detection {
			one.Locates = locates(s, c.ID, b.Combatants)
		}
		out.Combatants = append(out.Combatants, one)
	}
	return out
}

func totalExperience(s Snapshot, pc view.ID) *int {
	for _, player := range s.Afterplay().Players {
		if player.ID == pc {
			return &player.Total
		}
	}
	return nil
}

func locates(s Snapshot, observer view.ID, targets []view.Combatant) map[string]view.Location {
	locations := map[string]view.Location{}
	for _, target := range targets {
		if sighting, ok := s.Sighting(observer, target.ID); ok {
			locations[target.Name] = sighting.Location
		}
	}
	return locations
}

func figureJSON(system view.System, f view.Figure) combatantJSON {
	c := combatantJSON{
		Name: f.Name, Side: f.Side, State: f.State, Turn: f.Turn, Health: f.Health, Initiative: f.Initiative,
		Rough: f.Rough, Statuses: []string{},
	}
	if f.HP != nil {
		c.HP, c.MaxHP, c.Health = &f.HP.Now, &f.HP.Max, ""
	}
	if f.At != nil {
		c.At, c.Height = &[2]int{f.At.X, f.At.Y}, f.Height
		if f.Facing != nil {
			c.Facing = &[2]int{f.At.X + f.Facing.X, f.At.Y + f.Facing.Y}
		}
	}
	if Game(system).Engagements {
		c.engagementJSON = &engagementJSON{orNull(f.Engagement)}
	}
	for _, status := range f.Statuses {
		if status.Code != "" {
			c.Statuses = append(c.Statuses, status.Code)
		}
	}
	if e := f.Erosion; e != nil {
		c.erosionJSON = &erosionJSON{e.Rate, e.Lois, e.Titus, e.Experience, e.Lost}
	}
	if f.HP != nil { // whoever may know the HP may know the counters
		c.Counters = map[string]int{}
		for _, counter := range f.Counters {
			c.Counters[counter.Name] = counter.Now
		}
	}
	if f.Wounds != nil {
		c.Wounds = new(woundsJSON(*f.Wounds))
	}
	return c
}

func orNull[T ~string](value T) *T {
	if value == "" {
		return nil
	}
	return &value
}

// PlayersJSON is Fight.JSON for the players, for a caller that follows a fight and so knows how many of
// its steps were Counted.
func (s Snapshot) PlayersJSON(counted int) []byte {
	data, _ := json.Marshal(playersJSON(s.Players(), counted)) // plain data
	return data
}
