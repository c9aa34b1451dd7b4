/* The Yut Nori library: include this header and link with `pkg-config --libs yut`.
 *
 * The library never prints, exits, opens a file or keeps mutable global state. Unless a function
 * says otherwise:
 *   - pointers must not be NULL, though every *_free function accepts NULL, and an array may
 *     be NULL if its `room` is 0;
 *   - a function that returns no yut_status cannot fail;
 *   - any number of threads may call it at once, provided that no thread uses a handle while
 *     another passes that handle as non-const;
 *   - on an error, handles that it would have made are set to NULL and others are unchanged.
 * Enums may gain values in later releases. */
#ifndef YUT_YUT_H
#define YUT_YUT_H

#include <yut/analysis.h>
#include <yut/check.h>
#include <yut/core.h>
#include <yut/dice.h>
#include <yut/game.h>
#include <yut/odds.h>
#include <yut/players.h>
#include <yut/record.h>
#include <yut/rules.h>
#include <yut/solve.h>
#include <yut/text.h>
#include <yut/view.h>
#include <yut/why.h>

#endif
