/* The ways in which the input can hold its rows. coin-game.1 describes each. */
#ifndef LAYOUT_H
#define LAYOUT_H

typedef enum { LAYOUT_CASES, LAYOUT_ROW, LAYOUT_ROWS, LAYOUT_LIST } layout;

#endif
