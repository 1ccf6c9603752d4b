// The pictures of a question. Each view has an element of its own, so an old picture never stands in for a new one.

import { h, language, say } from "./kit.js";
import { load } from "./pictures.js";

function figureOf({ pictures, labels }, name, pick, zoom, signal) {
  const images = labels.map((label) => h("img", { alt: label[language], draggable: false }));
  const thumbnails = labels.map((label, place) =>
    h("button", { tabindex: -1, title: label[language], onclick: () => pick(place) }, h("img", { alt: "" })));
  const title = name ? say("build", name) : say("the_build");
  const element = h("figure", { "data-side": name.toLowerCase() },
    h("div.picture", { onclick: zoom, title: say("zoom") }, h("span.waiting", null, say("loading")), images, name && h("b.badge", null, title)),
    labels.length > 1 && h("div.thumbnails", null, thumbnails));
  const show = (place) => {
    for (const row of [images, thumbnails]) row.forEach((one, at) => one.classList.toggle("shown", at === place % labels.length));
    return labels[place % labels.length][language];
  };
  const first = new Promise((resolve) => load(pictures, async (place, url) => {
    images[place].src = thumbnails[place].firstChild.src = url;
    await images[place].decode();
    images[place].classList.add("there");
    resolve();
  }, signal));
  return { element, show, first };
}

/** Show the builds, always from the same view. `ready` resolves when the first view of each has loaded. */
export function stageOf(builds, signal) {
  const count = Math.max(...builds.map((build) => build.labels.length));
  const [caption, counter] = [h("span"), h("b")];
  let current = 0;

  function pick(place) {
    current = (place + count) % count;
    caption.textContent = [...new Set(figures.map((figure) => figure.show(current)))].join(" / ");
    counter.textContent = count > 1 ? `${current + 1}/${count}` : "";
  }
  const turn = (step) => pick(current + step);
  const zoom = (on) => element.classList.toggle("zoomed", on);

  // Enlarged, the spot under the mouse is magnified in both pictures.
  function magnify(event) {
    const box = event.pointerType === "mouse" && event.target.closest(".picture")?.getBoundingClientRect();
    element.classList.toggle("magnified", Boolean(box) && element.matches(".zoomed"));
    if (!box) return;
    const spot = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    element.style.setProperty("--spot", spot.map((share) => `${100 * share}%`).join(" "));
  }

  const names = builds.length === 2 ? ["A", "B"] : [""];
  const figures = builds.map((build, side) => figureOf(build, names[side], pick, () => zoom(), signal));
  const arrow = (name, step, sign) => count > 1 && h("button.round", { "aria-label": say(name), onclick: () => turn(step) }, sign);
  const element = h("section.stage", { onpointermove: magnify },
    h("div.figures", null, figures.map((figure) => figure.element)),
    h("div.pager", null, arrow("previous_view", -1, "‹"), h("p", null, counter, caption), arrow("next_view", 1, "›")),
    h("button.round.close", { "aria-label": say("close"), onclick: () => zoom(false) }, "×"));
  pick(0);
  return { element, turn, zoom, ready: Promise.all(figures.map((figure) => figure.first)) };
}
