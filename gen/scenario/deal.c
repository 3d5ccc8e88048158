/* Seating the players at their tables and sides, and giving each a hand of commands. */
#include "model/chart.h"
#include "model/node.h"
#include "model/rating.h"
#include "model/value.h"
#include "scenario/arrivals.h"
#include "scenario/intelligence.h"
#include "scenario/packets.h"
#include "scenario/people.h"
#include "scenario/scenario.h"
#include "scenario/share.h"

typedef struct {
    Node *side;
    NodeList commands;
    size_t players; /* at the table that is being dealt */
} Team;

typedef struct {
    Army *army;
    Arena *arena;
    LIST(Team) teams;
    PersonList people;
    NodeList players;
    int table; /* the one that is being dealt, from 1 */
    Packets packets;
} Dealer;

static void form_teams(Dealer *dealer) {
    NodeList sides = node_children(dealer->army->root, "side");
    for (size_t i = 0; i < sides.count; i++) {
        NodeList commands = node_descendants(sides.items[i], "formation");
        if (commands.count)
            LIST_PUSH(dealer->arena, dealer->teams, (Team){sides.items[i], commands, 0});
    }
}

/* Those who were put on this side, at the table that is being dealt. */
static PersonList people_in(const Dealer *dealer, const Team *team) {
    PersonList found = {0};
    for (size_t i = 0; i < dealer->people.count; i++)
        if (dealer->people.items[i].side == team->side &&
            dealer->people.items[i].table == dealer->table)
            LIST_PUSH(dealer->arena, found, dealer->people.items[i]);
    return found;
}

/* Seats for those who were put on a side, and one for each side that has nobody. */
static size_t fewest_seats(const Dealer *dealer, const Team *team) {
    size_t named = people_in(dealer, team).count;
    return named ? named : 1;
}

static size_t seats_at(const size_t *seats, size_t teams) {
    size_t sum = 0;
    for (size_t i = 0; i < teams; i++)
        sum += seats[i];
    return sum;
}

/* The table for the next player: one with uneven sides, or else the emptiest. A player who will
   have no opponent goes to the last, so that only that one is uneven. */
static size_t next_table(const size_t *seats, size_t tables, size_t teams, size_t waiting) {
    size_t best = waiting < teams ? tables - 1 : 0;
    for (size_t table = 0; table < tables; table++) {
        size_t taken = seats_at(seats + table * teams, teams);
        if (teams > 1 && taken % teams)
            return table;
        if (waiting >= teams && taken < seats_at(seats + best * teams, teams))
            best = table;
    }
    return best;
}

/* The seats of each side at each table. An odd player joins the side with most commands. */
static size_t *count_seats(Dealer *dealer, size_t tables, size_t players) {
    size_t teams = dealer->teams.count;
    size_t *seats = ARENA_ARRAY(dealer->arena, size_t, tables * teams);
    for (size_t i = 0; i < tables * teams; i++) {
        dealer->table = (int)(i / teams) + 1;
        seats[i] = fewest_seats(dealer, &dealer->teams.items[i % teams]);
    }
    for (size_t seated = seats_at(seats, tables * teams); seated < players; seated++) {
        size_t *table = seats + teams * next_table(seats, tables, teams, players - seated);
        size_t best = 0;
        for (size_t i = 1; i < teams; i++)
            if (table[i] < table[best] ||
                (table[i] == table[best] &&
                 dealer->teams.items[i].commands.count > dealer->teams.items[best].commands.count))
                best = i;
        table[best]++;
    }
    return seats;
}

static Node *add_player(Dealer *dealer, const Team *team) {
    Node *player = node_add_supplied(team->side, "player");
    LIST_PUSH(dealer->arena, dealer->players, player);
    node_set(player, "seat", value_number((double)dealer->players.count));
    node_set(player, "table-number", value_number(dealer->table));
    return player;
}

/* A command is played by one player at each table. */
static void give_hand(const Dealer *dealer, NodeList hand, Node *player) {
    NodeList highest = {0};
    for (size_t i = 0; i < hand.count; i++) {
        Value above = node_get(hand.items[i]->parent, "played-by");
        if (above.type != VALUE_NODES || above.nodes->items[above.nodes->count - 1] != player)
            LIST_PUSH(dealer->arena, highest, hand.items[i]);
        Value before = node_get(hand.items[i], "played-by");
        NodeList players = before.type == VALUE_NODES ? *before.nodes : (NodeList){0};
        LIST_PUSH(dealer->arena, players, player);
        node_set(hand.items[i], "played-by", value_nodes(dealer->arena, players));
    }
    node_set(player, "commands", value_nodes(dealer->arena, hand));
    node_set(player, "highest-commands", value_nodes(dealer->arena, highest));
}

