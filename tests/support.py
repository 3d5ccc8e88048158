"""Running the program, and reading what it writes."""
import functools
import json
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("ADJUTANT", ROOT / "adjutant")).resolve()
SAMPLES = ROOT / "tests" / "format-1"
RULESETS = ["generalship", "reaction", "rocks", "shoeburyness", "sunset"]
STARTERS = ["battalions", "brigades"]
# A sanitizer must not exit with 1, which the program uses for bad input. UBSan's trap is an illegal
# instruction, whose line ASan reports.
ENVIRONMENT = {"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8",
               "ASAN_OPTIONS": "exitcode=99:handle_sigill=1",
               "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1"}


class Adjutant:
    def __init__(self, folder):
        self.folder = folder

    def attempt(self, *arguments, stdin=None, env=None, **options):
        """Runs one command, which may fail."""
        return subprocess.run([PROGRAM, *map(str, arguments)], cwd=self.folder, input=stdin,
                              env={**ENVIRONMENT, **(env or {})}, capture_output=True,
                              encoding="utf-8", timeout=300, check=False, **options)

    def __call__(self, *arguments, code=0, **options):
        """Runs one command and checks its exit code."""
        result = self.attempt(*arguments, **options)
        assert result.returncode == code, result.stderr
        return result

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def json(self, *arguments):
        """The army as `export` gives it."""
        return json.loads(self("export", *arguments, "--format", "json").stdout)

    def errors(self, *arguments, code=1):
        """The error lines of a command that must fail."""
        return [line for line in self(*arguments, code=code).stderr.splitlines()
                if ": error: " in line]

    def pdf(self, *arguments, name="test.pdf"):
        self("print", *arguments, "-o", name)
        return self.folder / name


def army(ruleset, inside, formation='name="1st Division" level="division"'):
    """One formation on one side. What is inside it starts on line 4."""
    return (f'<oob ruleset="{ruleset}" title="Test">\n<side name="French" nation="France">\n'
            f"<formation {formation}>\n{inside}\n</formation>\n</side>\n</oob>\n")


def every(node, key):
    """All the formations, leaders or units below a node of the JSON, in the file's order."""
    found = list(node.get(key, [])) if key != "formations" else []
    for child in node.get("sides", []) + node.get("formations", []):
        if key == "formations" and "units" in child:
            found.append(child)
        found += every(child, key)
    return found


def tool(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8",
                          check=True).stdout


@functools.lru_cache(maxsize=64)
def read_by_poppler(pdf_bytes, manner):
    return subprocess.run(["pdftotext", manner, "-", "-"], input=pdf_bytes, capture_output=True,
                          check=True).stdout.decode()


def pdftotext(pdf, manner):
    """Tests often ask several things of one PDF, so the same bytes are read only once."""
    return read_by_poppler(Path(pdf).read_bytes(), manner)


def is_sanitized():
    return b"__asan_init" in PROGRAM.read_bytes()


def pages(pdf):
    """Each page's text in the order it was drawn, with every run of white space as one space."""
    text = pdftotext(pdf, "-raw")
    return [re.sub(r"\s+", " ", page).strip() for page in text.split("\f")[:-1]]


def text(pdf):
    return " ".join(pages(pdf))
