// The editor's forms: rows that come and go, the first problem in view, and a warning before unsaved work is left.

const topic = document.getElementById("topic");
const sheet = document.getElementById("sheet");

if (topic) {
  let isUnsaved = "unsaved" in topic.dataset;
  let lastNumber = 10_000; // past those of the rows that came with the page

  topic.addEventListener("click", ({ target }) => {
    const list = target.closest(".listed");
    if (target.closest("[data-adds-row]")) {
      const row = list.querySelector("template").innerHTML.replaceAll(/(?<=\.|value=")NUMBER(?=[."])/g, ++lastNumber);
      list.querySelector("ul").insertAdjacentHTML("beforeend", row);
      list.querySelector("li:last-child :is(input:not([type=hidden]), select)").focus();
    } else if (target.closest("[data-removes-row]")) {
      target.closest("li").remove();
      list.querySelector("[data-adds-row]").focus();
      isUnsaved = true;
    } else if (target.closest("[data-leaves]")) {
      isUnsaved = false;
    }
  });
  topic.addEventListener("input", () => (isUnsaved = true));
  document.addEventListener("submit", () => (isUnsaved = false));
  addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());

  const faulty = topic.querySelector(".problem")?.closest(".field, li");
  faulty?.querySelector("input:not([type=hidden]), select, textarea, button")?.focus();
}

// A second click would save twice.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post" || !form.closest("main")) return;
  if (Date.now() - form.sentAt < 5000) event.preventDefault();
  else form.sentAt = Date.now();
});

// Choosing the same file again, after mending it, must count as a change.
sheet?.addEventListener("click", () => {
  sheet.value = "";
  document.getElementById("imported").replaceChildren();
});
sheet?.addEventListener("change", (event) => {
  if (!(sheet.files[0]?.size > sheet.dataset.largest)) return;
  event.stopPropagation();
  sheet.value = "";
  say("A planilha tem mais de 2 MB. Salve só as abas de procedimentos, convênios e profissionais.");
});
