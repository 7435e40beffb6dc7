package dice

import "example.com/dice/table"

func numberOfDice(n int) []int {
	if n == 0 {
		return []int{1}
	}
	return table.WithOneMore(numberOfDice(n-1), faces)
}
