package screen

import (
	"strings"
	"testing"
)

const bellKeeper = `锈钟守 D级怪物 出自《旧塔》

力量4 敏捷3 耐力5 智力- 感知2 决心3 风度1 操控- 沉着2

肉搏：2

生命：14 速度：12米

攻击：

天生武器：钟锤视为4B，【破甲2】

防御：天生防御：4点，钟响时再生3

特性：

报时：整点会停下来敲钟。
`

const emptyHorror = "system: horror"

func TestAPastedMonsterIsAddedAsTheGMConfirmsIt(t *testing.T) {
	g := playing(t, emptyHorror)
	g.pastes(bellKeeper)
	g.looksLike("bestiary")
	g.keys("Down Down Down e Enter lots Enter")
	g.sees("✗")
	g.keys("Esc Enter 15 Enter")
	g.keys("Down Down Down")
	g.sees("kept only as text", "报时", "not used until you say yes")
	g.keys("Enter")
	g.isOnThePage()
	block := string(g.fight().Now().StatBlock(1))
	for part, want := range map[string]bool{"health: 15": true, "natural: 4": true, "pierce: 2": true, "钟响时再生3": true, "regeneration": false} {
		if strings.Contains(block, part) != want {
			t.Errorf("has %q: want %v in\n%s", part, want, block)
		}
	}
}

func TestSeveralPastedMonstersAreAddedTogetherButForTheFaulty(t *testing.T) {
	g := playing(t, emptyHorror)
	g.pastes(bellKeeper, strings.NewReplacer("锈钟守", "裂钟守", "生命：14", "生命：多").Replace(bellKeeper), bellKeeper)
	g.sees("✗ 裂钟守", "add 2")
	g.keys("Right")
	g.sees("生命 needs one whole number")
	g.keys("Enter")
	if all := g.fight().Now().Board().Combatants; len(all) != 2 || all[1].Name != "锈钟守 2" {
		t.Errorf("added %v", all)
	}
}

func TestMonstersOfAWholeBestiaryAreChosenFromAList(t *testing.T) {
	g := playing(t, emptyHorror)
	g.pastes(strings.Repeat(bellKeeper, 7))
	g.keys("Space Space Enter Enter")
	g.sees("Add whom?")
	if all := g.fight().Now().Board().Combatants; len(all) != 2 {
		t.Errorf("added %v", all)
	}
}

func TestAMonsterIsNotPastedIntoDoubleCross(t *testing.T) {
	g := playing(t, onlineTable)
	g.pastes(bellKeeper)
	g.sees("Infinite Horror")
}

func TestAWrongSumIsShownAboveTheText(t *testing.T) {
	g := playing(t, emptyHorror)
	g.pastes(bellKeeper, strings.Replace(bellKeeper, "锈钟守", "裂钟守", 1)+"防御：2基础+4天生=7")
	g.sees("裂钟守 !")
	g.keys("Right")
	g.sees("make 6, not 7")
}
