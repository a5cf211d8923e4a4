// Presses, fills and marks the elements that observe.js reported. Events go to the element itself and never to a
// point on the screen, where something else might have appeared since.
(() => {
  const own = window.__precedent;
  const fire = (element, type, Kind = Event) =>
    element.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, composed: true, view: window }));

  // Refuses an element that has gone or now reads differently: a page may relabel "Continue" as "Pay".
  own.stands = (id, name) => {
    const element = own.elements[id];
    const shape = (text) => text.replace(/\d+/g, "0");
    return !!element?.isConnected && (name === null || shape(own.nameOf(element)) === shape(name));
  };
  own.press = (id, name) => {
    if (!own.stands(id, name)) return false;
    const element = own.elements[id];
    own.beginStep();
    own.touched.add(element);
    for (const holder of [element.closest("a[target=_blank]"), element.closest("form[target=_blank]")]) holder?.removeAttribute("target");
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup"]) fire(element, type, PointerEvent);
    // A menu may be opened by a style sheet alone, for as long as its button has the focus.
    if (element.matches("[tabindex='0']:not(a, button, input)")) element.focus({ preventScroll: true });
    if (element.click) element.click();
    else fire(element, "click", PointerEvent);
    return true;
  };

  const fitting = (element, values) => {
    const pattern = element.pattern && (() => {
      try {
        return new RegExp(`^(?:${element.pattern})$`, "u");
      } catch {
        return null;
      }
    })();
    const fits = (value) => (!pattern || pattern.test(value)) && value.length >= element.minLength && (element.maxLength < 0 || value.length <= element.maxLength);
    return values.find(fits) ?? values[0];
  };

  // The prototype's setter is the one that frameworks with controlled inputs notice.
  own.fill = (id, values) => {
    const element = own.elements[id];
    if (!element?.isConnected) return;
    own.touched.add(element);
    fire(element, "focusin", FocusEvent);
    if (element.localName === "select") element.selectedIndex = values[0];
    else {
      const Kind = element.localName === "textarea" ? HTMLTextAreaElement : HTMLInputElement;
      const early = element.type === "date" ? element.min > values[0] : element.type === "number" && +element.min > +values[0];
      const late = element.type === "date" && element.max && element.max < values[0];
      const value = early ? element.min : late ? element.max : fitting(element, values);
      Object.getOwnPropertyDescriptor(Kind.prototype, "value").set.call(element, value);
    }
    fire(element, "input");
    fire(element, "change");
    fire(element, "focusout", FocusEvent);
    element.dispatchEvent(new FocusEvent("blur"));
  };

  // Opens a field's list or calendar, and leaves the focus in it, since most close when they lose that.
  own.enter = (id, text) => {
    const element = own.elements[id];
    if (!element?.isConnected) return;
    own.beginStep();
    own.touched.add(element);
    if (text === null) {
      for (const type of ["pointerdown", "mousedown"]) fire(element, type, PointerEvent);
      element.focus();
      for (const type of ["pointerup", "mouseup", "click"]) fire(element, type, PointerEvent);
      return;
    }
    element.focus();
    const key = (type) => element.dispatchEvent(new KeyboardEvent(type, { key: text.at(-1) ?? "ArrowDown", bubbles: true, cancelable: true, composed: true }));
    key("keydown");
    if (text) {
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(element, text);
      element.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true, inputType: "insertText", data: text }));
    }
    key("keyup");
  };

  own.back = () => top === self && history.back();

  own.centre = (id) => {
    own.elements[id].scrollIntoView({ block: "center", behavior: "instant" });
    const box = own.elements[id].getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
  };

  let mark;
  own.mark = (id) => {
    let element = own.elements[id];
    if (!element?.isConnected) return false;
    element = element.labels?.[0] ?? element;
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const box = element.getBoundingClientRect();
    mark = document.createElement("div");
    mark.popover = "manual";
    mark.style.cssText = `all:initial;position:fixed;pointer-events:none;box-sizing:border-box;border:3px solid #e11d48;
      border-radius:6px;box-shadow:0 0 0 2px #fff,0 0 0 100vmax #0003;
      left:${box.left - 7}px;top:${box.top - 7}px;width:${box.width + 14}px;height:${box.height + 14}px`;
    document.documentElement.append(mark);
    mark.showPopover();
    return true;
  };
  own.unmark = () => mark?.remove();
})();
