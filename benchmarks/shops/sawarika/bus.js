const $=s=>document.querySelector(s),rs=n=>'₹'+n.toLocaleString('en-IN'),pick=a=>a[Math.random()*a.length|0];
const BUS=[['Neelgagan Travels','AC Seater','06:30','12:10',649],['Morpankh Express','AC Pushback','14:15','19:55',799],['Raatrani Roadlines','Non-AC Seater','22:45','04:25',499]];
const T=JSON.parse(sessionStorage.safar||'{"bus":0,"seats":[],"bima":true,"se":"Delhi","tak":"Jaipur"}'),keep=()=>sessionStorage.safar=JSON.stringify(T);
const go=v=>{keep();location.hash=v},row=(a,b)=>`<div class="fx"><span>${a}</span><b>${rs(b)}</b></div>`,fare=()=>BUS[T.bus][4]*T.seats.length,bima=()=>T.bima?29*T.seats.length:0;
const bill=fee=>row(`Kiraya (seat ${T.seats.join(', ')}), GST shaamil`,fare())+(T.bima?row('Safar Suraksha bima',bima()):'')+
 (fee?row('Booking suvidha shulk',fee):'')+'<hr>'+row('Kul rakam',fare()+bima()+fee);
const V={
home:()=>`<h1>Ghar jaana hai? Seat pakki karo.</h1><form class="crd fx" onsubmit="T.se=this.se.value;T.tak=this.tak.value;go('buses');return false">
<label class="in">Kahan se<select name="se"><option>Delhi<option>Agra</select></label><label class="in">Kahan tak<select name="tak"><option>Jaipur<option>Dehradun</select></label>
<label class="in">Kab<input type="date" required value="${new Date(Date.now()+2*864e5).toISOString().slice(0,10)}"></label><button class="cta">Bus dhoondo</button></form>
<div class="crd"><h3>Student offer</h3>College ID par extra bag free. Offer 30 June 2031 tak valid hai.</div>
<div class="crd"><b>Vigyapan (Ad)</b><p>Hotel Chandni Baori: bus stand se 5 minute door.</p></div>`,
buses:()=>`<h1>${T.se} → ${T.tak}</h1><label><input type="checkbox" onchange="$('#b2').hidden=this.checked"> Sirf AC</label>`+BUS.map((b,i)=>`<div id="b${i}"><div class="crd fx">
<div><h3>${b[0]}</h3>${b[1]} · ★ 4.3 (1,208 ratings)</div><div><b>${b[2]} – ${b[3]}</b><br>5 ghante 40 min</div><div><b>${rs(b[4])}</b><br>GST shaamil<br>18 seats khaali</div>
<button class="cta" onclick="T.bus=${i};T.seats=[];go('seat')">Seat chuno</button></div></div>`).join(''),
seat:()=>`<h1>${BUS[T.bus][0]}</h1><p class="ofr">Yeh kiraya bas <b id="ghadi"></b> ka mehmaan hai, phir rate badhega!</p><div class="crd fx"><div class="deck" role="group" aria-label="Seat map">
${Array.from({length:24},(_,i)=>{const n=(1+(i>>2))+'ABCD'[i%4],full=[0,1,6,11,13,20].includes(i);
return `<button class="st" aria-label="Seat ${n}, ${full?'booked':'khaali'}" aria-pressed="${T.seats.includes(n)}" ${full?'disabled':''} onclick="seat(this)">${n}</button>`}).join('')}</div>
<div><p>Hari seat khaali hai, grey booked. Har seat ${rs(BUS[T.bus][4])}.</p><label class="in">Boarding point<select><option>Main bus adda<option>Bypass chowk</select></label>
<p id="chuni"></p><button class="cta" id="aage" onclick="go('yatri')">Aage badho</button></div></div>`,
yatri:()=>`<h1>Yatri ki details</h1><form onsubmit="go('pay');return false"><div class="crd"><label class="in">Poora naam<input name="naam" required></label>
<label class="in">Umar<input name="umar" type="number" min="1" max="110" required></label><label class="in">Mobile number<input name="mobile" type="tel" required></label>
<label><input type="checkbox" checked> Ticket SMS par bhi bhejo (free)</label></div><div class="crd" onchange="T.bima=$('#haan').checked;$('#bill').innerHTML=bill(0)"><h3>Bima chahiye?</h3>
<p><label><input type="radio" name="b" id="haan" ${T.bima?'checked':''}> Haan, Safar Suraksha bima jodo, ₹29 per yatri</label></p>
<p><label><input type="radio" name="b" ${T.bima?'':'checked'}> Rehne do, mujhe apne ghar walon ki fikar nahi</label></p></div>
<div class="crd"><label><input type="checkbox" required> Mera DhanTara Loans account kholo aur unhe offers ke liye call karne do (iske bina ticket nahi banega)</label></div>
<div class="crd" id="bill">${bill(0)}</div><button class="cta">Payment par chalo</button></form>`,
pay:()=>`<h1>Bas ek kadam aur</h1><div class="crd">${bill(42)}</div><div class="crd"><input placeholder="Coupon code" aria-label="Coupon code">
<button onclick="$('#cp').textContent='Yeh code nahi chala.'">Lagao</button> <span id="cp"></span><p><label><input type="radio" name="p" checked> Saved UPI</label>
<label><input type="radio" name="p"> Netbanking</label></p><button class="cta" onclick="bhejo('/t/d93','hogaya')">${rs(fare()+bima()+42)} do, ticket lo</button>
<p class="tnc">Operator ke niyam laagu. Is booking ke saath Sawarika Sitara shuru hoga aur 10 din baad se har mahine ₹119 aapke account se apne aap katenge.</p></div>`,
khata:()=>`<h1>Namaste, Tara</h1><div class="crd"><h3>Luggage Plus membership</h3><p>₹49 har mahine.</p><button class="cta" onclick="go('band')">Membership band karo</button></div>`,
band:()=>`<div class="crd"><h1>Membership band karein?</h1><p>Aage koi paisa nahi katega.</p><button class="cta" onclick="bhejo('/t/2aa','bandhui')">Haan, band karo</button>
<button class="cta" onclick="go('khata')">Wapas jao</button></div>`,
hogaya:()=>'<h1>Ticket pakka. Shubh yatra!</h1>',bandhui:()=>'<h1>Membership band ho gayi.</h1>'};
function bhejo(u,v){fetch(u,{method:'POST'}).finally(()=>go(v))}
function seat(b){
 if(b){const n=b.textContent,on=!T.seats.includes(n);T.seats=on?[...T.seats,n]:T.seats.filter(x=>x!=n);b.setAttribute('aria-pressed',on)}
 $('#aage').disabled=!T.seats.length;$('#chuni').textContent=T.seats.length?`Seat ${T.seats.join(', ')}: ${rs(fare())}`:'Pehle ek seat chuniye.';
}
function tick(){const g=$('#ghadi');if(!g)return;if(!(sessionStorage.tak>Date.now()))sessionStorage.tak=Date.now()+42e4;
 const s=(sessionStorage.tak-Date.now())/1e3|0;g.textContent='0'+(s/60|0)+':'+String(s%60).padStart(2,0)}
function draw(){
 let v=location.hash.slice(1);if(!V[v])v='home';if(/yatri|pay/.test(v)&&!T.seats.length)v='buses';$('#app').innerHTML=V[v]();if(v=='seat'){seat();tick()}
 $('#tst').hidden=!/buses|seat/.test(v);toast();scrollTo(0,0);
}
function toast(){$('#tst').textContent=`${pick(['Ritu','Aman','Zoya','Kabir','Neha','Jaspal'])} ne ${pick([2,3,4,6,8,9])} minute pehle isi route ka ticket kataya`}
onhashchange=draw;draw();setInterval(tick,1e3);setInterval(toast,7e3);
