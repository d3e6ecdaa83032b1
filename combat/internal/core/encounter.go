package core

import (
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// EncounterFields are the top-level keys of an encounter file.
var EncounterFields = schema.Fields[Draft]{
	schema.Passed[Draft]("system"),
	schema.Passed[Draft]("title"),
	schema.Passed[Draft]("options"),
	schema.Passed[Draft]("library"),
	schema.Passed[Draft]("powers"),
	schema.Passed[Draft]("terrain"),
	schema.Passed[Draft]("combatants"),
	schema.Passed[Draft]("leads"),
	schema.Passed[Draft]("scenes"),
}

// Open builds the opening state of an encounter file, and reports all of its faults to r.
// If party is not nil, its PCs come along as they ended that fight.
func Open(game *Game, r *schema.Reader, root *doc.Node, setup Setup, party *State) *State {
	d := (&State{Game: game, Setup: &setup, Flow: game.NewFlow()}).Draft()
	d.Quiet = true
	EncounterFields.Read(r, root, d)
	if title := root.Get("title"); !title.IsEmpty() {
		d.EditSetup().Title = schema.Name().Read(r, title)
	}
	d.SetTerrain(game.readTerrain(r, root.Get("terrain")))
	if options := root.Get("options"); !options.IsEmpty() {
		game.Options.Read(r, options, d)
	}
	entries := d.readEntries(r, slices.Concat(schema.Items(root.Get("combatants")), d.readScenes(r, root)))
	if game.Terrain && mentionsTerrain(root) {
		game.Map.Opened(d)
	}
	if party != nil {
		entries = d.carryParty(r, root, party, entries)
	}
	if d.HasScenes() {
		d.clearStage(entries)
		if d.Terrain != nil {
			r.Warn(root.Get("terrain"), view.Say("terrain.outside_scenes"))
		}
	}
	d.readLeads(r, root)
	d.readLineups(r, root, entries, d.enrol(r, entries))
	d.settle()
	d.survey()
	d.LogSightings()
	return d.Commit()
}

// An entry is a combatant that has been read but is not in the fight yet.
type entry struct {
	Unit
	block *doc.Node
}

// readEntries reads stat blocks, numbers those with a count, and checks that every name is new.
func (d *Draft) readEntries(r *schema.Reader, blocks []*doc.Node) []entry {
	taken := make(map[string]bool, len(d.Units)+len(blocks))
	for _, u := range d.Units {
		taken[words.Fold(u.Name())] = true
	}
	var entries []entry
	for _, block := range blocks {
		u, count := d.readBlock(r, block)
		if len(d.Units)+len(entries)+max(count, 1) > MaxUnits {
			r.Fault(block, "limit.combatants", view.Number(MaxUnits))
			return entries
		}
		number := d.numbering(u.Name()).Number
		if d.reusesNumbers {
			number = 0
		}
		for range max(count, 1) {
			one := Unit{Sheet: u.Sheet.Clone(), Condition: u.Condition.Clone()}
			sheet := one.Sheet.Common()
			if count > 0 {
				sheet.Group = u.Name()
				sheet.Name, number = nextName(u.Name(), number, taken)
			}
			if taken[words.Fold(sheet.Name)] && sheet.Name != nameless {
				r.Fault(block, "name.taken", view.Text(sheet.Name))
			}
			taken[words.Fold(sheet.Name)] = true
			entries = append(entries, entry{one, block})
		}
	}
	return entries
}

// enemyDistance is where an enemy stands unless its stat block says otherwise.
const enemyDistance = 10

// nameless stands in for a missing name while a file's other faults are found.
const nameless = "\x00"

func (d *Draft) readBlock(r *schema.Reader, block *doc.Node) (u Unit, count int) {
	u = d.Game.NewUnit()
	u.Sheet.Common().Side = view.Enemy
	*u.Condition.Common() = Condition{State: view.Up, Turn: view.Ready}
	d.Game.Fields.Read(r, block, &u)
	if u.Name() == "" {
		u.Sheet.Common().Name = nameless
		if block.Kind == doc.Map {
			r.Fault(block, "file.no_name")
		}
	}
	if block.Get("at").IsEmpty() && u.Side() == view.Enemy {
		u.Condition.Common().At.X = enemyDistance
	}
	awaitScene(block, u)
	d.checkScene(r, block, u.Sheet.Common().Scene)
	if n := block.Get("count"); !n.IsEmpty() {
		count = schema.Int(1).Read(r, n)
	}
	if n := block.Get("sheet"); !n.IsEmpty() {
		r.Fault(n, "file.sheet_here")
	}
	d.Game.Check(r, d.Game, block, u)
	return u, count
}

// enrol puts entries into the fight. Statuses come last, since one may name a later combatant.
func (d *Draft) enrol(r *schema.Reader, entries []entry) []view.ID {
	ids := make([]view.ID, len(entries))
	for i, e := range entries {
		e.Condition.Common().Unmet = e.Side() == view.Enemy && d.Game.Detection
		ids[i] = d.insert(e.Unit)
	}
	for i, e := range entries {
		if n := e.block.Get("statuses"); !n.IsEmpty() {
			for _, status := range d.readStatuses(r, n) {
				d.PutStatus(ids[i], status)
			}
			d.keepInnate(ids[i])
		}
	}
	if len(r.Problems) > 0 {
		d.Units = d.base.Units // take them out again: the games assume that every combatant is valid
		return nil
	}
	for i, e := range entries {
		if i == 0 || e.block != entries[i-1].block { // mooks share a block
			d.doubt(r, e.block, d.Unit(ids[i]))
		}
	}
	d.logWarnings(r)
	for _, id := range ids {
		d.meetIfLocated(id)
	}
	d.numberForPlayers()
	for _, id := range ids {
		d.Game.Edited(d, id, Unit{})
	}
	return ids
}

// logWarnings tells the GM of the doubts about a stat block that a command gave.
func (d *Draft) logWarnings(r *schema.Reader) {
	for _, warning := range r.Warnings {
		d.LogBoth(warning.Message, view.Message{})
	}
}

func (s *State) readStatuses(r *schema.Reader, n *doc.Node) []Status {
	var statuses []Status
	for _, text := range StatusTexts(n) {
		status, subject, complaint := s.Game.ParseListed(text.Text)
		if complaint.IsZero() {
			status, complaint = s.aim(status, subject)
			// A label that cannot be given as a status here is a marker, so that a stored file still opens.
			if marker, _, _ := s.Game.ParseStatus(text.Text, true); marker.Marker && !complaint.IsZero() {
				r.Tolerate(text, complaint, view.Say("doc.only_a_marker", view.Text(text.Text)))
				status, complaint = marker, view.Message{}
			}
		}
		r.FaultOn(text, complaint)
		statuses = append(statuses, status)
	}
	return statuses
}

// StatusTexts returns a list of statuses as text, also where YAML took "taint: 2" for a map.
func StatusTexts(n *doc.Node) []*doc.Node {
	var texts []*doc.Node
	for _, item := range schema.Items(n) {
		if item.Kind != doc.Map {
			texts = append(texts, item)
			continue
		}
		for _, pair := range item.Items {
			texts = append(texts, &doc.Node{Line: pair.Line, Text: pair.Key + ":" + pair.Text})
		}
	}
	return texts
}

// carryParty carries the PCs of an earlier fight over. One whom the file lists too takes that place.
func (d *Draft) carryParty(r *schema.Reader, root *doc.Node, party *State, entries []entry) []entry {
	for _, pc := range party.Units {
		if pc.Side() != view.PC || pc.Sheet.Common().Summoned {
			continue
		}
		carried := entry{Unit{Sheet: pc.Sheet.Clone(), Condition: d.Game.Scenes.Carry(pc)}, doc.NewMap()}
		c := carried.Condition.Common()
		c.Turn, c.At, c.Mods, c.Offstage, c.Investigated = view.Ready, view.Point{}, nil, false, false
		carried.Sheet.Common().Scene, carried.Sheet.Common().Home = "", nil
		c.Statuses = lasting(c.Statuses)
		if !c.Present() {
			c.State = view.Up
		}
		i := slices.IndexFunc(entries, func(e entry) bool { return words.Same(e.Name(), pc.Name()) })
		if i < 0 {
			entries = append(entries, carried)
			continue
		}
		listed := entries[i].Condition.Common()
		c.At = listed.At
		if entries[i].block.Get("at").IsEmpty() {
			c.At = view.Point{}
		}
		if listed.State == view.Reserve && c.State != view.Dead {
			c.State = view.Reserve
		}
		if d.Game.Terrain {
			d.Game.Map.CopyStance(carried.Unit, entries[i].Unit)
		}
		entries[i] = carried
	}
	if len(entries) > MaxUnits {
		r.Fault(root, "limit.combatants", view.Number(MaxUnits))
	}
	return entries
}

// doubt looks at a stat block beside the rest of the fight.
func (s *State) doubt(r *schema.Reader, block *doc.Node, u Unit) {
	s.checkScene(r, block, u.Sheet.Common().Scene)
	s.Game.Doubt(r, s, block, u)
}
