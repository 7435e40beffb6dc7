class Solution {
    public double[] dicesProbability(int n) {
        int[][] f = new int[n + 1][6 * n + 1];
        f[0][0] = 1;
        int total = 1;
        for (int i = 1; i <= n; i++, total *= 6)
            for (int s = i; s <= 6 * i; s++)
                for (int d = 1; d <= 6 && d <= s; d++) f[i][s] += f[i - 1][s - d];
        double[] answer = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++) answer[s - n] = (double) f[n][s] / total;
        return answer;
    }
}
