"""A link as a QR code."""

from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=256)
def qr_code(url: str) -> Markup:
    """An SVG with the standard's quiet zone of four modules, white whatever the page's colours."""
    code = segno.make_qr(url, error="m")
    return Markup(
        code.svg_inline(border=4, light="#fff", omitsize=True, svgclass=None, lineclass=None)
    )
