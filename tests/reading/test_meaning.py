"""An expression means one thing, wherever it stands and whenever it is worked out."""
import re
from xml.sax.saxutils import escape, quoteattr

import pytest

from support import ROOT, RULESETS, STARTERS, army, text

RULES = """<ruleset title="Game">
<rating on="formation" name="range" type="distance" default="8"/>
<rating on="formation" name="bonus" default="'+1'"/>
<rating on="formation" name="reserve" min="1"/>
<rating on="formation" name="units" min="0" default="count(unit)"/>
<rating on="unit" name="figures" min="1"/><aid name="test" title="Test" file="test.xml"/>
{}
</ruleset>"""
INSIDE = """<leader name="Davout"/>
<formation name="2nd Brigade"><leader name="Morand"/>
<unit name="13e Légère" arm="infantry" figures="12" count="3"/>
<unit name="7" arm="cavalry" figures="8"/>
</formation>"""
MEANINGS = {
    "count(unit)": "4",
    "$units": "4",
    "total(unit, 'figures')": "44",
    "total(unit, 'count')": "4",
    "count(unit[given('figures') = 12])": "3",
    "value(unit[3], 'full-name')": "13e Légère (3)",
    "count(unit[last()]/preceding-sibling::unit)": "3",
    "$leader = $superior.leader": "no",
    "$leader != $superior.leader": "yes",
    "$leader = leader": "yes",
    "$superior.leader = //leader": "yes",
    "unit[1] = unit[2]": "no",
    "unit[1] = '13e Légère'": "yes",
    "unit[1] != '13e Légère'": "no",
    "unit = 7": "yes",
    "count(//leader[. = 'Morand'])": "1",
    "starts-with($leader, 'Mor')": "yes",
    "substring($leader, 1, 3)": "Mor",
    "'+1' + 0": "1",
    "max('+1', 0)": "1",
    "$bonus = 1 and $bonus > 0": "yes",
    "floor('2½') + number('−1')": "1",
    "count(unit[$figures + $bonus = 9])": "1",
    "if(true(), $range)": '8"',
    "if(false(), 1, either($reserve, ($range)))": '8"',
    "if($range, 3)": "3",
    "$range + 0": "8",
    "substring($reserve + 1, 1)": "",
    "translate($reserve + 1, 'a', 'b')": "",
    "string-length($reserve + 1)": "",
    "contains($reserve + 1, 'N')": "no",
    "plural(2, $reserve + 1)": "",
    "join($reserve + 1, 'a', 'b')": "",
    "substring(true(), 1)": "yes",
    "$reserve != true()": "no",
    "$reserve = false()": "no",
    "$reserve < true()": "no",
    "$reserve + 1 != 5": "no",
    "count(unit[$men != true()])": "0",
    "$name != ''": "yes",
    "substring-before($name, '?') = ''": "yes",
}


def game(adjutant, declarations="", template=""):
    adjutant.write("game/ruleset.xml", RULES.format(declarations))
    adjutant.write("game/test.xml", f'<aid><sheet each="side">{template}</sheet></aid>')
    adjutant.write("army.xml", army("./game", INSIDE))


def test_checking_and_printing_agree_with_the_manual(adjutant):
    lines = [f"case {number} [{{{escape(code)}}}]" for number, code in enumerate(MEANINGS)]
    game(adjutant,
         "".join(f'<check on="formation" when="$superior" test="false()" severity="warning">'
                 f"{line}</check>" for line in lines),
         '<for-each select="formation/formation">' +
         "".join(f"<text>{line}</text>" for line in lines) + "</for-each>")
    for said in adjutant("check", "army.xml").stderr, text(adjutant.pdf("army.xml", "test")):
        given = dict(re.findall(r"case (\d+) \[(.*?)\]", said))
        assert {code: given[str(number)] for number, code in enumerate(MEANINGS)} == MEANINGS


@pytest.mark.parametrize("code", ["normalize-space(1 div 0)", "substring-after(0 div 0, 'N')"])
def test_a_failed_sum_is_never_spelt_out(adjutant, code):
    game(adjutant, f'<value on="side" name="odd" is="{code}"/>')
    [error] = adjutant.errors("check", "army.xml")
    assert "the result is not a number" in error


@pytest.mark.parametrize("code", ["1 +", "unit[]", "unit/", "sideways::unit", "1 2", "$range(1)"])
def test_what_is_not_xpath_is_refused(adjutant, code):
    game(adjutant, f'<value on="formation" name="odd" is="{code}"/>')
    [error] = adjutant.errors("check", "game")
    assert "it is not a whole expression" in error


