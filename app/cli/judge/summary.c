/* A row for each program: in a table for people, or as CSV for a spreadsheet. */
#include "cli/judge/report.h"

#include <ctype.h>
#include <string.h>

enum { SOURCE, VERDICT, RUNS, TIME, MEMORY, MISTAKES, COLUMNS };

typedef struct {
    text cells[COLUMNS];
} row;

/* Such as "missed at outer:30 with 3". */
static void add_place(text *cell, test_set set, const slip_place *place) {
    add_format(cell, "%s", effect_name(place->effect));
    for (int i = 0; i < place->count; i++) {
        int square = place->squares[i];
        add_format(cell, i ? " or " : " at ");
        if (set == SET_DICE)
            add_format(cell, "%s", yut_dice_square_name(square));
        else if (square < YUT_SQUARES)
            add_format(cell, "%d", square);
        else
            add_format(cell, square == YUT_WAITING ? "w" : "f");
    }
    if (place->steps && set == SET_DICE) add_format(cell, " with %d", place->steps);
    if (place->steps && set != SET_DICE)
        add_format(cell, " with %s", yut_throw_name(YUT_ENGLISH, throw_of(place->steps)));
}

static void add_mistakes(text *cell, test_set set, const diagnosis *found) {
    for (size_t i = 0; i < found->findings.count; i++) {
        const finding *one = &found->findings.items[i];
        char id[MISTAKE_ID_ROOM];
        if (one->is_guess) continue;
        if (i) add_format(cell, one->is_alternative ? " / " : ", ");
        if (has_name(one))
            add_format(cell, "%s", mistake_id(id, set, &one->what));
        else
            add_place(cell, set, &one->where);
    }
}

static void add_note(text *cell, const char *note) {
    add_format(cell, "%s(%s)", cell->count ? " " : "", note);
}

static row table_row(test_set set, const submission *one) {
    const judgement *result = &one->result;
    row made = {0};
    text *notes = &made.cells[MISTAKES];
    char *name = require_memory(escaped_copy(one->name));
    add_format(&made.cells[SOURCE], "%s", name);
    free(name);
    add_format(&made.cells[VERDICT], "%s", one->stopped_by.kind ? "-" : verdict_code(one));
    if (result->runs) {
        add_format(&made.cells[RUNS], "%zu", result->runs);
        add_format(&made.cells[TIME], "%.2f s", result->slowest);
        add_format(&made.cells[MEMORY], "%s%d MiB", result->largest.is_bound ? "<" : "",
                   mebibytes(result->largest));
    }
    add_mistakes(notes, set, &result->mistakes);
    if (result->is_unstable) add_note(notes, message("judge.varies"));
    if (one->stopped_by.kind) add_note(notes, TEXT("judge.not-judged", obstacle_name(one)));
    for (int i = 0; i < WARNINGS; i++)
        if (one->warns[i]) add_note(notes, WARNING_NAMES[i]);
    return made;
}

static void print_row(row *line, const int *widths) {
    int last = COLUMNS - 1;
    while (last && !line->cells[last].count) last--;
    for (int column = 0; column < COLUMNS; column++) {
        const char *cell = text_bytes(&line->cells[column]);
        printf("%s%*s", cell, column < last ? widths[column] - display_width(cell) + 2 : 0, "");
        free(line->cells[column].items);
    }
    putchar('\n');
}

void print_summary(test_set set, const submission *all, size_t count) {
    static const char *const HEADINGS[COLUMNS] = {"judge.column-source", "judge.column-verdict",
                                                  "judge.column-runs",   "judge.column-time",
                                                  "judge.column-memory", "judge.column-mistakes"};
    row *rows = allocate(count + 1, sizeof *rows);
    int widths[COLUMNS] = {0};
    size_t passed = 0, judged = 0;
    for (int column = 0; column < COLUMNS; column++)
        add_format(&rows[0].cells[column], "%s", message(HEADINGS[column]));
    for (size_t i = 0; i < count; i++) {
        rows[i + 1] = table_row(set, &all[i]);
        judged += !all[i].stopped_by.kind;
        passed += !all[i].stopped_by.kind && !has_failed(&all[i]);
    }
    for (size_t i = 0; i <= count; i++)
        for (int column = 0; column < COLUMNS; column++)
            widths[column] = MAX(widths[column], display_width(text_bytes(&rows[i].cells[column])));
    for (size_t i = 0; i <= count; i++) print_row(&rows[i], widths);
    free(rows);
    putchar('\n');
    SAY("judge.passed", NUMBER(passed), NUMBER(judged));
    if (judged < count) SAY("judge.left-out", NUMBER(count - judged));
}

/* Excel reads a file as UTF-8 only if it starts with a byte-order mark. */
void print_csv_heading(const submission *all, size_t count) {
    bool is_ascii = true;
    for (size_t i = 0; i < count; i++)
        for (const char *at = all[i].name; *at; at++) is_ascii &= !(*at & 0x80);
    if (!is_ascii) fputs("\xef\xbb\xbf", stdout);
    puts("source,verdict,runs,seconds,memory_mib,likely_mistakes,warnings,not_judged");
}

static void print_quoted(const char *start, const char *cell) {
    printf("\"%s", start);
    for (; *cell; cell++) {
        if (*cell == '"') putchar('"');
        putchar(*cell);
    }
    fputs("\",", stdout);
}

/* A spreadsheet takes a cell such as =1+1.py for a formula, and 0012 or mar-1 for a number or a
 * date. After ./ it is text, and still the file's path. */
static bool stays_text(const char *name) {
    if (*name == '/' || strncmp(name, "./", 2) == 0 || strncmp(name, "../", 3) == 0) return true;
    bool is_letter = isalpha((unsigned char)*name) || (unsigned char)*name >= 0xe0;
    bool is_full_width = (unsigned char)*name == 0xef; /* as a full-width = is */
    return is_letter && !is_full_width && strchr(name, '.');
}

void print_csv_row(test_set set, const submission *one) {
    const judgement *result = &one->result;
    char *name = require_memory(escaped_copy(one->name));
    bool is_safe = stays_text(name) || (one->command && isalpha((unsigned char)*name));
    print_quoted(is_safe ? "" : "./", name);
    free(name);
    printf("%s,%zu,", one->stopped_by.kind ? "" : verdict_code(one), result->runs);
    if (result->runs)
        printf("%.3f,%d,", result->slowest, mebibytes(result->largest));
    else
        fputs(",,", stdout);
    text mistakes = {0}, warnings = {0};
    add_mistakes(&mistakes, set, &result->mistakes);
    for (int i = 0; i < WARNINGS; i++)
        if (one->warns[i])
            add_format(&warnings, "%s%s", warnings.count ? " " : "", WARNING_NAMES[i]);
    print_quoted("", text_bytes(&mistakes));
    printf("%s,%s\n", text_bytes(&warnings), one->stopped_by.kind ? obstacle_name(one) : "");
    free(mistakes.items);
    free(warnings.items);
}
