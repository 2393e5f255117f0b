"use strict";
// Whatever comes from the dump enters the page as a text node, never as markup.

const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const result = Object.assign(document.createElement(tag), properties);
  result.append(...children);
  return result;
}

const short = (name) => String(name ?? "").replace(/^GL_(TEXTURE_)?/, "");
const rounded = (value) => (typeof value === "number" ? +value.toPrecision(4) : value);
const vector = (values) => `(${values.map(rounded).join(", ")})`;
const span = (range) => `${vector(range.min)} to ${vector(range.max)}`;
const when = (state, ...parts) => (state.enabled ? parts.map(short).join(" ") : "");
const area = (box) => (box ? (box.right - box.left) * (box.bottom - box.top) : 0);
const listed = (object, write) => Object.entries(object).map(([key, v]) => write(key, v)).join("  ");

function problemsOf(draw) {
  const problems = draw.units.filter((u) => u.problem).map((u) => `unit ${u.unit}: ${u.problem}`);
  if (draw.error) problems.push(draw.error);
  if (draw.vertex_program?.refused) problems.push("the driver refused the vertex program");
  if (draw.shader.startsWith("shader-")) problems.push("unknown shader");
  if (/"-?(nan|inf)"/.test(JSON.stringify(draw))) problems.push("a number is not finite");
  return problems.join("; ");
}

function unitText(unit) {
  if (!unit.target) return `${unit.unit}: none`;
  const source = unit.pbuffer ? `pbuffer ${unit.pbuffer}` : `#${unit.texture}`;
  return `${unit.unit}: ${source} ${short(unit.target)} ${unit.width}\u00d7${unit.height}`;
}

function boxText({ box, box_from }) {
  if (box) return `${box.right - box.left}\u00d7${box.bottom - box.top} at ${box.left}, ${box.top}`;
  return { vertices: "off the screen", pixels: "changed no pixel" }[box_from] ?? "unknown";
}

const columns = [
  { name: "draw", text: (d) => d.draw, order: (d) => d.draw, isNumber: true },
  { name: "target", text: (d) => d.target },
  { name: "primitive", text: (d) => short(d.primitive ?? d.call) },
  { name: "count", text: (d) => d.count ?? "", order: (d) => d.count ?? 0, isNumber: true },
  { name: "box", text: boxText, order: (d) => area(d.box) },
  { name: "shader", text: (d) => d.shader },
  { name: "variant", text: (d) => d.variant ?? "" },
  { name: "problems", text: problemsOf },
  { name: "textures", text: (d) => d.units.filter((u) => u.sampled !== false).map(unitText).join(",  ") },
  { name: "vertex", text: (d) => d.vertex_program?.text ?? d.vertex_program?.name ?? "" },
  { name: "blend", text: (d) => when(d.blend, d.blend.source, d.blend.destination) },
  { name: "fog", text: (d) => when(d.fog, d.fog.mode) },
  { name: "alpha", text: (d) => when(d.alpha, d.alpha.function, rounded(d.alpha.reference)) },
  { name: "depth", text: (d) => when(d.depth, d.depth.function, d.depth.write ? "write" : "") },
  { name: "stencil", text: (d) => when(d.stencil, d.stencil.function, d.stencil.reference) },
  { name: "constants", text: (d) => listed(d.constants, (n, value) => `c${n} ${vector(value)}`) },
  { name: "coordinates", text: (d) => listed(d.coordinates, (n, r) => `${n}: ${span(r)}`) },
];

const view = { run: {}, rows: [], pictures: [], sort: 0, direction: 1 };

// The pictures

function showPicture(picture) {
  view.picture = picture;
  byId("frame").hidden = !picture;
  byId("caption").textContent = "There is no picture of this target.";
  byId("caption").removeAttribute("href");
  for (const other of view.pictures) other.button.setAttribute("aria-pressed", other === picture);
  if (!picture) return;

  const file = byId("alpha").checked ? picture.alpha_file : picture.file;
  Object.assign(byId("picture"),
      { src: file, alt: file, className: picture.width < 512 ? "small" : "" });
  Object.assign(byId("caption"), {
    href: file,
    textContent: `${file}, ${picture.width}\u00d7${picture.height}`,
  });
  byId("frame").style.setProperty("--shape", picture.width / picture.height);

  const draw = view.chosen?.line;
  const box = draw?.target === picture.target && draw.box;
  byId("outline").hidden = !box;
  if (!box) return;
  const [width, height] = draw.target_size;
  Object.assign(byId("outline").style, {
    left: `${(100 * box.left) / width}%`,
    top: `${(100 * box.top) / height}%`,
    width: `${(100 * (box.right - box.left)) / width}%`,
    height: `${(100 * (box.bottom - box.top)) / height}%`,
  });
}

