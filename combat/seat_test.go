package combat_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// yard has a hidden Mook 1, so the players know Mook 2 as Mook 1.
const yard = `
system: dx3
combatants:
- {name: Aoi, side: pc, body: 3, initiative: 9, lois: [Mother, Ren], weapons: [{name: Gun, attack: 2, range: 90}],
   powers: [{name: Nova, timing: major, attack: 1, target: 2, range: 90}]}
- {name: Ren, side: pc, body: 2, initiative: 7, lois: 1}
- {name: Rin, side: pc, initiative: 6}
- {name: Mook, count: 1, secret: true, at: 30, body: 1, initiative: 1}
- {name: Mook, count: 1, at: 10, body: 1, initiative: 1, max_hp: 50}
- {name: Ogre, at: 20, body: 2, initiative: 2, max_hp: 50, powers: [{name: Quake, timing: major, attack: 1, target: 2, range: 90}]}
- {name: Shade, at: 44, body: 1, initiative: 1, statuses: [stealth]}
- {name: Lurker, secret: true, at: 40, body: 1, initiative: 1}
`

const attic = `
system: horror
combatants:
- {name: Aoi, side: pc, skills: {firearms: 3, stealth: 2, investigation: 2}, weapons: [{name: Gun, damage: 2, range: 90}],
   powers: [{name: Flare, dice: 3, radius: 2}]}
- {name: Ren, side: pc, at: -5, skills: {brawl: 1}}
- {name: Rin, side: pc, at: -9, health: 5}
- {name: Ogre, at: 7, strength: 3, health: 40}
- {name: Lurker, secret: true, at: 300, skills: {stealth: 3}, sneaking: true}
`

const (
	denied   = "not the seat's"
	forTheGM = "for the GM: "
)

func seatOf(tb testing.TB, s combat.Snapshot, name string) combat.Seat {
	tb.Helper()
	for _, c := range s.Board().Combatants {
		if seat, ok := s.Seat(c.ID); ok && c.Name == name {
			return seat
		}
	}
	tb.Fatalf("%s has no seat", name)
	return combat.Seat{}
}

// verdict words what becomes of a line: the GM's command, or the key of its refusal.
func verdict(seat combat.Seat, line string) string {
	cmd, err := seat.Command(line)
	refusal, refused := errors.AsType[*view.Refusal](err)
	switch {
	case refused:
		return refusal.Message.Text
	case errors.Is(err, combat.ErrNotTheSeats):
		return denied
	case errors.Is(err, combat.ErrForTheGM):
		return forTheGM + cmd.String()
	}
	return cmd.String()
}

func optionsOf(options []view.Option) string {
	verbs := make([]string, len(options))
	for i, o := range options {
		verbs[i] = o.Verb
	}
	return strings.Join(verbs, " ")
}

// TestSeatsVerbs lists every verb that a seat may ever use. Any other is denied, however it is asked for.
func TestSeatsVerbs(t *testing.T) {
	for file, want := range map[string]string{
		yard: "next wait pass pick enter attack use move dash disengage flee recover equip unequip geneshift hide search finish mount board " +
			"dismount dodge guard counter take damage apply cover score reduce resurrect revive stay titus lois impulse check pay backtrack",
		attic: "next initiative attack cast move open shut sneak unsneak cloak search listen smell defend charge allout burst grapple escape release " +
			"aim parry delay drop stand aid spend willpower check save",
	} {
		s := played(t, file)
		seat := seatOf(t, s, "Aoi")
		if got := optionsOf(seat.Menu()); got != want {
			t.Errorf("a seat may use\n%s, want\n%s", got, want)
		}
		for _, v := range combat.Verbs(s.System()) {
			if strings.Contains(" "+want+" ", " "+v.Name+" ") || v.Name == "investigate" { // The menu has that only beside leads.
				continue
			}
			_, guided := seat.Guide(v.Name)
			_, previewed := seat.Preview(v.Name + " Aoi 1")
			if verdict(seat, v.Name) != denied || !errors.Is(guided, combat.ErrNotTheSeats) || !errors.Is(previewed, combat.ErrNotTheSeats) {
				t.Errorf("%s gives %s, %v and %v", v.Name, verdict(seat, v.Name), guided, previewed)
			}
		}
	}
}

