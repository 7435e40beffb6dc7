exports.withOneMore = row =>
  Array.from({ length: row.length + 5 }, (_, s) => row.slice(Math.max(0, s - 5), s + 1).reduce((a, b) => a + b));
