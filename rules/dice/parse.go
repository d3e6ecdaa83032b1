package dice

import "strings"

// Parse reads a roll: a sum such as "2d10+1d6-3" or "4d+12", a Double Cross check such as
// "10dx+5@8" or "5DX7+4", or an Infinite Horror pool such as "ww 8a9+2". A difficulty (">=15") and,
// after a space, a comment may follow. Letter case and character width do not matter, and any
// number may be arithmetic in brackets. The spellings of dice bots are read too: "S8DX", ".dx 8dx",
// ".ww 6a10", "6a10k8m10", ".5wd9+2".
func Parse(text string) (Expr, error) {
	p := parser{newCompiler(text)}
	p.allowsProse, p.scalesDice = true, true
	start := p.scanner
	isForBot := p.skipBotPrefix()
	e := p.roll()
	if isForBot && p.err == nil && e.terms == nil && e.pool.Kind == Sum && e.pool.Count == 0 {
		p.err = start.unexpected() // ".5" is not 5
	}
	e.difficulty, e.hasDifficulty = p.difficulty()
	e.comment = p.comment()
	p.check(e.pool.checkLimits())
	if p.err != nil {
		return Expr{}, p.err
	}
	return e, nil
}

// parser reads the outline of a roll, and has each number in it compiled and run on the spot.
type parser struct{ compiler }

// value runs the arithmetic that has been compiled since the last call.
func (p *parser) value() value {
	if p.err != nil {
		return value{}
	}
	v, err := run(p.code, nil, p.text)
	p.code, p.err = p.code[:0], err
	return v
}

// number is like value, but refuses dice.
func (p *parser) number() int {
	v := p.value()
	if v.hasDice() {
		p.check(p.fail(FaultMisplacedDice, 0))
	}
	return v.number
}

// operand reads digits or brackets.
func (p *parser) operand() int {
	p.atom()
	return p.number()
}

func (p *parser) roll() Expr {
	if p.accept("ww") {
		return Expr{pool: p.successPool()}
	}
	start := *p
	sign := p.sign()
	p.atom()
	if p.err == nil && p.accept("dx") {
		return Expr{pool: p.checkPool(sign * p.number())}
	}
	if p.err == nil && (p.accept("wd") || p.acceptAgain()) {
		return Expr{pool: p.successRules(sign * p.number())}
	}
	*p = start
	return p.sumOfTerms()
}

// checkPool reads what follows "dx".
func (p *parser) checkPool(count int) Pool {
	pool := Pool{Kind: DX, Count: count, Critical: ten}
	hasCritical := startsNumber(p.peek())
	if hasCritical {
		pool.Critical = p.operand()
	}
	pool.Bonus = p.bonus(0)
	for p.infix('@', '@') != 0 {
		if hasCritical {
			p.check(p.fail(FaultTwoCriticals, 0))
		}
		pool.Critical, hasCritical = p.operand(), true
		pool.Bonus = p.bonus(pool.Bonus)
	}
	pool.Critical = pool.again()
	return pool
}

// successPool reads what follows "ww".
func (p *parser) successPool() Pool {
	p.skipSpace()
	sign := p.sign()
	count := sign * p.operand()
	ahead := p.scanner
	ahead.skipSpace()
	if ahead.acceptAgain() {
		p.scanner = ahead
	} else if startsNumber(p.peek()) {
		p.reject()
	}
	return p.successRules(count)
}

// acceptAgain moves past the "a" before an again value.
func (s *scanner) acceptAgain() bool {
	ahead := *s
	return ahead.accept("a") && startsNumber(ahead.peek()) && s.accept("a")
}

// successRules reads the rest of a pool, from its again value if it has one.
func (p *parser) successRules(count int) Pool {
	pool := Pool{Kind: WW, Count: count, Critical: ten}
	if startsNumber(p.peek()) {
		pool.Critical = p.operand()
		if pool.Critical < lowestSuccess {
			p.check(rangeError(FaultAgain, pool.Critical, lowestSuccess))
		}
	}
	p.skipPoolRules()
	pool.Bonus = p.bonus(0)
	return pool
}

// bonus adds to total the numbers that follow, each with its sign.
func (p *parser) bonus(total int) int {
	for op := p.infix('+', '-'); op != 0; op = p.infix('+', '-') {
		p.product()
		total += signOf(op) * p.number()
		p.check(checkNumber(total))
	}
	return total
}

func (p *parser) sumOfTerms() Expr {
	var e Expr
	count, multiplied, reach := 0, 0, 0
	for op := '+'; op != 0; op = p.infix('+', '-') {
		v, sign := p.term()
		sign *= signOf(op)
		if v.count > 0 {
			e.terms = append(e.terms, term{count: v.count, sides: v.sides, sign: sign, factor: v.factor})
		}
		if v.factor > 0 {
			multiplied += v.count * v.sides
			reach += v.count * v.sides * v.factor
		}
		if multiplied > maxMultiplied {
			p.check(rangeError(FaultTooBig, multiplied, maxMultiplied))
		}
		p.check(checkNumber(reach))
		count += v.count
		e.pool.Bonus += sign * v.number
		p.check(checkCount(count))
		p.check(checkNumber(e.pool.Bonus))
	}
	if len(e.terms) == 1 && e.terms[0].sign > 0 && e.terms[0].factor == 0 {
		e.pool.Count, e.pool.Sides, e.terms = e.terms[0].count, e.terms[0].sides, nil
	}
	return e
}

// term reads a product, and keeps the sign of dice apart because a value cannot hold it.
func (p *parser) term() (v value, sign int) {
	start := p.scanner
	sign = p.sign()
	p.product()
	v = p.value()
	if v.hasDice() || sign > 0 {
		return v, sign
	}
	// Division rounds down, so -7/2 is not -(7/2): a number is read again, with its sign.
	p.scanner = start
	p.product()
	return p.value(), 1
}

func (p *parser) difficulty() (int, bool) {
	if p.err != nil || p.atComment() {
		return 0, false
	}
	ahead := p.scanner
	ahead.skipSpace()
	if !ahead.accept(">=") && !ahead.accept("≥") {
		return 0, false
	}
	p.scanner = ahead
	p.skipSpace()
	p.sum()
	return p.number(), true
}

func (p *parser) comment() string {
	if p.peek() != endOfText && !p.atComment() {
		p.skipSpace()
		p.reject()
	}
	return strings.TrimSpace(p.rest())
}

func signOf(op rune) int {
	if op == '-' {
		return -1
	}
	return 1
}
