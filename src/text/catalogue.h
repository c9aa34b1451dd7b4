/* The messages that the library itself needs, and text built from them. */
#ifndef YUT_TEXT_CATALOGUE_H
#define YUT_TEXT_CATALOGUE_H

#include <yut/text.h>

extern const yut_message_entry yut_input_messages[], yut_answer_messages[], yut_record_messages[],
    yut_drawing_messages[];

/* Every list, then NULL. */
extern const yut_message_entry *const yut_catalogue[];

/* Text that grows in a caller's buffer, as snprintf would fill it. */
typedef struct {
    char *out;
    size_t room, length;
    yut_language language;
} yut_text;

yut_text yut_text_start(char *out, size_t room, yut_language language);
void yut_text_add(yut_text *text, const char *bytes, size_t size);
void yut_text_message(yut_text *text, const char *key, const char *const *arguments, size_t count);

/* ADD_MESSAGE(text, key, string...) */
#define ADD_MESSAGE(text, ...)                                                                     \
    yut_text_keyed(text, (const char *const[]){__VA_ARGS__},                                       \
                   sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))
void yut_text_keyed(yut_text *text, const char *const *key_and_arguments, size_t count);

/* A number as a string that lasts to the end of the enclosing block. */
#define NUMBER(value) yut_number_text((char[NUMBER_ROOM]){0}, (uint64_t)(value))
enum { NUMBER_ROOM = 21 };
const char *yut_number_text(char *room, uint64_t value);

#endif
