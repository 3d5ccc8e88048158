/* When a force arrives, and how far it retreats. Times are minutes after midnight. */
#ifndef CAMPAIGN_TIMING_H
#define CAMPAIGN_TIMING_H

#include "campaign/campaign.h"

enum { NO_TIME = -1 };

typedef struct {
    int time;      /* 0 when it is already there; NO_TIME when it does not arrive that day */
    double row_mp; /* the row that was read; 0 for none */
} Arrival;

/* A fraction that has no row of its own takes the next one. */
Arrival timing_arrival(const Campaign *campaign, double mp, const Arm *arm);

typedef struct {
    int base;
    int late_turns;
    int weather;
    int sum;   /* with all the modifiers */
    int hexes; /* and held to the least allowed */
} Retreat;

/* `start` may be NO_TIME, and `weather` is a row of the weather chart or NULL. */
Retreat timing_retreat(const Campaign *campaign, int turn, int start, bool unbroken, Node *weather);

#endif
