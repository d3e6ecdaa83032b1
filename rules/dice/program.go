package dice

import "cmp"

// A program is arithmetic on numbers and dice in postfix order. It is held in bytes so that a
// Formula can keep it in a string, and so be immutable and comparable.
type opcode byte

const (
	opNumber   opcode = iota // followed by the number in three bytes, the lowest first
	opVariable               // followed by its index
	opNegate
	opAdd
	opMultiply
	opScale // like opMultiply, but one side may be dice
	opDivide
	opDice // the count, then the sides
	opMin
	opMax
)

// value is an operand: a number, or dice and a number.
type value struct {
	count  int
	sides  int // 0 for a plain number, and never for dice, even if there are none
	factor int // what the dice are multiplied by; 0 if they are not
	number int
}

func (v value) hasDice() bool { return v.sides != 0 }

// run evaluates a program that was compiled from source, which its errors quote.
func run[Code string | []byte](code Code, values *Values, source string) (value, error) {
	stack := make([]value, 0, 8)
	for i := 0; i < len(code); i++ {
		top := len(stack) - 1
		var err error
		switch op := opcode(code[i]); op {
		case opNumber:
			stack = append(stack, value{number: int(code[i+1]) | int(code[i+2])<<8 | int(code[i+3])<<16})
			i += 3
		case opVariable:
			i++
			n := values.at(code[i])
			stack, err = append(stack, value{number: n}), checkNumber(n)
		case opNegate:
			stack[top], err = negate(stack[top], source)
		default:
			stack[top-1], err = apply(op, stack[top-1], stack[top], source)
			stack = stack[:top]
		}
		if err != nil {
			return value{}, err
		}
	}
	return stack[0], nil
}

func negate(v value, source string) (value, error) {
	if v.hasDice() {
		return value{}, textError(FaultMixedDice, source, 0)
	}
	return value{number: -v.number}, nil
}

func apply(op opcode, a, b value, source string) (value, error) {
	switch {
	case op == opAdd:
		return add(a, b, source)
	case op == opScale && a.hasDice() && !b.hasDice() && b.number > 0:
		return scale(a, b.number)
	case op == opScale && b.hasDice() && !a.hasDice() && a.number > 0:
		return scale(b, a.number)
	case a.hasDice() || b.hasDice():
		return value{}, textError(FaultMisplacedDice, source, 0)
	case op == opMultiply || op == opScale:
		return multiply(a.number, b.number)
	case op == opMin:
		return value{number: min(a.number, b.number)}, nil
	case op == opMax:
		return value{number: max(a.number, b.number)}, nil
	case op == opDice:
		return makeDice(a.number, b.number)
	case b.number == 0:
		return value{}, textError(FaultDivisionByZero, source, 0)
	}
	return value{number: divideDown(a.number, b.number)}, nil
}

func add(a, b value, source string) (value, error) {
	if a.hasDice() && b.hasDice() && (a.sides != b.sides || a.factor != b.factor) {
		return value{}, textError(FaultMixedDice, source, 0)
	}
	total := value{count: a.count + b.count, sides: max(a.sides, b.sides), factor: max(a.factor, b.factor), number: a.number + b.number}
	if err := checkCount(total.count); err != nil {
		return value{}, err
	}
	return total, checkNumber(total.number)
}

func scale(v value, by int) (value, error) {
	if by == 1 {
		return v, nil
	}
	factor, factorErr := multiply(max(v.factor, 1), by)
	_, reachErr := multiply(v.count*v.sides, factor.number)
	number, numberErr := multiply(v.number, by)
	v.factor, v.number = factor.number, number.number
	return v, cmp.Or(factorErr, reachErr, numberErr)
}

func multiply(a, b int) (value, error) {
	// The product of two numbers within the limit can overflow a 32-bit int.
	product := int64(a) * int64(b)
	if product < -MaxNumber || product > MaxNumber {
		return value{}, textError(FaultTooBig, string(appendInt(append(appendInt(nil, a), '*'), b)), MaxNumber)
	}
	return value{number: int(product)}, nil
}

func makeDice(count, sides int) (value, error) {
	if err := checkCount(count); err != nil {
		return value{}, err
	}
	return value{count: max(count, 0), sides: sides}, checkSides(sides)
}

func divideDown(a, b int) int {
	quotient := a / b
	if a%b != 0 && (a < 0) != (b < 0) {
		quotient--
	}
	return quotient
}