// The first picture saved after the draw or event, unless the other one of the window is on show.
function pictureOf(line) {
  if (!line.target || (line.target === "window" && view.picture?.target === "window"))
    return view.picture;
  const place = line.draw ?? line.after_draw;
  return view.pictures.find((p) => p.target === line.target && p.after_draw >= place);
}

function addThumbnail(picture) {
  const label = picture.file.replace(/\.png$/, "").replaceAll("-", " ");
  picture.button = element("button", { onclick: () => showPicture(picture) },
      element("img", { src: picture.file, alt: "" }), label);
  byId("thumbnails").append(picture.button);
}

function pointAt(click) {
  const bounds = byId("picture").getBoundingClientRect();
  view.point = {
    target: view.picture.target,
    x: Math.floor(((click.clientX - bounds.left) / bounds.width) * view.picture.width),
    y: Math.floor(((click.clientY - bounds.top) / bounds.height) * view.picture.height),
  };
  showRows();
}

// The details

function valueNode(key, value) {
  if (!Array.isArray(value)) return typeof value === "string" ? value : String(rounded(value));
  if (value.length === 16)
    return element("span", { className: "matrix" }, ...[...Array(16).keys()].map(
        (i) => element("span", {}, String(rounded(value[(i % 4) * 4 + (i >> 2)])))));
  if (!/^(c\d|(current_)?color|ambient)$/.test(key)) return vector(value);
  const swatch = element("span", { className: "swatch" });
  swatch.style.background = `rgb(${value.slice(0, 3).map((v) => 255 * v).join(" ")})`;
  return element("span", {}, swatch, vector(value));
}

function describe(key, value) {
  if (value === null || typeof value !== "object" || Array.isArray(value))
    return [valueNode(key, value ?? "none")];
  if (value.min) return [span(value)];
  const parts = Object.entries(value).filter(([name, part]) => part !== null && name !== "file")
    .flatMap(([name, part]) => name === "enabled" ? [element("span", {}, part ? "on" : "off")] : [
      element("span", { className: name === "problem" ? "problem" : "" },
          element("i", {}, name.replaceAll("_", "\u00a0")), "\u00a0", ...describe(name, part)),
      " "]);
  if (value.file)
    parts.unshift(element("a", { href: `../${value.file}` },
        element("img", { src: `../${value.file}`, alt: "the texture" })));
  return parts;
}

// One line for each constant, unit and set of coordinates.
function detailLines(line) {
  return Object.entries(line).flatMap(([key, value]) => {
    if (key === "units") return value.map(({ unit, ...rest }) => [`unit ${unit}`, rest]);
    if (key === "constants") return Object.entries(value).map(([n, v]) => [`c${n}`, v]);
    if (key === "coordinates") return Object.entries(value).map(([n, v]) => [`coordinates ${n}`, v]);
    if (key === "settings") return Object.entries(value);
    return /^(draw|event|call|primitive|count|error|target.*|box.*)$/.test(key) && line.draw
      ? [] : [[key, value]];
  });
}

function showDetails(line) {
  const parts = [];
  if (line.draw) {
    const what = [line.call, line.primitive, line.count].filter((part) => part !== null);
    parts.push(element("h2", {}, `Draw ${line.draw}: ${what.join(" ")}`),
        element("p", {}, `On ${line.target}: ${boxText(line)}`,
            line.box ? `, from its ${line.box_from}` : ""));
    if (problemsOf(line)) parts.push(element("p", { className: "problem" }, problemsOf(line)));
  } else if (line.event) {
    parts.push(element("h2", {}, `After draw ${line.after_draw}`));
  } else {
    parts.push(element("h2", {}, "This run"), element("p", {},
        "Choose a draw to outline it, or click the picture to list the draws at that point."));
  }
  byId("details").replaceChildren(...parts, element("dl", {}, ...detailLines(line).flatMap(
      ([key, value]) => [element("dt", {}, line.draw ? key.replaceAll("_", " ") : key),
                         element("dd", {}, ...describe(key, value))])));
}

// The table

function choose(row) {
  view.chosen?.node.removeAttribute("aria-selected");
  view.chosen = row;
  row?.node.setAttribute("aria-selected", true);
  row?.node.scrollIntoView({ block: "nearest", inline: "nearest" });
  showDetails(row?.line ?? view.run);
  showPicture(row ? pictureOf(row.line) : view.picture);
  history.replaceState(null, "", row?.line.draw ? `#${row.line.draw}` : "#");
}

function makeRow(line) {
  const row = { line, node: element("tr", { onclick: () => choose(row) }) };
  if (line.draw) {
    row.cells = columns.map((column) => String(column.text(line)));
    row.hasProblem = problemsOf(line) !== "";
    row.node.append(...columns.map(({ name, isNumber }, i) => element("td",
        { className: isNumber ? "number" : name === "problems" ? "problem" : "" }, row.cells[i])));
  } else {
    const what = line.call ?? (line.name ? `the layer's pass: ${line.name}` : line.event);
    row.cells = ["", line.target ?? "", what + (line.error ? ` raises ${line.error}` : "")];
    row.hasProblem = Boolean(line.error);
    row.node.className = "event";
    row.node.append(element("td", {}), element("td", {}, row.cells[1]),
        element("td", { colSpan: columns.length - 2 }, row.cells[2]));
  }
  return row;
}

