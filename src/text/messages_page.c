#include "text/catalogue.h"

const yut_message_entry yut_page_messages[] = {
    {0},
};
