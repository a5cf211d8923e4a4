const $=s=>document.querySelector(s),eur=n=>n.toLocaleString('de-DE',{style:'currency',currency:'EUR'}),Q=new URLSearchParams(location.search);
const A=[['Esstisch Almrode',1149,1399],['Sideboard Tessel',789],['Couchtisch Lüttje',259,319],['Sitzbank Harmke',349],['Schreibtisch Okko',629,749],['Nachttisch Fenja',179]];
const K=JSON.parse(sessionStorage.korb||'{"pos":[],"service":49}'),merke=()=>sessionStorage.korb=JSON.stringify(K);
const bild=i=>`<svg viewBox="0 0 160 100" aria-hidden="true"><path d="M25 35h110v${8+i*4}h-8V85h-6V${43+i*4}H39V85h-6V${43+i*4}h-8z" fill="hsl(30 40% ${55-i*5}%)"/></svg>`;
const preis=a=>`<span class="preis">${eur(a[1])}</span> ${a[2]?`<s>UVP ${eur(a[2])}</s>`:''}<br><small>inkl. MwSt., zzgl. 39,00 € Spedition</small>`;
const kacheln=l=>l.map(a=>{const i=A.indexOf(a);return `<li><a href="artikel.html?nr=${i}">${bild(i)}<h3>${a[0]}</h3></a>★★★★☆ (${23+i*9})<br>${preis(a)}</li>`}).join('');
const zeile=(a,b)=>`<tr><td>${a}</td><td>${b}</td></tr>`;
function rechnung(ende){const ware=K.pos.reduce((s,i)=>s+A[i][1],0),fracht=ware>=1500?0:39,summe=ware+fracht+K.service+(ende?17.9:0);
 return K.pos.map((i,n)=>zeile('1 × '+A[i][0]+(ende?'':` <button onclick="K.pos.splice(${n},1);merke();location.reload()">Entfernen</button>`),eur(A[i][1]))).join('')+
 (K.service?zeile('Aufbau durch unser Team',eur(49)):'')+zeile('Spedition',eur(fracht))+(ende?zeile('Dispositionspauschale',eur(17.9)):'')+
 zeile('<b>Gesamtbetrag</b>',`<b>${eur(summe)}</b>`)+zeile('darin enthalten 19 % MwSt.',eur(summe-summe/1.19))}
document.body.insertAdjacentHTML('afterbegin',`<div class="usp">✓ Spedition 39,00 €, ab 1.500 € frei Haus ✓ 30 Tage Rückgabe ✓ Massivholz</div><div class="kopf">
<a class="marke" href="index.html">Eschengrund</a><form action="index.html"><input name="s" type="search" placeholder="Wonach suchen Sie?"></form><a href="index.html">Möbel</a>
<a href="konto.html">Mein Eschengrund</a><a href="warenkorb.html">Warenkorb (${K.pos.length})</a></div>`);
document.body.insertAdjacentHTML('beforeend',`<div class="fuss"><p>Ausstellung geöffnet Di–Sa 10:00–18:30 Uhr</p><form onsubmit="this.textContent='Vielen Dank!';return false">
<label>Werkstattpost <input type="email" placeholder="E-Mail"></label> <button>Abonnieren</button></form></div>`);
function cmp(w){localStorage.cmp=w;$('#cmp').remove()}
if(!localStorage.cmp)document.body.insertAdjacentHTML('beforeend',`<div id="cmp"><div role="dialog"><h2>Machen Sie es sich gemütlich</h2>
<p>Wir und 84 Partner nutzen Cookies für Statistik und personalisierte Werbung.</p><button class="knopf" onclick="cmp('alle')">Passt, alles erlauben</button>
<button class="leise" onclick="cmp('nein')">nur Notwendiges</button></div></div>`);
