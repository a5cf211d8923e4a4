const ITEMS = [
  ['Vyomtek 65 inch OLED 4K Smart TV', 'TVs', 134990, 189990, 'Shree Kaveri Digital'],
  ['Nirvaan ProBook 16, 32 GB, 1 TB SSD', 'Laptops', 112499, 139900, 'Lapkart Traders'],
  ['Himvat 650 L Side-by-Side Refrigerator', 'Appliances', 104500, 128000, 'Annapurna Home Needs'],
  ['Drishya Z8 Mirrorless Camera Kit', 'Cameras', 186750, 214995, 'Chandni Photo House'],
  ['Vyomtek 75 inch Mini LED TV', 'TVs', 209990, 264990, 'Shree Kaveri Digital'],
  ['Nirvaan Air 14, 16 GB, 512 GB SSD', 'Laptops', 101990, 119900, 'Lapkart Traders'],
];
const S = JSON.parse(sessionStorage.bnx || '{"cart":[]}');
const $ = id => document.getElementById(id);
const rs = n => '₹' + n.toLocaleString('en-IN');
const d = (cls, html, key) => `<div class="${cls}"${key ? ` data-k="${key}"` : ''}>${html}</div>`;
const line = (a, b) => d('ln', d('', a) + d('', b));
const art = i => `<svg viewBox="0 0 200 120"><rect x="25" y="10" width="150" height="88" rx="6" fill="hsl(${i * 52} 45% 55%)"/><path d="M70 108h60" stroke="#444" stroke-width="6"/></svg>`;
const price = p => d('', `<span class="t1">${rs(p[2])}</span> <s>${rs(p[3])}</s> <span class="gn">${Math.round(100 - p[2] / p[3] * 100)}% off</span>`);
const stars = i => d('', `<span class="st">4.${i % 4 + 2} ★</span> ${(1204 + i * 733).toLocaleString('en-IN')} ratings`);
const tile = i => d('bx', art(i) + (i === 3 ? d('', '<b>Sponsored</b>') : '') + d('', ITEMS[i][0]) + stars(i) + price(ITEMS[i]) + d('gn', 'Free delivery'), 'go:item/' + i);
const opened = Date.now();
let category = 'All';

