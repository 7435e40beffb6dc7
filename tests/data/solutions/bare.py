class Solution:
    def dicesProbability(self, n: int) -> List[float]:
        @cache
        def ways(i, s):
            return int(s == 0) if i == 0 else sum(ways(i - 1, s - d) for d in range(1, 7))

        print("debug", n, [1, 2, 3])
        return [ways(n, s) / pow(6, n) for s in range(n, 6 * n + 1)]
