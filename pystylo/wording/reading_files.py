"""How the files were understood, and what of them was left out. A remark takes the files to which it applies first."""

from pystylo.wording import caution, counted, left_out, listing, option, reading


def _in(files: list[str]) -> str:
    return f"in {counted(len(files), 'file')}: {listing(files)}."


@left_out
def files_not_read(files: list[str], reason: str) -> str:
    return f"Did not read {counted(len(files), 'file')} ({reason}): {listing(files)}."


@left_out
def words_removed(words: dict[str, int]) -> str:
    rules = listing((f"{rule} ({number:,})" for rule, number in words.items()), most=8)
    return f"Left out {counted(sum(words.values()), 'word')} beside the running text: {rules}."


@reading
def words_joined(files: list[str], words: int) -> str:
    return f"Joined {counted(words, 'word')} that a line or page end had broken, {_in(files)}"


@reading
def example_credit() -> str:
    return (
        "The texts are from the American Presidency Project (Gerhard Peters and John T. Woolley, "
        "presidency.ucsb.edu), without its bracketed remarks such as [applause]."
    )


@caution
def no_such_element(files: list[str], name: str) -> str:
    return f"{option('elements')} names <{name}>, but there is none {_in(files)}"


@caution
def no_elements_at_all() -> str:
    return f"{option('elements')} had no effect, since no file is TEI, HTML, EPUB or Word."


@left_out
def include_not_followed(files: list[str]) -> str:
    return f"Did not follow the xi:include within the text {_in(files)}"


@caution
def pages_without_text(files: list[str]) -> str:
    return f"Found pages without text, such as scans that need OCR, {_in(files)}"


@caution
def cut_short_by_a_spreadsheet(files: list[str], characters: int) -> str:
    return (
        f"Some texts have exactly {characters:,} characters, so a spreadsheet has probably cut them short, {_in(files)}"
    )


@caution
def short_rows(files: list[str], line: int) -> str:
    return f"Some rows lack cells, first at line {line}, {_in(files)} If a line end split a text, put it in quotes."


@left_out
def repeated_header(files: list[str]) -> str:
    return f"Left out a repeated header {_in(files)}"


@left_out
def sheet_not_read(files: list[str], sheet: str) -> str:
    return f"Left out the sheet {sheet}, which is hidden or has no such header, {_in(files)}"


@reading
def only_the_source_is_dated(files: list[str]) -> str:
    return (
        "The header dates an edition that may not be the first, so that date is in the column source_date and "
        f"the work has none, {_in(files)}"
    )


@caution
def not_divided(files: list[str], divide: str) -> str:
    return f"Found no {divide}, and kept the texts whole, {_in(files)}"


@reading
def kept_whole(documents: int, divide: str) -> str:
    return f"Found no {divide} on one side, and kept its {counted(documents, 'document')} whole."


@reading
def values_merged(column: str, spellings: dict[str, str]) -> str:
    return f"In the column {column}, read " + listing(f"'{a[:60]}' as '{b[:60]}'" for a, b in spellings.items()) + "."


@reading
def namesakes_numbered(names: list[str]) -> str:
    return f"Numbered the documents that share a name: {listing(names)}."


@caution
def author_unsettled(file: str, by_name: str, by_folder: str) -> str:
    return (
        f"Took no authors from the names of files: {file} may be by {by_folder} or by {by_name}. Say which with "
        f"{option('name_pattern', '{author}/{title}')} or {option('name_pattern', '{author}_{title}')}."
    )


@caution
def names_outside_pattern(files: list[str], pattern: str) -> str:
    return (
        f"{option('name_pattern', pattern)} does not fit the name of {counted(len(files), 'file')}: {listing(files)}."
    )


@caution
def documents_without_a_row(table: str, documents: list[str]) -> str:
    return f"{table} has no row for {counted(len(documents), 'document')}: {listing(documents)}."


@caution
def rows_without_a_document(table: str, keys: list[str]) -> str:
    return f"{table} has {counted(len(keys), 'row')} without a document: {listing(keys)}."


@caution
def listed_but_absent(root: str, files: list[str]) -> str:
    return f"{root} lists {counted(len(files), 'file')} that the corpus lacks: {listing(files)}."


@caution
def speakers_not_listed(files: list[str]) -> str:
    return f"The corpus has no listPerson with the gender and party of some speakers {_in(files)}"


@caution
def no_table_of_speakers(files: list[str]) -> str:
    return f"For lack of a -meta.tsv, nothing is known of the speakers {_in(files)}"


@caution
def speeches_without_a_row(files: list[str]) -> str:
    return f"Some speeches have no row in their -meta.tsv {_in(files)}"


@caution
def roles_not_in_english(files: list[str]) -> str:
    return f"Roles are not in English, for lack of a -meta-en.tsv, {_in(files)}"
