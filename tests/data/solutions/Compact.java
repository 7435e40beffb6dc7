void main() {
    int n = new Scanner(System.in).nextInt();
    long[] row = {1};
    for (int i = 0; i < n; i++) row = withOneMore(row);
    System.out.println(Arrays.toString(row));
}

long[] withOneMore(long[] row) {
    long[] next = new long[row.length + 5];
    for (int s = 0; s < row.length; s++)
        for (int d = 0; d < 6; d++) next[s + d] += row[s];
    return next;
}
