/** @memseg values[count] */
int weigh(const int *values, unsigned count, int (*weight)(int)) {
    int total = 0;
    while (count--) total += weight(values[count]);
    return total;
}
