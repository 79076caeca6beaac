package rule

import "strings"

// Hensel notation names each arrangement of a number of neighbours, up to
// rotation and reflection, by a letter. Bit i of a set of letters stands for the
// letter at index i of lettersOf.

// lettersOf returns the letters that go with a number of neighbours, in canonical order.
func lettersOf(count int) string {
	return [...]string{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"}[min(count, 8-count)]
}

// everyLetter returns the set that a bare digit stands for. The counts 0 and 8 have one nameless arrangement.
func everyLetter(count int) uint16 { return 1<<max(1, len(lettersOf(count))) - 1 }

func spell(letters string, set uint16) string {
	var text strings.Builder
	for i, letter := range letters {
		if set>>i&1 != 0 {
			text.WriteRune(letter)
		}
	}
	return text.String()
}

// letterBits returns the letter of every arrangement of neighbours, indexed like a Table.
func letterBits() (letters [512]uint16) {
	// One example of each letter, in the order of lettersOf. Each group of three bits is a row.
	examples := [...][]uint{
		0: {0},
		1: {0b100_000_000, 0b010_000_000},
		2: {0b110_000_000, 0b101_000_000, 0b010_100_000, 0b010_000_010, 0b100_001_000, 0b100_000_001},
		3: {
			0b110_100_000, 0b101_000_100, 0b010_101_000, 0b111_000_000, 0b110_001_000,
			0b100_001_010, 0b110_000_100, 0b110_000_001, 0b110_000_010, 0b101_000_010,
		},
		4: {
			0b111_100_000, 0b101_000_101, 0b010_101_010, 0b110_000_110, 0b110_001_010,
			0b110_001_100, 0b111_000_100, 0b110_100_001, 0b110_101_000, 0b111_000_010,
			0b110_001_001, 0b110_000_101, 0b110_000_011,
		},
	}
	for count, blocks := range examples {
		for letter, block := range blocks {
			for range 4 {
				for range 2 {
					letters[block] = 1 << letter
					// From five neighbours up, the letter describes the dead ones.
					if count < 4 {
						letters[block^moore.mask()] = 1 << letter
					}
					block = mirror(block)
				}
				block = mirror(transpose(block))
			}
		}
	}
	return letters
}

func mirror(block uint) uint {
	const left, middle, right = 0b001_001_001, 0b010_010_010, 0b100_100_100
	return block&left<<2 | block&middle | block&right>>2
}

func transpose(block uint) uint {
	var turned uint
	for bit := range 9 {
		turned |= block >> bit & 1 << (bit%3*3 + bit/3)
	}
	return turned
}
