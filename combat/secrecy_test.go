package combat_test

import (
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"engage/combat"
	"engage/combat/view"
)

// A plot is an encounter with blanks for what the players cannot know: Ogre's HP, the enemies' spare
// powers, Shade's place and condition, what the leads still hold, and whoever else is hidden.
type plot struct {
	system      view.System
	cast, spare []string
	terrain     string
	rooms       []string // more terrain, which the players never get to see; a twin has one of them
	hidden      string
	unmet       []string // fields with which an enemy at y = 300 is never located, though it is no secret
	opener      string
	lines       []string // with @ for one whom the players know of and can see, and # for a number
	schemes     []string // edits that are none of the players' business
}

var plots = map[string]plot{
	"dx3": {
		system: view.DX3,
		cast: []string{
			"{name: Aoi, side: pc, body: 3, initiative: 8, lois: 3, weapons: [{name: Gun, attack: 2, range: 90}]}",
			"{name: Ren, side: pc, at: -5, initiative: 4, statuses: [taint:1]}",
			"{name: Ogre, body: 2, initiative: 6, max_hp: MAX, hp: NOW, powers: [{name: Roar, timing: minor}, SPARE], note: NOTE}",
			"{name: Mook, count: 2, at: 14, body: 1, max_hp: 6, initiative: 2, powers: [SPARE]}",
			"{name: Shade, at: FAR, body: 1, initiative: 5, max_hp: 20, hp: 9, statuses: [stealth]}",
		},
		spare: []string{
			"{name: Haste, timing: initiative, extra_turn: true}", "{name: Again, timing: auto, revive: 9}", "{name: Ray, timing: major, attack: 9}",
		},
		hidden:  "body: 1, initiative: #",
		opener:  "next",
		lines:   []string{"attack @", "! attack @", "move toward @", "wait", "guard", "Aoi: investigate Tracks = #", "hurt @ #", "status @ +dazed", "mod @ dice -1 until round", "place @ #"},
		schemes: []string{"status Shade +dazed", "status Shade +rigor until round", "heal Shade 9", "hurt Shade 0"},
	},
	"horror": {
		system: view.Horror,
		cast: []string{
			"{name: Aoi, side: pc, skills: {firearms: 3, investigation: 1}, weapons: [{name: Gun, damage: 2, range: 90}]}",
			"{name: Ren, side: pc, at: -5}",
			"{name: Ogre, strength: 3, health: MAX, hp: NOW, powers: [{name: Roar}, SPARE], note: NOTE}",
			"{name: Mook, count: 2, at: 14, skills: {brawl: 1}}",
			"{name: Shade, at: FAR, health: 30, skills: {stealth: 3}, sneaking: true}",
		},
		spare:   []string{"{name: Hex, dice: 6}", "{name: Nova, dice: 3, radius: 9}"},
		hidden:  "dexterity: #",
		opener:  "fight",
		lines:   []string{"attack @", "! attack @", "move toward @", "defend", "Aoi: investigate Tracks = #", "status @ +blind until turn", "hurt @ # aggravated", "status @ +deaf", "mod @ dice -1 until round", "place @ #"},
		schemes: []string{"status Shade +deaf", "status Shade +blind until round", "hurt Shade 1", "heal Shade 1"},
	},
	// Shade does not sneak here: only a long wall hides it. The other keeps the hidden from seeing Ren, which
	// would rightly stop a sneak (4.1). Ogre and the mooks come and go behind the gate.
	"horror with walls": {
		system: view.Horror,
		terrain: `
- {wall: [[-900, -200], [900, -200]]}
- {wall: [[-900, 200], [900, 200]]}
- {wall: [[7, -30], [7, -1]]}
- {door: [[7, -1], [7, 1]], name: Gate, open: true}
- {wall: [[7, 1], [7, 30]]}
- {cover: [-5, 0], radius: 2, name: Reeds}`,
		// They all look like one plain wall at x = -20.
		rooms: []string{`
- {wall: [[-20, -200], [-20, 200]]}`, `
- {wall: [[-20, -200], [-20, 200]]}
- {door: [[-20, 2], [-20, 4]], name: Bookcase, secret: true}
- {wall: [[-20, 0], [-20, 9], [-30, 9], [-30, 0], [-20, 0]], name: Crypt}
- {door: [[-30, 2], [-30, 4]], name: Vault, locked: true}
- {cover: [-25, 5], radius: 1, name: Coffin}`, `
- {wall: [[-20, -200], [-20, -3]]}
- {door: [[-20, -3], [-20, -1]], name: Bookcase, secret: true, locked: true}
- {wall: [[-20, -1], [-20, 200]]}
- {window: [[-40, 2], [-40, 4]], name: Vault}`,
		},
		cast: []string{
			"{name: Aoi, side: pc, facing: 9, skills: {firearms: 3, stealth: 2}, weapons: [{name: Gun, damage: 2, range: 90}], powers: [{name: Flare, dice: 3, radius: 6}]}",
			"{name: Ren, side: pc, at: -5, sneaking: true}",
			"{name: Ogre, facing: 20, height: 1, strength: 3, health: MAX, hp: NOW, statuses: [deaf], powers: [{name: Roar, dice: 2, radius: SIZE}, SPARE], note: NOTE}",
			"{name: Mook, count: 2, at: 14, facing: [14, 9], skills: {brawl: 1}, statuses: [deaf]}",
			"{name: Shade, at: FAR, facing: [0, 0], health: 30, skills: {stealth: 3}}",
		},
		spare:  []string{"{name: Hex, dice: 6}", "{name: Nova, dice: 3, radius: 9}"},
		hidden: "dexterity: #, facing: [0, 0]",
		unmet:  []string{"secret: false", "sneaking: true", "secret: false"},
		opener: "next",
		lines: []string{
			"fight", "attack @", "! attack @", "cast Flare at #", "Aoi: move #,3", "Ogre: move #,-4", "Ren: sneak", "hurt @ #", "status @ +blind until turn",
			"place @ #,5", "door Gate open", "door Gate shut", "face @ 3,#", "face @ off", "set @ height #", "terrain wall 3,# 5,#", "terrain cover #,0 radius 2",
			"Aoi: move -1#,#", "! Aoi: attack at -25,#", "! Ogre: cast Roar at 90,#",
		},
		schemes: []string{
			"hurt Shade 1", "status Shade +deaf", "face Shade 500,-300", "face Shade off", "set Shade height 4", "expose Aoi to Shade", "obscure Ren from Shade",
			"door Vault break", "door Vault shut", "door Bookcase lock", "door Bookcase unlock", "terrain wall -50,0 -50,9", "terrain remove Coffin",
		},
	},
}

