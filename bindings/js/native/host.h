/* How C and JavaScript talk. An exported function takes numbers, `text` and `numbers`, builds one
 * JavaScript object through the imports below, and returns a status. src/instance.ts is the other
 * side. */
#ifndef YUT_JS_HOST_H
#define YUT_JS_HOST_H

#include <yut/yut.h>

#define EXPORT(name) __attribute__((export_name(#name))) yut_status name
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name

/* UTF-8 text or a table's bytes, with a NUL after them. */
typedef struct {
    size_t size;
    char at[];
} text;

/* Whole numbers, which take() reads in order. */
typedef struct {
    size_t size, taken;
    int at[];
} numbers;

/* Each adds to the innermost open object, or with a NULL key to the innermost open list. Keys and
 * names must be constants, since JavaScript decodes each address only once. */
void IMPORT(put_number)(const char *key, double value);
void IMPORT(put_seed)(const char *key, uint64_t value);
void IMPORT(put_flag)(const char *key, bool value);
void IMPORT(put_name)(const char *key, const char *name);
void IMPORT(put_text)(const char *key, const char *value);
void IMPORT(open_object)(const char *key);
void IMPORT(open_list)(const char *key);
void IMPORT(close_value)(void);

bool IMPORT(report_progress)(const char *stage, double done);

#endif
