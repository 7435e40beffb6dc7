class Solution {
    public double[] statisticsProbability(int num) {
        double[] dp = new double[6];
        Arrays.fill(dp, 1.0 / 6.0);
        for (int i = 2; i <= num; i++) {
            double[] next = new double[5 * i + 1];
            for (int j = 0; j < dp.length; j++)
                for (int k = 0; k < 6; k++) next[j + k] += dp[j] / 6.0;
            dp = next;
        }
        System.out.println("dp = " + Arrays.toString(dp));
        return dp;
    }
}
