package frozen

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A program is package combat and all of this module that it imports, with types.
type program struct {
	types.Info
	files    []*ast.File
	packages map[string]*types.Package
	foreign  types.Importer
}

// A listed package is what go list says of one.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
}

func loadProgram(t *testing.T) *program {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-export", "-json=ImportPath,Dir,Export,GoFiles", "engage/combat")
	list.Stderr = os.Stderr
	out, err := list.Output()
	noError(t, err)

	positions, exports := token.NewFileSet(), map[string]string{}
	p := &program{
		Info: types.Info{
			Types: map[ast.Expr]types.TypeAndValue{},
			Defs:  map[*ast.Ident]types.Object{},
			Uses:  map[*ast.Ident]types.Object{},
		},
		packages: map[string]*types.Package{},
		foreign:  importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) }),
	}
	for decoder := json.NewDecoder(strings.NewReader(string(out))); decoder.More(); {
		var pkg listed // each comes after those that it imports
		noError(t, decoder.Decode(&pkg))
		exports[pkg.ImportPath] = pkg.Export
		if strings.HasPrefix(pkg.ImportPath, "engage/") {
			noError(t, p.check(positions, pkg))
		}
	}
	return p
}

func (p *program) check(positions *token.FileSet, pkg listed) error {
	var files []*ast.File
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(positions, filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	checked, err := (&types.Config{Importer: p}).Check(pkg.ImportPath, positions, files, &p.Info)
	if err != nil {
		return fmt.Errorf("checking %s: %w", pkg.ImportPath, err)
	}
	p.packages[pkg.ImportPath], p.files = checked, append(p.files, files...)
	return nil
}

// Import makes a program the importer of its own packages.
func (p *program) Import(path string) (*types.Package, error) {
	if own, ok := p.packages[path]; ok {
		return own, nil
	}
	return p.foreign.Import(path)
}

// constants lists the constants of a named type, wherever they are declared.
func (p *program) constants(of types.Type) (found []*types.Const) {
	if _, named := types.Unalias(of).(*types.Named); !named {
		return nil
	}
	for _, pkg := range p.packages {
		for _, name := range pkg.Scope().Names() {
			if c, ok := pkg.Scope().Lookup(name).(*types.Const); ok && types.Identical(c.Type(), of) {
				found = append(found, c)
			}
		}
	}
	return found
}

// sees reports whether a package is another, or imports it however indirectly.
func sees(pkg, other *types.Package) bool {
	for _, imported := range pkg.Imports() {
		if strings.HasPrefix(imported.Path(), "engage/") && sees(imported, other) {
			return true
		}
	}
	return pkg == other
}
