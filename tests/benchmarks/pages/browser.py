"""A first visit to the home page, in Chromium."""

import os
import shutil
import statistics

from playwright.sync_api import sync_playwright

# From the key's own timestamp to the start of the next frame, and whether the board has changed by then.
_WATCH_KEYS = """() => {
    window.presses = [];
    addEventListener("keydown", (event) => {
        const before = document.querySelector("main").textContent;
        requestAnimationFrame(() => presses.push({
            ms: performance.now() - event.timeStamp, drawn: document.querySelector("main").textContent !== before,
        }));
    }, true);
}"""
_TRANSFERS = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .map((entry) => entry.transferSize)"""


def first_visit(url):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        page = browser.new_page()
        page.goto(url, wait_until="networkidle")
        transfers = page.evaluate(_TRANSFERS)
        page.evaluate(_WATCH_KEYS)
        for key in [*"crane", *["Backspace"] * 5] * 5:
            page.keyboard.press(key)
            page.wait_for_timeout(50)
        presses = page.evaluate("presses")
        browser.close()
    return (
        f"First visit: {sum(transfers) / 1000:.1f} KB in {len(transfers)} requests. "
        f"{sum(press['drawn'] for press in presses)} of {len(presses)} keys were drawn on the next frame, "
        f"a median {statistics.median(press['ms'] for press in presses):.1f} ms after the press."
    )
