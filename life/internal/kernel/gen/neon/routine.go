package main

import (
	"fmt"
	"go/token"
	"go/types"
	"log"
	"math/bits"
	"slices"
)

// vector is a value in a register. One that is not fixed is written once, and must not be used beyond a label.
type vector struct {
	register, lastUse int
	fixed             bool
}

// instruction is a format, in which each operand that is a vector stands for the number of its register.
type instruction struct {
	format   string
	operands []any
}

// step makes a result, or nil, by one of its forms.
type step struct {
	result *vector
	forms  []form
}

// form is an instruction that may need one of its inputs to be in the result's register.
type form struct {
	instruction
	overwrites *vector
}

// routine collects the steps of one function.
type routine struct {
	places  map[string]place
	steps   []step
	scalars int
	free    uint32 // a bit for each vector register
}

// place is where an argument or result lies.
type place struct{ offset, size int64 }

// routine adds a function with a Go signature. A slice is the three arguments NAME_base, NAME_len and NAME_cap.
func (f *file) routine(name, signature string, body func(*routine)) {
	r := &routine{places: map[string]place{}, free: 1<<32 - 1}
	size := r.layOut(signature)
	body(r)
	r.do("RET")
	fmt.Fprintf(&f.stubs, "\n//go:noescape\nfunc %s%s\n", name, signature)
	fmt.Fprintf(&f.assembly, "\n// func %s%s\nTEXT ·%s(SB), NOSPLIT, $0-%d\n", name, signature, name, size)
	for i, s := range r.steps {
		for _, line := range r.allocate(i, s) {
			fmt.Fprintln(&f.assembly, line)
		}
	}
}

func (r *routine) layOut(signature string) (size int64) {
	parsed, err := types.Eval(token.NewFileSet(), nil, token.NoPos, "func"+signature)
	if err != nil {
		log.Fatal(err)
	}
	function, sizes := parsed.Type.(*types.Signature), types.SizesFor("gc", "arm64")
	for _, list := range []*types.Tuple{function.Params(), function.Results()} {
		alignment := int64(8)
		for v := range list.Variables() {
			alignment = max(alignment, sizes.Alignof(v.Type()))
			size = (size + alignment - 1) &^ (alignment - 1)
			r.places[v.Name()] = place{size, sizes.Sizeof(v.Type())}
			r.places[v.Name()+"_base"], r.places[v.Name()+"_len"] = place{size, 8}, place{size + 8, 8}
			size, alignment = size+sizes.Sizeof(v.Type()), 1
		}
	}
	return size
}

// scalar returns a general register that is not yet in use.
func (r *routine) scalar() string {
	if r.scalars > 17 {
		log.Fatal("out of general registers")
	}
	r.scalars++
	return fmt.Sprint("R", r.scalars-1)
}

func (r *routine) argument(name string) string {
	register, at := r.scalar(), r.places[name]
	load := map[int64]string{1: "MOVBU", 2: "MOVHU", 4: "MOVWU", 8: "MOVD"}[at.size]
	r.do("%s %s+%d(FP), %s", load, name, at.offset, register)
	return register
}

func (r *routine) give(name, register string) {
	at := r.places[name]
	r.do("%s %s, %s+%d(FP)", map[int64]string{4: "MOVW", 8: "MOVD"}[at.size], register, name, at.offset)
}

// fixed returns a register for the whole routine. Those of successive calls are in order.
func (r *routine) fixed() *vector { return &vector{register: r.take(), fixed: true} }

// keep copies a vector to a fixed one.
func (r *routine) keep(v *vector) *vector {
	kept := r.fixed()
	r.move(v, kept)
	return kept
}

func (r *routine) move(from, to *vector) { r.do(moveFormat, from, to) }

const moveFormat = "VMOV V%d.B16, V%d.B16"

func (r *routine) label(name string) {
	r.add(nil, form{instruction: instruction{format: "\n" + name + ":"}})
}

func (r *routine) do(format string, operands ...any) { r.add(nil, formOf(nil, format, operands...)) }

// compute is do for an instruction whose last operand is a new vector.
func (r *routine) compute(format string, operands ...any) *vector {
	return r.add(&vector{}, formOf(nil, format, operands...))
}

func formOf(overwrites *vector, format string, operands ...any) form {
	return form{instruction{"\t" + format, operands}, overwrites}
}

func (r *routine) add(result *vector, forms ...form) *vector {
	for _, v := range forms[0].inputs() {
		v.lastUse = len(r.steps)
	}
	r.steps = append(r.steps, step{result, forms})
	return result
}

func (f form) inputs() (inputs []*vector) {
	for _, operand := range append(slices.Clip(f.operands), f.overwrites) {
		if v, ok := operand.(*vector); ok && v != nil {
			inputs = append(inputs, v)
		}
	}
	return inputs
}

func (r *routine) take() int {
	if r.free == 0 {
		log.Fatal("out of vector registers")
	}
	register := bits.TrailingZeros32(r.free)
	r.free &^= 1 << register
	return register
}

// allocate gives the result of step i a register, and returns the step's lines. It prefers a form that overwrites a dying input.
func (r *routine) allocate(i int, s step) (lines []string) {
	dies := func(v *vector) bool { return v != nil && !v.fixed && v.lastUse == i }
	chosen := s.forms[max(slices.IndexFunc(s.forms, func(f form) bool { return dies(f.overwrites) }), 0)]
	if dies(chosen.overwrites) {
		s.result.register = chosen.overwrites.register
	} else if chosen.overwrites != nil {
		s.result.register = r.take()
		lines = append(lines, formOf(nil, moveFormat, chosen.overwrites).line(s.result))
	}
	for _, v := range chosen.inputs() {
		if dies(v) && v != chosen.overwrites {
			r.free |= 1 << v.register
		}
	}
	if s.result != nil && chosen.overwrites == nil {
		s.result.register = r.take()
	}
	return append(lines, chosen.line(s.result))
}

func (in instruction) line(result *vector) string {
	operands := slices.Clone(in.operands)
	if result != nil {
		operands = append(operands, result)
	}
	for i, operand := range operands {
		if v, ok := operand.(*vector); ok {
			operands[i] = v.register
		}
	}
	return fmt.Sprintf(in.format, operands...)
}
