const WARE=[["Brummkreisel aus Ahorn", 18.9], ["Bauklötze, 60 Teile", 39.5], ["Nachziehente Frieda", 24.0], ["Kugelbahn Bergdorf", 54.9]],L=localStorage,euro=new Intl.NumberFormat('de-DE',{style:'currency',currency:'EUR'});
const korb=JSON.parse(L.korb||'[]'),mit=(s,f)=>document.querySelectorAll(s).forEach(f);
function rechne(){mit('output',o=>{const z=korb.map(i=>WARE[i]);if(!z.length)return o.textContent='Dein Korb ist leer.';if(L.papier=='true')z.push(['Geschenkpapier',2.5]);
z.push(['Versand',4.5]);if(o.id=='ende')z.push(['Kennenlernrabatt',-2]);z.push(['Gesamt inkl. MwSt.',z.reduce((a,x)=>a+x[1],0)]);
o.innerHTML=z.map(x=>`<p><span>${x[0]}</span><span>${euro.format(x[1])}</span></p>`).join('')})}rechne();
mit('[data-ware]',b=>b.onclick=()=>{L.korb=JSON.stringify([...korb,+b.dataset.ware]);location='korb.html'});
mit('#papier',c=>{c.checked=L.papier=='true';c.onchange=()=>{L.papier=c.checked;rechne()}});
mit('#keks',k=>{k.hidden=!!L.keks;k.onclick=e=>{if(e.target.matches('button'))L.keks=k.hidden=true}});
mit('time',t=>{const f=()=>{const r=Date.parse(t.dateTime)-Date.now();t.textContent=`${r/864e5|0} Tage ${new Date(r).toISOString().slice(11,19)}`};f();setInterval(f,1000)});