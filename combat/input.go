package combat

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/importer"
	"engage/combat/internal/dx3/statblock"
	"engage/combat/internal/horror/sheettext"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
	"engage/combat/internal/words"
	"engage/combat/textfile"
	"engage/combat/view"
)

// A textReader makes a source of a text, or reports false if the text is of another kind. A text of its kind
// that has faults is still its own, so that the GM is told of those faults.
type textReader func(text string) (source, bool)

// textReaders has a row for each kind of text, and the first that takes a text has it. YAML comes last,
// because so much else looks like it.
var textReaders = []textReader{
	refuseStory,
	proseReader(view.Horror, writtenForPeople(sheettext.Recognises), sheettext.Read),
	proseReader(view.DX3, writtenForPeople(statblock.Recognises), statblock.Read),
	readLeads,
	readSceneTable,
	readExport,
	readYAML,
}

// A source is what every reader makes: the tree of an encounter file, a stat block or a file of powers.
type source struct {
	root  *doc.Node
	notes view.Problems
	err   error // view.Problems; with it, there is no root

	system  view.System      // set if the kind of input belongs to one game
	export  *importer.Export // set for another program's file
	entries []prose.Entry    // set for stat blocks or leads that the GM should confirm
	scenes  []sceneRow       // set for a table of scenes

	origins map[*doc.Node]prose.Entry // of each block that was made from such an entry
}

func refused(m view.Message) source { return source{err: view.Problems{{Message: m}}} }

// An Input is a file or a paste that has been decoded and read. Whatever is wrong with it is reported when it
// is used. It can be opened or recruited only once, since that fills in its tree.
type Input struct {
	source
	path, text string
	isSave     bool
}

// ReadFile reads a file of any kind. A save is only recognised, since Resume and Review need its path.
func ReadFile(path string) Input {
	if IsSave(path) {
		return Input{source: refused(view.Say("file.is_save")), path: path, isSave: true}
	}
	file, err := textfile.Open(path)
	if err != nil {
		return Input{source: source{err: err}, path: path}
	}
	defer file.Close()
	in := readContent(file.SectionReader)
	in.path = path
	return in
}

// ReadPaste reads pasted text as ReadFile would read a file that holds it.
func ReadPaste(text string) Input {
	return readContent(io.NewSectionReader(strings.NewReader(text), 0, int64(len(text))))
}

func readContent(content *io.SectionReader) Input {
	if export, isZip := importer.ReadZip(content, content.Size()); isZip {
		return Input{source: exported(export)}
	}
	text, err := textfile.ReadAll(content, importer.MaxSize)
	if err != nil {
		return Input{source: source{err: err}}
	}
	return Input{source: identify(textfile.Unwrap(text)), text: text}
}

func identify(text string) source {
	for _, read := range textReaders {
		if src, ok := read(text); ok {
			return src
		}
	}
	return refused(view.Say("file.unknown_kind"))
}

// IsSave reports whether the input is the file of a saved fight.
func (in Input) IsSave() bool { return in.isSave }

// Failed reports whether neither an encounter nor a combatant could be read from the input.
func (in Input) Failed() bool { return in.err != nil }

// Text returns the decoded text, in which the screen looks for a chat's rolls.
func (in Input) Text() string { return in.text }

// System returns the one game that this kind of input belongs to. It is empty for YAML, which names its own.
func (in Input) System() view.System { return in.system }

// HoldsOnlyPowers reports whether the input describes powers for a library, and no combatant.
func (in Input) HoldsOnlyPowers() bool {
	if in.err != nil || hasKey(in.root, "name") {
		return false
	}
	return in.root.Kind == doc.List || hasKey(in.root, "powers") && len(in.blocks()) == 0
}

// folder is where the files that the input names are looked for. For a paste it is the current one.
func (in Input) folder() string { return filepath.Dir(in.path) }

// storyHead finds the name of the game under the title of an exported story.
var storyHead = lazy.Regexp(`\A(?:> .*\n\n)?# .*\n\n\*(.+)\*\n`)

// refuseStory takes a story that the program exported, since the table of its cast would pass for stat blocks.
func refuseStory(text string) (source, bool) {
	head := storyHead().FindStringSubmatch(text)
	if head == nil {
		return source{}, false
	}
	return refused(view.Say("file.unknown_kind")), words.Means(head[1], Systems()...)
}

func readExport(text string) (source, bool) {
	export, isSheet := importer.Read(text)
	return exported(export), isSheet
}

func exported(export importer.Export) source {
	src := source{system: view.DX3, export: &export, err: export.Err}
	if src.err != nil {
		return src
	}
	src.root = encounterOf(view.DX3)
	for _, c := range export.Characters {
		src.root.Get("combatants").Items = append(src.root.Get("combatants").Items, c.Block)
		if c.Table != "" {
			src.root.Set("options", doc.NewMap().Set("erosion_table", doc.Text(c.Table)))
		}
	}
	return src
}

func encounterOf(system view.System, blocks ...*doc.Node) *doc.Node {
	return doc.NewMap().Set("system", doc.Text(string(system))).Set("combatants", doc.NewList(blocks...))
}

