# The chance of each sum of n dice, from n up to 6n.
# One row is enough, if it is filled from the right.
# Time O(n^2), space O(n).


class Solution:
    def dicesProbability(self, n: int) -> list[float]:
        ways = [0] * (6 * n + 1)
        for face in range(1, 7):  # 1 to 6: range leaves out its end.
            ways[face] = 1
        for i in range(2, n + 1):
            for s in range(6 * i, i - 1, -1):  # The cells to the left are still row i - 1.
                ways[s] = 0
                for face in range(1, 7):
                    if s - face >= i - 1:  # Lower cells are left over from fewer dice.
                        ways[s] += ways[s - face]
        total = 6**n
        return [ways[s] / total for s in range(n, 6 * n + 1)]


if __name__ == "__main__":
    print(Solution().dicesProbability(int(input())))
