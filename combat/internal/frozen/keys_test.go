package frozen

import (
	"go/ast"
	"go/constant"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const viewPackage = "engage/combat/view"

var blank = regexp.MustCompile(`\{\+?(\d+)`)

// catalogue returns each key with the number of arguments that its English phrase takes.
func catalogue(t *testing.T) map[string]int {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(root, "tui", "internal", "text", "catalog", "en", "*.txt"))
	noError(t, err)
	counts := map[string]int{}
	for _, path := range paths {
		for line := range strings.Lines(read(t, path)) {
			key, phrase, ok := strings.Cut(line, " = ")
			if !ok || line[0] == '#' {
				continue
			}
			counts[key] = 0
			for _, match := range blank.FindAllStringSubmatch(phrase, -1) {
				index, _ := strconv.Atoi(match[1]) // digits
				counts[key] = max(counts[key], index+1)
			}
		}
	}
	return counts
}

// A tracer follows values backwards from a log entry's message to the keys that they began as. It knows
// only names of the exported API, so helpers may come, go and be renamed.
type tracer struct {
	*flows
	catalogue map[string]int
	keys      set
	visited   map[visit]bool
}

type visit struct {
	node ast.Node
	// called says that the trace came into this function from a call whose arguments it has followed,
	// so that the function's other callers do not matter.
	called bool
}

// loggedKeys returns every key that can be in a log entry, as its message or among its arguments.
func loggedKeys(p *program, catalogue map[string]int) set {
	t := tracer{flowsOf(p), catalogue, set{}, map[visit]bool{}}
	view := p.packages[viewPackage]
	message, _, _ := types.LookupFieldOrMethod(view.Scope().Lookup("Entry").Type(), false, view, "Message")
	t.follow(t.assigned[message], false)
	return t.keys
}

func (t tracer) first(v visit) bool {
	seen := t.visited[v]
	t.visited[v] = true
	return !seen
}

func (t tracer) follow(exprs []ast.Expr, called bool) {
	for _, expr := range exprs {
		if canHoldKey(t.TypeOf(expr)) && t.first(visit{expr, called}) {
			t.trace(expr, called)
		}
	}
}

func (t tracer) trace(expr ast.Expr, called bool) {
	if value := t.Types[expr].Value; value != nil && value.Kind() == constant.String {
		t.found(constant.StringVal(value))
		return
	}
	var next []ast.Expr
	switch e := expr.(type) {
	case *ast.Ident:
		t.variable(t.object(e), called)
	case *ast.SelectorExpr:
		if isWrapper(t.TypeOf(e.X)) {
			next = []ast.Expr{e.X}
		} else {
			t.variable(t.object(e), false)
		}
	case *ast.CallExpr:
		t.call(e, called)
	case *ast.CompositeLit:
		for _, element := range e.Elts {
			if pair, keyed := element.(*ast.KeyValueExpr); keyed {
				element = pair.Value
			}
			next = append(next, element)
		}
	case *ast.IndexExpr:
		next = []ast.Expr{e.X}
	case *ast.SliceExpr:
		next = []ast.Expr{e.X}
	case *ast.StarExpr:
		next = []ast.Expr{e.X}
	case *ast.UnaryExpr:
		next = []ast.Expr{e.X}
	case *ast.ParenExpr:
		next = []ast.Expr{e.X}
	}
	t.follow(next, called)
}

func (t tracer) variable(v types.Object, called bool) {
	t.follow(t.assigned[v], called)
	if !called {
		t.follow(t.passed[v], false)
	}
}

func (t tracer) call(call *ast.CallExpr, called bool) {
	if callee := t.object(call.Fun); callee != nil && callee.Pkg() != nil && callee.Pkg().Path() == viewPackage {
		switch callee.Name() {
		case "Text", "Texts", "Name":
			return
		case "Term":
			t.term(call.Args[0], call.Args[1])
			return
		}
	}
	t.follow(call.Args, called)
	if method, ok := call.Fun.(*ast.SelectorExpr); ok {
		t.follow([]ast.Expr{method.X}, called)
	}
	called = called || !t.callsClosure(call) // a closure can return the parameters of the function around it
	for _, callee := range t.callees(call) {
		if t.first(visit{callee.body, called}) {
			t.results(callee, called)
		}
	}
}

func (t tracer) results(callee function, called bool) {
	for result := range callee.signature.Results().Variables() {
		t.variable(result, called)
	}
	for node := range ast.Preorder(callee.body) {
		if statement, ok := node.(*ast.ReturnStmt); ok {
			t.follow(statement.Results, called)
		}
	}
}

// term finds a family's words: one for a constant, an enum's own, and otherwise all of them.
func (t tracer) term(family, value ast.Expr) {
	name := t.Types[family].Value
	if name == nil {
		return // the text package checks that play logs no key which the trace has missed
	}
	prefix := constant.StringVal(name) + "."
	if word := t.Types[value].Value; word != nil {
		t.found(prefix + constant.StringVal(word))
		return
	}
	words := t.constants(t.TypeOf(value))
	for _, word := range words {
		t.found(prefix + constant.StringVal(word.Val()))
	}
	for key := range t.catalogue {
		if len(words) == 0 && strings.HasPrefix(key, prefix) {
			t.found(key)
		}
	}
}

func (t tracer) found(key string) {
	if _, ok := t.catalogue[key]; ok {
		t.keys[key] = true
	}
}

// isWrapper reports whether a type is a message or a refusal. These are made everywhere, so the trace
// follows the one in hand, where for any other struct it follows all that is put into the field.
func isWrapper(typ types.Type) bool {
	return typ != nil && slices.Contains([]string{viewPackage + ".Message", viewPackage + ".Refusal"}, pointee(typ).String())
}

func canHoldKey(typ types.Type) bool {
	if typ == nil || isWrapper(typ) {
		return typ != nil
	}
	switch u := typ.Underlying().(type) {
	case *types.Basic:
		return u.Info()&types.IsString != 0
	case *types.Tuple:
		return slices.ContainsFunc(slices.Collect(u.Variables()), func(v *types.Var) bool { return canHoldKey(v.Type()) })
	case interface{ Elem() types.Type }:
		return canHoldKey(u.Elem())
	}
	return false
}
