package dice

import "strconv"

// workingRoom is the size of a buffer that holds the working of an everyday roll.
const workingRoom = 128

// Working shows how a result of this pool came about, without the pool or the total:
// "10[10 10 8 5]+10[10 9]+6[6]+3", "[5 6 7]+6", "[8 3 10]+[9]". A bonus that did not count is left
// out, and a result without faces is shown as its total.
func (p Pool) Working(r Result) string {
	if len(r.Faces) == 0 {
		return strconv.Itoa(r.Total)
	}
	b := make([]byte, 0, workingRoom)
	if p.Kind == Sum {
		b = appendFaces(b, r.Faces)
	} else {
		b = p.appendWaves(b, r.Faces)
	}
	if p.bonusCounts(r) {
		b = appendBonus(b, p.Bonus)
	}
	return string(b)
}

// Working is like [Pool.Working], with one group of faces for each term: "[4 9]-[2]+3".
func (e Expr) Working(r Result) string {
	if e.terms == nil || len(r.Faces) == 0 {
		return e.pool.Working(r)
	}
	b := make([]byte, 0, workingRoom)
	faces := r.Faces
	for _, t := range e.terms {
		count := min(t.count, len(faces))
		b = t.appendFactor(appendFaces(t.appendSign(b), faces[:count]))
		faces = faces[count:]
	}
	return string(appendBonus(b, e.pool.Bonus))
}

func (p Pool) bonusCounts(r Result) bool {
	if p.Kind == WW {
		return p.Count > 0 && countFrom(r.Faces, lowestSuccess) > 0
	}
	return !r.Fumble
}

func (p Pool) appendWaves(b []byte, faces []int) []byte {
	for count := p.Count; ; b = append(b, '+') {
		wave := faces[:min(max(count, 1), len(faces))]
		faces = faces[len(wave):]
		var worth int
		worth, count = p.checkWave(wave)
		if p.Kind == DX {
			b = appendInt(b, worth)
		}
		b = appendFaces(b, wave)
		if len(faces) == 0 {
			return b
		}
	}
}

func appendFaces(b []byte, faces []int) []byte {
	b = append(b, '[')
	for i, face := range faces {
		if i > 0 {
			b = append(b, ' ')
		}
		b = appendInt(b, face)
	}
	return append(b, ']')
}