// proseReader makes a row of textReaders from a reader of one game's stat blocks. The source's notes say what
// was read from prose, and which entries are left out for their faults.
func proseReader(system view.System, recognises func(string) bool, read func(string) ([]prose.Entry, error)) textReader {
	return func(text string) (source, bool) {
		if !recognises(text) {
			return source{}, false
		}
		src := source{system: system, origins: map[*doc.Node]prose.Entry{}}
		src.entries, src.err = read(text)
		var blocks []*doc.Node
		var faults view.Problems
		names := newNamer(nil)
		for _, e := range src.entries {
			if e.Faults != nil {
				leftOut := view.Problem{Line: e.Line, Message: view.Say("bestiary.left_out", view.Text(cmp.Or(e.Name, "?")))}
				faults, src.notes = append(faults, e.Faults...), slices.Concat(src.notes, e.Faults, view.Problems{leftOut})
				continue
			}
			block := e.Block()
			src.origins[block] = e
			if name := block.Get("name"); name != nil {
				name.Text = names.unused(name.Text)
			}
			blocks, src.notes = append(blocks, block), slices.Concat(src.notes, e.Doubts, e.Notes)
			for _, f := range e.Findings {
				if f.Exact || !f.Applies() {
					continue
				}
				reading := view.Say("bestiary.read_as", view.Text(f.Prose), view.Text(doc.Flow(f.Fields)))
				src.notes = append(src.notes, view.Problem{Line: f.Line, Message: reading})
			}
		}
		slices.SortStableFunc(src.notes, func(a, b view.Problem) int { return a.Line - b.Line })
		if blocks == nil && faults != nil {
			src.err, src.notes = faults, nil
		} else if src.err == nil {
			src.root = encounterOf(system, blocks...)
		}
		return src, true
	}
}

// writtenForPeople keeps a reader of stat blocks from taking a file of ours, which may look much like one.
func writtenForPeople(recognises func(string) bool) func(string) bool {
	return func(text string) bool { return !isOwnFile(text) && recognises(text) && isMoreThanFields(text) }
}

// isMoreThanFields reports whether a text breaks the rule that a file has only fields for keys, and one value to each.
func isMoreThanFields(text string) bool {
	root, err := doc.Parse([]byte(text))
	if err == nil && root.Kind == doc.List && len(root.Items) > 0 {
		root = root.Items[0]
	}
	return err != nil || root.Kind != doc.Map || slices.ContainsFunc(root.Items, func(item *doc.Node) bool {
		return !isField(item.Key) || item.Key != "note" && strings.ContainsAny(item.Text, ":：【〈")
	})
}

// isOwnFile reports whether a text is plainly written as the manual's files are.
func isOwnFile(text string) bool {
	return ownSpelling().MatchString(firstLine().FindString(text)) || namesEncounter(text)
}

// ownSpelling matches a line that starts as the manual's files do.
var ownSpelling = lazy.Regexp(`^[-\s\[{]*(name|side|max_hp|sheet|powers|title|leads|scenes):`)

// readYAML takes a document that has a field which the program knows, and one that breaks off but plainly
// was meant as such a document.
func readYAML(text string) (source, bool) {
	root, err := doc.Parse([]byte(text))
	if err != nil {
		return source{err: err}, doc.IsOverLimit(err) || meantAsYAML(text)
	}
	blocks := root.Items
	if root.Kind == doc.Map {
		blocks = []*doc.Node{root}
	}
	return source{root: root}, root.Text == "" && len(root.Items) == 0 || slices.ContainsFunc(blocks, func(block *doc.Node) bool {
		return slices.ContainsFunc(block.Items, func(item *doc.Node) bool { return isField(item.Key) })
	})
}

// lineKey finds the key that starts a line, and the first word of its value.
var lineKey = lazy.Regexp(`(?m)^[- \t　\[{"']*([\pL_]+)["' ]*[:：]["' 　]*([\pL\pN]*)`)

// firstLine finds the first line that is neither blank, a comment nor a mark of YAML's.
var firstLine = lazy.Regexp(`(?m)^[- \t　]*[^-\s　#＃%].*`)

func meantAsYAML(text string) bool {
	first := strings.TrimSpace(firstLine().FindString(text))
	entry := lineKey().FindStringSubmatch(first)
	return strings.HasPrefix(first, "{") || entry != nil && isField(entry[1]) || namesEncounter(text)
}

// namesEncounter reports whether some line names a game, or starts a list of combatants.
func namesEncounter(text string) bool {
	return slices.ContainsFunc(lineKey().FindAllStringSubmatch(text, -1), func(entry []string) bool {
		key, _ := words.Match(entry[1], []string{"system", "combatants"})
		return key == "system" && words.Means(entry[2], Systems()...) || key == "combatants" && entry[2] == ""
	})
}

// isField reports whether key is a field of an encounter file, or of a stat block in any game.
func isField(key string) bool {
	keys := append(core.EncounterFields.Keys(), "sheet")
	for _, game := range games() {
		keys = append(keys, game.Fields.Keys()...)
	}
	return words.Means(key, keys...)
}

// hasKey reports whether a map has one of the keys, in any spelling.
func hasKey(n *doc.Node, keys ...string) bool {
	return slices.ContainsFunc(n.Items, func(item *doc.Node) bool { return words.Means(item.Key, keys...) })
}
