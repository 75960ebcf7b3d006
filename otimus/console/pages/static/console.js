// What every page does beyond htmx: the drawer, errors, regions that refresh themselves, and fields that follow others.

const drawer = document.getElementById("drawer");
const toast = document.getElementById("toast");
const on = (name, listener) => document.addEventListener(name, listener);

function say(text) {
  toast.textContent = text;
  toast.togglePopover(false); // shown anew, it lies above an open drawer
  toast.togglePopover(true);
  clearTimeout(say.timer);
  say.timer = setTimeout(() => toast.togglePopover(false), 7000);
}

function openDrawer(address, values = {}) {
  htmx.ajax("GET", `${address}?${new URLSearchParams(values)}`, { source: drawer, target: drawer });
}

on("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRF-Token"] = document.querySelector("meta[name=csrf]").content;
});
on("htmx:sendError", () => say("Sem conexão com o servidor. O que está na tela pode estar desatualizado."));

on("htmx:beforeSwap", ({ detail }) => {
  const { xhr, target } = detail;
  const type = xhr.getResponseHeader("Content-Type") ?? "";
  if (xhr.status === 422 && type.startsWith("text/html")) {
    Object.assign(detail, { shouldSwap: true, isError: false }); // the form again, with what is wrong
  } else if (detail.isError) {
    say(type.startsWith("text/plain") ? xhr.responseText : "O servidor não respondeu. Tente de novo em instantes.");
  } else if (target.matches("[data-live]")) {
    detail.shouldSwap &&= target.lastAnswer !== xhr.responseText; // keeps a selection, and a screen reader quiet
    target.lastAnswer = xhr.responseText;
    target.wasReading = target.scrollHeight - target.scrollTop - target.clientHeight > 40;
  }
});

on("htmx:afterSwap", ({ target }) => {
  if (target === drawer) {
    if (!drawer.open) drawer.showModal();
    drawer.hasTyping = Boolean(drawer.querySelector("form [role=alert]"));
    follow(drawer);
    const first = ["[aria-invalid]", "[name=override]", "#drawer-title"].map((each) => drawer.querySelector(each));
    first.find(Boolean).focus();
  }
  if (target.id === "times") markChosenTime(target.closest("form"));
});
on("htmx:afterSettle", ({ target }) => {
  if (target.matches("[data-follows-end]") && !target.wasReading) target.scrollTop = target.scrollHeight;
});
for (const each of document.querySelectorAll("[data-follows-end]")) {
  document.fonts.ready.then(() => (each.scrollTop = each.scrollHeight));
}

// The tab's title tells of whoever is waiting, also while the staff are in WTS.
const title = document.title;
function showWaiting() {
  const count = document.querySelector("#waiting .count");
  document.title = count ? `(${count.textContent}) ${count.matches(".urgent") ? "EMERGÊNCIA · " : ""}${title}` : title;
}
on("htmx:afterSettle", showWaiting);
showWaiting();

on("close-drawer", () => drawer.close());
drawer.addEventListener("close", () => drawer.open || drawer.replaceChildren());
// A stray click beside a form would lose what was typed.
drawer.addEventListener("mousedown", ({ target }) => target === drawer && !drawer.querySelector(":scope > form") && drawer.close());
drawer.addEventListener("input", () => (drawer.hasTyping = true));
on("keydown", (event) => {
  if (event.key !== "Escape" || !drawer.open || !drawer.hasTyping) return;
  event.preventDefault();
  if (confirm("Fechar e perder o que foi preenchido?")) drawer.close();
});

on("click", ({ target }) => {
  if (target.closest("[data-close]")) drawer.close();
  const chip = target.closest("[data-fills]");
  if (!chip) return;
  for (const [name, value] of Object.entries(JSON.parse(chip.dataset.fills))) chip.form.elements[name].value = value;
  if (chip.form.elements.override) chip.form.elements.override.checked = false;
  markChosenTime(chip.form);
  chip.form.dispatchEvent(new Event("rhythm"));
});

let typedAt = 0;
on("keydown", () => (typedAt = Date.now()));
on("change", ({ target }) => {
  const { form } = target;
  if (form?.matches("[data-sends-itself]")) {
    // A date changes at each digit, and a list at each arrow: give the keyboard time to finish.
    clearTimeout(form.timer);
    form.timer = setTimeout(() => form.checkValidity() && form.submit(), Date.now() - typedAt < 200 ? 1200 : 0);
  } else if (form && drawer.contains(form)) {
    follow(form);
    if (target.closest("[data-wish]")) changeWish(form, target.name);
    if (form.matches("[data-period]")) limitPeriod(form.elements);
    form.dispatchEvent(new Event("rhythm"));
  }
});

/** An override and a team of doctors were chosen for one time, and do not hold for another. */
function changeWish(form, name) {
  const { override, doctors } = form.elements;
  if (override && name !== "unit") override.checked = false;
  if (doctors) doctors.value = "";
  markChosenTime(form);
  if (name !== "start_time") form.dispatchEvent(new Event("wish"));
}

function limitPeriod({ first, last }) {
  const days = (last.valueAsNumber - first.valueAsNumber) / 86_400_000;
  last.setCustomValidity(days < 0 || days > 365 ? "O fim vem depois do início, em até um ano." : "");
}

/** Shows an option or a field only while one of the fields that it follows has one of its values. */
function follow(root) {
  for (const part of root.querySelectorAll("[data-follows]")) {
    const values = JSON.parse(part.dataset.for);
    const { elements } = part.closest("form");
    part.hidden = !part.dataset.follows.split(" ").some((name) => values.includes(valueOf(elements[name])));
    if (part.matches("option")) {
      part.disabled = part.hidden;
      if (part.hidden && part.selected) part.parentElement.value = "";
    }
    for (const control of part.querySelectorAll("input, select")) control.disabled = part.hidden;
  }
}

function valueOf(control) {
  return control.disabled || (control.type === "checkbox" && !control.checked) ? "" : control.value;
}

function markChosenTime(form) {
  for (const chip of form.querySelectorAll("[data-fills]")) {
    const fills = Object.entries(JSON.parse(chip.dataset.fills));
    chip.ariaPressed = fills.every(([name, value]) => form.elements[name].value === value);
  }
}
