"""A link as a QR code."""

from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=256)
def qr_code(url: str) -> Markup:
    # Any mask reads equally well from a screen, and trying all eight is most of the work.
    code = segno.make_qr(url, error="m", mask=2)
    return Markup(code.svg_inline(border=3, omitsize=True, svgclass=None, lineclass=None))
