// The mouse and fingers. One works the tool or pans, and two pinch.

import { between, distance } from "./camera";
import type { Point } from "./camera";
import type { Desk } from "./desk";
import { Stroke } from "./stroke";

/** A press that wanders less than this, in pixels, is a tap. */
const TAP_SLACK = 4;

export function followPointer({ canvas, store, scene, tool, inspect }: Desk): void {
  const pressed = new Map<number, Point>();
  let stroke: Stroke | undefined;
  /** Where the press began, while it is still a tap. */
  let tap: Point | undefined;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = canvas.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  function letGo(): void {
    stroke = tap = undefined;
    scene.update({ held: null });
  }

  function hover(point: Point): void {
    inspect(scene.squareAt(point));
    const grabs = scene.pieceAt(point) !== undefined || scene.camera.zoomed;
    canvas.style.cursor = tool().name !== "move" ? "crosshair" : grabs ? "grab" : "";
  }

  function drag(current: Stroke, point: Point): void {
    const square = scene.squareAt(point);
    if (square) current.moveTo(square);
    if (current.held !== undefined) scene.update({ held: { index: current.held, at: point } });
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
      stroke?.cancel();
      letGo();
      return;
    }
    tap = point;
    const square = scene.squareAt(point);
    if (square && event.button === 0 && !event.shiftKey) {
      stroke = new Stroke(store, tool(), square, scene.pieceAt(point));
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, point] = [pressed.get(event.pointerId), pointOf(event)];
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
    if (tap && tool().name === "move") inspect(scene.squareAt(tap));
    if (pressed.delete(event.pointerId)) letGo();
  });

  canvas.addEventListener("pointercancel", (event) => {
    stroke?.cancel();
    if (pressed.delete(event.pointerId)) letGo();
  });

  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") inspect(null);
  });

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!scene.camera.canZoom) return;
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
