package doc

import "engage/combat/view"

// MaxSize is the most bytes that a document may hold, also with its aliases expanded.
const MaxSize = 512 << 10

const (
	maxDepth = 64
	maxKeys  = 1000
)

func problem(line int, m view.Message) error { return view.Problems{{Line: line, Message: m}} }

func tooDeep(line int) error { return problem(line, view.Say("doc.too_deep", view.Number(maxDepth))) }

func tooManyKeys(line int) error {
	return problem(line, view.Say("doc.too_many_keys", view.Number(maxKeys)))
}

func tooLarge(limit int64) view.Message {
	if limit >= 1<<20 {
		return view.Say("doc.too_large_mib", view.Number(int(limit>>20)))
	}
	return view.Say("doc.too_large_kib", view.Number(int(limit>>10)))
}
