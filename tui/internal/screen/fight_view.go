package screen

import (
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
	"engage/tui/internal/tray"
	"engage/tui/internal/ui"
)

// A fightView is the fight at one revision, and what the GM is looking at. Nothing that it refers to
// ever changes, so a dialog may keep a copy.
type fightView struct {
	*fightState
	selected view.ID
	target   view.ID // the column of the detection grid
	camera   mapview.Camera
	eyes     bool // the map shows what the selected one perceives
	tray     tray.Tray
	audience audience
	idled    []string // the PCs whose whole turns Enter has passed, since any other key
}

// A fightState is what is worked out once for each revision.
type fightState struct {
	host.Moment
	board     view.Board
	viewpoint pane.Viewpoint
	prompt    view.Prompt
	offers    []offer // one for each of the prompt's options
}

// An offer is an option of the prompt. If it has a line, that is parsed and previewed here, once.
type offer struct {
	view.Option
	command combat.Command
	err     error        // from parsing
	preview view.Preview // empty for an option that everyone takes
	byDice  []offer      // one for each of ByDice
}

func newFightState(now host.Moment) *fightState {
	s := &fightState{Moment: now, board: now.Snapshot.Board(), prompt: now.Snapshot.Prompt()}
	s.viewpoint = pane.ForGM(s.board)
	s.offers = make([]offer, len(s.prompt.Options))
	for i, option := range s.prompt.Options {
		s.offers[i] = offerOf(option)
		if o := &s.offers[i]; o.Line != "" && o.err == nil && !o.All {
			o.preview = now.Snapshot.Preview(o.command)
		}
		for _, each := range option.ByDice {
			way := offerOf(each)
			way.preview = s.preview(each.Line)
			s.offers[i].byDice = append(s.offers[i].byDice, way)
		}
	}
	return s
}

func offerOf(option view.Option) offer {
	o := offer{Option: option}
	if option.Line != "" {
		o.command, o.err = combat.Parse(option.Line)
	}
	return o
}

// bindingName returns the name of the offer's row in the key table.
func (o offer) bindingName() string {
	if o.All {
		return allPrefix + o.Verb
	}
	return o.Verb
}

// preview is for a line that is only being considered. One that cannot be parsed has an empty preview.
func (s *fightState) preview(line string) view.Preview {
	cmd, err := combat.Parse(line)
	if err != nil {
		return view.Preview{}
	}
	return s.Snapshot.Preview(cmd)
}

// nextRolls returns the rolls of the step that Enter stands for.
func (s *fightState) nextRolls() []view.Roll {
	if len(s.offers) == 0 {
		return nil
	}
	return s.offers[0].preview.Rolls
}

// index returns a combatant's place on the board, or -1.
func (s *fightState) index(id view.ID) int {
	return slices.IndexFunc(s.board.Combatants, func(c view.Combatant) bool { return c.ID == id })
}

// awaited returns whom the prompt waits for, or else the scene player, or the first in the turn order or the cast.
func (s *fightState) awaited() view.ID {
	if player := s.scenePlayer(); s.prompt.Who == 0 && player != 0 && s.betweenFights() {
		return player
	}
	if s.prompt.Who == 0 && len(s.board.Order) > 0 {
		return s.board.Combatants[s.board.Order[0]].ID
	}
	if s.prompt.Who == 0 && s.betweenFights() {
		if listed := s.selectionOrder(); len(listed) > 0 {
			return s.board.Combatants[listed[0]].ID
		}
	}
	return s.prompt.Who
}

// figure returns the selected combatant, or nil.
func (v fightView) figure() *view.Figure {
	if i := v.index(v.selected); i >= 0 {
		return &v.viewpoint.Figures[i]
	}
	return nil
}

// neighbour returns who is this many places after the selected one in the turn order.
func (v fightView) neighbour(by int) view.ID {
	order := v.board.Order
	if v.betweenFights() {
		order = v.selectionOrder()
	}
	if len(order) == 0 {
		return v.selected
	}
	at := slices.Index(order, v.index(v.selected))
	return v.board.Combatants[order[(at+by+len(order))%len(order)]].ID
}

// mapPicture returns the map's title and what is on it.
func mapPicture(e ui.Env) (string, mapview.Picture) {
	v, title := fightOf(e), e.T("pane.map")
	picture := mapview.Picture{Figures: v.viewpoint.Figures, Terrain: v.board.Terrain, Actor: v.viewpoint.Actor, Ring: gameOf(e).Detection, Camera: v.camera}
	if selected := v.figure(); selected != nil {
		picture.Selected, picture.Sight = selected.Name, v.sightOf(v.selected)
		if v.eyes {
			title, picture.Figures = e.T("screen.eyes_of", view.Name(selected.Name)), v.Snapshot.Eyes(v.selected)
		}
	}
	return title, picture
}

// pointedAt returns the combatant under the pointer.
func (v fightView) pointedAt(at ui.Pointer) (view.Combatant, bool) {
	i := slices.IndexFunc(v.board.Combatants, func(c view.Combatant) bool { return c.Name == at.Name })
	if i < 0 || at.Kind != canvas.CombatantSpot && at.Kind != canvas.PairSpot {
		return view.Combatant{}, false
	}
	return v.board.Combatants[i], true
}

// selectAt selects the combatant, or the pair of the detection grid, that is under the pointer.
func (v fightView) selectAt(at ui.Pointer) ui.Action {
	c, ok := v.pointedAt(at)
	switch {
	case !ok:
		return nil
	case at.Kind == canvas.PairSpot && at.X < len(v.board.Combatants):
		return selectPair(c.ID, v.board.Combatants[at.X].ID)
	}
	return selectPair(c.ID, v.target)
}
