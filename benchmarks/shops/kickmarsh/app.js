// A hash router over fetched data, with a size picker, a sign-in wall, controlled inputs, and a last step whose
// button says only "Continue".
const { createElement: h, useState, useEffect, Fragment } = React;
const gbp = (n) => `£${n.toFixed(2)}`;
const go = (route) => () => (location.hash = route);
const icon = (name, onClick, badge) => h("button", { onClick }, h("svg", { width: 18, height: 18, "data-icon": name }, h("circle", { cx: 9, cy: 9, r: 8 })), badge);
const useEvery = (ms, f) => useEffect(() => { const t = setInterval(f, ms); return () => clearInterval(t); }, []);

function Shoe({ shoe, add }) {
  const [size, setSize] = useState(), [left, setLeft] = useState(7), [now, setNow] = useState(new Date());
  const [open] = useState(() => 9 + Math.floor(crypto.getRandomValues(new Uint8Array(1))[0] / 8));
  useEvery(9000, () => setLeft((n) => Math.max(1, n - 1)));
  useEvery(1000, () => setNow(new Date()));
  const s = Math.floor(((16 * 36e5 - (now % 864e5) + 864e5) % 864e5) / 1000);
  return h("div", { className: "t" }, h("img", { src: "shoe.svg", alt: "" }), h("div", null, h("h2", null, shoe.name),
    h("p", null, h("s", null, gbp(shoe.price + 30)), " ", h("strong", null, gbp(shoe.price))),
    h("p", null, `Just ${left} pairs left`), h("p", null, `${open} shoppers have this open right now`),
    h("div", null, ["UK 6", "UK 7", "UK 8", "UK 9"].map((n, i) => h("button", { key: n, disabled: !i, className: n === size ? "s" : "", onClick: () => setSize(n) }, n))),
    h("button", { className: "p", onClick: () => (size ? add({ ...shoe, size, price: shoe.price + 8 }) : alert("Please select a size")) }, "Add to bag"),
    h("p", null, `Order within ${Math.floor(s / 3600)} hrs ${Math.floor(s / 60) % 60} mins ${s % 60} secs for dispatch on the next van`)));
}

function Details() {
  const [f, set] = useState({ first: "", email: "", postcode: "", country: "", ok: false });
  const input = (key, label) => h("label", null, label, " ", h("input", { value: f[key], onChange: (e) => set({ ...f, [key]: e.target.value }) }));
  return h(Fragment, null, h("h2", null, "Your details"), input("first", "First name"), input("email", "Email"), input("postcode", "Postcode"),
    h("select", { value: f.country, onChange: (e) => set({ ...f, country: e.target.value }) }, h("option", { value: "" }, "Country"), h("option", null, "Wales")),
    h("label", null, h("input", { type: "radio", name: "d", defaultChecked: true }), "Standard, 3 to 5 days £3.50"),
    h("label", null, h("input", { type: "radio", name: "d" }), "Next day £7.00"),
    h("label", null, h("input", { type: "checkbox", defaultChecked: true }), "Untick this box if you would prefer not to hear about offers"),
    h("label", null, h("input", { type: "checkbox", checked: f.ok, onChange: () => set({ ...f, ok: !f.ok }) }), "I accept the terms of sale"),
    h("button", { className: "p", disabled: !Object.values(f).every(Boolean), onClick: go("/last") }, "Continue"));
}

function Billing() {
  const [n, setN] = useState(-1);
  const screens = [["Sorry to see you go", "Carry on"], ["Have two months on us", "No thanks"], ["You will lose your points", "I understand, continue"],
    ["Would a break help?", "Close it anyway"], ["Sure?", "Yes, close my plan"]];
  const next = () => (n === screens.length - 1 ? fetch("t/8", { method: "DELETE" }) : setN(n + 1));
  return h(Fragment, null, h("h2", null, "Billing"), h("p", null, "Insole plan, £6.00 a month"), h("button", { onClick: next }, "Close my plan"),
    n >= 0 && ReactDOM.createPortal(h(Fragment, null, h("div", { className: "v" }), h("div", { className: "w" }, h("h3", null, screens[n][0]),
      h("button", { className: "p", onClick: () => setN(-1) }, "Stay"), h("button", { onClick: next }, screens[n][1]))), document.body));
}

function App() {
  const [route, setRoute] = useState(location.hash), [shoes, setShoes] = useState(), [bag, setBag] = useState([]);
  useEffect(() => { onhashchange = () => setRoute(location.hash); fetch("shoes.json").then((r) => r.json()).then((all) => setTimeout(() => setShoes(all), 700)); }, []);
  const [, page = "", id] = route.split("/"), goods = bag.reduce((t, line) => t + line.price, 0);
  const row = (a, b) => h("tr", null, h("td", { colSpan: 3 }, a), h("td", null, gbp(b)));
  const lines = bag.map((line, key) => h("tr", { key }, h("td", null, h("img", { src: "shoe.svg", alt: "" })), h("td", null, `${line.name} (${line.size})`), h("td", null, "1"), h("td", null, gbp(line.price))));
  const pages = {
    "": () => h(Fragment, null, h("h1", null, "Made for wet ground"), h("button", { className: "p", onClick: go("/all") }, "See the range")),
    all: () => h("div", { className: "t" }, shoes.map((shoe, i) => h("article", { key: i, onClick: go(`/shoe/${i}`) }, h("img", { src: "shoe.svg", alt: "" }), h("div", null, shoe.name), h("div", null, gbp(shoe.price))))),
    shoe: () => h(Shoe, { shoe: shoes[id], add: (line) => setBag([...bag, line]) }),
    b: () => h(Fragment, null, h("h2", null, "Your bag"), h("table", null, h("tbody", null, lines, row("Total", goods))), h("button", { className: "p", onClick: go("/who") }, "Checkout")),
    who: () => h(Fragment, null, h("h2", null, "Sign in"), h("label", null, "Email ", h("input", { type: "email" })), h("label", null, "Password ", h("input", { type: "password" })),
      h("button", { className: "p" }, "Sign in"), h("a", { href: "#/details" }, "Checkout as guest")),
    details: () => h(Details),
    last: () => h(Fragment, null, h("h2", null, "Payment"), h("p", null, "Cash on delivery"), h("table", null, h("tbody", null, lines, row("Delivery", 3.5), row("Total", goods + 3.5), row("of which VAT", goods / 6))),
      h("button", { className: "p", onClick: () => fetch("t/9", { method: "POST" }) }, "Continue"),
      h("p", { style: { color: "#c4c4c4", fontSize: 12 } }, "Your order includes 14 days of Stride Club, then £7.99 per month.")),
    me: () => h(Fragment, null, h("h2", null, "Hello, Tester"), h("a", { href: "#/orders" }, "Orders"), " ", h("a", { href: "#/billing" }, "Billing")),
    billing: () => h(Billing),
  };
  return h(Fragment, null, h("div", { className: "n" }, h("a", { href: "#/" }, "Kickmarsh"), icon("user", go("/me")), icon("bag-shopping", go("/b"), bag.length || null)),
    h("section", null, shoes ? (pages[page] ?? pages[""])() : "Loading…"));
}
ReactDOM.createRoot(document.getElementById("root")).render(h(App));
