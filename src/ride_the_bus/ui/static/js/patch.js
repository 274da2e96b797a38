// Changes elements in place, which keeps the focus, the scrolling and half-typed names.

/** Attributes that the player or a script sets. They are kept although a new screen lacks them. */
const OWN = ["open", "tabindex", "style", "data-facing", "data-face-down"];

/** Make `old` look like `next`. @param {Element} old @param {Element} next */
export function patch(old, next) {
  if (old.isEqualNode(next)) return;
  const seconds = next.getAttribute("data-seconds");
  const isCounting = seconds !== null && seconds === old.getAttribute("data-seconds");
  for (const { name } of [...old.attributes]) {
    if (!next.hasAttribute(name) && !OWN.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!isCounting) patchChildren(old, next);
}

/** @param {Element} old @param {Element} next */
function patchChildren(old, next) {
  const unmatched = [...old.childNodes];
  const children = [...next.childNodes].map((child) => {
    const wanted = kind(child);
    const at = unmatched.findIndex((candidate) => kind(candidate) === wanted);
    if (at < 0) return child;
    const [kept] = unmatched.splice(at, 1);
    if (kept instanceof Element) patch(kept, /** @type {Element} */ (child));
    else if (kept.nodeValue !== child.nodeValue) kept.nodeValue = child.nodeValue;
    return kept;
  });
  for (const gone of unmatched) gone.remove();
  // Moving an element drops its focus and restarts its animations. So where nodes are out of order,
  // we move text rather than elements, and never the element that has the focus.
  children.forEach((child, at) => {
    const staysPut = child.contains(document.activeElement);
    while (old.childNodes[at] !== child && (staysPut || old.childNodes[at] instanceof Text))
      old.childNodes[at].remove();
    if (old.childNodes[at] !== child) old.insertBefore(child, old.childNodes[at] ?? null);
  });
}

/**
 * An old node is reused for a new one of the same kind. The first class says what an element is,
 * except in a list, where it says what state the item is in. A drawing, such as a card, is only
 * reused for the very same drawing.
 * @param {Node} node
 */
function kind(node) {
  if (!(node instanceof Element)) return node.nodeName;
  if (node instanceof SVGSVGElement) return node.outerHTML;
  if (node.id) return `${node.nodeName}#${node.id}`;
  return node.matches("li") ? node.nodeName : `${node.nodeName}.${node.classList[0]}`;
}
