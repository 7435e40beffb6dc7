function dicesProbability(n) {
    const memo = new Map();
    function ways(i, s) {
        if (i === 1) return s >= 1 && s <= 6 ? 1 : 0;
        if (!memo.has(s)) {
            let count = 0;
            for (let d = 1; d <= 6; d++) count += ways(i - 1, s - d);
            memo.set(s, count);
        }
        return memo.get(s);
    }
    return Array.from({ length: 5 * n + 1 }, (_, index) => ways(n, n + index) / 6 ** n);
}
