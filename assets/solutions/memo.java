// The chance of each sum of n dice, from n up to 6n.
// ways(i, s) is the number of ways for i dice to add up to s.
// Time O(n^2), space O(n^2).

import java.util.Arrays;
import java.util.Scanner;

class Solution {
    // Counts are doubles: an int overflows at n = 14, and a long at n = 27.
    private double[][] memo; // The memo is keyed on both i and s.

    public double[] dicesProbability(int n) {
        memo = new double[n + 1][6 * n + 1];
        double total = Math.pow(6, n);
        double[] answer = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++) {
            answer[s - n] = ways(n, s) / total;
        }
        return answer;
    }

    private double ways(int i, int s) {
        if (s < i || s > 6 * i) { // This sum can't be rolled.
            return 0;
        }
        if (i == 0) { // With no dice, the sum is 0.
            return 1;
        }
        if (memo[i][s] != 0) { // A 0 means that the count isn't known yet.
            return memo[i][s];
        }
        double count = 0;
        for (int face = 1; face <= 6; face++) {
            count += ways(i - 1, s - face);
        }
        memo[i][s] = count;
        return count;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(Arrays.toString(new Solution().dicesProbability(n)));
    }
}
