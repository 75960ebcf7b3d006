const composer = document.getElementById("composer");
const messages = document.getElementById("messages");

// The patient's words show at once, as they would on her phone.
composer.addEventListener("htmx:beforeSend", () => {
  const bubble = Object.assign(document.createElement("div"), { className: "bubble patient" });
  bubble.textContent = composer.elements.text.value;
  messages.querySelector(".openers")?.remove();
  messages.append(bubble);
  composer.reset();
});

for (const log of [messages, document.getElementById("trace")]) {
  new MutationObserver(() => (log.scrollTop = log.scrollHeight)).observe(log, { childList: true });
}

messages.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-says]")) return;
  composer.elements.text.value = target.textContent;
  composer.requestSubmit();
  composer.elements.text.focus();
});
