#include "cli/render/draw.h"

#include <string.h>

enum { MOST_ROWS = 9, LAST_COLUMN = 40, MARGIN = 5, WIDTH = MARGIN + LAST_COLUMN + 8 };
enum { PLACES = YUT_FINISHED + 1, LABEL_ROOM = 32, NOTE_COLUMN = WIDTH + 1 };

typedef enum { FAINT, PLAIN, FIRST_TEAM, SECOND_TEAM, MARK } ink;
static const char *const INK_CODES[] = {"\033[0;2m", "\033[0m", "\033[0;1;31m", "\033[0;1;36m",
                                        "\033[0;1;33m"};

typedef struct {
    int rows;
    char letters[MOST_ROWS][WIDTH + 1];
    ink inks[MOST_ROWS][WIDTH];
    char notes[MOST_ROWS][LINE_ROOM]; /* to the right of the board */
} canvas;

const char *team_name(yut_team team) {
    return team == YUT_TEAM_A ? "A" : "B";
}

static int scale(int coordinate, int last) {
    return (coordinate * last + YUT_GRID / 2) / YUT_GRID;
}

static void put_at(canvas *page, int row, int column, const char *label, ink colour) {
    for (int i = 0; label[i] && column + i < WIDTH; i++) {
        page->letters[row][column + i] = label[i];
        page->inks[row][column + i] = colour;
    }
}

static void put(canvas *page, yut_point point, const char *label, ink colour) {
    int column = MARGIN + scale(point.x, LAST_COLUMN) - (int)strcspn(label, "*") / 2;
    put_at(page, scale(point.y, page->rows - 1), column, label, colour);
}

static void put_number(canvas *page, yut_point point, int number, bool just_left) {
    char label[LABEL_ROOM];
    snprintf(label, sizeof label, just_left ? "(%d)" : "%d", number);
    put(page, point, label, just_left ? PLAIN : FAINT);
}

static void print_row(const canvas *page, int row, bool colour) {
    int width = NOTE_COLUMN;
    if (!page->notes[row][0])
        for (width = WIDTH; width > 0 && !page->letters[row][width - 1];) width--;
    ink current = PLAIN;
    for (int column = 0; column < width; column++) {
        char letter = page->letters[row][column];
        if (colour && letter && page->inks[row][column] != current)
            fputs(INK_CODES[current = page->inks[row][column]], stdout);
        putchar(letter ? letter : ' ');
    }
    printf("%s%s\n", current == PLAIN ? "" : INK_CODES[PLAIN], page->notes[row]);
}

static void print_canvas(const canvas *page) {
    bool colour = use_colour();
    for (int row = 0; row < page->rows; row++) print_row(page, row, colour);
}

static void put_square(canvas *page, int square, const int count[2], const yut_move *last) {
    yut_point point = yut_square_point(square);
    if (!count[0] && !count[1]) {
        put_number(page, point, square, last && last->from == square);
        return;
    }
    char label[LABEL_ROOM] = "[", *end = label + 1;
    for (int team = 0; team < 2; team++) {
        if (count[team]) *end++ = *team_name((yut_team)team);
        if (count[team] > 1) *end++ = (char)('0' + count[team]);
    }
    *end++ = ']';
    if (last && last->to == square) *end = '*';
    put(page, point, label, count[0] ? FIRST_TEAM : SECOND_TEAM);
}

void draw_board(const yut_board *board) {
    canvas page = {.rows = 7};
    int counts[YUT_SQUARES][2] = {{0}};
    for (int team = 0; board && team < 2; team++)
        for (int i = 0; i < board->count[team]; i++) counts[board->squares[team][i]][team]++;
    for (int square = 0; square < YUT_SQUARES; square++)
        put_square(&page, square, counts[square], NULL);
    print_canvas(&page);
}

const char *bank_text(char *out, const yut_position *position) {
    static const yut_throw AS_THROWN[] = {YUT_YUT, YUT_MO, YUT_DO, YUT_GAE, YUT_GUL, YUT_BACKDO};
    char *end = out;
    *end = '\0';
    for (size_t i = 0; i < COUNT_OF(AS_THROWN); i++) {
        int held = yut_position_banked(position, AS_THROWN[i]);
        if (held)
            end =
                stpcpy(stpcpy(end, end == out ? "" : ", "), yut_throw_name(language, AS_THROWN[i]));
        if (held > 1) end = stpcpy(stpcpy(end, " x"), NUMBER(held));
    }
    return out;
}

static void put_hand(canvas *page, const yut_position *position) {
    const char *team = team_name(yut_position_turn(position)), *bank = BANK_TEXT(position);
    int owed = yut_position_owed(position);
    if (*bank && yut_rules_has(yut_position_rules(position), YUT_RULE_BANK))
        phrase_text(page->notes[0], LINE_ROOM, PHRASE("board.bank", team, bank));
    if (owed > 1 || (owed && *page->notes[0]))
        phrase_text(page->notes[1], LINE_ROOM, PHRASE("board.owed", team, NUMBER(owed)));
}

