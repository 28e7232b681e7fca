/* A call that takes one handle. */
typedef struct counter counter;

counter *counter_at(unsigned index) {
    static int values[] = {3, 5, 7, 11};
    return (counter *)&values[index % 4];
}

int counter_value(const counter *it) {
    return *(const int *)it;
}
