package project

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
)

// TestTheReleasedAPIRemains holds docs/api.txt to the copy that each release left in testdata/released.
func TestTheReleasedAPIRemains(t *testing.T) {
	names, err := fs.Glob(repository, "tui/internal/project/testdata/released/api-*.txt")
	if err != nil || len(names) == 0 {
		t.Fatalf("found no released API: %v", err)
	}
	kept := promisesIn(t, read(t, "docs/api.txt"))
	for _, name := range names {
		for _, promise := range promisesIn(t, read(t, name)) {
			if !slices.Contains(kept, promise) {
				t.Errorf("%s has %q, which is now gone or changed", path.Base(name), promise)
			}
		}
	}
}

// promisesIn parts a listing into what a caller can depend on: each function, value, type and field.
func promisesIn(t *testing.T, listing string) (promises []string) {
	t.Helper()
	for _, section := range strings.Split(listing, "\n# ")[1:] {
		pkg, source, _ := strings.Cut(section, "\n")
		file, err := parser.ParseFile(token.NewFileSet(), pkg, "package p\n"+source, parser.SkipObjectResolution)
		noError(t, err)
		for node := range ast.Preorder(file) {
			for _, promise := range promisesOf(node) {
				promises = append(promises, pkg+": "+promise)
			}
		}
	}
	return promises
}

func promisesOf(node ast.Node) (promises []string) {
	switch n := node.(type) {
	case *ast.FuncDecl:
		return []string{fmt.Sprint("func ", typesOf(n.Recv), n.Name, typesOf(n.Type.Params), typesOf(n.Type.Results))}
	case *ast.GenDecl:
		return valuesOf(n)
	case *ast.TypeSpec:
		record, isStruct := n.Type.(*ast.StructType)
		if !isStruct {
			return []string{fmt.Sprint("type ", n.Name, " ", types.ExprString(n.Type))}
		}
		promises = append(promises, fmt.Sprint("type ", n.Name, " struct"))
		for _, field := range record.Fields.List {
			for _, name := range namesOf(field) {
				promises = append(promises, fmt.Sprint("field ", n.Name, ".", name, " ", types.ExprString(field.Type)))
			}
		}
	}
	return promises
}

// valuesOf gives a constant that is counted by iota its place in the group, since that is its value.
func valuesOf(group *ast.GenDecl) (promises []string) {
	for place, spec := range group.Specs {
		value, ok := spec.(*ast.ValueSpec)
		if !ok {
			continue
		}
		for i, name := range value.Names {
			promise := fmt.Sprint(group.Tok, " ", name)
			if value.Type != nil {
				promise += " " + types.ExprString(value.Type)
			}
			if group.Tok == token.CONST && i < len(value.Values) {
				promise += " = " + types.ExprString(value.Values[i])
			} else if group.Tok == token.CONST {
				promise += fmt.Sprint(" in place ", place)
			}
			promises = append(promises, promise)
		}
	}
	return promises
}

// namesOf gives an embedded field or an unnamed parameter one empty name.
func namesOf(field *ast.Field) []string {
	names := make([]string, max(1, len(field.Names)))
	for i, name := range field.Names {
		names[i] = name.Name
	}
	return names
}

func typesOf(list *ast.FieldList) (each []string) {
	if list == nil {
		return nil
	}
	for _, field := range list.List {
		each = append(each, slices.Repeat([]string{types.ExprString(field.Type)}, len(namesOf(field)))...)
	}
	return each
}
