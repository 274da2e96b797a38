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
    const pieces = piecesOf(main.closest(".big-screen") ?? main);
    faults.push(...pieces.filter((piece) => piece.isCut).map(({ name }) => `${name} is cut off`));
    // On a page that scrolls, a footer lies over whatever passes under it.
    if (!main.matches(".sheet, .help")) faults.push(...overlaps(pieces));
    if (main.matches("#screen > .big-screen > *") && innerWidth >= 700)
      faults.push(...cropped(pieces));
    return [...new Set(faults)];
  }

  /** Everything that has to be seen: each line of text, card, button and QR code. */
  function piecesOf(screen) {
    const pieces = [...screen.querySelectorAll(".card, .qr, button, .clock")].map((element) =>
      piece(element, named(element), element.getBoundingClientRect()),
    );
    const [texts, range] = [document.createTreeWalker(screen, NodeFilter.SHOW_TEXT), new Range()];
    for (let text; (text = texts.nextNode());) {
      if (!text.data.trim() || text.parentElement.closest("svg, select")) continue;
      range.selectNode(text);
      for (const { x, y, width, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const letters = new DOMRect(x, y + 0.2 * height, width, 0.6 * height);
        pieces.push(piece(text.parentElement, `"${text.data.trim().slice(0, 30)}"`, letters));
      }
    }
    const isShown = ({ element }) => element.checkVisibility({ visibilityProperty: true });
    return pieces.filter(
      (it) => isShown(it) && (it.isCut || (it.box.width > 1 && it.box.height > 1)),
    );
  }

  /** `box` becomes the part that its ancestors leave visible. */
  function piece(element, name, box) {
    let [isCut, isOnPurpose] = [false, false];
    for (let parent = element; parent.id !== "screen"; parent = parent.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp, clipPath } =
        getComputedStyle(parent);
      // These words are only for screen readers.
      if (clipPath === "inset(50%)" || parent.matches(".seat > i"))
        return { element, name, box: new DOMRect() };
      if (overflowX === "visible" && overflowY === "visible") continue;
      const seen = common(box, parent.getBoundingClientRect());
      // What scrolls can still be read, and a long name may end in an ellipsis.
      isOnPurpose ||= overflowY === "auto" || (textOverflow === "ellipsis" && seen.height > 0);
      isOnPurpose ||= webkitLineClamp !== "none" && Boolean(element.closest("[translate=no]"));
      isCut ||= !isOnPurpose && (seen.width < box.width - 2 || seen.height < box.height - 2);
      box = seen;
    }
    return { element, name, box, isCut };
  }

  function common(one, other) {
    const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
    const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  function overlaps(pieces) {
    const isWithin = (inner, outer) => outer.element.contains(inner.element);
    const isTilted = ({ element }) => getComputedStyle(element).rotate !== "none";
    // A row that sticks to the edge of a list lies over the rows that scroll under it.
    const floats = ({ element }) => {
      const row = element.closest("li, tr");
      return Boolean(row) && getComputedStyle(row).position === "sticky";
    };
    // A hint lies over the verdict until it is closed.
    const hidesVerdict = (one, other) =>
      one.element.closest(".verdict") && other.element.closest(".hint");
    return pieces.flatMap((one, at) =>
      pieces
        .slice(at + 1)
        .filter((other) => {
          const { width, height } = common(one.box, other.box);
          return Math.min(width, height) > 2;
        })
        .filter((other) => !isWithin(one, other) && !isWithin(other, one))
        .filter((other) => !isTilted(one) && !isTilted(other))
        .filter((other) => floats(one) === floats(other) && !hidesVerdict(one, other))
        .map((other) => `${one.name} overlaps ${other.name}`),
    );
  }

  /** Televisions crop up to 5% of each edge. */
  function cropped(pieces) {
    const [x, y] = [0.05 * innerWidth - 1, 0.05 * innerHeight - 1];
    const isSafe = ({ box }) =>
      box.left >= x && box.top >= y && box.right <= innerWidth - x && box.bottom <= innerHeight - y;
    return pieces.filter((it) => !isSafe(it)).map(({ name }) => `${name} may be cropped`);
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
      watcher.observe(find("#app"), {
        childList: true,
        subtree: true,
        attributeFilter: ["data-moment"],
      });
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
