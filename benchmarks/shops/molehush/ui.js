const $=s=>document.querySelector(s),usd=n=>'$'+n.toFixed(2),Q=new URLSearchParams(location.search);
const PLANS={solo:['Solo',29,'2 devices'],duo:['Household',45,'8 devices'],max:['Whole Warren',69,'20 devices']};
if(PLANS[Q.get('plan')])sessionStorage.plan=Q.get('plan');
const plan=PLANS[sessionStorage.plan||'solo'];
customElements.define('deal-clock',class extends HTMLElement{connectedCallback(){
 const root=this.attachShadow({mode:'open'});let end=+(document.cookie.match(/dig=(\d+)/)||[])[1];
 const draw=()=>{if(!(end>Date.now())){end=Date.now()+33e6;document.cookie='dig='+end+';path=/;max-age=999999'}
  root.innerHTML=`<p style="background:#ffd75e;color:#221;margin:0;padding:9px;text-align:center">Launch pricing goes underground for good in
  <b>${new Date(end-Date.now()).toISOString().slice(11,19)}</b></p>`};draw();setInterval(draw,1e3)}});
if($('#plans'))$('#plans').innerHTML=Object.entries(PLANS).map(([k,p])=>`<section class="panel"><h2>${p[0]}</h2><s>${usd(p[1]*2)}</s><div class="big">${usd(p[1])}</div>
<p>One payment for 12 months, tax included</p><ul><li>${p[2]}<li>No activity logs<li>Kill switch</ul><a class="go" href="extra.html?plan=${k}">Get ${p[0]}</a></section>`).join('');
if($('#sum')){
 const o=$('.opt'),on=()=>o.getAttribute('aria-checked')=='true';
 const draw=()=>{const l=[[plan[0]+', 12 months',plan[1]]];if(Q.has('ip'))l.push(['Private IP address',24]);if(on())l.push(['Leak Lookout',11.88]);
  l.push(['<b>Due today</b>',l.reduce((a,x)=>a+x[1],0)]);$('#sum').innerHTML=l.map(x=>`<div><dt>${x[0]}</dt><dd>${usd(x[1])}</dd></div>`).join('')};
 o.onclick=()=>{o.setAttribute('aria-checked',!on());draw()};o.onkeydown=e=>{if(e.key==' '){e.preventDefault();o.click()}};draw();
}
