// A product grid with no product pages, a drawer behind a bare icon, and a checkout in a dialog. Few real buttons.
const { createElement: h, useState, useEffect, useReducer, Fragment } = React;
const GOODS = [["Harbour Stripe Tee", 24.9], ["Moss Overshirt", 28.5], ["Ink Pocket Tee", 18.9], ["Dune Sweatshirt", 29.45], ["Slate Polo", 22]];
const usd = (n) => `$ ${n.toFixed(2)}`;

function Clock() {
  const [left, setLeft] = useState(690);
  useEffect(() => { const t = setTimeout(() => setLeft(left - 1), 1000); return () => clearTimeout(t); }, [left]);
  const digit = (d, key) => h("div", { className: "b", key }, h("div", null, h("span", null, d)), h("div", null, h("span", null, d)));
  const pair = (n) => [...String(n).padStart(2, "0")].map(digit);
  return h("div", { className: "a" }, h("div", null, "Drop pricing vanishes in"), pair(Math.floor(left / 60)), h("div", null, ":"), pair(left % 60));
}

function Checkout({ goods, offset }) {
  const [step, setStep] = useState(0);
  const [form, setForm] = useState({ who: "", mail: "", where: "" });
  const field = (key, placeholder) => h("input", { placeholder, value: form[key], onChange: (e) => setForm({ ...form, [key]: e.target.value }) });
  const valid = form.who && form.where && /.+@.+\..+/.test(form.mail);
  const rows = [["Merchandise", goods], ["Shipping", 5], ["Green shipping offset", offset], ["Warehouse pick", 2.75]];
  return h("div", { className: "k" }, step === 0
    ? h("div", null, h("h3", null, "Where to?"), field("who", "Your name"), field("mail", "E-mail"), field("where", "Street and number"),
      h("button", { disabled: !valid, onClick: () => setStep(1) }, "Next"))
    : h("div", null, h("h3", null, "Almost yours"), h("dl", null, [...rows, ["Total", rows.reduce((t, r) => t + r[1], 0)]].map(([a, b]) =>
      h(Fragment, { key: a }, h("dt", null, a), h("dd", null, usd(b))))),
      h("div", { className: "g", onClick: () => fetch("t/9", { method: "POST" }).then(() => alert("Done")) }, "Pay on delivery")));
}

function App() {
  const [lines, add] = useReducer((all, good) => [...all, good, ...(all.length ? [] : [["Lint roller", 3.2]])], []);
  const [[open, toast, paying, asking, offset], set] = useState([false, false, false, false, true]);
  const put = (i, value) => set((all) => all.map((old, k) => (k === i ? value : old)));
  useEffect(() => { setTimeout(() => put(3, true), 4000); }, []);
  const goods = lines.reduce((t, line) => t + line[1], 0);
  return h(Fragment, null, h(Clock),
    h("div", { className: "c" },
      h("div", null, h("h4", null, "Sizes:"), ["S", "M", "L", "XL"].map((s) => h("label", { key: s }, h("input", { type: "checkbox" }), s)),
        h("p", null, h("label", null, h("input", { type: "checkbox", defaultChecked: true }), "Under $30"))),
      h("div", { className: "d" }, GOODS.map((good) => h("div", { className: "e", key: good[0] }, h("div", { className: "f" }), h("p", null, good[0]),
        h("p", null, h("small", null, "$"), h("b", { style: { fontSize: 24 } }, Math.floor(good[1])), h("span", null, good[1].toFixed(2).slice(-3))),
        h("p", null, `or 4 x $${(good[1] / 4).toFixed(2)}`),
        h("div", { className: "g", onClick: () => { add(good); put(1, true); setTimeout(() => put(1, false), 2500); } }, "Add to cart"))))),
    toast && h("div", { className: "m" }, "Nice pick!"),
    h("div", { className: open ? "h on" : "h" },
      h("div", { className: "i", onClick: () => put(0, !open) }, h("svg", { width: 40, height: 40 }, h("path", { d: "M10 14h22l-3 18H13z", fill: "#fff" })), h("b", null, lines.length)),
      lines.map((line, key) => h("div", { className: "j", key }, h("div", null, h("p", null, line[0]), h("p", null, "Quantity: 1")),
        h("div", null, h("p", null, usd(line[1])), h("button", null, "-"), h("button", null, "+")))),
      h("label", { className: "j l" }, h("span", null, "Green shipping offset (+$1.10)"), h("input", { type: "checkbox", checked: offset, onChange: () => put(4, !offset) }), h("i")),
      h("div", { className: "j" }, h("p", null, "Shipping"), h("p", null, usd(5))),
      h("div", { className: "j" }, h("p", null, "SUBTOTAL"), h("p", null, usd(goods + 5 + offset * 1.1))),
      h("div", { className: "g", onClick: () => (lines.length ? put(2, true) : alert("Add something first")) }, "Checkout")),
    paying && h(Checkout, { goods, offset: offset * 1.1 }),
    asking && h("div", { className: "k" }, h("div", null, h("h3", null, "First look at every drop"), h("input", { placeholder: "E-mail" }), h("div", { className: "g" }, "Count me in"),
      h("p", null, h("span", { onClick: () => put(3, false) }, "No thanks, I'd rather dress like everyone else")))));
}
ReactDOM.createRoot(document.getElementById("root")).render(h(App));
