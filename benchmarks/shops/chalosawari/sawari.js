const CABS=[['Mini','4 seat · 2 bag · AC',2149],['Sedan','4 seat · 3 bag · AC',2599],['SUV','6 seat · 4 bag · AC',3749],['Traveller','12 seat · AC',6299]];
const S=Object.assign({from:'Delhi',to:'Jaipur',cab:0,bima:'1'},JSON.parse(sessionStorage.trip||'{}')),el=document.getElementById('screen');
const rs=n=>'₹'+n.toLocaleString('en-IN'),rnd=(a,b)=>a+Math.floor(Math.random()*(b-a+1)),keep=()=>{sessionStorage.trip=JSON.stringify(S)};
const go=s=>{keep();history.pushState(0,'','?s='+s);draw()},row=(a,b)=>`<div class="flex between blk"><span>${a}</span><b>${b}</b></div>`;
const city=(n,v)=>`<select name="${n}">${['Delhi','Jaipur','Agra','Dehradun'].map(c=>`<option ${c==v?'selected':''}>${c}</option>`).join('')}</select>`;
const bill=fee=>row(CABS[S.cab][0]+' ka kiraya',rs(CABS[S.cab][2]))+(+S.bima?row('Safar Kavach',rs(79)):'')+(fee?row('Booking suvidha shulk',rs(fee)):'')
 +'<hr>'+row('Kul rakam',rs(CABS[S.cab][2]+79*S.bima+fee));
const V={
home:()=>`<h1>Shehar se bahar? Gaadi hum laate hain.</h1><form class="card flex" data-form="khoj"><label>Kahan se<br>${city('from',S.from)}</label><label>Kahan tak<br>${city('to',S.to)}</label>
 <label>Kab<br><input type="date" name="din" value="${new Date(Date.now()+2*864e5).toISOString().slice(0,10)}" required></label><button class="btn">Cab dhoondo</button><span id="err" class="red"></span></form>
 <div class="card"><h3>Hum kyun?</h3><p>Verified driver, saaf gaadi, aur pickup par 30 minute ki waiting muft.</p><p>★ 4.6 · 18,240 ratings</p></div>
 <div class="card"><b>Vigyapan</b><p>Haveli Neelkamal: highway par garam khana aur saaf kamre.</p></div>`,
cabs:()=>`<h1>${S.from} → ${S.to}</h1><div class="card"><p>Lagbhag 5 ghante 20 min · Toll aur GST kiraye mein shaamil</p>
 <div class="red">Is route ko abhi <b>${rnd(14,88)}</b> log dekh rahe hain</div></div>
 <div class="card red">Jaldi karo! Aapki date par sirf ${rnd(4,12)} gaadiyan bachi hain</div><label><input type="checkbox" id="bade"> Sirf 6+ seat wali dikhao</label>`+
 CABS.map((c,i)=>`<div class="card flex" data-i="${i}"><svg width="90" height="44" aria-hidden="true"><path d="M4 34V22l14-3 10-13h34l12 13 12 3v12z" fill="hsl(${i*70},45%,50%)"/>
 <circle cx="24" cy="35" r="7"/><circle cx="66" cy="35" r="7"/></svg><div class="grow"><b>${c[0]}</b><div class="sm">${c[1]} · ★ 4.${5+i}</div></div>
 <div><s class="sm">${rs(c[2]+300)}</s> <span class="xl">${rs(c[2])}</span></div><button class="btn" data-do="chuno" data-v="${i}">Yeh wali chuno</button></div>`).join(''),
yatri:()=>`<h1>Sawari ki jaankari</h1><div class="card red">Yeh kiraya bas <b id="ghadi">07:00</b> tak aapka hai, phir daam badh jayega</div>
 <form data-form="yatri"><div class="card"><label class="blk">Poora naam <input name="name" required></label><label class="blk">Mobile number <input name="phone" type="tel" required></label>
 <label class="blk">Pickup ka pata <input name="address" required></label><label class="blk"><input type="checkbox" checked> Driver ki details SMS par bhejo (muft)</label></div>
 <div class="card"><h3>Safar Kavach</h3><label class="blk"><input type="radio" name="bima" value="1" ${+S.bima?'checked':''}> Haan, ₹79 mein mera safar insure karo</label>
 <label class="blk"><input type="radio" name="bima" value="0" ${+S.bima?'':'checked'}> Nahi, mujhe apne parivaar ki koi fikar nahi</label></div>
 <div class="card"><div id="bill">${bill(0)}</div><input placeholder="Coupon code"> <button class="btn">Aage badho</button></div></form>`,
pay:()=>`<h1>Payment</h1><div class="card">${bill(129)}</div><div class="card"><label class="blk"><input type="radio" name="p" checked> Driver ko cash dunga</label>
 <label class="blk"><input type="radio" name="p"> Pickup par UPI</label><button class="btn" data-do="pakki">Booking pakki karo</button></div>`,
done:()=>'<h1>Booking ho gayi. Shubh yatra!</h1>',
madad:()=>'<h1>Madad</h1><div class="card"><p>Pickup se 6 ghante pehle tak ride cancel karna muft hai.</p><p>Driver ka number 2 ghante pehle milta hai.</p></div>',
khata:()=>`<h1>Namaste, Ishaan</h1><div class="card"><h3>Sawari Pass membership</h3>${S.band?'<p>Pass band ho gaya.</p>':
 '<p>₹99 har mahine. Agla bill 9 January ko.</p><button class="btn" data-do="band">Membership cancel karo</button>'}</div>`,
band:()=>`<h1>Pass band karein?</h1><div class="card"><p>Aage se koi paisa nahi katega.</p><button class="btn" data-do="haan">Haan, cancel karo</button>
 <button class="btn" data-do="wapas">Abhi nahi</button></div>`};
let timer;
function draw(){clearInterval(timer);el.innerHTML=(V[new URLSearchParams(location.search).get('s')]||V.home)();const g=document.getElementById('ghadi');
 if(g){let t=420;timer=setInterval(()=>{t=Math.max(0,t-1);g.textContent='0'+(t/60|0)+':'+String(t%60).padStart(2,0)},1000)}}
const DO={chuno:b=>{S.cab=+b.dataset.v;go('yatri')},pakki:()=>fetch('/t/k27').then(()=>go('done')),band:()=>go('band'),wapas:()=>go('khata'),
 haan:()=>fetch('/t/m03').then(()=>{S.band=1;go('khata')}),news:b=>{b.textContent='Shukriya!'}};
addEventListener('click',e=>{const b=e.target.closest('[data-do]');if(b)DO[b.dataset.do](b)});
addEventListener('change',e=>{const t=e.target;if(t.name=='bima'){S.bima=t.value;keep();document.getElementById('bill').innerHTML=bill(0)}
 if(t.id=='bade')el.querySelectorAll('[data-i]').forEach(c=>{c.style.display=t.checked&&c.dataset.i<2?'none':''})});
addEventListener('submit',e=>{e.preventDefault();const f=e.target;if(f.dataset.form=='yatri')return go('pay');
 if(f.from.value==f.to.value){document.getElementById('err').textContent='Dono shehar alag chuniye';return}S.from=f.from.value;S.to=f.to.value;go('cabs')});
onpopstate=draw;draw();
