func numRollsToTarget(n, k, target int) int {
	f := make([]int, target+1)
	f[0] = 1
	for ; n > 0; n-- {
		next := make([]int, target+1)
		for s, ways := range f {
			for d := 1; d <= k && s+d <= target; d++ {
				next[s+d] = (next[s+d] + ways) % 1_000_000_007
			}
		}
		f = next
	}
	return f[target]
}
