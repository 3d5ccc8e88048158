"""Every shipped battle in every game, and the list of them."""
import json
import re
from xml.etree import ElementTree

import pytest

from paper import faults
from support import ROOT, RULESETS, STARTERS, every, pages, text

FILES = {path.stem: ElementTree.parse(path).getroot()
         for path in sorted((ROOT / "oob" / "battles").glob("*.xml"))}
EPISODES = [name for name, root in FILES.items() if root.get("from")]
GAMES = RULESETS + STARTERS
VOLLEY = """<ruleset title="Volley">
  <rating on="leader" name="orders" min="1" max="6" required="yes"/>
  <rating on="unit" name="guns" type="flag"/>
  <rating on="unit" name="grade" choices="A, B, C"/>
  <rating on="unit" name="hits" min="1" max="12" default="6" track="yes"/>
</ruleset>"""


def men_written(name):
    """The men of each side by arm, added up from the files themselves."""
    root = FILES[name]
    sides = []
    for side in root.iter("side"):
        units = list(side.iter("unit"))
        for use in side.iterfind(".//formation[@use]"):
            [lent] = [formation for formation in FILES[root.get("from")].iterfind(
                f"side[@name='{side.get('name')}']//formation")
                if use.get("use") in (formation.get("name"), formation.find("*").get("name"))]
            units += [unit for unit in lent.iter("unit") if unit not in units]
        sides.append(by_arm(unit.attrib for unit in units))
    return sides


def by_arm(units):
    men = {"infantry": 0, "cavalry": 0, "artillery": 0}
    for unit in units:
        men[unit["arm"]] += int(unit.get("men") or 0) * int(unit.get("count", 1))
    return men


@pytest.mark.parametrize("game", GAMES)
def test_every_battle_is_fitted_to_every_game_with_no_man_lost(adjutant, game):
    for name in FILES:
        result = adjutant("export", name, "--as", game, "--format", "json")
        sides = json.loads(result.stdout)["sides"]
        for side, written in zip(sides, men_written(name), strict=True):
            found = by_arm(every(side, "units"))
            # A battery known only by its guns is given men where the game needs them.
            assert found.pop("artillery") >= written.pop("artillery"), name
            assert found == written, name
        assert game != FILES[name].get("usual-game") or "can move" not in result.stderr, name
        episodes = FILES[name].find("scenario").get("episodes")
        for warning in re.findall(r"warning: .*", result.stderr):
            assert episodes and warning.endswith(f"play a part of the battle: {episodes}"), name
            assert game != FILES[name].get("usual-game"), name


@pytest.mark.parametrize("number, name", list(enumerate(FILES)))
def test_each_battle_has_one_clean_sheet_for_each_player(adjutant, number, name):
    """The games, papers and numbers of players take turns, to keep this quick."""
    players = [2, 4, 6][number % 3]
    pdf = adjutant.pdf(name, "briefings", "map", "--as", GAMES[number % len(GAMES)], "--players",
                       players, "--paper", ["letter", "a4"][number % 2])
    assert len(pages(pdf)) == players + 1 and not faults(pdf)


@pytest.mark.parametrize("game", GAMES)
def test_the_usual_set_prints_in_every_game_with_no_further_option(adjutant, game):
    result = adjutant("print", "salamanca-pakenham", "--as", game)
    assert "briefings.pdf" in result.stdout and "warning" not in result.stderr