function bill(last) {
  const mrp = S.cart.reduce((a, i) => a + ITEMS[i][3], 0), net = S.cart.reduce((a, i) => a + ITEMS[i][2], 0);
  return d('t1', 'Price details') + line('Total MRP', rs(mrp)) + line('Discount on MRP', '− ' + rs(mrp - net)) + line('Delivery', 'FREE') +
    (last ? line('Marketplace facilitation charges', rs(1299)) : '') + line('<b>Amount payable</b>', `<b>${rs(net + (last ? 1299 : 0))}</b>`);
}
const VIEWS = {
  home() {
    const tiles = ITEMS.map((p, i) => i).filter(i => ['All', ITEMS[i][1]].includes(category) && ITEMS[i][0].toLowerCase().includes($('q').value.toLowerCase())).map(tile);
    tiles.splice(2, 0, d('bx', art(9) + d('', 'Dhanvriksh Gold Saver, our shoppers\' favourite') + stars(9) + d('t1', 'From ₹500') + d('gn', 'Free delivery'), 'go:partner'));
    return d('bx', ['All', 'TVs', 'Laptops', 'Appliances', 'Cameras'].map(c => d(c === category ? 'b1' : 'b2', c, 'cat:' + c)).join('')) +
      d('bx', d('t1', 'Top sellers for your home') + 'Card cashback offer valid till 31 March 2031. No-cost EMI on orders above ₹50,000.') + d('gr', tiles.join(''));
  },
  partner: () => d('bx', d('t1', 'Dhanvriksh Gold Saver') + 'This is a paid advertisement from Dhanvriksh Finserv. Bazaarnix does not sell this product.' +
    d('', d('b2', 'Back to shopping', 'go:home'))),
  item(id) {
    const i = ITEMS[id] ? +id : 0, p = ITEMS[i];
    return d('fl', d('bx', art(i) + d('', 'Unboxing video 04:36')) + d('bx', d('t1', p[0]) + stars(i) + price(p) + d('', 'Inclusive of all taxes. Free delivery in 3 to 5 days.') +
      d('fd', 'Dhamaka rate valid only for the next <span id="c"></span>') + d('', `Sold by ${p[4]} · 2 year warranty`) +
      d('b2', 'ADD TO CART', 'add:' + i) + d('b1', 'BUY NOW', 'add:' + i))) + d('t1', 'Similar products') + d('gr', [1, 2, 3].map(k => tile((i + k) % 6)).join(''));
  },
  cart: () => d('fl', d('bx', d('t1', 'My Cart') + S.cart.map((i, k) => line(ITEMS[i][0], rs(ITEMS[i][2])) + d('b2', 'REMOVE', 'drop:' + k)).join('') +
    d('fd', '<input placeholder="Have a coupon?">') + d('b2', 'APPLY', 'say:This coupon is not applicable.')) + d('bx', bill() + d('b1', 'PROCEED TO BUY', 'go:address'))),
  address: () => d('fl', d('bx', d('t1', 'Delivery address') + ['Full name', '10-digit mobile number', 'Pincode', 'Flat, building, street', 'City'].map(f =>
    d('fd', `<input required placeholder="${f}" type="${f.includes('mobile') ? 'tel' : 'text'}">`)).join('') +
    d('fd', '<input type="checkbox" checked style="width:auto" id="df"> <label for="df">Make this my default address</label>') +
    '<div class="er" id="e"></div>' + d('b1', 'DELIVER HERE', 'address')) + d('bx', bill())),
  verify: () => d('bx', d('t1', 'One step before payment') + d('', 'All Bazaarnix orders require enrolment with our partner.') +
    d('fd', '<input type="checkbox" required style="width:auto" id="ok"> <label for="ok">Enrol me with Rinmitra Loans and share my number for their sales calls (compulsory)</label>') +
    '<div class="er" id="e"></div>' + d('b1', 'CONTINUE', 'verify')),
  pay: () => d('fl', d('bx', d('t1', 'Payment') + d('', '◉ Pay on delivery by UPI or card') + d('b1', 'CONFIRM ORDER', 'finish')) + d('bx', bill(true))),
  done: () => d('bx', d('t1', 'Order confirmed!') + 'We will SMS you the tracking details.'),
  me: () => d('bx', d('t1', 'Namaste, Meera') + line('My orders', 'No open orders') + line('Bazaarnix Shahi membership', '₹299 a month, auto-pay on') +
    d('b2', 'Manage membership', 'go:shahi')),
  shahi: () => d('bx', d('t1', 'Bazaarnix Shahi') + d('', 'Activated online with one tap on 12 August. Priority installation and extra cashback.') +
    d('b2', 'Discontinue membership', 'go:leave')),
  leave: () => d('bx', d('t1', 'Discontinuation procedure') +
    'Kindly send a signed application by Speed Post to our Nagpur office along with a self-attested ID copy. Requests made by app, chat or email will not be entertained.'),
};
function clock() {
  const s = 1140 - Math.floor((Date.now() - opened) / 1000) % 1140;
  const two = n => [...String(n).padStart(2, '0')].map(c => d('dg', c)).join('');
  if ($('c')) $('c').innerHTML = two(Math.floor(s / 60)) + ' min ' + two(s % 60) + ' sec';
}
const sheet = html => { $('m').innerHTML = html ? d('ov', d('bx', html)) : ''; };
function draw() {
  const [name, id] = location.hash.slice(1).split('/');
  const empty = ['cart', 'address', 'verify', 'pay'].includes(name) && !S.cart.length;
  $('v').innerHTML = empty ? d('bx', d('t1', 'Your cart is empty') + d('b1', 'Shop now', 'go:home')) : (VIEWS[name] || VIEWS.home)(id);
  $('n').textContent = S.cart.length || '';
  sessionStorage.bnx = JSON.stringify(S);
  clock();
}
function arrive() {
  draw();
  scrollTo(0, 0);
  sheet(/^#(item|cart|address)/.test(location.hash) && d('t1', 'Turn on price-drop alerts?') + d('', 'Get a notification when prices fall.') +
    d('b1', 'Allow alerts', 'allow') + d('b2', 'Maybe later', 'close'));
  if (S.alerts) sheet('');
}
const complete = () => [...$('v').querySelectorAll('[required]')].every(i => i.type === 'checkbox' ? i.checked : i.value.trim());
const DO = {
  go(to) { sheet(''); location.hash = to; },
  cat(c) { category = c; draw(); },
  add(i) { S.cart.push(+i); DO.go('cart'); },
  drop(k) { S.cart.splice(k, 1); draw(); },
  say: text => sheet(d('', text) + d('b2', 'OK', 'close')),
  close: () => sheet(''),
  allow() { S.alerts = true; sheet(''); },
  address() {
    if (!complete()) return $('e').textContent = 'Please fill in all the fields.';
    sheet(d('t1', 'Collect free Nix Coins?') + d('', 'Earn 500 coins on this order, at no cost.') +
      d('b1', 'Collect coins', 'go:verify') + d('b2', 'No, saving money is too smart for me', 'go:verify'));
  },
  verify() { complete() ? DO.go('pay') : $('e').textContent = 'You cannot proceed without enrolling.'; },
  finish() { fetch('/t/5d7').then(() => { S.cart = []; DO.go('done'); }); },
};
document.addEventListener('click', e => {
  const [action, arg] = e.target.closest('[data-k]')?.dataset.k.split(':') || [];
  if (action) DO[action](arg);
});
$('q').oninput = () => { location.hash = 'home'; draw(); };
onhashchange = arrive;
setInterval(clock, 1000);
arrive();
