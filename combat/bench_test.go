package combat_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// dozens are fights of 12 combatants, who have too much HP to fall in the rounds that are measured.
var dozens = map[view.System]string{
	view.DX3: `
system: dx3
combatants:
  - {name: Blade, count: 4, side: pc, max_hp: 999, body: 6, erosion: 70, armor: 3, lois: 4, skills: {melee: 4, dodge: 2},
     weapons: [{name: Sword, attack: 9, guard: 3}],
     powers: [{name: Focus, timing: major, level: 2, critical: -LV, cost: 2},
              {name: Sweep, timing: major, skill: melee, level: 3, dice: 2, attack: LV*3, target: area-select, cost: 3}]}
  - {name: Thug, count: 8, at: 6, max_hp: 999, body: 4, skills: {melee: 2}, weapons: [{name: Pipe, attack: 5}]}`,
	view.Horror: `
system: horror
combatants:
  - {name: Blade, count: 4, side: pc, health: 999, dexterity: 4, skills: {weaponry: 4, stealth: 3, investigation: 2},
     sneaking: true, weapons: [{name: Sword, damage: 3}]}
  - {name: Thug, count: 8, at: 6, health: 999, skills: {brawl: 2, investigation: 2}, weapons: [{name: Pipe, damage: 1}],
     senses: [{name: Lens, nature: tech, tier: D, range: 60}]}`,
}

// A move is a parsed command with the snapshot that it is given in.
type move struct {
	from    combat.Snapshot
	command combat.Command
}

// movesOf plays three rounds in which everyone closes in and attacks. Of the lines that a GM might
// give at each moment, it keeps the first that is legal.
func movesOf(b *testing.B, system view.System) (moves []move) {
	s := opening(b, dozens[system])
	for board := s.Board(); board.Round <= 3; board = s.Board() {
		foe, means := `"Blade 1"`, "Pipe"
		if strings.HasPrefix(board.Actor, "Blade") {
			foe, means = `"Thug 1", "Thug 2"`, "Focus+Sweep"
		}
		lines := []string{"fight", "contest", "dodge", "damage", "apply", "attack " + foe + " with " + means, `attack "Thug 1" with Sword`, "move 3", "next"}
		if !slices.ContainsFunc(lines, func(line string) bool {
			command := parsed(b, line)
			next, _, err := combat.Apply(s, command)
			if err == nil {
				s, moves = next, append(moves, move{s, command})
			}
			return err == nil
		}) {
			b.Fatalf("stuck after %d moves", len(moves))
		}
	}
	return moves
}

func parsed(b *testing.B, line string) combat.Command {
	b.Helper()
	command, err := combat.Parse(line)
	noError(b, err)
	return command
}

func forBothGames(b *testing.B, run func(b *testing.B, system view.System)) {
	for _, system := range combat.Systems() {
		b.Run(string(system), func(b *testing.B) {
			b.ReportAllocs()
			run(b, system)
		})
	}
}

