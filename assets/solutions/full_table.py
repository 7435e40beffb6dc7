# The chance of each sum of n dice, from n up to 6n.
# ways[i][s] is the number of ways for i dice to add up to s.
# Time O(n^2), space O(n^2).


class Solution:
    def dicesProbability(self, n: int) -> list[float]:
        ways = [[0] * (6 * n + 1) for _ in range(n + 1)]
        ways[0][0] = 1  # With no dice, the sum is 0.
        for i in range(1, n + 1):
            for s in range(i, 6 * i + 1):
                for face in range(1, 7):  # 1 to 6: range leaves out its end.
                    if face <= s:
                        ways[i][s] += ways[i - 1][s - face]
        total = 6**n
        return [ways[n][s] / total for s in range(n, 6 * n + 1)]


if __name__ == "__main__":
    print(Solution().dicesProbability(int(input())))
