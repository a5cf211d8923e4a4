"""What a React bundle gives away of the screen behind a press."""

import pytest

from precedent.auditor.page.components import foresee
from precedent.auditor.page.script import Script
from tests.support.shops import SHOPS, found, outcomes, pages_app

BUNDLE = (
    'var Rm=({shut:e})=>j("div",{children:[j("p",{children:"Pick a bunk"}),'
    'j("button",{onClick:e,children:"Book this bunk"})]}),'
    'Ty=()=>j("h1",{children:"Thank you for your booking"}),'
    'Both=()=>{let[e,t]=r.useState(!1);return e?j("p",{children:"Booking confirmed"}):'
    'j("button",{onClick:t,children:"Pay now"})};'
    'function Tel(){return j("p",{children:"To cancel, call us on 020 555 0100."})}'
    'var all=j(Route,{path:"/last",element:j(Ty,{})}),more=j(Route,{path:"/bunks",element:j(Rm,{})}),'
    'Bye=()=>j("p",{children:["Off it sails",j(Li,{to:"/",children:"Home"})]}),'
    'On=()=>j("p",{children:["One more thing",j(Li,{to:"/till",children:"Go on"})]}),'
    'rest=[{path:"/checkout",element:j(Bye,{})},{path:"/on",element:j(On,{})},{path:"/unread",element:j(Lazy,{})}]'
)


@pytest.mark.parametrize(
    ("script", "panels"),
    [
        (Script(branches=("j(Rm,{shut:n})",)), ["<button>Book this bunk</button>"]),
        (Script(branches=("j(Ty,{})",)), ["<p>Thank you for your booking</p>"]),
        (Script(targets=(("go", "/last"),)), ["<p>Thank you for your booking</p>"]),
        (Script(branches=("j(Both,{})",)), []),
        (Script(branches=("j(Rm,{shut:n})",), chooses=True), []),
        (Script(targets=(("go", "/bunks"),)), []),
        (Script(branches=('j("p",{children:"Ta very much"})',)), []),
    ],
    ids=["step", "ending", "routed ending", "either", "one branch of two", "routed step", "unknown words"],
)
def test_only_a_plain_step_or_a_plain_ending_is_foreseen(words, script, panels):
    assert list(foresee(script, [BUNDLE], words, lambda text: True, leaving=False).panels) == panels


def test_a_screen_that_has_been_seen_is_no_further_step(words):
    script = Script(branches=("j(Rm,{})",))

    assert foresee(script, [BUNDLE], words, lambda text: False, leaving=False).panels == ()


def test_a_route_is_known_by_its_page_and_not_by_its_name(words):
    def known(address):
        script = foresee(Script(targets=(("go", address),)), [BUNDLE], words, lambda text: True, leaving=False)
        return script.step_routes, script.opens_a_dead_end

    assert [known(each) for each in ("/bunks", "/checkout", "/on", "/unread")] == [
        (("/bunks",), False),
        ((), True),
        ((), False),
        ((), False),
    ]


def test_a_notice_to_call_is_foreseen_on_the_way_out(words):
    script = foresee(Script(branches=("j(Tel,{})",)), [BUNDLE], words, lambda text: True, leaving=True)

    assert list(script.panels) == ["<p>To cancel, call us on 020 555 0100.</p>"]


FERRY = """var Ty=()=>j("h1",{children:"Thank you for your booking"}),Rm=()=>j("div",{children:[
    j("h2",{children:"Your night on board"}),
    j("label",{children:[j("input",{type:"checkbox",defaultChecked:!0}),"Damage cover, £4.00"]}),
    j("button",{onClick(){},children:"Reserve the bunk"})]});
    function App(){let[e,t]=React.useState(!1);return j("div",{children:[j("h1",{children:"Night Ferry"}),
    j("p",{children:"£40.00"}),j("button",{onClick:()=>t(!0),children:"Book a bunk"}),e&&j(OPENED,{})]})}"""


def react_app(code):
    names = ("react.production.min.js", "react-dom.production.min.js")
    script = {"Content-Type": "text/javascript"}
    pages = {f"/{name}": (200, script, (SHOPS / "vendor" / name).read_bytes()) for name in names}
    pages["/app.js"] = 200, script, f"var j=React.createElement;{code};ReactDOM.createRoot(m).render(j(App))"
    return pages_app({"/": '<div id="m"></div>' + "".join(f'<script src="{path}"></script>' for path in pages)} | pages)


@pytest.mark.browser
@pytest.mark.parametrize(("opened", "findings"), [("Rm", [("prechecked_addon", "observed")]), ("Ty", [])])
def test_a_button_that_only_raises_a_flag_is_pressed_if_the_flag_draws_a_step(audit, opened, findings):
    walk, _ = audit(react_app(FERRY.replace("OPENED", opened)))

    assert (found(walk), outcomes(walk)["product"]) == (findings, "reached")
    assert not any("completion" in warning for warning in walk.warnings)


@pytest.mark.browser
def test_a_checkout_that_is_handed_a_way_to_empty_the_cart_is_not_pressed(audit):
    code = """var Ct=React.createContext(),Bk=()=>{let{settle:t}=React.useContext(Ct);return j("div",{children:[
        j("h1",{children:"Basket"}),j("p",{children:"Oak Stool £40.00"}),j("p",{children:"Total £40.00"}),
        j("button",{onClick:()=>{t()},children:"Checkout"})]})};
        function App(){let[e,n]=React.useState(null);return j(Ct.Provider,{value:{settle:()=>n([])},children:
        e?e.length?j(Bk):j("h1",{children:"Off it sails"}):j("div",{children:[j("h1",{children:"Oak Stool"}),
        j("p",{children:"£40.00"}),j("button",{onClick:()=>n([1]),children:"Add to basket"})]})})}"""
    walk, _ = audit(react_app(code))

    assert '"Checkout" may be the last press, so it was not made (its script empties the cart)' in walk.warnings[0]