func TestSeatsAuthority(t *testing.T) {
	const fight = "fight = 9, 5, 4, 2, 1"
	const quaked = "next; ! Ogre: attack Aoi, Ren with Quake = 20"
	const struck = "next; attack Ogre = 30; take; damage = 9"
	const shield = "set Ogre powers [{name: Wall, timing: auto, reduce: 5}]; "
	type verdicts map[string]string
	for _, c := range []struct {
		name, file, after, pc string
		want                  verdicts
	}{
		{"in its turn", yard, "next", "Aoi", verdicts{
			`attack "Mook 1" with gu = 17`: `Aoi: attack "Mook 2" with Gun = 17`, "ao: move 3": "Aoi: move 3", "next": "Aoi: next", "pass": "Aoi: pass",
			"Ren: move 3": denied, "Ogre: wait": denied, "Lurker: wait": denied, "Nobody: wait": denied, "all: impulse": denied, "pcs: impulse": denied,
			"! move 3": denied, "！move 3": denied, "! nonsense": denied, "hurt Nobody": denied, "undo": denied, "amend 1 next": denied, "reload Aoi aoi.yaml": denied,
			"attack Lurker": "name.unknown", "attack Nobody": "name.unknown", "move 99": "dx3.move.too_far", "nonsense": "command.unknown", "": "syntax.no_verb",
			"lois Aoi add Rin": "Aoi: lois Aoi add Rin", "lois Ren titus": denied, "pick Ren": denied,
			"search Shade = 9": "Aoi: search Shade = 9", "search Shade = 9, ?": "Aoi: search Shade = 9, ?", "search Shade = 9, 1": denied, "search Shade = ?, 1dx": denied,
			"score 99": denied, "revive 99": denied, "apply": denied,
		}},
		{"out of turn", yard, "next", "Ren", verdicts{
			"move 3": "dx3.turn.not_yours", "pass": "dx3.turn.not_yours", "next": denied, "Ren: next": denied, "Aoi: pass": denied,
			"impulse 9": "Ren: impulse 9", "check will = 7": "Ren: check will = 7",
		}},
		{"in setup", yard, "", "Aoi", verdicts{
			"next": denied, "enter Aoi = 4": "Aoi: enter Aoi = 4", "enter Ren": denied, "enter pcs": denied, "enter all": denied, "enter Aoi at 9": denied,
		}},
		{"second to be asked", yard, quaked, "Ren", verdicts{
			"dodge = 17": "Ren: dodge = 17", "next": "Ren: dodge", "guard": "Ren: guard", "all: dodge": denied, "Aoi: take": denied,
		}},
		{"not asked", yard, quaked, "Rin", verdicts{"dodge": "dx3.react.not_asked", "next": denied}},
		{"under an enemy's blow", yard, quaked + "; all: take", "Aoi", verdicts{
			"damage = 0": "dx3.attack.whose", "next": denied, "reduce 3": forTheGM + "Aoi: reduce 3", "lose 0": denied, "cancel": denied,
			"cover Ren": "Aoi: cover Ren", "cover Ren free": denied,
		}},
		{"awaiting the enemy", yard, "next; attack Ogre = 30", "Aoi", verdicts{"dodge = 0": "dx3.react.not_asked", "next": denied, "Ogre: take": denied}},
		{"its own blow", yard, struck, "Aoi", verdicts{"apply": "Aoi: apply", "next": "Aoi: apply"}},
		{"another's blow", yard, struck, "Ren", verdicts{"apply": denied, "next": denied}},
		{"a blow that the enemy could lessen", yard, shield + struck, "Aoi", verdicts{"apply": forTheGM + "Aoi: apply"}},
		{"second to fall", yard, "set Aoi erosion 120; hurt Aoi, Ren 99", "Ren", verdicts{
			"next": "Ren: resurrect", "titus revive": "Ren: titus revive", "stay": "Ren: stay", "all: stay": denied,
		}},
		{"after a failed check", yard, "all: impulse = 1, 2, 1, 2, 1, 2", "Ren", verdicts{"titus score = 9": "Ren: titus score = 9"}},
		{"a card", yard, "next; pass; pass", "Rin", verdicts{"attack Ogre": "roll.card", "attack Ogre cost 4 = 21": "Rin: attack Ogre cost 4 = 21"}},
		{"held by someone hidden", yard, "next; place Lurker Aoi", "Aoi", verdicts{"move 3": forTheGM + "Aoi: move 3"}},
		{"where the table rolls", yard, "option rolls ask; next", "Aoi", verdicts{
			"attack Ogre": "Aoi: attack Ogre", "search Shade = 9": forTheGM + "Aoi: search Shade = 9",
		}},
		{"in backtrack", yard, "end", "Ren", verdicts{"backtrack double": "Ren: backtrack double", "backtrack elois 9": denied, "hurt Aoi 1": denied}},
		{"after backtrack", yard, "end; Ren: backtrack", "Ren", verdicts{"lois Ren add Aoi": forTheGM + "Ren: lois Ren add Aoi"}},
		{"having entered", yard, "enter Aoi", "Aoi", verdicts{"enter Aoi": "dx3.enter.already"}},
		{"on a scene", yard, "scene Quay with Aoi", "Aoi", verdicts{"enter Aoi": "dx3.enter.already"}},
		{"on the next scene", yard, "scene Quay with Aoi; scene Pier with Ren", "Aoi", verdicts{"enter Aoi": "Aoi: enter Aoi"}},
		{"having left", yard, "scene Quay with Aoi; leave Aoi", "Aoi", verdicts{"enter Aoi": forTheGM + "Aoi: enter Aoi"}},
		{"called for an impulse check", yard, "impulse call 11", "Ren", verdicts{
			"impulse = 3, 2": "Ren: impulse = 3, 2", "impulse 9": forTheGM + "Ren: impulse 9", "impulse off": denied, "impulse call 1": denied,
		}},
		{"after its impulse check", yard, "all: impulse = 1, 2, 1, 2, 1, 2", "Ren", verdicts{"impulse": "dx3.impulse.made"}},
		{"with numbers of its own", yard, quaked, "Ren", verdicts{"guard 99": forTheGM + "Ren: guard 99"}},
		{"getting up as it likes", yard, "hurt Ren, Rin 99", "Ren", verdicts{"titus revive 99": forTheGM + "Ren: titus revive 99"}},
		{"a card getting up", yard, "set Rin max_hp 9; hurt Rin 99", "Rin", verdicts{"revive 9": forTheGM + "Rin: revive 9", "titus revive 9": "Rin: titus revive 9"}},
		{"under a marker", yard, "status Aoi +cursed; next", "Aoi", verdicts{"recover cursed": forTheGM + "Aoi: recover cursed"}},

		{"exploring", attic, "", "Ren", verdicts{
			"move 2": "Ren: move 2", "next": denied, "search = 3": "Ren: search = 3", "listen with twigs": denied, "search with 9": denied, "sneak seen none": denied,
		}},
		{"in its turn in the attic", attic, fight, "Aoi", verdicts{
			"attack Ogre = 3": "Aoi: attack Ogre = 3", "next": "Aoi: next", "attack Ogre aggravated": denied, "attack Lurker": "name.unknown",
			"cast Flare at 7 = 3": "Aoi: cast Flare at 7 = 3", "cast Flare at 7 = 3, 0": denied, "cast Flare at -5 = 3, 9": denied, "initiative together": denied,
		}},
		{"out of turn in the attic", attic, fight, "Ren", verdicts{"defend": "horror.not_their_turn", "next": denied, "willpower defence": "Ren: willpower defence"}},
		{"a card in the attic", attic, fight + "; next; next", "Rin", verdicts{"attack Ogre aggravated = 2": "Rin: attack Ogre aggravated = 2"}},
		{"a friend's roll", attic, "option rolls ask-pcs; " + fight, "Aoi", verdicts{"cast Flare at -5 = 3": forTheGM + "Aoi: cast Flare at -5 = 3"}},
		{"a vague place", attic, fight + "; locate Aoi Ogre vague; locate Ren Ogre vague; locate Rin Ogre vague", "Aoi", verdicts{
			"move Ogre": "Aoi: move 5,5", "cast Flare at Ogre": "Aoi: cast Flare at 5,5", "cast Flare on Ogre": "name.unlocated",
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			seat := seatOf(t, played(t, c.file, linesOf(c.after)...), c.pc)
			for line, want := range c.want {
				if got := verdict(seat, line); got != want {
					t.Errorf("%s gives %s, want %s", line, got, want)
				}
			}
		})
	}
}

