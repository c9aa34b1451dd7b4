/* Products of matrices of floats, which is where learning spends its time. */
#ifndef YUT_TRAIN_MATRIX_H
#define YUT_TRAIN_MATRIX_H

#include "base/vectors.h"

typedef float floats __attribute__((vector_size(VECTOR_BYTES), may_alias));
enum { LANES = VECTOR_BYTES / sizeof(float) };

/* A matrix whose entry (row, column) is at[row * row_step + column * column_step]. */
typedef struct {
    const float *at;
    int row_step, column_step;
} matrix;

/* A matrix that is stored row by row. */
static inline matrix by_rows(const float *at, int row_length) {
    return (matrix){at, row_length, 1};
}

/* The transpose of such a matrix. */
static inline matrix transposed(const float *at, int row_length) {
    return (matrix){at, 1, row_length};
}

/* Adds left * right to `out`. Both `right` and `out` are stored row by row, aligned for vectors.
 * `rows` is a multiple of 4, and `columns` of 16. */
void add_product(float *out, int rows, int columns, matrix left, const float *right, int depth);

/* The same, but it replaces `out`. */
void set_product(float *out, int rows, int columns, matrix left, const float *right, int depth);

/* Stores the transpose of a matrix of so many rows and columns. */
void transpose(float *out, const float *in, int rows, int columns);

/* Makes the rows of a square matrix orthogonal and of length 1, from the first on. */
void orthonormalise(float *rows, int size);

#endif
