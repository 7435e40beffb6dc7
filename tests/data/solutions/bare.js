/**
 * @param {number} n
 * @return {number[]}
 */
var dicesProbability = function(n) {
    let row = [1];
    for (let i = 0; i < n; i++) {
        const next = new Array(row.length + 5).fill(0);
        row.forEach((chance, s) => { for (let d = 0; d < 6; d++) next[s + d] += chance / 6; });
        row = next;
    }
    return row;
};
