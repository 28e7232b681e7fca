/* Structs by value, handles and a callback of scalars. */
typedef struct {
    float x, y, z;
} vector;
typedef struct path path;

vector vector_sum(vector a, vector b);
path *path_new(const char *name);
void path_free(path *it);
void path_add(path *it, vector step);
/** @memseg values[count] */
void path_weigh(path *it, const float *values, unsigned count);
int path_each(const path *it, int (*visit)(int index, float length));
