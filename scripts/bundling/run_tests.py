#!/usr/bin/env python3
"""Runs the tests of this bundle, in parallel and to the end whatever fails.

parts:
  capi       C, C++, CUDA and Python programs on the GPU
  rust       the Rust tests on the GPU
  alone      the tests of `capi` that need the GPU to themselves
  host       C and Python programs on the CPU
  rust-cpu   the other Rust tests
  memcheck   the GPU tests, with short loops, under compute-sanitizer's memcheck
  racecheck  every kernel under its racecheck

A missing GPU is a failure unless FERRAND_REQUIRE_GPU=0. FERRAND_TEST_CURAND names NVIDIA's libcurand.so.10 if it is
neither in this Python's wheels nor in /usr/local/cuda.
"""

import argparse
import json
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

BUNDLE = Path(__file__).resolve().parent
DEFAULT_PARTS = ["capi", "rust", "alone", "host"]
PARTS = [*DEFAULT_PARTS, "rust-cpu", "memcheck", "racecheck"]
# The Rust tests that run every kernel, at sizes that each tool can bear.
MEMCHECKED = ["same_bits::gpu::every_output", "variates::gpu::every_generator_gives_the_bits_of_the_cpu"]
RACECHECKED_IN_SHARDS, SHARDS = "same_bits::gpu::every_output_briefly", 10
# Variates add only the queue of values in doubt to what the engines' other kernels share.
RACECHECKED = "variates::gpu::extreme_parameters_give_the_bits_of_the_cpu"
SKIPPED = 77


@dataclass(frozen=True)
class Test:
    name: str
    part: str
    command: list[str]
    variables: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Result:
    test: Test
    verdict: str
    output: str


def only(suite: Test, name: str) -> Test:
    return replace(suite, name=name, command=[suite.command[0], "--exact", name])


def sanitized(test: Test, tool: str, kernels: Sequence[str] = ()) -> Test:
    # The tests provoke errors of the CUDA API on purpose.
    options = ["--tool", tool, "--error-exitcode", "1", "--report-api-errors", "no", "--print-limit", "5", *kernels]
    variables = test.variables | {"FERRAND_TEST_SMALL": "1"}
    return Test(f"{tool}:{test.name}", tool, ["compute-sanitizer", *options, *test.command], variables)


def all_tests() -> list[Test]:
    tests = []
    for entry in json.loads((BUNDLE / "tests.json").read_text()):
        part = "alone" if entry["name"].endswith("_alone") else entry["part"]
        tests.append(Test(entry["name"], part, [word.replace("{bundle}", str(BUNDLE)) for word in entry["command"]]))
    on_gpu = [test for test in tests if test.part in ("capi", "alone") and "python3" not in test.command]
    suite = next(test for test in tests if test.part == "rust")
    brief = only(suite, RACECHECKED_IN_SHARDS)
    # A race within a block does not depend on how a kernel was launched, so streams and contexts add nothing.
    with_new_kernels = [
        *(replace(brief, name=f"shard_{k}", variables={"FERRAND_TEST_SHARD": f"{k}/{SHARDS}"}) for k in range(SHARDS)),
        only(suite, RACECHECKED),
        *(test for test in on_gpu if re.match("graphs_|find_end", test.name)),
    ]
    # Seeding MT19937 would take racecheck hours. Its three passes are one kernel, so the first pass stands for all.
    races = [sanitized(t, "racecheck", ["--kernel-name-exclude", "kns=epochs_jump"]) for t in with_new_kernels]
    seeding = next(t for t in on_gpu if t.name == "graphs_replay_curands_pseudo_generators")
    first_pass = ["--kernel-name", "kns=epochs_jump", "--launch-count", "1"]
    races.append(sanitized(replace(seeding, name="seeding_mt19937"), "racecheck", first_pass))
    return tests + [sanitized(t, "memcheck") for t in [*(only(suite, name) for name in MEMCHECKED), *on_gpu]] + races


def prepare_environment() -> None:
    lib = str(BUNDLE / "prefix/lib")
    os.environ["LD_LIBRARY_PATH"] = ":".join(filter(None, [lib, os.environ.get("LD_LIBRARY_PATH")]))
    os.environ["FERRAND_TEST_LIBRARY_DIR"] = lib
    os.environ.setdefault("FERRAND_REQUIRE_GPU", "1")
    folders = [*(Path(path, "nvidia/cu13/lib") for path in sys.path), Path("/usr/local/cuda/lib64")]
    if found := [folder / "libcurand.so.10" for folder in folders if (folder / "libcurand.so.10").exists()]:
        os.environ.setdefault("FERRAND_TEST_CURAND", str(found[0]))


