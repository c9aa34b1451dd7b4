/* Names, folders and reading. Paths are UTF-8 on Windows too. A function that fails returns false,
 * NULL or -1, and sets errno. */
#ifndef YUT_SYSTEM_FILES_H
#define YUT_SYSTEM_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* printf into a new string, which the caller frees. */
char *new_string(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The system's usual one. Every system also takes a slash. */
extern const char PATH_SEPARATOR[];

/* The path of something in a folder. The caller frees it. */
char *path_in(const char *folder, const char *name);

/* The last part of a path. What comes before it is the folder, with its separator. */
const char *file_name(const char *path);

/* The folder that holds a file. The caller frees it. */
char *folder_of(const char *path);

/* ".NAME.yut-PURPOSE" in the folder of `path`: a name that no user's file has. The caller frees it.
 */
char *hidden_beside(const char *path, const char *purpose);

/* The path that a symbolic link leads to; on POSIX, even if that is yet to be made. The caller
 * frees it. */
char *follow_links(const char *path);

/* The path from the root, with no link in it, of something that exists. The caller frees it. */
char *absolute_path(const char *path);

/* True if the path leads to a file or a folder. */
bool path_exists(const char *path);

/* True if the path leads to a folder. */
bool is_folder(const char *path);

/* True if both paths lead to one file, which exists. */
bool is_same_file(const char *first, const char *second);

/* In bytes; 0 if there is no such file. */
uint64_t file_size(const char *path);

/* The bytes that may yet be written beside a file; UINT64_MAX if the disk does not say. */
uint64_t free_disk_beside(const char *path);

/* `mode` is its permissions, such as 0700. On Windows it has those of the folder above. */
bool make_folder(const char *path, unsigned mode);

/* Makes the folders that lead to a file. */
bool make_folders_for(const char *path, unsigned mode);

/* Of a link, it removes only the link. */
bool remove_file(const char *path);

/* The user's folder for files that can be made again, which the caller frees; NULL if there is
 * none. */
char *cache_home(void);

/* Calls `visit` with the name of each thing in a folder, in no fixed order. */
bool list_folder(const char *folder, void (*visit)(void *context, const char *name), void *context);

/* Opens a file's bytes for reading. Child processes do not inherit it. */
FILE *open_to_read(const char *path);

/* The same for writing a file from empty. What a user would miss goes through saving.h instead. */
FILE *open_to_write(const char *path);

/* A yut_read_fn whose context is a FILE. */
ptrdiff_t read_from_stream(void *file, void *buffer, size_t room);

/* Reads what has arrived, and waits only if nothing has, so that a line from a pipe or a terminal
 * can be answered at once. Returns the count of bytes, which is 0 at the end. It passes by the
 * stream's buffer, so do not mix it with fread or fgets. */
ptrdiff_t read_available(FILE *file, void *buffer, size_t room);

#endif
