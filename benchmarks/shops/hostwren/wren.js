const PLANS={nest:{name:'Nest',ad:2.49,cart:3.99},perch:{name:'Perch',ad:4.49,cart:6.49},canopy:{name:'Canopy',ad:8.99,cart:11.99}};
const order=JSON.parse(sessionStorage.order||'{"plan":"nest","backup":true}'),save=()=>{sessionStorage.order=JSON.stringify(order)},$=s=>document.querySelector(s);
const picked=new URLSearchParams(location.search).get('plan');if(PLANS[picked]){order.plan=picked;save()}
function summary(){const p=PLANS[order.plan],rows=[[`${p.name} hosting, 12 months at $${p.cart}/mo`,p.cart*12],['SSL certificate',0]];
 if(order.backup)rows.push(['Nightly backups, 12 months',23.88]);if(order.seo)rows.push(['Search toolkit, 12 months',18]);rows.push(['Inbox Pro, included',0]);
 rows.push(['Due today',rows.reduce((s,r)=>s+r[1],0)]);$('#sum').innerHTML=rows.map(r=>`<dt>${r[0]}</dt><dd>$${r[1].toFixed(2)}</dd>`).join('')}
customElements.define('wren-toggle',class extends HTMLElement{connectedCallback(){const k=this.getAttribute('key'),r=this.attachShadow({mode:'open'});
 r.innerHTML=`<style>div{display:flex;gap:14px;margin:14px 0}button{width:50px;height:26px;border-radius:13px;border:0;background:#777;text-align:left;color:#fff}
 [aria-checked=true]{background:#1a9f80;text-align:right}</style><div><button role="switch" aria-labelledby="l">●</button><span id="l">${this.getAttribute('label')}</span></div>`;
 const b=r.querySelector('button'),draw=()=>b.setAttribute('aria-checked',!!order[k]);draw();b.onclick=()=>{order[k]=!order[k];save();draw();summary()}}});
if($('#sum'))summary();
if($('.clock')){const tick=()=>{const s=14400-Math.floor(Date.now()/1000)%14400;
 $('.clock').innerHTML=[s/3600,s/60%60,s%60].map(n=>`<span>${String(n|0).padStart(2,0)}</span>`).join(':')};tick();setInterval(tick,1000)}
