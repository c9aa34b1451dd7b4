/* WebAssembly, which has one thread and one size of page. */
#include "base/platform.h"

int yut_core_count(void) {
    return 1;
}

void yut_run_workers(int count, yut_worker_fn *run, void *context) {
    (void)count;
    run(context, 0);
}

void yut_prefer_huge_pages(char *block, size_t bytes) {
    (void)block, (void)bytes;
}
