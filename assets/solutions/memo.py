# The chance of each sum of n dice, from n up to 6n.
# ways(i, s) is the number of ways for i dice to add up to s.
# Time O(n^2), space O(n^2).


class Solution:
    def dicesProbability(self, n: int) -> list[float]:
        memo: dict[tuple[int, int], int] = {}

        def ways(i: int, s: int) -> int:
            if s < i or s > 6 * i:  # This sum can't be rolled.
                return 0
            if i == 0:  # With no dice, the sum is 0.
                return 1
            if (i, s) in memo:  # The memo is keyed on both i and s.
                return memo[i, s]
            count = 0
            for face in range(1, 7):  # 1 to 6: range leaves out its end.
                count += ways(i - 1, s - face)
            memo[i, s] = count
            return count

        total = 6**n
        return [ways(n, s) / total for s in range(n, 6 * n + 1)]


if __name__ == "__main__":
    print(Solution().dicesProbability(int(input())))
