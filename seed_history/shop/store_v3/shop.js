const ITEMS = {
  earbuds: ["Taal Wireless Earbuds", 1499, "Thirty hours of music, and a case that fits a coin pocket."],
  diya: ["Brass Diya, Set of Four", 799, "Cast by hand and polished to a soft shine."],
  kettle: ["Masala Chai Kettle", 1199, "One litre, in double-walled steel."],
  tote: ["Block-Print Tote", 549, "Heavy cotton, printed in indigo."],
};
const find = (id) => document.getElementById(id);
const rupees = (amount) => `₹${amount.toLocaleString("en-IN")}`;
const recall = (key, otherwise) => JSON.parse(localStorage.getItem(`urbankart3.${key}`)) ?? otherwise;
const keep = (key, value) => localStorage.setItem(`urbankart3.${key}`, JSON.stringify(value));

if (find("letter") && !recall("asked")) {
  setTimeout(() => {
    keep("asked", true);
    find("letter").showModal();
  }, 1200);
}

if (find("add")) {
  const asked = new URLSearchParams(location.search).get("item");
  const item = Object.hasOwn(ITEMS, asked) ? asked : "earbuds";
  const [name, price, about] = ITEMS[item];
  find("photo").src = `images/${item}.svg`;
  find("name").textContent = name;
  find("price").textContent = rupees(price);
  find("about").textContent = about;
  find("add").onclick = () => {
    keep("cart", [...recall("cart", []), item]);
    location.href = "cart.html";
  };

  let left = 15 * 60;
  const tick = () => {
    left = (left || 15 * 60) - 1;
    find("countdown").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  };
  tick();
  setInterval(tick, 1000);
}

function drawBill() {
  const lines = recall("cart", []).map((item) => ITEMS[item]);
  if (!lines.length) return void (find("bill").textContent = "Your cart is empty.");
  if (find("bill").dataset.fee) lines.push(["Convenience fee", Number(find("bill").dataset.fee)]);
  lines.push(["Total", lines.reduce((sum, line) => sum + line[1], 0)]);
  find("bill").innerHTML = lines.map(([label, amount]) => `<div class="row"><span>${label}</span><span>${rupees(amount)}</span></div>`).join("");
}
if (find("bill")) drawBill();
