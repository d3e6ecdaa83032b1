package library

import (
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/textfile"
	"engage/combat/view"
)

// maxFiles is how many files one document's library may list, directly or through each other.
const maxFiles = 100

// A Scope is where one document's powers are looked up: on each of its shelves in turn.
type Scope struct {
	*reading
	shelves []func() *shelf // a shelf is read only when a search reaches it
	own     []*entry        // the document's top-level powers
	file    string          // the file that describes the power being resolved
	chain   []*entry        // the powers being resolved, outermost first
}

// A reading is what all the scopes of one file or command share.
type reading struct {
	game    *core.Game
	keys    []string // of a power
	copied  int      // bytes
	used    map[*entry]bool
	checked map[*entry]view.Problems
	skipped view.Problems // the files of the GM's folder that could not be read
}

// NewScope returns the scope of the GM's folder, which may be nil. Only Double Cross has one.
func NewScope(game *core.Game, folder *Folder) Scope {
	s := Scope{reading: &reading{game: game, used: map[*entry]bool{}, checked: map[*entry]view.Problems{}}}
	powers, _ := game.Fields.Find("powers")
	for _, f := range powers.Shape.Fields {
		s.keys = append(s.keys, f.Key)
	}
	s.keys = append(s.keys, "aliases")
	if folder != nil && game.System == view.DX3 {
		s.shelves = append(s.shelves, sync.OnceValue(func() (all *shelf) {
			all, s.skipped = folder.read()
			return all
		}))
	}
	return s
}

// Skipped returns a warning for each broken file of the GM's folder, if a search went that far.
func (s Scope) Skipped() (notes view.Problems) {
	for _, p := range s.skipped {
		p.Message = view.Say("library.skipped", p.Message)
		notes = append(notes, p)
	}
	return notes
}

// Within returns the scope of an encounter file in dir: its own powers, those of the files that it
// lists, and then all of s.
func (s Scope) Within(root *doc.Node, dir string) (Scope, view.Problems) {
	s.own = entriesOf(root.Get("powers"), "")
	l := lister{system: s.game.System, seen: map[string]bool{}}
	faults := l.follow(root, dir)
	for _, entries := range [][]*entry{l.entries, s.own} {
		if len(entries) > 0 {
			s.shelves = slices.Insert(slices.Clip(s.shelves), 0, sync.OnceValue(func() *shelf { return newShelf(entries) }))
		}
	}
	return s, faults
}

// find returns the power with this name, and the scope in which its own "from" is looked up. A power
// that is made from its own name means another with that name, if there is one.
func (s Scope) find(name string) (*entry, Scope) {
	var itself *entry
	for _, search := range []func(*shelf, string) []*entry{(*shelf).named, (*shelf).related, (*shelf).inOtherScript} {
		for i, shelf := range s.shelves {
			for _, e := range search(shelf(), name) {
				if len(s.chain) == 0 || e != s.chain[len(s.chain)-1] {
					s.shelves = s.shelves[i:]
					return e, s
				}
				itself = e
			}
		}
	}
	return itself, s
}

// unknown says that no power has this name.
func (s Scope) unknown(name string) view.Message {
	var names []string
	for _, shelf := range s.shelves {
		names = append(names, shelf().names()...)
	}
	if near, ok := words.Nearest(name, names); ok {
		return view.Say("library.unknown_near", view.Text(name), view.Text(near))
	}
	if len(s.skipped) > 0 {
		return view.Say("library.unknown_skipped", view.Text(name), placed(s.skipped[0].File, s.skipped[0]))
	}
	return view.Say("library.unknown", view.Text(name))
}

// A lister gathers the powers of the files that a document lists, and of those that they list.
type lister struct {
	system  view.System
	seen    map[string]bool // each file is read once, so files may list each other
	entries []*entry
}

func (l *lister) follow(root *doc.Node, dir string) (faults view.Problems) {
	for _, named := range schema.Items(root.Get("library")) {
		path := filepath.Clean(named.Text)
		if !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		switch {
		case named.Kind != doc.Scalar:
			faults = append(faults, faultAt(named, "library.want_file")...)
		case l.seen[path]:
		case len(l.seen) == maxFiles:
			return append(faults, faultAt(named, "library.too_many_files", view.Number(maxFiles))...)
		default:
			l.seen[path] = true
			faults = append(faults, seenFrom(named, path, l.read(path))...)
		}
	}
	return faults
}

func (l *lister) read(path string) view.Problems {
	root, _, faults := readFile(path)
	if faults != nil {
		return faults
	}
	if faults := checkFile(root, l.system); faults != nil {
		return faults
	}
	if root.Get("powers") == nil && root.Get("library") == nil {
		return faultAt(root, "library.no_powers")
	}
	l.entries = append(l.entries, entriesOf(root.Get("powers"), path)...)
	return l.follow(root, filepath.Dir(path))
}

func readText(path string) (string, error) {
	text, err := textfile.Read(path, doc.MaxSize)
	return textfile.Unwrap(text), err
}

// readFile reads a file of powers, in which a bare list stands for "powers". It returns the text even if
// that has a fault.
func readFile(path string) (root *doc.Node, text string, faults view.Problems) {
	text, err := readText(path)
	if err == nil {
		root, err = doc.Parse([]byte(text))
	}
	if err != nil {
		return nil, text, problemsOf(err)
	}
	if root.Kind == doc.List || root.IsEmpty() {
		root = doc.NewMap().Set("powers", root)
	}
	return root, text, nil
}

// checkFile gives the top-level keys of a file of powers their own spellings, and returns the faults that
// would keep a search from finding one of its powers.
func checkFile(root *doc.Node, system view.System) view.Problems {
	if root.Kind != doc.Map {
		return faultAt(root, "library.no_powers")
	}
	var r schema.Reader
	core.EncounterFields.Read(&r, root, nil)
	if named := root.Get("system"); !named.IsEmpty() && !words.Means(named.Text, string(system)) {
		r.Fault(named, "file.other_game", view.Text(named.Text))
	}
	for _, e := range entriesOf(root.Get("powers"), "") {
		if e.name() == "" {
			r.Fault(e.node, "file.no_name")
		}
	}
	return r.Problems
}

func entriesOf(list *doc.Node, file string) (entries []*entry) {
	for _, node := range schema.Items(list) {
		entries = append(entries, &entry{node: node, file: file})
	}
	return entries
}

func problemsOf(err error) view.Problems {
	problems, _ := errors.AsType[view.Problems](err)
	return problems
}

func faultAt(n *doc.Node, key string, args ...view.Message) view.Problems {
	return view.Problems{{Line: n.Line, Message: view.Say(key, args...)}}
}

// seenFrom reports the first fault of another file at the node that leads to it.
func seenFrom(n *doc.Node, file string, faults view.Problems) view.Problems {
	if len(faults) == 0 {
		return nil
	}
	return view.Problems{{Line: n.Line, Message: placed(file, faults[0])}}
}

// placed words a fault with its file and line.
func placed(file string, fault view.Problem) view.Message {
	if fault.Line == 0 {
		return view.Say("file.in_field", view.Text(file), fault.Message)
	}
	return view.Say("library.at", view.Text(file), view.Number(fault.Line), fault.Message)
}
