package frozen

import (
	"cmp"
	"encoding"
	"encoding/json"
	"go/constant"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"testing"

	"engage/combat/internal/core"
	dx3fight "engage/combat/internal/dx3/fight"
	horrorfight "engage/combat/internal/horror/fight"
	"engage/combat/view"
)

func games() []*core.Game { return []*core.Game{dx3fight.New(), horrorfight.New()} }

// recordsOf gives the type of each record of a state, by its key in a save.
func recordsOf(game *core.Game) map[string]reflect.Type {
	return map[string]reflect.Type{
		"setup":     reflect.TypeFor[core.Setup](),
		"held":      reflect.TypeFor[core.Held](),
		"terrain":   reflect.TypeFor[core.Terrain](),
		"mods":      reflect.TypeFor[core.ModPage](),
		"unseen":    reflect.TypeFor[core.Unseen](),
		"flow":      reflect.TypeOf(game.NewFlow()).Elem(),
		"sheet":     reflect.TypeOf(game.NewUnit().Sheet).Elem(),
		"condition": reflect.TypeOf(game.NewUnit().Condition).Elem(),
	}
}

// A layout is the stored fields, found by reflection. A path is written dx3/flow.attack.covers[].by,
// with {} for the items of a map and {key} for its keys.
type layout struct {
	*program
	t      *testing.T
	counts map[string]int // the catalogue
	facts  set
	typeAt map[string]reflect.Type
}

func layoutOf(t *testing.T, p *program) layout {
	t.Helper()
	l := layout{p, t, catalogue(t), set{}, map[string]reflect.Type{}}
	l.record("entry", reflect.TypeFor[view.Entry]())
	for _, game := range games() {
		for name, record := range recordsOf(game) {
			if record.PkgPath() == reflect.TypeFor[core.State]().PkgPath() {
				l.record(name, record)
			} else {
				l.record(string(game.System)+"/"+name, record)
			}
		}
	}
	return l
}

func (l layout) record(path string, record reflect.Type) {
	l.typeAt[path] = record
	l.members(path, record, []reflect.Type{record})
}

// members lists a struct's fields as encoding/json sees them. Within is the record, then the structs
// that lead here.
func (l layout) members(path string, parent reflect.Type, within []reflect.Type) {
	for field := range parent.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case name == "" && field.Anonymous && direct(field.Type).Kind() == reflect.Struct:
			l.members(path, direct(field.Type), within)
		case name == "-" || !field.IsExported():
		case slices.Contains(strings.Split(options, ","), "string"):
			l.field(path+"."+cmp.Or(name, field.Name), reflect.TypeFor[string](), within)
		default:
			l.field(path+"."+cmp.Or(name, field.Name), direct(field.Type), within)
		}
	}
}

func (l layout) field(path string, typ reflect.Type, within []reflect.Type) {
	kind := jsonType(typ)
	l.typeAt[path], l.facts[fieldFact(path, kind)] = typ, true
	switch {
	case kind == "array":
		l.field(path+"[]", direct(typ.Elem()), within)
	case kind == "object" && typ.Kind() == reflect.Map:
		l.values(path+"{key}", typ.Key(), within[0])
		l.field(path+"{}", direct(typ.Elem()), within)
	case kind == "object" && !slices.Contains(within, typ):
		l.members(path, typ, append(slices.Clip(within), typ))
	default:
		l.values(path, typ, within[0])
	}
}

// values lists the constants of an enum, but for those of the other game.
func (l layout) values(path string, enum, record reflect.Type) {
	l.typeAt[path] = enum
	pkg := l.packages[enum.PkgPath()]
	if pkg == nil || pkg.Scope().Lookup(enum.Name()) == nil {
		return
	}
	for _, c := range l.constants(pkg.Scope().Lookup(enum.Name()).Type()) {
		if value := l.stored(c, enum); value != "" && sees(l.packages[record.PkgPath()], c.Pkg()) {
			l.facts[valueFact(path, value)] = true
		}
	}
}

// stored returns the word that a constant is saved as, or "" if it is a zero or a plain number.
func (l layout) stored(c *types.Const, enum reflect.Type) (word string) {
	v := reflect.New(enum).Elem()
	switch n, _ := constant.Int64Val(constant.ToInt(c.Val())); {
	case v.Kind() == reflect.String:
		v.SetString(constant.StringVal(c.Val()))
	case v.CanInt():
		v.SetInt(n)
	case v.CanUint():
		v.SetUint(uint64(n))
	}
	if v.IsZero() || jsonType(enum) != "string" {
		return ""
	}
	data, err := json.Marshal(v.Interface())
	noError(l.t, err)
	noError(l.t, json.Unmarshal(data, &word))
	return word
}

func direct(typ reflect.Type) reflect.Type {
	if typ.Kind() == reflect.Pointer {
		return typ.Elem()
	}
	return typ
}

func jsonType(typ reflect.Type) string {
	switch pointer := reflect.PointerTo(typ); {
	case typ == reflect.TypeFor[view.Message]():
		return "message"
	case pointer.Implements(reflect.TypeFor[json.Marshaler]()):
		return "custom"
	case pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return "string"
	}
	switch typ.Kind() {
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Slice, reflect.Array:
		return "array"
	case reflect.Struct, reflect.Map:
		return "object"
	default:
		return "number"
	}
}
