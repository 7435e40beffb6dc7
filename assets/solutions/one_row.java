// The chance of each sum of n dice, from n up to 6n.
// One row is enough, if it is filled from the right.
// Time O(n^2), space O(n).

import java.util.Arrays;
import java.util.Scanner;

class Solution {
    public double[] dicesProbability(int n) {
        // Counts are doubles: an int overflows at n = 14, and a long at n = 27.
        double[] ways = new double[6 * n + 1];
        for (int face = 1; face <= 6; face++) {
            ways[face] = 1;
        }
        for (int i = 2; i <= n; i++) {
            for (int s = 6 * i; s >= i; s--) { // The cells to the left are still row i - 1.
                ways[s] = 0;
                // Cells below i - 1 are left over from fewer dice.
                for (int face = 1; face <= 6 && s - face >= i - 1; face++) {
                    ways[s] += ways[s - face];
                }
            }
        }
        double total = Math.pow(6, n);
        double[] answer = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++) {
            answer[s - n] = ways[s] / total;
        }
        return answer;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(Arrays.toString(new Solution().dicesProbability(n)));
    }
}
