package combat_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/combat/view"
)

const (
	cellar = `
system: horror
combatants:
  - {name: Pia, side: pc, health: 9, skills: {firearms: 2}, weapons: [{name: Gun, damage: 3, range: 99}], powers: [{name: Burst, dice: 8, target: area}]}
  - {name: Guard, at: 5, health: 9}
  - {name: Ghost, at: 60, health: 6, skills: {athletics: 1}, concealments: [{name: Veil, nature: magic, tier: C}]}
  - {name: Shade, at: 1, secret: true, skills: {brawl: 1}}
`
	piaFirst   = "fight = 10, 6, 3, 1; "
	shadeFirst = "fight = 3, 2, 1, 10; "
	shadeNext  = "fight = 10, 3, 1, 6; "

	rooftop = `
system: dx3
combatants:
  - {name: Aoi, side: pc, body: 2, initiative: 9, erosion: 105, lois: 2}
  - {name: Ogre, body: 2, initiative: 5, max_hp: 20}
  - {name: Stalker, at: 30, body: 1, initiative: 1, max_hp: 20, hp: 5, statuses: [stealth]}
`
)

// witness plays a script, and returns what the players end with and all that they have read.
func witness(t *testing.T, encounter, script string) (sight, *combat.Fight) {
	t.Helper()
	f := combat.Start(opening(t, encounter))
	var s sight
	for line := range strings.SplitSeq(script, ";") {
		line = strings.TrimSpace(line)
		if line != "" {
			log, err := tryLine(f, line)
			if err != nil {
				t.Fatalf("%s: %v", line, err)
			}
			s.Log = append(s.Log, told(log)...)
		}
	}
	data, err := f.JSON(f.Len(), true)
	noError(t, err)
	s.View, s.JSON = f.Now().Players(), string(data)
	if diff := cmp.Diff(s.View, reopen(t, combat.Review, saveOf(t, f)).Now().Players()); diff != "" {
		t.Errorf("the save shows the players something else:\n%s", diff)
	}
	return s, f
}

