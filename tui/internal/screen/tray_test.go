package screen

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
	"engage/tui/internal/tray"
)

const onlineTable = `
system: dx3
combatants:
  - {name: Rin, side: pc, initiative: 12, max_hp: 27, erosion: 50, at: 0}
  - {name: Mei, side: pc, initiative: 9, max_hp: 27, erosion: 50, at: 0}
  - {name: Jun, side: pc, initiative: 8, max_hp: 27, erosion: 50, at: 0}
  - {name: Sho, side: pc, initiative: 7, max_hp: 27, erosion: 50, at: 0}
  - {name: Ogre, initiative: 1, max_hp: 90, at: 0}`

// posted is a chat's message, as it is copied.
func posted(speaker, message string) string { return speaker + " - 今日 21:00\n" + message + "\n" }

func checked(speaker string, total int) string {
	return posted(speaker, fmt.Sprintf("3dx+%d (3DX10+%[1]d) ＞ 7[2,5,7]+%[1]d ＞ %d", total-7, total))
}

func damaged(speaker string) string {
	return posted(speaker, "3d10+5 (3D10+5) ＞ 17[8,4,5]+5 ＞ 22")
}

func (g *gm) pastes(parts ...string) { g.send(tea.PasteMsg{Content: strings.Join(parts, "")}) }

func (g *gm) trayHolds(want int) {
	g.Helper()
	if got := len(g.fightPage().view.tray.Waiting()); got != want {
		g.Fatalf("the tray holds %d, want %d:\n%s", got, want, g.screen())
	}
}

func TestAnAttackAndItsDamageCostOnePaste(t *testing.T) {
	g := playing(t, onlineTable)
	g.keys("Enter")
	g.pastes(posted("Mei", "q :end"), checked("Rin", 25), damaged("Rin"))
	g.sees("Tray · Rin 3DX10+18 → 25 · Rin 3D10+5 → 22")
	g.keys("a Enter")
	g.sees("Enter takes Rin 3DX10+18 → 25")
	g.keys("Enter")
	g.did("Rin: attack Ogre = 25")
	g.keys("t")
	g.looksLike("tray")
	g.keys("Enter")
	g.did("Rin: damage = 22")
	g.lacks("Tray")
}

func TestFourReactionsCostOnePaste(t *testing.T) {
	g := playing(t, onlineTable)
	g.keys("Enter :Ogre:_extra Enter :!Ogre:_attack_Rin,Mei,Jun,Sho_=_20 Enter")
	g.pastes(checked("Sho", 24), checked("Jun", 23), checked("Mei", 12), checked("Rin", 21))
	for _, want := range []string{"Rin: dodge = 21", "Mei: dodge = 12", "Jun: dodge = 23", "Sho: dodge = 24"} {
		g.sees("Enter takes " + want[:3])
		g.keys("Enter")
		g.did(want)
	}
	g.trayHolds(0)
}

func TestAPasteReachesAnOpenRollPrompt(t *testing.T) {
	g := playing(t, onlineTable)
	g.keys("Enter a Enter 1")
	g.pastes("(3DX10) ＞ 0[1,1,1] ＞ 0 (ファンブル)")
	g.sees("Enter takes Rin 3DX10 → fumble")
	g.keys("Enter")
	g.did("Rin: attack Ogre = fumble")
}

func TestOtherDiceThanTheTrackersAreAcceptedOrTypedOver(t *testing.T) {
	for keys, want := range map[string]string{"Enter": "Rin: damage = 22", "30 Enter": "Rin: damage = 30"} {
		g := playing(t, onlineTable)
		g.keys("Enter a Enter 45 Enter t")
		g.pastes(damaged("Rin"))
		g.sees("Enter takes Rin 3D10+5 → 22 · rolled 3D10+5", "5D10")
		g.keys(keys)
		g.did(want)
	}
}

func TestAnOverlappingPasteAddsNothingTwice(t *testing.T) {
	g := playing(t, onlineTable)
	g.pastes(checked("Rin", 25), checked("Mei", 12))
	g.keys("Enter a Enter Enter")
	g.trayHolds(1)
	g.pastes(checked("Rin", 25), checked("Mei", 12))
	g.sees("Nothing new")
	g.trayHolds(1)
	g.pastes(checked("Mei", 12), checked("Mei", 12))
	g.trayHolds(2)
}

func TestUndoGivesAStepsRollsBack(t *testing.T) {
	g := playing(t, onlineTable)
	g.pastes(checked("Rin", 25))
	g.keys("Enter a Enter Enter u")
	g.trayHolds(1)
	g.keys("Ctrl+R")
	g.trayHolds(0)
	g.keys("u a Enter 9 Enter u Ctrl+R")
	g.trayHolds(1)
}

