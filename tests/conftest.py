import pytest
from playwright.sync_api import sync_playwright

from pathshala.chromium import launch_options


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options(playwright))


@pytest.fixture
def context(browser):
    with browser.new_context() as context:
        yield context


@pytest.fixture
def page(context):
    return context.new_page()
