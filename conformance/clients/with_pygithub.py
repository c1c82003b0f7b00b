"""PyGithub with its default address, as a user and as an App."""

import json
import os
import subprocess
import unittest

from github import Auth, Github, GithubException, GithubIntegration


class PyGithubTest(unittest.TestCase):
    def test_a_user_reads_and_writes(self) -> None:
        repo = Github(auth=Auth.Token(os.environ["GITHUB_TOKEN"])).get_repo("acme/webshop")
        issue = repo.create_issue("Typo")
        self.assertEqual(issue.url, "https://api.github.com/repos/acme/webshop/issues/36")
        self.assertEqual(repo.get_issue(36).user.login, "maria")

    def test_an_app_reports_a_check_and_may_do_no_more(self) -> None:
        create = [os.environ["STANDIN"], "app", "create", "scanner", "-p", "checks=write", "--json"]
        made = json.loads(subprocess.check_output(create))
        app = GithubIntegration(auth=Auth.AppAuth(made["app_id"], made["private_key"]))
        installation = app.get_repo_installation("acme", "webshop")
        self.assertEqual([repo.full_name for repo in installation.get_repos()], ["acme/webshop"])

        repo = app.get_github_for_installation(installation.id).get_repo("acme/webshop")
        commit = repo.get_commit("main")
        repo.create_check_run("scan", commit.sha).edit(conclusion="success", output={"title": "T", "summary": "Clean"})
        runs = commit.get_check_runs(check_name="scan")
        self.assertEqual([(run.app.slug, run.conclusion) for run in runs], [("scanner", "success")])
        with self.assertRaisesRegex(GithubException, "Resource not accessible by integration"):
            repo.create_issue("Not allowed")


if __name__ == "__main__":
    unittest.main()
