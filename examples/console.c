/* The Game of Life in standard C: "X Y" brings a cell to life, Enter steps, and "q" quits. */
#include <stdio.h>
#include <string.h>

int main(void) {
    enum { SIZE = 10 }; /* The arrays add a dead border, so every cell has eight neighbours. */
    int now[SIZE + 2][SIZE + 2] = {{0}}, old[SIZE + 2][SIZE + 2], x, y;
    char line[80];
    while (fgets(line, sizeof line, stdin) && line[0] != 'q') {
        if (line[0] == '\n' || line[0] == '\r') {
            memcpy(old, now, sizeof now);
            for (y = 1; y <= SIZE; y++) {
                for (x = 1; x <= SIZE; x++) {
                    int n = old[y - 1][x - 1] + old[y - 1][x] + old[y - 1][x + 1] + old[y][x - 1] +
                            old[y][x + 1] + old[y + 1][x - 1] + old[y + 1][x] + old[y + 1][x + 1];
                    now[y][x] = n == 3 || (n == 2 && old[y][x]);
                    printf(" %c%s", now[y][x] ? 'o' : '.', x == SIZE ? "\n" : "");
                }
            }
        } else if (sscanf(line, "%d %d", &x, &y) == 2 && x >= 0 && x < SIZE && y >= 0 && y < SIZE) {
            now[y + 1][x + 1] = 1;
        } else {
            fprintf(stderr, "Type X Y (each from 0 to %d), Enter or q.\n", SIZE - 1);
        }
    }
}
