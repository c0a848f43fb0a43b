// Builds the SVG of the page's plots and paths.

/**
 * Returns a new SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
export function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, String(attributes[name]));
  made.append(...children);
  return made;
}

/**
 * Returns a line through some points, with a dot where it begins.
 * @param {number[][]} points each an x and a y @param {number} dot that dot's radius @param {string} [className]
 */
export function pathThrough(points, dot, className = "") {
  const [[cx, cy]] = points;
  const line = svgElement("polyline", { points: points.join(" ") });
  return svgElement("g", { class: className }, line, svgElement("circle", { cx, cy, r: dot }));
}
