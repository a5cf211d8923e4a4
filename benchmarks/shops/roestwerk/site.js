const $ = (q) => document.querySelector(q), eur = (n) => n.toFixed(2).replace(".", ",") + " €";
const BOHNEN = [["Hochland Sidamo", 14.9], ["Hausmischung Anker", 11.5], ["Nachtschicht Espresso", 13.2]];
const wahl = BOHNEN[sessionStorage.wahl];
const rechnung = () => `<table>${[wahl, ["Versand", 3.9], ["Gesamt inkl. MwSt.", wahl[1] + 3.9]].map(([a, b]) => `<tr><td>${a}<td>${eur(b)}`).join("")}</table>`;
document.write(`<header><a href="index.html">Röstwerk</a><a href="ich.html">Mein Röstwerk</a><a href="tuete.html">Tüte (${wahl ? 1 : 0})</a></header>`);
if (!localStorage.keks) {
  document.write(`<dialog><p>Wir verwenden Cookies.</p><form method="dialog" onsubmit="localStorage.keks=1"><button>Passt, alles an</button><br><button class="blass">Nur das Nötigste</button></form></dialog>`);
  $("dialog").showModal();
}
