// Shows what the pointer is on in a plot at once, where a browser would wait a second.

const tip = Object.assign(document.createElement("div"), { className: "tip", role: "tooltip", hidden: true });
document.body.append(tip);

for (const title of document.querySelectorAll(".plot title")) {
  title.parentElement?.setAttribute("aria-label", title.textContent ?? "");
  title.remove();
}

addEventListener("pointermove", ({ target, clientX, clientY }) => {
  const text = target instanceof Element && target.closest(".plot [aria-label]")?.getAttribute("aria-label");
  tip.hidden = !text;
  if (!text) return;
  tip.textContent = text;
  tip.style.left = `${Math.max(0, Math.min(clientX + 14, innerWidth - tip.offsetWidth - 20))}px`;
  tip.style.top = `${Math.min(clientY + 16, innerHeight - tip.offsetHeight)}px`;
});

export {};
