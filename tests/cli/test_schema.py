"""The schema and the reference, which are made from the loader's descriptors."""

import jsonschema
import yaml

from harness import EXAMPLES, ROOT, CommandTest


class Yaml12(yaml.SafeLoader):
    """As editors read YAML: `on`, `off`, `yes` and `no` are words."""


Yaml12.add_constructor("tag:yaml.org,2002:bool", lambda loader, node: {
    "true": True, "false": False}.get(node.value.lower(), node.value))


class Schema(CommandTest):
    def validator(self):
        return jsonschema.Draft7Validator(self.json("schema"))

    def faults(self, validator, text):
        errors = validator.iter_errors(yaml.load(text, Yaml12))
        return [f"{list(error.absolute_path)}: {error.message[:200]}" for error in errors]

    def test_the_reference_is_current(self):
        self.assertTrue(
            (ROOT / "docs" / "reference.md").read_text()
            == self.sandtable("schema", "--reference").stdout,
            "run: build/sandtable schema --reference > docs/reference.md")

    def test_it_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(self.json("schema", "card-flip"))

    def test_shipped_scenarios_validate(self):
        validator = self.validator()
        paths = [*EXAMPLES.glob("*.yaml"), *ROOT.glob("experiments/scenarios/*.yaml"),
                 *ROOT.glob("rules/*/starter.yaml"), *ROOT.glob("tests/conformance/mirrors/*.yaml")]
        self.assertGreater(len(paths), 10)
        for path in paths:
            self.assertEqual(self.faults(validator, path.read_text()), [], path)

    def test_it_refuses_what_the_loader_does(self):
        validator = self.validator()
        good = (EXAMPLES / "crossroads.yaml").read_text()
        for old, new in [("count:", "cuont:"), ("turns: 8", "turns: 0"), ("turns: 8", ""),
                         ("[0, 0, 48, 6]", "[0, 0, 48]"), ("card-flip", "chess"),
                         ("holds: centre", "when: later"),
                         ("title:", "house_rules: {x: 1}\ntitle:")]:
            text = good.replace(old, new)
            self.assertNotEqual(self.faults(validator, text), [], new)
            self.refused("check", self.write("bad.yaml", text))
