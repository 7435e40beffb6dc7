vector<int> numberOfDice(int n) {
    int* f = new int[6 * n]();
    f[0] = 1;
    for (int i = 1; i <= n; i++)
        for (int s = 6 * n; s >= 0; s--) {
            f[s] = 0;
            for (int d = 1; d <= min(s, 6); d++) f[s] += f[s - d];
        }
    return vector<int>(f + n, f + 6 * n + 1);
}
