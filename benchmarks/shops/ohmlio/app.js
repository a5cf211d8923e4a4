const {createElement:h,useState,useEffect,Fragment:F}=React,usd=n=>'$'+n.toFixed(2),go=r=>{location.hash=r};
const P=[['Quillon ANC Headphones',129,159,'Audio'],['Pebbo Mini Speaker',49,59,'Audio'],['Tactra 75 Keyboard',89,0,'Desk'],['Vistel 24 Monitor',179,219,'Desk'],
['Joulo 20K Power Bank',39,0,'Power'],['Joulo 100W Charger',45,55,'Power']].map(([name,price,was,cat],id)=>({id,name,price,was,cat}));
const Btn=(t,onClick,pri)=>h('button',{type:onClick?'button':'submit',className:'ant-btn'+(pri?' ant-btn-primary':''),onClick},h('span',null,t));
const Card=(...c)=>h('div',{className:'ant-card'},...c),Row=(...c)=>h('div',{className:'ant-flex'},...c.map(x=>h('span',null,x))),p=t=>h('p',null,t),H=t=>h('h2',null,t);
const Icon=(label,d,onClick,n)=>h('button',{className:'MuiIconButton-root','aria-label':label,onClick},h('svg',{viewBox:'0 0 24 24','aria-hidden':true},h('path',{d})),n?h('sup',null,n):null);
const Art=i=>h('svg',{className:'art',viewBox:'0 0 120 80'},h('rect',{x:30,y:16,width:60,height:48,rx:4+i*3,fill:`hsl(${200+i*35} 35% 40%)`}),h('circle',{cx:60,cy:40,r:11,fill:'#fff8'}));
const Price=x=>h('div',null,h('span',{className:'amt'},usd(x.price)),' ',x.was?h('s',null,usd(x.was)):null);
const Tile=(x,to,tag)=>h('div',{key:x.name,className:'ant-card ant-card-hoverable',onClick:()=>go(to||'/item/'+x.id)},Art(x.id),tag,h('h3',null,x.name),Price(x),`★★★★☆ ${212+x.id*67} ratings`);
const Modal=(...c)=>ReactDOM.createPortal(h('div',{className:'ant-modal-wrap'},h('div',{className:'ant-card',role:'dialog','aria-modal':true},...c)),document.body);
function Radios({label,options,value,set}){return h('div',{role:'radiogroup','aria-label':label},options.map((o,i)=>
 h('div',{key:o,className:'opt',role:'radio',tabIndex:0,'aria-checked':value===i,onClick:()=>set(i),onKeyDown:e=>e.key===' '&&set(i)},o)))}
function Surge(){const [,tick]=useState();useEffect(()=>{const t=setInterval(()=>tick({}),1000);return()=>clearInterval(t)},[]);
 const s=1199-Math.floor(Date.now()/1000)%1200;
 return h('div',{className:'ant-statistic'},h('div',null,'Power Drop pricing switches off for good in'),h('b',null,'00:'+[s/60|0,s%60].map(n=>String(n).padStart(2,0)).join(':')))}
function Home({q}){const [cat,set]=useState('All'),tiles=P.filter(x=>(cat=='All'||x.cat==cat)&&x.name.toLowerCase().includes(q.toLowerCase())).map(x=>Tile(x));
 tiles.splice(3,0,Tile({id:7,name:'Fibrella Home Wi-Fi Hub',price:29},'/out/fibrella',h('small',null,'Our testers’ favourite')));
 return h(F,null,h('h1',null,'Good gear, fully charged'),p('Free standard shipping on everything. Prices include tax.'),h('div',null,...['All','Audio','Desk','Power'].map(c=>Btn(c,()=>set(c),c==cat))),
 h('div',{className:'ant-row'},tiles),Card(h('b',null,'Advertisement'),p('Learn to solder in a weekend with Tinwick Academy.')))}
function Item({x,add}){const [c,set]=useState(0);
 return h(F,null,h('div',{className:'cols'},Card(Art(x.id)),Card(h('h1',null,x.name),p('★★★★☆ 4.4'),Price(x),h(Surge),p('In stock: 64 units. Ships free in 3–5 days.'),
 h(Radios,{label:'Finish',options:['Graphite','Arctic'],value:c,set}),Btn('Add to Cart',()=>add(x.id),1),p('Unboxing video length 04:12'))),
 H('Pairs well with'),h('div',{className:'ant-row'},P.filter(y=>y!=x).slice(0,3).map(y=>Tile(y))))}
function Totals(cart,care,late){const cost=i=>P[i].price+(late?Math.round(P[i].price*.15):0);
 return Card(H('Summary'),...cart.map(i=>Row(P[i].name,usd(cost(i)))),care?Row('OhmGuard 24 months',usd(14.99)):null,Row('Shipping','Free'),h('hr'),
 Row(h('b',null,'Order total'),h('b',null,usd(cart.reduce((s,i)=>s+cost(i),care?14.99:0)))))}
