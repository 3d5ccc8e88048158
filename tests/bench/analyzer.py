"""Seeds faults in copies of the C files, and counts those that clang's analyzer finds: as `make
lint` runs it, and with its usual settings. Usage: analyzer.py TRIES COMPILER-OPTION..."""
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable, Optional

ROOT = Path(__file__).resolve().parents[2]
FUNCTION = re.compile(r"^(?:static )?\w[^;{}(]*?(\w+)\([^;{}]*\) \{\n.*?^\}", re.M | re.S)
CONDITION = re.compile(r"^ +if \(((?:[^()\n]|\([^()\n]*\))*)\)(?: \{)?$", re.M)
SLIPS = {r"^( +(?:const )?\w+ \**\w+) = (?:0|NULL|false|true|\{0\});$": r"\1;",
         r"\b(\w+) && (!?\1->)": r"\1 || \2", r"!(\w+) \|\| (!?\1->)": r"!\1 && \2",
         r"\b(\w+) \? (\1->)": r"!\1 ? \2"}
Seeder = Callable[[str, random.Random], Optional[str]]


def slip(text: str, chance: random.Random) -> Optional[str]:
    """A variable loses its first value, or a test for NULL is turned round."""
    places = [(found, new) for old, new in SLIPS.items() for found in re.finditer(old, text, re.M)]
    if not places:
        return None
    found, new = chance.choice(places)
    return text[:found.start()] + found.expand(new) + text[found.end():]


def on_branches(body: str, actions: list[str], chance: random.Random, end: int) -> Optional[str]:
    """Does each action, in order, on one branch of an `if` that stands before `end`."""
    conditions = list(CONDITION.finditer(body, 0, end))
    if len(conditions) < len(actions):
        return None
    chosen = sorted(chance.sample(conditions, len(actions)), key=lambda found: found.start())
    for found, action in reversed(list(zip(chosen, actions))):
        leaves = re.match(r"\s*(return|continue|break)", body[found.end():])
        joint = "||" if leaves or chance.random() < 0.4 else "&& !"
        body = f"{body[:found.start(1)]}({found[1]}) {joint} ({action}, 0){body[found.end(1):]}"
    return body


def three_branches(text: str, chance: random.Random) -> Optional[str]:
    """A null pointer is read only if three branches of one function are all taken."""
    functions = [it[0] for it in FUNCTION.finditer(text) if len(CONDITION.findall(it[0])) > 2]
    if not functions:
        return None
    old = chance.choice(functions)
    actions = ["taken |= 1", "taken |= 2", "taken == 3 && *(volatile char *)0"]
    new = on_branches(old, actions, chance, len(old))
    return new and text.replace(old, new.replace(") {\n", ") { int taken = 0;\n", 1))


def across_a_call(text: str, chance: random.Random) -> Optional[str]:
    """One branch of a function passes a null pointer, which one branch of another reads."""
    functions = list(FUNCTION.finditer(text))
    pairs = [(caller[0], callee[0], callee[1]) for callee in functions for caller in functions
             if callee[0].startswith("static") and caller != callee and f"{callee[1]}(" in caller[0]
             and len(re.findall(rf"\b{callee[1]}\b", text)) == 2 and "(void)" not in callee[0]]
    chance.shuffle(pairs)
    for caller, callee, name in pairs:
        passing = on_branches(caller, ["lent = 0"], chance, caller.index(f"{name}("))
        reading = on_branches(callee, ["*lent && 1"], chance, len(callee))
        if passing and reading:
            passing = passing.replace(") {\n", ') { const char *lent = "x";\n', 1)
            return (text.replace(caller, passing.replace(f"{name}(", f"{name}(lent, "))
                    .replace(callee, reading.replace(f"{name}(", f"{name}(const char *lent, ", 1)))
    return None


def finds(command: list[str]) -> tuple[bool, float]:
    started = time.monotonic()
    said = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return "[clang-analyzer-core" in said, time.monotonic() - started


def trial(text: str, options: list[str]) -> Counter[str]:
    """The copy lies in the repository, so that .clang-tidy holds for it."""
    with tempfile.NamedTemporaryFile("w", suffix=".c", dir=ROOT / "build") as copy:
        copy.write(text)
        copy.flush()
        usual, usual_time = finds(["clang-tidy", "--quiet", copy.name, "--", *options, "-w"])
        ours, our_time = finds([str(ROOT / "gen/tools/tidy"), copy.name, *options, "-w"])
    return Counter({"seeded": 1, "usual": usual, "ours": ours, "usual alone": usual and not ours,
                    "usual ms": round(1000 * usual_time), "our ms": round(1000 * our_time)})


def main(tries: str, *options: str) -> None:
    os.environ["GLIBC_TUNABLES"] = "glibc.malloc.hugetlb=1"  # as gen/tools/tidy has it
    chance = random.Random(0)
    texts = [path.read_text("utf-8") for path in sorted(ROOT.glob("gen/**/*.c"))
             if "web" not in path.relative_to(ROOT).parts]
    seeders: list[Seeder] = [slip, three_branches, across_a_call]
    for seeder in seeders:
        chance.shuffle(texts)
        seeded = [*filter(None, (seeder(text, chance) for text in texts))][:int(tries)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            counts = sum(pool.map(lambda text: trial(text, [*options]), seeded), Counter[str]())
        print(seeder.__name__, dict(counts), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
