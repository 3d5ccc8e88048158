/* Reading a campaign's numbers from its ruleset. */
#include "campaign/campaign.h"

#include "army/sizes.h"
#include "base/number.h"
#include "model/chart.h"
#include "model/node.h"

enum { LARGEST_SETTING = 100000 };

int campaign_round(long long a, long long b) {
    return (int)((2 * a + b) / (2 * b));
}

static int setting(Node *node, const char *name, int least, Location where) {
    double number = node_number(node, name, -1e9);
    int whole = node_int(node, name, 0);
    if (number == whole && whole >= least && whole <= LARGEST_SETTING)
        return whole;
    report_error(node->kind->rules->run, where,
                 "the campaign needs %s; give it as a whole number of %d or more", name, least);
    return least;
}

static const Chart *named_chart(Node *root, const char *attribute) {
    const Ruleset *rules = root->kind->rules;
    const char *name = element_get(rules->campaign, attribute);
    const Chart *chart = chart_find(rules, name);
    if (!chart)
        report_error(rules->run, rules->campaign->where, "<campaign>: %s",
                     chart_unknown(rules, name));
    else if (!chart->rows.count)
        report_error(rules->run, chart->source->where, "%s: the chart is empty; add an <entry>",
                     name);
    return chart_for_army(chart, root->army);
}

static void require_column(const Chart *chart, const char *name) {
    if (chart && !kind_field(chart->kind, name))
        report_error(chart->kind->rules->run, chart->source->where, "<campaign>: %s",
                     chart_unknown_column(chart, name));
}

static void read_arms(Campaign *campaign, Node *root) {
    const Chart *chart = named_chart(root, "arms");
    for (size_t i = 0; chart && i < chart->rows.count; i++) {
        Node *row = chart->rows.items[i].node;
        Location where = row->source->where;
        const char *name = node_text(row, "arm");
        Arm arm = {.name = name ? name : "arm",
                   .men_per_figure = setting(row, "men-per-figure", 1, where),
                   .fewest_stands = setting(row, "fewest-stands", 1, where),
                   .fewest_figures = setting(row, "fewest-figures", 1, where),
                   .fixed_at_one = node_flag(row, "fixed-at-one")};
        arm.most_stands = setting(row, "most-stands", arm.fewest_stands, where);
        require_column(campaign->arrival, arm.name);
        LIST_PUSH(campaign->rules->run->arena, campaign->arms, arm);
    }
}

static void read_board_game(Campaign *campaign, Node *root, Location where) {
    campaign->arrival = named_chart(root, "arrival");
    campaign->retreat = named_chart(root, "retreat");
    campaign->weather = named_chart(root, "weather");
    campaign->figures_per_stand = setting(root, "figures-per-stand", 1, where);
    campaign->men_per_point = setting(root, "men-per-point", 1, where);
    campaign->pursuit_divisor = setting(root, "pursuit-divisor", 1, where);
    campaign->turn_minutes = setting(root, "turn-minutes", 1, where);
    campaign->deploy_turns = setting(root, "deploy-turns", 0, where);
    campaign->dusk = setting(root, "dusk", 0, where);
    campaign->late_turn_hexes = setting(root, "late-turn-hexes", -99, where);
    campaign->unbroken_hexes = setting(root, "unbroken-hexes", -99, where);
    campaign->fewest_hexes = setting(root, "fewest-hexes", 0, where);
    read_arms(campaign, root);
    require_column(campaign->arrival, "mp");
    require_column(campaign->retreat, "hexes");
    require_column(campaign->weather, "hexes");
}

/* What the ruleset names, or else the unit's size, its first track of boxes or its men. */
static const Field *counted_field(Node *root) {
    const Kind *unit = kind_find(root->kind->rules, "unit");
    const char *named = node_text(root, "losses-counted-in");
    const Field *field = named ? kind_field(unit, named) : unit->size;
    if (named && !field) {
        Run *run = root->kind->rules->run;
        report_error(run, kind_program_field(root->kind, "losses-counted-in")->source->where,
                     "losses-counted-in: a unit has no \"%s\"; %s", named,
                     text_advice(run->arena, named, field_names(unit, false)));
    }
    for (size_t i = 0; !field && i < unit->game_fields.count; i++)
        if (text_equal(element_get(unit->game_fields.items[i]->source, "track"), "yes"))
            field = unit->game_fields.items[i];
    return field ? field : kind_program_field(unit, "men");
}

static void choose_words(Campaign *campaign, Node *root) {
    const char *name = campaign->in_points ? "figures" : campaign->counted->name;
    const char *words = node_text(root, "loss-words");
    const char *word = node_text(root, "loss-word");
    campaign->words = words ? words : name;
    if (word)
        campaign->word = word;
    else if (text_equal(campaign->words, "men"))
        campaign->word = "man";
    else
        campaign->word = text_slice(campaign->rules->run->arena, campaign->words,
                                    strlen(campaign->words) - text_ends_with(campaign->words, "s"));
}

static const Campaign *read_campaign(Ruleset *rules, Node *root) {
    int errors = rules->run->errors;
    Location where = (rules->campaign ? rules->campaign : rules->source)->where;
    Campaign *campaign = ARENA_NEW(rules->run->arena, Campaign);
    *campaign = (Campaign){
        .rules = rules,
        .in_points = rules->campaign != NULL,
        .counted = counted_field(root),
        .held_recovers_one_in = setting(root, "held-recovers-one-in", 1, where),
        .left_recovers_one_in = setting(root, "left-recovers-one-in", 1, where),
    };
    if (rules->run->errors == errors)
        campaign->draw_recovers_one_in = setting(root, "draw-recovers-one-in", 1, where);
    choose_words(campaign, root);
    if (campaign->in_points)
        read_board_game(campaign, root, where);
    return rules->run->errors == errors ? campaign : NULL;
}

const Campaign *campaign_of(const Army *army) {
    ArmyState *state = army->root->army;
    if (!state->campaign)
        state->campaign = read_campaign(army->rules, army->root);
    return state->campaign;
}

int campaign_size(const Campaign *campaign, Node *unit) {
    Value size = node_value(unit, campaign->counted);
    return size.type == VALUE_NUMBER && size.number >= 1 ? number_to_int(size.number) : 1;
}

const char *campaign_amount(const Campaign *campaign, int amount) {
    return text_format(campaign->rules->run->arena, "%d %s", amount,
                       amount == 1 ? campaign->word : campaign->words);
}

const Arm *campaign_arm(const Campaign *campaign, const char *name) {
    for (size_t i = 0; i < campaign->arms.count; i++)
        if (text_equal(campaign->arms.items[i].name, name))
            return &campaign->arms.items[i];
    return NULL;
}
