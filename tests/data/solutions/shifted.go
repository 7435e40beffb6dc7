package offer

import "fmt"

func numberOfDice(n int) []int {
	row := []int{1}
	for i := 0; i < n; i++ {
		next := make([]int, len(row)+5)
		for s, ways := range row {
			for d := 0; d < 6; d++ {
				next[s+d] += ways
			}
		}
		row = next
	}
	return append([]int{0}, row...)
}

func main() {
	fmt.Println(numberOfDice(2))
}
