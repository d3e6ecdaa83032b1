package combat

import (
	"cmp"
	"embed"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

//go:embed demo/*.yaml
var demos embed.FS

//go:embed demo/translations.txt
var demoTranslations string

// Demo returns a game's built-in encounter.
func Demo(system view.System, options Options) (Encounter, error) {
	if !slices.Contains(Systems(), system) {
		_, complaint := schema.ParseChoice(string(system), Systems())
		return Encounter{}, view.Problems{{Message: complaint}}
	}
	return readDemo(string(system), options).Open(options)
}

// DemoScenario returns the built-in scenario, which is for Double Cross. A party in the options plays it
// in place of its own PCs, and enters together wherever they would have.
func DemoScenario(options Options) (Encounter, error) {
	in := readDemo("scenario", options)
	if in.err == nil && options.Party.state != nil {
		in.root.Items = slices.DeleteFunc(in.root.Items, func(n *doc.Node) bool { return n.Key == "combatants" })
		for _, scene := range in.root.Get("scenes").Items {
			if with := scene.Get("with"); with != nil && with.Text != "none" {
				scene.Set("with", doc.Text("all"))
			}
		}
	}
	return in.Open(options)
}

// readDemo reads a built-in file, with its texts in the language of the options.
func readDemo(name string, options Options) Input {
	data, err := demos.ReadFile("demo/" + name + ".yaml")
	if err != nil {
		return Input{source: source{err: err}}
	}
	in := ReadPaste(string(data))
	if in.err == nil {
		demoGlossary(options).translate(in.root)
	}
	return in
}

// A glossary gives the text that takes the place of each English one.
type glossary map[string]string

// demoGlossary takes the column of the options' language, or else the English one. A PC of the party keeps
// the name that an earlier demo gave them in any language, since a second name would make a second PC.
func demoGlossary(options Options) glossary {
	var rows [][]string
	for line := range strings.Lines(demoTranslations) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			rows = append(rows, strings.Split(line, " | "))
		}
	}
	var party []view.Combatant
	if options.Party.state != nil {
		party = options.Party.Board().Combatants
	}
	g, column := glossary{}, max(0, slices.Index(rows[0], options.Language))
	for _, row := range rows[1:] {
		g[row[0]] = row[column]
		for _, c := range party {
			if c.Side == view.PC && slices.Contains(row, c.Name) {
				g[row[0]] = c.Name
			}
		}
	}
	return g
}

// translate replaces whole values, so that a name and every reference to it change alike. It replaces keys
// too, because a counter's name is one.
func (g glossary) translate(n *doc.Node) {
	n.Key, n.Text = cmp.Or(g[n.Key], n.Key), cmp.Or(g[n.Text], n.Text)
	for _, item := range n.Items {
		g.translate(item)
	}
}
