// A form, such as a lobby's options.

import { element, make } from "./dom.js";

/** @import {Field, Screen} from "./types" */

const form = /** @type {HTMLFormElement} */ (element("form"));
let shown = "null";

/** @param {(id: string, answers: string) => unknown} onSend */
export function listenToForm(onSend) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const answers = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    onSend(form.dataset.id ?? "", String(new URLSearchParams(answers)));
  });
}

/**
 * The same form is left alone, so that a refusal keeps what was filled in.
 * @param {Screen} screen
 */
export function showForm({ form: wanted }) {
  if (shown === JSON.stringify(wanted)) return;
  shown = JSON.stringify(wanted);
  form.dataset.id = wanted?.id ?? "";
  const send = Object.assign(make("button", wanted?.send ?? ""), { className: "go" });
  form.replaceChildren(...(wanted ? [...wanted.fields.map(field), send] : []));
}

/** @param {Field} given */
function field(given) {
  const { name, label } = given;
  if (!("choices" in given)) {
    const input = Object.assign(make("input"), { name, value: given.value, maxLength: given.longest });
    return make("label", make("strong", label), input, make("small", given.note));
  }
  if (given.takesAny) {
    const boxes = given.choices.map(({ label, value, chosen }) =>
      make("label", Object.assign(make("input"), { type: "checkbox", name, value, checked: chosen }), label),
    );
    return make("fieldset", make("legend", make("strong", label)), ...boxes);
  }
  const options = given.choices.map(({ label, value, chosen }) => new Option(label, value, chosen, chosen));
  return make("label", make("strong", label), Object.assign(make("select", ...options), { name }));
}
