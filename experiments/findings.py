#!/usr/bin/env python3
"""Runs every command behind docs/findings.md, and prints that page's results as Markdown."""

import argparse
import json
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "findings.md"
MARK = "<!-- All that follows is written by experiments/findings.py --update. -->\n"

# Games for the verdict, the fix and the audit.
PUBLISHED = {
    "bridge-too-glub": (10000, 2000, 2000),
    "seizing-the-dead-man": (3000, 1200, 350),
    "red-train": (3000, 1200, 450),
    "trebbbled-water": (3000, 1000, 300),
}


class Sandtable:
    """Runs commands, and remembers them until they are shown."""

    def __init__(self, options):
        self.options = options
        self.lines = []
        self.count = 0

    def ask(self, *args):
        done = subprocess.run([self.options.program, *map(str, args), "--json"], check=False,
                              capture_output=True, encoding="utf-8")
        if done.returncode != 0:
            sys.exit(done.stderr)
        return json.loads(done.stdout)

    def play(self, *args, games):
        line = [*args, "--games", str(max(round(games * self.options.scale), 20))]
        self.lines.append("sandtable " + shlex.join(line))
        print(self.lines[-1], file=sys.stderr, flush=True)
        self.count += 1
        self.options.results.mkdir(parents=True, exist_ok=True)
        out = self.options.results / f"{self.count:02}-{args[1]}-{args[0]}.h5"
        threads = ["--threads", self.options.threads] if self.options.threads else []
        again = "--resume" if self.options.resume else "--force"
        return self.ask(*line, *threads, "--out", out, again)

    def commands(self):
        lines, self.lines = self.lines, []
        return "\n".join(["```sh", *lines, "```"])


def score(result, value="score", interval="score_interval"):
    if result.get(value) is None:
        return "not resolved"
    low, high = result[interval]
    return f"{result[value]:.1%} ({low:.1%} to {high:.1%})"


def points(result, value="difference", interval="interval", times=1):
    middle, low, high = (100 * times * x for x in (result[value], *result[interval]))
    return f"{middle:+.1f} points ({low:+.1f} to {high:+.1f})"


def table(heading, rows):
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join("| " + " | ".join(line) + " |" for line in lines)


def verdicts(sandtable):
    rows = []
    for name, (games, _, _) in PUBLISHED.items():
        run = sandtable.play("run", name, games=games)
        rows.append([f"{run['title']} (`{name}`)", run["balance"]["side"], score(run),
                     f"{run['draws'] / run['games']:.0%}", run["verdict"],
                     f"{run['clauses']['assumed_share']:.0%}"])
    heading = ["scenario", "side", "score", "draws", "verdict", "assumed clauses"]
    return ["## Verdicts", table(heading, rows), sandtable.commands()]


def fixes(sandtable):
    rows = []
    for name, (_, games, _) in PUBLISHED.items():
        found = sandtable.play("balance", name, "--no-ladder", games=games)
        pick = found["best"] or found["nearest"]
        sets = "<br>".join(f"`{path}={value}`" for path, value in pick["set"].items())
        text = pick["text"] if found["best"] else "None confirmed. The nearest: " + pick["text"]
        rows.append([f"`{name}`", text, sets, str(pick["steps"]), score(pick)])
    heading = ["scenario", "smallest fix found", "`--set`", "steps", "score on fresh dice"]
    return ["## Fixes", table(heading, rows), sandtable.commands()]


def audit_rows(audit):
    equilibrium = audit["equilibrium"]
    mix = "; ".join(side + ": " + ", ".join(f"{plan} {weight:.0%}" for plan, weight in own.items())
                    for side, own in equilibrium["mix"].items())
    yield f"score of {audit['side']}", score(audit)
    yield "equilibrium among scripts", f"{score(equilibrium, 'value', 'interval')}; {mix}"
    for exploit in audit["exploits"]:
        gain = points(exploit, "gain", "gain_interval")
        shown = exploit["gain_interval"][0] > 0
        yield (f"exploit for {exploit['side']}",
               f"{gain}. {exploit['text']}" if shown else f"none shown: {gain}")
    yield "both sides at one level", "; ".join(
        f"`{level['agent']}` {score(level)}" for level in audit["skill"]["levels"])
    yield "skill or luck", audit["skill"]["summary"]
    moving = [f"`{one['parameter']}` {one['from']} to {one['to']}: {points(one)}"
              for one in audit["assumptions"] if one["confirmed"] and one.get("resolved")]
    yield "assumptions that move it", "<br>".join(moving[:3]) or "none shown"
    yield "worth an evening?", audit["drama"]["summary"]


