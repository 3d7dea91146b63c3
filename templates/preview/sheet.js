// Draws a list of the scene's nodes as SVG. All layout has been done by the table.
import { byId, html, svg } from "./dom.js";
import { act } from "./link.js";

const FONT_SIZE = 100; // as in style.css; text is scaled from it
const ITALIC_SLANT = 0.2;

const matrix = (numbers) => `matrix(${numbers.join(",")})`;
const rectangle = ([x, y, width, height]) => ({ x, y, width: Math.max(0, width), height: Math.max(0, height) });

// Holding each image also keeps it in memory, so that a redrawn piece does not flicker.
const images = new Map();
let loading = 0;

function awaitImage(src) {
  if (images.has(src)) return;
  const count = (change) => (byId("loading").hidden = !(loading += change));
  count(1);
  images.set(src, html("img", { onload: () => count(-1), onerror: () => count(-1), src }));
}

function drawMark(mark) {
  if ("image" in mark) {
    const href = `/image/${mark.image}`;
    awaitImage(href);
    return svg("image", { href, width: 1, height: 1, preserveAspectRatio: "none", transform: matrix(mark.at) });
  }
  if ("rect" in mark) {
    const rect = svg("rect", { ...rectangle(mark.rect), rx: mark.rect[4], fill: mark.color });
    rect.classList.toggle("lit", Boolean(mark.hover));
    rect.style.setProperty("--hover", mark.hover);
    return rect;
  }
  if ("line" in mark) {
    const stroke = { stroke: mark.color, "stroke-width": mark.width, "stroke-linecap": "round", "stroke-linejoin": "round" };
    return svg("polyline", { points: mark.line.join(" "), fill: "none", ...stroke });
  }
  const [x, y, size] = mark.at;
  const scale = size / FONT_SIZE;
  const transform = matrix([scale, 0, mark.italic ? -ITALIC_SLANT * scale : 0, scale, x, y]);
  return svg("text", { transform, fill: mark.color, ...(mark.bold && { class: "bold", stroke: mark.color }) }, mark.text);
}

function makeControl({ kind, value, options }) {
  if (kind === "choice") {
    const choices = options.map((text, index) => html("option", { value: index, selected: text === value }, text));
    return html("select", {}, ...choices);
  }
  if (kind === "range") return html("input", { type: "range", min: options[0], max: options[1], step: options[2], value });
  return html(kind === "lines" ? "textarea" : "input", { value, placeholder: options[0] });
}

function drawField(name, field) {
  const control = makeControl(field);
  Object.assign(control.style, { fontSize: `${field.size}px`, color: field.color });
  control.addEventListener("change", () => {
    act({ do: "enter", node: name, text: control.value });
    control.blur();
  });
  return svg("foreignObject", rectangle(field.box), control);
}

function drawLook(name, { marks, outline, clip, field }) {
  const parts = marks.map(drawMark);
  if (outline.length) parts.push(svg("polygon", { class: "touch", points: outline.join(" ") }));
  if (field) parts.push(drawField(name, field));
  if (!clip) return parts;
  const edge = svg("clipPath", { id: `clip-${name}` }, svg("rect", rectangle(clip)));
  return [edge, svg("g", { "clip-path": `url(#clip-${name})` }, ...parts)];
}

export class Sheet {
  #nodes = new Map();
  #carried = null;

  constructor(root) {
    this.root = root;
  }

  get(name) {
    return this.#nodes.get(name);
  }

  update({ order, nodes }) {
    const wanted = new Set(order);
    for (const [name, node] of this.#nodes) {
      if (!wanted.has(name)) {
        node.element.remove();
        this.#nodes.delete(name);
      }
    }
    for (const [name, sent] of Object.entries(nodes)) {
      const node = this.#nodes.get(name) ?? { name, element: svg("g", { "data-node": name }) };
      this.#nodes.set(name, Object.assign(node, sent));
      this.#draw(node);
    }
    // Moving an element takes its focus away, so only those that are out of order move.
    order.forEach((name, index) => {
      const { element } = this.#nodes.get(name);
      if (this.root.children[index] !== element) this.root.insertBefore(element, this.root.children[index] ?? null);
    });
  }

  /** Shows a node at the pointer instead of where the table has it. Without a name, puts it back. */
  carry(name, point) {
    const before = this.#nodes.get(this.#carried?.name);
    this.#carried = name ? { name, point } : null;
    for (const node of new Set([before, this.#nodes.get(name)])) if (node) this.#place(node);
  }

  #draw(node) {
    const look = JSON.stringify(node.look);
    if (look !== node.drawn) node.element.replaceChildren(...drawLook(node.name, node.look));
    node.drawn = look;
    this.#place(node);
  }

  #place({ name, element, at, traits }) {
    const carried = this.#carried?.name === name;
    element.setAttribute("class", [...traits, carried ? "carried" : ""].join(" "));
    element.style.transform = matrix(carried ? [...at.slice(0, 4), ...this.#carried.point] : at);
  }
}
