var numRollsToTarget = function(n, k, target) {
    const f = new Array(target + 1).fill(0);
    f[0] = 1;
    while (n--)
        for (let s = target; s >= 1; s--)
            for (let d = 1; d <= k && d <= s; d++) f[s] = (f[s] + f[s - d]) % (1e9 + 7);
    return f[target];
};