func TestPlayersCannotTellApart(t *testing.T) {
	const (
		owl        = "add Owl side=ally at=59 blindsight=9; "
		brawl      = piaFirst + "place Guard 1; set Guard strength 3; next; "
		hater      = "add Imp max_hp=20 hp=5 statuses=[stealth, hatred:Ogre]; "
		mooks      = "add Imp count=1 secret=true; add Imp count=1 statuses=[stealth]; "
		twoSecrets = "add Imp secret=true; fight = 5, 4, 3, 10, 1; next; status Pia +deaf until round; next; next"
		again      = "set Ogre powers [{name: Again, timing: auto, revive: 9}]; "
	)
	for name, c := range map[string]struct{ encounter, one, other string }{
		"what a secret PC senses":        {cellar, "add Spy side=pc secret=true at=59 blindsight=9; hurt Ghost 3; place Ghost 61", ""},
		"whom a blind blast caught":      {cellar, piaFirst + "cast Burst at 60 = 4, 0", piaFirst + "place Ghost 90; cast Burst at 60 = 4"},
		"that a blind blast killed":      {cellar, piaFirst + "cast Burst at 60 = 20, 0", piaFirst + "place Ghost 90; cast Burst at 60 = 20"},
		"a guess at an unlocated enemy":  {cellar, piaFirst + "attack at 60 = 6", piaFirst + "place Ghost 90; attack at 60 = 6"},
		"a guess that hits a secret one": {cellar, piaFirst + "attack at 1 = 6", piaFirst + "place Shade 90; attack at 1 = 6"},
		"a guess that misses one":        {cellar, piaFirst + "attack at 1 = 0", piaFirst + "place Shade 90; attack at 1 = 0"},
		"an unlocated enemy's wounds":    {cellar, "hurt Ghost 3; hurt Ghost 4; next; heal Ghost 2", "next"},
		"an unlocated enemy's statuses":  {cellar, "status Ghost +blind for 1; status Ghost +deaf; next", "next"},
		"that an unlocated one is unaware": {
			cellar, "status Pia +sneaking; fight Pia = 9, 3, 2, 1",
			"status Pia +sneaking; locate Ghost Pia precise; fight Pia = 9, 3, 2, 1",
		},
		"what an ally has located":             {cellar, owl, owl + "set Owl blindsight 0"},
		"an enemy's marker and modifier":       {cellar, "status Guard +cursed; mod Guard dice 2", ""},
		"that a secret turn has begun":         {cellar, shadeNext + "status Pia +deaf until turn; next", shadeNext + "status Pia +deaf until turn"},
		"what is done unseen in it":            {cellar, shadeNext + "next; move 2; attack Pia = 0", shadeNext},
		"that it opens the fight":              {cellar, shadeFirst, ""},
		"that it opens a surprise round":       {cellar, "status Shade +sneaking; fight Shade = 3, 2, 1, 1", ""},
		"that it opens a round":                {cellar, shadeFirst + "next; next; next; next", shadeFirst + "next; next; next"},
		"an edit made during it":               {cellar, shadeNext + "next; hurt Pia 1", shadeNext + "hurt Pia 1"},
		"a silent edit made during it":         {cellar, shadeNext + "next; set Pia health 12", shadeNext + "set Pia health 12"},
		"who leaves during it":                 {cellar, shadeNext + "next; add Imp secret=true; remove Guard", shadeNext + "remove Guard"},
		"that it is over":                      {cellar, shadeNext + "status Pia +deaf until turn; next; next", shadeNext + "remove Shade; status Pia +deaf until turn; next"},
		"that an enemy could have risen":       {rooftop, again + "hurt Ogre 20; stay", "hurt Ogre 20"},
		"that it is being asked to":            {rooftop, again + "next; pass; next; hurt Ogre 20", "next; pass; next"},
		"that it holds an initiative power":    {rooftop, "set Ogre powers [{name: Haste, timing: initiative}]; next; pass; pass; pass; next", "next; pass; pass; pass"},
		"how an enemy in stealth fares":        {rooftop, "heal Stalker 9; status Stalker +dazed; hurt Stalker 0", ""},
		"whom a secret one is hated by":        {rooftop, "add Imp secret=true; status Aoi +hatred:Imp", "add Elf secret=true; status Aoi +hatred:Elf"},
		"that one secret turn follows another": {cellar, twoSecrets + "; next; next", twoSecrets},
		"a new round, by an edit made in it":   {cellar, shadeFirst + "next; next; next; next; hurt Pia 1", shadeFirst + "next; next; next; hurt Pia 1"},
		"by how much an enemy missed":          {cellar, brawl + "attack Pia = 0", brawl + "attack Pia = 1"},
		"how a lost one took a removal":        {rooftop, hater + "heal Imp 9; remove Ogre", hater + "remove Ogre"},
		"how a renumbered mook fares":          {rooftop, mooks + `status "Imp 2" +dazed`, mooks},
		"a hated mook's true number":           {rooftop, mooks + `status Aoi +hatred:"Imp 2"`, `add Imp count=1 statuses=[stealth]; status Aoi +hatred:"Imp 1"`},
		"that a secret PC is asked to rise":    {rooftop, "add Spy side=pc secret=true; hurt Spy, Ogre 99", ""},
		"an enemy's erosion":                   {rooftop, "set Ogre erosion 150", ""},
	} {
		t.Run(name, func(t *testing.T) {
			one, _ := witness(t, c.encounter, c.one)
			other, _ := witness(t, c.encounter, c.other)
			if diff := cmp.Diff(one, other); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// brief puts a figure of the players' view into a line.
func brief(p view.Players, name string) string {
	for _, f := range p.Figures {
		if f.Name == name {
			line := fmt.Sprint(f.State, " ", f.Health)
			for _, s := range f.Statuses {
				line += " " + s.Code
			}
			if f.At != nil {
				line += fmt.Sprint(" at ", f.At.X)
			}
			return line
		}
	}
	return "unknown"
}

func TestPlayersLearn(t *testing.T) {
	const seen = "Ghost: cloak off; hurt Ghost 1; status Ghost +deaf; Ghost: cloak on; hurt Ghost 4; status Ghost -deaf; "
	for name, c := range map[string]struct{ encounter, script, of, want, actor, lastLine string }{
		"nothing after losing an enemy": {cellar, seen, "Ghost", "up grazed deaf", "", "log.lost([Ghost])"},
		"all on finding it again":       {cellar, seen + "locate Pia Ghost precise", "Ghost", "up critical at 60", "", "log.sighted([Ghost])"},
		"only roughly where it is":      {cellar, seen + "locate Pia Ghost vague; place Ghost 61", "Ghost", "up critical at 65", "", "log.sighted([Ghost])"},
		"that a secret blow has landed": {cellar, shadeNext + "next; attack Pia = 2", "Pia", "up grazed at 0", "Pia", "horror.log_wounds(horror.log_takes(Pia, 2, value.bashing), horror.track(7, 9, 2, 0, 0)) harm"},
		"who was acting, once revealed": {cellar, shadeNext + "next; reveal Shade", "Shade", "up unhurt at 1", "Shade", "log.revealed(Shade)"},
		"that the actor has vanished":   {cellar, piaFirst + "next; reveal Guard off", "Guard", "unknown", "", "horror.log_turn(Guard) turn"},
		"that a PC may rise":            {rooftop, "next; hurt Aoi 99", "Aoi", "down fallen at 0", "Aoi", "dx3.log.falls(Aoi) fall"},
		"that damage ends stealth":      {rooftop, "hurt Stalker 5", "Stalker", "down fallen at 30", "", "dx3.log.falls(Stalker) fall"},
	} {
		t.Run(name, func(t *testing.T) {
			s, _ := witness(t, c.encounter, c.script)
			if diff := cmp.Diff([]string{c.want, c.actor, c.lastLine}, []string{brief(s.View, c.of), s.View.Actor, s.Log[len(s.Log)-1]}); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOnlyTheGMGetsTheBacktrackOdds(t *testing.T) {
	s, f := witness(t, rooftop, "")
	if gm, players := f.Now().Board().Combatants[0].Erosion, s.View.Figures[0].Erosion; gm.Return == nil || players.Return != nil {
		t.Errorf("the GM gets %v, and the players %v", gm.Return, players.Return)
	}
}

func TestALineReadLateCountsOnceForTheGM(t *testing.T) {
	_, f := witness(t, cellar, shadeFirst+"next")
	want := []view.Mark{{Round: 1, NewRound: true, NewTurn: true}, {Round: 1, NewTurn: true, Public: true, PublicTurn: true, Counted: true}}
	if diff := cmp.Diff(want, f.Marks()); diff != "" {
		t.Error(diff)
	}
}
