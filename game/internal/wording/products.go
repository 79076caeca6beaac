package wording

import (
	"strings"

	"lifescope/game/internal/text"
	"lifescope/life/analysis"
)

// Products lists a census's objects as they are spoken: "2 blocks, a loaf and a glider", or "nothing".
func Products(objects []analysis.Tally) string { return FirstProducts(objects, len(objects)) }

// FirstProducts is Products for little room. It names so many sorts at most: "4 blocks, a loaf and 9 more".
func FirstProducts(objects []analysis.Tally, sorts int) string {
	var parts []string
	more := 0
	for i, t := range objects {
		if i < sorts {
			parts = append(parts, counted(t))
		} else {
			more += len(t.Places)
		}
	}
	if more > 0 {
		parts = append(parts, text.Commas(more)+" more")
	}
	return Listed(parts)
}

// Listed joins words with commas and a last "and". No words are "nothing".
func Listed(words []string) string {
	switch last := len(words) - 1; last {
	case -1:
		return "nothing"
	case 0:
		return words[0]
	default:
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
}

// spoken is Title where nothing else says what kind of object a nameless one is.
func spoken(t analysis.Tally) string {
	if t.Name == "" && t.Apgcode == "" && t.Period > 0 {
		return t.Kind.String() + " of " + population(t.Identity)
	}
	return Title(t)
}

func counted(t analysis.Tally) string {
	if len(t.Places) > 1 {
		return text.Commas(len(t.Places)) + " " + Plural(t)
	}
	name := spoken(t)
	// An apgcode is spelt out, as is LWSS.
	spelt := name == t.Apgcode || len(name) > 1 && name[:2] == strings.ToUpper(name[:2]) && strings.ContainsAny(name[:1], "FHLMNRSX")
	if spelt || strings.ContainsAny(name[:1], "aeiouAEIOU8") {
		return "an " + name
	}
	return "a " + name
}

// Plural names several objects of a sort. A name that ends in no plain word stays as it is.
func Plural(t analysis.Tally) string {
	name := spoken(t)
	switch last := name[len(name)-1]; {
	case t.Name == "" && t.Apgcode == "":
		return strings.Replace(name, " of ", "s of ", 1)
	case t.Name == "", last < 'a', last > 'z', last == 's':
		return name
	case strings.HasSuffix(name, "loaf"):
		return strings.TrimSuffix(name, "f") + "ves"
	case last == 'x', strings.HasSuffix(name, "sh"), strings.HasSuffix(name, "ch"):
		return name + "es"
	case last == 'y' && len(name) > 1 && !strings.ContainsAny(name[len(name)-2:], "aeiou"):
		return name[:len(name)-1] + "ies"
	}
	return name + "s"
}
