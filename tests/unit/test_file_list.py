from pathshala.site.file_list import files_of, stamped

PAGE = "<html><head></head><body>{}</body></html>"


def listed(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return {file["path"]: file for file in files_of(folder, {"a/index.html": "ক"})}


def test_only_the_builds_own_names_are_taken_to_last(tmp_path):
    lasting = [
        "assets/pathshala/page-ABCD2345.js",
        "assets/pathshala/packs/0123456789abcdef0123.svg",
        "assets/javascripts/bundle.79ae519e.min.js",
    ]
    others = ["marks-20251231.csv", "data/photo-ABCD2345.png", "assets/app.deadbeef.min.js"]
    files = listed(tmp_path, dict.fromkeys(lasting + others, "1"))
    kinds = dict.fromkeys(lasting, "lasting") | dict.fromkeys(others, "other")
    assert {path: file["kind"] for path, file in files.items()} == kinds


def test_a_page_is_known_by_its_stamp_and_its_address(tmp_path):
    page = stamped(PAGE.format("one"))
    pages = {
        "a/index.html": page,
        "rewritten.html": page.replace("<body>", "<body><script></script>"),
        "index.html": stamped(PAGE.format("two")),
        "myindex.html": PAGE,
    }
    files = listed(tmp_path, pages | {"404.html": page, "sitemap.xml.gz": ""})
    kinds = {"a/": "page", "rewritten.html": "page", "": "page", "myindex.html": "other"}
    assert {path: file["kind"] for path, file in files.items()} == kinds
    assert files["a/"]["hash"] == files["rewritten.html"]["hash"] != files[""]["hash"]
    assert files["a/"]["title"] == "ক"
