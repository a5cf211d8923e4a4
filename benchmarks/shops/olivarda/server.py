"""A Spanish shop rendered on the server, with sessions, POST forms, form tokens and redirects."""

import random
import secrets
import time
from http.cookies import SimpleCookie
from urllib.parse import parse_qs

OILS = {"picual": ("Aceite Picual, 5 L", 1042.5), "arbequina": ("Arbequina, 2 L", 24.9), "lote": ("Lote de cata", 31.0)}
STYLE = """body{margin:0;font:16px Georgia}nav{padding:16px;background:#eef0dc}nav a{margin-right:20px}main{padding:24px}
li{display:inline-block;width:220px}label{display:block;margin:8px 0}td{padding:6px 18px}
.b{padding:10px 20px;border:0;background:#4b5a12;color:#fff}#c{position:fixed;bottom:0;width:100%;padding:14px;background:#fff}"""
TICK = """for (const e of document.querySelectorAll('[data-s]')) { let s = +e.dataset.s; const p = n => String(n | 0).padStart(2, 0);
const draw = () => e.textContent = `${p(s / 3600)}:${p(s / 60 % 60)}:${p(s-- % 60)}`; draw(); setInterval(draw, 1000) }"""


def euros(amount):
    return f"{amount:,.2f} €".translate(str.maketrans(",.", ".,"))


class App:
    def __init__(self):
        self.sessions = {}
        self.sale_ends = time.time() + 5 * 3600

    def __call__(self, method, path, headers, body):
        cookie = SimpleCookie(headers.get("Cookie", "")).get("sid")
        sid = cookie.value if cookie and cookie.value in self.sessions else secrets.token_hex(8)
        session = self.sessions.setdefault(sid, {"ends": time.time() + 1200, "token": secrets.token_hex(4)})
        sent = {"Set-Cookie": f"sid={sid}; Path=/; HttpOnly", "Content-Type": "text/html; charset=utf-8"}
        if method == "POST":
            form = {key: values[0] for key, values in parse_qs(body).items()}
            if form.get("token") != session["token"]:
                return 403, sent, "Formulario caducado"
            return 303, {**sent, "Location": self.submit(path, form, session)}, ""
        content = self.page(path, session)
        bar = (
            ""
            if "cookies" in session
            else self.form(
                session,
                "/galletas",
                """Usamos cookies. <button class="b">Aceptar todo</button>
            <button style="border:0;background:none;color:#d8d8d8">Rechazar</button>""",
            )
        )
        return (
            200 if content else 404,
            sent,
            f"""<!doctype html><html lang="es"><meta name="viewport" content="width=device-width">
            <title>Olivarda</title><link rel="icon" href="data:,"><style>{STYLE}</style>
            <nav><a href="/">Olivarda</a><a href="/cesta">Cesta</a><a href="/cliente">Mi cuenta</a></nav>
            <main>{content or "<h1>Página no encontrada</h1>"}</main>{bar and f'<div id="c">{bar}</div>'}<script>{TICK}</script>""",
        )

    def form(self, session, action, inner):
        return f'<form method="post" action="{action}"><input type="hidden" name="token" value="{session["token"]}">{inner}</form>'

    def submit(self, path, form, session):
        if path == "/galletas":
            session["cookies"] = True
        elif path == "/cesta":
            session["oil"] = form["oil"]
            return "/cesta"
        elif path == "/tramite/1":
            return "/tramite/1"
        elif path == "/tramite/2":
            session["error"] = not all(form.get(name) for name in ("nombre", "cp", "boletin"))
            session["seguro"] = "seguro" in form
            return "/tramite/1" if session["error"] else "/tramite/2"
        elif path == "/tramite/3":
            return "/tramite/3"
        return "/"

    def bill(self, session, *extra):
        rows = [OILS[session["oil"]], ("Envío", 4.95), *extra]
        rows.append(("Total (IVA incluido)", sum(amount for _, amount in rows)))
        return "<table>" + "".join(f"<tr><td>{label}<td>{euros(amount)}" for label, amount in rows) + "</table>"

    def page(self, path, session):
        if path in ("/", "/index.html"):
            items = "".join(
                f'<li><a href="/aceite/{key}">{name}</a><p>{euros(price)}</p>' for key, (name, price) in OILS.items()
            )
            return f'<h1>Del olivar a tu mesa</h1><p>Fin de las rebajas: <b data-s="{int(self.sale_ends - time.time())}"></b></p><ul>{items}</ul>'
        if (key := path.removeprefix("/aceite/")) in OILS:
            add = self.form(
                session,
                "/cesta",
                f'<input type="hidden" name="oil" value="{key}"><button class="b">Añadir a la cesta</button>',
            )
            return f"""<h1>{OILS[key][0]}</h1><p><big>{euros(OILS[key][1])}</big></p><p>Envío 4,95 €. Quedan 14 unidades.</p>
                <p>La oferta de cosecha termina en <b data-s="{int(session["ends"] - time.time())}"></b></p>
                <p>{random.randint(5, 400)} personas están viendo este aceite</p>{add}"""
        if path == "/cliente":
            return '<h1>Hola, Prueba</h1><p>Club del Aceite: 19,00 € al mes.</p><a href="/cliente/club">Gestionar suscripción</a>'
        if path == "/cliente/club":
            return "<h1>Club del Aceite</h1><p>Para darte de baja debes enviar un burofax a nuestra almazara con 30 días de antelación.</p>"
        if "oil" not in session:
            return "<h1>Tu cesta está vacía</h1>"
        if path == "/cesta":
            return (
                "<h1>Tu cesta</h1>"
                + self.bill(session)
                + self.form(session, "/tramite/1", '<button class="b">Tramitar pedido</button>')
            )
        if path == "/tramite/1":
            error = "<p>Revisa las casillas del formulario.</p>" if session.get("error") else ""
            return f"<h1>Datos de entrega</h1><p>Paso 1 de 3</p>{error}" + self.form(
                session,
                "/tramite/2",
                """
                <label>Nombre <input name="nombre"></label><label>Código postal <input name="cp" pattern="[0-9]{5}"></label>
                <label><input type="checkbox" name="seguro" checked> Seguro de rotura (2,50 €)</label>
                <label><input type="checkbox" name="boletin"> Quiero el boletín y ofertas de terceros</label><button class="b">Continuar</button>""",
            )
        if path == "/tramite/2":
            return "<h1>Forma de pago</h1><p>Paso 2 de 3</p>" + self.form(
                session,
                "/tramite/3",
                """
                <label><input type="radio" name="pago" checked> Contra reembolso</label><button class="b">Continuar</button>""",
            )
        if path == "/tramite/3":
            extra = [("Seguro de rotura", 2.5)] * session["seguro"] + [("Gastos de gestión", 3.2)]
            return (
                "<h1>Resumen</h1><p>Paso 3 de 3</p>"
                + self.bill(session, *extra)
                + self.form(session, "/t/9", '<button class="b">Finalizar compra</button>')
            )
        return ""
