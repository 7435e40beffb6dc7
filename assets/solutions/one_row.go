// The chance of each sum of n dice, from n up to 6n.
// One row is enough, if it is filled from the right.
// Time O(n^2), space O(n).

package main

import (
	"fmt"
	"math"
)

func dicesProbability(n int) []float64 {
	// Counts are doubles: an int64 overflows at n = 27.
	ways := make([]float64, 6*n+1)
	for face := 1; face <= 6; face++ {
		ways[face] = 1
	}
	for i := 2; i <= n; i++ {
		for s := 6 * i; s >= i; s-- { // The cells to the left are still row i - 1.
			ways[s] = 0
			// Cells below i - 1 are left over from fewer dice.
			for face := 1; face <= 6 && s-face >= i-1; face++ {
				ways[s] += ways[s-face]
			}
		}
	}
	total := math.Pow(6, float64(n))
	answer := make([]float64, 5*n+1)
	for s := n; s <= 6*n; s++ {
		answer[s-n] = ways[s] / total
	}
	return answer
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(dicesProbability(n))
}
