// The adviser's keypad gets ready for the next card at once, without waiting for the answer.

/**
 * Once a card has been sent, it joins the cards that the next one is sent with.
 * @param {HTMLFormElement} form @param {URLSearchParams} sent
 */
export function readyKeypad(form, sent) {
  if (!form.hasAttribute("data-keypad")) return;
  const cards = /** @type {HTMLInputElement} */ (form.elements.namedItem("cards"));
  cards.value += `,${sent.get("rank")}${sent.get("suit")}`;
  form.reset();
}
