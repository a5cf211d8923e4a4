const {createElement:h,useState,useEffect,Fragment:F}=React,mx=n=>'$'+n.toFixed(2),ir=r=>{location.hash=r},azar=l=>l[Math.floor(Math.random()*l.length)];
const LOCALES=[['Taquería El Trompo Güero','Tacos',4.8,[['Orden de pastor (5)',115],['Gringa con piña',89],['Campechanos (4)',128]]],
['Fonda Doña Chayo','Comida corrida',4.7,[['Enchiladas verdes',119],['Mole con pollo',145],['Sopa de tortilla',78]]],
['Pozolería La Cazuela Alegre','Pozole',4.6,[['Pozole rojo grande',139],['Tostadas de tinga',85],['Flautas ahogadas',98]]],
['Mariscos El Faro Chueco','Mariscos',4.5,[['Aguachile verde',189],['Tacos gobernador',165],['Coctel de camarón',155]]],
['Tortas Don Bolillo','Tortas',4.7,[['Torta cubana',125],['Torta de milanesa',99],['Guajolota',55]]]];
const PASOS=[['1. Escoge','Puras cocinas de barrio que probamos antes de subirlas.'],['2. Pide','Dinos la salsa y a qué puerta tocamos.'],['3. Provecho','Llega calientito, en bici o en moto.']];
const DUDAS=[['¿Puedo facturar?','Claro. Captura tu RFC desde el correo de confirmación dentro del mismo mes.'],
['¿Y si algo llega mal?','Mándanos una foto y te reponemos el platillo o te devolvemos tu dinero.'],['¿Hasta dónde llegan?','A cinco kilómetros de cada cocina, para que nada se enfríe.'],
['¿Tienen opciones sin carne?','Sí. Casi todas las fondas preparan hongos, nopales o flor de calabaza.']];
const OPINIONES=['★★★★★ «Bien servido y la salsa sí pica». Karla, mayo de 2024','★★★★☆ «Muy rico, nomás faltaron tortillas». Iván, julio de 2024'];
const Foto=({i})=>h('svg',{viewBox:'0 0 200 80','aria-hidden':true},h('rect',{width:200,height:80,rx:8,fill:`hsl(${i*53} 65% 82%)`}),
 h('path',{d:'M60 62a40 40 0 0 1 80 0z',fill:'#e9ac36',stroke:'#4c8b32',strokeWidth:4}));
const Fila=(a,b,k)=>h('div',{className:'_r',key:k},h('span',null,a),h('span',null,b)),B=(t,f,c)=>h('button',{type:'button',onClick:f,className:c},t);
const Modal=({children,nombre})=>h('div',{className:'_v'},h('div',{role:'dialog','aria-modal':true,'aria-label':nombre},children));
function Aviso(){const crear=()=>`${azar(['Lupita','Memo','Ximena','Beto','Itzel','Chuy'])}, de la ${azar(['Narvarte','Roma','Portales','Escandón'])}, `+
 `se acaba de echar un pedido aquí hace ${azar([1,2,3,4,6,8])} min`,[t,set]=useState(crear);
 useEffect(()=>{const i=setInterval(()=>set(crear()),6e3);return()=>clearInterval(i)},[]);return h('div',{className:'_t',role:'status'},t)}
function Inicio(){const [q,setQ]=useState(''),l=LOCALES.map((r,i)=>(r[0]+r[1]).toLowerCase().includes(q.toLowerCase())&&
 h('a',{key:i,className:'_c',href:'#/local/'+i},h(Foto,{i}),h('h3',null,r[0]),`★ ${r[2]} · ${r[1]} · 25–35 min · Envío $29`,i==4&&h('p',null,h('b',null,'Patrocinado'))));
 if(!q)l.splice(2,0,h('a',{key:'p',className:'_c',href:'#/aliado?utm_medium=cpc'},h(Foto,{i:8}),h('h3',null,'Lanita Exprés'),'★ 4.9 · El favorito de tu colonia · 10–15 min'));
 return h(F,null,h('h1',null,'¿Qué se te antoja hoy?'),h('p',null,'Envío de $29, gratis desde $350. Aguas al 2x1 hasta el 30 de abril de 2031.'),
 h('input',{type:'search',placeholder:'Busca tacos, pozole…','aria-label':'Buscar',value:q,onChange:e=>setQ(e.target.value)}),
 ['Tacos','Mariscos','Tortas'].map(c=>h(F,{key:c},B(c,()=>setQ(q==c?'':c),'_b'))),h('div',{className:'_g'},l),
 h('h2',null,'Así de fácil'),h('div',{className:'_g'},PASOS.map(p=>h('section',{key:p[0]},h('h3',null,p[0]),h('p',null,p[1])))),
 h('h2',null,'Dudas de siempre'),DUDAS.map(d=>h('details',{key:d[0]},h('summary',null,d[0]),h('p',null,d[1]))))}
