func dicesProbability(n int) []float64 {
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
	fmt.Println(row)
	var answer []float64
	for _, ways := range row {
		answer = append(answer, float64(ways)/math.Pow(6, float64(n)))
	}
	return answer
}
