package com.example.util;

public class Rows {
    public static int[] withOneMore(int[] row, int faces) {
        int[] next = new int[row.length + faces - 1];
        for (int s = 0; s < row.length; s++)
            for (int d = 0; d < faces; d++) next[s + d] += row[s];
        return next;
    }
}
