/* Describing the built-in games and armies, or one game's aids and ratings. */
#include "army/gameless.h"
#include "base/builtin.h"
#include "base/number.h"
#include "base/xml.h"
#include "engine/describe_json.h"
#include "engine/load.h"
#include "engine/shelf.h"
#include "model/node.h"
#include "model/rating.h"
#include "rules/ruleset.h"

static const char *builtin_title(Run *run, const char *name) {
    const char *path = text_format(run->arena, BUILTIN_PREFIX "templates/%s/ruleset.xml", name);
    return element_get(xml_builtin_heading(run, path), "title");
}

static void list_everything(Job *job) {
    Run *run = job->run;
    TextList rulesets = ruleset_builtin_names(run->arena);
    job_say(job, "Rulesets");
    for (size_t i = 0; i < rulesets.count; i++)
        job_say(job, "  %-22s %s", rulesets.items[i], builtin_title(run, rulesets.items[i]));
    TextList armies = army_builtin_names(run->arena);
    job_blank_line(job);
    job_say(job, "Shipped armies (name one in place of a file)");
    for (size_t i = 0; i < armies.count; i++) {
        const Element *oob = shelf_heading(run, armies.items[i]);
        if (oob && !gameless_is(oob))
            job_say(job, "  %-22s %s (%s)", armies.items[i], element_get(oob, "title"),
                    element_get(oob, "ruleset"));
    }
    job_blank_line(job);
    shelf_say(job);
}

static void list_everything_as_json(Run *run, Json *json) {
    TextList rulesets = ruleset_builtin_names(run->arena);
    json_open(json, NULL, '{');
    json_open(json, "rulesets", '[');
    for (size_t i = 0; i < rulesets.count; i++) {
        json_open(json, NULL, '{');
        json_text(json, "name", rulesets.items[i]);
        json_text(json, "title", builtin_title(run, rulesets.items[i]));
        json_close(json, '}');
    }
    json_close(json, ']');
    TextList armies = army_builtin_names(run->arena);
    json_open(json, "armies", '[');
    for (size_t i = 0; i < armies.count; i++) {
        const Element *oob = shelf_heading(run, armies.items[i]);
        json_open(json, NULL, '{');
        json_text(json, "name", armies.items[i]);
        json_text(json, "title", oob ? element_get(oob, "title") : NULL);
        json_text(json, "ruleset",
                  oob ? element_get(oob, gameless_is(oob) ? "usual-game" : "ruleset") : NULL);
        json_flag(json, "battle", oob && gameless_is(oob));
        json_close(json, '}');
    }
    json_close(json, ']');
    describe_json_options(json, run);
    json_close(json, '}');
}

static const char *when_absent(Arena *arena, const Field *field) {
    const char *fallback = element_get(field->source, "default");
    double number = 0;
    if (field->suggestion)
        return "; suggested if absent";
    if (fallback && number_parse(fallback, &number))
        return text_format(arena, "; %s if absent", fallback);
    return field->required && !fallback ? "; required" : "";
}

static void list_ratings(Job *job, const Kind *kind) {
    job_blank_line(job);
    job_say(job, "<%s>", kind->name);
    for (size_t i = 0; i < kind->fields.count; i++) {
        const Field *field = kind->fields.items[i];
        if (!field->writable)
            continue;
        job_say(job, "  %-16s %s%s", field->name, rating_expectation(field),
                when_absent(job->run->arena, field));
        if (field->help)
            job_say(job, "  %-16s %s", "", field->help);
    }
}

static void list_ruleset(Job *job, const Ruleset *rules) {
    static const char *const kinds[] = {"oob", "side", "formation", "leader", "unit"};
    const char *credit = element_get(rules->source, "credit");
    job_say(job, "%s", rules->title);
    if (credit)
        job_say(job, "%s", text_clean(job->run->arena, credit));
    job_blank_line(job);
    job_say(job, "Aids (* is printed when none is named)");
    for (size_t i = 0; i < rules->aids.count; i++) {
        const Aid *aid = &rules->aids.items[i];
        job_say(job, "%c %-16s %s", aid->usual ? '*' : ' ', aid->name, aid->title);
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        list_ratings(job, kind_find(rules, kinds[i]));
}

AdjutantResult *adjutant_describe(const AdjutantHost *host, const AdjutantDescribe *request) {
    Job *job = job_start(host, "list", &request->army);
    const Ruleset *rules = request->ruleset ? load_ruleset(job, request->ruleset, NOWHERE) : NULL;
    if (request->army.as && request->ruleset)
        job_refuse(job, "--as lists the battles for a game; write adjutant list --as %s",
                   request->army.as);
    else if (request->army.as)
        load_ruleset(job, request->army.as, NOWHERE);
    if (job_failed(job))
        return job_finish(job);
    if (request->json) {
        Json json = {.out.arena = job->run->arena};
        if (rules)
            describe_json(&json, rules);
        else if (request->army.as)
            shelf_json(job, &json);
        else
            list_everything_as_json(job->run, &json);
        job_write(job, "-", &json.out);
    } else if (rules) {
        list_ruleset(job, rules);
    } else if (request->army.as) {
        shelf_say(job);
    } else {
        list_everything(job);
    }
    return job_finish(job);
}
