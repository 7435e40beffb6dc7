package com.example.offer;

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        System.out.println(new Solution().numberOfDice(2));
    }
}

/** 剑指 Offer 60：n 个骰子的点数 */
public class Solution {
    public int[] numberOfDice(int n) {
        int[][] f = new int[n + 1][6 * n + 1];
        f[0][0] = 1;
        for (int i = 1; i <= n; i++)
            for (int s = 1; s <= 6 * i; s++)
                for (int d = 1; d <= Math.min(s, 6); d++) f[i][s] += f[i - 1][s - d];
        return Arrays.copyOfRange(f[n], n, 6 * n + 1);
    }
}
