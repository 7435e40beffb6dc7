const { withOneMore } = require('./helpers/rows');

const numberOfDice = n => n ? withOneMore(numberOfDice(n - 1)) : [1];
