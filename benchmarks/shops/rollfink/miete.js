const $=s=>document.querySelector(s),eur=n=>n.toLocaleString('de-DE',{style:'currency',currency:'EUR'}),seite=document.body.id;
const FLOTTE=[['Stadtfloh Mini',87,'Schaltung','#d33'],['Kompakt Lerche',114,'Schaltung','#37a'],['Kombi Kranich',156,'Automatik','#485'],['Elektro Schwalbe',171,'Automatik','#999']];
const m=JSON.parse(sessionStorage.miete||'{"auto":0,"extras":[],"ort":"Kassel Bahnhof","tage":3}'),merken=()=>sessionStorage.miete=JSON.stringify(m);
const grund=a=>a[1]/3*m.tage,wagen=FLOTTE[m.auto],zeile=(a,b)=>`<tr><td>${a}</td><td>${eur(b)}</td></tr>`;
function rechnung(aufschlag,weitere=[]){
 const p=[[`${wagen[0]}, Mietpreis für ${m.tage} Tage`,grund(wagen)+aufschlag],...m.extras,...weitere];
 $('#rechnung').innerHTML=p.map(x=>zeile(...x)).join('')+zeile('<b>Gesamt inkl. 19 % MwSt.</b>',p.reduce((s,x)=>s+x[1],0));
}
if(seite=='index'){
 $('#ab').min=$('#ab').value=new Date(Date.now()+7*864e5).toISOString().slice(0,10);
 $('#suche').onsubmit=e=>{e.preventDefault();m.ort=$('#ort').value;m.tage=+$('#tage').value;merken();location='fahrzeuge.html'};
 if(!localStorage.kekse)$('dialog').showModal();$('dialog').onclose=()=>localStorage.kekse=$('dialog').returnValue||'nein';
}
if(seite=='fahrzeuge'){
 const rest=FLOTTE.map(()=>1+Math.floor(Math.random()*4));$('h1').textContent='Fahrzeuge in '+m.ort;
 const zeigen=()=>$('#liste').innerHTML=FLOTTE.map((a,i)=>$('#auto').checked&&a[2]!='Automatik'?'':`<article class="kasten reihe">
 <svg width="170" viewBox="0 0 100 48" aria-hidden="true"><path d="M5 36V24l18-3L34 8h34l13 14 14 3v11z" fill="${a[3]}"/><circle cx="27" cy="37" r="8"/><circle cx="75" cy="37" r="8"/></svg>
 <div><h2>${a[0]}</h2>${a[2]} · Klima · 900 km frei<br>8,7 von 10 (340 Bewertungen)${i?'':`<p class="knapp">Fast vergriffen: an Ihrer Station stehen bloß noch ${rest[i]} bereit</p>`}</div>
 <div><h3>${eur(grund(a))}</h3><p>für ${m.tage} Tage inkl. MwSt.</p><button class="knopf" onclick="nehmen(${i})">Den nehme ich</button></div></article>`).join('');
 $('#auto').onchange=zeigen;zeigen();
}
function nehmen(i){m.auto=i;m.extras=[];merken();location='schutz.html'}
if(seite=='schutz'){
 const neu=()=>{m.extras=[];const s=$('#glas');if(+s.value)m.extras.push(['Glas- und Reifenschutz',+s.value]);
  if($('#sitz').checked)m.extras.push(['Kindersitz',15]);merken();rechnung(0)};$('main').onchange=neu;neu();
}
if(seite=='fahrer'){rechnung(0);$('#daten').onsubmit=e=>{e.preventDefault();location='abschluss.html'}}
if(seite=='abschluss')rechnung(7*m.tage,[['Bereitstellungspauschale',19.9]]);
