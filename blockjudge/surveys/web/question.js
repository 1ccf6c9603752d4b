// One question: its pictures, and a row of choices for each criterion. No choice is ever filled in for the rater.

import { criterionNamed, h, inTab, language, say, scaleOf } from "./kit.js";
import { stageOf } from "./stage.js";

const VOTES = ["a", "b", "tie", "both_bad"];
const SCORES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const VOTE_KEYS = { 1: "a", 2: "b", 3: "tie", 4: "both_bad", a: "a", b: "b" };
const SCORE_KEYS = { ...SCORES.slice(0, 10), x: 10 };

function rowOf(criterion, comparing, choose) {
  const hint = h("p.hint");
  const describe = (value) => {
    if (!criterion.anchors.length) return;
    const [level, text] = [...criterion.anchors].sort(([one], [other]) => Math.abs(one - value) - Math.abs(other - value))[0];
    hint.textContent = value === undefined ? say("unscored") : `${level === value ? level : say("near", level)}: ${text[language]}`;
  };
  const options = comparing ? VOTES : SCORES;
  const buttons = options.map((value) =>
    // The second half of a double click may land on a question that has only just appeared.
    h("button", { "data-value": value, onclick: (event) => event.detail < 2 && choose(value) }, comparing ? say(value) : `${value}`));
  const element = h("div.row", { role: "group", "aria-label": criterion.title[language], "data-criterion": criterion.name },
    h("p", null, h("b", null, criterion.title[language]), " ", criterion.question[language]),
    h("div.choices", null, buttons),
    !comparing && hint);
  function paint(chosen, active, locked) {
    element.classList.toggle("active", active && !locked);
    buttons.forEach((button, at) => {
      button.disabled = locked;
      button.setAttribute("aria-pressed", options[at] === chosen);
    });
    if (!comparing) describe(chosen);
  }
  return { element, paint };
}

function legendOf(comparing) {
  const key = (name, ...caps) => h("span", null, caps.map((cap) => h("kbd", null, cap)), name);
  const answers = comparing
    ? VOTES.map((vote, at) => key(say(vote), `${at + 1}`))
    : [key(say("key_answer"), "0–9"), key(say("key_ten"), "X")];
  return h("p.legend", null, answers, key(say("key_views"), "←", "→"), key(say("key_rows"), "↑", "↓"), key(say("key_zoom"), "Z"), key(say("key_next"), "Enter"));
}

function briefOf(screen) {
  const materials = screen.materials.map((material) => material[language]).join(" · ");
  return h("div.brief", null,
    h("small", null, say("instruction")),
    h("h1", null, screen.instruction[language]),
    materials && h("p", null, h("b", null, say("materials")), " ", materials));
}

/** Show a question. Its draft survives a reload, and is resent if unconfirmed. `signal` aborts when it is gone. */
export function question(screen, send, signal) {
  const comparing = screen.builds.length === 2;
  const names = screen.criteria;
  const kept = inTab.get("draft");
  const same = kept?.ticket === screen.ticket && `${kept.names}` === `${names}`;
  const draft = same ? kept : { ticket: screen.ticket, names, values: {}, seconds: 0, sent: false };
  const unanswered = () => names.findIndex((name) => !(name in draft.values));
  let active = unanswered();
  let since = null; // When the clock was last read. It runs only while the pictures are there.
  const locked = () => since === null || draft.sent;

  function keep() {
    const now = performance.now();
    draft.seconds += (now - since) / 1000;
    since = now;
    inTab.set("draft", draft);
  }

  function choose(row, value) {
    if (locked() || row < 0) return;
    draft.values[names[row]] = value;
    active = unanswered();
    keep();
    paint();
    rows[active]?.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  function submit() {
    if (locked() || unanswered() >= 0) return;
    draft.sent = true;
    keep();
    deliver();
  }

  function deliver() {
    paint();
    send({ ticket: draft.ticket, values: draft.values, seconds: draft.seconds });
  }

  function move(step) {
    const from = active < 0 && step < 0 ? 0 : active; // With no row active, up goes to the last and down to the first.
    active = (from + step + names.length) % names.length;
    paint();
  }

  function paint() {
    rows.forEach((row, at) => row.paint(draft.values[names[at]], at === active, locked()));
    next.disabled = locked() || unanswered() >= 0;
    next.textContent = say(draft.sent ? "saving" : screen.done + 1 < screen.total ? "next" : "finish");
    if (active >= 0) explain(active);
  }

  function explain(row) {
    const criterion = criterionNamed(names[row]);
    guide.replaceChildren(h("h2", null, criterion.title[language]), h("p", null, criterion.question[language]), scaleOf(criterion));
  }

  function onKey(event) {
    const key = event.key.toLowerCase();
    const value = (comparing ? VOTE_KEYS : SCORE_KEYS)[key];
    const action = value !== undefined ? () => choose(active, value) : {
      arrowleft: () => stage.turn(-1),
      arrowright: () => stage.turn(1),
      arrowup: () => move(-1),
      arrowdown: () => move(1),
      z: () => stage.zoom(),
      escape: () => stage.zoom(false),
      enter: submit,
    }[key];
    // Enter still presses a button that was reached with Tab, until the answer is whole.
    if (!action || (key === "enter" && unanswered() >= 0 && event.target.matches(":focus-visible"))) return;
    event.preventDefault();
    if (!event.repeat) action();
  }

  const stage = stageOf(screen.builds, signal);
  const guide = h("aside.guide");
  const rows = names.map((name, at) => rowOf(criterionNamed(name), comparing, (value) => choose(at, value)));
  rows.forEach((row, at) => row.element.addEventListener("pointerenter", () => explain(at)));
  const next = h("button.primary.next", { onclick: submit });
  const element = h(`main.question.${comparing ? "comparing" : "scoring"}`, { "data-ticket": screen.ticket },
    briefOf(screen),
    stage.element,
    !comparing && guide,
    h("section.answers", null, h("h2", null, say(comparing ? "compare" : "score")), rows.map((row) => row.element), next),
    legendOf(comparing));
  explain(0);
  stage.ready.then(() => {
    since = performance.now();
    paint();
  });
  if (draft.sent) deliver();
  else paint();
  return { element, onKey };
}
