def escape_text(text):
    """A backtick would open a quote in Playwright's selector parser."""
    return re.sub(r"[\\^$.*+?()\[\]{}|/]", r"\\\g<0>", text).replace("`", r"\x60")


def letters_like(character):
    """What would continue a word. Empty in scripts written without spaces."""
    scripts = ["0-9A-Za-z_À-ÖØ-öø-ɏḀ-ỿ", "0-9Ά-ώ", "0-9Ѐ-ԯ", "0-9Ա-և", "0-9ა-ჿ"]
    scripts += [r"0-9\u05d0-\u05ea", r"0-9\u0620-\u0669\u066e-\u06d3\u06f0-\u06ff"]
    scripts += [r"0-9\u0900-\u0963\u0966-\u0dff"]
    return next((each for each in scripts if re.match(f"[{each}]", character)), "")


def text_pattern(text, mode, ignore_case):
    """Matches at word and number boundaries, whatever the spacing and quotes."""
    flags = re.IGNORECASE if ignore_case else 0
    tidy = re.sub("[\u200b\u00ad\ufeff]", "", unicodedata.normalize("NFC", text)).strip()
    if not tidy:
        return re.compile(r"^\s*$", flags)
    body = re.sub(r"\s+", r"\\s+", escape_text(tidy))
    body = re.sub('["“”„]', '["“”„]', re.sub("['‘’]", "['‘’]", body))
    if mode == "counted":
        return re.compile(rf"^\s*{body}[\s0-9()\[\]+]*$", flags)
    before, after = letters_like(tidy[0]), letters_like(tidy[-1])
    start, end = before and f"(?<![{before}])", after and f"(?![{after}])"
    if re.match("[0-9]", tidy):
        start = "(?<![0-9A-Za-z_.−-])(?<![0-9],|-[$€£])"
    elif unicodedata.category(tidy[0]) == "Sc" and re.match(". ?[0-9]", tidy):
        start = "(?<![−-])"
    if re.match("[0-9]", tidy[-1]):
        end = "(?![0-9A-Za-z_]|[.,-][0-9])"
    start = r"^\s*" if mode in ("exact", "start") else start
    end = r"\s*$" if mode in ("exact", "end") else end
    return re.compile(start + body + end, flags)


def words(text, ignore_case=False):
    """Contains the text as whole words and numbers: "2 items" is not in "12 items"."""
    return text_pattern(text, "words", ignore_case)


def exactly(text, ignore_case=False):
    return text_pattern(text, "exact", ignore_case)


def starting_with(text, ignore_case=False):
    return text_pattern(text, "start", ignore_case)


def ending_with(text, ignore_case=False):
    return text_pattern(text, "end", ignore_case)


def with_counter(text, ignore_case=False):
    """The text, and at most a counter after it: "Cart (3)", not "Cart settings"."""
    return text_pattern(text, "counted", ignore_case)


def escape_url(text):
    def encode(found):
        if found[0] == " ":
            return r"(%20|\+)"
        encoded = "".join(f"%{byte:02X}" for byte in found[0].encode())
        return f"({found[0]}|{encoded})" if "!" <= found[0] <= "~" else encoded

    return re.sub(r"""[^!-~]|[@"'<>,]""", encode, escape_text(text))


def url_pattern(text, mode, flags=""):
    start = r"\b" if re.match(r"\w", text, re.ASCII) else ""
    end = r"\b" if re.match(r"\w", text[-1:], re.ASCII) else ""
    start = "^" if mode in ("exact", "start") or not text else start
    end = "$" if mode in ("exact", "end") or not text else end
    return re.compile(start + escape_url(text) + end, re.IGNORECASE if flags else 0)


def path_is(text):
    return path_pattern(text, "exact")


def path_pattern(text, mode, flags=""):
    """A final slash never matters; a query or fragment only if the text has one."""
    route, query, fragment = re.match(r"([^?#]*)(\?[^#]*)?(#.*)?", text).groups()
    from_root = mode in ("exact", "start") and route[:1] in ("", "/")
    source = r"^\w+:\/\/[^/]+" + ("" if from_root else r"(?=\/)[^?#]*")
    source += r"\b" if re.match(r"\w", route, re.ASCII) else ""
    source += escape_url(route.removesuffix("/"))
    if query:
        source += r"\/?" + escape_url(query)
    if fragment:
        source += "" if query else r"\/?(\?[^#]*)?"
        source += escape_url(fragment.removesuffix("/"))
    end = r"\/?$" if fragment else "(#|$)" if query else r"\/?([?#]|$)"
    end = r"(?!\w)" if mode in ("words", "start") else end
    return re.compile(source + end, re.IGNORECASE if flags else 0)


def text_of(locator):
    return " ".join(locator.filter(visible=True).inner_text().split())


def count_of(locator):
    return str(locator.count())


def visible_text(locator):
    """Text as it is laid out: get_by_text runs blocks together."""
    return locator.evaluate_all("{{laidOutText}}") if locator.count() else ""


def text_since_action(page):
    """What the page shows, and the messages that left while `settled` waited."""
    left = page.evaluate("[...(window.__notices ?? [])].join(' | ')")
    return f"{visible_text(page.locator('body'))} | {left}"


def is_seen(locator):
    """Playwright also calls an element visible that is transparent or clipped."""
    return locator.count() > 0 and locator.evaluate_all("{{anySeen}}")
