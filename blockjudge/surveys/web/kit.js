// Helpers for all screens. Text only ever becomes text nodes, so nobody's words can turn into markup.

const fetched = await fetch(new URL("../words", import.meta.url));
const wording = await fetched.json();

/** `h("p.aside", {title: "…"}, "text", child)`. Properties named on… are listeners; empty children are left out. */
export function h(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** Values that outlast a reload. Where the browser refuses storage, the survey works without. */
function shelf(storage) {
  return {
    get(key) {
      try { return JSON.parse(window[storage].getItem(`survey:${key}`)); } catch { return null; }
    },
    set(key, value) {
      try { window[storage].setItem(`survey:${key}`, JSON.stringify(value)); } catch { /* Refused. */ }
    },
  };
}
export const inTab = shelf("sessionStorage");
export const inBrowser = shelf("localStorage");

const usual = wording.language !== "auto" ? wording.language : navigator.language.startsWith("zh") ? "zh" : "en";
export let language = inBrowser.get("language") ?? usual;

export function switchLanguage() {
  language = language === "en" ? "zh" : "en";
  inBrowser.set("language", language);
}

/** One of the page's own sentences, with {0} and {1} filled in. */
export const say = (name, ...values) => wording.words[name][language].replace(/\{(\d)\}/g, (_, at) => values[at]);

export const criteria = wording.criteria;
const overall = { name: "overall", title: wording.words.overall, question: wording.words.overall_question, anchors: [] };
export const criterionNamed = (name) => [...criteria, overall].find((criterion) => criterion.name === name);

export const scaleOf = (criterion) =>
  h("dl.scale", null, criterion.anchors.flatMap(([level, text]) => [h("dt", null, `${level}`), h("dd", null, text[language])]));
