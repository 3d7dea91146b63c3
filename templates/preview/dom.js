// Making elements. Text only ever becomes text nodes, so nothing that a mod says is read as HTML.

export const byId = (id) => document.getElementById(id);

export function html(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function styled(spans) {
  return spans.map(({ text, bold, italic, color }) => {
    const span = html("span", {}, text);
    Object.assign(span.style, { fontWeight: bold ? "bold" : "", fontStyle: italic ? "italic" : "", color: color ?? "" });
    return span;
  });
}

/** Shows a floating element beside a point, within the window. */
export function showAt(element, x, y) {
  element.hidden = false;
  element.style.left = element.style.top = "0";
  const { width, height } = element.getBoundingClientRect();
  element.style.left = `${Math.max(0, Math.min(x, innerWidth - width - 4))}px`;
  element.style.top = `${Math.max(0, y + height > innerHeight ? y - height - 24 : y)}px`;
}
