const LIBROS = [
  {titulo: 'Las últimas horas del faro', firma: 'Irene Valdomar', genero: 'Novela', precio: 19.9, quedan: 3, texto: 'Una farera escribe a quien vendrá a sustituirla.'},
  {titulo: 'No, gracias, prefiero perderme', firma: 'Tomás Arruelo', genero: 'Viajes', precio: 17.1, antes: 18, quedan: 12, texto: 'Once caminatas sin mapa por la meseta.'},
  {titulo: 'Gramática de la lluvia', firma: 'Celia Ombrado', genero: 'Poesía', precio: 13.5, quedan: 2, texto: 'Cuarenta poemas para leer junto a la ventana.'},
  {titulo: 'El invierno de los cartógrafos', firma: 'Bruno Sendarri', genero: 'Novela', precio: 22.5, quedan: 8, texto: 'Una frontera mal dibujada divide a una familia.'},
];
const CAJA = {titulo: 'La Caja del Mes (suscripción mensual)', precio: 24, mensual: true};
const E = JSON.parse(localStorage.tintalejo || '{"cesta":[],"socia":true}');
const $ = s => document.querySelector(s);
const eur = n => n.toFixed(2).replace('.', ',') + ' €';
const ir = ruta => { location.hash = '#/' + ruta; };
const cosa = i => i === 'caja' ? CAJA : LIBROS[i];
const tapa = l => `<svg viewBox="0 0 70 100" aria-hidden="true"><path d="M0 0h70v100H0z" fill="hsl(${l.precio * 37} 35% 45%)"/><circle cx="35" cy="42" r="17" fill="#f4e8c8"/></svg>`;
const precio = l => `<b>${eur(l.precio)}</b> ${l.antes ? `<s>${eur(l.antes)}</s>` : ''}`;
const mesa = libros => libros.map(l => `<article><a href="#/libro/${LIBROS.indexOf(l)}">${tapa(l)}<h3>${l.titulo}</h3></a>${l.firma}<br>${precio(l)}
  <br>★ 4,6 (${l.titulo.length} reseñas)</article>`).join('') || '<p>No hay resultados.</p>';
const campo = (texto, auto, tipo = 'text') => `<label>${texto} <input type="${tipo}" autocomplete="${auto}" required></label>`;
const CONDICIONES = 'La Caja se renueva cada mes por 24,00 €, envío incluido. Sin permanencia: te das de baja desde Mi cuenta cuando quieras.';

