const { createElement: h, useState, useEffect } = React;
const usd = (n) => `$ ${n.toFixed(2)}`;
const row = (label, amount) => h("div", { className: "r", key: label }, h("span", null, label), h("span", null, usd(amount)));

function Strip() {
  const [now, setNow] = useState(Date.now());
  useEffect(() => void setInterval(() => setNow(Date.now()), 1000), []);
  const left = Math.max(0, Math.floor(((localStorage.k ??= Date.now() + 15e5) - now) / 1000));
  return h("div", { className: "a" }, "Kiln sale cools off in ", h("b", null, Math.floor(left / 60)), "m ", h("b", null, left % 60), "s");
}

function Drawer({ bag, open, setOpen }) {
  const [safe, setSafe] = useState(true);
  const total = bag.reduce((sum, [, price]) => sum + price, 0) + 3.75 + 5 + (safe ? 2.4 : 0);
  return h("div", { className: open ? "f on" : "f" },
    h("div", { className: "g", onClick: () => setOpen(!open) }, open ? "X" : [h("svg", { key: 0, width: 30, height: 30 }, h("rect", { width: 30, height: 30, fill: "#fff" })), h("span", { key: 1 }, bag.length)]),
    open && bag.length > 0 && h("div", null,
      bag.map(([name, price], i) => h("div", { className: "r", key: i }, h("div", null, h("div", null, name), h("div", null, "Quantity: 1")), h("div", null, usd(price)), h("button", null, "−"))),
      h("div", { className: "r" }, h("div", { className: safe ? "s on" : "s", onClick: () => setSafe(!safe) }, h("i")), h("span", null, "Crack-safe promise"), h("span", null, usd(2.4))),
      h("label", { className: "r" }, h("input", { type: "checkbox", defaultChecked: true }), "Gift note"),
      row("Shipping", 5), row("Crating", 3.75), row("SUBTOTAL", total),
      h("div", { className: "e", onClick: () => alert(`Checkout - Subtotal: ${usd(total)}`) }, "Checkout")));
}

function App() {
  const [pots, setPots] = useState([]), [bag, setBag] = useState([]), [open, setOpen] = useState(false), [ask, setAsk] = useState(false);
  const [crowd] = useState(() => 9 + Math.floor(Math.random() * 40));
  useEffect(() => {
    setTimeout(() => fetch("pots.json").then((r) => r.json()).then(setPots), 1800);
    setTimeout(() => setAsk(true), 5000);
  }, []);
  const add = (pot) => setBag(bag.length ? [...bag, pot] : [pot, ["Terracotta saucer", 4.2]]);
  return h("div", null, h(Strip), h("p", null, "Potterlyn. Shipping is $ 5.00 an order. 214 reviews."),
    pots.length > 0 && h("p", null, `You and ${crowd} plant lovers are in the studio`),
    h("div", { className: "b" }, pots.map(([name, price]) => h("div", { className: "c", key: name }, h("div", { className: "d" }), h("p", null, name),
      h("p", null, h("small", null, "$"), h("b", null, Math.floor(price)), h("span", null, price.toFixed(2).slice(-3))), h("p", null, `or 4 x ${usd(price / 4)}`),
      h("div", { className: "e", onClick: () => add([name, price]) }, "Add to cart")))),
    h("p", null, "Studio hours 10:00 - 17:30"), h(Drawer, { bag, open, setOpen }),
    ask && h("div", { className: "v" }, h("div", null, h("h3", null, "Weekly watering tips"), h("input", { placeholder: "Email" }),
      h("div", { className: "e", onClick: () => setAsk(false) }, "Send me the tips"), h("span", { onClick: () => setAsk(false) }, "I'd sooner watch my ferns wilt"))));
}
ReactDOM.createRoot(document.getElementById("root")).render(h(App));
