#include "text/catalogue.h"

const yut_message_entry yut_odds_messages[] = {
    {0},
};
