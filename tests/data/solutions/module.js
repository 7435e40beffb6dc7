import { inspect } from 'node:util';

export default class Solution {
  dicesSum(n) {
    let row = new Map([[0, 1]]);
    while (n--) {
      const next = new Map();
      for (const [s, chance] of row)
        for (let d = 1; d <= 6; d++) next.set(s + d, (next.get(s + d) ?? 0) + chance / 6);
      row = next;
    }
    console.log(inspect(row));
    return [...row];
  }
}
