"""The editor's help, which needs no Python."""

from pathshala.browser.driver import open_page
from playwright.sync_api import expect


def test_completion_and_signature(page, host, blocks):
    block = blocks[0]
    block.type("import numpy as np\nmarks = np.array([1, 2])\n")
    page.keyboard.type("np.linsp")
    expect(page.get_by_role("option").first).to_have_text("linspace")
    page.wait_for_timeout(150)  # CodeMirror ignores keys just after its list opens.
    page.keyboard.press("Tab")
    page.keyboard.type("(")
    expect(page.get_by_role("tooltip")).to_contain_text("linspace(start, stop, num=50")
    page.keyboard.type("marks.cums")
    expect(page.get_by_role("option").first).to_have_text("cumsum")
    page.keyboard.type("um())\nmar")
    expect(page.get_by_role("option").first).to_have_text("marks")
    page.keyboard.type("ks\n1")
    lines = block.root.locator(".cm-line").all_inner_texts()
    assert lines[2:] == ["np.linspace(marks.cumsum())", "marks", "1"]
    assert host.packs() == []


def test_escape_closes_the_list_before_it_leaves(page, blocks):
    blocks[0].type("")
    page.keyboard.type("pri")
    expect(page.get_by_role("listbox")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("listbox")).to_be_hidden()
    expect(blocks[0].root.get_by_role("textbox")).to_be_focused()
    page.keyboard.press("Escape")
    expect(blocks[0].root.locator("[data-action=edit]")).to_be_focused()


def test_row_of_keys_is_for_touch_screens(browser, host, blocks):
    blocks[0].type("x")
    expect(blocks[0].root.locator(".ps-key-row")).to_be_hidden()
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone) as context:
        block = open_page(context.new_page(), host.url)[0]
        block.type("f")
        for face in '("":)⇥':
            block.root.locator(".ps-key-row").get_by_text(face, exact=True).tap()
        assert block.root.locator(".cm-line").all_text_contents() == ['    f("":)']
        expect(block.root.get_by_role("textbox")).to_be_focused()
