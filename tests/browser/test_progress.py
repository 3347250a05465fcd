"""How far a reader has come, and their work in a file."""

import json

import pytest
from pathshala.browser.driver import open_page
from pathshala.locales import locale
from playwright.sync_api import expect

say = locale.load("bn").say

LESSON = """---
minutes: 12
builds_on: [index.md]
---
# প্রথম পাঠ

```quiz
দুই আর দুই?
- [ ] তিন
  না।
- [x] চার
  হ্যাঁ।
```

```checklist
- পড়েছি
```

<div style="height: 200vh"></div>

## যোগ করুন {#sum}

```exercise
a/add.py
```

<div style="height: 200vh"></div>
"""
EXERCISE = {
    "add.py": "x = 0\n",
    "add.check.py": "def check(answer):\n    assert answer.x == 4, 'না'\n",
    "add.solution.py": "x = 4\n",
}
FILES = {
    "site/index.md": "# ঘর\n\n```continue\n```\n",
    "site/one.md": LESSON,
    "site/progress.md": "# অগ্রগতি\n\n```progress\n```\n",
    **{f"blocks/a/{name}": code for name, code in EXERCISE.items()},
}


@pytest.fixture(scope="module")
def lab_site(new_course):
    return new_course().write(FILES).build()


def standings(page, host):
    open_page(page, f"{host.url}progress/")
    tasks = page.locator(".ps-lesson li")
    expect(tasks).to_have_count(2)
    return [task.get_attribute("data-standing") for task in tasks.all()]


def saved_work(page, host):
    open_page(page, f"{host.url}progress/")
    with page.expect_download() as download:
        page.locator("[data-action=save-work]").click()
    return download.value.path().read_bytes()


def load(page, contents):
    page.locator("input[type=file]").set_input_files(
        {"name": "a.json", "mimeType": "", "buffer": contents}
    )
    return expect(page.locator(".ps-work [role=status]"))


def test_progress_the_navigation_and_the_way_back(page, host):
    assert standings(page, host) == ["taskLeft", "taskLeft"]
    (task,) = open_page(page, f"{host.url}one/")
    expect(page.locator(".ps-facts")).to_have_text("প্রায় ১২ মিনিটআগে লাগবে: ঘর")
    page.get_by_label("তিন").check()
    task.type("x = 4")
    task.run("check")
    expect(page.locator(".ps-mark:visible")).to_have_text("১/২")
    page.locator("#sum").evaluate("heading => heading.scrollIntoView()")
    page.wait_for_timeout(1300)
    assert standings(page, host) == ["taskWrong", "taskDone"]
    page.locator("h2 + .ps-tasks a").click()
    expect(page.locator(".ps-quiz")).to_be_in_viewport()
    page.get_by_label("চার").check()
    expect(page.locator(".ps-mark:visible")).to_have_text("✓ ২/২")
    page.locator("#sum").evaluate("heading => heading.scrollIntoView()")
    page.wait_for_timeout(1300)
    open_page(page, host.url)
    page.locator(".ps-continue").get_by_text("প্রথম পাঠ › যোগ করুন").click()
    expect(page.locator("#sum")).to_be_in_viewport()


def test_loading_a_file_loses_neither_side(browser, page, host):
    open_page(page, f"{host.url}one/")[0].type("old_phone = 1")
    page.get_by_label("চার").check()
    work = saved_work(page, host)
    with browser.new_context() as context:
        other = context.new_page()
        open_page(other, f"{host.url}one/")[0].type("new_phone = 1")
        other.get_by_label("তিন").check()
        before = saved_work(other, host)
        theirs = json.loads(work)
        for contents, phrase in [
            (work[:-20], say("workDamaged", "page")),
            (work.replace(b'"code"', b'"kode"'), say("workDamaged", "page")),
            (b"a,b\n1,2\n", say("notWork", "page")),
            (json.dumps(theirs | {"format": 2}).encode(), say("workTooNew", "page")),
            (
                json.dumps(theirs | {"course": "<i>", "records": []}).encode(),
                say("workOfOtherCourse", "page", name="<i>"),
            ),
        ]:
            load(other, contents).to_have_text(phrase)
        assert saved_work(other, host) == before
        for _ in range(2):
            load(other, b"\xef\xbb\xbf" + work).to_contain_text(say("workLoaded", "page"))
        assert standings(other, host)[0] == "taskDone"
        (task,) = open_page(other, f"{host.url}one/")
        expect(task.root.locator(".ps-code")).to_have_text("new_phone = 1")
        expect(task.root.locator(".ps-drafts")).to_have_count(0)
        task.press("undoReset")
        expect(task.root.locator(".ps-code")).to_have_text("old_phone = 1")


def test_rewording_and_renaming_lose_no_work(page, serve, course):
    with serve(course.write(FILES).build()) as host:
        open_page(page, f"{host.url}one/")[0].type("mine = 1")
        for label in ("চার", "পড়েছি"):
            page.get_by_label(label).check()
        assert "1 page" in course.run("pathshala", "pin")
        assert "0 pages" in course.run("pathshala", "pin")
        text = (course.folder / "site/one.md").read_text("utf-8")
        text = text.replace("দুই আর দুই", "২ + ২").replace("পড়েছি", "সব পড়েছি")
        course.write({"site/one.md": text.replace("a/add.py", "b/add.py\nwas: a/add.py")})
        (course.folder / "blocks/a").rename(course.folder / "blocks/b")
        course.build()
        (task,) = open_page(page, f"{host.url}one/")
        expect(task.root.locator(".ps-code")).to_have_text("mine = 1")
        for label in ("চার", "সব পড়েছি"):
            expect(page.get_by_label(label)).to_be_checked()


def test_the_site_can_be_installed(context, page, host):
    open_page(page, f"{host.url}one/")
    found = context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert (found["errors"], manifest["startUrl"], manifest["scope"]) == ([], host.url, host.url)
    widths = "async (src) => { const i = new Image; i.src = src; await i.decode(); return i.width }"
    assert {page.evaluate(widths, icon["url"]) for icon in manifest["icons"]} == {192, 512}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("minutes: 12", "minutes: soon", "one.md: `minutes` is a whole number"),
        ("[index.md]", "[zero.md]", "one.md: `builds_on` names zero.md"),
        ("a/add.py", "a/add.py\nwas: a/add.py", "one.md:23: `was: a/add.py` would take"),
    ],
)
def test_an_authors_slip_is_named(course, lab_site, old, new, cause):
    course.write(FILES | {"site/one.md": LESSON.replace(old, new), "blocks/a/add.out": ""})
    assert cause in course.run("mkdocs", "build", ok=False)
