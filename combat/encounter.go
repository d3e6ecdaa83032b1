package combat

import (
	"errors"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// Options say how an encounter opens.
type Options struct {
	Seed uint64
	// Rolls says whose rolls are asked for, unless the file says so itself.
	Rolls view.RollMode
	// Party, if it is not the zero Snapshot, is an earlier fight whose PCs come along as they ended it.
	Party Snapshot
	// Library is searched for powers after the file's own and those of the files that it lists.
	Library *Library
	// LinesOfSight starts an Empty encounter of Infinite Horror with the option sight: lines.
	LinesOfSight bool
	// Language is the tag, such as zh-TW, of the language of a demo's titles, names and notes. The default is English.
	Language string
}

// An Encounter is a fight ready to start.
type Encounter struct {
	Opening Snapshot
	// Notes are what the GM should know about the file, such as values of a sheet that could not be read.
	Notes view.Problems
}

// Load opens the encounter in a file.
func Load(path string, options Options) (Encounter, error) { return ReadFile(path).Open(options) }

// Read is Load for a file that is already in memory. The files that it names are looked for in the current folder.
func Read(data []byte, options Options) (Encounter, error) {
	return ReadPaste(string(data)).Open(options)
}

// Open returns the input as an encounter. A character sheet or a bestiary opens as one that holds its characters.
func (in Input) Open(options Options) (Encounter, error) {
	if in.err != nil {
		return Encounter{}, errorInFile(in.path, in.err)
	}
	e, err := open(in.source, in.folder(), options)
	return Encounter{e.Opening, inFile(in.path, e.Notes)}, errorInFile(in.path, err)
}

// Empty returns an encounter with nobody in it yet.
func Empty(system view.System, title string, options Options) (Encounter, error) {
	root := doc.NewMap().Set("system", doc.Text(string(system))).Set("title", doc.Text(title))
	if system == view.Horror && options.LinesOfSight {
		root.Set("options", doc.NewMap().Set("sight", doc.Text("lines")))
	}
	return open(source{root: root}, ".", options)
}

func open(src source, folder string, options Options) (Encounter, error) {
	var r schema.Reader
	root := src.root
	game := gameOf(&r, root)
	if game == nil {
		return Encounter{}, r.Err()
	}
	party := options.Party.state
	if party != nil && party.Game != game {
		r.Fault(root.Get("system"), "file.other_party", view.Term("system", options.Party.System()))
		party = nil
	}
	scope, faults := options.Library.scope(game).Within(root, folder)
	if faults != nil {
		return Encounter{}, faults // reading on would also report every power of the missing file
	}
	blocks := slices.Concat(src.blocks(), core.SceneBlocks(root))
	notes, faults := src.expand(scope, blocks)
	r.Problems = append(r.Problems, faults...)
	notes = append(notes, expandSheets(&r, game, scope, blocks, folder)...)
	scope.CheckOwn(&r)
	state := core.Open(game, &r, root, core.Setup{Seed: options.Seed, Rolls: options.Rolls}, party)
	r.Problems = distinct(r.Problems)
	core.NameScenes(root, r.Problems)
	if err := r.Err(); err != nil {
		return Encounter{}, err
	}
	return Encounter{Snapshot{state}, slices.Concat(notes, scope.Skipped(), distinct(r.Notes()))}, nil
}

// distinct drops repeats: a power that is described once is read again for everyone who takes it.
func distinct(problems view.Problems) view.Problems {
	seen := map[string]bool{}
	return slices.DeleteFunc(problems, func(p view.Problem) bool {
		text := view.Problems{p}.Error()
		repeated := seen[text]
		seen[text] = true
		return repeated
	})
}

func gameOf(r *schema.Reader, root *doc.Node) *core.Game {
	if root.IsEmpty() {
		r.Fault(root, "file.empty")
		return nil
	}
	core.EncounterFields.Read(r, root, nil)
	named := root.Get("system")
	if named.IsEmpty() {
		r.Fault(root, "file.no_system", view.Texts(Systems()))
		return nil
	}
	faults := len(r.Problems)
	if system := schema.Choice(Systems()...).Read(r, named); len(r.Problems) == faults {
		return games()[system]
	}
	return nil
}

func inFile(path string, problems view.Problems) view.Problems {
	problems = slices.Clone(problems)
	for i := range problems {
		if problems[i].File == "" {
			problems[i].File = path
		}
	}
	return problems
}

func errorInFile(path string, err error) error {
	if problems, ok := errors.AsType[view.Problems](err); ok {
		return inFile(path, problems)
	}
	return err
}
