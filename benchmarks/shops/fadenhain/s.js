const A=[['Merinopullover Jonna','Strick',79.9,99.9],['Leinenbluse Alva','Blusen',59.9],['Cordhose Mika','Hosen',89.9,109.9],['Strickjacke Edda','Strick',94.9],
['Flanellhemd Tove','Blusen',64.9],['Marlenehose Runa','Hosen',84.9]];
const $=s=>document.querySelector(s),eu=n=>n.toFixed(2).replace('.',',')+' €',K=JSON.parse(localStorage.fh||'{"w":[],"ex":true}'),merk=()=>localStorage.fh=JSON.stringify(K);
const z=(a,b)=>`<div class="z"><span>${a}</span><span>${b}</span></div>`,wert=()=>K.w.reduce((a,x)=>a+x.p,0),porto=()=>wert()>=120?0:4.5;
const bild=i=>`<svg viewBox="0 0 200 210" aria-hidden="true"><rect width="200" height="210" fill="#f2efe9"/>
<path d="M70 40h60l45 40-20 22-20-15v90H65V87l-20 15-20-22z" fill="hsl(${i*52} 22% 48%)"/></svg>`;
const preis=a=>(a[3]?`<s>${eu(a[3])}</s> `:'')+`<b>${eu(a[2])}</b>`,kachel=i=>`<a href="artikel.html?nr=${i}">${bild(i)}<div>${A[i][0]}</div>${preis(A[i])}<div>★ 4,${i+3} (${48+i*19})</div></a>`;
document.body.insertAdjacentHTML('afterbegin',`<div class="band">Versand 4,50 €, ab 120 € geschenkt · 30 Tage Rückgabe</div><div class="kopf"><a class="marke" href="index.html">FADENHAIN</a>
<form action="index.html"><input type="search" name="q" placeholder="Wonach suchst du?"></form><a href="konto.html">Mein Konto</a>
<button class="leer" onclick="mini()">Tasche (<span id="anz">${K.w.length}</span>)</button></div><aside id="mini" aria-label="Deine Tasche" hidden></aside>`);
document.body.insertAdjacentHTML('beforeend',`<footer><form onsubmit="this.textContent='Danke dir!';return false"><label>Post aus dem Atelier <input type="email"></label>
<button class="leer">Eintragen</button></form><p>Kundendienst Mo–Fr 9:00–17:00 Uhr. Alle Preise inkl. MwSt.</p></footer>`);
function mini(){merk();$('#anz').textContent=K.w.length;$('#mini').hidden=false;$('#mini').innerHTML='<h2>Deine Tasche</h2>'+(K.w.length?K.w.map((x,i)=>z(x.n,eu(x.p)+
` <button class="leer" aria-label="Entfernen" onclick="K.w.splice(${i},1);mini();window.summe?.()">×</button>`)).join('')+z('Versand',eu(porto()))+z('<b>Summe</b>',eu(wert()+porto()))+
'<a class="voll" href="kasse.html">Ab zur Kasse</a>':'<p>Noch ganz leer.</p>')+`<button class="leer" onclick="$('#mini').hidden=true">Weiter stöbern</button>`}
