"""Every link in the built book leads somewhere, and nothing is fetched from another host."""

from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup


def broken_links(root):
    files = [path for path in root.rglob("*.html") if "_static" not in path.relative_to(root).parts]
    pages = {path: BeautifulSoup(path.read_text("utf-8"), "html.parser") for path in files}
    places = {path: {"", *(tag["id"] for tag in page.find_all(id=True))} for path, page in pages.items()}
    for path, page in pages.items():
        for tag in page.select("[href], [src], form[action]"):
            address = tag.get("href") or tag.get("src") or tag.get("action") or ""
            parts = urlsplit(address)
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            if parts.scheme == "data":
                continue
            if parts.scheme or parts.netloc:
                whole = tag.name == "a"
            else:
                whole = target.is_relative_to(root) and target.is_file()
                whole &= unquote(parts.fragment) in places.get(target, {""})
            if not whole:
                yield f"{path.relative_to(root)}: {address}"


def test_no_link_is_broken(site):
    assert sorted(set(broken_links(site.root))) == []


def test_each_kind_of_broken_link_is_found(tmp_path):
    sound = ["b.html", "b.html#there", "#", "https://example.org/"]
    broken = ["c.html", "b.html#gone", "#there", "/b.html"]
    links = "".join(f'<a href="{address}"></a>' for address in sound + broken)
    (tmp_path / "a.html").write_text(f'{links}<img src="https://example.org/a.png">')
    (tmp_path / "b.html").write_text('<p id="there">')
    found = [line.removeprefix("a.html: ") for line in broken_links(tmp_path.resolve())]
    assert found == [*broken, "https://example.org/a.png"]
