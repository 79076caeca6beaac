package life_test

import (
	"context"
	"fmt"
	"log"

	"lifescope/life"
	"lifescope/life/rule"
)

func ExampleOrganism_Tick() {
	o := life.NewOrganism()
	if err := o.InsertCells(life.Cell{X: -1}, life.Cell{}, life.Cell{X: 1}); err != nil {
		log.Fatal(err)
	}
	if err := o.Tick(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(o.Count(), o.LiveCells())
	fmt.Println(o.Alive(life.Cell{X: 1}), o.Neighbors(life.Cell{X: 1}))
	// Output:
	// 3 [{0 -1} {0 0} {0 1}]
	// false 3
}

func ExampleOrganism_Advance() {
	glider := life.FromGrid([][]int{
		{0, 1, 0},
		{0, 0, 1},
		{1, 1, 1},
	})
	if err := glider.Advance(context.Background(), 4e12); err != nil {
		log.Fatal(err)
	}
	fmt.Println(glider.Snapshot().Bounds().Min)
	// Output: {1000000000000 1000000000000}
}

func ExampleOrganism_Restore() {
	o := life.FromGrid([][]int{{0, 1, 1}, {1, 1, 0}, {0, 1, 0}})
	start := o.Snapshot()
	if err := o.Advance(context.Background(), 1103); err != nil {
		log.Fatal(err)
	}
	end := o.Snapshot()
	if err := o.Restore(start); err != nil {
		log.Fatal(err)
	}
	fmt.Println(o.Generation(), o.Count())
	fmt.Println(end.Generation, end.Count())
	// Output:
	// 0 5
	// 1103 116
}

func ExampleWithRule() {
	seeds, err := rule.Parse("B2/S")
	if err != nil {
		log.Fatal(err)
	}
	o := life.FromGrid([][]int{{1, 1}}, life.WithRule(seeds))
	if err := o.Tick(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(o.LiveCells())
	// Output: [{0 -1} {1 -1} {0 1} {1 1}]
}

func ExampleOrganism_SetStates() {
	history, _ := rule.ParseAny("LifeHistory")
	o := life.FromGrid([][]int{{1, 1, 1}}, life.WithRule(history))
	_ = o.SetStates(rule.MarkedAlive, life.Cell{X: 1})
	_ = o.Tick()
	populations, _ := o.Snapshot().Populations(context.Background(), 0)
	fmt.Println(populations)
	// Output: [0 2 2 1]
}
