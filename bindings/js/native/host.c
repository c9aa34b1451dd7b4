/* The adapter from the library's descriptions to JavaScript's values. */
#include "host.h"

static void sink_whole(UNUSED yut_sink *sink, const char *key, uint64_t value) {
    put_number(key, (double)value);
}

static void sink_chance(UNUSED yut_sink *sink, const char *key, double value) {
    put_number(key, value);
}

static void sink_flag(UNUSED yut_sink *sink, const char *key, bool value) {
    put_flag(key, value);
}

static void sink_name(UNUSED yut_sink *sink, const char *key, const char *name) {
    put_name(key, name);
}

static void sink_text(UNUSED yut_sink *sink, const char *key, const char *value) {
    put_text(key, value);
}

static void sink_open(UNUSED yut_sink *sink, const char *key, const char *kind) {
    (kind ? open_object : open_list)(key);
}

static void sink_close(UNUSED yut_sink *sink) {
    close_value();
}

/* A game crosses as its record. */
static void sink_game(yut_sink *sink, const char *key, const yut_game *game) {
    PUT_WRITTEN(sink->status, key, yut_write_record, game);
}

yut_sink host_sink(void) {
    return (yut_sink){.whole = sink_whole,
                      .chance = sink_chance,
                      .flag = sink_flag,
                      .name = sink_name,
                      .text = sink_text,
                      .open = sink_open,
                      .close = sink_close,
                      .game = sink_game,
                      .parts = YUT_VIEW_SENTENCES | YUT_VIEW_ROUTES};
}

yut_status put_allocated(const char *key, char *written) {
    if (!written) return YUT_ERROR_MEMORY;
    put_text(key, written);
    free(written);
    return YUT_OK;
}

void put_words(const char *key, const char *english, const char *korean) {
    open_object(key);
    put_text("en", english);
    put_text("ko", korean);
    close_value();
}

void put_numbers(const char *key, const int *values, size_t count) {
    open_list(key);
    for (size_t i = 0; i < count; i++) put_number(NULL, values[i]);
    close_value();
}

void put_throws(const char *key, const yut_throw *throws, size_t count) {
    open_list(key);
    for (size_t i = 0; i < count; i++) put_name(NULL, yut_throw_name(YUT_ENGLISH, throws[i]));
    close_value();
}

void put_toss(yut_throw thrown, unsigned flat_sides) {
    open_object("value");
    put_name("throw", yut_throw_name(YUT_ENGLISH, thrown));
    open_list("flatSides");
    for (int stick = 0; stick < YUT_STICKS; stick++) put_flag(NULL, flat_sides >> stick & 1);
    close_value();
    close_value();
}

static bool pass_progress(UNUSED void *context, const char *stage, double done) {
    open_object("request");
    put_name("stage", stage);
    put_number("done", done);
    close_value();
    return call_back() >= 0;
}

yut_options options_with(double max_memory) {
    yut_options options = YUT_OPTIONS_INIT;
    options.max_memory = (uint64_t)max_memory;
    options.progress = pass_progress;
    return options;
}
