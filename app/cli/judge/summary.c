/* The table of several judgements. */
#include "cli/io/output.h"
#include "cli/judge/report.h"

#include <string.h>

enum { SOURCE, VERDICT, RUNS, MISTAKES, COLUMNS };

typedef struct {
    text cells[COLUMNS];
} row;

static row row_for(test_set set, const submission *one) {
    const judgement *result = &one->result;
    row made = {0};
    char *name = require_memory(escaped_copy(one->name));
    add_format(&made.cells[SOURCE], "%s", name);
    free(name);
    add_format(&made.cells[VERDICT], "%s", verdict_code(result->failure.result.verdict));
    add_format(&made.cells[RUNS], "%zu", result->runs);
    if (result->is_unstable) add_format(&made.cells[MISTAKES], "%s", TEXT("judge.varies"));
    for (size_t i = 0; i < result->mistakes.findings.count; i++) {
        const finding *found = &result->mistakes.findings.items[i];
        char id[MISTAKE_ID_ROOM];
        const char *separator = found->is_alternative ? " / " : ", ";
        add_format(&made.cells[MISTAKES], "%s%s", i ? separator : "",
                   mistake_id(id, set, &found->what));
    }
    return made;
}

static void print_row(row *line, const int *widths) {
    for (int column = 0; column < COLUMNS; column++) {
        const char *cell = text_bytes(&line->cells[column]);
        bool has_next = column + 1 < COLUMNS && line->cells[column + 1].count;
        printf("%s%*s", cell, has_next ? widths[column] - display_width(cell) + 2 : 0, "");
        free(line->cells[column].items);
    }
    putchar('\n');
}

void print_summary(const examination *plan, const submission *reports, size_t count) {
    static const char *const HEADINGS[COLUMNS] = {"judge.column-source", "judge.column-verdict",
                                                  "judge.column-runs", "judge.column-mistakes"};
    row *rows = allocate(count + 1, sizeof *rows);
    int widths[COLUMNS] = {0}, passed = 0;
    for (int column = 0; column < COLUMNS; column++)
        add_format(&rows[0].cells[column], "%s", TEXT(HEADINGS[column]));
    for (size_t i = 0; i < count; i++) {
        rows[i + 1] = row_for(plan->set, &reports[i]);
        passed += reports[i].result.failure.result.verdict == VERDICT_AC;
    }
    for (size_t i = 0; i <= count; i++)
        for (int column = 0; column < COLUMNS; column++)
            widths[column] = MAX(widths[column], display_width(text_bytes(&rows[i].cells[column])));
    for (size_t i = 0; i <= count; i++) print_row(&rows[i], widths);
    free(rows);
    putchar('\n');
    SAY("judge.passed", NUMBER(passed), NUMBER(count));
}
