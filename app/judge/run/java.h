/* What a Java source must be called, and which class to run. */
#ifndef YUT_JUDGE_JAVA_H
#define YUT_JUDGE_JAVA_H

#include "system/list.h"

/* The caller frees both texts. */
typedef struct {
    text file, main_class;
    bool is_misnamed; /* the public class, or the one to run, is not Main */
    bool has_package;
} java_names;

/* Also blanks out a package line that the source does not depend on, since it may name a package
 * that Java refuses. */
java_names prepare_java(text *source);

#endif
