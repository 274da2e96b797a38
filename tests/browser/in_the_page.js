// The tests' hands and eyes inside the page, which saves a round trip for every tap.
window.player = (() => {
  let realNow = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => realNow() + skipped;

  const find = (selector) => document.querySelector(selector);
  const moment = () => find("#screen").dataset.moment;
  const stage = () => find("main").className;
  const named = (element) => `${element.tagName}.${element.getAttribute("class")}`;

  /** Skip the moment in which a second tap is ignored, instead of sleeping through it. */
  function hesitate() {
    skipped += 1000;
    for (const animation of document.getAnimations()) animation.finish();
  }

  // Suspense is skipped as a key would skip it, unless a test wants to watch.
  new MutationObserver(() => {
    if (find(".held") && !window.watchesTheShow)
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift", bubbles: true }));
  }).observe(document, { subtree: true, attributeFilter: ["class"] });

  function freeze() {
    const stoppedAt = realNow();
    realNow = () => stoppedAt;
    hesitate();
  }

  function layoutFaults() {
    const root = document.documentElement;
    const main = find(":not(.behind) > main");
    const faults = [];
    if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
    if (!main.matches(".sheet, .help") && root.scrollHeight > innerHeight) {
      faults.push(`scrolls by ${root.scrollHeight - innerHeight}`);
    }
    for (const element of main.querySelectorAll("button, a, p, h1, h2, label, li > small, .card")) {
      const box = element.getBoundingClientRect();
      if (box.width <= 1 || !element.checkVisibility()) continue;
      if (box.left < -1 || box.right > innerWidth + 1) faults.push(`${named(element)} is outside`);
      const isCutOnPurpose =
        getComputedStyle(element).textOverflow === "ellipsis" && !element.matches(".heading p");
      if (element.scrollWidth > element.clientWidth + 1 && !isCutOnPurpose) {
        faults.push(`${named(element)} is clipped: ${element.textContent}`);
      }
      if (element.matches("button.call, .controls .button") && element.offsetHeight < 56) {
        faults.push(`${named(element)} is short`);
      }
    }
    const table = main.querySelector(".table")?.getBoundingClientRect();
    for (const element of main.querySelectorAll(".table :is(.card, .dot):not(.scrolling *)")) {
      const box = element.getBoundingClientRect();
      if (box.width && (box.top < table.top - 4 || box.bottom > table.bottom + 4)) {
        faults.push(`${named(element)} spills out of the table`);
      }
    }
    return [...new Set(faults)];
  }

  /** What a player in a hurry would tap. */
  function nextButton() {
    const odds = (button) => parseInt(button.querySelector("span")?.textContent.slice(1) ?? "0");
    const calls = [...document.querySelectorAll(".game:not(:has(.sealed)) button.call")];
    const hasHadEnough = parseInt(find(".crashes b")?.textContent) >= 3;
    return (
      find(".drawer [name=sure]") ??
      find(".game .corner .chip:not([name=unseal])") ??
      (hasHadEnough ? find("[value=stop]") : null) ??
      calls.sort((a, b) => odds(b) - odds(a))[0] ??
      find(".game:not(:has(.sealed)) :is(button.seat:not(.now), .primary)")
    );
  }

  const nextMoment = (from) =>
    new Promise((done, fail) => {
      const watcher = new MutationObserver(() => moment() !== from && done(watcher.disconnect()));
      watcher.observe(find("#app"), { childList: true });
      setTimeout(() => fail(new Error(`Stuck at ${from}: ${find("#screen").innerText}`)), 30000);
    });

  async function step() {
    hesitate();
    const button = nextButton();
    if (!button) return false;
    const { x, y, width, height } = button.getBoundingClientRect();
    const faults = layoutFaults();
    if (!button.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
      faults.push(`${named(button)} is covered`);
    }
    if (faults.length) throw new Error(`${faults} on: ${find("#screen").innerText}`);
    const arrived = nextMoment(moment());
    button.click();
    await arrived;
    return true;
  }

  async function stepOrWait() {
    if (!(await step())) await nextMoment(moment());
  }

  async function playStage() {
    for (const now = stage(); stage() === now;) await stepOrWait();
  }

  return { hesitate, freeze, layoutFaults, step, stepOrWait, playStage };
})();