func TestAnUnknownSpeakerIsAskedAboutOnce(t *testing.T) {
	g := playing(t, onlineTable)
	g.pastes(checked("tanuki", 25), checked("fox", 11), checked("owl", 13))
	g.sees(`Who is "tanuki"`)
	g.keys("Down Enter")
	g.sees(`Who is "fox"`)
	g.keys("Esc End Enter")
	g.pastes(checked("tanuki", 26), checked("fox", 12))
	g.lacks("Who is")
	g.lacks("owl")
	g.sees("Mei 3DX10+19 → 26", "fox? 3DX10+5 → 12")
	if names, sure := g.fight().Now().Speakers("tanuki"); !sure || names[0] != "Mei" {
		t.Errorf("the fight has tanuki as %v (sure: %v), want Mei", names, sure)
	}
}

func TestTheTraysListMatchesDropsAndClears(t *testing.T) {
	g := playing(t, onlineTable)
	g.pastes(checked("fox", 11), checked("Mei", 12), checked("Jun", 13))
	g.keys("Esc @ Enter Enter")
	g.sees("Rin 3DX10+4 → 11")
	g.keys("Down x")
	g.lacks("→ 12")
	g.pastes(checked("Sho", 14))
	g.sees("Sho 3DX10+7 → 14")
	g.keys("X @")
	g.sees("The tray is empty")
}

func TestAStatusLineIsOfferedWhereItDiffers(t *testing.T) {
	g := playing(t, onlineTable)
	for _, line := range []string{"[ Rin ] 侵蝕率 : 50 → 54", "[ Rin ] 侵蝕率 : 54 → 58", "[ Mei ] HP : 27 → 20", "[ Jun ] HP : 20 → 27", "[ Sho ] 財産 : 3 → 2"} {
		g.pastes(posted("system", line))
	}
	g.sees("Tray · Rin erosion 50 → 58 · Mei HP 27 → 20")
	g.trayHolds(2)
	g.keys("@ Enter")
	g.did("erode Rin 8")
	g.keys("Enter")
	g.did("hurt Mei 7")
	g.keys("u")
	g.sees("Tray · Mei HP 27 → 20")
}

func TestSavingsAndLoisAreCompared(t *testing.T) {
	g := playing(t, onlineTable+"\n  - {name: Kei, side: pc, erosion: 30, lois: 3, counters: {savings: 5}}")
	g.pastes("[ Kei ] 財産P : 5 → 2\n[ Kei ] 浸食率 : 30 → 34\n[ Kei ] ロイス数 : 3 → 4\n[ Kei ] 最大HP : 20 → 24")
	g.sees("Kei: savings 2 in the chat, 5 here")
	g.trayHolds(3)
	g.keys("@ Enter")
	g.did("adjust Kei savings -3")
	g.keys("Enter")
	g.did("erode Kei 4")
	g.sees("Kei Lois 3 → 4")
	g.keys("x")
	g.pastes("[ Kei ] 財産点 : 2 → 8")
	g.keys("@ Enter")
	g.did("set Kei counters.savings 8")
}

func TestAnUnknownResultIsReported(t *testing.T) {
	g := playing(t, onlineTable)
	g.pastes(posted("Mei", "3b10 (3B10) ＞ 2,5,9"))
	g.sees("result on line 2 of the paste cannot be read")
}

func TestACutOffRollIsReported(t *testing.T) {
	g := playing(t, onlineTable)
	g.pastes(checked("Rin", 25), posted("Mei", "3dx (3DX10) ＞ 7[2,5"))
	g.sees("line 4 of the paste is cut off")
	g.trayHolds(1)
}

func TestAPastedNumberAnswersTheAwaitedRoll(t *testing.T) {
	g := playing(t, onlineTable)
	g.keys("Enter a")
	g.pastes("25\n")
	g.keys("Enter t")
	g.pastes("３１")
	g.keys("Enter")
	g.did("Rin: damage = 31")
}

func TestAPastedPoolAnswersAContest(t *testing.T) {
	g := playing(t, `
system: horror
options: {dark: true}
combatants:
  - {name: Lan, side: pc, at: 0, skills: {investigation: 2}}
  - {name: Ghoul, at: 22, skills: {stealth: 2}, sneaking: true}`)
	g.keys(":Ghoul:_move_19 Enter")
	g.pastes("Lan掷骰: 6a10={3,⑩,⑧,1,5,6}+{4}=2")
	g.sees("Enter takes Lan")
	g.keys("Enter")
	g.did("Lan: contest Ghoul = 2")
}

func TestAFullTrayCountsWhatItCannotShow(t *testing.T) {
	for _, lang := range text.Languages {
		g := sit(t, settings.Settings{Language: lang})
		g.start(onlineTable)
		var log []string
		for total := range tray.MostPerPaste + 5 {
			log = append(log, checked("Rin", total+8))
		}
		g.pastes(log...)
		g.trayHolds(tray.MostPerPaste)
		g.sees("→ 13 ·", strings.TrimSpace(strings.Split(lang.T("tray.more", view.Text("@")), "@")[1]))
		g.straight()
		g.keys("@")
		g.straight()
	}
}

