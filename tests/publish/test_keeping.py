"""The button "Keep it on this device", with the host switched off, and across a new edition."""

import re
import shutil
from base64 import b64encode
from hashlib import sha256
from threading import Event
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from bingo_publish.downloads.archives import pack_site
from bingo_publish.downloads.contents import SITE
from bingo_publish.extension.keeping import write_worker
from support.hosting import Site, SubPathHandler, hosted
from support.pages import started

HELD = "async () => [(await navigator.serviceWorker.getRegistrations()).length, (await caches.keys()).length]"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker?.state ?? "redundant";
}"""
FETCH = "async (address) => (await fetch(address)).text()"


@pytest.fixture
def host(sample, tmp_path):
    """A copy of the sample, and a set of endings of the addresses for which its host hangs up."""
    lost = set()

    class Handler(SubPathHandler):
        def send_head(self):
            return None if self.path.endswith(tuple(lost)) else super().send_head()

    with hosted(shutil.copytree(sample.root, tmp_path / "site"), Handler) as site:
        yield site, lost


def press(page, name, outcome):
    page.get_by_role("button", name=name).click()
    expect(page.locator(".keep-book [role=status]")).to_contain_text(re.compile(outcome))


def test_one_press_stores_the_book_and_everything_works_with_no_network(host, visit):
    site, lost = host
    reader = visit(site)
    page = reader.start("keep")
    expect(page.locator(".keep-book")).to_contain_text(re.compile(r"It takes \d\d MB"))
    assert page.evaluate(HELD) == [0, 0]
    lost.add(".wasm")
    press(page, "Keep it on this device", "not stored whole")
    assert 0 < page.locator("progress").evaluate("bar => bar.value") < 1
    lost.clear()
    press(page, "Keep it on this device", "The book is on this device")
    reader.problems.clear()

    lost.add("")
    tab = reader.context.new_page()
    tab.goto(f"{site.url}?draws=45")
    tab.wait_for_url("**/book/prose.html?draws=45")
    assert "Bulk" in tab.evaluate(FETCH, "bulk.html?draws=45")
    tab.goto(f"{site.address('controls')}?draws=45")
    assert started(tab) == "ready"
    tab.get_by_role("button", name="Encode").click()  # It imports a module that Python starts without.
    expect(tab.locator("#live-2")).to_contain_text("Big5")
    tab.goto(site.address("program"))
    box = tab.locator(".python-box")
    box.get_by_role("textbox").fill("import numpy\nprint(numpy.arange(1001).sum())")
    box.get_by_role("button", name="Run").click()
    expect(box.get_by_role("log")).to_contain_text("500500")

    lost.clear()
    page.evaluate("localStorage.progress = 'mine'")
    press(page, "Remove it", "has been removed")
    assert "Bulk" in page.evaluate(FETCH, "bulk.html")
    assert page.evaluate(HELD) == [0, 0]
    assert page.evaluate("localStorage.progress") == "mine"


def test_a_new_edition_takes_over_whole_and_only_when_the_old_has_no_tabs(host, visit):
    site, lost = host
    live = site.root / "_static" / "live"
    for large in [*live.glob("*.zip"), *live.glob("*.bin"), *live.glob("*/*.wasm")]:
        large.unlink()

    def publish(edition):
        for old in live.glob("edition-*"):
            old.unlink()
        (live / f"edition-{edition}.txt").write_text(edition)
        site.file("prose").write_text(f"<h1>{edition}</h1>")
        write_worker(site.root)

    publish("first")
    reader = visit(site)
    page = reader.start("keep")
    press(page, "Keep it on this device", "The book is on this device")

    publish("second")
    site.file("prose").write_text("<h1>first</h1>")  # The host has not caught up with itself.
    assert page.evaluate(UPDATE) == "redundant"
    reader.problems.clear()
    publish("second")
    assert page.evaluate(UPDATE) == "installed"
    expect(page.locator(".keep-book")).to_contain_text("A newer edition is stored too")
    assert page.evaluate(FETCH, "../_static/live/edition-first.txt") == "first"
    expect(reader.start("prose").locator("h1")).to_have_text("first")

    lost.add("")
    for tab in reader.context.pages:
        tab.close()
    page = reader.context.new_page()
    for _ in range(50):  # The browser takes a moment to notice that the tabs are gone.
        page.goto("about:blank")
        page.wait_for_timeout(200)
        page.goto(site.address("prose"))
        if page.inner_text("h1") == "second":
            break
    assert page.inner_text("h1") == page.evaluate(FETCH, "../_static/live/edition-second.txt") == "second"
    stored = page.evaluate(
        "async () => (await (await caches.open(await caches.keys())).keys()).map((r) => r.url)"
    )
    assert re.findall(r"edition-(\w+)", " ".join(stored)) == ["second"]


def test_storing_can_be_stopped_while_a_file_is_on_its_way(sample, visit):
    asked, over = Event(), Event()

    class Stalling(SubPathHandler):
        def send_head(self):
            if self.path.endswith(".woff"):
                asked.set()
                over.wait()
            return super().send_head()

    with hosted(sample.root, Stalling) as site:
        try:
            page = visit(site).start("keep")
            press(page, "Keep it on this device", "Storing the book")
            while not asked.is_set():
                page.wait_for_timeout(100)
                assert "Storing" in page.inner_text(".keep-book")
            press(page, "Stop", "has been removed")
            assert page.evaluate(HELD) == [0, 0]
        finally:
            over.set()


def test_on_plain_http_the_button_says_why_it_cannot_work(sample, visit):
    page = visit(Site(sample.root, sample.url.replace("127.0.0.1", "classroom.test"))).start("keep")
    expect(page.locator(".keep-book")).to_contain_text("only from an address that begins with https")
    expect(page.get_by_role("button", name="Keep it on this device")).to_be_disabled()


def test_the_unpacked_zip_can_be_kept_although_one_of_its_pages_is_altered(tmp_path):
    for name in ("downloads/book.pdf", "_static/live/service-worker-A.js", "away.html"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text('<p class="take-away is-site">The zip</p>')
    write_worker(tmp_path)
    pack_site(tmp_path)
    with ZipFile(tmp_path / SITE) as archive:
        page, worker = (
            archive.read(f"exact-bingo-site/{name}") for name in ("away.html", "service-worker.js")
        )
    assert b"The zip" not in page
    assert b64encode(sha256(page).digest()) in worker
    assert b"book.pdf" not in worker
    assert b"serve.py" not in worker
