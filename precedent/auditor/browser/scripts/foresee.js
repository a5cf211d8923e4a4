// What a press is ready to do, read from the page's script without making it. The result is decoded by page/script.py.
(() => {
  const own = window.__precedent;
  const STRING = /"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'|`((?:\\.|[^`\\])*)`/g;
  const CALL = /(?<![.\w$])(?!(?:if|for|while|switch|catch|function|return|async|on[a-z]+)\()[A-Za-z_$][\w$]*(?=\()/g;
  const HOLDER = /(?<![.\w$])[A-Za-z_$][\w$]*(?=\.)/g;
  const NUMBERED_CALL = /(?<![.\w$])([A-Za-z_$][\w$]*(?:\(|\s?=\s?))["']?[A-Za-z-]*(\d{1,2})["']?(?=[);"'}]|$)/gm;
  const NAMED_CALL = /(?<![.\w$])([A-Za-z_$][\w$]*)\(\s*["']([#/]*[A-Za-z][\w/-]*)["']/g;
  const SETS = /(?<![.\w$])([A-Za-z_$][\w$]*)\(\s*(!0|\d+|"[\w-]+"|'[\w-]+'|(?!false|null)[A-Za-z_$][\w$.]*)\s*\)/g;
  const ID_STEM = /["'`](#?[A-Za-z][\w-]*)(?:["']\s*\+|\$\{)/g;
  const TABLE = /(?<![.\w$])[A-Za-z_$][\w$]*(?=\[)/g;
  const STORED = /\.(get|set|remove)Item\([^,)]*/g;
  // A step that is ticked off as "done", or a notice of the kind "success", ends nothing.
  const STYLED = /(?<=classList\.\w+\()[^)]*|(?<=,\s*|\b(type|variant|status|severity|icon):\s*)["']success["']/g;
  const FETCHED = /\b(fetch|sendBeacon|post)\(\s*(["'`]).*?\2/g;
  const CHOOSES = /\b(if|switch)\b|\?(?![.?])/;
  const COUNTS = /\+\+|\+=?\s*1\b|[<>=]=\s*([1-9]|"")|[<>]\s*[1-9]|(\b[1-9]|"")\s*[<>=]=|\bswitch\b|step|stage/i;
  const AWAITS = /\bawait (fetch|axios)\b|\b(fetch|axios)\b[^;]*\.then\(|\blocation(\.href)?\s*=[^=]|\blocation\.(assign|replace)\(|\bwindow\.open\(|\.submit\(\)/;
  const ASKS_FIRST = /(?<![.\w$])(window\.)?confirm\(["'`]/;
  const SWITCHES_OFF = /[\w$]+\((false|!1|null)\)/g;
  const EMPTIES = /[\w$]\((\[\]|\{\})\)|(?<!\b(let|var|const) [^;]*)[\w$]\s*=\s*\[\]|\.length\s*=\s*0|\.splice\(0[,)]/;
  const CLOSER = /close|hide|dismiss|^\$$|^(set|clear)Timeout$/i;
  const CLOSES = /close|hide|dismiss|remove\(|hidden|display|\((false|!1|null)\)/i;
  const DIRECTION = /^(@click|x-on:click|data-(bs-)?(nav|go|goto|to|step|next|target|page|view|screen|route|href))/;
  const TYPED = "input:is([type=text], [type=email], [type=tel], :not([type]))";
  // A click may be handled by a box just around the control. Further out it is the whole application's.
  const MOST_BOXES = 3;
  // In characters. A handler is rarely a tenth as long.
  const LONGEST_STATEMENT = 20_000;
  // One hidden field is a search or a newsletter's.
  const FEWEST_FIELDS = 2;

  const reactOf = (element, kind) => element[Object.keys(element).find((key) => key.startsWith(`__react${kind}`))];
  // Vue wraps a handler, and Svelte lists it with its arguments.
  const sourceOf = (handler) => {
    const inner = [handler?.value ?? handler].flat()[0];
    const source = typeof inner === "function" ? Function.prototype.toString.call(inner) : "";
    // React leaves an empty `onclick` beside its own.
    return /\[native code\]|^function ?[\w$]*\(\) ?\{\s*\}$/.test(source) ? "" : source;
  };
  function* componentsOf(element) {
    for (let fiber = reactOf(element, "Fiber"); fiber; fiber = fiber.return) if (typeof fiber.type === "function") yield fiber;
  }
  const handlersOf = (element, event) => {
    const name = event.slice(2).toLowerCase();
    const jQuerys = window.jQuery?._data?.(element, "events")?.[name]?.map((each) => each.handler);
    const listeners = jQuerys ?? own.handlers.get(element) ?? [];
    return [reactOf(element, "Props")?.[event] ?? element[`on${name}`], element[`__${name}`], ...listeners].map(sourceOf).filter(Boolean);
  };
  const formOf = (element) => (element.type === "submit" ? element.form : null);
  const ownCode = (element) => {
    const found = formOf(element) ? handlersOf(element.form, "onSubmit") : [];
    if (formOf(element)) found.push(...[reactOf(element.form, "Props")?.action].map(sourceOf).filter(Boolean));
    if (element.matches("[type=checkbox], [type=radio]")) found.push(...handlersOf(element, "onChange"));
    for (let box = element, out = 0; box && out < MOST_BOXES; box = box.parentElement, out++) {
      if (out && (found.length || box.querySelectorAll("a, button").length > 1)) break;
      if (box.localName !== "form") found.push(...handlersOf(box, "onClick"));
    }
    return found;
  };
  const stringsIn = (code) => [...code.matchAll(STRING)].map((found) => found[1] ?? found[2] ?? found[3]);
  // A script's own `const` is no property of the window. The name is only looked up.
  const lookUp = (name) => {
    try {
      return window[name] ?? (0, eval)(name);
    } catch {
      return null;
    }
  };
  // From a place in a script to the end of its statement or block.
  const statementAt = (source, start, enders) => {
    const rest = source.slice(start, start + LONGEST_STATEMENT);
    const bare = rest.replace(STRING, (text) => " ".repeat(text.length));
    let depth = 0;
    for (let at = 0; at < bare.length; at++) {
      if ("([{".includes(bare[at])) depth++;
      else if (")]}".includes(bare[at])) depth = Math.max(0, depth - 1);
      if (!depth && enders.includes(bare[at])) return rest.slice(0, at + 1);
    }
    return rest;
  };
  // The same, where a bracket that was opened earlier may end it first.
  const expressionAt = (source, start, enders) => {
    const rest = source.slice(start, start + LONGEST_STATEMENT);
    const bare = rest.replace(STRING, (text) => " ".repeat(text.length));
    for (let at = 0, depth = 0; at < bare.length; at++) {
      depth += "([{".includes(bare[at]) - ")]}".includes(bare[at]);
      if (depth < 0 || (!depth && enders.includes(bare[at]))) return rest.slice(0, at);
    }
    return rest;
  };
  const literal = (text) => text.replace(/[$.]/g, "\\$&");
  const definitionIn = (source, name) => {
    const word = literal(name);
    const found = new RegExp(`\\bfunction ${word}(?=\\()|(?<![.\\w$])${word}\\s*=\\s*(?=(async\\s*)?(function\\b|\\([^()]*\\)\\s*=>|\\w+\\s*=>))`).exec(source);
    return found ? statementAt(source, found.index + found[0].length, ";,}") : "";
  };

  // One listener further out may serve many controls, and tell them apart by a name in their markup.
  const delegatesOf = (element, type) => {
    const found = own.delegates.filter(([holder, kind]) => kind === type && (holder === window || holder.contains?.(element))).map((each) => each[2]);
    for (let box = element.parentElement; box && type === "click"; box = box.parentElement) if (box.localName !== "form") found.push(...(own.handlers.get(box) ?? []), box.onclick);
    if (type === "click") found.push(document.onclick, window.onclick);
    return found.map(sourceOf).filter(Boolean);
  };
  const branchIn = (source, key) => {
    const listed = (source.match(TABLE) ?? []).map((table) => sourceOf(Object.getOwnPropertyDescriptor(lookUp(table) ?? {}, key)?.value)).find(Boolean);
    // A name that is stored, or is a table's answer, heads no branch.
    const found = new RegExp(`(case\\s*)?(?<!(?::|[\\w\\]]\\s*=)\\s*(?=["'][\\w-]+["'](?!\\])))["'][#.]?${key}["'](\\]["'])?`).exec(source);
    if (listed || !found) return listed;
    const start = found.index + found[0].length;
    if (found[1]) return source.slice(start).split(/\bcase\b|\bdefault\s*:/)[0];
    return /^\s*:/.test(source.slice(start, start + 3)) ? expressionAt(source, start, ",") : statementAt(source, start, ";}");
  };
  const delegatedCode = (element) =>
    [[element, "click"], [formOf(element), "submit"]].flatMap(([named, type]) => {
      const keys = named ? [...Object.values(named.dataset ?? {}), named.getAttribute("id") ?? ""].filter((key) => /^[a-z][\w-]+$/i.test(key)) : [];
      return keys.flatMap((key) => delegatesOf(named, type).map((source) => branchIn(source, key))).filter(Boolean);
    });

  // A listener that reads `dataset.to` may draw the screen that its script keeps under that name.
  const keyedScreens = (element) =>
    Object.entries(element.dataset ?? {}).flatMap(([name, key]) => {
      const reader = /^[a-z][\w-]+$/i.test(key) && delegatesOf(element, "click").find((source) => source.includes(`dataset.${name}`));
      const home = (reader && [...document.scripts].find(({ text }) => text.includes(reader))?.text) || "";
      const entries = home ? [...home.matchAll(new RegExp(`[{,]\\s*["']?${key}["']?\\s*:\\s*(?:${STRING.source})`, "g"))] : [];
      return entries.length === 1 ? entries[0].slice(1).filter((text) => /^\s*</.test(text ?? "")) : [];
    });

  // A minified component still takes what it is handed by its true name: `{checkout: t} = useContext(shop)`.
  const trueName = (home, name) => new RegExp(`[{,]\\s*([\\w$]+):\\s*${literal(name)}(?=(,[^{}()]*)?\\}\\s*(=[^=>]|\\)\\s*(=>|\\{)))`).exec(home)?.[1];
  const holdersOf = (element) =>
    [...componentsOf(element)].flatMap((fiber) => {
      const found = [fiber.memoizedProps];
      for (let used = fiber.dependencies?.firstContext; used; used = used.next) found.push(used.memoizedValue);
      return found.filter(Boolean);
    });
  const handedTo = (element, home, name) => {
    const key = trueName(home, name) ?? name;
    return holdersOf(element).map((holder) => sourceOf(holder[key])).find(Boolean);
  };

  // With the functions that it calls by name, where the page, its component or the component's properties hold them.
  const codeOf = (element, handlers) => {
    const home = ownerOf(element, handlers) || ([...document.scripts].find(({ text }) => handlers.some((code) => text.includes(code)))?.text ?? "");
    const find = (name) => handedTo(element, home, name) || sourceOf(lookUp(name)) || definitionIn(home, name);
    const code = handlers.join("\n");
    // A function that picks a screen by the name that it is given holds every other screen too.
    const routes = (source) => CHOOSES.test(source) && stringsIn(code).some((name) => name && stringsIn(source).includes(name));
    const called = [...new Set((code.replace(STRING, '""').match(CALL) ?? []).map(find))];
    return [code, ...called.filter((source) => CHOOSES.test(code) || !routes(source))].join("\n");
  };
  // The component in which the handler was written, as opposed to the button that was handed it.
  const ownerOf = (element, handlers) =>
    [...componentsOf(element)].map((fiber) => sourceOf(fiber.type)).find((source) => handlers.some((code) => source.includes(code))) ?? "";

  // What a React component draws once a handler has set its state: `open && <Rooms/>`, or <Dialog open={open}>.
  const branchesOf = (element, handlers) => {
    const owner = ownerOf(element, handlers);
    const handed = (handlers.join("\n").match(CALL) ?? []).map((name) => handedTo(element, owner, name));
    return [...handlers, ...handed.filter(Boolean)].flatMap((code) => {
      const home = ownerOf(element, [code]);
      return [...code.matchAll(SETS)].flatMap(([, setter, value]) => {
        const state = literal(new RegExp(`\\[([\\w$]+),\\s*${literal(setter)}\\]\\s*=`).exec(home)?.[1] ?? "");
        if (!state) return [];
        const test = /^["'\d]/.test(value) ? `${state}\\s*===?\\s*${value}|${value}\\s*===?\\s*${state}` : state;
        const guarded = new RegExp(`(?<![.\\w$!=])(?:${test})\\s*(?:&&|\\?(?![.?])|(?<=\\bif\\s*\\([^()]*)\\)\\s*\\{?\\s*return\\b)`, "g");
        const opened = new RegExp(`(?=\\([\\w$.]+,\\s*\\{[^{}]{0,200}?\\b(?:open|isOpen|show|visible):\\s*(?:!!)?(?:${test})\\s*[,}])`, "g");
        return [...home.matchAll(guarded), ...home.matchAll(opened)].map((found) => expressionAt(home, found.index + found[0].length, ",;:"));
      });
    });
  };

  // `go(2)` is not the last press where a control that has not been in view calls `go(3)`.
  const met = new Set();
  const numbered = (code) => [...code.matchAll(NUMBERED_CALL)].map(([, call, number]) => [call, +number]);
  const countsOn = (element, handlers) => {
    const mine = numbered(handlers.join("\n"));
    if (!mine.length) return false;
    const shown = own.elements.filter((each) => each?.isConnected && each.matches("a, button") && each.checkVisibility());
    for (const each of shown) for (const call of numbered(ownCode(each).join("\n"))) met.add(`${call}`);
    const others = numbered(ownerOf(element, handlers) || document.documentElement.outerHTML).filter((call) => !met.has(`${call}`));
    return mine.some(([call, number]) => number > 0 && others.some(([other, later]) => other === call && later === number + 1));
  };

  const elementNamed = (name) => {
    const [, mark, word] = /^([#.]?)([\w-]+)$/.exec(name) ?? [];
    return word && (mark === "." ? document.getElementsByClassName(word)[0] : document.getElementById(word));
  };
  // A form that goes to no address is sent by a script, if at all.
  const isSent = (element) =>
    !!(element.closest("a[href]:not([href^='#'], [href^='javascript:'])") || formOf(element)?.matches(":is([action], [method]):not([action^='#'], [action^='javascript:'], [method=dialog])"));

  own.foresee = (id) => {
    const element = own.elements[id];
    if (!element?.isConnected) return null;
    const direct = ownCode(element);
    const handlers = direct.length ? direct : delegatedCode(element);
    const whole = codeOf(element, handlers).replace(STORED, "").replace(STYLED, "");
    const bare = whole.replace(STRING, '""');
    const awaits = AWAITS.test(bare);
    const directions = [...element.attributes].filter(({ name }) => DIRECTION.test(name)).map(({ value }) => value);
    // Where a request goes that nobody waits for says nothing of the screen that follows.
    const strings = [...stringsIn(awaits ? whole : whole.replace(FETCHED, "")), ...directions].map((text) => text.replace(/\$\{[^{}]*\}/g, "1"));
    const seen = new Set(own.elements);
    const isNew = (each) => !seen.has(each) && !each.checkVisibility();
    // `go(4)` shows the element that it calls "step" + 4.
    const joined = numbered(handlers.join("\n")).flatMap(([, number]) => [...whole.matchAll(ID_STEM)].map(([, stem]) => stem + number));
    const named = [...strings, ...joined, ...(bare.match(HOLDER) ?? [])].map(elementNamed).filter((each) => each && !each.contains(element));
    const fields = [...document.querySelectorAll(TYPED)].filter(isNew);
    const form = element.closest("form");
    const caught = !!formOf(element) && (handlers.length || !form.hasAttribute("action")) ? delegatesOf(form, "submit") : [];
    const stays = /preventDefault|return false/.test([bare, ...caught].join());
    return {
      // What is in view is not what the press opens.
      strings: strings.filter((text) => !elementNamed(text)?.checkVisibility()).map((text) => text.toWellFormed()),
      calls: [...new Set([...(bare.match(CALL) ?? []), element.dataset?.action].filter(Boolean))],
      targets: [...handlers.join("\n").matchAll(NAMED_CALL)].map(([, call, name]) => [call, name]),
      panels: [...[...new Set(named)].filter(isNew).map((each) => each.outerHTML), ...(handlers.length ? [] : keyedScreens(element))].map((markup) => markup.toWellFormed()),
      branches: branchesOf(element, handlers).map((code) => code.toWellFormed()),
      empties: EMPTIES.test(bare),
      chooses: CHOOSES.test(bare),
      counts: COUNTS.test(bare),
      needs_server: awaits || (isSent(element) && !stays && (!handlers.length || !reactOf(element, "Props"))),
      outlives_failure: /\b(catch|finally)\b/.test(bare),
      asks_first: ASKS_FIRST.test(bare),
      only_closes: CLOSES.test(bare) && (bare.replace(SWITCHES_OFF, "").match(CALL) ?? []).every((call) => CLOSER.test(call)),
      counts_on: countsOn(element, handlers),
      hides_fields: fields.length >= FEWEST_FIELDS,
      form_goes_on: !!form && [...form.querySelectorAll("button:not([type=button], [type=reset]), [type=submit]")].some(isNew) && element.type !== "submit",
    };
  };

  own.sources = (id) => {
    const element = own.elements[id];
    return element?.isConnected ? [ownerOf(element, ownCode(element)), document.documentElement.outerHTML] : null;
  };
})();
