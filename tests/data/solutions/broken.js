var dicesProbability = function(n) {
    let answer = [1, 2;
};
