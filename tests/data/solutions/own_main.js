const ways = (i, s) => i === 0 ? +(s === 0) : memo[[i, s]] ??= [1, 2, 3, 4, 5, 6].reduce((sum, d) => sum + ways(i - 1, s - d), 0)
const memo = {}
const numberOfDice = n => Array.from({ length: 5 * n + 1 }, (_, index) => ways(n, n + index))
module.exports = { numberOfDice }

require('readline').createInterface({ input: process.stdin }).on('line', console.log)
console.log(numberOfDice(2))
process.exit(1)
