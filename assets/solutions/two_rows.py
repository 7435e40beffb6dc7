# The chance of each sum of n dice, from n up to 6n.
# Row i needs only row i - 1, so two rows are enough.
# Time O(n^2), space O(n).


class Solution:
    def dicesProbability(self, n: int) -> list[float]:
        row = [0] * (6 * n + 1)
        row[0] = 1  # With no dice, the sum is 0.
        for i in range(1, n + 1):
            next = [0] * (6 * n + 1)  # Every row starts from zeros.
            for s in range(i, 6 * i + 1):
                for face in range(1, 7):  # 1 to 6: range leaves out its end.
                    if face <= s:
                        next[s] += row[s - face]
            row = next
        total = 6**n
        return [row[s] / total for s in range(n, 6 * n + 1)]


if __name__ == "__main__":
    print(Solution().dicesProbability(int(input())))