func TestTrimmedRollsCanBePastedByThemselves(t *testing.T) {
	g := playing(t, onlineTable)
	var log []string
	for total := range tray.MostPerPaste + 5 {
		log = append(log, checked("Rin", total+8))
	}
	g.pastes(log...)
	g.pastes(log...)
	g.trayHolds(tray.MostPerPaste)
	g.pastes(log[:7]...)
	g.trayHolds(tray.MostPerPaste + 5)
	g.sees("Tray · Rin 3DX10+1 → 8")
}

func (g *gm) restarts() {
	g.Helper()
	path := g.fight().Path()
	g.PopAll()
	fight, err := combat.Resume(path)
	g.noError(err)
	g.play(fight, nil)
}

func TestTheTrayOutlivesARestart(t *testing.T) {
	g := playing(t, onlineTable)
	chat := []string{checked("Rin", 25), checked("Mei", 12), checked("Jun", 13)}
	g.pastes(chat...)
	g.keys("Enter a Enter Enter @ x Esc Ctrl+S")
	g.typeIn(filepath.Join(t.TempDir(), "elsewhere.jsonl"))
	g.keys("Enter")
	g.restarts()
	g.sees("Tray · Jun")
	g.pastes(chat...)
	g.trayHolds(1)
	g.keys("H G f")
	g.pastes(chat...)
	g.trayHolds(1)
	g.keys("u")
	g.sees("Tray · Rin 3DX10+18 → 25 · Jun")
}

func TestADamagedTrayFileIsReported(t *testing.T) {
	g := playing(t, onlineTable)
	g.noError(os.WriteFile(combat.TrayFile(g.fight().Path()), []byte("[{"), 0o600))
	g.restarts()
	g.sees("tray starts empty")
}

func TestOnlyTheDiceOfAnEntryRollCount(t *testing.T) {
	const entry = "1d10+30 (1D10+30) ＞ 6[6]+30 ＞ 36"
	for name, enter := range map[string]func(*gm){
		"from the tray": func(g *gm) {
			g.pastes(posted("Rin", entry))
			g.sees("the dice alone count: 6", "rolled from 30%")
		},
		"at the prompt": func(g *gm) {
			g.keys("36 Enter")
			g.sees("not 36")
			g.keys("Back Back")
			g.typeIn(entry)
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := playing(t, "{system: dx3, options: {rolls: ask-pcs}, combatants: [{name: Rin, side: pc, erosion: 32}]}")
			g.keys(":scene_One_with_Rin Enter")
			enter(g)
			g.keys("Enter")
			if rate := g.fight().Now().Board().Combatants[0].Erosion.Rate; rate != 38 {
				t.Errorf("erosion is %d, want 38:\n%s", rate, g.screen())
			}
		})
	}
}

func TestARollFromThePresentErosionGoesAheadOfStrayDice(t *testing.T) {
	g := playing(t, "{system: dx3, combatants: [{name: Rin, side: pc, erosion: 32}]}")
	g.pastes(posted("Rin", "(1D10) ＞ 2"), posted("Rin", "(1D10+32) ＞ 6[6]+32 ＞ 38"))
	g.keys(":scene_One_with_Rin Enter")
	g.sees("Enter takes Rin 1D10+32 → 38")
}

func TestAPastedBacktrackTakesOneEnterSinceItsDiceSayWhatWasChosen(t *testing.T) {
	g := playing(t, `
system: dx3
combatants:
  - {name: Rin, side: pc, initiative: 12, max_hp: 27, erosion: 105, lois: [A, B]}
  - {name: Mei, side: pc, initiative: 9, max_hp: 27, erosion: 110, lois: [A, B]}
  - {name: Jun, side: pc, initiative: 8, max_hp: 27, erosion: 110, lois: [A, B]}`)
	g.enters("end")
	g.pastes(posted("Rin", "2d10 (2D10) ＞ 12[8,4] ＞ 12"), posted("Mei", "110-4d10 (110-4D10) ＞ 110-20[8,4,5,3] ＞ 90"),
		posted("Jun", "3d10 (3D10) ＞ 17[8,4,5] ＞ 17"))
	g.keys("Enter")
	g.did("Rin: backtrack = 12")
	g.sees("Enter twice the dice")
	g.keys("Enter")
	g.sees("Mei: erosion -20, to 90%", "backtrack XP 3")
	g.keys("Enter") // three dice are neither choice, so the GM is asked
	g.trayHolds(1)
	g.sees("2D10", "4D10")
}
