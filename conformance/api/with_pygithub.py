"""PyGithub lists, pages, creates and edits against the server that serving.py starts."""

import os
import unittest

from github import Auth, BadCredentialsException, Github, UnknownObjectException


def client(token: str = os.environ["GITHUB_TOKEN"], prefix: str = "") -> Github:
    return Github(
        base_url=os.environ["GITHUB_API_URL"] + prefix,
        auth=Auth.Token(token),
        per_page=7,
        seconds_between_requests=None,
        seconds_between_writes=None,
    )


class PyGithubTest(unittest.TestCase):
    def test_lists_and_pages_under_either_prefix(self) -> None:
        for prefix in ("", "/api/v3"):
            bugs = client(prefix=prefix).get_repo("acme/webshop").get_issues(labels=["bug"])
            numbers = [issue.number for issue in bugs if issue.pull_request is None]
            self.assertEqual(len(set(numbers)), 17)
            self.assertEqual([issue.number for issue in bugs.reversed], [issue.number for issue in bugs][::-1])

    def test_creates_and_edits_an_issue(self) -> None:
        repo = client().get_repo("acme/webshop")
        issue = repo.create_issue("Typo", body="In the footer", labels=["documentation"], assignees=["sam"])
        issue.create_comment("Seen").edit("Seen twice")
        issue.edit(title="Two typos", state="closed")
        again = repo.get_issue(issue.number)
        self.assertEqual((again.title, again.state, again.assignees[0].name), ("Two typos", "closed", "Sam Okafor"))
        self.assertEqual([comment.body for comment in again.get_comments()], ["Seen twice"])
        self.assertFalse(again.update(), "an unchanged issue gets a 304")

    def test_goes_from_a_new_repository_to_a_merge(self) -> None:
        repo = client().get_organization("acme").create_repo("notes", private=True, auto_init=True)
        repo.create_git_ref("refs/heads/topic/faq", repo.get_branch("main").commit.sha)
        repo.create_file("docs/faq.md", "Add a FAQ", "# FAQ\n", branch="topic/faq")
        pull = repo.create_pull("main", "topic/faq", title="FAQ")
        self.assertEqual([file.filename for file in pull.get_files()], ["docs/faq.md"])
        self.assertTrue(pull.merge(merge_method="squash").merged)
        repo.edit(name="manual", description="How it works")
        moved = client().get_repo("acme/notes")
        self.assertEqual((moved.full_name, moved.description), ("acme/manual", "How it works"))
        self.assertEqual(moved.get_commits().totalCount, 2)

    def test_errors_are_the_usual_exceptions(self) -> None:
        with self.assertRaises(UnknownObjectException):
            client().get_repo("acme/webshop").get_issue(4242)
        with self.assertRaises(BadCredentialsException):
            client("wrong").get_repo("acme/webshop")


if __name__ == "__main__":
    unittest.main()
