const $ = (q) => document.querySelector(q);
const BUS = [["Neelkanth Sleeper", 780], ["Marudhar Express", 640], ["Pink City Deluxe", 910]];
const bus = BUS[(sessionStorage.bus = new URLSearchParams(location.search).get("n") ?? sessionStorage.bus ?? 0)];
if (top === self) document.write(`<nav><a href="index.html">SafarSathi</a><a href="mera.html">Mera khata</a></nav>`);
const poochho = () => setTimeout(() => document.body.insertAdjacentHTML("beforeend", `<div class="sheet"><p>Sasti ticket ke notification chalu karein?</p>
<button onclick="this.parentNode.remove()">Chalu karo</button> <button onclick="this.parentNode.remove()">Phir kabhi</button></div>`), 2500);
