package dice

import (
	"strings"
	"unicode"
)

// compiler turns arithmetic into a program, by this grammar:
//
//	sum     = product {("+" | "-") product}
//	product = factor {("*" | "/") factor}
//	factor  = {"+" | "-"} (atom ["d" [atom]] | "d" atom)
//	atom    = digits | name | "(" sum ")" | "[" sum "]" | ("min" | "max") "(" sum "," sum ")"
//
// It keeps the first error and compiles nothing after it, so a rule need not check each step.
type compiler struct {
	scanner
	code []byte
	err  error

	depth       int
	allowsNames bool   // those of Values
	reads       uint16 // a bit for each of variables that it has compiled
	scalesDice  bool   // dice may be multiplied, which a Pool cannot hold
	allowsProse bool   // a comment may follow
}

func newCompiler(text string) compiler {
	c := compiler{scanner: scanner{text: text}, code: make([]byte, 0, 32)}
	if len(text) > maxLength {
		c.check(textError(FaultTooLong, text[:maxLength], maxLength))
	}
	c.skipSpace()
	if c.peek() == endOfText {
		c.check(&Error{Fault: FaultEmpty})
	}
	return c
}

// check keeps err if it is the first.
func (c *compiler) check(err error) {
	if c.err == nil {
		c.err = err
	}
}

// reject fails at whatever comes next.
func (c *compiler) reject() {
	if c.err == nil {
		c.err = c.unexpected()
	}
}

// infix is like operator, but finds none after an error or where a comment starts.
func (c *compiler) infix(a, b rune) rune {
	if c.err != nil || c.allowsProse && c.depth == 0 && c.atComment() {
		return 0
	}
	return c.operator(a, b)
}

func (c *compiler) emit(op opcode) { c.code = append(c.code, byte(op)) }

func (c *compiler) emitNumber(n int) {
	c.code = append(c.code, byte(opNumber), byte(n), byte(n>>8), byte(n>>16))
}

func (c *compiler) sum() {
	c.product()
	for op := c.infix('+', '-'); op != 0; op = c.infix('+', '-') {
		c.product()
		if op == '-' {
			c.emit(opNegate)
		}
		c.emit(opAdd)
	}
}

func (c *compiler) product() {
	c.factor()
	for op := c.infix('*', '/'); op != 0; op = c.infix('*', '/') {
		c.factor()
		switch {
		case op == '/':
			c.emit(opDivide)
		case c.scalesDice:
			c.emit(opScale)
		default:
			c.emit(opMultiply)
		}
	}
}

func (c *compiler) factor() {
	sign := c.sign()
	if c.atLoneDie() {
		c.emitNumber(1)
	} else {
		c.atom()
	}
	if c.accept("d") {
		c.sides()
	}
	if sign < 0 {
		c.emit(opNegate)
	}
}

func (c *compiler) sides() {
	switch r := c.peek(); {
	case r == 'x':
		c.check(c.fail(FaultMisplacedDice, 0))
	case startsNumber(r):
		c.atom()
	default:
		c.emitNumber(ten)
	}
	c.emit(opDice)
}

func (c *compiler) atom() {
	switch r := c.peek(); {
	case c.err != nil:
	case isDigit(r):
		c.digits()
	case r == '(':
		c.next()
		c.brackets(")", c.sum)
	case r == '[':
		c.next()
		c.brackets("]", c.sum)
	case c.allowsNames && c.accept("min("):
		c.brackets(")", func() { c.arguments(opMin) })
	case c.allowsNames && c.accept("max("):
		c.brackets(")", func() { c.arguments(opMax) })
	case c.allowsNames && c.variable():
	case c.allowsNames && unicode.IsLetter(r):
		name := c.rest()
		if end := strings.IndexFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' }); end > 0 {
			name = name[:end]
		}
		c.check(textError(FaultUnknownName, name, 0))
	default:
		c.reject()
	}
}

func (c *compiler) digits() {
	start, n := c.at, 0
	for isDigit(c.peek()) {
		n = min(n*10+int(c.next()-'0'), MaxNumber+1)
	}
	if n > MaxNumber {
		c.check(textError(FaultTooBig, strings.Map(fold, c.text[start:c.at]), MaxNumber))
	}
	c.emitNumber(n)
}

// arguments compiles the two arguments of a function, and then the function.
func (c *compiler) arguments(function opcode) {
	c.sum()
	if c.infix(',', '、') == 0 {
		c.reject()
	}
	c.sum()
	c.emit(function)
}

// brackets compiles what follows an opening bracket.
func (c *compiler) brackets(closing string, inside func()) {
	if c.depth == maxDepth {
		c.check(c.fail(FaultTooDeep, maxDepth))
		return
	}
	c.depth++
	c.skipSpace()
	inside()
	c.skipSpace()
	if !c.accept(closing) {
		c.reject()
	}
	c.depth--
}

// atLoneDie reports whether a die without a count, such as d6, comes next.
func (s *scanner) atLoneDie() bool {
	ahead := *s
	return ahead.next() == 'd' && startsNumber(ahead.next())
}