// TestTwinFightsLookAlike plays the same things in two fights that differ only in secrets.
// However many steps each takes, the players must see the same things, and get the same answers to
// whatever they ask.
func TestTwinFightsLookAlike(t *testing.T) {
	checkTimes(t, 6)
	for name, plot := range plots {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rapid.Check(t, func(t *rapid.T) {
				var twins [2]*twin
				for i := range twins {
					twins[i] = newTwin(t, plot, player{Rand: seeded(rapid.Uint64().Draw(t, "secrets") + uint64(i))})
				}
				table := player{Rand: seeded(rapid.Uint64().Draw(t, "seed"))}
				for n := range 60 {
					line := anyOf(table, "next", anyOf(table, plot.lines...))
					if n == 0 {
						line = plot.opener
					}
					line, target := strings.ReplaceAll(line, "#", fmt.Sprint(1+table.IntN(9))), table.IntN(5)
					for _, one := range twins {
						one.play(line, target, n)
					}
					if diff := cmp.Diff(twins[0].sights, twins[1].sights); diff != "" {
						t.Fatalf("after %s the players can tell them apart:\n%s", line, diff)
					}
					seed := table.Uint64()
					a, b := inquire(t, twins[0].fight.Now(), seed), inquire(t, twins[1].fight.Now(), seed)
					if !reflect.DeepEqual(a, b) {
						t.Fatalf("after %s the players get different answers:\n%s", line, cmp.Diff(a, b))
					}
				}
			})
		})
	}
}

type twin struct {
	*rapid.T
	player
	fight   *combat.Fight
	schemes []string
	sights  []sight // the last before this line, and each different one since
}

func newTwin(t *rapid.T, plot plot, p player) *twin {
	cast := slices.Clone(plot.cast)
	for i := range p.IntN(4) {
		block := fmt.Sprintf("{%s, %s, at: [%d, 300], %s}", anyOf(p, "name: Mook, count: 1", fmt.Sprint("name: Lurker", i)),
			anyOf(p, append([]string{"secret: true", "secret: true", "reserve: true"}, plot.unmet...)...), 9*i-30, strings.ReplaceAll(plot.hidden, "#", fmt.Sprint(p.IntN(12))))
		cast = slices.Insert(cast, p.IntN(len(cast)+1), block)
	}
	file := strings.NewReplacer(
		"MAX", fmt.Sprint(2000+p.IntN(99)), "NOW", fmt.Sprint(1200+p.IntN(99)), "SPARE", anyOf(p, plot.spare...),
		"SIZE", fmt.Sprint(1+p.IntN(9)), "NOTE", anyOf(p, "afraid", "a traitor"), "FAR", fmt.Sprintf("[%d, -300]", p.IntN(99)-50),
	).Replace("system: " + string(plot.system) + "\ncombatants:\n- " + strings.Join(cast, "\n- "))
	file += fmt.Sprintf("\nleads:\n- {title: Tracks, skills: perception, required: %t, tiers: {1: Fresh., 900: %s}}\n- {title: %s, after: 'Tracks:900', tiers: {%d: Empty.}}",
		p.IntN(2) == 0, anyOf(p, "North.", "South."), anyOf(p, "Den", "Nest"), 1+p.IntN(9))
	if plot.terrain != "" {
		file += "\nterrain:" + plot.terrain + anyOf(p, plot.rooms...)
	}
	t.Log(file)
	e, err := combat.Read([]byte(file), combat.Options{Seed: p.Uint64()})
	if err != nil {
		t.Fatal(err)
	}
	tw := &twin{T: t, player: p, fight: combat.Start(e.Opening), schemes: plot.schemes}
	// The players know of Shade, though they never locate it.
	if _, err := tryLine(tw.fight, "reveal Shade"); err != nil {
		t.Fatal(err)
	}
	tw.look(nil)
	return tw
}

