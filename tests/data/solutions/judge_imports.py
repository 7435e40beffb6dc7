class Solution:
    def dicesProbability(self, n: int) -> list[float]:
        faces = [int(digit) for digit in re.findall("[1-6]", string.digits)]
        row = Counter([0])
        for _ in range(n):
            row = reduce(operator.add, (Counter({s + d: w for s, w in row.items()}) for d in faces))
        return [truediv(w, pow(6, n, maxsize)) for _, w in sorted(row.items(), key=itemgetter(0))]
