//go:build browser

package live

import (
	"strings"
	"testing"

	"engage/combat"
	"engage/tui/internal/browsertest"
	"engage/tui/internal/text"
)

func TestBrowserTwoPlayersGoThroughTheScenario(t *testing.T) {
	t.Parallel()
	scenario, err := combat.DemoScenario(combat.Options{Seed: 7})
	noError(t, err)
	s := sitDown(t, browsertest.Start(t), combat.Start(scenario.Opening))
	rin, kaito := s.phone("Rin", text.English), s.phone("Kaito", text.Japanese)

	s.between(`scene "Low Water" with Mei`)
	rin.WaitText("#seat [data-verb]", "enter the scene")
	rin.Picture("journey-scene")
	for _, p := range []phone{rin, kaito} {
		p.begin("enter")
		p.tap(".own-roll")
		p.send("5")
		p.done()
	}
	s.between(`scene "The Records Office" with Mei`)
	rin.rolls("enter", "3")
	rin.begin("investigate")
	rin.Picture("journey-leads")
	rin.choose("The village")
	rin.send("8")
	kaito.WaitText("#leads", "flooded sixty years ago")
	kaito.Picture("journey-found")

	s.between(`scene "The Sluice Gate" with Goro`)
	rin.rolls("enter", "2")
	kaito.rolls("enter", "4")
	s.between("fight", "next")
	rin.begin("attack")
	rin.choose("Star Shell")
	rin.Picture("journey-powers")
	rin.confirm()
	rin.choose("Wader 3") // The whole engagement is ticked, and this one is spared.
	rin.Picture("journey-targets")
	rin.confirm()
	rin.send("30")
	rin.rolls("damage", "30")
	kaito.begin("move")
	kaito.tapFigure("Wader 3")
	kaito.confirm()
	kaito.begin("attack")
	kaito.choose("Red Signal")
	kaito.Picture("journey-powers-ja")
	kaito.confirm()
	kaito.choose("Wader 3")
	kaito.send("30")
	kaito.rolls("damage", "30")
	s.between("end")
	rin.see("The fight is over")
	rin.Wait(`!document.querySelector("#seat.awaited, #seat [data-verb=backtrack]")`)

	s.between(`scene "The Belfry" with Mei, Goro`)
	rin.rolls("enter", "6")
	kaito.rolls("enter", "7")
	s.between("impulse call 9")
	kaito.WaitText("#seat.awaited", "衝動判定")
	kaito.Picture("journey-impulse")
	rin.rolls("impulse", "12", "8")
	kaito.begin("impulse")
	kaito.confirm() // He goes without the power that could help.
	kaito.send("12")
	kaito.send("9")
	kaito.done()
	s.between("all: impulse", "fight", "next")
	rin.begin("attack")
	rin.confirm()
	rin.choose("Chorister 1")
	rin.confirm()
	rin.send("30")
	rin.rolls("damage", "30")
	s.between("move 0", "attack Kaito with Undertow = 20")
	kaito.WaitText("#seat.awaited", "RingerがKaitoを攻撃")
	kaito.Picture("journey-attacked")
	kaito.rolls("dodge", "25")
	s.between("pass")
	kaito.begin("attack")
	kaito.confirm()
	kaito.choose("Ringer")
	kaito.send("90")
	kaito.rolls("damage", "99")
	kaito.Picture("journey-felled")
	s.between("stay", "end", "all: backtrack elois 2")

	for _, p := range []phone{rin, kaito} {
		p.begin("backtrack")
		p.Picture("journey-backtrack")
		p.choose("plain")
		p.send("27")
		p.done()
	}
	s.between("Mei: backtrack", "Goro: backtrack")
	rin.see("Backtrack is over")
	rin.Picture("journey-home")
	s.wantLastSteps("Rin: backtrack = 27", "Kaito: backtrack = 27", "Mei: backtrack", "Goro: backtrack")
}

const cellar = `
system: horror
title: The Cellar
terrain:
  - {wall: [[6, -6], [6, -2]]}
  - {door: [[6, -2], [6, 2]], name: Iron Door}
  - {wall: [[6, 2], [6, 6], [20, 6], [20, -6], [6, -6]]}
combatants:
  - name: Ada
    side: pc
    at: [0, 0]
    dexterity: 5
    skills: {firearms: 4, stealth: 2}
    weapons: [{name: Revolver, skill: firearms, damage: 3, range: 30}]
    powers: [{name: Flare, dice: 9, target: area, radius: 4, range: 20}]
  - {name: Ghoul, secret: true, at: [14, 0], strength: 3, health: 7, weapons: [{name: Claws, skill: brawl, damage: 1}]}
`

func TestBrowserAPlayerOpensADoorAndFightsASecretMonster(t *testing.T) {
	t.Parallel()
	s := sitDown(t, browsertest.Start(t), fightOf(t, cellar))
	ada := s.phone("Ada", text.English)
	ada.begin("move")
	ada.tapPlace(5)
	ada.confirm()
	ada.done()
	ada.Picture("journey-door")
	ada.begin("open")
	ada.WaitText("#log", "Iron Door")

	s.between("fight = total 20, total 1")
	ada.begin("move")
	ada.tapPlace(8)
	ada.confirm()
	ada.begin("next")
	ada.see("Done: end turn")
	ada.Picture("journey-secret-turn")
	if page := ada.Text("body"); strings.Contains(page, "Ghoul") || !strings.Contains(page, "Round 2") {
		t.Errorf("during the secret turn the page says:\n%s", page)
	}

	s.between("move 9,0", "reveal Ghoul", "attack Ada = 1", "next")
	ada.WaitText("#log", "Ghoul attacks")
	ada.begin("cast")
	ada.tapPlace(10)
	ada.WaitText(".seat-notes .caution", "You are in the area yourself")
	ada.Picture("journey-area-self")
	ada.tapPlace(13)
	ada.WaitText(".seat-notes .odds", "In the area: Ghoul")
	ada.Wait(`document.querySelector("#map .area") && !document.querySelector(".seat-notes .caution")`)
	ada.Picture("journey-area")
	ada.tap(".back")
	ada.begin("attack")
	ada.choose("Ghoul")
	ada.choose("Revolver")
	ada.tap(".own-roll")
	ada.send("9")
	ada.done()
	ada.Wait(`document.querySelector("#order .enemy.out")`)
	ada.Picture("journey-slain")
}
