"""A player's phone, driven as a player would drive it."""

import re
from pathlib import Path

from playwright.sync_api import expect

IN_THE_PAGE = Path(__file__).with_name("in_the_page.js").read_text()
# axe wants all of a button's text in its name. These two kinds also show figures that are no part
# of their label. Their names hold the player's name or the day, which is what voice control needs.
AXE = (
    (Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js").read_text()
    + """;axe.configure({
      rules: [{id: "label-content-name-mismatch", selector: ":not(button.seat, [name=day])"}],
    });"""
)
AXE_FAULTS = """async () => {
  const rules = {"target-size": {enabled: true}};
  const found = await axe.run({resultTypes: ["violations"], rules});
  return found.violations.map((fault) => [fault.id, fault.nodes[0].html]);
}"""


def accessibility_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return page.evaluate(AXE_FAULTS)


class Phone:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_blocked_content)

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def open(self, path="/"):
        self.page.goto(self.site.address(path))
        self.site.wait_until_ready(self.page)
        return self

    def reload(self):
        self.page.reload()
        self.site.wait_until_ready(self.page)

    def another_tab(self):
        tab = Phone(self.page.context.new_page(), self.site)
        tab.page.goto(self.page.url)
        self.site.wait_until_ready(tab.page)
        return tab

    def button(self, name):
        either = self.page.get_by_role("button", name=name).or_(
            self.page.get_by_role("link", name=name)
        )
        return either.locator("visible=true").and_(self.page.locator(":not([inert] *)")).first

    def tap(self, name):
        button = self.button(name)
        button.wait_for()
        self.page.evaluate("player.hesitate()")
        button.click()

    def move(self, name):
        """Tap, and wait for the screen that the tap leads to."""
        self.button(name).wait_for()
        before = self.moment
        self.tap(name)
        self.wait_to_leave(before)

    def deal(self, game="Party", players=3):
        self.page.get_by_role("radio", name=game).check()
        if game == "Family":
            self.page.get_by_role("radio", name="In person" if players else "computer").check()
        if players:
            self.page.get_by_role("radio", name=str(players), exact=True).check()
        self.move("Deal")
        return self

    def choose_game(self, game, door="Change"):
        """In a lobby."""
        self.move(door)
        self.move(re.compile(f"^{game}"))

    def menu(self, item):
        self.move("Menu")
        self.move(item)

    def edit(self, name, action):
        row = self.page.locator(":not(.behind) > main .people li", has_text=name).first
        if row.locator("details").get_attribute("open") is None:
            row.locator("summary").click()
        self.page.evaluate("player.hesitate()")
        row.get_by_role("button", name=action).click()
        if action in ("Remove", "Leave the room"):
            self.confirm()

    def confirm(self):
        self.page.locator("[name=sure]").wait_for()
        before = self.moment
        self.page.evaluate("player.hesitate()")
        self.page.locator("[name=sure]").click()
        self.wait_to_leave(before)

    @property
    def moment(self):
        return self.page.locator("#screen").get_attribute("data-moment")

    def wait_to_leave(self, moment):
        expect(self.page.locator("#screen")).not_to_have_attribute("data-moment", moment)

    @property
    def stage(self):
        classes = self.page.locator("main").last.get_attribute("class")
        return classes.removeprefix("game stage-").split()[0]

    @property
    def table(self):
        """All that a player can see of the game, but for a hint, which comes and goes."""
        seen = self.page.locator("main").last.aria_snapshot()
        return re.sub(r"\n  - group:\n    - text: ×\n.*", "", seen)

    @property
    def cards(self):
        return self.page.locator(".table .card[aria-label]")

    def is_asked(self, name):
        """Whether this phone offers that player's first call."""
        turn = self.page.locator("main", has=self.page.locator("h1", has_text=name))
        return turn.locator("[name=move][value=red]").is_visible()

    def sees(self, text):
        expect(self.page.locator("#screen")).to_contain_text(text)

    def step(self):
        """Make the next move, if this phone has one."""
        return self.page.evaluate("player.step()")

    def play_until(self, stage, after_each=None):
        """Play on, checking the layout of every screen on the way."""
        while self.stage != stage:
            assert self.stage != "results", f"The game ended without reaching {stage}."
            self.page.evaluate(
                "player.playStage()" if after_each is None else "player.stepOrWait()"
            )
            if after_each:
                after_each()
