"""What the benchmarks share: timing a command, and stating the conditions."""

from __future__ import annotations

import os
import platform
import re
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WHYLINK = str(ROOT / "whylink")
CORES = len(os.sched_getaffinity(0))
# A command gets no more turns once it has had this long and a median's worth of runs.
BUDGET_SECONDS = 15
FEWEST_RUNS = 3


@dataclass
class Contender:
    name: str
    argv: list[str]
    statuses: tuple[int, ...] | None = None  # None accepts any: the peers fail on files that they cannot handle.
    environment: dict[str, str] | None = None
    seconds: list[float] = field(default_factory=list)
    peak_kib: int = 0

    def run(self) -> float:
        start = time.perf_counter()
        null = subprocess.DEVNULL
        process = subprocess.Popen(self.argv, stdin=null, stdout=null, stderr=null, env=self.environment)
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if self.statuses is not None and process.returncode not in self.statuses:
            sys.exit(f"bench: {' '.join(self.argv)} exited with {process.returncode}")
        self.peak_kib = max(self.peak_kib, usage.ru_maxrss)
        return elapsed

    def wants_a_turn(self) -> bool:
        return len(self.seconds) < FEWEST_RUNS or sum(self.seconds) < BUDGET_SECONDS

    def median(self) -> float:
        return statistics.median(self.seconds)


def measure(contenders: list[Contender], runs: int) -> None:
    for contender in contenders:
        contender.run()
    for _ in range(runs):
        for contender in contenders:
            if contender.wants_a_turn():
                contender.seconds.append(contender.run())


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.0f} ms"


def launcher_jdk() -> Path:
    """Builds whylink if need be, and asks its JVM where it lives."""
    environment = {**os.environ, "WHYLINK_JAVA_OPTS": "-XshowSettings:properties"}
    done = subprocess.run([WHYLINK, "--version"], env=environment, capture_output=True, text=True, check=False)
    home = re.search(r"java\.home = (.*)", done.stderr)
    if done.returncode or not home:
        sys.exit(f"bench: whylink does not start:\n{done.stderr}")
    return Path(home[1])


def field_of(file: Path, pattern: str) -> str:
    found = re.search(pattern, file.read_text(), re.MULTILINE)
    return found[1] if found else "unknown"


def print_conditions(jdk: Path, load: float) -> None:
    cpu = field_of(Path("/proc/cpuinfo"), r"^model name\s*: (.*)")
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    system = field_of(Path("/etc/os-release"), r'^PRETTY_NAME="(.*)"')
    java = field_of(jdk / "release", r'^JAVA_VERSION="(.*)"')
    print(f"\n{cpu} ({platform.machine()}), {CORES} cores, {memory:.0f} GiB, {system}, JDK {java}.")
    print(f"Median wall times after one warm-up, with the number of runs in brackets. Load average before: {load:.1f}.")
