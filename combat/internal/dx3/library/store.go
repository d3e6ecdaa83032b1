package library

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gofrs/flock"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/textfile"
	"engage/combat/view"
)

// A Series is the files that the program writes for one purpose: kept.yaml, kept-2.yaml and so on.
type Series string

// The series.
const (
	Kept     Series = "kept"
	Imported Series = "imported"
)

// fullPage is the size at which the next file is begun. It leaves room for powers to grow.
const fullPage = doc.MaxSize / 2

func (s Series) file(n int) string {
	if n == 1 {
		return string(s) + ".yaml"
	}
	return string(s) + "-" + strconv.Itoa(n) + ".yaml"
}

func (s Series) holds(path string) bool {
	stem := strings.TrimRight(strings.TrimSuffix(filepath.Base(path), ".yaml"), "-0123456789")
	return stem == string(s) && filepath.Base(filepath.Dir(path)) == subfolder
}

// Store adds powers, whose names must differ, to a series. Each replaces the one there that has its name.
// Its error is view.Problems.
func (f *Folder) Store(series Series, powers []*doc.Node) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.shelf = nil
	if len(powers) == 0 {
		return nil
	}
	dir := filepath.Join(f.Path, subfolder)
	held, err := lock(dir)
	if err != nil {
		return view.Problems{{File: dir, Message: view.Say("library.not_kept", unwritable(err))}}
	}
	defer func() { _ = held.Unlock() }() // the system releases it when the program ends
	for n := 1; len(powers) > 0; n++ {
		path := filepath.Join(dir, series.file(n))
		p, faults := openPage(path)
		if faults == nil {
			waiting := len(powers)
			powers = p.replace(powers)
			if !textfile.HasContent(filepath.Join(dir, series.file(n+1))) {
				powers = p.add(powers)
			}
			if len(powers) < waiting {
				faults = p.save(path)
			}
		}
		if faults != nil {
			return view.Problems{{File: path, Line: faults[0].Line, Message: view.Say("library.not_kept", faults[0].Message)}}
		}
	}
	return nil
}

// lock keeps other programs from writing in a folder, so that none writes back a file that it read before
// another's change.
func lock(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	held := flock.New(filepath.Join(dir, ".lock"))
	return held, held.Lock()
}

func unwritable(err error) view.Message {
	return view.Say("library.unwritable", view.Text(cmp.Or(errors.Unwrap(err), err).Error()))
}

// A page is one file of a series. It is edited as text, so that the GM's comments and layout stay.
type page struct {
	lines  []string
	indent string      // before each power's dash
	powers []*doc.Node // what the lines should say
}

func openPage(path string) (*page, view.Problems) {
	var text string
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		text, err = readText(path)
		if err != nil {
			return nil, problemsOf(err)
		}
	}
	root, err := doc.Parse([]byte(text))
	if err != nil {
		return nil, problemsOf(err)
	}
	if root.IsEmpty() {
		text = strings.TrimLeft(text+"\nsystem: dx3\npowers:", "\n")
	}
	p := &page{lines: strings.Split(strings.TrimRight(text, "\n"), "\n"), indent: "  ", powers: powersIn(root)}
	if len(p.powers) > 0 && p.powers[0].Line > 0 && p.powers[0].Line <= len(p.lines) {
		first := p.lines[p.powers[0].Line-1]
		p.indent = first[:len(first)-len(strings.TrimLeft(first, " "))]
	}
	return p, nil
}

func powersIn(root *doc.Node) []*doc.Node {
	if root.Kind == doc.List {
		return schema.Items(root)
	}
	return schema.Items(field(root, "powers"))
}

func keyOf(power *doc.Node) string { return key((&entry{node: power}).name()) }

func (p *page) line(power *doc.Node) string { return p.indent + "- " + doc.Flow(power) }

// replace rewrites the powers that the page has already, and returns the others.
func (p *page) replace(powers []*doc.Node) []*doc.Node {
	waiting := make(map[string]*doc.Node, len(powers))
	for _, power := range powers {
		waiting[keyOf(power)] = power
	}
	replaced := map[*doc.Node]bool{}
	end := len(p.lines)
	for i, old := range slices.Backward(p.powers) {
		start := min(max(old.Line-1, 0), end)
		if power := waiting[keyOf(old)]; power != nil {
			if aliases := field(old, "aliases"); field(power, "aliases") == nil {
				power.Set("aliases", aliases)
			}
			p.lines = slices.Replace(p.lines, start, end, append([]string{p.line(power)}, p.comments(p.lines[start:end])...)...)
			p.powers[i], replaced[power] = power, true
		}
		end = start
	}
	return slices.DeleteFunc(slices.Clone(powers), func(power *doc.Node) bool { return replaced[power] })
}

// comments returns the comments and blank lines among a power's lines, which are kept when it is replaced.
// A line that may end in a comment is kept whole, as a comment.
func (p *page) comments(lines []string) (kept []string) {
	for _, line := range lines {
		switch bare := strings.TrimSpace(line); {
		case bare == "" || strings.HasPrefix(bare, "#"):
			kept = append(kept, line)
		case strings.ContainsAny(bare, "#＃"):
			kept = append(kept, p.indent+"# "+bare)
		}
	}
	return kept
}

// add appends the powers that there is room for, and returns the others.
func (p *page) add(powers []*doc.Node) []*doc.Node {
	size := len(strings.Join(p.lines, "\n"))
	for len(powers) > 0 && size < fullPage {
		line := p.line(powers[0])
		size += len(line) + 1
		p.lines, p.powers, powers = append(p.lines, line), append(p.powers, powers[0]), powers[1:]
	}
	return powers
}

// save writes the page, if it reads back as exactly the powers that it should hold.
func (p *page) save(path string) view.Problems {
	data := []byte(strings.Join(p.lines, "\n") + "\n")
	if len(data) > doc.MaxSize {
		return textfile.TooLarge(doc.MaxSize)
	}
	root, err := doc.Parse(data)
	if err != nil || doc.Flow(doc.NewList(powersIn(root)...)) != doc.Flow(doc.NewList(p.powers...)) {
		return view.Problems{{Message: view.Say("library.layout")}}
	}
	if err := textfile.Replace(path, data, 0o600); err != nil {
		return view.Problems{{Message: unwritable(err)}}
	}
	return nil
}
