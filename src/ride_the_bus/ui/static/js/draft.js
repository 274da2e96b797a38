// The text that was typed last and has not been sent yet. It is kept in the browser's storage, so
// it outlives a refresh, Back or a closed tab, and goes back into its field when that is next shown.

const KEY = "ride-the-bus draft";

/**
 * @typedef {object} Draft
 * @property {string} field Which field it belongs to.
 * @property {string} saved What the screen had in that field. If that changes, the draft is stale.
 * @property {string} text
 */

/** Only a field that has just appeared is filled, as the draft may be another tab's. */
const seen = new WeakSet();

/** @param {HTMLInputElement} input */
const nameOf = (input) => `${input.form?.getAttribute("action")} ${input.id || input.name}`;

/** @returns {Draft | undefined} */
function read() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "");
  } catch {
    return undefined; // There is none, or the browser forbids storage.
  }
}

/** @param {Draft} [draft] */
function write(draft) {
  try {
    if (draft) localStorage.setItem(KEY, JSON.stringify(draft));
    else localStorage.removeItem(KEY);
  } catch {
    // Without storage, the text lasts as long as the page.
  }
}

/** @param {HTMLInputElement} input */
export const keepDraft = (input) =>
  write({ field: nameOf(input), saved: input.defaultValue, text: input.value });

export const forgetDraft = () => write();

/** @param {HTMLFormElement} form A form that has been answered. @param {URLSearchParams} sent */
export function settleDraft(form, sent) {
  const draft = read();
  const input = [...form.querySelectorAll("input")].find((it) => nameOf(it) === draft?.field);
  if (!input) return;
  if (sent.get(input.name) === draft?.text) forgetDraft();
  else keepDraft(input);
}

/** @param {HTMLElement} screen @returns {HTMLInputElement | undefined} The field that was filled. */
export function restoreDraft(screen) {
  const appeared = [...screen.querySelectorAll("input")].filter((input) => !seen.has(input));
  for (const input of appeared) seen.add(input);
  const draft = read();
  const input = appeared.find((it) => nameOf(it) === draft?.field);
  if (!input || !draft) return;
  if (input.defaultValue !== draft.saved || draft.text === draft.saved) return void forgetDraft();
  input.value = draft.text;
  return input;
}