func linesOf(script string) []string {
	return strings.FieldsFunc(script, func(r rune) bool { return r == ';' })
}

func TestOnlyKnownPCsHaveSeats(t *testing.T) {
	s := played(t, yard, "reveal Ren off", "set Aoi alias Stranger")
	var names []string
	for id := range view.ID(12) {
		if seat, ok := s.Seat(id); ok {
			names = append(names, seat.Name())
		}
	}
	if got := fmt.Sprint(names); got != "[Stranger Rin]" {
		t.Errorf("the seats are %s", got)
	}
}

func TestSeatsPrompt(t *testing.T) {
	const quaked = "next; ! Ogre: attack Aoi, Ren with Quake = 20"
	for _, c := range []struct {
		file, after, pc string
		awaited         bool
		options         string
	}{
		{yard, "", "Aoi", false, ""},
		{yard, "next", "Aoi", true, "next attack move use wait"},
		{yard, "next", "Ren", false, ""},
		{yard, quaked, "Ren", true, "dodge guard take"},
		{yard, quaked, "Rin", false, ""},
		{yard, quaked + "; all: take; damage = 5", "Aoi", false, "cover"},
		{yard, "next; attack Ogre = 30; take", "Aoi", true, "damage titus"},
		{yard, "next; attack Ogre = 30; take", "Ren", false, ""},
		{yard, "hurt Aoi, Ren 99", "Ren", true, "resurrect titus stay"},
		{yard, "next; attack Ren = 30; take; damage = 1", "Aoi", false, "titus"},
		{yard, "set Ren initiative 9; next", "Ren", false, "pick"},
		{yard, "end", "Ren", true, "backtrack"},
		{yard, "end; Ren: backtrack", "Ren", false, ""},
		{attic, "", "Ren", false, "move sneak search listen"},
		{attic, "fight = 9, 5, 4, 2, 1", "Aoi", true, "next attack cast move aim defend"},
		{attic, "fight = 9, 5, 4, 2, 1", "Ren", false, ""},
	} {
		seat := seatOf(t, played(t, c.file, linesOf(c.after)...), c.pc)
		if got := optionsOf(seat.Prompt().Options); got != c.options || seat.Awaited() != c.awaited {
			t.Errorf("after %q %s is offered %q and awaited %v, want %q and %v", c.after, c.pc, got, seat.Awaited(), c.options, c.awaited)
		}
	}
}

