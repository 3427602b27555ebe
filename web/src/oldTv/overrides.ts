/** Inline styles that the script has put on elements, and takes off again once they are not wanted. */

export type Styled = HTMLElement | SVGElement;
export type Override = [element: Styled, property: string, value: string];

export class Overrides {
  private current = new Map<Styled, Map<string, string>>();

  /** Makes these the only ones, and tells whether that changed anything. */
  replace(overrides: Override[]): boolean {
    const before = this.current;
    this.current = new Map();
    let changed = false;
    for (const [element, property, value] of overrides) {
      this.current.set(element, (this.current.get(element) ?? new Map()).set(property, value));
    }
    for (const [element, properties] of before) {
      for (const property of properties.keys()) {
        if (this.current.get(element)?.has(property)) continue;
        element.style.removeProperty(property);
        changed = true;
      }
    }
    for (const [element, properties] of this.current) {
      for (const [property, value] of properties) {
        if (before.get(element)?.get(property) === value) continue;
        element.style.setProperty(property, value);
        changed = true;
      }
    }
    return changed;
  }
}