def test_an_army_over_its_points_fails_although_its_units_have_counts(adjutant):
    # 4 x 39 + 36 + 2 x 76 + 35 + 25 and 40 for the leader make 444. The ruleset's mentions() also
    # finds Reliable in Unreliable and Steady in Unsteady, for 9 more.
    errors = adjutant.errors("check", ROOT / "tests/points/army.xml")
    assert [error.split("French: ")[1] for error in errors] == [
        "453 points is over the limit of 300", "at most one Guard unit"]


def test_a_count_from_the_ruleset_is_counted_too(adjutant):
    game(adjutant, '<rating on="unit" name="count" default="2"/>'
                   '<total label="units" is="count(.//unit)"/>')
    assert "5 units" in adjutant("check", "army.xml").stdout


@pytest.mark.parametrize("code", ["$arm = 'calvary'", "'calvary' != $unit.arm",
                                  "../unit[$arm = 'calvary']", "given('arm') = 'Cavalry'"])
def test_a_word_that_a_choice_cannot_have_draws_a_warning(adjutant, code):
    game(adjutant, f'<value on="unit" name="odd" is={quoteattr(code)}/>')
    assert re.search(r'ruleset.xml:7: warning: .* arm is never "\w+"; did you mean "cavalry"',
                     adjutant("check", "game").stderr)


def test_a_template_draws_that_warning_too(adjutant):
    game(adjutant, template="""<text if=".//formation[$level = 'crops']">Corps</text>""")
    assert 'level is never "crops"; did you mean "corps"' in adjutant("check", "game").stderr


def test_open_choices_and_columns_of_the_same_name_draw_none(adjutant):
    game(adjutant, """<rating on="unit" name="mount" choices="horse" open="yes"/>
         <chart name="moves"><column name="arm"/><entry arm="wagons"/></chart>
         <value on="unit" name="odd" is="$mount = 'camel' or rows('moves')[$arm = 'wagons']"/>""")
    assert adjutant("check", "--strict", "game").stderr == ""


@pytest.mark.parametrize("ruleset", RULESETS + STARTERS)
def test_a_copied_game_draws_no_message(adjutant, ruleset):
    """A built-in game compiles only the formulas that it uses, but a copy compiles them all."""
    adjutant("copy", ruleset, "club")
    assert adjutant("check", "--strict", "club").stderr == ""


def rename(adjutant, old, new):
    adjutant("copy", "sunset", "club")
    for path in (adjutant.folder / "club").glob("*.xml"):
        content = path.read_text(encoding="utf-8")
        path.write_text(re.sub(rf'(\$|name="|about="|, \'){old}(?![\w-])', rf"\1{new}", content),
                        encoding="utf-8")


@pytest.mark.parametrize("name", ["stands", "casualties", "sp", "lost", "pace"])
def test_a_campaign_reports_a_name_that_it_needs(adjutant, name):
    rename(adjutant, name, "renamed")
    adjutant.write("army.xml", army("./club", '<unit type="FrLN" men="3000"/>'))
    stands = ("stands", "army.xml", "1st Division=3")
    for command in ("check", "club"), ("check", "army.xml"), stands:
        assert any(f'the campaign needs "{name}"' in error for error in adjutant.errors(*command))


def test_a_campaign_can_do_without_a_feature(adjutant):
    rename(adjutant, "counts-as", "renamed")
    assert 'note: the campaign needs "counts-as"' in adjutant("check", "--strict", "club").stderr


def test_a_scenario_reports_a_rating_that_it_cannot_use(adjutant):
    game(adjutant, '<rating on="road" name="points" type="text"/>')
    [error] = adjutant.errors("check", "game")
    assert 'ruleset.xml:7: error: points: a scenario cannot use it' in error


def test_only_the_first_of_many_unknown_names_are_sought_among_many(adjutant):
    def oob(attributes, attribute, stem):
        formations = "".join(f'<formation {attribute}="{stem} {n}"/>\n' for n in range(300))
        return f'<oob {attributes}><side name="French">{formations}</side></oob>'
    adjutant.write("all.xml", oob('ruleset="rocks"', "name", "Division"))
    adjutant.write("battle.xml", oob('from="all.xml"', "use", "Divisoin"))
    errors = adjutant.errors("check", "battle.xml")
    assert len(errors) == 300 and errors[49].endswith('did you mean "Division 49"?')
    assert errors[50].endswith('"Divisoin 50"; check its spelling')


@pytest.mark.parametrize("formula", ["{}" + " + 1" * 500, "not(" * 30 + "{}" + ")" * 30,
                                     "self::*[" * 30 + "{}" + "]" * 30])
def test_formulas_that_nest_too_deeply_are_refused(adjutant, formula):
    game(adjutant, '<value on="side" name="v150" is="1"/>' + "".join(
        f'<value on="side" name="v{n}" is="{formula.format(f"$v{n + 1}")}"/>' for n in range(150)))
    assert "it nests too deeply" in adjutant.errors("check", "army.xml")[0]
