/* Finds messages by key, and fills in their slots. */
#include "text/catalogue.h"

#include "base/macros.h"

#include <string.h>

const yut_message_entry *const yut_catalogue[] = {yut_answer_messages, yut_input_messages,
                                                  yut_record_messages, yut_drawing_messages, NULL};

static const char *find(const yut_message_entry *const *lists, yut_language language,
                        const char *key) {
    for (; *lists; lists++)
        for (const yut_message_entry *entry = *lists; entry->key; entry++)
            if (strcmp(entry->key, key) == 0)
                return language == YUT_KOREAN ? entry->korean : entry->english;
    return NULL;
}

const char *yut_message(yut_language language, const char *key) {
    const char *found = find(yut_catalogue, language, key);
    return found ? found : key;
}

const char *yut_message_from(const yut_message_entry *const *lists, yut_language language,
                             const char *key) {
    const char *found = find(lists, language, key);
    return found ? found : yut_message(language, key);
}

yut_text yut_text_start(char *out, size_t room, yut_language language) {
    if (room) out[0] = '\0';
    return (yut_text){out, room, 0, language};
}

void yut_text_add(yut_text *text, const char *bytes, size_t size) {
    if (text->length + 1 < text->room) {
        size_t fits = MIN(size, text->room - 1 - text->length);
        memcpy(text->out + text->length, bytes, fits);
        text->out[text->length + fits] = '\0';
    }
    text->length += size;
}

void yut_text_message(yut_text *text, const char *key, const char *const *arguments, size_t count) {
    for (const char *at = yut_message(text->language, key); *at; at++) {
        bool is_slot = at[0] == '{' && at[1] >= '0' && at[1] <= '9' && at[2] == '}';
        if (is_slot && (size_t)(at[1] - '0') < count) {
            const char *argument = arguments[at[1] - '0'];
            yut_text_add(text, argument, strlen(argument));
            at += 2;
        } else {
            yut_text_add(text, at, 1);
        }
    }
}

void yut_text_keyed(yut_text *text, const char *const *key_and_arguments, size_t count) {
    yut_text_message(text, key_and_arguments[0], key_and_arguments + 1, count - 1);
}

size_t yut_format(char *out, size_t room, yut_language language, const char *key,
                  const char *const *arguments, size_t count) {
    yut_text text = yut_text_start(out, room, language);
    yut_text_message(&text, key, arguments, count);
    return text.length;
}

const char *yut_number_text(char *room, uint64_t value) {
    char *digit = room + NUMBER_ROOM - 1;
    *digit = '\0';
    do *--digit = (char)('0' + value % 10);
    while (value /= 10);
    return digit;
}
