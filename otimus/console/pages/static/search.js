// A search's words stay out of the address, so the history entry keeps them for Back.

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.target?.id === "found") history.replaceState({ search: Object.fromEntries(detail.formData) }, "");
});

addEventListener("pageshow", ({ persisted }) => {
  const form = document.querySelector("form#search");
  const values = history.state?.search;
  if (persisted || !form || !values) return;
  for (const field of form.elements) if (field.name in values) field.value = values[field.name];
  htmx.ajax("POST", form.getAttribute("hx-post"), { source: form, target: "#found", values });
});
