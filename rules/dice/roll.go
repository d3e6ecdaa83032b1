package dice

import "slices"

// Result is the outcome of a roll.
type Result struct {
	Total  int   // 0 on a fumble; a penalty can make a Sum or a DX check negative
	Fumble bool  // a DX fumble or a WW botch
	Faces  []int // in the order rolled, wave after wave
}

// Roll rolls the pool. It fails only for a pool past the limits, and then draws nothing.
func (p Pool) Roll(src *Source) (Result, error) {
	if err := p.checkLimits(); err != nil {
		return Result{}, err
	}
	t := faceSupply{src: src}
	if room := p.likelyFaces(); room > 0 {
		t.faces = make([]int, 0, room)
	}
	return p.score(&t), nil
}

// Read scores faces that were rolled at the table, given wave after wave.
func (p Pool) Read(faces []int) (Result, error) {
	return Expr{pool: p}.Read(faces)
}

// likelyFaces is enough room for nearly every roll of the pool, so that a roll allocates once.
func (p Pool) likelyFaces() int {
	if p.Kind == Sum || p.isEmptyCheck() {
		return p.Count
	}
	expected := max(p.Count, 1) * ten / min(p.again()-1, ten)
	return expected + expected/2 + 3
}

// faceSupply hands out dice a wave at a time, so that rolled and typed faces are scored by the same code.
type faceSupply struct {
	src   *Source // nil when the faces are typed
	typed []int   // the typed faces not yet handed out
	faces []int   // every face handed out

	missing int   // how many more typed faces were asked for than given
	err     error // the first typed face that its die does not have
}

// wave returns the next count faces. Once the typed faces have gone wrong it returns none.
func (t *faceSupply) wave(count, sides int) []int {
	start := len(t.faces)
	if t.src == nil {
		t.takeTyped(count, sides)
		return t.faces[start:]
	}
	for range count {
		t.faces = append(t.faces, t.src.Die(sides))
	}
	return t.faces[start:]
}

func (t *faceSupply) takeTyped(count, sides int) {
	if t.err != nil || count <= 0 {
		return
	}
	wave := t.typed[:min(count, len(t.typed))]
	t.typed = t.typed[len(wave):]
	t.missing += count - len(wave)
	if i := slices.IndexFunc(wave, func(face int) bool { return face < 1 || face > sides }); i >= 0 {
		t.err = rangeError(FaultFace, wave[i], sides)
	} else if t.missing == 0 {
		t.faces = append(t.faces, wave...)
	}
}

func (p Pool) score(t *faceSupply) Result {
	var r Result
	switch p.Kind {
	case DX:
		r = p.scoreCheck(t)
	case WW:
		r = p.scoreSuccesses(t)
	default:
		r.Total = sum(t.wave(p.Count, p.Sides)) + p.Bonus
	}
	r.Faces = t.faces
	return r
}

func (p Pool) scoreCheck(t *faceSupply) Result {
	if p.Count <= 0 {
		return Result{}
	}
	roll := 0
	for count := p.Count; count > 0; {
		var worth int
		worth, count = p.checkWave(t.wave(count, ten))
		roll += worth
	}
	// The total is 1 only when every die of the first wave shows 1.
	if roll == 1 {
		return Result{Fumble: true}
	}
	return Result{Total: roll + p.Bonus}
}

// checkWave returns what one wave of a DX check counts, and how many of its dice are rolled again.
func (p Pool) checkWave(wave []int) (worth, criticals int) {
	criticals = countFrom(wave, p.again())
	switch {
	case criticals > 0:
		return ten, criticals
	case len(wave) == 0:
		return 0, 0
	}
	return slices.Max(wave), 0
}

func (p Pool) scoreSuccesses(t *faceSupply) Result {
	if p.Count > 0 {
		return Result{Total: p.withBonusSuccesses(p.rollSuccesses(t, p.Count))}
	}
	switch face := sum(t.wave(1, ten)); {
	case face == ten:
		return Result{Total: 1 + p.rollSuccesses(t, p.earnedByTen())}
	case face+p.Luck >= ten:
		return Result{Total: 1}
	default:
		return Result{Fumble: face+p.Luck == 1}
	}
}

// earnedByTen is the number of ordinary dice that a chance die's 10 earns.
func (p Pool) earnedByTen() int {
	if p.again() > ten {
		return 0
	}
	return 1
}

func (p Pool) rollSuccesses(t *faceSupply, count int) int {
	successes := 0
	for count > 0 {
		wave := t.wave(count, ten)
		successes += countFrom(wave, lowestSuccess)
		count = countFrom(wave, p.again())
	}
	return successes
}

func (p Pool) withBonusSuccesses(rolled int) int {
	if rolled == 0 {
		return 0
	}
	return max(rolled+p.Bonus, 0)
}

func countFrom(faces []int, lowest int) int {
	count := 0
	for _, face := range faces {
		if face >= lowest {
			count++
		}
	}
	return count
}

func sum(faces []int) int {
	total := 0
	for _, face := range faces {
		total += face
	}
	return total
}
