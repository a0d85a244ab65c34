def parse_number(text):
    """The one number in the text, as in "$1,234.50" or "1.234,50 €"."""
    sign = r"((?<![^\W_])[-−][$€£¥₹]?)?"
    body = r"(\d+(?:[.,]\d+|['’ \u00a0\u202f]\d{3}(?!\d))*|(?<![^\W\d])(?<!\.)\.\d+)"
    found = re.findall(sign + body, text)
    if len(found) != 1:
        return None
    digits = re.sub(r"[^\d.,]", "", found[0][1])
    commas_group = re.fullmatch(r"[1-9]\d{0,2}(,\d{2,3})*,\d{3}", digits)
    comma_is_decimal = re.search(r",\d+$", digits) and not commas_group
    if comma_is_decimal or re.fullmatch(r"\d{1,3}(\.\d{3}){2,}", digits):
        digits = digits.replace(".", "").replace(",", ".")
    digits = digits.replace(",", "")
    if digits.count(".") > 1:
        return None
    number = float(digits) if "." in digits else int(digits)
    return -number if found[0][0] else number


def number_in(text, plus=0):
    number = parse_number(text)
    assert number is not None, f'Expected one number in "{text}".'
    return round(number + plus, 9)


def number_of(locator):
    """The number that the element shows. No comparison accepts None."""
    texts = locator.filter(visible=True).evaluate_all("{{textsOrValues}}")
    return parse_number(texts[0]) if len(texts) == 1 else None


def order_of(locator):
    """The orders that the texts are in. None for fewer than two."""
    texts = [text.strip() for text in locator.all_inner_texts()]
    if len(texts) < 2 or not any(texts):
        return None
    readings = sort_keys(locator.page, texts)
    return [
        order
        for order in ("ascending", "descending")
        if all(keys == sorted(keys, reverse=order == "descending") for keys in readings)
    ]


def sort_keys(page, texts):
    """The browser reads dates and ranks words, as it has the tables for both."""
    dates = page.evaluate("{{dateKeys}}", texts)
    if dates:
        return dates
    numbers = [parse_number(text) for text in texts]
    units = {"".join(filter(str.isalpha, text)).removesuffix("s") for text in texts}
    if len(units) == 1 and None not in numbers:
        return [numbers]
    return [page.evaluate("{{wordKeys}}", texts)]


def position_of(one, other):
    """Where a reader meets one element, compared with another."""
    first, second = one.filter(visible=True).first, other.filter(visible=True).first
    if not first.is_visible() or not second.is_visible():
        return "missing"
    a, b = first.bounding_box(), second.bounding_box()
    if a["y"] + a["height"] / 2 < b["y"]:
        return "before"
    if b["y"] + b["height"] / 2 < a["y"]:
        return "after"
    if a["x"] == b["x"]:
        return "same"
    right_to_left = first.evaluate("e => getComputedStyle(e).direction === 'rtl'")
    return "before" if (a["x"] < b["x"]) != right_to_left else "after"
