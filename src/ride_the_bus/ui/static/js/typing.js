// Protects what someone is typing from the screens that arrive meanwhile.
import { forgetDraft, keepDraft } from "./draft.js";
import { focusOn } from "./focus.js";
import { current, inFront } from "./page.js";

/** The field that has been entered or typed in since its form was last sent. @type {HTMLInputElement | undefined} */
let field;
/** The text that this field had before. */
let before = "";
/** The floating form that is left when a screen is replaced while someone types. @type {HTMLElement | undefined} */
let unfinished;

/** @param {unknown} element @returns {element is HTMLInputElement} */
const isText = (element) => element instanceof HTMLInputElement && element.type === "text";

/** @param {Element} within */
const isEdited = (within) =>
  [...within.querySelectorAll("input")].some(
    (input) => isText(input) && input.value !== input.defaultValue,
  );

for (const type of ["focusin", "beforeinput"]) {
  addEventListener(type, ({ target }) => {
    if (isText(target) && target !== field) [field, before] = [target, target.value];
  });
}

addEventListener("input", ({ target }) => isText(target) && keepDraft(target));

addEventListener("click", ({ target }) => {
  const isElsewhere = target instanceof Node && !unfinished?.contains(target);
  if (unfinished && isElsewhere && !isEdited(unfinished)) dropUnfinished();
});

/** The form in which someone is typing. */
export function formInUse() {
  const { activeElement } = document;
  const isInUse = field === activeElement || field?.form?.contains(activeElement);
  return (isInUse && field?.form) || undefined;
}

export const hasUnsentText = () => Boolean(formInUse()) || isEdited(document.body);

/** The field under the cursor, if its text has changed since it was last sent. */
export const fieldInUse = () => (field && field.value !== before ? field : undefined);

/** @param {HTMLFormElement} form */
export function finishTyping(form) {
  if (field?.form === form) field = undefined;
}

/** A form's fields. A name that is still being typed is sent as it was before. @param {HTMLFormElement} form @param {HTMLElement | null} button */
export function fieldsOf(form, button) {
  const fields = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  if (field?.form === form && field === document.activeElement) fields.set(field.name, before);
  if (form.querySelector("[data-utc-offset]"))
    fields.set("offset", String(-new Date().getTimezoneOffset()));
  if (button instanceof HTMLButtonElement && button.name) fields.set(button.name, button.value);
  return fields;
}

/**
 * A form has been answered. Its fields take the values that came back, but for any that have
 * been changed since.
 * @param {HTMLFormElement} form @param {URLSearchParams} [sent] Left out to keep them all.
 */
export function takeAnswer(form, sent) {
  if (unfinished?.contains(form)) {
    if (!formInUse() && !document.querySelector(".alert")) dropUnfinished();
    return;
  }
  if (!sent) return;
  const changed = [.../** @type {Iterable<HTMLInputElement>} */ (form.elements)]
    .filter((control) => isChanged(control, sent.get(control.name)))
    .map((control) => ({ control, value: control.value, checked: control.checked }));
  const caret = field && field.value.length - (field.selectionEnd ?? 0);
  form.reset();
  for (const { control, value, checked } of changed) {
    // A field that the answer has emptied keeps only the letters that came after.
    const taken = (isText(control) && !control.value && sent.get(control.name)) || "";
    control.value = value.startsWith(taken) ? value.slice(taken.length) : value;
    control.checked = checked;
  }
  if (field?.form === form && field === document.activeElement)
    field.selectionStart = field.selectionEnd = Math.max(0, field.value.length - (caret ?? 0));
}

/**
 * A browser leaves a choice as the player set it, whatever the screen says. Once nothing is on its
 * way, the screen is the truth: the choice may have been refused or lost, or changed by someone else.
 */
export function followChoices() {
  for (const choice of document.querySelectorAll("[data-updates] input, [data-updates] select")) {
    if (choice instanceof HTMLInputElement) choice.checked = choice.defaultChecked;
    if (!(choice instanceof HTMLSelectElement)) continue;
    const saved = Math.max(
      0,
      [...choice.options].findIndex((option) => option.defaultSelected),
    );
    if (choice.selectedIndex !== saved) choice.selectedIndex = saved;
  }
}

/** @param {HTMLInputElement} control Or a select. @param {string | null} sent */
function isChanged({ type, value, checked }, sent) {
  if (type === "radio" || type === "checkbox") return checked !== (value === sent);
  return (type === "text" || type === "select-one") && sent !== null && value !== sent;
}

/**
 * Strip a screen down to the form in use, which then floats over the next screen. The form is not
 * moved, as that would close a phone's keyboard and break off an input method's word.
 * @param {HTMLElement} screen @param {HTMLFormElement} form
 */
export function keepUnfinished(screen, form) {
  for (let kept = /** @type {HTMLElement} */ (form); kept !== screen;) {
    const parent = /** @type {HTMLElement} */ (kept.parentElement);
    for (const other of [...parent.children]) {
      if (other.matches("summary")) other.toggleAttribute("hidden", true);
      else if (other !== kept) other.remove();
    }
    for (const name of ["id", "class"]) parent.removeAttribute(name);
    if (!parent.matches("details")) parent.setAttribute("role", "none");
    kept = parent;
  }
  screen.id = "unfinished";
  screen.setAttribute("role", "dialog");
  screen.setAttribute("aria-label", screen.dataset.title ?? "");
  screen.append(closeButton(screen.dataset.closeLabel ?? ""));
  unfinished = screen;
}

/** @param {string} label */
function closeButton(label) {
  const button = Object.assign(document.createElement("button"), { className: "chip" });
  button.textContent = label;
  // The field keeps the focus, as losing it would save half a name.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", giveUpUnfinished);
  return button;
}

/** Close the floating form, and forget its text. @returns {boolean} Whether there was one. */
export function giveUpUnfinished() {
  if (unfinished) forgetDraft();
  return dropUnfinished();
}

/** @returns {boolean} Whether there was such a form. */
export function dropUnfinished() {
  const dropped = unfinished;
  if (!dropped) return false;
  unfinished = undefined;
  if (field && dropped.contains(field)) field = undefined;
  const hadFocus = dropped.contains(document.activeElement);
  discard(dropped);
  if (hadFocus) focusOn(inFront(current(), "h1"));
  return true;
}

/** Remove an element. Chrome would send "change" for a field in it, which would save it. @param {Element} element */
export function discard(element) {
  element.addEventListener("change", (event) => event.stopPropagation(), true);
  element.remove();
}
