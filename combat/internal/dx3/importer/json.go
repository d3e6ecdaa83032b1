package importer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
	"engage/combat/view"
)

const (
	maxDepth  = 64
	maxValues = 1_000_000
)

// format is the kind of thing that a JSON object is.
type format uint8

const (
	unknownFormat format = iota
	ytsheetFormat
	ytsheetError
	ytsheetRoster
	ccfoliaToken
	ccfoliaRoom
	foundryActor
	foundryItems
	unsupportedSite
	otherGameFormat
)

func classify(n *doc.Node) format {
	has := func(path ...string) bool { return child(n, path...) != nil }
	switch {
	case has("combatants"):
		return unknownFormat
	case words.Fold(text(n, "kind")) == "character" && len(items(n, "data")) > 0:
		return ccfoliaToken
	case has("entities", "characters"):
		return ccfoliaRoom
	case has("sttTotalBody") || has("baseEncroach") || has("enemyName") && has("encroachTotal"):
		return ytsheetFormat
	case has("result") && text(n, "result") != "OK":
		return ytsheetError
	case has("unitName"):
		return ytsheetRoster
	case has("NP1") && has("class1_name") && has("roice_name"), text(n, "game") == "dx3" && isFromArchiveSite(n),
		has("base") && has("baseAbility") && has("subAbility", "erotion"):
		return unsupportedSite
	case has("items") && cmp.Or(child(foundryData(n), "attributes", "encroachment"), child(foundryData(n), "attributes", "evasion", "base")) != nil:
		return foundryActor
	case isFoundryItem(n), !has("type") && slices.ContainsFunc(items(n, "items"), isFoundryItem):
		return foundryItems
	case has("result"), has("characterName"), isFromArchiveSite(n), has("items") && has("type"):
		return otherGameFormat
	}
	return unknownFormat
}

// isFoundryItem recognises a Double Cross item by the fields that other games' items lack.
func isFoundryItem(n *doc.Node) bool {
	return text(n, "type") != "" && slices.ContainsFunc(items(foundryData(n)), func(field *doc.Node) bool {
		return slices.Contains([]string{"encroach", "timing", "saving", "skillTmp"}, field.Key)
	})
}

// isFromArchiveSite tells キャラクター保管所 from an encounter file that says "game" for "system".
func isFromArchiveSite(n *doc.Node) bool {
	return child(n, "pc_name") != nil || child(n, "data_id") != nil || child(n, "NP1") != nil
}

var sheetKey = lazy.Regexp(`"(sttTotalBody|baseEncroach|characterName)"\s*:|"encroach(ment)?"\s*:\s*\{|"kind"\s*:\s*"character"|^\{\s*"_id"`)

func isExported(n *doc.Node) bool { return classify(n) != unknownFormat || text(n, "_id") != "" }

func readJSON(source string) (e Export, isSheet bool) {
	objects, err := readObjects(source)
	// A sheet that was cut short in the copying can still be told by its keys.
	isSheet = slices.ContainsFunc(objects, isExported) || len(objects) == 0 && sheetKey().MatchString(source)
	if err != nil && isSheet {
		// Editing by hand leaves slips that YAML allows, such as a trailing comma.
		if root, yamlErr := doc.Parse([]byte(source)); yamlErr == nil {
			objects, err = objectsIn(root), nil
		}
	}
	if err != nil {
		return Export{Err: err}, isSheet
	}
	objects = latestByID(objects)
	e = exportOf(readCharacters(objects))
	e.objects = objects
	return e, isSheet
}

func objectsIn(n *doc.Node) []*doc.Node {
	if n.Kind == doc.List {
		return n.Items
	}
	return []*doc.Node{n}
}

func readCharacters(objects []*doc.Node) ([]Character, error) {
	var characters []Character
	var leftOut []string
	fault := refuse(view.Say("sheet.unknown"))
	for _, object := range objects {
		found, err := readObject(object)
		if err != nil {
			fault, leftOut = err, append(leftOut, firstOf(text(object, "name"), text(object, "data", "name")))
		}
		characters = append(characters, found...)
		if len(characters) > maxCharacters {
			return nil, tooMany()
		}
	}
	if len(characters) == 0 {
		return nil, fault
	}
	return withLeftOut(characters, leftOut), nil
}