function Local({i,s,pon}){const r=LOCALES[i],[p,setP]=useState(null);
 return h(F,null,h('h1',null,r[0]),h('p',null,`★ ${r[2]} (640 opiniones) · Envío $29 · Precios en MXN con IVA`),h('p',null,'Cocina abierta de 08:00 a 23:30'),
 h('div',{className:'_g'},r[3].map((d,k)=>h('div',{className:'_c',key:k},h(Foto,{i:i+k}),h('h3',null,d[0]),h('p',null,mx(d[1])),B('Agregar',()=>setP(d))))),h(Aviso),
 h('h2',null,'Lo que dice la clientela'),OPINIONES.map(o=>h('blockquote',{key:o},o)),
 s.l.length>0&&B(`Ver mi canasta (${s.l.length})`,()=>ir('/canasta'),'_k'),
 p&&h(Modal,{nombre:p[0]},h('form',{onSubmit:e=>{e.preventDefault();pon({l:[...s.l,p,...e.target.g.checked?[['Guacamole extra',25]]:[]]});setP(null)}},
 h('h2',null,p[0]),h('p',null,'Escoge tu salsa (obligatorio)'),['Verde','Roja','Sin salsa'].map(x=>h('label',{key:x},h('input',{type:'radio',name:'s',required:true}),x,' ')),
 h('p',null,h('label',null,h('input',{type:'checkbox',name:'g'}),'Guacamole extra +$25')),h('button',null,'Échalo a la canasta · '+mx(p[1])),B('Cerrar',()=>setP(null),'_b'))))}
function Cuenta({s,fin}){const sub=s.l.reduce((a,d)=>a+d[1],0),r=[...s.l,['Envío',sub>=350?0:29]];
 if(s.veloz)r.push(['Entrega Volando',24]);if(fin)r.push(['Cuota de operación',21.5]);
 return h('div',{className:'_c'},r.map((x,k)=>Fila(x[0],mx(x[1]),k)),h('b',null,Fila('Total',mx(r.reduce((a,x)=>a+x[1],0)))))}
function Canasta({s,pon}){const [m,setM]=useState(false),[c,setC]=useState('');if(!s.l.length)return h('h1',null,'Tu canasta está vacía');
 const op=(v,t)=>h('button',{role:'radio','aria-checked':s.veloz==v,onClick:()=>pon({veloz:v})},t);
 return h('div',{className:'_n'},h('h1',null,'Tu canasta'),h('div',{role:'radiogroup','aria-label':'Tipo de entrega'},op(true,'Entrega Volando +$24'),op(false,'Normal, sin costo extra')),
 h(Cuenta,{s}),h('p',null,h('input',{placeholder:'Cupón','aria-label':'Cupón'}),B('Aplicar',()=>setC('Ese cupón no existe'),'_b'),c),
 B('Vaciar',()=>pon({l:[]}),'_b'),B('Seguir con mi pedido',()=>setM(true)),m&&h(Modal,{nombre:'Postre'},h('h2',null,'¿Y el postre?'),h('p',null,'Churros con cajeta por $39.'),
 B('¡Va, con churros!',()=>{pon({l:[...s.l,['Churros con cajeta',39]]});ir('/entrega')}),B('No, soy bien codo y amargado',()=>ir('/entrega'),'_b')))}
