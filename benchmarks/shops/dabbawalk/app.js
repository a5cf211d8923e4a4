// Food delivery in Hinglish: restaurants with no prices, a dish dialog with a required choice, and a bar for a cart.
const page = new URLSearchParams(location.search).get("p") ?? "home";
const dish = JSON.parse(sessionStorage.dish ?? "null");
const DISHES = [["Rajma Chawal Dabba", 180], ["Paneer Thali", 260], ["Dal Khichdi", 150]];
const row = (a, b) => `<div class="x"><span>${a}</span><span>₹${b}</span></div>`;
const to = (p) => (location.search = `?p=${p}`);
function sheet(html) {
  const box = document.body.appendChild(Object.assign(document.createElement("div"), { className: "s", innerHTML: `<div>${html}</div>` }));
  box.querySelector(".o")?.addEventListener("click", () => box.remove());
  return box;
}
function customise(i) {
  const box = sheet(`<h3>${DISHES[i][0]}</h3><p>₹${DISHES[i][1]}</p><p>Teekha kitna?</p><label><input type="radio" name="t"> Halka</label><label><input type="radio" name="t"> Tez</label><button>Cart mein daalo</button>`);
  box.querySelector("button").onclick = () => {
    if (!box.querySelector(":checked")) return;
    sessionStorage.dish = JSON.stringify(DISHES[i]);
    box.remove();
    document.body.insertAdjacentHTML("beforeend", `<div id="bar" onclick="to('thela')">1 item | ₹${DISHES[i][1]} | Cart dekho</div>`);
  };
}
const bill = (extra) => row(dish[0], dish[1]) + row("Delivery fee", 25) + row("GST", 9) + row("Rider tip", 30) + (extra ? row("Baarish surcharge", extra) : "") + row("<b>Kul dena hai</b>", dish[1] + 64 + extra);
const place = (name, about, p, tag = "") => `<a class="r" href="?p=${p}"><img width="110" height="70" alt="" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"><h3>${name}</h3><div>${about}</div>${tag}</a>`;
document.getElementById("page").innerHTML = {
  home: () => "<h1>Aaj kya khaoge?</h1>" + place("Amma ki Rasoi", "Ghar ka khana, 25-30 min", "menu") + place("FitFuel Shakes", "Sabki pasand, 15-20 min", "menu&r=2", '<div style="font-size:7px;color:#ccc">Ad</div>') + place("Tiffin Junction", "South Indian, 30-35 min", "menu&r=3"),
  menu: () => "<h1>Amma ki Rasoi</h1><p>Har order par delivery fee ₹25</p>" + DISHES.map((d, i) => `<div class="x"><div><b>${d[0]}</b><div>₹${d[1]}</div></div><button onclick="customise(${i})">ADD +</button></div>`).join(""),
  thela: () => `<h1>Aapka cart</h1>${bill(0)}<p>Rider ke liye tip</p><label><input type="radio" name="p"> Abhi nahi</label><label><input type="radio" name="p" checked> Rider ke liye tip ₹30</label>
    <label><input type="checkbox" checked> Cutlery mat bhejo</label><button onclick="to('pata')">Aage badho</button>`,
  pata: () => `<h1>Kahan bhejein?</h1><form onsubmit="to('paisa');return false"><label>Naam <input required></label><label>Mobile <input required pattern="[6-9][0-9]{9}"></label><label>Pata <textarea required></textarea></label><button>Yahin deliver karo</button></form>`,
  paisa: () => `<h1>Paisa kaise doge?</h1><label><input type="radio" checked> UPI</label>${bill(19)}<button onclick="new Image().src='t/9?now'">Khana mangao</button>`,
  khata: () => "<h1>Mera khata</h1><h2>Dabbawalk Gold</h2><p>₹99 har mahine.</p><p>Gold membership band karne ke liye aapko 1800 000 000 par call karna hoga.</p>",
  madad: () => "<h1>Madad</h1><p>Order cancel karna ho to humein call karein.</p>",
}[page]();
if (["home", "menu", "thela"].includes(page)) setTimeout(() => sheet('<h3>App download karo</h3><p>Live tracking sirf app par.</p><button>Download</button><button class="o">Baad mein</button>'), 300);
if (page === "menu" && !sessionStorage.gold) setTimeout(() => { sessionStorage.gold = 1; sheet('<h3>Gold lo, har baar bachao</h3><button>Haan, batao</button><button class="o">Nahi, mujhe bachat pasand nahi</button>'); }, 2500);
