const by=i=>document.getElementById(i),pounds=n=>'£'+n.toFixed(2),args=new URLSearchParams(location.search);
const GAMES=[['Aldwick Rovers v Port Selby','Football','Sat 8 March 2031',28],['Marlow Vale v Denby Stags','Rugby','Sun 16 March 2031',34],
['Harth Comets v Ellery Owls','Basketball','Fri 21 March 2031',19],['Wexcombe v North Riding','Cricket','Sat 17 May 2031',24]],game=GAMES[args.get('m')]||GAMES[0];
if(by('consent')&&!localStorage.consent){by('consent').hidden=false;by('consent').onclick=e=>{if(e.target.matches('button')){localStorage.consent=e.target.value;by('consent').hidden=true}}}
