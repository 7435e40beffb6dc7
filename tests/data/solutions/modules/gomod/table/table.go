package table

func WithOneMore(row []int, faces int) []int {
	next := make([]int, len(row)+faces-1)
	for s, ways := range row {
		for d := 0; d < faces; d++ {
			next[s+d] += ways
		}
	}
	return next
}
