// Text that is typed in a field of the panel, and not yet entered.

export function fieldBeingTyped(): HTMLInputElement | null {
  const field = document.querySelector("aside input:focus:read-write");
  return field instanceof HTMLInputElement && field.value !== field.defaultValue ? field : null;
}

/** Enters it before a press on anything else acts. Left to the browser, that comes later or never. */
export function enterBeforePresses(): void {
  const enter = (event: PointerEvent): void => {
    const field = fieldBeingTyped();
    const control =
      event.target instanceof Element && event.target.closest("label, button, canvas");
    if (!field || !control) return;
    field.blur();
    // The press was aimed at the board as it was before.
    if (control instanceof HTMLCanvasElement) event.stopPropagation();
  };
  addEventListener("pointerdown", enter, { capture: true });
}