/* Posts go round the chart and commanders round the side, so that no commander has two alike. */
static void give_post(const Dealer *dealer, const Team *team, size_t number, Node *player) {
    const Chart *posts =
        chart_for_army(chart_find(dealer->army->rules, "staff-posts"), team->side->army);
    if (!posts->rows.count)
        return;
    node_set(player, "post",
             value_node(dealer->arena, posts->rows.items[number % posts->rows.count].node));
    node_set(player, "serves",
             value_node(dealer->arena,
                        team->commands.items[number / posts->rows.count % team->commands.count]));
}

/* The player's source becomes that line of the list, for messages about the name. */
static void name_player(Node *player, const Element *line) {
    player->source = line;
    rating_store(player, kind_field(player->kind, "player-name"), element_get(line, "name"),
                 line->where, ORIGIN_GIVEN);
}

static void deal_team(Dealer *dealer, const Team *team) {
    PersonList people = people_in(dealer, team);
    PersonList seated = {0};
    ChoiceList choices = {0};
    for (size_t i = 0; i < people.count; i++) {
        NodeList commands = people.items[i].commands;
        for (size_t k = 0; k < commands.count; k++)
            LIST_PUSH(dealer->arena, choices, (Choice){commands.items[k], seated.count});
        if (commands.count)
            LIST_PUSH(dealer->arena, seated, people.items[i]);
    }
    HandList hands = share_side(team->side, choices, seated.count, team->players - seated.count);
    for (size_t i = 0; i < people.count; i++)
        if (!people.items[i].commands.count)
            LIST_PUSH(dealer->arena, seated, people.items[i]);
    for (size_t i = 0; i < team->players; i++) {
        Node *player = add_player(dealer, team);
        if (i < hands.count)
            give_hand(dealer, hands.items[i], player);
        else
            give_post(dealer, team, i - hands.count, player);
        if (i < seated.count && seated.items[i].line)
            name_player(player, seated.items[i].line);
        if (i < seated.count && seated.items[i].commands.count)
            node_set(player, "chosen-commands",
                     value_nodes(dealer->arena, seated.items[i].commands));
    }
}

/* The other names are drawn unseen, as the article draws its cards. */
static void draw_names(const Dealer *dealer, int seed) {
    Random random = random_start(seed, 0);
    PlayerNames names = {0};
    NodeList seats = {0};
    for (size_t i = 0; i < dealer->people.count; i++)
        if (!dealer->people.items[i].side)
            LIST_PUSH(dealer->arena, names, dealer->people.items[i].line);
    for (size_t i = 0; i < dealer->players.count && names.count; i++)
        if (!node_text(dealer->players.items[i], "player-name"))
            LIST_PUSH(dealer->arena, seats, dealer->players.items[i]);
    while (names.count < seats.count)
        LIST_PUSH(dealer->arena, names, NULL);
    for (size_t i = 0; i < seats.count; i++) {
        size_t drawn = random_below(&random, names.count);
        if (names.items[drawn])
            name_player(seats.items[i], names.items[drawn]);
        names.items[drawn] = names.items[--names.count];
    }
}

/* The seat that a side's first player has when each commander is a player. */
static size_t first_commander(const Dealer *dealer, const Node *side) {
    size_t seat = 1;
    for (size_t i = 0; dealer->teams.items[i].side != side; i++)
        seat += dealer->teams.items[i].commands.count;
    return seat;
}

/* A side that is one hand is told what its first commander would be, so that it has one map. */
static void brief_players(const Dealer *dealer, int seed, bool sides_are_hands) {
    const Node *side = NULL;
    NodeList forces = {0};
    for (size_t i = 0; i < dealer->players.count; i++) {
        Node *player = dealer->players.items[i];
        if (player->parent != side) {
            side = player->parent;
            forces = node_children(side, "enemy");
        }
        Random random = random_start(seed, sides_are_hands ? first_commander(dealer, side)
                                                           : (size_t)node_int(player, "seat", 0));
        intelligence_brief(dealer->army, player, forces, &random);
    }
}

/* ---- One side's copy ---- */

static NodeList commands_with_ids(const Dealer *dealer, TextList ids) {
    NodeList all = node_descendants(dealer->packets.side, "formation");
    NodeList found = {0};
    for (size_t i = 0; i < ids.count; i++)
        for (size_t k = 0; k < all.count; k++)
            if (text_equal(node_text(all.items[k], "id"), ids.items[i]))
                LIST_PUSH(dealer->arena, found, all.items[k]);
    return found;
}

/* The players have no names here, unless their formations give them. */
static void seat_as_before(Dealer *dealer, const Deal *deal) {
    const Packets *packets = &dealer->packets;
    PersonList named = dealer->people;
    dealer->people = (PersonList){0};
    for (size_t i = 0; i < packets->items.count; i++) {
        const Packet *packet = &packets->items.items[i];
        Person person = {NULL, packets->side, commands_with_ids(dealer, packet->chosen),
                         packet->table};
        for (size_t k = 0; k < named.count && person.commands.count; k++)
            if (named.items[k].commands.count &&
                named.items[k].commands.items[0] == person.commands.items[0])
                person.line = named.items[k].line;
        LIST_PUSH(dealer->arena, dealer->people, person);
    }
    for (dealer->table = 1; dealer->table <= deal->tables; dealer->table++) {
        Team *team = &dealer->teams.items[0];
        team->players = people_in(dealer, team).count;
        if (team->players)
            deal_team(dealer, team);
    }
}