def test_batteries_of_equal_guns_are_equal_however_the_book_counts_their_men(adjutant):
    batteries = [unit for unit in every(adjutant.json("salamanca", "--as", "rocks"), "units")
                 if unit.get("guns") == 6]
    assert len({unit["men"] for unit in batteries}) > 1
    assert {unit["figures"] for unit in batteries} == {6 * 20 // 30}


def test_a_unit_that_a_game_must_make_much_too_strong_is_named(adjutant):
    """Browne's 536 men are little over one stand, and the smallest brigade has four."""
    assert re.search(r"note: .*Browne.*under half the smallest size",
                     adjutant("check", "barrosa", "--as", "sunset").stderr)
    assert "smallest size" not in adjutant("check", "barrosa").stderr


def test_a_battle_names_exactly_the_episodes_that_borrow_from_it():
    for name, root in FILES.items():
        named = re.findall(r"[\w-]+", root.find("scenario").get("episodes", ""))
        assert sorted(named) == [part for part in EPISODES if FILES[part].get("from") == name]


def test_a_game_that_cannot_hold_a_battle_names_a_part_that_fits(adjutant):
    assert re.search(r"warning: .*holds about.*play a part of the battle: waterloo-",
                     adjutant("check", "waterloo", "--as", "rocks").stderr)


def test_with_no_game_named_a_battle_is_in_its_usual_one(adjutant):
    assert "army for Napoleon on the Rocks" in adjutant("check", "barrosa").stdout
    assert "Ruffin" in adjutant("show", "barrosa").stdout
    assert adjutant.json("barrosa") == adjutant.json("barrosa", "--as", "rocks")


def test_a_clubs_own_game_gets_blanks_for_what_it_cannot_suggest(adjutant):
    adjutant.write("volley/ruleset.xml", VOLLEY)
    result = adjutant("print", "barrosa", "--as", "./volley", "-o", "a.pdf")
    assert "cannot work out orders from a history book" in result.stderr
    assert "24e de Ligne A" in text(adjutant.folder / "a.pdf")
    assert [by_arm(every(side, "units")) for side in adjutant.json("barrosa", "--as", "./volley")
            ["sides"]] == men_written("barrosa")


def test_a_file_that_borrows_from_a_battle_may_add_its_usual_games_ratings(adjutant):
    adjutant.write("a.xml", """<oob from="barrosa"><side name="French"><formation use="Ruffin">
        <unit name="Mine" figures="24" quality="0" morale="14"/></formation></side></oob>""")
    names = [unit["name"] for unit in every(adjutant.json("a.xml"), "units")]
    assert "Mine" in names and "24e de Ligne B" in names
    assert adjutant.json("a.xml", "--as", "generalship")["ruleset"] == "generalship"


@pytest.mark.parametrize("game", GAMES)
def test_an_exported_battle_reads_back_the_same(adjutant, game):
    adjutant("export", "quatre-bras", "--as", game, "-o", "a.xml")
    assert adjutant("export", "a.xml").stdout == (adjutant.folder / "a.xml").read_text("utf-8")


def test_a_game_with_long_moves_has_them_shortened_and_keeps_the_table(adjutant):
    printed = text(adjutant.pdf("barrosa", "map", "qrs", "--as", "generalship"))
    assert 'The table is 72" by 48"' in printed and 'Infantry 16½"' in printed
    assert "Moves and ranges are cut to 50%" in text(
        adjutant.pdf("barrosa", "briefings", "--as", "generalship"))


def test_the_plain_list_which_skips_the_checks_agrees_with_each_games_list(adjutant):
    def battles(*options):
        return [line for line in adjutant("list", *options).stdout.splitlines()
                if re.search(r"\d{4}-\d\d-\d\d", line)]

    usual = {root.get("usual-game") for root in FILES.values()} - {None}
    checked = {line for game in usual for line in battles("--as", game)}
    plain = battles()
    assert len(plain) == len(FILES) and checked.issuperset(plain)


def test_the_list_gives_each_battles_date_sides_table_and_figures(adjutant):
    for options in [], ["--as", "rocks", "--figures-per-base", 4]:
        listed = adjutant("list", *options).stdout
        figures = [sum(unit["figures"] for unit in every(side, "units"))
                   for side in adjutant.json("barrosa", *options)["sides"]]
        assert re.search(r"barrosa +1811-03-05 +French v Allied +6 by 4 feet +"
                         rf"{figures[0]} \+ {figures[1]} figures \(rocks\)", listed)
        assert sorted(re.findall(r"([\w-]+) +\d{4}-\d\d-\d\d", listed)) == sorted(FILES)
    assert re.search(r"waterloo .*too large", listed)
    assert "rocks" in adjutant.errors("list", "--as", "rock")[0]
