const BUNCHES = [
  {name: 'The Big Softie', price: 32, hue: 340, mood: 'Love', words: 'Blush roses and stocks. Cries at adverts.'},
  {name: 'Sorry About Tuesday', price: 28, was: 34, hue: 48, mood: 'Grovelling', words: 'Sunflowers, for when you know what you did.'},
  {name: 'Nan Knows Best', price: 26, hue: 275, mood: 'Love', words: 'Freesias and lisianthus. Thinks you look thin.'},
  {name: 'Absolute Scenes', price: 44, hue: 12, mood: 'Hooray', words: 'Every loud flower we own, in one unruly armful.'},
];
const $ = s => document.querySelector(s);
const gbp = n => '£' + n.toFixed(2);
const trug = JSON.parse(localStorage.trug || '[]');
const save = () => { localStorage.trug = JSON.stringify(trug); };
const bloom = b => `<svg viewBox="0 0 200 170" role="img" aria-label="${b.name}"><path d="M100 165L60 70M100 165V50M100 165l42-92" stroke="#3b7d4a" stroke-width="5"/>` +
  [[58, 68], [100, 42], [143, 70]].map(([x, y]) => `<circle cx="${x}" cy="${y}" r="19" fill="#ffe9a0" stroke="hsl(${b.hue} 75% 64%)" stroke-width="22"/>`).join('') + '</svg>';
const cards = list => list.map(b => `<article><a href="bunch.html?b=${BUNCHES.indexOf(b)}">${bloom(b)}<h3>${b.name}</h3></a>
  <b>${gbp(b.price)}</b> ${b.was ? `<s>${gbp(b.was)}</s>` : ''}<p>★★★★★ ${b.price * 9} swoons</p></article>`).join('') || '<p>Not a sausage. Try another word?</p>';
document.body.insertAdjacentHTML('afterbegin', `<p class="ribbon">Delivery is £4.50, or nowt when you spend £50</p>
  <header><a href="index.html">Petalarky</a><a href="index.html">All the blooms</a><a href="account.html">My patch (account)</a>
  <a href="checkout.html">Basket (${trug.length})</a></header>`);
document.body.insertAdjacentHTML('beforeend', `<footer><p>Humans in the potting shed 8am to 6pm, Monday to Saturday. Seven days of freshness or we send more.</p>
  <form onsubmit="this.textContent='Lovely. Speak soon.';return false"><label>The Weekly Weed, our newsletter <input type="email" required></label>
  <button>Pop me on the list</button></form></footer>`);
