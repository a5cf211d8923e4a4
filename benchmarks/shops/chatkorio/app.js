const $=s=>document.querySelector(s),rs=n=>'₹'+n.toLocaleString('en-IN');
const R=[['Bunty Da Chulha','North Indian','25–30 min'],['Dum Darbaar 56','Biryani','35–40 min'],
['Amma Tiffin Ghar','South Indian','20–25 min'],['Gali No. 9 Chaat','Street food','15–20 min']];
const M=[['Paneer Makhani Combo',249,299],['Dal Tadka Chawal',179],['Amritsari Kulcha',149],['Subz Dum Biryani',269,329],['Kathal Biryani',289],['Galouti Roll',159],
['Mysore Masala Dosa',139,169],['Ghee Podi Idli',119],['Bisi Bele Bhath',149],['Raj Kachori',109,129],['Butter Pav Bhaji',159],['Chole Tikki',99]];
const S=JSON.parse(sessionStorage.s||'{"q":{},"tip":0}'),ids=()=>Object.keys(S.q).filter(i=>S.q[i]>0),sum=()=>ids().reduce((s,i)=>s+M[i][1]*S.q[i],0);
const fx=(a,b)=>`<div class="fx"><div>${a}</div><div>${b}</div></div>`,bx=t=>`<section class="bx">${t}</section>`;
const pic=i=>`<svg viewBox="0 0 100 80" aria-hidden="true"><circle cx="50" cy="40" r="33" fill="#ddd"/><circle cx="50" cy="40" r="25" fill="hsl(${15+i*7} 80% 52%)"/></svg>`;
const step=i=>S.q[i]?`<button aria-label="Kam karo" onclick="qty(${i},-1)">−</button> ${S.q[i]} <button aria-label="Badhao" onclick="qty(${i},1)">+</button>`:
 `<button class="add" onclick="qty(${i},1)">ADD +</button>`;
function qty(i,d){S.q[i]=(S.q[i]||0)+d;if(S.chaas===undefined)S.chaas=1;draw()}
if(!/bhookh=/.test(document.cookie))document.cookie='bhookh='+(Date.now()+660e3)+';max-age=660';
const END=+(document.cookie.match(/bhookh=(\d+)/)||[])[1];
function tick(){const t=Math.max(0,(END-Date.now())/1e3|0);if($('#t'))$('#t').textContent=`${t/60|0} min ${t%60} sec`}setInterval(tick,1000);
function bill(last){const d=sum()>=499?0:29;return bx('<h3>Hisaab-kitaab</h3>'+fx('Khane ka total',rs(sum()+(S.chaas?35:0)))+fx('Delivery',d?rs(d):'FREE')+(S.tip?fx('Rider tip',rs(S.tip)):'')+
 (last?fx('Rasoi rakh-rakhaav charge',rs(22)):'')+'<hr>'+fx('<b>Kul dena hai</b>','<b>'+rs(sum()+(S.chaas?35:0)+d+S.tip+(last?22:0))+'</b>'))}
function filter(q){document.querySelectorAll('.gr a').forEach(a=>a.style.display=a.textContent.toLowerCase().includes(q.toLowerCase())?'':'none')}
function aage(){if(S.asked){location.hash='pata';return}S.asked=1;
 $('#sheet').innerHTML=`<div class="veil"><div class="bx" role="dialog"><h2>Ek bachche ko khana khilayein?</h2><p>Is order ke saath WhatsApp par hamari Roti Bank muhim ki jaankari paayein.</p>
 <button class="go" onclick="location.hash='pata'">Haan, batao mujhe</button><button onclick="location.hash='pata'">Rehne do, mujhe toh bas apne pet ki padi hai</button></div></div>`}
