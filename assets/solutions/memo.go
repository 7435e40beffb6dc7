// The chance of each sum of n dice, from n up to 6n.
// ways(i, s) is the number of ways for i dice to add up to s.
// Time O(n^2), space O(n^2).

package main

import (
	"fmt"
	"math"
)

func dicesProbability(n int) []float64 {
	// Counts are doubles: an int64 overflows at n = 27.
	memo := map[[2]int]float64{} // The memo is keyed on both i and s.
	var ways func(i, s int) float64
	ways = func(i, s int) float64 {
		if s < i || s > 6*i { // This sum can't be rolled.
			return 0
		}
		if i == 0 { // With no dice, the sum is 0.
			return 1
		}
		if count, known := memo[[2]int{i, s}]; known {
			return count
		}
		count := 0.0
		for face := 1; face <= 6; face++ {
			count += ways(i-1, s-face)
		}
		memo[[2]int{i, s}] = count
		return count
	}
	total := math.Pow(6, float64(n))
	answer := make([]float64, 5*n+1)
	for s := n; s <= 6*n; s++ {
		answer[s-n] = ways(n, s) / total
	}
	return answer
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(dicesProbability(n))
}
