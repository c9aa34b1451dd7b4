/* A file seen as memory, on Windows. */
#include "system/mapping.h"

#include "system/files.h"
#include "system/windows/win32.h"

#include <signal.h>

static bool map_handle(HANDLE file, mapped_file *mapped) {
    LARGE_INTEGER size;
    if (GetFileType(file) != FILE_TYPE_DISK) return true;
    if (!GetFileSizeEx(file, &size)) return fail_with_last_error();
    if (!size.QuadPart) return true;
    HANDLE section = CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL);
    void *bytes = section ? MapViewOfFile(section, FILE_MAP_READ, 0, 0, 0) : NULL;
    if (bytes)
        *mapped = (mapped_file){bytes, (size_t)size.QuadPart};
    else
        fail_with_last_error();
    close_handle(&section);
    return bytes != NULL;
}

bool map_file(const char *path, mapped_file *mapped) {
    *mapped = (mapped_file){0};
    if (is_folder(path)) return true;
    HANDLE file = open_handle(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_RANDOM_ACCESS);
    bool is_mapped = file && map_handle(file, mapped);
    close_handle(&file);
    return is_mapped;
}

void expect_reading_in_order(const mapped_file *mapped) {
    WIN32_MEMORY_RANGE_ENTRY whole = {mapped->bytes, mapped->size};
    PrefetchVirtualMemory(GetCurrentProcess(), 1, &whole, 0);
}

void unmap_file(mapped_file *mapped) {
    if (mapped->bytes) UnmapViewOfFile(mapped->bytes);
    *mapped = (mapped_file){0};
}

static void (*report_loss)(int);

static LONG WINAPI catch_loss(EXCEPTION_POINTERS *fault) {
    if (fault->ExceptionRecord->ExceptionCode == EXCEPTION_IN_PAGE_ERROR) report_loss(SIGSEGV);
    return EXCEPTION_CONTINUE_SEARCH;
}

void on_mapping_lost(void (*handler)(int)) {
    bool is_first = !report_loss;
    report_loss = handler;
    if (is_first) AddVectoredExceptionHandler(TRUE, catch_loss);
}
