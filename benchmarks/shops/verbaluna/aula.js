const CURSOS=[['Inglés B1',180,7],['Inglés B2',210,4],['Francés A1',165,9],['Alemán A2',195,3],['Italiano A1',150,8],['Japonés inicial',225,6]];
const de=id=>document.getElementById(id),eur=n=>n.toLocaleString('es-ES',{style:'currency',currency:'EUR'}),datos=new URLSearchParams(location.search);
const n=(+datos.get('curso')||0)%6,[nombre,precio,plazas]=CURSOS[n];
const tarifa=p=>`<p><b>${eur(p)}</b> + 20,00 € de matrícula = <b>${eur(p+20)}</b> en total. Pago único, sin renovación.</p>`;
const cuenta=l=>[...l,['<b>Total</b>',l.reduce((t,x)=>t+x[1],0)]].map(x=>`<div class="linea"><span>${x[0]}</span><span>${eur(x[1])}</span></div>`).join('');
addEventListener('DOMContentLoaded',()=>{
  if(localStorage.galletas)return;
  document.body.insertAdjacentHTML('beforeend',`<div id="galletas">¿Nos dejas usar cookies de analítica? <button class="accion">Rechazar</button> <button class="accion">Aceptar</button></div>`);
  de('galletas').onclick=e=>{if(e.target.matches('button')){localStorage.galletas=e.target.textContent;de('galletas').remove()}};
});
