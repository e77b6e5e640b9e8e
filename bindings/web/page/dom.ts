export function find<T extends Element>(
  selector: string,
  type: new () => T,
  within: ParentNode = document,
): T {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

export function element(selector: string, within: ParentNode = document): HTMLElement {
  return find(selector, HTMLElement, within);
}

/** A new copy of the item in a template. */
export function fromTemplate(selector: string): HTMLElement {
  return document.importNode(element("li", find(selector, HTMLTemplateElement).content), true);
}

export function onClick(selector: string, action: () => void): void {
  element(selector).addEventListener("click", action);
}

/** Leaves the same text alone, so that a screen reader does not repeat it. */
export function setText(target: Element, text: string): void {
  if (target.textContent === text) return;
  // A text node that is kept is quicker to lay out again.
  const [first, second] = target.childNodes;
  if (first instanceof Text && !second) first.data = text;
  else target.textContent = text;
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}
