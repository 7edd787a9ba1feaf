#include <cstdio>

int main() {
    int n, value;
    unsigned sum = 0;
    scanf("%d", &n);
    while (n-- > 0 && scanf("%d", &value) == 1) sum += value;
    printf("%u\n", sum);
}
