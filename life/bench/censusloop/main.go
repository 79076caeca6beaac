// Command censusloop takes the census of the first N soups of the root k_lifescope, and prints how many gliders they leave.
// Bench builds it in another checkout, so it uses only what every release has, and makes the soups itself.
package main

import (
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"

	"lifescope/life"
	"lifescope/life/analysis"
)

func main() {
	soups := flag.Int("soups", 1000, "how many")
	flag.Parse()
	gliders := 0
	for number := range *soups {
		var cells []life.Cell
		digest := sha256.Sum256(fmt.Append(nil, "k_lifescope", number))
		for bit := range int64(256) {
			if digest[bit/8]<<(bit%8) >= 0x80 {
				cells = append(cells, life.Cell{X: bit % 16, Y: bit / 16})
			}
		}
		shape, err := life.ShapeOf(cells...)
		if err != nil {
			log.Fatal(err)
		}
		census, err := analysis.TakeCensus(context.Background(), life.Snapshot{Shape: shape}, analysis.Options{})
		if err != nil {
			log.Fatal(err)
		}
		for _, tally := range census.Objects {
			if tally.Apgcode == "xq4_153" {
				gliders += len(tally.Places)
			}
		}
	}
	fmt.Println(gliders, "gliders")
}