static void put_position(canvas *page, const yut_position *position, const yut_move *last) {
    for (int square = 0; square < YUT_SQUARES; square++) {
        int count[2] = {yut_position_count(position, YUT_TEAM_A, square),
                        yut_position_count(position, YUT_TEAM_B, square)};
        put_square(page, square, count, last);
    }
    put_hand(page, position);
    for (int i = 0; i < 2; i++) {
        yut_team team = (yut_team)i;
        phrase_text(page->notes[page->rows - 2 + i], LINE_ROOM,
                    PHRASE("board.off", team_name(team),
                           NUMBER(yut_position_count(position, team, YUT_WAITING)),
                           NUMBER(yut_position_count(position, team, YUT_FINISHED))));
    }
}

void draw_position(const yut_position *position, const yut_move *last) {
    canvas page = {.rows = 7};
    put_position(&page, position, last);
    print_canvas(&page);
}

/* A mark follows whatever is drawn on its square, or the marks already there. False if it would
 * hide another square. */
static bool put_mark(canvas *page, yut_point point, size_t number) {
    int row = scale(point.y, page->rows - 1), column = MARGIN + scale(point.x, LAST_COLUMN);
    const char *letters = page->letters[row];
    while (letters[column]) column++;
    bool joins = letters[column - 1] == '>';
    char label[LABEL_ROOM];
    int end = column - joins + snprintf(label, sizeof label, joins ? ",%zu>" : "<%zu>", number);
    for (int at = column; at <= end; at++)
        if (at > WIDTH || letters[at]) return false;
    put_at(page, row, column - joins, label, MARK);
    return true;
}

static const char *place_text(char *out, int place) {
    if (place < YUT_SQUARES) return number_text(out, LABEL_ROOM, (uint64_t)place);
    return message(place == YUT_WAITING ? "board.waiting" : "board.finished");
}

/* Marks that have no room on the board, or that land off it, go below. */
void draw_choices(const yut_position *position, const yut_move *moves, size_t count) {
    canvas page = {.rows = 7};
    char below[PLACES][LINE_ROOM / 4] = {""};
    put_position(&page, position, NULL);
    for (size_t i = 0; i < count; i++) {
        char *marks = below[moves[i].to];
        if (moves[i].to >= YUT_SQUARES || !put_mark(&page, yut_square_point(moves[i].to), i + 1))
            snprintf(marks + strlen(marks), sizeof *below - strlen(marks), ",%zu", i + 1);
    }
    print_canvas(&page);
    for (int place = 0; place < PLACES; place++)
        if (*below[place])
            printf("%*s%s<%s>\n", MARGIN - 1, "", place_text((char[LABEL_ROOM]){0}, place),
                   below[place] + 1);
}

/* The round side of a stick is the one with crosses cut into it. */
void draw_sticks(unsigned flat_sides, const char *caption) {
    enum { STICK_ROWS = 3 };
    for (int row = 0; row < STICK_ROWS; row++) {
        printf("  ");
        for (int stick = 0; stick < YUT_STICKS; stick++)
            fputs(flat_sides >> stick & 1 ? "  | |" : "  (x)", stdout);
        if (row == STICK_ROWS / 2) printf("    %s", caption);
        putchar('\n');
    }
}

static void put_dice_square(canvas *page, int square, int piece, const yut_dice_move *last) {
    yut_point point = yut_dice_square_point(square);
    char label[LABEL_ROOM];
    snprintf(label, sizeof label, "[#%d]%s", piece, last && last->to == square ? "*" : "");
    if (piece)
        put(page, point, label, FIRST_TEAM);
    else
        put_number(page, point, yut_dice_square_points(square), last && last->from == square);
}

void draw_dice(int pieces, const yut_dice_play *play, size_t played) {
    canvas page = {.rows = MOST_ROWS};
    int piece_on[YUT_DICE_GOAL + 1] = {0}, entered = 0, finished = 0;
    const yut_dice_move *last = NULL;
    for (size_t i = 0; i < played; i++) {
        last = &play->moves[i];
        piece_on[last->from] = 0;
        piece_on[last->to] = last->piece;
        entered += last->from == YUT_DICE_START;
        finished += last->to == YUT_DICE_GOAL;
    }
    for (int square = YUT_DICE_START + 1; square < YUT_DICE_GOAL; square++)
        put_dice_square(&page, square, piece_on[square], last);
    if (pieces)
        phrase_text(page.notes[page.rows - 1], LINE_ROOM,
                    PHRASE("dice.off", NUMBER(pieces - entered), NUMBER(finished)));
    print_canvas(&page);
}