def audits(sandtable):
    parts = ["## Audits", "These are quick looks at the scenarios as published, far smaller than "
             "a default [audit](audit.md)."]
    for name, (_, _, games) in PUBLISHED.items():
        audit = sandtable.play("audit", name, games=games)
        parts += [f"### {audit['title']}", audit["conclusion"],
                  table(["part", "finding"], audit_rows(audit)), sandtable.commands()]
    return parts


def banzai(sandtable):
    gap = sandtable.play("compare", "bridge-too-glub", "--set-a", "events.banzai.times=0",
                         games=4000)
    without, usual = gap["a"], gap["b"]
    if gap["interval"][0] <= 0:
        answer = "It is not shown to help."
    elif without["score"] < usual["score"] / 2:
        answer = "Yes: most Japanese wins need it."
    else:
        answer = "It helps, but most Japanese wins do not need it."
    return ["### Is Banzai what wins Glub?",
            f"{answer} The Japanese score {score(usual)} with it and {score(without)} without, "
            f"so it is worth {points(gap)}.", sandtable.commands()]


def radio(sandtable):
    """Sets two networks against what the same points buy as part of one more tank."""
    name = "maximum-attrition"
    plain = [f"sides.soviet.platoons.{platoon}.radio=standard" for platoon in ("first", "second")]
    tank = "sides.soviet.units.first-tanks.count=3"
    network = sandtable.play("compare", name, "--set-a", plain[0], "--set-a", plain[1],
                             games=30000)
    more = sandtable.play("compare", name, "--set-b", tank, games=4000)
    with_tank, without = (sandtable.ask("check", name, *sets)["sides"]["soviet"]["points"]
                          for sets in (["--set", tank], []))
    share = 5 / (with_tank - without)
    if network["interval"][0] / 2 > more["interval"][1] * share:
        answer = "Yes, and more."
    elif network["interval"][1] / 2 < more["interval"][0] * share:
        answer = "No."
    else:
        answer = "It is not shown to be worth more or less than that."
    return ["### Is a radio network worth 5 points?",
            f"{answer} In `{name}`, each network adds {points(network, times=0.5)} to the score of "
            "a Soviet company with inexperienced crews (half of what two add). One more tank "
            f"costs {with_tank - without:g} points and adds {points(more)}, so 5 points' worth of "
            f"tank adds {points(more, times=share)}.", sandtable.commands()]


def armour(sandtable):
    name = "armour-against-infantry"
    audit = sandtable.play("audit", name, "--skip", "exploits", "--skip", "skill", "--skip",
                           "assumptions", games=3000)
    sides = sandtable.ask("check", name)["sides"]
    usual, chosen = ((low > 0.5) - (high < 0.5) for low, high in
                     (audit["score_interval"], audit["equilibrium"]["interval"]))
    answers = {1: "Yes", -1: "No", 0: "Neither is shown to be better"}
    answer = answers[usual] if usual == chosen else "It may depend on how they are played"
    return ["### Does armour beat an infantry platoon of equal cost?",
            f"{answer}, for this pair of lists ({sides['armour']['points']:g} points against "
            f"{sides['infantry']['points']:g}) in a mission that counts kills. Armour scores "
            f"{score(audit)}, with {audit['draws'] / audit['games']:.0%} of games drawn. When both "
            f"choose well among the doctrines it scores "
            f"{score(audit['equilibrium'], 'value', 'interval')}.", sandtable.commands()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=ROOT / "build" / "sandtable")
    parser.add_argument("--results", type=Path, default=ROOT / "results" / "findings",
                        help="the folder for the results files and reports")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every --games")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--resume", action="store_true", help="keep the games already played")
    parser.add_argument("--update", action="store_true", help="also rewrite docs/findings.md")
    options = parser.parse_args()

    sandtable = Sandtable(options)
    parts = [*verdicts(sandtable), *fixes(sandtable), "## Three questions", *banzai(sandtable),
             *radio(sandtable), *armour(sandtable), *audits(sandtable)]
    text = "\n\n".join(parts) + "\n"
    print(text, end="")
    if options.update:
        PAGE.write_text(PAGE.read_text().partition(MARK)[0] + MARK + "\n" + text)


if __name__ == "__main__":
    main()
