// The chance of each sum of n dice, from n up to 6n.
// Each sum hands a sixth of its chance to each of the next six sums.
// Time O(n^2), space O(n).

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

class Solution {
    public double[] dicesProbability(int n) {
        Map<Integer, Double> row = Map.of(0, 1.0); // With no dice, the sum is 0.
        for (int i = 1; i <= n; i++) {
            Map<Integer, Double> next = new HashMap<>();
            for (int s : row.keySet()) {
                for (int face = 1; face <= 6; face++) {
                    next.merge(s + face, row.get(s) / 6, Double::sum);
                }
            }
            row = next;
        }
        double[] answer = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++) {
            answer[s - n] = row.get(s);
        }
        return answer;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(Arrays.toString(new Solution().dicesProbability(n)));
    }
}
