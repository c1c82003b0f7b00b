"""Run with: STANDIN=path/to/standin python -m unittest discover examples"""

import json
import os
import subprocess
import tempfile
import unittest
from unittest import mock

from function_tool import STANDIN, definition, run_command


class FunctionToolTest(unittest.TestCase):
    def setUp(self) -> None:
        world = self.enterContext(tempfile.TemporaryDirectory())
        self.enterContext(mock.patch.dict(os.environ, STANDIN_WORLD=world))
        subprocess.check_output([STANDIN, "init"])

    def test_the_definition_names_the_tool(self) -> None:
        self.assertEqual(definition("anthropic")["name"], "run_command")

    def test_a_batch_goes_on_after_a_refusal(self) -> None:
        lines = run_command(["rm README.md", "gh issue view 9 --json state --jq .state"]).splitlines()
        refused, viewed = map(json.loads, lines)
        self.assertEqual(refused["outcome"], "refused")
        self.assertEqual(viewed["stdout"], "OPEN\n")

    def test_a_command_is_never_an_option(self) -> None:
        self.assertEqual(json.loads(run_command("--workspace=/"))["outcome"], "refused")

    def test_a_missing_world_is_the_programmers_error(self) -> None:
        os.environ["STANDIN_WORLD"] += "/missing"
        with self.assertRaisesRegex(RuntimeError, "there is no world"):
            run_command("ls")