// A word may be in any column, or in the one before its colon. A minus turns it round.
function matches(row, word) {
  if (word.length > 1 && word.startsWith("-")) return !matches(row, word.slice(1));
  const column = columns.findIndex(({ name }) => word.startsWith(`${name}:`));
  const cell = (row.cells[column] ?? "").toLowerCase();
  return (column >= 0 && cell !== "" && cell.includes(word.slice(word.indexOf(":") + 1))) ||
    row.cells.some((text) => text.toLowerCase().includes(word));
}

function isAtPoint({ target, box }) {
  const { x, y } = view.point;
  return target === view.point.target && box &&
    x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

const collator = new Intl.Collator("en", { numeric: true });

function compareRows(a, b) {
  const { order } = columns[view.sort];
  return view.direction * (order ? order(a.line) - order(b.line)
                                 : collator.compare(a.cells[view.sort], b.cells[view.sort]));
}

function showRows() {
  const words = byId("filter").value.toLowerCase().split(/\s+/).filter(Boolean);
  const isInOrder = view.sort === 0 && view.direction === 1;
  byId("events").disabled = !isInOrder;
  view.shown = view.rows.filter((row) =>
    (row.line.draw || (isInOrder && byId("events").checked)) &&
    (row.hasProblem || !byId("problems").checked) &&
    (!view.point || isAtPoint(row.line)) && words.every((word) => matches(row, word)));
  if (!isInOrder) view.shown.sort(compareRows);

  const nodes = document.createDocumentFragment();
  for (const row of view.shown) nodes.append(row.node);
  document.querySelector("tbody").replaceChildren(nodes);
  const draws = (rows) => rows.filter((row) => row.line.draw).length;
  byId("shown").textContent = `${draws(view.shown)} of ${draws(view.rows)} draws`;
  byId("point").hidden = !view.point;
  if (view.point)
    byId("point").textContent = `At ${view.point.x}, ${view.point.y} of ${view.point.target} \u00d7`;
  document.querySelectorAll("th").forEach((heading, i) => heading.setAttribute("aria-sort",
      i !== view.sort ? "none" : view.direction > 0 ? "ascending" : "descending"));
}

function sortBy(column) {
  view.direction = view.sort === column ? -view.direction : 1;
  view.sort = column;
  showRows();
}

function onKey(key) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[key.key];
  if (key.key === "Escape") choose(undefined);
  if (!step || key.target === byId("details")) return;
  key.preventDefault();
  const next = view.shown[view.shown.indexOf(view.chosen) + step];
  if (next) choose(next);
}

function start() {
  const [run = {}, ...lines] = byId("lines").textContent.split("\n").filter(Boolean)
    .map((line) => JSON.parse(line));
  const pictures = lines.filter((line) => line.event === "picture");
  view.run = run;
  view.pictures = [...pictures.filter((picture) => picture.target === "window"),
                   ...pictures.filter((picture) => picture.target !== "window")];
  view.rows = lines.filter((line) => line.event !== "picture").map(makeRow);

  const faulty = view.rows.filter((row) => row.line.draw && row.hasProblem).length;
  document.title = `Frame ${run.frame} of ${run.program}`;
  byId("title").textContent = document.title;
  byId("summary").textContent = [`kotorgl ${run.kotorgl}`, run.renderer, run.gl_version]
    .filter(Boolean).join(" \u00b7 ");
  byId("notice").textContent = [
    faulty && `${faulty} ${faulty > 1 ? "draws have" : "draw has"} a problem.`,
    !lines.some((line) => line.event === "swap") &&
      "This frame is unfinished: the program ended, or dumping stopped.",
  ].filter(Boolean).join(" ");
  byId("notice").hidden = !byId("notice").textContent;

  document.querySelector("thead tr").append(...columns.map(({ name, isNumber }, i) =>
    element("th", { scope: "col", className: isNumber ? "number" : "" },
        element("button", { onclick: () => sortBy(i) }, name))));
  view.pictures.forEach(addThumbnail);
  for (const id of ["filter", "problems", "events"]) byId(id).oninput = showRows;
  byId("alpha").oninput = () => showPicture(view.picture);
  byId("picture").onclick = pointAt;
  byId("point").onclick = () => {
    view.point = undefined;
    showRows();
  };
  document.onkeydown = onKey;
  window.onhashchange = () => choose(view.rows.find((r) => `#${r.line.draw}` === location.hash));

  view.picture = view.pictures[0];
  showRows();
  window.onhashchange();
}

document.addEventListener("DOMContentLoaded", start);
