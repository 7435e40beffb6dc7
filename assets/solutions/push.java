// The chance of each sum of n dice, from n up to 6n.
// Each cell adds itself to the six cells after it, in the next row.
// Time O(n^2), space O(n).

import java.util.Arrays;
import java.util.Scanner;

class Solution {
    public double[] dicesProbability(int n) {
        // Counts are doubles: an int overflows at n = 14, and a long at n = 27.
        double[] row = new double[6 * n + 1];
        row[0] = 1; // With no dice, the sum is 0.
        for (int i = 1; i <= n; i++) {
            double[] next = new double[6 * n + 1]; // Every row starts from zeros.
            for (int s = i - 1; s <= 6 * (i - 1); s++) {
                for (int face = 1; face <= 6; face++) {
                    next[s + face] += row[s];
                }
            }
            row = next;
        }
        double total = Math.pow(6, n);
        double[] answer = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++) {
            answer[s - n] = row[s] / total;
        }
        return answer;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(Arrays.toString(new Solution().dicesProbability(n)));
    }
}
