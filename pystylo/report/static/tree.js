
// The sweep's slider. Each tree is stored as Newick whose labels are the numbers of its samples.

const MOST_NAMED = 600, TREE_WIDTH = 520, GREY = "#6f6f6f", FONT = "sans-serif", MARGIN = 12;

function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

// The nodes, each before its parent, with the row that it is drawn on and the group of all samples below it.
function parseTree(newick, groups) {
  const nodes = [], open = [[]];
  let rows = 0;
  for (const [token, leaf, length] of newick.matchAll(/'(\d+)'|:([^,);]+)|[()]/g)) {
    if (token === "(") open.push([]);
    else if (length) nodes.at(-1).length = Math.max(Number(length), 0);
    else {
      const children = leaf ? [] : open.pop();
      const row = leaf ? rows++ : (children[0].row + children.at(-1).row) / 2;
      const below = new Set(leaf ? [groups[leaf]] : children.map((child) => child.group));
      nodes.push({ leaf, children, row, group: below.size === 1 ? [...below][0] : "", depth: 0 });
      open.at(-1).push(nodes.at(-1));
    }
  }
  for (const node of [...nodes].reverse()) for (const child of node.children) child.depth = node.depth + child.length;
  return nodes;
}

// Where all leaves are level it gives the height of each join, as the dendrogram files do.
function drawAxis(deepest, isLevel, x, y) {
  const extent = isLevel ? 2 * deepest : deepest, power = 10 ** Math.floor(Math.log10(extent / 6));
  const step = power * [1, 2, 5, 10].find((factor) => extent / (power * factor) <= 6);
  const words = { fill: GREY, "text-anchor": "middle", "font-size": 11 };
  const parts = [shape("path", { d: `M${x(0)} ${y}H${x(deepest)}`, stroke: GREY })];
  for (let value = 0; value <= extent; value += step) {
    const at = x(isLevel ? deepest - value / 2 : value);
    parts.push(shape("path", { d: `M${at} ${y}v4`, stroke: GREY }));
    parts.push(shape("text", { x: at, y: y + 17, ...words }, Number(value.toPrecision(6))));
  }
  const title = isLevel ? "Height of the join" : "Branch length from the root";
  return [...parts, shape("text", { x: x(deepest / 2), y: y + 33, ...words }, title)];
}

function drawTree({ names, labels, groups, looks }, { newick }) {
  const nodes = parseTree(newick, groups), leaves = nodes.filter((node) => node.leaf), look = new Map(looks);
  const isNamed = names.length <= MOST_NAMED, size = names.length <= 60 ? 13 : 11;
  const pitch = isNamed ? Math.max(1.35 * size, Math.min(260 / names.length, 28)) : 640 / names.length;
  const deepest = leaves.reduce((most, leaf) => Math.max(most, leaf.depth), 0) || 1;
  const x = (depth) => +(MARGIN + (TREE_WIDTH * depth) / deepest).toFixed(2);
  const y = (row) => +(8 + pitch * (row + 0.5)).toFixed(2);

  const strokes = new Map(looks.map(([group]) => [group, ""])), lanes = [...strokes.keys()], words = [];
  const stroke = (group, d) => strokes.set(group, strokes.get(group) + d);
  for (const { depth, row, children } of nodes)
    for (const child of children) stroke(child.group, `M${x(depth)} ${y(row)}V${y(child.row)}H${x(child.depth)}`);
  // Colours repeat, so each group is also spelt out: after a name that lacks it, or below its lane.
  const lane = Math.min(450 / lanes.length, 18), laneStart = (group) => x(deepest) + 8 + lane * lanes.indexOf(group);
  for (const { leaf, depth, row, group } of leaves) {
    const label = (labels ?? names)[leaf], { color, weight = "normal" } = look.get(group);
    const hint = label.startsWith(group) ? "" : shape("tspan", { dx: 8, fill: GREY }, group);
    const name = shape("tspan", { class: "leaf", fill: color, "font-weight": weight }, label);
    if (isNamed) words.push(shape("text", { x: x(depth) + 6, y: y(row), dy: "0.35em" }, name, hint));
    else stroke(group, `M${laneStart(group)} ${y(row)}h${0.9 * lane}`);
  }
  for (const group of isNamed || lane < size ? [] : lanes) {
    const transform = `translate(${laneStart(group) + 0.45 * lane} ${y(names.length) + 6}) rotate(90)`;
    words.push(shape("text", { transform, dy: "0.35em", fill: look.get(group).color }, group));
  }
  const pen = { fill: "none", "stroke-width": isNamed ? 1.4 : 0.5 };
  const paths = [...strokes].map(([group, d]) => shape("path", { d, stroke: look.get(group).line, ...pen }));
  const isLevel = leaves.every((leaf) => leaf.depth > deepest * (1 - 1e-6));
  const axis = drawAxis(deepest, isLevel, x, y(names.length) + 2);
  return shape("g", { "font-size": size }, ...paths, ...words, ...axis);
}

function wrap(text, size, width) {
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: `${size}px ${FONT}` });
  const lines = [];
  for (const word of text.split(" ")) {
    if (lines.length && ruler.measureText(`${lines.at(-1)} ${word}`).width <= width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

// All that belongs to the figure is in the one SVG, so what is saved is what is seen.
function drawFigure(holder, sweep, step) {
  const top = sweep.hasTitle ? 32 : 0, tree = drawTree(sweep, step);
  const figure = shape("svg", { role: "img", "aria-label": step.label, "font-family": FONT }, tree);
  holder.replaceChildren(figure);
  const box = tree.getBBox(), width = Math.ceil(box.x + box.width + MARGIN);
  tree.setAttribute("transform", `translate(0 ${top})`);
  if (sweep.hasTitle) figure.append(shape("text", { x: MARGIN, y: 24, "font-size": 17, fill: "#222222" }, step.title));
  let bottom = Math.ceil(top + box.y + box.height + 8);
  for (const line of sweep.hasCaption ? wrap(step.caption, 12, width - 2 * MARGIN) : [])
    figure.append(shape("text", { class: "caption", x: MARGIN, y: (bottom += 17), "font-size": 12, fill: GREY }, line));
  const height = bottom + MARGIN;
  figure.prepend(shape("rect", { width, height, fill: "white" }));
  for (const [key, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` }))
    figure.setAttribute(key, value);
}

function startSlider(sweep) {
  const [figure, slider, readout, holder, leftOut] = all("#sweep, #mfw, #sweep output, #sweep .tree, #left-out");
  const current = () => sweep.trees[slider.value];
  function redraw() {
    const { label, verdict, caption } = current();
    readout.replaceChildren(element("b", "", label), verdict && `: ${verdict}`);
    slider.ariaValueText = label;
    leftOut.textContent = sweep.hasCaption ? "" : caption;
    drawFigure(holder, sweep, current());
  }
  const named = (_, leaf) => `'${sweep.names[leaf].replaceAll("'", "''")}'`;
  const svg = () => new XMLSerializer().serializeToString(holder.firstChild);
  all("#newick")[0].onclick = () => save(`${current().file}.nwk`, current().newick.replace(/'(\d+)'/g, named));
  all("#svg")[0].onclick = () => save(`${current().file}.svg`, svg());
  slider.oninput = redraw;
  figure.hidden = false;
  redraw();
  // Lettering can be measured only once it is laid out, which in a hidden frame is later.
  if (!figure.offsetWidth) addEventListener("resize", redraw, { once: true });
}

if (stored("sweep")) startSlider(stored("sweep"));
