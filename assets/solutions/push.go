// The chance of each sum of n dice, from n up to 6n.
// Each cell adds itself to the six cells after it, in the next row.
// Time O(n^2), space O(n).

package main

import (
	"fmt"
	"math"
)

func dicesProbability(n int) []float64 {
	// Counts are doubles: an int64 overflows at n = 27.
	row := make([]float64, 6*n+1)
	row[0] = 1 // With no dice, the sum is 0.
	for i := 1; i <= n; i++ {
		next := make([]float64, 6*n+1) // Every row starts from zeros.
		for s := i - 1; s <= 6*(i-1); s++ {
			for face := 1; face <= 6; face++ {
				next[s+face] += row[s]
			}
		}
		row = next
	}
	total := math.Pow(6, float64(n))
	answer := make([]float64, 5*n+1)
	for s := n; s <= 6*n; s++ {
		answer[s-n] = row[s] / total
	}
	return answer
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(dicesProbability(n))
}
