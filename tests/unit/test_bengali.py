"""The Bengali plugin's parsers, and what it makes of a small site."""

import json
import re
import unicodedata
from html import escape
from pathlib import Path

import material
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from pathshala.bengali import search, theme
from pathshala.bengali.glossary import Term, parse_glossary
from pathshala.bengali.markup import slugify
from pathshala.bengali.sections import Section, split_sections
from pathshala.bengali.strings import INTERFACE

quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)
words = st.text("কখভলমনাুিে্abc", min_size=1, max_size=6)
names = st.lists(st.lists(words, min_size=1, max_size=3).map(" ".join), min_size=1, max_size=3)


@pytest.mark.parametrize(
    ("heading", "slug"),
    [
        ("ভুল", "ভুল"),
        ("ভাল", "ভাল"),
        ("KDE-র ২টি ধাপ। কেন?", "kde-র-২টি-ধাপ-কেন"),
        ("নি\u09dfম", "নিয\u09bcম"),
        ("র\u200d্যাংক", "র্যাংক"),
    ],
)
def test_slug(heading, slug):
    assert slugify(heading, "-") == slug


@quick
@given(st.text(st.characters(min_codepoint=0x980, max_codepoint=0x9FF) | st.sampled_from("aB -?#")))
def test_a_slug_is_stable_whatever_the_unicode_spelling(heading):
    slug = slugify(heading, "-")
    assert slug == slugify(slug, "-") == slugify(unicodedata.normalize("NFD", heading), "-")
    assert not set(slug) & set(" ?#")


def test_glossary_entries():
    markdown = (
        "## A থেকে C\n\n### KDE (kernel density estimate) {#kde}\n\n**কেডিই**\n\nব্যাখ্যা।\n\n"
        "### no spelling\n\nশুধু **ব্যাখ্যা**।\n"
    )
    assert parse_glossary(markdown) == [Term(["KDE", "kernel density estimate"], ["কেডিই"], [])]


@quick
@given(st.lists(st.builds(Term, names, names, names), max_size=4), st.sampled_from(["\n", "\r\n"]))
def test_a_written_glossary_reads_back(terms, newline):
    markdown = "".join(
        f"### {', '.join(english)} {{#id}}\n\n**{', '.join(spellings)}** · {', '.join(glosses)}\n\n"
        for english, spellings, glosses in terms
    )
    assert parse_glossary(markdown.replace("\n", newline)) == terms


def test_sections():
    html = (
        '<h1 id="top">পাঠ<a class="headerlink">¶</a></h1><p>এক</p><p><b>KDE</b>-র &lt;</p>'
        '<h2 id="secret" data-search-exclude>গোপন</h2><p>কথা</p>'
        '<h2 id="next">পরের</h2><img data-search-exclude><script>x()</script><p>দুই</p>'
    )
    assert split_sections(html) == [
        Section("", "পাঠ", "এক KDE-র <"),
        Section("next", "পরের", "দুই", level=2),
    ]


def test_a_block_gives_the_names_in_its_code_but_not_its_solution():
    html = (
        '<p><strong>KDE</strong> <a href="b/">দেখুন</a></p><div class="ps-block" data-search-exclude>'
        '<div class="ps-code"><pre><span>stats</span>.gaussian_kde(x, "\\nab")</pre></div>'
        "<details data-helper><pre>load_orders()</pre></details>"
        "<details><pre>the_answer</pre></details></div>"
    )
    code = "stats.gaussian_kde load_orders"
    assert split_sections(html) == [Section("", "", "KDE দেখুন", 1, "KDE", code, ("b/",))]


nested = st.recursive(
    st.sampled_from(["HIDDEN", "<br>", "<span/>", '<h2 id="h">HIDDEN</h2>']),
    lambda inner: st.builds(
        "<{0}>{1}{2}</{0}>".format, st.sampled_from(["span", "div"]), inner, inner
    ),
    max_leaves=8,
)


@quick
@given(nested, st.text("ক<&>a", min_size=1))
def test_an_exclusion_ends_at_its_own_closing_tag(inside, after):
    html = f"<span data-search-exclude>{inside}</span>{escape(after)}"
    assert split_sections(html) == [Section("", "", after)]


