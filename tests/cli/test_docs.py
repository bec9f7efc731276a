"""The commands and examples of the README and the guides, run as they are printed."""

import os
import re
import subprocess

from harness import EXAMPLES, PATIENCE, PROGRAM, ROOT, CommandTest

# A search needs enough games to confirm a fix, where a later command reads what it wrote.
GAMES, GAMES_TO_CONFIRM, GAMES_TO_AUDIT = 20, 600, 4


def blocks(page, *languages):
    """The fenced blocks of a page that are marked with one of `languages`."""
    found = re.findall(r"^```(\w*)\n(.*?)^```$", (ROOT / page).read_text(), re.M | re.S)
    return [text for language, text in found if language in languages]


def commands(page):
    """Each line of a page's blocks that runs the program, without prompt or comment."""
    text = "".join(blocks(page, "sh", "bash", "console", "")).replace("\\\n", " ")
    return re.findall(r"^(?:\$ )?((?:\./)?(?:build/)?sandtable [a-z-].*?)(?: +#.*)?$", text, re.M)


class Pages(CommandTest):
    def setUp(self):
        super().setUp()
        (self.folder / "build").mkdir()
        (self.folder / "build" / "sandtable").symlink_to(PROGRAM)
        (self.folder / "examples").symlink_to(EXAMPLES)
        (self.folder / "experiments").symlink_to(ROOT / "experiments")

    def scaled_down(self, line):
        name = line.split()[1]
        usage = self.sandtable(name, "--help").stdout if not name.startswith("-") else ""
        if "  --games N" not in usage:
            return re.sub(r"--game \d+", "--game 0", line)
        games = GAMES_TO_AUDIT if name == "audit" else GAMES
        flags = "--threads 1"
        if name == "balance":
            games = GAMES_TO_CONFIRM if "--write" in line else GAMES
            flags += "" if "--no-ladder" in line else " --no-ladder"
        line = re.sub(r" --(games|precision|threads) \S+", "", line)
        return line.replace(f"sandtable {name}", f"sandtable {name} --games {games} {flags}", 1)

    def follow(self, page):
        """Saves each block that starts `# NAME.yaml`, then runs every command in order."""
        for text in blocks(page, "yaml"):
            if name := re.match(r"# (\S+\.yaml)\n", text):
                self.write(name[1], text)
        lines = commands(page)
        self.assertGreater(len(lines), 0)
        path = f"{self.folder / 'build'}{os.pathsep}{os.environ['PATH']}"
        for line in map(self.scaled_down, lines):
            done = subprocess.run(
                line, shell=True, cwd=self.folder, env={**os.environ, "PATH": path},
                capture_output=True, encoding="utf-8", timeout=PATIENCE, check=False)
            allowed = (0, 3) if "--require-balanced" in line else (0,)
            self.assertIn(done.returncode, allowed, f"{line}\n{done.stderr}")

    def score(self, name):
        return self.json("run", name, "--games", 300, "--threads", 1, "--seed", 3)["score"]

    def test_the_readme(self):
        self.follow("README.md")

    def test_the_tutorial_leads_to_a_fair_scenario(self):
        self.follow("docs/tutorial.md")
        self.assertEqual(self.json("check", "mill.yaml")["warnings"], [])
        self.assertGreater(self.score("mill.yaml"), 0.75)
        self.assertAlmostEqual(self.score("fair.yaml"), 0.5, delta=0.15)
        for page in ("set-up.html", "mill.html", "game.html"):
            self.assertIn("Sainte-Anne", (self.folder / page).read_text())

    def test_the_quoted_errors_are_what_is_printed(self):
        for page, name, slips in [
                ("tutorial", "mill.yaml", {"heavy-mortar": "heavy-morter"}),
                ("scenarios", "ford.yaml", {"british, count": "british, cuont", "40]": "50]"})]:
            text = blocks(f"docs/{page}.md", "yaml")[0]
            for right, wrong in slips.items():
                text = text.replace(right, wrong)
            self.write(name, text)
            self.assertEqual(self.refused("check", name), blocks(f"docs/{page}.md", "text")[0])

    def test_the_guides_examples_load_and_play(self):
        first, *others = blocks("docs/scenarios.md", "yaml")
        self.write("ford.yaml", first)
        self.write("blue.csv", blocks("docs/importing.md", "csv")[0])
        tiles = ",".join(map(str, [1] * 48 + [2, 3, 4, 5, 6] + [0] * 11))
        self.write("valley.tmx", '<map orientation="orthogonal" width="8" height="8">'
                                 f'<layer><data encoding="csv">{tiles}</data></layer></map>')
        for text in others + blocks("docs/importing.md", "yaml"):
            with self.subTest(text):
                base = "" if text.startswith("include:") else "include: ford.yaml\n"
                self.write("example.yaml", base + text)
                self.assertEqual(self.json("check", "example.yaml")["warnings"], [])
                self.assertEqual(self.json("run", "example.yaml", "--games", 3)["aborted"], 0)
        paths = re.findall(r"^\| `--set '?([^`']+)", (ROOT / "docs/scenarios.md").read_text(), re.M)
        self.assertGreater(len(paths), 0)
        for path in paths:
            self.sandtable("check", "ford.yaml", "--set", path)

    def test_links_between_the_pages_lead_somewhere(self):
        for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
            for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text()):
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
                        self.assertIn(anchor, [re.sub(r"[^\w -]", "", heading).lower()
                                               .replace(" ", "-") for heading in headings])

    def test_the_kernel_has_what_the_guide_for_rule_systems_names(self):
        page = (ROOT / "docs/adding-a-rule-system.md").read_text()
        for path in re.findall(r"`(sim/[\w/.]+)`", page):
            self.assertTrue((ROOT / path).exists(), path)
        headers = "".join(path.read_text() for path in (ROOT / "sim").rglob("*.h"))
        names = re.findall(r"`([a-z]+_[a-z_]+)\*?`", page)
        self.assertEqual([name for name in names if name not in headers], [])
