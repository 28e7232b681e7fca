/** @memseg inout values[count] */
void twice(float *values, unsigned count) {
    while (count--) values[count] *= 2;
}
