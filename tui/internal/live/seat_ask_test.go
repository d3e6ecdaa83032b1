package live

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/text"
)

// seatsFight opens one of testdata's fights for two seats, and plays the GM's lines.
func seatsFight(t *testing.T, system view.System, rolls view.RollMode, lines ...string) *combat.Fight {
	t.Helper()
	encounter, err := combat.Load("testdata/seats-"+string(system)+".yaml", combat.Options{Seed: 7, Rolls: rolls})
	if err != nil {
		t.Fatal(err)
	}
	fight := combat.Start(encounter.Opening)
	for _, line := range lines {
		cmd, err := combat.Parse(line)
		if err == nil {
			_, err = fight.Do(cmd)
		}
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return fight
}

func seatNamed(t *testing.T, fight *combat.Fight, name string) combat.Seat {
	t.Helper()
	for _, c := range fight.Now().Board().Combatants {
		if seat, ok := fight.Now().Seat(c.ID); ok && c.Name == name {
			return seat
		}
	}
	t.Fatalf("%s has no seat", name)
	return combat.Seat{}
}

var (
	rensTurn    = []string{"next"}
	yuisTurn    = []string{"next", "pass"}
	horrorFight = []string{"fight = 10, 2, 1"}
)

func eelDoes(line string) []string { return []string{"next", "pass", "pass", line} }

// gist says what a reply asks for.
func gist(r askReply) string {
	var parts []string
	if r.Question != nil {
		parts = append(parts, string(r.Question.Kind)+": "+r.Question.Title)
	}
	if r.Roll != nil {
		parts = append(parts, map[bool]string{false: "roll", true: "type"}[r.Roll.Asked]+" "+r.Roll.Pool+": "+r.Roll.Wanted)
	}
	if r.Cost != nil {
		parts = append(parts, "cost "+r.Cost.Last)
	}
	if r.Command != "" {
		parts = append(parts, r.Command)
	}
	return strings.Join(parts, " | ")
}

func TestAskLeadsToACommand(t *testing.T) {
	const total = "Type the total that you rolled, with every bonus in it."
	closedIn := []string{"next", "move 9"}
	combo := []view.Answer{{"Boat Hook", "Undertow"}, {"<b>Eel</b>"}}
	eel := []view.Answer{{"<b>Eel</b>"}}
	for name, tc := range map[string]struct {
		system view.System
		rolls  view.RollMode
		played []string
		seat   string
		ask    askRequest
		want   string
	}{
		"a question":       {view.DX3, "", closedIn, "Ren", askRequest{Verb: "attack"}, "many: Ren attacks with"},
		"a place":          {view.DX3, "", rensTurn, "Ren", askRequest{Verb: "move"}, "place: Ren: move, up to 16 m"},
		"no dice":          {view.DX3, "", rensTurn, "Ren", askRequest{Verb: "wait", Line: "wait"}, "wait"},
		"the pool":         {view.DX3, "", closedIn, "Ren", askRequest{Verb: "attack", Answers: combo}, "roll 10DX8+5: " + total},
		"the table rolls":  {view.DX3, view.RollAsk, closedIn, "Ren", askRequest{Verb: "attack", Answers: combo}, "type 10DX8+5: " + total},
		"rolled here":      {view.DX3, view.RollAsk, closedIn, "Ren", askRequest{Verb: "attack", Answers: combo, Entries: []entry{{}}}, `Ren: attack "<b>Eel</b>" with "Boat Hook"+Undertow`},
		"a card":           {view.DX3, "", yuisTurn, "Yui", askRequest{Verb: "attack", Answers: eel}, "type : " + total + " | cost 0"},
		"wide digits":      {view.DX3, "", yuisTurn, "Yui", askRequest{Verb: "attack", Answers: eel, Entries: []entry{{Roll: " ２５", Cost: "４"}}}, `Yui: attack "<b>Eel</b>" cost 4 = 25`},
		"a cost in words":  {view.DX3, "", yuisTurn, "Yui", askRequest{Verb: "attack", Answers: eel, Entries: []entry{{Roll: "25", Cost: "x"}}}, `refused: "x" is no cost; type a whole number, or 0 for none`},
		"erosion dice":     {view.DX3, "", []string{"hurt Ren 99"}, "Ren", askRequest{Line: "resurrect"}, "roll 1D10: Type the dice alone, without the erosion."},
		"a bot's answer":   {view.DX3, "", []string{"hurt Ren 99"}, "Ren", askRequest{Line: "resurrect", Entries: []entry{{Roll: "(1D10+32) ＞ 6[6]+32 ＞ 38"}}}, "resurrect = 38 including 32"},
		"which successes":  {view.Horror, "", append(horrorFight, "next"), "Kit", askRequest{Line: "attack Butcher"}, "type : Type the final successes, all modifiers included. The tracker adds nothing."},
		"a question first": {view.DX3, "", eelDoes("attack Ren = 20"), "Ren", askRequest{Verb: "dodge"}, "many: Ren: dodge with"},
	} {
		t.Run(name, func(t *testing.T) {
			seat := seatNamed(t, seatsFight(t, tc.system, tc.rolls, tc.played...), tc.seat)
			reply, err := answerAsk(text.English, seat, tc.ask)
			got := gist(reply)
			if err != nil {
				got = "refused: " + text.English.Error(err)
			}
			if got != tc.want {
				t.Errorf("got  %s\nwant %s", got, tc.want)
			}
			if _, err := seat.Command(reply.Command); reply.Command != "" && err != nil {
				t.Errorf("the seat may not give it: %v", err)
			}
		})
	}
}

func TestADeclaredAttackAsksForTheDiceLeftAfterDefence(t *testing.T) {
	const encounter = `{system: horror, combatants: [{name: Ida, side: pc, strength: 4, skills: {brawl: 4}}, {name: Kit, side: pc},
		{name: Ogre, at: 1, defence: 0, armor: 3}]}`
	opened, err := combat.Read([]byte(encounter), combat.Options{})
	noError(t, err)
	r := newRig(t, combat.Start(opened.Opening))
	r.gm("fight = total 20, total 10, total 1")
	asked := func(name string) *rollAsked {
		reply, err := answerAsk(text.English, r.linkOf(r.link(name).PC).seat, askRequest{Line: "attack Ogre"})
		noError(t, err)
		return reply.Roll
	}
	if roll := asked("Ida"); roll.Pool != ".ww 5a10" {
		t.Errorf("8 dice against a defence of 3 are asked for as %+v", roll)
	}
	r.gm("next")
	if roll := asked("Kit"); roll.Modifiers != "your own pool less 3" {
		t.Errorf("a card is asked for %+v", roll)
	}
}

func TestAskShowsWhereAMoveStops(t *testing.T) {
	seat := seatNamed(t, seatsFight(t, view.DX3, "", rensTurn...), "Ren")
	reply, err := answerAsk(text.English, seat, askRequest{Verb: "move", Answers: []view.Answer{{"0,40"}}})
	if err != nil || !slices.Equal(reply.Path, []view.Point{{}, {Y: 16}}) || !slices.Contains(reply.Notes, "Goes 16 m, and stops at (0,16)") {
		t.Errorf("%+v, %v", reply, err)
	}
}

func TestAPlaceIsRefusedBeforeThePaceIsAsked(t *testing.T) {
	demo, err := combat.Demo(view.Horror, combat.Options{})
	if err != nil {
		t.Fatal(err)
	}
	seat := seatNamed(t, combat.Start(demo.Opening), "Teo")
	if reply, err := answerAsk(text.English, seat, askRequest{Verb: "move", Answers: []view.Answer{{"15,12"}}}); err == nil {
		t.Errorf("a place in a wall leads to %s", gist(reply))
	}
	reply, err := answerAsk(text.English, seat, askRequest{Verb: "move", Answers: []view.Answer{{"2,16"}}})
	if err != nil || reply.Question == nil || !slices.Equal(reply.Path, []view.Point{{X: 2, Y: 12}, {X: 2, Y: 16}}) {
		t.Errorf("an open place leads to %+v, %v", reply, err)
	}
}

func TestAskIsForTheSeatsOwnVerbs(t *testing.T) {
	seat := seatNamed(t, seatsFight(t, view.DX3, "", rensTurn...), "Yui")
	for _, ask := range []askRequest{{Verb: "heal"}, {Line: "heal Yui 5"}, {Line: "Ren: pass"}, {Verb: "undo"}} {
		if reply, err := answerAsk(text.English, seat, ask); !errors.Is(err, combat.ErrNotTheSeats) {
			t.Errorf("%+v: %+v, %v", ask, reply, err)
		}
	}
}

func TestASeatsButtons(t *testing.T) {
	for name, tc := range map[string]struct {
		played   []string
		seat     string
		silenced bool
		awaited  bool
		want     string // "…" marks a verb that asks first, and brackets a quiet one
	}{
		"acting comes before moving on":   {[]string{"next", "move 9"}, "Ren", false, true, "attack… move… use… (pass)"},
		"a card may use a power any time": {rensTurn, "Yui", false, false, "use…"},
		"a dodge offers its powers":       {eelDoes("attack Ren = 20"), "Ren", false, true, "dodge… guard take use…"},
		"a card is asked for its guard":   {eelDoes("attack Yui = 20"), "Yui", false, true, "dodge guard… take"},
		"no say":                          {rensTurn, "Ren", true, false, ""},
	} {
		t.Run(name, func(t *testing.T) {
			state := wordSeat(text.English, seatNamed(t, seatsFight(t, view.DX3, "", tc.played...), tc.seat), standing{}, tc.silenced)
			var buttons []string
			for _, o := range state.Options {
				switch {
				case o.Quiet:
					buttons = append(buttons, "("+o.Verb+")")
				case o.Line == "":
					buttons = append(buttons, o.Verb+"…")
				default:
					buttons = append(buttons, o.Verb)
				}
			}
			if got := strings.Join(buttons, " "); got != tc.want || state.Awaited != tc.awaited || len(state.Sheet) == 0 {
				t.Errorf("buttons %q, want %q; awaited %t; sheet %q", got, tc.want, state.Awaited, state.Sheet)
			}
		})
	}
}

func TestAPlayerWhoCouldCoverIsCalled(t *testing.T) {
	for place, want := range map[string]string{"0": "You could cover", "-6": ""} {
		fight := seatsFight(t, view.DX3, "", "place Yui "+place, "next", "pass", "wait", "attack Ren = 20", "take", "damage = 9")
		if state := wordSeat(text.English, seatNamed(t, fight, "Yui"), standing{}, false); state.Call != want || state.Awaited {
			t.Errorf("at %s: call %q, awaited %t", place, state.Call, state.Awaited)
		}
	}
}

func TestAnAreaSaysWhoIsInIt(t *testing.T) {
	seat := seatNamed(t, seatsFight(t, view.Horror, "", "fight = 10, 2, 1", "place Butcher 0,10"), "Ada")
	for place, want := range map[string]string{
		"0,3":  "[You are in the area yourself Friends in the area: Kit] [] 4",
		"0,9":  "[Friends in the area: Kit] [In the area: Butcher] 4",
		"0,12": "[] [In the area: Butcher] 4",
	} {
		reply, err := answerAsk(text.English, seat, askRequest{Line: "cast Flare at " + place})
		noError(t, err)
		if got := fmt.Sprint(reply.Risks, reply.Odds, reply.Area.Radius); got != want {
			t.Errorf("at %s: %s, want %s", place, got, want)
		}
	}
}

func TestASneakerIsToldHowFarItCanCreep(t *testing.T) {
	seat := seatNamed(t, seatsFight(t, view.Horror, "", "status Ada +sneaking", "fight = 10, 2, 1"), "Ada")
	asked, err := answerAsk(text.English, seat, askRequest{Verb: "move"})
	noError(t, err)
	if q := asked.Question; q.Creep != float64(q.Reach)/2 || q.Reach == 0 {
		t.Errorf("it creeps %v m of %d", q.Creep, q.Reach)
	}
	for place, want := range map[string]string{"0,-90": "Creeps 6 m, and stops at (0,-6)", "0,-9": "Goes 9 m, and stops at (0,-9)"} {
		if reply, err := answerAsk(text.English, seat, askRequest{Verb: "move", Answers: []view.Answer{{place}}}); err != nil || reply.Notes[0] != want {
			t.Errorf("to %s: %q, %v", place, reply.Notes, err)
		}
	}
}
