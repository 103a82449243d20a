from site_course import ANYONE, SIGNED_IN, Row

ROWS = [
    Row("GET", "/", SIGNED_IN, send={"follow_redirects": True}),
    Row("GET", lambda visit: f"/join/{visit.token('ta', 'newcomer')}", ANYONE, 302),
    Row("POST", "/sign-out", SIGNED_IN),
    Row("GET", "/pages.css", ANYONE),
    Row("GET", "/static/site.css", ANYONE),
]
