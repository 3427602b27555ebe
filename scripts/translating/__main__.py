"""The command line of `scripts/texts`."""

import argparse
import re
import sys

from shapeparty.languages import ENGLISH

from .catalogues import TEMPLATE, language_codes, update_all
from .checks import language_faults, template_faults
from .extract import ROOT, SourceError, wanted_texts


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="scripts/texts", description="List what each language lacks or has left over."
    )
    parser.add_argument("codes", nargs="*", metavar="CODE", help="a language, such as de (default: all)")
    parser.add_argument("--write", action="store_true", help="first add empty entries and drop unused ones")
    arguments = parser.parse_args()
    known = language_codes(ROOT)
    codes = arguments.codes or known
    for code in codes:
        if code == ENGLISH or not re.fullmatch("[a-z]{2,3}", code):
            parser.error(f"“{code}” is not the code of a language to translate into, such as de")
        if code not in known and not arguments.write:
            parser.error(f"there is no language “{code}” yet; --write starts its catalogues")

    wanted = wanted_texts(ROOT)
    if arguments.write:
        for name in (*(f"{code}.po" for code in codes), TEMPLATE):
            update_all(ROOT, name, wanted)
    faults = [fault for code in codes for fault in language_faults(ROOT, code, wanted)]
    faults += template_faults(ROOT, wanted)
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except SourceError as error:
        sys.exit(str(error))
