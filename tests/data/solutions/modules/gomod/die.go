package dice

const faces = 6
