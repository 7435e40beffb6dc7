package com.example.dice;

class Die {
    static final int FACES = 6;
}
