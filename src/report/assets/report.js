"use strict";

function stopButton(stop) {
  const button = make("button", `stop ${stop.role}`);
  const repeats = stop.count > 1 ? `, ${stop.count} times` : "";
  const place = stop.kind ? `${stop.when} (${stop.during}): ${stop.element} [${stop.kind}${repeats}]` : `${stop.when}: ${stop.element}`;
  button.append(make("span", "role", stop.role), make("span", "place", place));
  button.append(make("span", "", stop.what));
  if (stop.advice) button.append(make("span", "hint", `Try: ${stop.advice}`));
  button.disabled = stop.scene === undefined;
  if (button.disabled) button.append(make("span", "hint", "The report has no room for this moment; --vcd records it."));
  return button;
}

function listStops(player) {
  const buttons = board.stops.map(stopButton);
  const select = (position) => {
    buttons.forEach((button, i) => button.setAttribute("aria-current", i === position));
    player.goTo(board.stops[position]);
  };
  buttons.forEach((button, position) =>
    button.addEventListener("click", () => {
      select(position);
      byId("viewer").scrollIntoView({ behavior: "smooth" });
    }),
  );
  byId("stops").append(...buttons);
  byId("unlisted").hidden = board.unlistedFailures === 0;
  byId("unlisted").textContent = `And ${board.unlistedFailures} more; --format json lists them all.`;
  select(buttons.findIndex((button) => !button.disabled));
}

function paintKey() {
  const ramp = [0, 0.25, 0.5, 0.75, 1].map((value) => colourOf(Math.max(1, value * board.stepsPerOne)));
  byId("key-zero").style.background = colourOf(0);
  byId("key-ramp").style.background = `linear-gradient(to right, ${ramp})`;
}

const player = new Player(new Schematic());
paintKey();
wireControls(player);
byId("full-size").addEventListener("click", (event) => byId("schematic").classList.toggle("full-size", event.target.checked));
listStops(player);
