"""Using the app as a person does, or as a bare HTTP client."""

import csv
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from helpers import ROOT, prose
from playwright.sync_api import expect

expect.set_options(timeout=20_000)
_UNFOLD = "control => (control.closest('details')?.setAttribute('open', ''), control.tagName)"


def write_table(path, rows):
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return Path(path).resolve()


def speeches(path="speeches.csv"):
    """Eight speakers with three speeches each, of which the first is from the chair."""
    rows = [
        {
            "speaker": f"Doe, {'ABCDEFGH'[speaker]}",
            "gender": "FM"[speaker % 2],
            "role": "regular" if turn else "chair",
            "text": f"Ačiū labai, {prose(speaker % 2, 900, seed=3 * speaker + turn)}. Ačiū labai.",
        }
        for speaker in range(8)
        for turn in range(3)
    ]
    return write_table(path, rows)


@contextmanager
def gui(*arguments, **environment):
    """The real command, and the address that it prints."""
    command = [sys.executable, "-m", "pystylo", "gui", *arguments]
    env = os.environ | {"PYTHONPATH": str(ROOT), **environment}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(line.strip() for line in process.stdout if "http://" in line)
        finally:
            process.kill()


def request(address, path="", method="GET", content=None, **headers):
    """The status, headers and body of the answer. A path with a leading slash lacks the token."""
    parts = urlsplit(address)
    connection = HTTPConnection(parts.hostname, parts.port)
    body = content if isinstance(content, bytes | None) else json.dumps(content)
    target = path if path.startswith("/") else parts.path + path
    connection.request(method, target, body, {"Content-Type": "application/json", **headers})
    with connection.getresponse() as answer:
        result = answer.status, answer.headers, answer.read()
    connection.close()
    return result


def ask(address, path, method="GET", content=None):
    return json.loads(request(address, path, method, content)[2])


def last_status(address, status):
    while status.get("state") == "working":
        status = ask(address, f"jobs/{status['id']}")
    return status


def runs():
    return sorted(path.parent for path in Path("results").glob("*/study.toml"))


def finished_run(address, command, **values):
    status = last_status(address, ask(address, f"questions/{command}/run", "POST", {"values": values}))
    assert "error" not in status, status["error"]
    return status["result"]


class App:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.report = page.frame_locator("iframe:not(.loading)")
        self.problem, self.sizes, self.progress = (
            page.get_by_role("alert"),
            page.locator(".sizes"),
            page.locator(".progress"),
        )
        page.goto(address)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, name):
        return self.page.locator(f"#option-{name}")

    def click(self, link):
        self.page.get_by_role("link", name=link).click()

    def choose(self, path):
        self.button("Choose a folder or table…").click()
        expect(self.page.get_by_label("Path")).not_to_be_empty()
        self.page.get_by_label("Path").fill(str(path))
        self.page.keyboard.press("Enter")

    def load(self, path):
        self.choose(path)
        expect(self.page.locator(".cells .name").first).to_be_visible()

    def drop(self, selector, files):
        gather = """files => {
            const transfer = new DataTransfer();
            for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
            return transfer;
        }"""
        self.page.locator(selector).dispatch_event("drop", {"dataTransfer": self.page.evaluate_handle(gather, files)})

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.type(text)

    def go(self, name):
        self.page.get_by_role("navigation").get_by_role("link", name=name).click()

    def filter(self, column, *values):
        self.button(f"Filter by {column}").click()
        for value in values:
            self.page.get_by_role("checkbox", name=value).check()
        self.button("Apply").click()

    def ask(self, command, **values):
        self.go("Questions")
        self.page.locator(f".card[href='#questions/{command}']").click()
        for name, value in values.items():
            self.set(name, value)

    def set(self, name, value):
        field = self.field(name)
        if field.evaluate(_UNFOLD) == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)

    @contextmanager
    def new_report(self):
        """Waits for what happens inside to bring another report."""
        self.page.locator("iframe").evaluate_all("frames => frames.forEach(frame => frame.dataset.old = '')")
        yield
        expect(self.page.locator("iframe:not(.loading, [data-old]), .problem")).to_be_visible()
        assert not (problems := self.problem.all_inner_texts()), problems

    def run(self):
        with self.new_report():
            self.button("Run").click()

    def download(self, link):
        with self.page.expect_download() as started:
            link.click()
        return Path(started.value.path()).read_bytes()

    def download_file(self, name):
        self.button("Download…").click()
        content = self.download(self.page.get_by_role("link", name=name, exact=True))
        self.page.keyboard.press("Escape")
        return content