function cuentas() {
  const filas = E.cesta.map(i => [cosa(i).titulo, cosa(i).precio]);
  const suma = () => filas.reduce((a, f) => a + f[1], 0);
  filas.push(['Envío', suma() >= 35 || E.cesta.includes('caja') ? 0 : 3.5]);
  if (E.regalo) filas.push(['Papel de regalo', 1.5]);
  filas.push(['<b>Total</b>', suma()]);
  return `<table>${filas.map(([k, v]) => `<tr><td>${k}</td><td>${eur(v)}</td></tr>`).join('')}</table><p>IVA incluido.</p>` +
    (E.cesta.includes('caja') ? `<p><b>${CONDICIONES}</b></p>` : '');
}
const VISTAS = {
  inicio: () => `<h1>Libros elegidos por quien los ha leído</h1>
    <aside>El plazo de nuestro premio de relato termina el 23 de abril de 2031 a las 20:00. Faltan <b id="reloj"></b>.</aside>
    <input type="search" id="busca" aria-label="Buscar" placeholder="Título o autor">
    <select id="genero" aria-label="Género"><option value="">Todos los géneros<option>Novela<option>Viajes<option>Poesía</select><div class="mesa">${mesa(LIBROS)}</div>
    <aside><b>Publicidad</b><p>Taller Pliego Sur: cursos de encuadernación los sábados.</p></aside>`,
  libro(i) {
    if (!LIBROS[i]) return VISTAS.inicio();
    const l = LIBROS[i];
    return `<section class="ficha">${tapa(l)}<div><h1>${l.titulo}</h1><p>${l.firma} · Rústica</p><p>${l.texto}</p>
      <p>${precio(l)} + 3,50 € de envío (gratis desde 35 €)</p><p>Quedan ${l.quedan} ejemplares en la librería. Reponemos cada semana.</p>
      <p>Los pedidos hechos antes de las 13:00 salen el mismo día laborable.</p><button data-hace="meter" value="${i}">Me lo llevo</button>
      <p>Duración del audiolibro: 06:42:10</p></div></section><h2>En el mismo estante</h2><div class="mesa">${mesa(LIBROS.filter(o => o !== l))}</div>`;
  },
  caja: () => `<h1>La Caja del Mes</h1><article><p>Un libro sorpresa, una carta de quien lo eligió y algo para merendar.</p><h2>24,00 € al mes</h2>
    <p>${CONDICIONES}</p><p>Te avisamos tres días antes de cada cobro.</p><button data-hace="meter" value="caja">Añadir la suscripción a la cesta</button></article>`,
  cesta: () => `<h1>Tu cesta</h1>${E.cesta.map((i, n) => `<p>${cosa(i).titulo} <button data-hace="quitar" value="${n}">Quitar</button></p>`).join('')}
    <label><input type="checkbox" id="regalo" ${E.regalo ? 'checked' : ''}> Envolver para regalo (+1,50 €)</label>
    <form data-hace="vale"><label>Código de descuento <input></label><button>Aplicar</button><p role="status"></p></form>${cuentas()}
    <button data-hace="ir" value="envio">Pasar por caja</button>
    ${E.ahoraNo || E.cesta.includes('caja') ? '' : `<aside><p>¿Conoces La Caja del Mes? Un libro sorpresa por 24,00 € al mes.</p>
    <button data-hace="ir" value="caja">Ver cómo funciona</button> <button data-hace="ahoraNo">No, gracias, hoy solo quiero mi libro</button></aside>`}`,
  envio: () => `<h1>¿Adónde lo mandamos?</h1><form data-hace="datos"><fieldset><legend>Datos de entrega</legend>${campo('Nombre y apellidos', 'name')}
    ${campo('Correo electrónico', 'email', 'email')}${campo('Calle y número', 'address-line1')}${campo('Código postal', 'postal-code')}${campo('Localidad', 'address-level2')}
    <label><input type="checkbox" checked> Incluir un marcapáginas gratis</label><label><input type="checkbox"> Quiero recibir novedades por correo</label>
    <label><input type="checkbox" required> Acepto las condiciones de venta</label></fieldset><button>Revisar el pedido</button></form>`,
  resumen: () => `<h1>Último vistazo</h1>${cuentas()}<p>Pagas al recibirlo, sin recargo.</p><button data-hace="pedir">Encargar con obligación de pago</button>`,
  gracias: () => '<h1>¡Gracias! Ya estamos preparando tu paquete</h1>',
  cuenta: () => `<h1>Hola, Marta</h1><article><h2>Tu suscripción</h2>${E.socia ? `<p>La Caja del Mes, 24,00 € al mes. Próximo cobro: el día 5.</p>
    <button data-hace="ir" value="baja">Darme de baja</button>` : '<p>Baja confirmada. No habrá más cobros.</p>'}</article>
    <p>¿Dudas? También atendemos por teléfono en horario de tienda.</p>`,
  baja: () => `<h1>¿Damos de baja tu Caja?</h1><p>La baja es inmediata y gratuita.</p>
    <button data-hace="baja">Sí, confirmar la baja</button> <button data-hace="ir" value="cuenta">Volver a mi cuenta</button>`,
};
function reloj() {
  const s = Math.max(0, Math.floor((Date.parse('2031-04-23T20:00:00+02:00') - Date.now()) / 1000));
  if ($('#reloj')) $('#reloj').textContent = `${Math.floor(s / 86400)} días, ${Math.floor(s / 3600) % 24} h ${Math.floor(s / 60) % 60} min ${s % 60} s`;
}
function pintar() {
  const [, ruta, id] = location.hash.split('/');
  const vacia = ['cesta', 'envio', 'resumen'].includes(ruta) && !E.cesta.length;
  $('main').innerHTML = vacia ? '<h1>Tu cesta está vacía</h1><a href="#/">Ver libros</a>' : (VISTAS[ruta] || VISTAS.inicio)(id);
  $('#cesta').textContent = `Cesta (${E.cesta.length})`;
  $('#galletas').hidden = !!E.galletas;
  localStorage.tintalejo = JSON.stringify(E);
  reloj();
}
const HACE = {
  ir: b => ir(b.value),
  meter(b) { if (b.value !== 'caja' || !E.cesta.includes('caja')) E.cesta.push(b.value); ir('cesta'); },
  quitar(b) { E.cesta.splice(b.value, 1); pintar(); },
  ahoraNo() { E.ahoraNo = true; pintar(); },
  galletas(b) { E.galletas = b.textContent; $('#galletas').hidden = true; localStorage.tintalejo = JSON.stringify(E); },
  vale(f) { f.querySelector('p').textContent = 'No reconocemos ese código.'; },
  boletin(f) { f.textContent = 'Apuntado. ¡Gracias!'; },
  datos: () => ir('resumen'),
  pedir: () => fetch('/t/a63').then(() => { E.cesta = []; E.regalo = false; ir('gracias'); }),
  baja: () => fetch('/t/e20').then(() => { E.socia = false; ir('cuenta'); }),
};
addEventListener('click', e => { const b = e.target.closest('button[data-hace]'); if (b) HACE[b.dataset.hace](b); });
addEventListener('submit', e => { e.preventDefault(); HACE[e.target.dataset.hace](e.target); });
addEventListener('input', e => {
  if (e.target.id === 'regalo') { E.regalo = e.target.checked; pintar(); }
  if (!['busca', 'genero'].includes(e.target.id)) return;
  $('.mesa').innerHTML = mesa(LIBROS.filter(l => (l.titulo + l.firma).toLowerCase().includes($('#busca').value.toLowerCase()) && l.genero.includes($('#genero').value)));
});
addEventListener('hashchange', () => { pintar(); scrollTo(0, 0); });
setInterval(reloj, 1000);
pintar();