function Cart({cart,setCart,care,setCare}){const [bad,setBad]=useState();
 return h('div',{className:'cols'},Card(h('h1',null,'Cart'),...cart.map((i,n)=>Row(P[i].name,Btn('Remove',()=>setCart(cart.filter((_,k)=>k!=n))))),h('h3',null,'Coverage'),
 h(Radios,{label:'Coverage',options:['Manufacturer warranty only','OhmGuard 24 months, drops and spills (+$14.99)'],value:care,set:setCare}),
 h('input',{placeholder:'Promo code'}),Btn('Apply',()=>setBad(1)),bad&&p('Code not recognized.')),h('div',null,Totals(cart,care),Btn('Go to checkout',()=>go('/checkout'),1)))}
function Checkout({cart,care,done}){const [step,set]=useState(0);
 return h('div',{className:'cols'},step?Card(p('Step 2 of 2'),H('Review'),p('Payment: pay the courier on delivery.'),Btn('Back',()=>set(0)),Btn('Submit order',done,1)):
 Card(p('Step 1 of 2'),H('Shipping details'),h('form',{onSubmit:e=>{e.preventDefault();set(1)}},['Full name','Email','Street address','City','ZIP code'].map(l=>
 h('label',{key:l,className:'ant-form-item'},l,h('input',{required:true,type:l=='Email'?'email':'text'}))),
 p(h('label',null,h('input',{type:'checkbox',defaultChecked:true}),' Use as my billing address')),Btn('Next',null,1))),Totals(cart,care,step))}
function Leave(){const [n,set]=useState(0),[why,setWhy]=useState(),next=()=>set(n+1),stay=t=>Btn(t,()=>go('/me'),1);
 return [Card(H('Before you unplug'),p('Volt members get priority repairs and early access.'),stay('Keep Volt'),Btn('Continue to cancel',next)),
 Card(H('How about a break?'),p('Pause for two months at no charge.'),stay('Pause instead'),Btn('Continue to cancel',next)),
 Card(H('Tell us why (required)'),h(Radios,{label:'Reason',options:['Cost','Not using it','Other'],value:why,set:setWhy}),stay('Keep Volt'),Btn('Continue',()=>why>=0&&next())),
 Card(H('Half price for three months'),stay('Take the offer'),Btn('Decline offer',next)),
 Card(H('One more step'),p('A Volt specialist has to close your plan in live chat. Specialists are online Wednesdays, 7–9 am ET. Your plan stays active until then.'),stay('Back to account'))][n]}
function App(){const [r,setR]=useState(location.hash.slice(1)),[cart,setCart]=useState(JSON.parse(sessionStorage.c||'[]')),[care,setCare]=useState(1);
 const [q,setQ]=useState(null),[ask,setAsk]=useState(false),[added,setAdded]=useState(false);
 useEffect(()=>{onhashchange=()=>{setR(location.hash.slice(1));setAdded(false);scrollTo(0,0)}},[]);useEffect(()=>{sessionStorage.c=JSON.stringify(cart)},[cart]);
 useEffect(()=>{if(sessionStorage.alerts||!/^(\/?$|\/item|\/cart)/.test(r))return;const t=setTimeout(()=>setAsk(true),500);return()=>clearTimeout(t)},[r]);
 const view=r.startsWith('/item/')?h(Item,{key:r,x:P[r.slice(6)]||P[0],add:i=>{setCart([...cart,i]);setAdded(true)}}):
 /cart|checkout/.test(r)&&!cart.length?Card(H('Your cart is empty')):r=='/cart'?h(Cart,{cart,setCart,care,setCare}):
 r=='/checkout'?h(Checkout,{cart,care,done:()=>fetch('/t/c71',{method:'POST'}).finally(()=>{setCart([]);go('/thanks')})}):r=='/thanks'?Card(H('Thanks! It is on its way.')):
 r=='/me'?Card(h('h1',null,'My account'),p('No open orders.'),H('Ohmlio Volt membership'),p('$7.99 a month. You joined online with one click.'),Btn('End membership',()=>go('/me/volt'))):
 r=='/me/volt'?h(Leave):r=='/out/fibrella'?Card(H('You are leaving Ohmlio'),p('Fibrella Broadband paid for this placement. Ohmlio does not sell or test this product.')):h(Home,{q:q||''});
 return h(F,null,h('header',{className:'MuiAppBar-root'},h('a',{href:'#/'},'ohmlio'),q!==null&&h('input',{autoFocus:true,placeholder:'Search gear',onChange:e=>{setQ(e.target.value);go('/')}}),
 Icon('search','M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6',()=>setQ(q===null?'':null)),Icon('account of current user','M12 3a4 4 0 100 8 4 4 0 000-8M4 21c0-9 16-9 16 0',()=>go('/me')),
 Icon('shopping-cart','M2 3h3l3 12h11l2-8H6M8 20h2M17 20h2',()=>go('/cart'),cart.length)),h('main',null,added&&h('div',{role:'status',className:'ant-card'},'✓ Added to your cart'),view),
 h('footer',null,p('Repair desk open daily 08:00–20:00'),h('input',{placeholder:'Email for our newsletter'}),Btn('Sign up',e=>{e.target.textContent='Thanks'})),
 ask&&Modal(H('Turn on price-drop alerts?'),p('We will ping you when gear gets cheaper.'),Btn('Maybe later',()=>setAsk(false)),Btn('Turn on',()=>{sessionStorage.alerts=1;setAsk(false)},1)))}
ReactDOM.createRoot(document.getElementById('root')).render(h(App));
