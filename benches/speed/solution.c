/* The usual answer to UVa 1266, as the benchmark's peer: walk each square and printf each cell. */
#include <stdio.h>

int main(void)
{
    int n;
    for (int answered = 0; scanf("%d", &n) == 1; answered = 1) {
        if (n < 3 || n > 15 || n % 2 == 0)
            return 1;

        int square[15][15];
        int row = 0, column = n / 2;
        for (int number = 1; number <= n * n; number++) {
            square[row][column] = number;
            if (number % n == 0) {
                row++;
            } else {
                row = row == 0 ? n - 1 : row - 1;
                column = column == n - 1 ? 0 : column + 1;
            }
        }

        if (answered)
            putchar('\n');
        printf("n=%d, sum=%d\n", n, n * (n * n + 1) / 2);
        for (row = 0; row < n; row++) {
            for (column = 0; column < n; column++)
                printf(n > 9 ? " %3d" : n > 3 ? " %2d" : " %d", square[row][column]);
            putchar('\n');
        }
    }
    return 0;
}