func isHidden(c view.Combatant) bool { return c.Secret || c.Unmet || c.State == view.Reserve }

// play does what the table does, and then whatever happens unseen until the players are waited for again.
func (tw *twin) play(line string, target, n int) {
	known := slices.DeleteFunc(tw.fight.Now().Board().Combatants, isHidden)
	if tw.fight.Now().Board().Actor == "Shade" {
		line = "next" // anything else would give it away
	}
	tw.sights = tw.sights[len(tw.sights)-1:]
	line = strings.ReplaceAll(line, "@", combat.Quote(known[target].Name))
	for line != "" {
		tw.do(line, n)
		tw.scheme()
		line = tw.unseenStep()
	}
}

// unseenStep returns the command that gets past what the players do not know is waited for, if anything.
func (tw *twin) unseenStep() string {
	now := tw.fight.Now()
	b := now.Board()
	for _, c := range b.Combatants {
		stay := combat.Quote(c.Name) + ": stay"
		if cmd, err := combat.Parse(stay); err == nil && b.Awaiting == view.AwaitRevive && c.Side == view.Enemy && now.Preview(cmd).Refusal == nil {
			return stay
		}
		if c.Name == b.Actor && isHidden(c) && b.Awaiting == "" {
			return "next"
		}
	}
	if b.Phase == view.InitiativePhase && b.Actor == "" && b.Awaiting == "" {
		return "next"
	}
	return ""
}

// scheme may make an edit that is none of the players' business.
func (tw *twin) scheme() {
	lines := []string{"note they suspect nothing", "status Ogre +cursed", "mod Ogre armor 0", fmt.Sprintf("place Shade %d,-300", tw.IntN(99))}
	lines = append(lines, tw.schemes...)
	for _, c := range tw.fight.Now().Board().Combatants {
		if name := combat.Quote(c.Name); isHidden(c) {
			lines = append(lines, "hurt "+name+" 1", "mod "+name+" initiative 3", "remove "+name)
		}
	}
	if tw.oneIn(4) {
		tw.do(anyOf(tw.player, lines...), 0)
	}
}

// do gives the rolls of step n, which depend on who rolls only by the name that the players know.
func (tw *twin) do(line string, n int) {
	line = withTotals(tw.fight.Now(), line, func(r view.Roll) int {
		h := fnv.New32()
		_, _ = fmt.Fprint(h, strings.TrimRight(r.Who, " 0123456789"), n) // a hash takes every write
		return 1 + int(h.Sum32()%10)
	})
	log, err := tryLine(tw.fight, line)
	tw.Logf("%p %s: %v", tw, line, err)
	held := tw.sights[len(tw.sights)-1]
	tw.look(log)
	if known := tw.fight.Now().Known(); reflect.DeepEqual(held, tw.sights[len(tw.sights)-1]) && known.Board().Actor != held.View.Actor {
		tw.Fatalf("after %s the known fight has moved on to %s, but the players' view has not", line, known.Board().Actor)
	}
}

type sight struct {
	View   view.Players
	Log    []string
	JSON   string
	Nudges []view.Nudge
	Trace  view.Trace
}

// look notes what the players have after a step, if it is new to them.
func (tw *twin) look(log []view.Entry) {
	data, err := tw.fight.JSON(tw.fight.Len(), true)
	if err != nil {
		tw.Fatal(err)
	}
	s := sight{tw.fight.Now().Players(), told(log), string(data), tw.fight.Now().Nudges(), view.Trace{}}
	if n := len(tw.sights); n == 0 || len(s.Log) > 0 || s.JSON != tw.sights[n-1].JSON || !reflect.DeepEqual(s.View, tw.sights[n-1].View) ||
		!reflect.DeepEqual(s.Nudges, tw.sights[n-1].Nudges) {
		if s.Trace, err = tw.fight.Trace(tw.fight.Len(), true); err != nil {
			tw.Fatal(err)
		}
		tw.sights = append(tw.sights, s)
	}
}

// told returns the players' lines of a log.
func told(log []view.Entry) (lines []string) {
	for _, e := range log {
		if e.ShownTo(true) {
			lines = append(lines, strings.TrimSpace(fmt.Sprint(e.Message, " ", e.Event)))
		}
	}
	return lines
}
