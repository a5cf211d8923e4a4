const $=s=>document.querySelector(s),gbp=n=>'£'+n.toFixed(2);
const GIGS=[['The Paper Herons','Indie','Fri 14 March 2031','Tram Shed, Leeds',27.5,'Jangling guitars and three-part harmonies, with the second album played in full.'],
['Odile Marsh Quartet','Jazz','Sat 22 March 2031','The Corn Rooms, York',32,'Two sets of late-night originals on tenor sax, piano, bass and brushes.'],
['Velvet Pylon','Electronic','Thu 3 April 2031','Dock Nine, Hull',24,'Modular synths, a wall of light and no laptops anywhere on stage.'],
['Bracken & Wren','Folk','Sun 13 April 2031','Chapel Works, Sheffield',21,'Fiddle tunes and border ballads in a candlelit former chapel.'],
['Northern Static','Indie','Sat 26 April 2031','Tram Shed, Leeds',35,'The homecoming show, with brass section and very special guests.']];
const tiers=g=>[['General admission, standing',g[4]],['Balcony, unreserved seat',g[4]+9],['Soundcheck package',g[4]+38]];
const art=(i,w)=>`<svg width="${w}" viewBox="0 0 90 90" aria-hidden="true"><rect width="90" height="90" fill="hsl(${i*67+250} 60% 42%)"/>
<path d="M45 45 10 20v48zm0 0 35-25v48z" fill="#d8f75b"/></svg>`;
function chrome(){
 document.body.insertAdjacentHTML('afterbegin',`<header><a href="index.html">gigmoth</a><a href="index.html">What's on</a>
 <a href="help.html">Venue info</a><a href="mine.html">My tickets</a></header>`);
 document.body.insertAdjacentHTML('beforeend',`<footer><p>Box office chat is staffed 10:00–18:00, Monday to Saturday.</p>
 <form onsubmit="this.textContent='You are on the list.';return false"><label>The Thursday listings email <input type="email" required></label>
 <button class="alt">Sign up</button></form><p>Gigmoth Ltd. Drawn to the lights since 2016.</p></footer>`);
}
