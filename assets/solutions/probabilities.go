// The chance of each sum of n dice, from n up to 6n.
// Each sum hands a sixth of its chance to each of the next six sums.
// Time O(n^2), space O(n).

package main

import "fmt"

func dicesProbability(n int) []float64 {
	row := map[int]float64{0: 1} // With no dice, the sum is 0.
	for i := 1; i <= n; i++ {
		next := map[int]float64{}
		for s, chance := range row {
			for face := 1; face <= 6; face++ {
				next[s+face] += chance / 6
			}
		}
		row = next
	}
	answer := make([]float64, 5*n+1)
	for s := n; s <= 6*n; s++ {
		answer[s-n] = row[s]
	}
	return answer
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(dicesProbability(n))
}
