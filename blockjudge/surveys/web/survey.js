// The rater's page. It shows the screen that the server sends, and so moves on only once an answer is committed.

import { criteria, criterionNamed, h, inBrowser, inTab, language, say, scaleOf, switchLanguage } from "./kit.js";
import { question } from "./question.js";

const RESEND_MILLISECONDS = 2500;
const DISCONNECTED = "[data-test-connection-state]:not([data-test-connection-state=CONNECTED])";
const MINUTES_A_QUESTION = 0.5;

const stylesheet = h("link", { rel: "stylesheet", href: new URL("survey.css", import.meta.url) });
const logo = new URL("logo.svg", import.meta.url);
await new Promise((resolve) => document.head.appendChild(stylesheet).addEventListener("load", resolve));
document.querySelector("link[rel~=icon]")?.setAttribute("href", logo);

// The page stands beside Streamlit's, which is hidden. The attribute keeps Streamlit's dialogs from disabling it.
const root = document.body.appendChild(h("div", { id: "survey", "data-react-aria-top-layer": true }));
const offline = h("p.offline", { role: "status" });
let streamlit, shown, screen, view, resending, drawn, reloading;
let instructed = inTab.get("instructed");

/** Streamlit calls this after each message, and whenever it has reconnected. */
export function show(component) {
  if (reloading) return; // A question drawn now would vanish under the rater's hands.
  streamlit = component;
  const sent = new TextDecoder().decode(component.data);
  if (sent === shown) return;
  if (JSON.parse(sent).kind === "trouble" && screen) return; // Whatever was sent is sent again.
  shown = sent;
  screen = JSON.parse(sent);
  if (screen.criteria && !screen.criteria.every(criterionNamed)) return reload(); // The server has new ones.
  draw();
  root.scrollTo(0, 0);
}

function reload() {
  reloading = true;
  clearInterval(resending);
  location.reload();
}

/** Send a message, and resend it until the screen changes. The server takes an answer only once. */
function send(message) {
  const attempt = () => streamlit.setTriggerValue("message", message);
  clearInterval(resending);
  resending = setInterval(async () => {
    offline.textContent = say("offline");
    attempt();
    // Streamlit waits ever longer before it reconnects. A reload is quicker, and the answer outlasts it.
    const reached = await fetch("_stcore/health", { cache: "no-store" }).then((reply) => reply.ok, () => false);
    if (reached && offline.textContent && document.querySelector(DISCONNECTED)) reload();
  }, RESEND_MILLISECONDS);
  attempt();
}

function draw() {
  drawn?.abort();
  drawn = new AbortController();
  clearInterval(resending);
  offline.textContent = "";
  document.title = say("title");
  document.documentElement.lang = language;
  const asking = screen.kind === "question" && (instructed || screen.done > 0);
  view = asking ? question(screen, send, drawn.signal) : { element: SCREENS[screen.kind]() };
  root.replaceChildren(header(asking), view.element, offline);
}

function header(asking) {
  const translate = () => {
    switchLanguage();
    draw();
  };
  return h("header", null,
    h("span.brand", null, h("img", { src: logo, alt: "" }), h("span", null, say("title"))),
    asking && h("span.progress", null, h("progress", { value: screen.done, max: screen.total }), say("progress", screen.done + 1, screen.total)),
    h("nav", null, asking && h("button", { onclick: help }, say("help")), h("button", { onclick: translate }, say("other_language"))));
}

const card = (title, ...parts) =>
  h("main.card", null, h("h1", null, title), ...parts, screen.contact && h("p.aside", null, say("contact", screen.contact)));
const actions = (...buttons) => h("div.actions", null, buttons);
// Without a referrer, so that the platform does not learn the rater's link.
const leave = () => screen.leave && actions(h("a.primary", { href: screen.leave, rel: "noreferrer" }, say("leave")));
const notice = (about, ...parts) => card(say(about), h("p", null, say(`${about}_text`)), ...parts);

const linkKey = () => `link:${screen.visitor}`;
const newLink = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
const ownAddress = (link) => `?${new URLSearchParams({ r: link })}`;

function resumption() {
  const link = "visitor" in screen && inBrowser.get(linkKey());
  return link && h("div.callout", null, say("begun"), actions(h("a.primary", { href: ownAddress(link) }, say("resume"))));
}

function consent() {
  function agree(event) {
    const link = (screen.visitor && inBrowser.get(linkKey())) || newLink(); // Two tabs with one id are one rater.
    for (const button of event.target.parentElement.children) button.disabled = true;
    if (!screen.again) inBrowser.set(linkKey(), link);
    send({ link, version: screen.version, language });
  }
  function decline() {
    screen = { ...screen, kind: "declined" };
    draw();
  }
  return card(say("title"),
    h("p.length", null, say("length", screen.total, Math.ceil(screen.total * MINUTES_A_QUESTION))),
    screen.again ? h("p.callout", null, say("changed")) : !screen.visitor && resumption(),
    screen.text[language].split(/\n\s*\n/).map((paragraph) => h("p.consent", null, paragraph)),
    actions(h("button.primary", { onclick: agree }, say("agree")), h("button.secondary", { onclick: decline }, say("decline"))),
    h("p.aside", null, say("version", screen.version)));
}

function code() {
  const field = h("input", { "aria-label": say("code"), autocomplete: "off", autocapitalize: "none", required: "", autofocus: "" });
  function enter(event) {
    event.preventDefault();
    const query = new URLSearchParams(location.search);
    query.set("code", field.value);
    location.replace(`?${query}`);
  }
  return notice("code",
    h("form.actions", { onsubmit: enter }, field, h("button.primary", null, say("enter"))),
    screen.wrong && h("p.wrong", { role: "alert" }, say("wrong_code")));
}

const steps = () => h("ol.steps", null, ["look", "answer", "judge", "resume"].map((step) => h("li", null, say(`how_${step}`))));

function instructions() {
  function start() {
    instructed = true;
    inTab.set("instructed", true);
    draw();
  }
  return card(say("how"), steps(), actions(h("button.primary", { onclick: start }, say("start"))));
}

function help() {
  const scales = criteria.filter((one) => one.anchors.length).flatMap((one) => [h("h3", null, one.title[language]), scaleOf(one)]);
  const dialog = h("dialog", { onclose: () => dialog.remove(), onclick: (event) => event.target === dialog && dialog.close() },
    card(say("how"),
      h("button.round.close", { "aria-label": say("close"), onclick: () => dialog.close() }, "×"),
      steps(), scales.length > 0 && h("h2", null, say("scales")), scales));
  root.appendChild(dialog).showModal();
}

const SCREENS = {
  consent,
  code,
  question: instructions,
  declined: () => notice("declined", leave()),
  notice: () => notice(screen.about, resumption()),
  trouble() {
    send({});
    return notice("trouble");
  },
  finished: () =>
    notice("finished", screen.code && h("p.completion", null, h("small", null, say("completion_code")), h("code", null, screen.code)), leave()),
};

// Before Streamlit's own shortcuts, which must not fire.
addEventListener("keydown", (event) => {
  event.stopImmediatePropagation();
  if (!(event.ctrlKey || event.metaKey || event.altKey || root.querySelector("dialog"))) view?.onKey?.(event);
}, true);