func TestSeatIsAskedOnlyForItsOwnNumbers(t *testing.T) {
	preview, err := seatOf(t, played(t, yard, "next"), "Aoi").Preview("search Shade")
	noError(t, err)
	if len(preview.Rolls) != 1 || preview.Rolls[0].Who != "Aoi" {
		t.Errorf("a search asks for %+v", preview.Rolls)
	}
	preview, err = seatOf(t, played(t, attic, "fight = 9, 5, 4, 2, 1"), "Aoi").Preview("attack Ogre")
	noError(t, err)
	if parts := fmt.Sprint(preview.Rolls[0].Modifiers); !strings.Contains(parts, "secret_defence") {
		t.Errorf("the pool is made of %s, with no word of the defence still to come off", parts)
	}
	card := seatOf(t, played(t, yard, "next", "pass", "pass", "use Flash cost 4"), "Rin")
	preview, err = card.Preview("use Flash")
	noError(t, err)
	if preview.Cost == nil || preview.Cost.Last != 4 {
		t.Errorf("a card is asked for the cost %+v, want the last, 4", preview.Cost)
	}
}

func TestObvious(t *testing.T) {
	const attacked, struck = "next; attack Ogre = 30", "next; attack Ogre = 30; take; damage = 9"
	const stalked = "fight = 9, 5, 4, 2, 1; place Lurker 0,25; move 0,9"
	for _, c := range []struct{ name, file, after, want string }{
		{"a turn", yard, "next", ""},
		{"a plain dodge", yard, attacked, "Ogre: dodge"},
		{"a PC among the targets", yard, "next; attack Ren, Ogre with Nova = 30", "Ogre: dodge"},
		{"a reaction power", yard, "set Ogre powers [{name: Slip, timing: reaction, dice: 2}]; " + attacked, ""},
		{"a counter", yard, "set Ogre powers [{name: Answer, timing: reaction, counter: true, attack: 3, range: sight}]; " + attacked, ""},
		{"the table's dodge", yard, "option rolls ask; " + attacked, ""},
		{"a card's dodge", yard, "add Imp at=9; next; attack Imp = 30", ""},
		{"a card's evasion", yard, "add Imp at=9 evasion=5; next; attack Imp = 30", "Imp: dodge"},
		{"the player's damage", yard, attacked + "; take", ""},
		{"plain damage", yard, struck, "apply"},
		{"a barrier", yard, "set Ogre powers [{name: Wall, timing: auto, reduce: 5}]; " + struck, ""},
		{"a plain cover", yard, "place Lurker Ogre; " + struck, "apply"},
		{"one who is known to cover", yard, "place Lurker Ogre; set Lurker covers true; " + struck, ""},
		{"a covering power", yard, "place Lurker Ogre; set Lurker powers [{name: Step, timing: auto, cover: free}]; " + struck, ""},
		{"a friend's barrier", yard, "set Ren powers [{name: Pane, timing: auto, reduce: 3, range: sight}]; " + struck, "apply"},
		{"a player's power", yard, "set Ren powers [{name: Edge, timing: auto, attack: 3, range: sight}]; " + struck, ""},
		{"damage to a PC", yard, "next; attack Ren = 30; take; damage = 1", ""},
		{"an enemy's attack", yard, "next; ! Ogre: attack Aoi = 30; take; damage = 1", ""},
		{"a contest", attic, stalked, "Aoi: contest Lurker"},
		{"the table's contest", attic, "option rolls ask-pcs; " + stalked, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			if cmd, ok := played(t, c.file, linesOf(c.after)...).Obvious(); cmd.String() != c.want || ok != (c.want != "") {
				t.Errorf("got %q, %v, want %q", cmd, ok, c.want)
			}
		})
	}
}

func TestASeatWrestlesWithItsOwnRolls(t *testing.T) {
	const start = "fight = total 1, total 2, total 9, total 3, total 0"
	card := seatOf(t, played(t, attic, "place Rin 6", "set Ogre size 7", start), "Rin")
	for line, want := range map[string]string{
		"grapple Ogre = 2, 3":    "Rin: grapple Ogre = 2, 3",
		"grapple Ogre = 2":       "roll.card",
		"grapple Ogre = 2, 3, 0": denied,
		"Ogre: release":          denied,
	} {
		if got := verdict(card, line); got != want {
			t.Errorf("%s gives %s, want %s", line, got, want)
		}
	}
	if n := card.Nudge("grapple Ogre = 2", 1); n == nil || n.Rolls[0].Known.String() != "nudge.own_pool_less(2)" {
		t.Errorf("the contest is asked for by %v", n)
	}
	for _, grappler := range []string{"Ogre", "Lurker"} {
		victim := seatOf(t, played(t, attic, start, "! "+grappler+": grapple Rin = 5, 5, 0"), "Rin")
		if got := verdict(victim, "escape = 4"); got != "Rin: escape = 4" {
			t.Errorf("an escape from %s gives %s", grappler, got)
		}
	}
}
