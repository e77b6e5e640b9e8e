// The mouse and fingers. One works the tool or pans, and two pinch.

import { OPEN, indexOf } from "../position";
import type { Square } from "../position";
import { between, distance } from "../tiling";
import type { Point } from "../tiling";
import type { Desk } from "./desk";
import { Stroke } from "./stroke";

/** A press that wanders less than this, in pixels, is a tap. */
const TAP_SLACK = 4;
/** How far beside a token it can still be taken up. */
const GRAB_SLACK = 5;

export function followPointer({ canvas, store, scene, tool, inspect }: Desk): void {
  const pressed = new Map<number, Point>();
  let stroke: Stroke | undefined;
  /** Where the press began, while it is still a tap. */
  let tap: Point | undefined;

  function pointOf({ clientX, clientY }: MouseEvent | Touch): Point {
    const { x, y } = canvas.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  function letGo(ending: "finish" | "cancel"): void {
    stroke?.[ending]();
    stroke = tap = undefined;
    scene.update({ held: null });
  }

  function hover(point: Point): void {
    inspect(scene.squareAt(point), scene.pieceAt(point));
    const grabs = scene.pieceAt(point, GRAB_SLACK) !== undefined || scene.camera.zoomed;
    canvas.style.cursor = tool().name !== "move" ? "crosshair" : grabs ? "grab" : "";
  }

  function drag(current: Stroke, point: Point): void {
    current.moveTo(scene.squareAt(point));
    const index = current.live ? current.held : undefined;
    if (index !== undefined || scene.touches.held) {
      const { scale } = scene.camera;
      const at = { x: point.x + current.offset.x * scale, y: point.y + current.offset.y * scale };
      scene.update({ held: index === undefined ? null : { index, at } });
    }
  }

  /** A token can be larger than its square. To the eraser, a wall or terrain under its rim comes first. */
  function pieceTouched(point: Point, square: Square): number | undefined {
    if (tool().name !== "erase") return scene.pieceAt(point, GRAB_SLACK);
    const { board } = store.position;
    const isPlain = board.cells[indexOf(board, square)] === OPEN;
    return isPlain ? scene.pieceAt(point) : scene.pieceOn(square);
  }

  function pan(from: Point, to: Point, other: Point | undefined): void {
    const share = other ? 0.5 : 1;
    scene.camera.pan((to.x - from.x) * share, (to.y - from.y) * share);
    if (other) {
      scene.camera.zoom(
        distance(to, other) / (distance(from, other) || 1),
        between(to, other, 0.5),
      );
    }
    scene.update();
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, point);
    inspect(null);
    if (pressed.size > 1) {
      letGo("cancel");
      return;
    }
    tap = point;
    const square = scene.squareAt(point);
    if (square && event.button === 0 && !event.shiftKey) {
      stroke = new Stroke(store, tool(), square, scene.grip(pieceTouched(point, square), square));
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    const from = pressed.get(event.pointerId);
    const point = pointOf(event);
    if (!from) {
      hover(point);
      return;
    }
    if (tap && distance(tap, point) < TAP_SLACK) return;
    tap = undefined;
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    pressed.set(event.pointerId, point);
    if (stroke?.drags) drag(stroke, point);
    else pan(from, point, other);
  });

  canvas.addEventListener("pointerup", (event) => {
    const inspects =
      event.pointerType === "mouse" || (tap && ["move", "flow"].includes(tool().name));
    if (!pressed.delete(event.pointerId)) return;
    letGo("finish");
    if (inspects) hover(pointOf(event));
  });

  canvas.addEventListener("pointercancel", (event) => {
    if (pressed.delete(event.pointerId)) letGo("cancel");
  });

  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !stroke) return;
    letGo("cancel");
    pressed.clear();
  });

  // A finger on the board works it. One beside the board scrolls the page.
  canvas.addEventListener(
    "touchstart",
    (event) => {
      const isOnBoard = Array.from(event.touches).some((it) => scene.squareAt(pointOf(it)));
      if (isOnBoard && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") inspect(null);
  });

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!scene.camera.canZoom || !scene.squareAt(pointOf(event))) return;
      event.preventDefault();
      // A pinch on a touchpad comes as small steps of the wheel with Ctrl.
      const rate = event.deltaMode !== event.DOM_DELTA_PIXEL ? 0.06 : event.ctrlKey ? 0.01 : 0.002;
      scene.camera.zoom(Math.exp(-event.deltaY * rate), pointOf(event));
      scene.update();
      hover(pointOf(event));
    },
    { passive: false },
  );
}
