import { el, reducedMotion } from "./dom.js";

const between = (low, high) => low + Math.random() * (high - low);

/** A shower of little tiles. */
export async function confetti() {
  if (reducedMotion()) return;
  const pieces = Array.from({ length: 60 }, () => el("i"));
  const layer = el("div", { class: "confetti", "aria-hidden": "true" }, pieces);
  document.body.append(layer);
  const falls = pieces.map((piece) => {
    piece.style.left = `${between(0, 100)}%`;
    const landing = { translate: `${between(-15, 15)}vw 105vh`, rotate: `${between(-720, 720)}deg` };
    return piece.animate(landing, { duration: between(1400, 2600), delay: between(0, 500), easing: "ease-in" });
  });
  await Promise.allSettled(falls.map((fall) => fall.finished));
  layer.remove();
}
