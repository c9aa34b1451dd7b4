#include "judge/run/text.h"

#include "cli/output.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *extend(text *to, size_t size) {
    if (!to->bytes || to->size + size >= to->room) {
        to->room = 2 * (to->size + size) + 1;
        to->bytes = require_memory(realloc(to->bytes, to->room));
    }
    to->size += size;
    to->bytes[to->size] = '\0';
    return to->bytes + to->size - size;
}

void add_bytes(text *to, const char *bytes, size_t size) {
    memcpy(extend(to, size), bytes, size);
}

void add_format(text *to, const char *format, ...) {
    char *piece;
    va_list values;
    va_start(values, format);
    int size = vasprintf(&piece, format, values);
    va_end(values);
    add_bytes(to, require_memory(size < 0 ? NULL : piece), (size_t)size);
    free(piece);
}

const char *text_bytes(const text *from) {
    return from->bytes ? from->bytes : "";
}

bool next_token(const text *from, size_t *at, token *found) {
    while (*at < from->size && isspace((unsigned char)from->bytes[*at])) ++*at;
    size_t start = *at;
    while (*at < from->size && !isspace((unsigned char)from->bytes[*at])) ++*at;
    *found = (token){text_bytes(from) + start, *at - start};
    return found->size > 0;
}

bool token_is(token word, const char *wanted) {
    return word.size == strlen(wanted) && memcmp(word.start, wanted, word.size) == 0;
}

bool same_tokens(const text *first, const text *second) {
    size_t at[2] = {0};
    for (token a, b;;) {
        next_token(first, &at[0], &a);
        next_token(second, &at[1], &b);
        if (a.size != b.size || memcmp(a.start, b.start, a.size) != 0) return false;
        if (!a.size) return true;
    }
}

bool write_file(const char *path, const text *content, int flags) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | flags, 0666);
    if (descriptor < 0) return false;
    for (size_t done = 0; done < content->size;) {
        ssize_t written = write(descriptor, content->bytes + done, content->size - done);
        if (written < 0 && errno != EINTR) {
            int cause = errno;
            close(descriptor);
            errno = cause;
            return false;
        }
        if (written > 0) done += (size_t)written;
    }
    return close(descriptor) == 0;
}
