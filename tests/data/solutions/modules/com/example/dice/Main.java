package com.example.dice;

import com.example.util.Rows;

public class Main {
    public static void main(String[] args) {
        int[] row = {1};
        for (int n = Integer.parseInt(args[0]); n > 0; n--) row = Rows.withOneMore(row, Die.FACES);
        System.out.println(java.util.Arrays.toString(row));
    }
}
