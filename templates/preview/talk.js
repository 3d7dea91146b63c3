// Chat, broadcasts, notes, and errors of scripts and builds.
import { byId, html, styled } from "./dom.js";
import { act, known, on } from "./link.js";
import { say } from "./words.js";

const TOAST_MS = 5000;
const MOST_TOASTS = 3;
const CHAT_SHOWS_MS = 7000;

let heard = { color: null, count: 0 };
let fading;

export function toast(...content) {
  const toasts = byId("toasts");
  const line = toasts.appendChild(html("div", {}, ...content));
  if (toasts.children.length > MOST_TOASTS) toasts.firstChild.remove();
  setTimeout(() => line.remove(), TOAST_MS);
  return line;
}

on("chat", ({ first, lines }) => {
  const chat = byId("chat");
  const news = heard.color === known.seat.color ? lines.slice(Math.max(0, heard.count - first)) : [];
  heard = { color: known.seat.color, count: first + lines.length };
  chat.replaceChildren(...lines.map(({ spans, color }) => {
    const line = html("li", {}, ...styled(spans));
    line.style.color = color;
    return line;
  }));
  chat.scrollTop = chat.scrollHeight;
  chat.classList.remove("quiet");
  clearTimeout(fading);
  fading = setTimeout(() => chat.classList.add("quiet"), CHAT_SHOWS_MS);
  for (const { kind, spans, color } of news) if (kind === "broadcast") toast(...styled(spans)).style.color = color;
});

// The chat gets out of the way of a player who reaches for what is under it.
addEventListener("pointermove", ({ clientX, clientY }) => {
  const { right, top } = byId("chat").getBoundingClientRect();
  if (clientX < right && clientY > top) byId("chat").classList.add("quiet");
});

on("seat", ({ color }) => {
  if (color === heard.color) return;
  byId("toasts").replaceChildren();
  heard = { color, count: known.chat.first + known.chat.lines.length };
});

function showErrors() {
  const built = known.build.problems.map((problem) => `${say("buildError")}${problem}`);
  const ran = known.errors.map(({ text, count }) => `${say("scriptError")}${text}${count > 1 ? ` (×${count})` : ""}`);
  byId("errors").replaceChildren(...[...built, ...ran].map((text) => html("li", {}, text)));
}

on("errors", showErrors);
on("build", showErrors);
on("notes", (spans) => byId("notes").replaceChildren(...styled(spans)));
on("refused", (reason) => toast(say("refused"), reason));
on("savedAs", (file) => toast(say("savedAs"), file));

byId("say").addEventListener("keydown", ({ key, isComposing, target }) => {
  if (key !== "Enter" || isComposing) return;
  if (target.value.trim()) act({ do: "say", text: target.value });
  target.value = "";
});
