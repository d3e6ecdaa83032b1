package dice

// Expr is a roll as a player types it: dice, perhaps a difficulty, and perhaps a comment.
// It is made by [Parse].
type Expr struct {
	pool          Pool   // the whole roll, or only its constant when there are terms
	terms         []term // nil unless the dice are more than one pool can hold
	difficulty    int
	hasDifficulty bool
	comment       string
}

// term is one group of dice in a sum such as 2d10-1d6.
type term struct {
	count, sides int
	sign         int // 1 or -1
	factor       int // what the dice are multiplied by; 0 if they are not
}

func (t term) appendFactor(b []byte) []byte {
	if t.factor == 0 {
		return b
	}
	return appendInt(append(b, '*'), t.factor)
}

// appendSign joins the term to what b holds.
func (t term) appendSign(b []byte) []byte {
	switch {
	case t.sign < 0:
		return append(b, '-')
	case len(b) > 0:
		return append(b, '+')
	}
	return b
}

// Pool returns the dice as a single pool, unless there are several terms of dice, or a subtracted or
// multiplied one.
func (e Expr) Pool() (Pool, bool) {
	if e.terms != nil {
		return Pool{}, false
	}
	return e.pool, true
}

// Bonus is the number that is added to the dice: 104 in 104-3d10.
func (e Expr) Bonus() int { return e.pool.Bonus }

// Comment is the text after the expression, as it was typed.
func (e Expr) Comment() string { return e.comment }

// Difficulty is the number after ">=", if there is one.
func (e Expr) Difficulty() (int, bool) { return e.difficulty, e.hasDifficulty }

// Succeeds reports whether the result reaches the difficulty, if any.
// A fumble and a DX check without dice always fail.
func (e Expr) Succeeds(r Result) bool {
	if r.Fumble || e.pool.isEmptyCheck() {
		return false
	}
	return !e.hasDifficulty || r.Total >= e.difficulty
}

// String is the normal form, with the difficulty and without the comment. [Parse] reads it back.
func (e Expr) String() string {
	b := e.appendDice(make([]byte, 0, 32))
	if e.hasDifficulty {
		b = appendInt(append(b, ">="...), e.difficulty)
	}
	return string(b)
}

func (e Expr) appendDice(b []byte) []byte {
	if e.terms == nil {
		return e.pool.appendTo(b)
	}
	for _, t := range e.terms {
		b = t.appendFactor(Pool{Count: t.count, Sides: t.sides}.appendTo(t.appendSign(b)))
	}
	return appendBonus(b, e.pool.Bonus)
}

// Roll rolls the expression, its terms from left to right.
func (e Expr) Roll(src *Source) (Result, error) {
	if e.terms == nil {
		return e.pool.Roll(src)
	}
	return e.score(&faceSupply{src: src}), nil
}

// Read scores faces that were rolled at the table, given term after term and wave after wave.
func (e Expr) Read(faces []int) (Result, error) {
	if err := e.pool.checkLimits(); err != nil {
		return Result{}, err
	}
	t := faceSupply{typed: faces}
	r := e.score(&t)
	switch {
	case t.err != nil:
		return Result{}, t.err
	case t.missing > 0:
		return Result{}, textError(FaultTooFewFaces, string(e.appendDice(nil)), t.missing)
	case len(t.typed) > 0:
		return Result{}, textError(FaultTooManyFaces, string(e.appendDice(nil)), len(t.typed))
	}
	return r, nil
}

func (e Expr) score(t *faceSupply) Result {
	if e.terms == nil {
		return e.pool.score(t)
	}
	total := e.pool.Bonus
	for _, term := range e.terms {
		total += term.sign * max(term.factor, 1) * sum(t.wave(term.count, term.sides))
	}
	return Result{Total: total, Faces: t.faces}
}
