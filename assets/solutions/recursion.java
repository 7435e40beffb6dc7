// The chance of each sum of n dice, from n up to 6n.
// ways(i, s) is the number of ways for i dice to add up to s.
// Time O(6^n), which is too slow for an online judge: try it with --to 7.

import java.util.Arrays;
import java.util.Scanner;

class Solution {
    public double[] dicesProbability(int n) {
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
        double count = 0;
        for (int face = 1; face <= 6; face++) {
            count += ways(i - 1, s - face);
        }
        return count;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(Arrays.toString(new Solution().dicesProbability(n)));
    }
}
