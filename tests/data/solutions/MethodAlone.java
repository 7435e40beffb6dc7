public List<Map.Entry<Integer, Double>> dicesSum(int n) {
    long[][] f = new long[n + 1][6 * n + 1];
    f[0][0] = 1;
    for (int i = 1; i <= n; i++)
        for (int s = i; s <= 6 * i; s++)
            for (int d = 1; d <= 6 && d <= s; d++) f[i][s] += f[i - 1][s - d];
    List<Map.Entry<Integer, Double>> answer = new ArrayList<>();
    for (int s = n; s <= 6 * n; s++)
        answer.add(new AbstractMap.SimpleEntry<>(s, f[n][s] / Math.pow(6, n)));
    return answer;
}
