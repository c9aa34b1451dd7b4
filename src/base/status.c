/* The library's version, and its statuses in words. */
#include <yut/core.h>

const char *yut_version(void) {
    return YUT_VERSION;
}

const char *yut_status_text(yut_status status) {
    static const char *const TEXTS[] = {
        [YUT_OK] = "no error",
        [YUT_END] = "end of input",
        [YUT_ERROR_ARGUMENT] = "an argument is out of range",
        [YUT_ERROR_INPUT] = "bad input",
        [YUT_ERROR_ILLEGAL] = "the rules do not allow that now",
        [YUT_ERROR_MEMORY] = "not enough memory",
        [YUT_ERROR_CANCELLED] = "cancelled",
        [YUT_ERROR_IO] = "reading or writing failed",
        [YUT_ERROR_TABLE] = "not a table, or a cut or altered one",
        [YUT_ERROR_VERSION] = "a table from a later release, or for other rules",
    };
    return (size_t)status < sizeof TEXTS / sizeof *TEXTS ? TEXTS[status] : "unknown status";
}
