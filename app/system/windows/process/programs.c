/* Finds programs by their endings and on PATH, and sets a built program's stack. */
#include "system/windows/process/programs.h"

#include "system/files.h"
#include "system/process.h"
#include "system/windows/win32.h"

#include <string.h>

static const char *const ENDINGS[] = {".exe", ".com", ".bat", ".cmd"};

/* python.org's installer gives only the last two. */
static const char *const PYTHONS[] = {"python3", "python", "py"};

static bool has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(file_name(path), '.');
    return dot && _stricmp(dot, ending) == 0;
}

bool is_batch_file(const char *path) {
    return has_ending(path, ".bat") || has_ending(path, ".cmd");
}

static bool is_file(const char *path) {
    return path_exists(path) && !is_folder(path);
}

bool is_executable(const char *path) {
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (has_ending(path, ENDINGS[i])) return is_file(path);
    return false;
}

static char *with_ending(const char *path) {
    if (is_executable(path)) return present(_strdup(path));
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        char *longer = present(new_string("%s%s", path, ENDINGS[i]));
        if (is_file(longer)) return longer;
        free(longer);
    }
    return NULL;
}

static char *search_path(const char *name, bool takes_empty) {
    char *folders = read_variable(L"PATH"), *found = NULL, *rest = NULL;
    for (char *folder = folders ? strtok_s(folders, ";\"", &rest) : NULL; folder && !found;
         folder = strtok_s(NULL, ";\"", &rest)) {
        char *path = present(path_in(folder, name));
        found = with_ending(path);
        free(path);
        if (!found || takes_empty || file_size(found)) continue;
        free(found);
        found = NULL;
    }
    free(folders);
    return found;
}

/* Windows comes with an empty python3.exe that only offers the Store's Python. It looks the same
 * once that is installed, so it is the last resort. */
char *find_on_path(const char *name) {
    char *found = NULL;
    for (size_t i = 0; !found && i < COUNT_OF(PYTHONS) && strcmp(name, PYTHONS[0]) == 0; i++)
        found = search_path(PYTHONS[i], false);
    return found ? found : search_path(name, true);
}

char *find_program(const char *name, const char *folder) {
    if (file_name(name) == name) return find_on_path(name);
    bool is_relative = !strchr("/\\", name[0]) && name[1] != ':';
    char *path = present(folder && is_relative ? path_in(folder, name) : _strdup(name));
    char *found = with_ending(path);
    if (!found && is_file(path)) return path;
    free(path);
    return found;
}

uint64_t possible_stack(uint64_t wanted) {
    return wanted;
}

static bool read_at(FILE *file, long offset, void *into, size_t size) {
    return fseek(file, offset, SEEK_SET) == 0 && fread(into, size, 1, file) == 1;
}

/* The field starts at the same place in a 32-bit program, where it is half as wide. Windows checks
 * the header's checksum only in drivers and the like. */
static void write_stack_size(FILE *file, uint32_t bytes) {
    IMAGE_DOS_HEADER start;
    DWORD signature;
    if (!read_at(file, 0, &start, sizeof start) || start.e_magic != IMAGE_DOS_SIGNATURE ||
        !read_at(file, start.e_lfanew, &signature, sizeof signature) ||
        signature != IMAGE_NT_SIGNATURE)
        return;
    long field = offsetof(IMAGE_NT_HEADERS64, OptionalHeader.SizeOfStackReserve);
    if (fseek(file, start.e_lfanew + field, SEEK_SET) == 0) fwrite(&bytes, sizeof bytes, 1, file);
}

void give_stack(const char *program, uint64_t bytes) {
    HANDLE handle;
    for (int tries = 0;
         !(handle = open_handle(program, GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING, 0));)
        if (!is_worth_retrying(&tries)) return;
    FILE *file = stream_of(handle, "r+b");
    if (!file) return;
    write_stack_size(file, (uint32_t)MIN(bytes, UINT32_MAX));
    fclose(file);
}
