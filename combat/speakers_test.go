package combat_test

import (
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

const chatCast = `
combatants:
  - {name: Rin, side: pc}
  - {name: 朝比奈 葵, side: pc}
  - {name: Kaito Mori, side: pc}
  - {name: Mei Mori, side: pc}
  - {name: Ogre, alias: Stranger}
  - {name: Crow, count: 2}
`

func TestSpeakers(t *testing.T) {
	for _, c := range []struct {
		script, speaker, names string
		sure                   bool
	}{
		{"", "ＲＩＮ", "Rin", true},
		{"", "stranger", "Ogre", true},
		{"", "Crow", "Crow 1,Crow 2", true},
		{"", "PC1 Rin", "Rin", true},
		{"", "【ＨＯ②】朝比奈　葵", "朝比奈 葵", true},
		{"", "PC2：葵", "朝比奈 葵", false},
		{"", "PC1", "", false},
		{"", "Rin (PL: Mei)", "Rin", false},
		{"", "朝比奈", "朝比奈 葵", false},
		{"", "葵（PL：健）", "朝比奈 葵", false},
		{"", "Kai", "Kaito Mori", false},
		{"", "Mori", "", false},
		{"", "Katherine", "", false},
		{"", "", "", false},
		{"speaker Rin Ken\nset Rin name Suzu", "ken", "Suzu", true},
		{"speaker Ogre Rin", "Rin", "Ogre", true},
		{"speaker Rin, Ogre Big Ken\nremove Ogre", "Big Ken", "Rin", true},
		{"speaker Ogre Ken\nremove Ogre", "Ken", "", false},
		{"speaker enemies GM\nremove Crow\nadd Wolf", "GM", "Ogre,Wolf", true},
		{"speaker - Rin", "Rin", "", true},
		{"speaker - Rin\nspeaker ? Rin", "Rin", "Rin", true},
	} {
		for _, system := range []string{"dx3", "horror"} {
			s := opening(t, "system: "+system+chatCast)
			for line := range strings.Lines(c.script) {
				s = playLine(t, s, strings.TrimSpace(line))
			}
			if names, sure := s.Speakers(c.speaker); strings.Join(names, ",") != c.names || sure != c.sure {
				t.Errorf("%s, after %q: %q is %q, %t; want %q, %t", system, c.script, c.speaker, names, sure, c.names, c.sure)
			}
		}
	}
}

func TestASpeakerStaysTextAndIsKeptFromThePlayers(t *testing.T) {
	s := opening(t, "system: dx3"+chatCast)
	for _, speaker := range []string{`a "b" = 3; end`, `back\`, "[GM]", "{x: 1}", "-", "two\nlines", "“Ken”", "# 1"} {
		cmd, err := s.SpeakerCommand(speaker, "Kaito Mori")
		noError(t, err)
		next, log, err := combat.Apply(s, cmd)
		noError(t, err)
		if names, sure := next.Speakers(speaker); !sure || strings.Join(names, ",") != "Kaito Mori" {
			t.Errorf("%q is %q, %t", speaker, names, sure)
		}
		if len(log) != 1 || log[0].Audience != view.GMOnly {
			t.Errorf("%q logs %v", speaker, log)
		}
		if _, sure := next.Known().Speakers(speaker); sure {
			t.Errorf("the players know of %q", speaker)
		}
	}
	for _, bad := range [][2]string{{" ", "Rin"}, {"Ken", "Nobody"}} {
		if _, err := s.SpeakerCommand(bad[0], bad[1]); err == nil {
			t.Errorf("%q is not refused", bad)
		}
	}
}