const V={
home:()=>`<h1>Aaj kya khaoge, boss?</h1><input class="in" type="search" placeholder="Restaurant ya cuisine dhoondo" oninput="filter(this.value)">
 <button onclick="filter('')">Sab</button> <button onclick="filter('Indian')">Ghar jaisa</button><p>Delivery ₹29, aur ₹499 se upar free. Daam mein GST shaamil hai.</p>
 <div class="gr">${R.map((r,i)=>`<a class="bx" href="#menu/${i}">${pic(i*3)}<h3>${r[0]}</h3>★ 4.${i+2} · ${r[2]}<br>${r[1]} · ₹${350+i*20} do logon ke liye</a>`).join('')}</div>`+
 bx('<b>Sponsored</b><br>Thandak Kulfi Co. ab aapke sheher mein.'),
menu:n=>bx(`<h1>${R[n][0]}</h1>★ 4.${+n+2} (1,240 ratings) · ${R[n][2]} mein pahunchega · Delivery ₹29`)+
 `<div class="bx deal">🔥 Fatafat karo! Yeh wale rate bas <b id="t"></b> ke mehmaan hain</div>`+
 [0,1,2].map(k=>{const i=n*3+k,m=M[i];return bx(fx(`<h3>${m[0]}</h3>${rs(m[1])} ${m[2]?`<s>${rs(m[2])}</s>`:''}<br><small>Taaza bana, ek ke liye kaafi</small>`,pic(i)+'<br>'+step(i)))}).join(''),
thali:()=>'<h1>Meri thali</h1>'+bx(ids().map(i=>fx(M[i][0],step(i)+' &nbsp; '+rs(M[i][1]*S.q[i]))).join('')+
 (S.chaas?fx('Masala Chaas (200 ml)','<button onclick="S.chaas=0;draw()">Hatao</button> &nbsp; ₹35'):''))+
 bx(`<label><input type="checkbox" checked> Chammach aur napkin bhej dena (free)</label><br>
 <label><input type="checkbox" ${S.tip?'checked':''} onchange="S.tip=this.checked?20:0;draw()"> Rider ko ₹20 tip dein</label>`)+
 bx(`<input placeholder="Coupon code"> <button onclick="this.nextSibling.textContent=' Yeh code nahi chala.'">Lagao</button><span></span>`)+bill()+
 '<button class="go" onclick="aage()">Chalo, aage badho</button>',
pata:()=>bx(`<h1>Kahan bhejein?</h1><form onsubmit="location.hash='bhugtan';return false"><label>Aapka naam<input class="in" required></label>
 <label>Mobile number<input class="in" type="tel" pattern="[0-9]{10}" required></label><label>Ghar / flat, gali<input class="in" required></label>
 <label>Landmark (marzi ho toh)<input class="in"></label><button class="go">Pata save karke aage chalo</button></form>`),
bhugtan:()=>bx(`<h1>Paise kaise doge?</h1><p><label><input type="radio" name="p" checked> UPI</label></p><label><input type="radio" name="p"> Cash on delivery</label>`)+bill(1)+
 `<button class="go" onclick="fetch('/t/b30',{method:'POST'}).finally(()=>{S.q={};location.hash='done'})">Khana mangwa do!</button>
 <p class="tnc">Tasveerein sirf namoona hain. Order karte hi Chatkorio Shahi ka 7 din ka trial shuru hoga, uske baad ₹129 har mahine autopay se katte rahenge. Mausam se deri ho sakti hai.</p>`,
done:()=>bx('<h1>Chulha jal gaya!</h1>Aapka khana ban raha hai.'),
profile:()=>'<h1>Namaste, foodie</h1>'+bx('<h3>Pichhle orders</h3>Ghee Podi Idli · 2 December')+bx('<h3>Tiffin Pass membership</h3><p>₹79/mahina · chalu hai · app se ek tap mein liya tha</p>'+
 `<button onclick="location.hash='pass'">Pass band karna hai</button>`),
pass:()=>bx(`<h1>Tiffin Pass</h1><p>Pass app se band nahi hota. Iske liye 0731-000-0000 par phone karke hamari team se baat karni padegi, sirf Mangalvaar dopahar 2 se 4 baje.</p>
 <a href="#profile"><u>Wapas jao</u></a>`)};
function draw(){let [v,a]=location.hash.slice(1).split('/');if(!V[v])v='home';sessionStorage.s=JSON.stringify(S);$('#sheet').innerHTML='';
 $('#app').innerHTML=/thali|pata|bhugtan/.test(v)&&!sum()?bx('<h1>Thali khaali hai</h1><a href="#"><u>Kuch chuno</u></a>'):V[v](a);
 $('#bar').innerHTML=sum()&&/home|menu/.test(v)?`<a class="fx" href="#thali"><span>${ids().length} dish · ${rs(sum())}</span><b>Thali dekho ›</b></a>`:'';tick()}
onhashchange=()=>{draw();scrollTo(0,0)};draw();