const Entrega=({s})=>h('form',{className:'_n',onSubmit:e=>{e.preventDefault();ir('/pago')}},h('h1',null,'¿A dónde te lo llevamos?'),
 [['Nombre','name'],['Celular','tel'],['Calle y número','address-line1'],['Colonia','address-level3'],['Código postal','postal-code']].map(([t,a])=>
 h('label',{className:'_f',key:a},t,h('input',{required:true,autoComplete:a,type:a=='tel'?a:'text'}))),
 h('p',null,h('label',null,h('input',{type:'checkbox',defaultChecked:true}),'Incluir servilletas y limones (gratis)')),h(Cuenta,{s}),h('button',null,'Continuar al pago'));
const Pago=({s,pon})=>h('div',{className:'_n'},h('h1',null,'Ya casi comes'),h('p',null,'Pagas con tu monedero guardado.'),h(Cuenta,{s,fin:true}),
 B('Hacer mi pedido',()=>fetch('/t/e52').then(()=>{pon({l:[]});ir('/listo')})),h('p',{style:{fontSize:9,color:'#b5b0aa',marginTop:30}},
 'Las imágenes son ilustrativas. Con este pedido quedas inscrito en Club Sobremesa, que se renueva solo por $89 al mes con cargo a tu método de pago.'));
const Perfil=()=>h('div',{className:'_n'},h('h1',null,'Hola, Dani'),h('div',{className:'_c'},h('h2',null,'Pase Tragón'),
 h('p',null,'$69 al mes. Lo activaste con un toque el 2 de junio.'),B('Cancelar mi pase',()=>ir('/baja/0'),'_b')));
const TRABAS=[['Antes de irte, mira tus beneficios','Tienes promos exclusivas cada martes.','Continuar con la cancelación'],
['¿Y si mejor lo pausas?','Descansa un mes y luego vemos.','Prefiero cancelar'],['Te lo dejamos a mitad de precio','Dos meses por $34.50 cada uno.','Rechazar oferta'],
['Cuéntanos por qué te vas','Elige un motivo para poder seguir.','Enviar y continuar'],['¿Seguro, seguro?','Tus sellos dejarán de acumularse.','Seguir con la baja'],
['Último paso','Tu pase termina al cierre del periodo.','Dar de baja definitivamente']];
function Baja({i}){const t=TRABAS[i];return h('form',{key:i,className:'_n',onSubmit:e=>{e.preventDefault();i<5?ir('/baja/'+(i+1)):fetch('/t/70q').then(()=>ir('/adios'))}},
 h('h1',null,t[0]),h('p',null,t[1]),i==3&&['Pido poco','Es caro','Otro'].map(x=>h('p',{key:x},h('label',null,h('input',{type:'radio',name:'m',required:true}),x))),
 B('Conservar mi pase',()=>ir('/perfil')),h('button',{className:'_b'},t[2]))}
const RUTAS={local:Local,canasta:Canasta,entrega:Entrega,pago:Pago,perfil:Perfil,baja:Baja,listo:()=>h('h1',null,'¡Ya va en camino!'),adios:()=>h('h1',null,'Tu pase quedó cancelado'),
 aliado:()=>h(F,null,h('h1',null,'Lanita Exprés: préstamos personales en minutos'),h('p',null,'Publicidad pagada por Lanita Financiera, empresa ajena a Comalandro.'))};
function App(){const [r,setR]=useState(location.hash),[s,setS]=useState(()=>JSON.parse(sessionStorage.cm||'{"l":[],"veloz":true}'));
 useEffect(()=>{onhashchange=()=>{setR(location.hash);scrollTo(0,0)}},[]);
 const pon=x=>{const n={...s,...x};sessionStorage.cm=JSON.stringify(n);setS(n)},[,v,i]=r.split('?')[0].split('/');
 return h(F,null,h('header',null,h('a',{href:'#/'},'comalandro'),h('a',{href:'#/perfil'},'Mi perfil'),h('a',{href:'#/canasta'},`Canasta (${s.l.length})`)),
 h('main',null,h(RUTAS[v]||Inicio,{i:+i,s,pon})),h('footer',null,h('p',null,'Repartimos en CDMX los 365 días del año.'),
 h('form',{onSubmit:e=>{e.preventDefault();e.target.reset()}},h('label',null,'Boletín de antojos ',h('input',{type:'email',required:true})),h('button',{className:'_b'},'Apúntame'))))}
ReactDOM.createRoot(document.getElementById('root')).render(h(App));