@dataclass(frozen=True)
class Runner:
    timeout: float
    deadline: float
    logs: Path | None

    def execute(self, test: Test) -> tuple[str, str]:
        limit = min(self.timeout, self.deadline - time.monotonic())
        if limit <= 0:
            return "NOT RUN", ""
        try:
            process = subprocess.Popen(
                test.command,
                env=os.environ | test.variables,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                start_new_session=True,
            )
        except OSError as error:
            return "FAILED", str(error)
        try:
            output = process.communicate(timeout=limit)[0]
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            return "TIMED OUT", process.communicate()[0]
        verdict = {0: "passed", SKIPPED: "skipped"}.get(process.returncode, "FAILED")
        if "running 0 tests" in output:
            verdict = "FAILED"
        return verdict, output + (f"exit status {process.returncode}\n" if verdict == "FAILED" else "")

    def run(self, test: Test) -> Result:
        start = time.monotonic()
        verdict, output = self.execute(test)
        seconds = time.monotonic() - start
        report = f"{verdict} {seconds:5.1f} s  {test.name}\n"
        if self.logs:
            with self.logs.open("a") as log:
                log.write(f"==== {report}{output}\n")
        if verdict != "passed" or seconds > 5 or test.part == "alone":
            print(report + excerpt(output, lines=4 if verdict == "passed" else 8), end="", flush=True)
        return Result(test, verdict, output)


def excerpt(output: str, lines: int) -> str:
    """The first lines that are not a Rust test's report of success, and the last line."""
    kept = [line for line in output.splitlines() if line.strip() and not line.endswith("... ok")]
    return "".join(f"    {line[:240]}\n" for line in kept[:-1][:lines] + kept[-1:])


def separated(result: Result) -> list[Test]:
    """The Rust tests share a context, and one fault fails all the rest. So the failed ones run again, each alone."""
    names = re.findall(r"^test (\S+) \.\.\. FAILED", result.output, flags=re.MULTILINE)
    return [only(result.test, name) for name in names]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help=f"default: {' '.join(DEFAULT_PARTS)}")
    parser.add_argument("--only", default="", metavar="REGEX", help="run the tests whose name matches")
    parser.add_argument("--jobs", type=int, default=8, help="tests at a time; they take turns on the GPU (default 8)")
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each test (default 60)")
    parser.add_argument("--deadline", type=float, default=float("inf"), help="seconds for the whole run")
    parser.add_argument("--log", type=Path, metavar="FILE", help="append every test's full output")
    parser.add_argument("--list", action="store_true", help="print the tests' commands instead of running them")
    options = parser.parse_args()
    parts = options.parts or DEFAULT_PARTS
    tests = [test for test in all_tests() if test.part in parts and re.search(options.only, test.name)]
    if not tests or set(parts) - set(PARTS):
        parser.error(f"no test is selected, or a part is not one of: {' '.join(PARTS)}")
    if options.list:
        print("\n".join(f"{test.name}: {' '.join(test.command)}" for test in tests))
        return 0

    prepare_environment()
    start = time.monotonic()
    runner = Runner(options.timeout, start + options.deadline, options.log)
    on_cpu = [test for test in tests if test.part in ("host", "rust-cpu")]
    alone = [test for test in tests if test.part == "alone"]
    with ThreadPoolExecutor(options.jobs) as pool:
        results = list(pool.map(runner.run, [test for test in tests if test not in on_cpu + alone]))
        results += pool.map(runner.run, [test for r in results if r.test.part == "rust" for test in separated(r)])
        beside = pool.map(runner.run, on_cpu)
        results += [*map(runner.run, alone), *beside]

    failed = [result.test.name for result in results if result.verdict not in ("passed", "skipped")]
    skipped = sum(result.verdict == "skipped" for result in results)
    print(f"\nFinished in {time.monotonic() - start:.0f} s." + (f" Failed: {' '.join(failed)}" if failed else ""))
    print(f"{len(results) - len(failed) - skipped} passed, {len(failed)} failed, {skipped} skipped")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
