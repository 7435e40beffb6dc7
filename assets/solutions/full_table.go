// The chance of each sum of n dice, from n up to 6n.
// ways[i][s] is the number of ways for i dice to add up to s.
// Time O(n^2), space O(n^2).

package main

import (
	"fmt"
	"math"
)

func dicesProbability(n int) []float64 {
	// Counts are doubles: an int64 overflows at n = 27.
	ways := make([][]float64, n+1)
	for i := range ways {
		ways[i] = make([]float64, 6*n+1)
	}
	ways[0][0] = 1 // With no dice, the sum is 0.
	for i := 1; i <= n; i++ {
		for s := i; s <= 6*i; s++ {
			for face := 1; face <= 6 && face <= s; face++ {
				ways[i][s] += ways[i-1][s-face]
			}
		}
	}
	total := math.Pow(6, float64(n))
	answer := make([]float64, 5*n+1)
	for s := n; s <= 6*n; s++ {
		answer[s-n] = ways[n][s] / total
	}
	return answer
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(dicesProbability(n))
}
