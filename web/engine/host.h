/* How the glue and the page talk. An exported function takes numbers and `bytes`, builds one
 * JavaScript object through the imports below, and returns a status. src/engine/calls.ts gives the
 * type of each object. */
#ifndef YUT_PAGE_HOST_H
#define YUT_PAGE_HOST_H

#include <yut/game.h>
#include <yut/text.h>

#define EXPORT(name) __attribute__((export_name(#name))) yut_status name
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) void name

/* UTF-8 text or a list of small numbers, with a NUL after it. */
typedef struct {
    size_t size;
    char at[];
} bytes;

/* Each adds to the innermost open object, or with a NULL key to the innermost open list. */
IMPORT(put_number)(const char *key, double value);
IMPORT(put_flag)(const char *key, bool value);
IMPORT(put_text)(const char *key, const char *text);
IMPORT(open_object)(const char *key);
IMPORT(open_list)(const char *key);
IMPORT(close_value)(void);

IMPORT(report_progress)(const char *stage, double done);

#endif
