#include "text/catalogue.h"

const yut_message_entry yut_judge_messages[] = {
    {0},
};
