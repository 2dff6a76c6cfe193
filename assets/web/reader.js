// The frame's widgets as elements for a screen reader, and what that asks of them. src/platform/web/mirror.rs is the other end.
"use strict";

const reader = {
  /** "focus ID" and "press ID", until the game takes them. */
  requests: [],
  /** Someone has used the elements or the keys, so the game describes everything in full. */
  awake: false,
};

{
  const MOST_ANNOUNCEMENTS = 40;
  const mirror = document.getElementById("mirror");
  const [title, groups, log] = mirror.children;
  const TAGS = { heading: "h2", button: "button", stop: "p", text: "p" };
  // An element lasts as long as its widget, so that a reader keeps its place.
  let [elements, sections, gameFocus] = [new Map(), new Map(), null];

  const ask = (verb, { target }) => {
    if (!target.dataset.id) return;
    reader.awake = true;
    reader.requests.push(`${verb} ${target.dataset.id}`);
    dispatchEvent(new Event("stirred"));
  };
  groups.addEventListener("focusin", (event) => event.target.dataset.id === gameFocus || ask("focus", event));
  groups.addEventListener("click", (event) => ask("press", event));
  addEventListener("keydown", () => (reader.awake = true));
  addEventListener("gamefailed", () => (mirror.hidden = true));

  const set = (element, name, value) => {
    if (value == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  };

  /** Lines as sentences, since a reader does not pause at the end of one. */
  const spoken = (...texts) => texts.filter(Boolean).join("\n").replace(/([^.:,!?”])\n/g, "$1.\n").replaceAll("\n", " ");

  /** Makes these the children, moving as few as it can. */
  const arrange = (parent, children) => {
    const wanted = new Set(children);
    for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
    children.forEach((child, index) => parent.children[index] === child || parent.insertBefore(child, parent.children[index]));
  };

  const describe = (node, news) => {
    const known = elements.get(node.id);
    const element = known?.localName === TAGS[node.kind] ? known : document.createElement(TAGS[node.kind]);
    const isButton = node.kind === "button";
    // Only a control's description is read out, so anything else has it as part of its text.
    const text = spoken(node.name, isButton ? "" : node.about);
    if (node.news && element.dataset.name !== node.name) news.push(spoken(node.name));
    if (element.textContent !== text) element.textContent = text;
    Object.assign(element.dataset, { id: node.id, name: node.name });
    set(element, "title", (isButton && spoken(node.about)) || null);
    set(element, "aria-disabled", node.disabled || null);
    set(element, "aria-pressed", isButton ? node.on : null);
    set(element, "tabindex", isButton || node.kind === "text" ? null : -1);
    const [left, top, width, height] = node.rect.map((real) => `${Math.round(real / devicePixelRatio)}px`);
    Object.assign(element.style, { left, top, width, height });
    return element;
  };

  reader.show = (reading) => {
    const news = [...reading.news];
    document.documentElement.lang = reading.language;
    if (title.textContent !== reading.scene) news.push((title.textContent = reading.scene));
    const shown = new Map();
    const section = ({ name, nodes }) => {
      if (!sections.has(name)) sections.set(name, document.createElement("section"));
      set(sections.get(name), "aria-label", name);
      for (const node of nodes) shown.set(node.id, describe(node, news));
      arrange(sections.get(name), [...new Set(nodes.map(({ id }) => shown.get(id)))]);
      return sections.get(name);
    };
    arrange(groups, reading.groups.map(section));
    elements = shown;
    mirror.hidden = false;
    // A request that is on its way knows better where the reader is.
    const focus = elements.get((gameFocus = reading.focus));
    if (reader.awake && reader.requests.length === 0 && document.activeElement !== focus) focus?.focus({ preventScroll: true });
    for (const line of news) log.append(Object.assign(document.createElement("div"), { textContent: line }));
    while (log.children.length > MOST_ANNOUNCEMENTS) log.firstChild.remove();
  };
}
