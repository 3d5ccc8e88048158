"""Inputs with which a fuzz target once found a fault, cut down and run as a user would."""
import os
import subprocess

from fuzz.run import zipped
from support import ENVIRONMENT, PROGRAM, ROOT, tool

KEPT = ROOT / "tests" / "fuzz" / "reproducers"


def test_rows_that_are_wide_and_nearly_empty_do_not_fill_the_memory(adjutant):
    path = adjutant.write("army.ods", zipped((KEPT / "workbook-sparse-rows.txt").read_bytes()))
    with subprocess.Popen([PROGRAM, "check", path, "--ruleset", "rocks"], env=ENVIRONMENT,
                          stderr=subprocess.PIPE, encoding="utf-8") as process:
        assert "4 million cells" in process.stderr.read()
        usage = os.wait4(process.pid, 0)[2]
    if "asan" not in tool("ldd", PROGRAM):
        assert usage.ru_maxrss < 300 * 1024