def test_no_theme_string_falls_back_to_english():
    languages = Path(material.__file__).parent / "templates/partials/languages"
    english, bengali = (
        set(re.findall(r'"([\w.]+)":', (languages / name).read_text("utf-8")))
        for name in ("en.html", "bn.html")
    )
    settings_only = {"direction", "search.config.lang", "search.config.separator"}
    assert english - bengali - set(INTERFACE) <= settings_only


def build_site(folder, pages, *, plugins="[pathshala-bengali]", more=""):
    (folder / "docs").mkdir(exist_ok=True)
    for name, text in pages.items():
        (folder / "docs" / name).write_text(text, "utf-8")
    (folder / "mkdocs.yml").write_text(
        f"site_name: কোর্স\ntheme: material\nstrict: true\nplugins: {plugins}\n{more}\n"
        "markdown_extensions: [admonition, footnotes, pymdownx.details, toc: {permalink: true}]",
        "utf-8",
    )
    build(load_config(str(folder / "mkdocs.yml")))
    return folder / "site"


def indexed(site):
    index = json.loads((site / search.INDEX_URI).read_text("utf-8"))
    return {page["url"]: page["sections"][-1]["text"] for page in index["pages"]}


def test_one_line_leaves_no_english_and_no_other_host(tmp_path):
    lesson = "# পাঠ\n\n!!! note\n    এক[^১]\n\n??? tip\n    দুই\n\n[^১]: টীকা\n"
    site = build_site(tmp_path, {"index.md": lesson}, plugins="[search, pathshala-bengali]")
    for name in ("index.html", "404.html"):
        html = re.sub(r"(?s)<(script|style).*?</\1>", "", (site / name).read_text("utf-8"))
        shown = re.findall(r'>([^<]+)<| (?:title|alt|aria-label|placeholder)="([^"]*)"', html)
        assert not re.findall(r"(?<![&a-z])[A-Za-z]+", " ".join(map("".join, shown)))
        assert not re.search(r'(href|src)="(https?:)?//', html)
    assert not [*site.rglob("*.map"), *site.rglob("lunr*"), *site.rglob("search_index.json")]


def test_an_authors_title_and_address_are_kept(tmp_path):
    pages = {"index.md": '!!! note "NumPy"\n    এক\n'}
    site = build_site(tmp_path, pages, more="site_url: https://example.org/course/")
    assert ">NumPy<" in (site / "index.html").read_text("utf-8")
    assert "<loc>https://example.org/course/</loc>" in (site / "sitemap.xml").read_text("utf-8")


def test_a_script_that_cannot_be_patched_fails_only_the_site_that_needs_it(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(theme, "_SITEMAP_ENTRY", re.compile("(not) (there)"))
    instant = "theme: {name: material, features: [navigation.instant]}"
    build_site(tmp_path, {"index.md": "এক"}, more=f"{instant}\nsite_url: https://example.org/")
    with pytest.raises(Abort):
        build_site(tmp_path, {}, more=instant)
    assert "cannot patch this version of Material" in caplog.text


def test_a_named_glossary_must_exist(tmp_path):
    with pytest.raises(Abort):
        build_site(tmp_path, {"index.md": "এক"}, plugins="[pathshala-bengali: {glossary: no.md}]")


def test_a_page_can_stay_out_of_search(tmp_path):
    pages = {"index.md": "এক", "draft.md": "---\nsearch: {exclude: true}\n---\nদুই"}
    assert indexed(build_site(tmp_path, pages)) == {"": "এক"}


def test_a_rebuild_parses_only_what_changed(tmp_path, monkeypatch):
    build_site(tmp_path, {"index.md": "এক", "next.md": "দুই"})
    parsed = []
    monkeypatch.setattr(search, "split_sections", lambda h: parsed.append(h) or split_sections(h))
    assert indexed(build_site(tmp_path, {"next.md": "তিন"})) == {"": "এক", "next/": "তিন"}
    assert parsed == ["<p>তিন</p>"]