func readObject(n *doc.Node) ([]Character, error) {
	switch classify(n) {
	case ytsheetFormat:
		return []Character{readYtsheet(n)}, nil
	case foundryActor:
		return []Character{readFoundry(n)}, nil
	case foundryItems:
		return nil, refuse(view.Say("sheet.items"))
	case ccfoliaToken:
		return readTokens([]token{ccfolia(child(n, "data"))})
	case ccfoliaRoom:
		var tokens []token
		for _, data := range items(n, "entities", "characters") {
			tokens = append(tokens, ccfolia(data))
		}
		return readTokens(tokens)
	case ytsheetError:
		return nil, refuse(view.Say("sheet.error_reply", excerpt(firstOf(text(n, "message"), text(n, "result")))))
	case ytsheetRoster:
		return nil, refuse(view.Say("sheet.roster"))
	case unsupportedSite:
		return nil, refuse(view.Say("sheet.other_site"))
	case otherGameFormat:
		return nil, otherGame()
	default:
		return nil, refuse(view.Say("sheet.unknown"))
	}
}

// latestByID replays a Foundry pack, in which a line replaces or deletes the one with its id.
func latestByID(objects []*doc.Node) []*doc.Node {
	var kept []*doc.Node
	place := map[string]int{}
	for _, object := range objects {
		id := text(object, "_id")
		if i, seen := place[id]; seen && id != "" {
			kept[i] = object
			continue
		}
		place[id] = len(kept)
		kept = append(kept, object)
	}
	return slices.DeleteFunc(kept, func(n *doc.Node) bool { return isSet(n, "$$deleted") })
}

var jsonpCall = lazy.Regexp(`^\s*(?:/\*\*/)?[\w$.]+\(\s*\{`)

func unwrapJSONP(source string) string {
	if call := jsonpCall().FindString(source); call != "" {
		return strings.TrimRight(source[len(call)-1:], "); \t\n")
	}
	return source
}

// readObjects reads one value, an array of them, or one after another. With an error, it returns those before it.
func readObjects(source string) ([]*doc.Node, error) {
	var objects []*doc.Node
	for r := newTreeReader(source); r.decoder.More(); {
		n, err := r.value(0)
		if err != nil {
			return objects, err
		}
		objects = append(objects, objectsIn(n)...)
	}
	return objects, nil
}

// A treeReader reads JSON with every scalar as text, since sheets mix numbers and strings freely.
type treeReader struct {
	source  string
	decoder *json.Decoder
	values  int
}

func newTreeReader(source string) *treeReader {
	decoder := json.NewDecoder(strings.NewReader(source))
	decoder.UseNumber()
	return &treeReader{source: source, decoder: decoder}
}

func (r *treeReader) fail(m view.Message) error {
	return refuseAt(1+strings.Count(r.source[:r.decoder.InputOffset()], "\n"), m)
}

func (r *treeReader) value(depth int) (*doc.Node, error) {
	r.values++
	if r.values > maxValues {
		return nil, r.fail(view.Say("sheet.too_many_values", view.Number(maxValues)))
	}
	switch token, err := r.decoder.Token(); {
	case err != nil:
		return nil, r.fail(view.Say("sheet.bad_json"))
	case token == json.Delim('{'):
		return r.collection(doc.NewMap(), depth+1)
	case token == json.Delim('['):
		return r.collection(doc.NewList(), depth+1)
	case token == nil:
		return doc.Text(""), nil
	default:
		return doc.Text(fmt.Sprint(token)), nil
	}
}

func (r *treeReader) collection(n *doc.Node, depth int) (*doc.Node, error) {
	if depth > maxDepth {
		return nil, r.fail(view.Say("sheet.too_deep", view.Number(maxDepth)))
	}
	for r.decoder.More() {
		key := ""
		if n.Kind == doc.Map {
			token, err := r.decoder.Token()
			if err != nil {
				return nil, r.fail(view.Say("sheet.bad_json"))
			}
			key = fmt.Sprint(token)
		}
		item, err := r.value(depth)
		if err != nil {
			return nil, err
		}
		item.Key = key
		n.Items = append(n.Items, item)
	}
	if _, err := r.decoder.Token(); err != nil {
		return nil, r.fail(view.Say("sheet.bad_json"))
	}
	return n, nil
}

// child returns what lies at path below n, or nil.
func child(n *doc.Node, path ...string) *doc.Node {
	for _, key := range path {
		if n == nil {
			return nil
		}
		i := slices.IndexFunc(n.Items, func(item *doc.Node) bool { return strings.EqualFold(item.Key, key) })
		if i < 0 {
			return nil
		}
		n = n.Items[i]
	}
	return n
}

func text(n *doc.Node, path ...string) string {
	n = child(n, path...)
	if n == nil {
		return ""
	}
	return strings.TrimSpace(n.Text)
}

func items(n *doc.Node, path ...string) []*doc.Node {
	n = child(n, path...)
	if n == nil {
		return nil
	}
	return n.Items
}

func isSet(n *doc.Node, path ...string) bool { return isTicked(text(n, path...)) }

func isTicked(s string) bool { return s != "" && s != "0" && !strings.EqualFold(s, "false") }
