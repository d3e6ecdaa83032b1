package frozen

import (
	"go/ast"
	"go/token"
	"go/types"
)

// flows says what a program may put into each variable, field and parameter, and what each function
// may return. It takes no account of order or of conditions, so it errs towards too much.
type flows struct {
	*program
	assigned map[types.Object][]ast.Expr
	passed   map[types.Object][]ast.Expr
	bodies   map[types.Object][]function // of a function, or of the literals that a variable holds
	methods  map[string][]function       // by name, for calls through an interface
}

type function struct {
	signature *types.Signature
	body      *ast.BlockStmt
}

func flowsOf(p *program) *flows {
	f := &flows{p, map[types.Object][]ast.Expr{}, map[types.Object][]ast.Expr{}, map[types.Object][]function{}, map[string][]function{}}
	var calls []*ast.CallExpr
	for _, file := range p.files {
		for node := range ast.Preorder(file) {
			switch n := node.(type) {
			case *ast.FuncDecl:
				f.declare(n)
			case *ast.AssignStmt:
				for i, target := range n.Lhs {
					f.assign(f.object(target), n.Rhs[min(i, len(n.Rhs)-1)])
					f.assignToOwner(target, n.Rhs[min(i, len(n.Rhs)-1)])
				}
			case *ast.ValueSpec:
				for i := 0; i < len(n.Names) && len(n.Values) > 0; i++ {
					f.assign(f.object(n.Names[i]), n.Values[min(i, len(n.Values)-1)])
				}
			case *ast.RangeStmt:
				f.assign(f.object(n.Key), n.X)
				f.assign(f.object(n.Value), n.X)
			case *ast.CompositeLit:
				f.fill(n)
			case *ast.CallExpr:
				calls = append(calls, n)
			}
		}
	}
	for _, call := range calls {
		f.pass(call)
	}
	return f
}

func (f *flows) declare(decl *ast.FuncDecl) {
	object := f.Defs[decl.Name]
	declared := function{object.Type().(*types.Signature), decl.Body}
	f.bodies[object] = []function{declared}
	if decl.Recv != nil {
		f.methods[object.Name()] = append(f.methods[object.Name()], declared)
	}
}

func (f *flows) assign(target types.Object, value ast.Expr) {
	if target == nil {
		return
	}
	if literal, ok := value.(*ast.FuncLit); ok {
		f.bodies[target] = append(f.bodies[target], function{f.TypeOf(literal).(*types.Signature), literal.Body})
	}
	f.assigned[target] = append(f.assigned[target], value)
}

// assignToOwner counts m.Args = x as an assignment to m.
func (f *flows) assignToOwner(target, value ast.Expr) {
	switch e := target.(type) {
	case *ast.IndexExpr:
		f.assignToOwner(e.X, value)
	case *ast.SelectorExpr:
		if isWrapper(f.TypeOf(e.X)) {
			f.assign(f.object(e.X), value)
			f.assignToOwner(e.X, value)
		}
	}
}

func (f *flows) fill(literal *ast.CompositeLit) {
	fields, ok := pointee(f.TypeOf(literal)).Underlying().(*types.Struct)
	if !ok {
		return
	}
	for i, element := range literal.Elts {
		if pair, keyed := element.(*ast.KeyValueExpr); keyed {
			f.assign(f.object(pair.Key), pair.Value)
		} else {
			f.assign(fields.Field(i).Origin(), element)
		}
	}
}

func (f *flows) pass(call *ast.CallExpr) {
	for _, callee := range f.callees(call) {
		parameters, into := callee.signature.Params(), f.passed
		if f.callsClosure(call) {
			into = f.assigned // it can put them into the variables around it, as well as return them
		}
		for i := 0; i < len(call.Args) && parameters.Len() > 0; i++ {
			parameter := parameters.At(min(i, parameters.Len()-1))
			into[parameter] = append(into[parameter], call.Args[i])
		}
		if method, ok := call.Fun.(*ast.SelectorExpr); ok && callee.signature.Recv() != nil {
			f.passed[callee.signature.Recv()] = append(f.passed[callee.signature.Recv()], method.X)
		}
	}
}

func (f *flows) callsClosure(call *ast.CallExpr) bool {
	_, variable := f.object(call.Fun).(*types.Var)
	return variable
}

func (f *flows) callees(call *ast.CallExpr) []function {
	object := f.object(call.Fun)
	if method, ok := object.(*types.Func); ok && method.Signature().Recv() != nil && types.IsInterface(method.Signature().Recv().Type()) {
		return f.methods[method.Name()]
	}
	return f.bodies[object]
}

// object returns the variable, field or function that an expression names or indexes, or nil.
func (f *flows) object(expr ast.Expr) types.Object {
	switch e := expr.(type) {
	case *ast.Ident:
		switch object := f.ObjectOf(e).(type) {
		case *types.Var:
			return object.Origin()
		case *types.Func:
			return object.Origin()
		}
	case *ast.SelectorExpr:
		return f.object(e.Sel)
	case *ast.IndexExpr:
		return f.object(e.X)
	case *ast.StarExpr:
		return f.object(e.X)
	case *ast.ParenExpr:
		return f.object(e.X)
	case *ast.UnaryExpr:
		if e.Op == token.AND {
			return f.object(e.X)
		}
	}
	return nil
}

func pointee(typ types.Type) types.Type {
	if pointer, ok := typ.(*types.Pointer); ok {
		return pointer.Elem()
	}
	return typ
}
