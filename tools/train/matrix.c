/* Matrix arithmetic in vectors, by tiles that stay in registers. */
#include "matrix.h"

#include <math.h>
#include <stdbool.h>

enum { TALL = 4, WIDEST = VECTOR_BYTES == 64 ? 4 : 2 };

typedef struct {
    matrix left;
    const floats *right;
    floats *out;
    int vectors, depth; /* the vectors in a row of `right` and of `out` */
    bool adds;
} product;

static inline __attribute__((always_inline)) void multiply_tile(product job, int row, int first,
                                                                int wide) {
    floats sums[TALL][WIDEST] = {{{0}}};
    const float *left = job.left.at + (size_t)row * job.left.row_step;
    const floats *right = job.right + first;
    for (int k = 0; k < job.depth; k++, left += job.left.column_step, right += job.vectors)
        for (int i = 0; i < TALL; i++)
            for (int v = 0; v < wide; v++) sums[i][v] += left[i * job.left.row_step] * right[v];
    for (int i = 0; i < TALL; i++) {
        floats *out = job.out + (size_t)(row + i) * job.vectors + first;
        for (int v = 0; v < wide; v++) {
            if (job.adds) sums[i][v] += out[v];
            out[v] = sums[i][v];
        }
    }
}

static void multiply(product job, int rows) {
    int first = 0;
    for (; first + WIDEST <= job.vectors; first += WIDEST)
        for (int row = 0; row < rows; row += TALL) multiply_tile(job, row, first, WIDEST);
    for (; first + 2 <= job.vectors; first += 2)
        for (int row = 0; row < rows; row += TALL) multiply_tile(job, row, first, 2);
    for (; first < job.vectors; first++)
        for (int row = 0; row < rows; row += TALL) multiply_tile(job, row, first, 1);
}

void add_product(float *out, int rows, int columns, matrix left, const float *right, int depth) {
    multiply((product){left, (const floats *)right, (floats *)out, columns / LANES, depth, true},
             rows);
}

void set_product(float *out, int rows, int columns, matrix left, const float *right, int depth) {
    multiply((product){left, (const floats *)right, (floats *)out, columns / LANES, depth, false},
             rows);
}

void transpose(float *out, const float *in, int rows, int columns) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            out[column * rows + row] = in[row * columns + column];
}

static float dot(const floats *first, const floats *second, int vectors) {
    floats sums = {0};
    float total = 0;
    for (int v = 0; v < vectors; v++) sums += first[v] * second[v];
    for (int lane = 0; lane < (int)LANES; lane++) total += sums[lane];
    return total;
}

/* Gram-Schmidt, twice over, since once is not enough in single precision. */
void orthonormalise(float *rows, int size) {
    int vectors = size / (int)LANES;
    for (int i = 0; i < size; i++) {
        floats *row = (floats *)rows + i * vectors;
        for (int pass = 0; pass < 2; pass++) {
            for (const floats *earlier = (floats *)rows; earlier < row; earlier += vectors) {
                float overlap = dot(row, earlier, vectors);
                for (int v = 0; v < vectors; v++) row[v] -= overlap * earlier[v];
            }
            float length = sqrtf(dot(row, row, vectors));
            for (int v = 0; v < vectors; v++) row[v] /= length;
        }
    }
}
