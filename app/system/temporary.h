/* Temporary folders, and files in them that no user will miss. */
#ifndef YUT_SYSTEM_TEMPORARY_H
#define YUT_SYSTEM_TEMPORARY_H

#include "system/list.h"

/* The system's or the user's folder for temporary files. */
const char *temporary_home(void);

/* Makes a private folder inside `parent`, and returns its absolute path, which the caller frees.
 * On failure it returns NULL and sets errno. */
char *make_temporary_folder(const char *parent);

/* Writes a new file in place of anything of that name. False, with errno set, on failure. */
bool write_temporary_file(const char *path, const text *content);

/* Removes a folder and all that it holds. It follows no link. */
void remove_temporary_folder(const char *folder);

#endif