// BenchmarkApply is the mean command of a fight of 12.
func BenchmarkApply(b *testing.B) {
	forBothGames(b, func(b *testing.B, system view.System) {
		moves := movesOf(b, system)
		for i := 0; b.Loop(); i++ {
			m := moves[i%len(moves)]
			if _, _, err := combat.Apply(m.from, m.command); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkForecast is 10,000 fights of a demo, on all cores.
func BenchmarkForecast(b *testing.B) {
	forBothGames(b, func(b *testing.B, system view.System) {
		s := startDemo(b, system, 1).Now()
		for b.Loop() {
			_, err := combat.Forecast(b.Context(), s, combat.ForecastOptions{Runs: 10_000, Seed: 1})
			noError(b, err)
		}
	})
}

// scenarioOf writes a scenario with a short fight in each scene, which the party is too tough to lose.
func scenarioOf(system view.System, scenes int) string {
	blocks := map[view.System][2]string{
		view.DX3:    {"max_hp: 999, armor: 99, body: 6, skills: {melee: 4}, weapons: [{name: Sword, attack: 9}]", "max_hp: 15, body: 2"},
		view.Horror: {"health: 999, strength: 5, skills: {weaponry: 5}, weapons: [{name: Sword, damage: 3}]", "health: 4"},
	}[system]
	file := fmt.Sprintf("system: %s\ncombatants:\n  - {name: Blade, count: 4, side: pc, %s}\nscenes:\n", system, blocks[0])
	for i := range scenes {
		file += fmt.Sprintf("  - {title: Scene %d, combatants: [{name: Thug%[1]d, count: 3, at: 3, %s}]}\n", i, blocks[1])
	}
	return file
}

// BenchmarkScenes is 200 runs of a scenario, and of one with ten times the scenes.
func BenchmarkScenes(b *testing.B) {
	forBothGames(b, func(b *testing.B, system view.System) {
		for _, scenes := range []int{10, 100} {
			b.Run(fmt.Sprint(scenes), func(b *testing.B) {
				s := opening(b, scenarioOf(system, scenes))
				for b.Loop() {
					_, err := combat.Forecast(b.Context(), s, combat.ForecastOptions{Runs: 200, Seed: 1})
					noError(b, err)
				}
			})
		}
	})
}

// BenchmarkPreview is the odds of 30 dice at critical 5 against ten targets, no two of which are alike.
func BenchmarkPreview(b *testing.B) {
	file := "system: dx3\ncombatants:\n" +
		"  - {name: Storm, side: pc, initiative: 99, powers: [{name: Gale, check: 30dx5+4, attack: 20, target: scene, range: sight}]}\n"
	for i := range 10 {
		file += fmt.Sprintf("  - {name: Target %d, body: %d, max_hp: %d, armor: %[1]d}\n", i, 3+i, 40+10*i)
	}
	s, err := apply(opening(b, file), "next")
	noError(b, err)
	command := parsed(b, "attack with Gale")
	b.ReportAllocs()
	for b.Loop() {
		if p := s.Preview(command); len(p.Odds) != 10 {
			b.Fatalf("%d lines of odds, and refusal %v", len(p.Odds), p.Refusal)
		}
	}
}

// hordeFile writes 500 combatants out one by one, a fifth of them PCs, over 50 places.
func hordeFile(system view.System) string {
	block := map[view.System]string{
		view.DX3: `body: 4, sense: %d, erosion: 104, lois: 4, skills: {melee: 2, ranged: 3}, weapons: [{name: Gun, attack: 6, range: 300}],
     powers: [{name: Aim, timing: major, dice: LV+1, cost: 2}, {name: Brace, timing: auto, reduce: 1D10, cost: 2}]`,
		view.Horror: `dexterity: %d, skills: {firearms: 3, stealth: 2, investigation: 2}, weapons: [{name: Gun, damage: 2, range: 300}],
     senses: [{name: Lens, nature: tech, tier: D, range: 100}]`,
	}[system]
	var file strings.Builder
	fmt.Fprintf(&file, "system: %s\ncombatants:\n", system)
	for i := range 500 {
		side := []view.Side{view.PC, view.Enemy, view.Enemy, view.Enemy, view.Enemy}[i%5]
		fmt.Fprintf(&file, "  - {name: Fighter %d, side: %s, at: [%d, %d], %s}\n", i, side, i%10*10, i/100*10, fmt.Sprintf(block, 1+i%7))
	}
	return file.String()
}

// hordeFighting returns the horde at its first turn.
func hordeFighting(b *testing.B, system view.System) combat.Snapshot {
	s, err := apply(opening(b, hordeFile(system)), map[view.System]string{view.DX3: "next", view.Horror: "fight"}[system])
	noError(b, err)
	return s
}

func BenchmarkHordeLoad(b *testing.B) {
	forBothGames(b, func(b *testing.B, system view.System) {
		file := hordeFile(system)
		for b.Loop() {
			opening(b, file)
		}
	})
}

// BenchmarkHordeKey is what the screen asks for after a key: a step, the board and the prompt.
func BenchmarkHordeKey(b *testing.B) {
	forBothGames(b, func(b *testing.B, system view.System) {
		s := hordeFighting(b, system)
		var moves []move
		for _, line := range []string{`attack "Fighter 1" with Gun`, "next", "next", "next", "next"} {
			next, err := apply(s, line)
			noError(b, err)
			s, moves = next, append(moves, move{s, parsed(b, line)})
		}
		for i := 0; b.Loop(); i++ {
			next, _, err := combat.Apply(moves[i%len(moves)].from, moves[i%len(moves)].command)
			noError(b, err)
			next.Board()
			next.Prompt()
		}
	})
}

// BenchmarkHordeTargets is the list of an attack's 499 targets, each vetted.
func BenchmarkHordeTargets(b *testing.B) {
	forBothGames(b, func(b *testing.B, system view.System) {
		s := hordeFighting(b, system)
		actor := s.Prompt().Who
		var answers []view.Answer
		ask := func() []view.Choice {
			guidance, err := s.Guide("attack", actor, 0, answers...)
			noError(b, err)
			return guidance.Question.Choices
		}
		for choices := ask(); len(choices) < 100; choices = ask() {
			answers = append(answers, view.Answer{choices[0].Value})
		}
		for b.Loop() {
			ask()
		}
	})
}
