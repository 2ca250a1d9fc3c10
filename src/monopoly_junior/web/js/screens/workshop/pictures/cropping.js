// Choosing the square of a photo. Dragging and pinching work, and buttons do all that they do.
import { Crop } from "../../../model/pictures/crop.js";
import { distance } from "../../../model/pictures/strokes.js";
import { say } from "../../../model/words.js";
import { enable } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { openEasel, tool } from "./easel.js";
import { encodeCrop, newCanvas, paintCrop, release } from "./photo.js";

const PREVIEW_PX = 800;
const ZOOM_STEP = 1.3;
const MOVE_STEP = 0.12;
/** @type {{way: string, key: string, by: [number, number]}[]} */
const WAYS = [
  { way: "left", key: "ArrowLeft", by: [-MOVE_STEP, 0] },
  { way: "up", key: "ArrowUp", by: [0, -MOVE_STEP] },
  { way: "down", key: "ArrowDown", by: [0, MOVE_STEP] },
  { way: "right", key: "ArrowRight", by: [MOVE_STEP, 0] },
];

/** @type {(element: HTMLElement, crop: Crop, show: () => unknown) => void} */
function followFingers(element, crop, show) {
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();
  element.addEventListener("pointerdown", ({ pointerId, button, clientX: x, clientY: y }) => {
    if (button) return;
    element.setPointerCapture(pointerId);
    fingers.set(pointerId, { x, y });
  });
  element.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const from = fingers.get(pointerId);
    if (!from) return;
    const other = [...fingers.values()].find((finger) => finger !== from);
    const apart = other && distance(from, other);
    if (apart) crop.zoomBy(distance({ x, y }, other) / apart);
    const share = element.clientWidth * fingers.size;
    crop.moveBy((from.x - x) / share, (from.y - y) / share);
    fingers.set(pointerId, { x, y });
    show();
  });
  element.addEventListener("lostpointercapture", ({ pointerId }) => fingers.delete(pointerId));
}

/**
 * Gives the square as a JPEG in base 64, or null if the dialog is closed.
 * @param {HTMLCanvasElement} photo
 * @returns {Promise<string | null>}
 */
export async function cropPhoto(photo) {
  const crop = new Crop(photo.width, photo.height);
  const preview = newCanvas(PREVIEW_PX, PREVIEW_PX);
  const square = h(".paper.cropped", { role: "img", "aria-label": say("photo.square") }, preview);
  /** @type {string | null} */
  let jpeg = null;

  /** @type {(picture: string, label: string, change: () => unknown, can?: () => boolean) => {control: HTMLElement, can: () => boolean}} */
  const step = (picture, label, change, can = () => true) => {
    const control = tool(picture, label, () => {
      change();
      show();
    });
    return { control, can };
  };
  /** @type {(picture: string, label: string, factor: number) => ReturnType<typeof step>} */
  const zoom = (picture, label, factor) =>
    step(
      picture,
      label,
      () => crop.zoomBy(factor),
      () => crop.canZoom(factor),
    );
  const moves = WAYS.map(({ way, by }) => {
    const move = step(
      "back",
      say(`photo-move.${way}`),
      () => crop.moveBy(...by),
      () => crop.canMove(...by),
    );
    move.control.dataset.way = way;
    return move;
  });
  const tools = [
    zoom("zoom-out", say("photo.further"), 1 / ZOOM_STEP),
    zoom("zoom-in", say("photo.closer"), ZOOM_STEP),
    step("turn", say("photo.turn"), () => crop.turn()),
  ];

  function show() {
    paintCrop(preview, photo, crop);
    for (const { control, can } of [...moves, ...tools]) enable(control, can());
  }

  const easel = openEasel(say("photo.title"), {
    square: [square],
    box: h(
      ".arrows",
      {},
      moves.map(({ control }) => control),
    ),
    tools: tools.map(({ control }) => control),
    finish: () => {
      jpeg = encodeCrop(photo, crop);
      easel.close();
    },
  });
  easel.element.addEventListener("keydown", ({ key }) => {
    const way = WAYS.find((each) => each.key === key);
    if (!way) return;
    crop.moveBy(...way.by);
    show();
  });
  followFingers(square, crop, show);
  show();
  await easel.closed;
  release(preview);
  return jpeg;
}
