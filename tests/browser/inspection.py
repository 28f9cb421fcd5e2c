"""axe-core, run on a page in both themes."""

from tests.support.servers import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
COUNT_FETCHES = """{
    const plain = fetch;
    window.fetching = 0;
    window.fetch = async (...args) => {
        fetching++;
        try {
            const response = await plain(...args);
            await response.clone().arrayBuffer();
            return response;
        } finally {
            fetching--;
        }
    };
}"""
SETTLE = """async () => {
    for (let quiet = 0; quiet < 3; quiet = fetching ? 0 : quiet + 1) await new Promise(requestAnimationFrame);
}"""
# Only colours differ between the themes, so the second needs only the rules about them.
INSPECT = """async () => {
    const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
    for (const [theme, runOnly] of [["light"], ["dark", ["color-contrast", "link-in-text-block"]]]) {
        document.documentElement.dataset.theme = theme;
        const options = { ...(runOnly && { runOnly }), resultTypes: ["violations"], preload: false };
        for (const { id, nodes } of (await axe.run(options)).violations) {
            faults.push(...nodes.map((node) => `${theme} ${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`));
        }
    }
    return faults;
}"""


def equip(person):
    """From their next page on."""
    person.page.add_init_script(COUNT_FETCHES)
    person.page.add_init_script(path=AXE)
    return person


def faults(person):
    person.page.evaluate(SETTLE)
    return person.page.evaluate(INSPECT)
