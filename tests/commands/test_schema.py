"""The JSON Schema accepts every shipped spec file, refuses mistakes, and offers the game's names."""
import json
import re
import unittest

import jsonschema
import yaml
from support import CASES, ROOT, CommandTest


class SchemaTest(CommandTest):
    def generate(self, spec):
        """Gives the spec's schema and its YAML files."""
        self.lolgen(spec, "-o", "out", "--manifest", "list")
        lines = [line.split(" ", 1) for line in (self.folder / "list").read_text().splitlines()]
        schema = json.loads((self.folder / "out" / f"{lines[0][1]}.schema.json").read_text(encoding="utf-8"))
        return schema, [self.folder / path for _, path in lines if path.endswith(".yaml")]

    def problems(self, schema, text):
        """Keys are text to an editor, as they are in JSON."""
        document = json.loads(json.dumps(yaml.safe_load(text)))
        return [error.message for error in jsonschema.Draft7Validator(schema).iter_errors(document)]

    def test_every_shipped_file_validates(self):
        specs = [*ROOT.glob("spec/*/game.yaml"), *CASES.glob("specs/*.yaml"), CASES / "tables/armoury.yaml"]
        validated = set()
        for spec in specs:
            schema, files = self.generate(spec)
            for path in files:
                with self.subTest(path):
                    self.assertEqual(self.problems(schema, path.read_text(encoding="utf-8")), [])
                validated.add(path.resolve())
        self.assertEqual(set(ROOT.glob("spec/**/*.yaml")) - validated, set())

    def test_mistakes_are_refused_and_names_offered(self):
        self.lolgen("init", "arena")
        schema, files = self.generate("arena/game.yaml")
        jsonschema.Draft7Validator.check_schema(schema)
        for path in files:
            text = path.read_text()
            named = path.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
            self.assertEqual(self.problems(json.loads(named.read_text()), text), [])
        for mistake in ["format: 2", "itmes: {}", "units: {a: {slot: hand}}", "items: {a: {contents: lively}}",
                        "items: {a: {fields: {b: {defualt: 1}}}}", "items: {a: {bonus: 5}}",
                        "rules: {a: {takes: {b: {min: 1}}}}"]:
            self.assertNotEqual(self.problems(schema, mistake), [], mistake)
        self.assertEqual(self.problems(schema, "items: {a: {extends: newer, bonus: {luck: 1}}}"), [])
        definitions = schema["definitions"]
        self.assertEqual(definitions["item_name"]["anyOf"][0]["enum"], ["gear", "sword"])
        self.assertEqual(list(definitions["modifiers"]["properties"]), ["attack"])
        self.assertEqual(list(definitions["triggers"]["properties"]), ["hurt", "strike"])
        self.assertTrue(all(key["description"] for key in definitions["item"]["properties"].values()))


if __name__ == "__main__":
    unittest.main()
