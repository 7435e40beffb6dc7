package main

func dicesProbability(n int) []float64 {
	return answer
}
