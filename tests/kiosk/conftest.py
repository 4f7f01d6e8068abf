import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("needs chromium: run tools/test --full")
    with sync_playwright() as playwright:
        flags = ["--no-proxy-server", "--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


@pytest.fixture
def visit(browser):
    """Opens a page, and fails the test if its console ever has an error."""
    errors, contexts = [], []

    def open_page(url, size=(800, 480), heard=None):
        contexts.append(
            browser.new_context(
                viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce"
            )
        )
        page = contexts[-1].new_page()
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("pageerror", lambda error: errors.append(error.stack))
        if heard is not None:
            page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
        page.goto(url)
        return page

    yield open_page
    seen = list(errors)
    for context in contexts:
        context.close()
    assert seen == []