static void number_seats(const Dealer *dealer, bool sides_are_hands) {
    const Packets *packets = &dealer->packets;
    if (sides_are_hands) {
        node_set(dealer->players.items[0], "seat", node_get(packets->side, "side-number"));
        return;
    }
    for (size_t i = 0; dealer->players.count == packets->items.count && i < packets->items.count;
         i++)
        node_set(dealer->players.items[i], "seat", value_number(packets->items.items[i].seat));
}

/* If there are now more players than packets, the packets go round again. */
static void brief_from_packets(const Dealer *dealer) {
    const Packets *packets = &dealer->packets;
    for (size_t i = 0; i < dealer->players.count; i++)
        packets_brief(dealer->army, dealer->players.items[i],
                      &packets->items.items[i % packets->items.count]);
}

/* ---- The deal ---- */

static void check_numbers(const Dealer *dealer, const Deal *deal, size_t players) {
    Run *run = dealer->army->rules->run;
    size_t teams = dealer->teams.count;
    size_t names = dealer->people.count;
    Location list = deal->names_file ? WHOLE_FILE(deal->names_file) : NOWHERE;
    if (names > players)
        report_error(run, list, "%s %zu names for %zu players; leave --players out, or remove some",
                     deal->names_file ? "it has" : "there are", names, players);
    else if (deal->names_file && names < players)
        report_warning(
            run, list,
            "it has %zu names for %zu players; the other packets have a line to write on", names,
            players);
    if (!deal->players && !deal->names_file)
        return;
    if (players < teams)
        report_error(run, NOWHERE, "%zu players cannot take %zu sides; raise --players", players,
                     teams);
    else if (players < teams * (size_t)deal->tables)
        report_error(run, NOWHERE,
                     "%zu players are too few for %d tables, since each side at each table needs "
                     "one; lower --tables to %zu",
                     players, deal->tables, players / teams);
}

static void deal_tables(Dealer *dealer, const Deal *deal, size_t players) {
    size_t teams = dealer->teams.count;
    const size_t *seats = count_seats(dealer, (size_t)deal->tables, players);
    for (dealer->table = 1; dealer->table <= deal->tables; dealer->table++) {
        for (size_t i = 0; i < teams; i++) {
            Team *team = &dealer->teams.items[i];
            team->players = players || deal->for_sides ? *seats++ : team->commands.count;
            deal_team(dealer, team);
        }
    }
}

void scenario_deal(Army *army, const Deal *deal) {
    Run *run = army->rules->run;
    Dealer dealer = {
        .army = army, .arena = run->arena, .packets = packets_read(army, deal->packets)};
    int errors = run->errors;
    PlayerNames roll =
        deal->names_file ? player_names_read(run, deal->names_file) : (PlayerNames){0};
    if (run->errors == errors)
        dealer.people = people_gather(army, roll, deal->tables);
    size_t players = deal->players ? (size_t)deal->players : dealer.people.count;
    form_teams(&dealer);
    bool is_copy = dealer.teams.count == 1 && dealer.teams.items[0].side == dealer.packets.side &&
                   dealer.packets.items.count;
    bool is_seated = is_copy && dealer.packets.counted && !deal->players && !deal->names_file;
    if (run->errors == errors)
        check_numbers(&dealer, deal, players);
    if (run->errors > errors)
        return;
    if (is_seated)
        seat_as_before(&dealer, deal);
    else if (dealer.teams.count)
        deal_tables(&dealer, deal, players);
    draw_names(&dealer, deal->seed);
    bool sides_are_hands = deal->for_sides && !players && !is_seated;
    if (is_copy)
        number_seats(&dealer, sides_are_hands);
    if (is_copy && dealer.packets.has_intelligence)
        brief_from_packets(&dealer);
    else
        brief_players(&dealer, deal->seed, sides_are_hands);
    for (size_t i = 0; i < dealer.teams.count; i++)
        arrivals_schedule(dealer.teams.items[i].side);
    node_set(army->root, "seed", value_number(deal->seed));
    node_set(army->root, "players-known", value_flag(players > 0 || is_seated));
    node_set(army->root, "for-lesson", value_flag(deal->lesson));
    node_set(army->root, "lesson-tables", value_number(deal->tables));
    node_set(army->root, "brief-packets", value_flag(deal->brief));
    if (deal->minutes)
        node_set(army->root, "minutes-asked", value_number(deal->minutes));
    node_refresh(army->root);
    if (deal->when_dealt)
        deal->when_dealt(deal->subject, army);
}
