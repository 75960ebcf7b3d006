addEventListener("load", () => document.fonts.ready.then(() => print()));
