/* From figures lost in a battle back to strength points. */
#ifndef CAMPAIGN_AFTERMATH_H
#define CAMPAIGN_AFTERMATH_H

#include "base/buffer.h"
#include "campaign/campaign.h"

typedef struct {
    Node *formation;
    bool held;
    bool absent;         /* it never reached the field, so it is not pursued */
    int points, figures; /* before the battle */
    int lost, recovered; /* figures */
    int battle_points, pursuit_points, points_left;
} Outcome;

typedef struct {
    LIST(Outcome) outcomes; /* one for each formation that has `sp` */
    int pursuit_points;     /* the board game's loss, once reduced */
    int pursuit_taken;      /* less, when the retreating side has too little left */
} Aftermath;

/* Mistakes are reported. */
Aftermath aftermath_work_out(const Campaign *campaign, const Army *army, const Node *held,
                             int board_pursuit);

/* The battle's file with the new strengths in and the losses out, to be saved as `path`. It is of
   no use once an error has been reported, here or below. */
Buffer aftermath_rewrite(const Army *army, const Aftermath *aftermath, const char *path);
/* Whether the file that the battle borrows from has already taken these losses. */
bool aftermath_is_recorded(const Army *army);
/* That file with the new strengths, and a note that it has taken them. */
Buffer aftermath_carry_back(const Army *army, const Aftermath *aftermath);

#endif
