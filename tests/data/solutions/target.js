var numRollsToTarget = function(n, k, target) {
    let f = [1];
    while (n--) {
        const next = new Array(target + 1).fill(0);
        f.forEach((ways, s) => {
            for (let d = 1; d <= k && s + d <= target; d++) next[s + d] = (next[s + d] + ways) % (1e9 + 7);
        });
        f = next;
    }
    return f[target];
};
