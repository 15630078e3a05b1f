// Shows what the pointer is on in a plot at once, where a browser would wait a second.

const tip = Object.assign(document.createElement("div"), { className: "tip", role: "tooltip", hidden: true });
document.body.append(tip);

for (const title of document.querySelectorAll(".plot title")) {
  title.parentElement?.setAttribute("aria-label", title.textContent ?? "");
  title.remove();
}

/**
 * A strip of like cells tells of the one cell under the pointer.
 * @param {Element} shape
 * @param {number} x
 */
function textFor(shape, x) {
  const { first, last, rest } = /** @type {SVGElement} */ (shape).dataset;
  const { left, width } = shape.getBoundingClientRect();
  const offset = Math.floor(((x - left) / width) * (Number(last) - Number(first) + 1));
  const cell = document.getElementById("cell-names")?.children[Math.min(Number(first) + Math.max(offset, 0), Number(last))];
  return cell ? `${cell.textContent}${rest}` : shape.getAttribute("aria-label");
}

addEventListener("pointermove", ({ target, clientX, clientY }) => {
  const shape = target instanceof Element && target.closest(".plot [aria-label]");
  tip.hidden = !shape;
  if (!shape) return;
  tip.textContent = textFor(shape, clientX);
  tip.style.left = `${Math.max(0, Math.min(clientX + 14, innerWidth - tip.offsetWidth - 20))}px`;
  tip.style.top = `${Math.min(clientY + 16, innerHeight - tip.offsetHeight)}px`;
});

export {};
