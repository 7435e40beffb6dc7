# The chance of each sum of n dice, from n up to 6n.
# Each sum hands a sixth of its chance to each of the next six sums.
# Time O(n^2), space O(n).


class Solution:
    def dicesProbability(self, n: int) -> list[float]:
        row = {0: 1.0}  # With no dice, the sum is 0.
        for _ in range(n):
            next: dict[int, float] = {}
            for s, chance in row.items():
                for face in range(1, 7):  # 1 to 6: range leaves out its end.
                    next[s + face] = next.get(s + face, 0.0) + chance / 6
            row = next
        return [row[s] for s in range(n, 6 * n + 1)]


if __name__ == "__main__":
    print(Solution().dicesProbability(int(input())))
