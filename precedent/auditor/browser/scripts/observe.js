// Reads one frame as a shopper sees it: lines of text, controls, fields, and the boxes that hold them.
// The result is decoded by page.py.
(() => {
  const own = window.__precedent;
  const ids = new WeakMap();
  own.elements = [null];
  own.idOf = (element) => {
    if (!ids.has(element)) ids.set(element, own.elements.push(element) - 1);
    return ids.get(element);
  };

  const MOST_ELEMENTS = 20000;
  // As READABLE_SIZE and READABLE_CONTRAST in page.py.
  const [READABLE_SIZE, READABLE_CONTRAST] = [11, 3];
  // Under the first contrast, two colours are one. From the second, a button stands out from the page.
  const [SAME_COLOUR, FILLED] = [1.05, 1.3];
  // Anything fainter is hidden until an animation or the pointer brings it out.
  const LEAST_OPACITY = 0.05;
  // Shares of the window: a margin or a scroll bar takes the rest of the first, and no control fills the second.
  const [NEARLY_ALL, LARGEST_CONTROL] = [0.9, 0.4];
  // Neighbouring digits touch. Those that share more of their box are drawn over each other.
  const OVERDRAWN = 0.4;
  // The switches of common component libraries: heights in pixels, widths and knobs in heights.
  const SWITCH = { lowest: 12, highest: 40, narrowest: 1.5, widest: 2.6, knob: 0.6 };
  // In pixels. A menu bar may stand under a strip of news, and a header may hold a logo and a search as well.
  const [BAR, HEADER] = [{ top: 60, height: 160 }, { top: 120, height: 260 }];
  const SKIPPED = new Set(["script", "style", "noscript", "template", "head", "option", "datalist", "title", "defs"]);
  const BUTTON_ROLES = new Set(["button", "tab", "menuitem", "option", "combobox"]);
  const CHOICE_ROLES = new Set(["checkbox", "switch", "radio"]);
  const SUGGESTING = "input:is([role=combobox], [aria-autocomplete=list], [aria-autocomplete=both], [aria-haspopup=listbox])";
  const BILLED = /:\s*(?:(?:\p{Sc}|Rs\.?)\s?[\d.,]+|[\d.,]+\s?\p{Sc})\s*$/u;
  const tidy = (text) => (text ?? "").replace(/[\s\u200b]+/g, " ").trim();
  const childrenOf = (node) => {
    if (node.shadowRoot) return node.shadowRoot.childNodes;
    const assigned = node.localName === "slot" ? node.assignedNodes() : [];
    return assigned.length ? assigned : node.childNodes;
  };
  const textOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || SKIPPED.has(node.localName) || node.matches("select, textarea, svg")) return "";
    const { display, visibility } = getComputedStyle(node);
    if (display === "none" || visibility === "hidden") return "";
    const text = [...childrenOf(node)].map(textOf).join("");
    return display === "inline" && node.localName !== "br" ? text : ` ${text} `;
  };
  const labelledBy = (element) =>
    (element.getAttribute("aria-labelledby") ?? "").split(/\s+/).map((id) => element.getRootNode().getElementById?.(id))
      .filter(Boolean).map((label) => label.textContent).join(" ");
  // Two wordless buttons with a figure between them lower and raise it, whatever their icons are.
  const stepperSign = (element) => {
    const row = element.parentElement?.childElementCount === 3 ? [...element.parentElement.children] : [];
    const ends = row.filter((each, place) => place !== 1 && each.matches("button, [role=button]") && !each.textContent.trim());
    const counts = ends.length === 2 && /^\d{1,2}$/.test(tidy(`${row[1].value ?? row[1].textContent}`));
    return (counts && ["−", "+"][ends.indexOf(element)]) || "";
  };
  own.nameOf = (element) => {
    const shown = tidy(element.localName === "input" ? element.value || element.alt : textOf(element));
    if (/\p{L}{2}/u.test(shown)) return shown.slice(0, 300);
    const inner = element.querySelector("[aria-label], img[alt], [title], svg title");
    const given = labelledBy(element) || element.getAttribute("aria-label") || element.title ||
      (inner && (inner.getAttribute("aria-label") || inner.alt || inner.getAttribute("title") || inner.textContent));
    return tidy(`${tidy(given) || stepperSign(element)} ${shown}`).slice(0, 300);
  };
  // What an icon is called in its file name or data, for a control with no words on it.
  const hintOf = (element) =>
    [element, ...element.querySelectorAll("img, svg, use, i, span")].slice(0, 6)
      .flatMap((part) => ["aria-label", "data-icon", "data-testid", "src", "href", "id", "class"].map((name) => part.getAttribute(name)))
      .filter((value) => value && !value.startsWith("data:")).join(" ").slice(0, 300);
  const labelOf = (element) => {
    const given = labelledBy(element) || [...(element.labels ?? [])].map(textOf).join(" ");
    const text = tidy(given) || (element.matches("input, select, textarea") ? "" : tidy(textOf(element)).replace(/^[✓✔☑☐] ?/, ""));
    return (/\p{L}{2}/u.test(text) ? text : tidy(element.getAttribute("aria-label")) || text).slice(0, 500);
  };

  let canvas;
  const colours = new Map();
  const rgba = (css) => {
    const plain = !colours.has(css) && /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(css);
    if (plain) colours.set(css, [+plain[1], +plain[2], +plain[3], Math.round(255 * (plain[4] ?? 1))]);
    // A canvas is slow to make, and knows every other notation.
    if (!colours.has(css)) {
      canvas ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
      canvas.clearRect(0, 0, 1, 1);
      canvas.fillStyle = css;
      canvas.fillRect(0, 0, 1, 1);
      colours.set(css, [...canvas.getImageData(0, 0, 1, 1).data]);
    }
    return colours.get(css);
  };
  const over = (top, under, opacity = 1) => under.map((part, i) => part + ((top[i] - part) * top[3] * opacity) / 255);
  const luminance = (colour) =>
    colour.map((part) => part / 255).map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4))
      .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0);
  const contrast = (a, b) => {
    const [light, dark] = [luminance(a), luminance(b)].sort((x, y) => y - x);
    return Math.round(((light + 0.05) / (dark + 0.05)) * 10) / 10;
  };
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left), top: Math.max(a.top, b.top), right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom),
  });
  const area = (box) => Math.max(0, box.right - box.left) * Math.max(0, box.bottom - box.top);
  const shows = (box, clip) => {
    const part = shared(box, clip);
    return part.right - part.left > 1 && part.bottom - part.top > 1;
  };

  // A price whose currency sign is drawn by a style sheet.
  const withSign = (element, text) => {
    if (element.childNodes.length > 1 || !/^\s*\d[\d.,]*\s*$/.test(text)) return text;
    const sign = (side) => /^"(\s*(?:\p{Sc}|Rs\.?)\s*)"$/u.exec(getComputedStyle(element, side).content)?.[1] ?? "";
    return sign("::before") + text + sign("::after");
  };

  // A switch with no input and no role is a wordless pill with a round knob at one end. Null for anything else.
  const drawnSwitch = (element, box) => {
    const knob = element.childElementCount === 1 && element.firstElementChild;
    if (!knob || box.height < SWITCH.lowest || box.height > SWITCH.highest) return null;
    if (box.width < SWITCH.narrowest * box.height || box.width > SWITCH.widest * box.height) return null;
    if (element.textContent.trim() || knob.matches("svg, img, input") || element.closest("label, [role=switch], [role=checkbox]")) return null;
    const dot = knob.getBoundingClientRect();
    const offset = dot.left + dot.width / 2 - (box.left + box.width / 2);
    const round = Math.abs(dot.width - dot.height) < 2 && dot.height > SWITCH.knob * box.height && parseFloat(getComputedStyle(knob).borderRadius) >= dot.height / 2 - 1;
    return round && Math.abs(offset) > 3 ? offset > 0 : null;
  };

  // Some lists keep their input empty, and draw what was chosen, or a placeholder, in a box beside it.
  const showsAChoice = (input) =>
    [input.previousElementSibling, input.parentElement?.previousElementSibling].some((beside) => {
      if (!beside?.textContent.trim() || /placeholder|label/i.test(`${beside.localName} ${beside.id} ${beside.className}`)) return false;
      const [box, own] = [beside, input].map((each) => each.getBoundingClientRect());
      return box.width > 1 && box.top < own.bottom && own.top < box.bottom;
    });

  // A drawing with parts that can be pressed, such as a plan of seats.
  const isMap = (element, box) =>
    element.localName === "svg" && box.width > 150 && getComputedStyle(element).cursor !== "pointer" &&
    [...element.querySelectorAll("g, rect, circle, path")].slice(0, 200)
      .some((part) => part.matches("[role=button], [role=checkbox], [onclick]") || own.handlers.has(part) || getComputedStyle(part).cursor === "pointer");

  own.observe = (base) => {
    if (document.readyState === "loading" && !base) return null;
    const page = { boxes: [], lines: [], controls: [], fields: [], frames: [] };
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const sheet = { left: -scrollX, top: -scrollY, right: Math.max(innerWidth, document.documentElement.scrollWidth), bottom: Infinity };
    const range = document.createRange();
    const id = (element) => base + own.idOf(element);
    const formOf = (element) => {
      const form = element.form ?? element.closest("form, [role=search]");
      return form ? id(form) : 0;
    };
    const floating = [];
    const bars = [];
    let furnished = 0;
    let line = null;
    let digits = [];
    let seen = 0;

    const addText = (text, box, at) => {
      if (!text.trim()) return void (line && (line.text += " "));
      if (!at.visible || !shows(box, at.clip) || at.struck) return;
      if (/^\s*\d{1,2}\s*$/.test(text)) {
        // A flip clock draws each digit several times in one place, or once in each half of its card.
        const twice = digits.some((other) =>
          area(shared(other.box, box)) > OVERDRAWN * area(box) ||
          (other.text === text && other.card === at.card && at.halved && Math.abs(other.box.left - box.left) < 2));
        if (twice) return;
        digits = [...digits.slice(-7), { text, box, card: at.card }];
      }
      const ratio = at.pictured ? null : contrast(over(at.colour, at.behind, at.opacity), at.behind);
      // Text in the colour of what seems to be behind it stands on something that styles do not reveal.
      const look = { size: at.size, contrast: ratio > SAME_COLOUR ? ratio : null };
      if (line?.node !== at.block) page.lines.push((line = { node: at.block, text: "", faint: "", heading: at.heading, pressable: true, ...look, most: 0 }));
      else if (at.raised && /\d$/.test(line.text) && /^\d\d$/.test(text)) line.text += ".";
      else if (box.left - line.right > 3) line.text += " ";
      line.text += text;
      line.right = box.right;
      line.largest = Math.max(line.largest ?? 0, look.size);
      line.pressable &&= !!at.control;
      if (look.size < READABLE_SIZE || (look.contrast ?? 21) < READABLE_CONTRAST) {
        line.faint += text;
        line.faint_look = look;
      }
      if (text.length > line.most) Object.assign(line, look, { most: text.length });
      if (at.control && text.trim().length > at.control.most) Object.assign(at.control, look, { most: text.trim().length });
    };

    const addField = (element, role, at, drawnOn) => {
      const native = element.matches("input, select, textarea");
      const kind = CHOICE_ROLES.has(role) ? role : element.localName === "input" ? element.type : native ? element.localName :
        element.parentElement?.querySelectorAll("[aria-pressed]").length > 1 ? "radio" : "switch";
      const holder = element.closest("[role=radiogroup], fieldset") ?? element.parentElement ?? element;
      const suggests = element.matches(SUGGESTING);
      page.fields.push({
        node: id(element), kind, label: labelOf(element),
        hint: tidy(["autocomplete", "name", "id", "placeholder"].map((name) => element.getAttribute(name)).join(" ")),
        required: !!element.required || element.getAttribute("aria-required") === "true",
        disabled: !!(element.disabled || element.readOnly) || element.getAttribute("aria-disabled") === "true",
        checked: native ? !!element.checked : (element.getAttribute("aria-checked") ?? element.getAttribute("aria-pressed") ?? `${drawnOn}`) === "true",
        form: formOf(element), suggests, empty: native && !element.value && !(suggests && showsAChoice(element)), touched: own.touched.has(element),
        invalid: element.validity?.valid === false || element.ariaInvalid === "true",
        value: element.type !== "password" && /^\d{1,2}$/.test(element.value ?? "") ? `${element.value}` : "",
        group: kind === "radio" ? (element.name ? `${base} ${element.name}` : `${id(holder)}`) : "",
        options: [...(element.options ?? [])].slice(0, 300).map((option) => ({
          label: tidy(option.label), selected: option.selected, usable: !option.disabled && option.value !== "",
        })),
      });
      at.control = null;
    };

    const addControl = (element, role, at, filled) => {
      const { backgroundColor, borderTopColor, boxShadow, outlineStyle, fill, cursor } = getComputedStyle(element);
      const name = own.nameOf(element);
      const link = element.closest("a[href]");
      const href = typeof link?.href === "string" && URL.canParse(link.href) && !/^(#!?|javascript:.*)?$/.test(link.getAttribute("href")) ? link.href : "";
      at.control = {
        node: id(element), role, name, href, filled, paint: `${backgroundColor} ${borderTopColor} ${boxShadow} ${outlineStyle} ${fill}`, size: at.size, contrast: null, most: 0,
        hint: /\p{L}{2}/u.test(tidy(element.innerText)) ? "" : hintOf(element), rel: link?.getAttribute("rel") ?? "",
        disabled: element.matches(":disabled, [aria-disabled=true]") || (role === "other" && cursor === "not-allowed"), form: formOf(element),
        entry: !!element.closest("[role=option], [role=listbox]"),
        lists: element.matches("[role=combobox], [aria-haspopup=listbox]"),
        unchosen: element.matches("[data-placeholder]") || !!element.querySelector("[data-placeholder]"),
        unfolds: element.matches("summary, [aria-haspopup], [aria-expanded], [role=combobox]") || /[▾▼⌄˅∨▿⏷]/.test(name),
        selected: element.matches("[aria-pressed=true], [aria-selected=true], [aria-expanded=true], details[open] > summary"),
      };
      page.controls.push(at.control);
    };

    const visit = (element, outer) => {
      const tag = element.localName;
      if (SKIPPED.has(tag) || ++seen > MOST_ELEMENTS) return;
      // Each line of a bill may end in a mere break.
      if (tag === "br" && BILLED.test(line?.text ?? "")) line = null;
      if (tag === "br") return void (line && (line.text += " "));
      const style = getComputedStyle(element);
      const role = element.getAttribute("role") ?? "";
      const ticks = element.matches("input[type=checkbox], input[type=radio]");
      // A styled checkbox hides its input and shows its label.
      // So does a list that cannot be typed in.
      const drawnByLabel = ticks ? [...element.labels].some((label) => label.checkVisibility({ visibilityProperty: true })) :
        element.matches(SUGGESTING) && outer.visible && element.checkVisibility() && shows(outer.element.getBoundingClientRect(), outer.clip);
      const opacity = outer.opacity * style.opacity;
      const erased = style.clip === "rect(0px, 0px, 0px, 0px)" || style.clipPath === "inset(50%)";
      if (!drawnByLabel && (style.display === "none" || erased || (opacity < LEAST_OPACITY && !ticks && tag !== "select"))) return;

      const box = element.getBoundingClientRect();
      const fixed = style.position === "fixed";
      const placed = fixed || style.position === "absolute";
      const paint = rgba(style.backgroundColor);
      const inline = /^(inline|contents)/.test(style.display);
      const at = {
        ...outer, opacity, parent: id(element), element, colour: rgba(style.color), size: parseFloat(style.fontSize),
        visible: style.visibility === "visible", pointer: style.cursor === "pointer", raised: tag === "sup",
        clip: fixed ? screen : placed ? outer.placedClip : outer.clip,
        behind: over(paint, outer.behind, opacity),
        pictured: style.backgroundImage !== "none" || (paint[3] < 230 && (outer.pictured || (placed && outer.besideImage))),
        besideImage: [...element.children].some((child) => child.matches("img, picture, video")),
        struck: outer.struck || style.textDecorationLine.includes("line-through"),
        heading: /^h[1-6]$/.test(tag) ? +tag[1] : role === "heading" ? 2 : outer.heading,
      };
      const onScreen = at.visible && shows(box, at.clip);
      if (style.display !== "inline" && style.display !== "contents" && element !== document.body && element !== document.documentElement) {
        const cut = (overflow, low, high, size) => {
          if (overflow === "visible") return;
          const scrolls = /auto|scroll/.test(overflow) && size > 1 && shows(box, at.clip);
          at.clip = { ...at.clip, [low]: scrolls ? -Infinity : Math.max(at.clip[low], box[low]), [high]: scrolls ? Infinity : Math.min(at.clip[high], box[high]) };
        };
        const { clip } = at;
        cut(style.overflowX, "left", "right", box.width);
        cut(style.overflowY, "top", "bottom", box.height);
        if (at.clip !== clip && box.height < at.size) Object.assign(at, { halved: true, card: outer.parent });
      }
      if (style.position !== "static") at.placedClip = at.clip;

      const before = page.lines.length + page.controls.length + page.fields.length + page.boxes.length;
      const pressed = element.matches("button, summary, input:is([type=submit], [type=button], [type=image])") || BUTTON_ROLES.has(role);
      const handled = !!element.onclick || own.handlers.has(element);
      const toggles = element.hasAttribute("aria-pressed") && /\d/.test(element.textContent) && /\p{L}{4}/u.test(element.textContent);
      const drawnOn = pressed || handled || at.pointer ? drawnSwitch(element, box) : null;
      if (CHOICE_ROLES.has(role) || toggles || drawnOn !== null || element.matches("select, textarea, input:not([type=submit], [type=button], [type=image], [type=hidden], [type=reset])")) {
        if (onScreen || drawnByLabel) addField(element, role, at, drawnOn);
      } else if (onScreen) {
        const filled = style.backgroundImage !== "none" || contrast(at.behind, outer.behind) >= FILLED;
        if (pressed) addControl(element, "button", at, filled);
        else if (element.matches("a[href]") || role === "link") addControl(element, "link", at, filled);
        else if ((handled || (at.pointer && !outer.pointer)) && area(box) < LARGEST_CONTROL * area(screen) && (!element.closest("label, a[href], button") || element.matches("label[tabindex]:not([for], :has(input, select))")) && !element.matches("body, html, form")) {
          // A framework listens for every click on the root of its application.
          const delegates = !at.pointer && (element.parentElement === document.body || box.width > NEARLY_ALL * innerWidth) && element.querySelector("* * *:is(a, button, h1, h2, img, p)");
          if (!delegates) addControl(element, "other", at, filled);
        }
      }
      const apart = !inline || pressed || (at.control !== outer.control && style.display !== "inline");
      if (apart) [at.block, line] = [id(element), null];

      const record = { node: id(element), parent: outer.parent, x: box.left + scrollX, y: box.top + scrollY, width: box.width, height: box.height, kind: "" };
      const [firstLine, furnishedBefore] = [page.lines.length, furnished];
      const firstControl = page.controls.length - (at.control === outer.control ? 0 : 1);
      if (tag === "iframe" && onScreen && area(box) > 2500) page.frames.push(id(element));
      else if (tag === "input" && pressed) addText(element.value, box, at);
      else if ((!element.matches("select, textarea, iframe, video, svg") || isMap(element, box)) && style.contentVisibility !== "hidden") {
        const children = tag === "details" && !element.open ? element.querySelectorAll(":scope > summary") : childrenOf(element);
        if (!children.length) addText(/^"([\d:]+)"$/.exec(getComputedStyle(element, "::before").content)?.[1] ?? "", box, at);
        for (const child of children) {
          if (child.nodeType === Node.ELEMENT_NODE) visit(child, at);
          else if (child.nodeType === Node.TEXT_NODE) {
            range.selectNodeContents(child);
            addText(withSign(element, child.data), child.data.trim() && range.getBoundingClientRect(), at);
          }
        }
      }
      if (apart) line = null;

      const image = tag === "img" && onScreen && box.width >= 32;
      const holds = page.lines.length + page.controls.length + page.fields.length + page.boxes.length > before;
      if (!holds && !image && !page.frames.includes(record.node)) return;
      const dialog = tag === "dialog" || /dialog/.test(role);
      const covers = placed && style.zIndex > 0 && area(shared(box, screen)) > NEARLY_ALL * area(screen);
      const bar = box.top <= BAR.top && box.height < BAR.height && box.width > NEARLY_ALL * innerWidth && page.controls.length - firstControl > 2;
      if (image) record.kind = "image";
      else if (tag === "footer" || role === "contentinfo") record.kind = element.parentElement?.closest("main, article, section, form, aside, dialog, [role=dialog]") ? "" : "footer";
      else if (!dialog && (tag === "nav" || /^(banner|navigation)$/.test(role) || (bar && !placed) || (bar && element.querySelector("a[href]")) || (tag === "header" && box.top + scrollY < HEADER.top && box.height < HEADER.height))) record.kind = "menu";
      else if (dialog || fixed || covers) floating.push({ element, record, dialog, lines: page.lines.length - firstLine });
      if (record.kind === "menu" && !/^(nav|header)$/.test(tag) && !role) bars.push({ record, lines: page.lines.length - firstLine - (furnished - furnishedBefore) });
      else if (record.kind === "menu" || record.kind === "footer") furnished = furnishedBefore + page.lines.length - firstLine;
      page.boxes.push(record);
    };

    const root = document.documentElement;
    const dark = getComputedStyle(root).colorScheme === "dark";
    visit(root, { opacity: 1, parent: 0, block: id(root), heading: 0, clip: sheet, placedClip: sheet, behind: dark ? [18, 18, 18] : [255, 255, 255], control: null });

    // A short page has the shape of a menu bar, but no menu holds all that a page says.
    for (const { record, lines } of bars) if (lines && lines === page.lines.length - furnished) record.kind = "";

    // A box is modal when the corners of the window are all behind it, or behind a backdrop.
    const corners = [[0.02, 0.5], [0.5, 0.02], [0.5, 0.98], [0.98, 0.5]].map(([x, y]) => document.elementFromPoint(x * innerWidth, y * innerHeight));
    const veiled = (element) => corners.every((hit) => {
      if (hit && (element.contains(hit) || hit.shadowRoot?.contains(element))) return true;
      return hit && !hit.textContent.trim() && getComputedStyle(hit).position === "fixed";
    });
    for (const { element, record, dialog, lines } of floating) {
      if (!dialog && lines && lines === page.lines.length) continue;
      const box = element.getBoundingClientRect();
      const inFront = element.contains(element.getRootNode().elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
      record.kind = element.matches(":modal") || (inFront && (element.ariaModal === "true" || veiled(element))) ? "modal" : "overlay";
    }
    for (const entry of page.lines) [entry.text, entry.faint] = [tidy(entry.text).slice(0, 2000), tidy(entry.faint).slice(0, 2000)];
    return JSON.stringify({ ...page, title: document.title, language: root.lang, ticking: own.isTicking(), drew: own.drew, gained: own.gained, changes: own.changes },
      (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
  };
})();
